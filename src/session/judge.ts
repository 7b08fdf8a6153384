import { foldName, own } from "../base/index.ts";
import { canShow, formatDice } from "../dice/index.ts";
import {
  type Campaign,
  type Command,
  type Decision,
  type Dice,
  type Engine,
  type Entry,
  type GivenRoll,
  type History,
  isSecretRoll,
  type NeedsRoll,
  type Refused,
  type Roll,
  refusal,
  reversalOf,
  type Sent,
  stringsIn,
  tableRules,
  visibleWords,
} from "../engine/index.ts";
import { type Head, recentHistory } from "./catch-up.ts";
import { entryId, type Seat, type Seating, type Submission } from "./protocol.ts";
import { losesASecret, needsTheGm, playedBy, turnEnded } from "./roles.ts";
import { namesASecret, uncovered, visibleTo } from "./secrets.ts";
import { given, stepsOf } from "./steps.ts";

/** A command that has to wait, for the GM or for another seat's dice. */
interface Requested {
  readonly status: "requested";
  readonly why: string;
  /** What it would have done. Absent if that depends on a secret, or on time passing. */
  readonly entry?: Entry;
  /** The roll that it waits for. */
  readonly roll?: NeedsRoll;
  /** It needs nobody's word, but only the server knows enough to decide it. */
  readonly isForTheServer?: true;
}

export type Verdict = Decision | Requested;

/** The table as one party to a command knows it. */
export interface JudgeContext {
  readonly engine: Engine;
  readonly campaign: Campaign;
  readonly history: History;
  /** For any roll that the submission does not bring. */
  readonly dice: Dice;
  readonly sentAt: string;
  /** For each caster whose player rolls real dice on another seat, the totals that they have given so far. */
  readonly rollsOf?: Sent["rollsOf"];
  /** A player or a spectator has a seat. */
  readonly isWatched?: boolean;
}

export const refusedAtTheTable = (message: string, rule = tableRules.seats): Refused => ({
  status: "refused",
  reasons: [refusal(rule, message, { firm: true })],
  caveats: [],
});

const BEHIND_THE_SCREEN: Requested = {
  status: "requested",
  why: "It turns on something that only the GM knows.",
};

const FOR_THE_SERVER: Requested = { status: "requested", why: "It is on its way to the table.", isForTheServer: true };

type Rollers = Pick<Seating, "seat" | "ownDice" | "gmRolls">;

/** The `rollsOf` for casters whose players have typed nothing yet. */
export const unrolled = (casters: readonly string[] = []): Record<string, GivenRoll[]> =>
  Object.fromEntries(casters.map((id) => [id, []]));

/** Those for whom another seat rolls real dice, when this seat gives a command. */
export function rollingApart({ seat, ownDice = [], gmRolls }: Rollers, { actors }: Campaign): string[] {
  const foes = gmRolls && seat.role === "player" ? Object.values(actors).filter(({ side }) => side !== undefined) : [];
  return [...ownDice, ...foes.flatMap(({ id }) => (seat.casters.includes(id) ? [] : id))];
}

/** Those of them who may be asked. What a roll is for would give a secret away. */
function rollsAsked({ campaign, rollsOf = {} }: JudgeContext, command: Command): NonNullable<Sent["rollsOf"]> {
  const isOpen = ([id]: [string, unknown]) => {
    const actor = own(campaign.actors, id);
    if (!actor || actor.hidden || given(command, "hidden")) return false;
    const texts = actor.concealed ? stringsIn([command, actor.undertaking]).map(foldName) : [];
    const secrets = (actor.concealed?.things ?? []).flatMap(({ id, name }) => [id, name].map(foldName));
    return !secrets.some((secret) => texts.some((text) => text.includes(secret)));
  };
  return Object.fromEntries(Object.entries(rollsOf).filter(isOpen));
}

/** Decides a seat's command, whoever may give it. */
function decideFor(seat: Seat, submission: Submission, context: JudgeContext, more: Partial<Sent> = {}): Verdict {
  const { engine, campaign, history, dice, sentAt, isWatched } = context;
  const { key, command, thrown, reverses } = submission;
  const sent = {
    id: entryId(seat, key),
    command,
    sender: seat.name,
    sentAt,
    isWatched,
    byPlayer: seat.role === "player",
    rollsOf: rollsAsked(context, command),
    ...more,
  };
  const decision = engine.decide(campaign, sent, asThrown(thrown, dice), history);
  if (decision.status === "needs-roll" && own(sent.rollsOf, decision.next.actor ?? "")) {
    return { status: "requested", why: `It waits for ${decision.next.caster}'s roll.`, roll: decision };
  }
  if (decision.status !== "accepted" || reverses === undefined) return decision;
  if (reverses === reversalOf(decision.entry)) return decision;
  return refusedAtTheTable("The table has moved on, and that would now reverse another command.", tableRules.undo);
}

/** A log that notes whether anything has looked at it. */
function watched(history: History) {
  const watcher = {
    wasRead: false,
    *[Symbol.iterator]() {
      watcher.wasRead = true;
      yield* history;
    },
  };
  return watcher;
}

function rollsAskedIn(verdict: Verdict): readonly Pick<Roll, "actor">[] {
  if (verdict.status === "needs-roll") return [...verdict.rolls, verdict.next];
  return verdict.status === "accepted" ? verdict.entry.rolls : [];
}

/** What the rules and the seat's role make of a command. A device and the server judge alike. */
export function judge(seat: Seat, submission: Submission, context: JudgeContext): Verdict {
  if (seat.role === "spectator") return refusedAtTheTable("A spectator only watches.");
  if (seat.role === "gm") return decideFor(seat, submission, context);
  const { engine, campaign } = context;
  const { command } = submission;
  if (namesASecret(campaign, command)) return BEHIND_THE_SCREEN;
  // Players are sent neither the whole order of turns, nor all of a casting that they might answer.
  const turn = turnEnded(engine, seat, campaign, command);
  if (turn === "others") return refusedAtTheTable("It is not your turn.", tableRules.turnOrder);
  if (turn) return turn === "own" ? FOR_THE_SERVER : { status: "requested", why: "It is others' turn too." };
  const history = watched(context.history);
  const decision = decideFor(seat, submission, { ...context, history }, { holdsClock: true });
  if (history.wasRead && given(command, "caster") !== undefined && !/^(un|re)do$/i.test(command.do))
    return FOR_THE_SERVER;
  // A device that made a secret roll would know it, so its own is thrown away.
  if (rollsAskedIn(decision).some(isSecretRoll)) return FOR_THE_SERVER;
  const held = decision.status === "refused" && decision.reasons.find(({ rule }) => rule === tableRules.seats.id);
  if (held) return { status: "requested", why: held.message };
  if (decision.status !== "accepted") return decision;
  const { entry } = decision;
  const why = needsTheGm(engine, seat, campaign, entry);
  if (why === undefined) return decision;
  // By the time that the GM answered, the latest command might be another.
  return reversalOf(entry) ? refusedAtTheTable(why) : { status: "requested", why, entry };
}

type Thrown = NonNullable<Submission["thrown"]>;

/** What the program rolled for an entry. Typed totals travel in the command itself. */
export const thrownIn = ({ rolls }: Pick<NeedsRoll, "rolls">): Thrown =>
  rolls.flatMap(({ dice, total, typed }) => (typed || typeof total !== "number" ? [] : { dice, total }));

/** Dice that fall as they fell before. The table may have moved on, so a roll that was not made then is made now. */
export function asThrown(thrown: Thrown | undefined, fresh: Dice): Dice {
  const left = [...(thrown ?? [])];
  return (question) => {
    const notation = formatDice(question.dice);
    const index = left.findIndex(({ dice }) => dice === notation);
    const [earlier] = index < 0 ? [] : left.splice(index, 1);
    return earlier && canShow(question.dice, earlier.total) ? earlier.total : fresh(question);
  };
}

export type Court = Omit<JudgeContext, "campaign" | "history"> & { readonly head: Head };

/** The table as a player's device has it. Their own totals come with their command. */
function viewOf(seat: Seat, { head, rollsOf = {}, ...court }: Court) {
  const campaign = visibleTo(seat.role, head.campaign);
  const played = playedBy(seat, campaign);
  const others = Object.fromEntries(Object.entries(rollsOf).filter(([id]) => !played.includes(id)));
  const history = watched({ [Symbol.iterator]: () => recentHistory(seat.role, head) });
  return { ...court, campaign, history, rollsOf: others };
}

/** The rolls that a player has made or seen made, which must fall the same way on the whole campaign. */
function rollsSeen(seen: Verdict, { rollsOf = {} }: JudgeContext): Roll[] {
  const rolls = seen.status === "needs-roll" ? seen.rolls : "entry" in seen ? (seen.entry?.rolls ?? []) : [];
  return rolls.filter((roll) => !own(rollsOf, roll.actor ?? "") && !isSecretRoll(roll));
}

/**
 * The server's verdict. A player's command is judged on what they can see, so that no refusal can give a secret
 * away, and only then carried out on the whole campaign. There it may need more rolls, such as a foe's save.
 */
export function verdictOn(seat: Seat, submission: Submission, court: Court): Verdict {
  const { engine, head } = court;
  const whole = { ...court, campaign: head.campaign, history: head.history };
  if (seat.role !== "player") return judge(seat, submission, whole);

  const view = viewOf(seat, court);
  const seen = judge(seat, submission, view);
  const isUnjudged = seen.status === "requested" && seen.isForTheServer;
  if (seen.status !== "accepted" && !isUnjudged) return seen;
  if (!isUnjudged && view.campaign === head.campaign && !view.history.wasRead) return seen;

  const { rolls, ...command } = uncovered(engine, head.campaign, submission.command);
  const isTyping = rolls !== undefined && typeof rolls.at(-1) !== "object";
  const typed = (id: string) => [id, [...(isUnjudged ? (rolls ?? []) : []), ...(court.rollsOf?.[id] ?? [])]];
  const rollsOf = { ...view.rollsOf, ...Object.fromEntries(isTyping ? playedBy(seat, head.campaign).map(typed) : []) };
  const reverses = seen.entry && reversalOf(seen.entry);
  const endsTurn = turnEnded(engine, seat, view.campaign, submission.command) === "own" && !given(command, "hidden");
  const sent = { typed: submission.command, holdsClock: !endsTurn, earlier: rollsSeen(seen, view) };
  const real = decideFor(seat, { key: submission.key, command, reverses }, { ...whole, rollsOf }, sent);
  if (real.status === "requested") return real;
  if (real.status === "accepted") {
    const why = endsTurn ? undefined : needsTheGm(engine, seat, head.campaign, real.entry);
    if (why === undefined) return real;
  }
  if (real.status === "invalid" && real.problem.path[0] === "rolls") return real;
  if (real.status === "refused" && isUnjudged) {
    const reasons = real.reasons.map((one) => ({ ...one, message: visibleWords(head.campaign, one.message) }));
    return { ...real, reasons, caveats: [] };
  }
  return reverses ? refusedAtTheTable("Only the GM can reverse that now.") : BEHIND_THE_SCREEN;
}

/** The sender that the log gives for a request that was granted. */
export const senderFor = (gm: string, player: string): string => `${gm}, for ${player}`;

/** Carries out a player's request, on the word of the GM named `by`. */
export function granted(
  seat: Seat,
  submission: Submission,
  word: Pick<Command, "force" | "rolls"> & { readonly by: string },
  court: Court,
): Verdict {
  const { campaign, history } = court.head;
  const typed = submission.command;
  const { by, force = typed.force, rolls } = word;
  const command = { ...uncovered(court.engine, campaign, typed), force, rolls };
  // Totals that the player typed are in the order that their own view asked for them.
  const view = typed.rolls?.length ? viewOf(seat, court) : undefined;
  const earlier = view && rollsSeen(decideFor(seat, { ...submission, command: { ...typed, force } }, view), view);
  const decision = decideFor(
    seat,
    { ...submission, command, ...(earlier && { thrown: [] }) },
    { ...court, campaign, history },
    { sender: senderFor(by, seat.name), typed, earlier },
  );
  const edits = stepsOf(court.engine, campaign, command).filter(({ action }) => action?.name === "edit");
  const loses = (after: Campaign) => edits.some(({ caster }) => caster && losesASecret(campaign, after, caster.id));
  if (decision.status === "accepted" && loses(decision.campaign)) {
    return refusedAtTheTable(`That would write over something that ${seat.name} cannot see. Make the edit yourself.`);
  }
  return decision;
}
