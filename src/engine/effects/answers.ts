/**
 * Some powers answer a casting and change how it went. The casting is then played again from the state before it, with
 * the same dice but for those that the answer replaces. The log keeps both, and nobody waits for an answer.
 */
import { firstMisfit, isSame, limits, reversed, withChanges } from "../../base/index.ts";
import type { Draft } from "../decide/draft.ts";
import { actorsChanged, type Command, type Entry, isBaseline, type Roll, reversalOf } from "../log/entry.ts";
import type { History } from "../log/undo.ts";
import type { Answer, Answerable } from "../rules/context.ts";
import { readCampaign } from "../state/stored.ts";

function answerable(casting: Entry["casting"], rolls: readonly Roll[], draft: Draft): Answerable | undefined {
  const caster = casting && draft.campaign.actors[casting.caster];
  const targets = casting?.targets?.flatMap((id) => draft.campaign.actors[id] ?? []) ?? [];
  return caster && { caster, name: casting.name, kind: casting.kind, targets, rolls: rolls.filter(({ role }) => role) };
}

/** The one casting of a command, as its entry keeps it. A command with several cannot be answered. */
export function castingIn({ castings, byPlayer }: Draft): Entry["casting"] {
  const [casting, another] = castings;
  return casting && !another ? { ...casting, ...(byPlayer && { byPlayer }) } : undefined;
}

/** Lets everyone offer their answers to what a command has done. */
export function inviteAnswers(draft: Draft, rolls: readonly Roll[]): void {
  const casting = draft.isCountered ? undefined : answerable(castingIn(draft), rolls, draft);
  if (!casting && draft.fallen.length === 0) return;
  const fallen = draft.fallen.flatMap((id) => draft.campaign.actors[id] ?? []);
  const before = draft.offers.length;
  draft.each((actor, { on }) => {
    if (actor.condition !== "awake") return actor;
    if (casting) on?.casting?.(actor, casting, draft);
    for (const dead of fallen) on?.death?.(actor, dead, draft);
    return undefined;
  });
  for (const offer of draft.offers.slice(before)) offer.answer = true;
}

/**
 * The latest entry that is sought, if it has not been undone and nothing since has touched the clock, the turn or any
 * of its actors.
 */
function untouched(history: History, isSought: (entry: Entry) => boolean, skipped?: ReadonlySet<string>) {
  const touched = new Set<string>();
  const undone = new Set<string | undefined>();
  let count = 0;
  for (const entry of history) {
    if (++count > limits.entriesSinceCasting || isBaseline(entry)) break;
    if (reversalOf(entry) !== undefined) undone.add(entry.undoes);
    if (skipped?.has(entry.id) || entry.undoes !== undefined || undone.has(entry.id)) continue;
    if (isSought(entry)) return [...actorsChanged(entry)].some((id) => touched.has(id)) ? undefined : entry;
    if (entry.changes.some(({ path }) => path[0] === "table")) break;
    for (const id of actorsChanged(entry)) touched.add(id);
  }
  return undefined;
}

/**
 * The answers that are on offer and not yet too late, with the id of the entry that offers them.
 * @param history is newest first, and may be the log as a player sees it.
 */
export function openAnswers(history: History): Pick<Entry, "id" | "offers"> | undefined {
  const given: Command[] = [];
  const entry = untouched(history, ({ command, casting, offers }) => {
    // Players are not sent an entry's `casting`.
    if (casting || command.do === "cast" || offers.some(({ answer }) => answer)) return true;
    given.push(command);
    return false;
  });
  const isTaken = (offered: Command) => given.some((one) => isSame(one, offered));
  return entry && { id: entry.id, offers: entry.offers.filter(({ answer, command }) => answer && !isTaken(command)) };
}

/** The castings that a command can answer, as far back as earlier answers lead. */
export class Answering {
  readonly #history: History;
  readonly #perform: (command: Command) => void;
  /** Those that are being played again. */
  readonly #replaying = new Set<string>();

  constructor(history: History, perform: (command: Command) => void) {
    this.#history = history;
    this.#perform = perform;
  }

  /** The latest casting, unless something since has touched the clock, the turn or any of its actors. */
  #entry(draft: Draft): Entry | undefined {
    const entry = untouched(this.#history, ({ casting }) => casting !== undefined, this.#replaying);
    return entry && !firstMisfit(draft.campaign, reversed(entry.changes)) ? entry : undefined;
  }

  latest(draft: Draft): Answerable | undefined {
    const entry = this.#entry(draft);
    const casting = entry && answerable(entry.casting, entry.rolls, draft);
    const isSecret = entry?.hidden || casting?.caster.hidden;
    return entry?.outcome === "countered" || (isSecret && draft.byPlayer) ? undefined : casting;
  }

  replay({ countered = false, spared = [], dodging = [], roll, total }: Answer, draft: Draft): void {
    const entry = this.#entry(draft);
    if (!entry) throw new Error("there is no casting to play again");
    const { byPlayer } = draft;
    const campaign = readCampaign(draft.systems, withChanges(draft.campaign, reversed(entry.changes)));
    const isReplaced = (one: Roll) => roll?.role === one.role && roll?.about === one.about && roll?.label === one.label;
    this.#replaying.add(entry.id);
    draft.restore({ ...draft.save(), campaign });
    draft.repeatRolls(entry.rolls.map((one) => (total !== undefined && isReplaced(one) ? { ...one, total } : one)));
    draft.isCountered ||= countered;
    for (const id of spared) draft.spared.add(id);
    for (const id of dodging) draft.dodging.add(id);
    draft.byPlayer = entry.casting?.byPlayer ?? false;
    // Whoever the casting touched has only been put back or played again.
    for (const id of actorsChanged(entry)) draft.reached.add(id);
    this.#perform(entry.command);
    draft.byPlayer = byPlayer;
  }
}
