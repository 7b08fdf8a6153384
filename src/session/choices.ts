/** What a command's field could hold, for a chat's autocomplete and a shell's completion. */
import {
  choicesIn,
  describe,
  type Field,
  type Fields,
  findWord,
  foldName,
  isList,
  isSame,
  labelFor,
  labelOf,
  optionsOf,
  own,
  picksOf,
  present,
  sameName,
} from "../base/index.ts";
import {
  type ActionInfo,
  actionList,
  actionOf,
  actorsOf,
  type Campaign,
  type Caster,
  type Command,
  type Engine,
  findActor,
  rankedAsTargets,
} from "../engine/index.ts";
import { successText } from "../text/index.ts";
import type { Seat } from "./protocol.ts";
import { playedBy } from "./roles.ts";
import { given } from "./steps.ts";

/** Which field is being filled in, and of what. */
export interface ChoicesQuestion {
  /** The part of a command that is known so far. */
  readonly command: Fields;
  /** Left out, the choices are the action's own fields. */
  readonly field?: string;
  readonly typed?: string;
  readonly limit?: number;
}

/** A value that the command accepts in the field. */
export interface Offer {
  readonly value: string;
  readonly label: string;
  /** "84%, 3 END", or why not. */
  readonly note?: string;
}

interface Candidate extends Offer {
  /** It is refused, or waits for the GM. */
  readonly isBarred?: boolean;
}

/** Whoever asks, what they see, and what they have said of the command. */
interface Asker {
  readonly engine: Engine;
  readonly campaign: Campaign;
  readonly isGm: boolean;
  /** The ids of those whom a player acts for. */
  readonly played: readonly string[];
  readonly command: Fields;
  readonly caster?: Caster;
  /** Whether a choice answers to what has been typed, so that no rule is asked about the others. */
  fits(offer: Offer): boolean;
}

/**
 * The choices, best first. A command that is too incomplete or too wrong to have any gets none, and no error.
 * @param campaign is as the seat sees it, so that no choice can depend on a secret.
 */
export function choicesFor(
  engine: Engine,
  campaign: Campaign,
  seat: Pick<Seat, "role" | "casters">,
  { command, field, typed = "", limit }: ChoicesQuestion,
): Offer[] {
  const who = given(command, "caster");
  const asker: Asker = {
    engine: engine.at(campaign),
    campaign,
    isGm: seat.role === "gm",
    played: playedBy(seat, campaign),
    command,
    caster: typeof who === "string" ? findActor(campaign.actors, who) : undefined,
    fits: (offer) => distance(offer, typed) !== undefined,
  };
  const wanted = field && (findWord(["do", "caster"], field) ?? field);
  if (who && !asker.caster && wanted !== "caster") return [];
  const candidates = wanted === "do" ? actions(asker) : wanted === "caster" ? casters(asker) : ofAction(asker, wanted);
  const rank = (one: Candidate) => {
    const far = distance(one, typed) ?? 0;
    return far > 0 && one.isBarred ? far + FURTHEST : far;
  };
  return candidates
    .filter((one, index) => asker.fits(one) && candidates.findIndex(({ value }) => value === one.value) === index)
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, limit)
    .map(({ value, label, note }) => ({ value, label, ...(note && { note }) }));
}

const FURTHEST = 3;

/** 0 for the very name, 1 for its start, 2 for the start of a word, 3 for any parts, and nothing if it is not meant. */
function distance({ value, label }: Offer, typed: string): number | undefined {
  const [names, wanted] = [[value, label].map(foldName), foldName(typed)];
  const tests = [
    (name: string) => name === wanted,
    (name: string) => name.startsWith(wanted),
    (name: string) => name.replaceAll("-", " ").includes(` ${wanted}`),
    (name: string) => wanted.split(" ").every((word) => name.includes(word)),
  ];
  const index = tests.findIndex((test) => names.some(test));
  return index < 0 ? undefined : index;
}

const REVERSALS = [
  { value: "undo", label: "Undo", note: "Take the last command back." },
  { value: "redo", label: "Redo", note: "Restore what was last taken back." },
];

/** A caster's own actions or, with none named, those of everyone present and of the table. */
function actions(asker: Asker): Candidate[] {
  const { engine, campaign, isGm, played, caster } = asker;
  const all = actionList(engine.systems);
  const actors = caster ? [caster] : ownFirst(asker, actorsOf(campaign));
  const offer = ({ name, label, summary, gm }: ActionInfo, isOwn = true) => ({
    value: name,
    label,
    note: summary,
    isBarred: !isGm && (gm || !isOwn),
  });
  const theirs = actors.flatMap((actor) => {
    const isLoaded = engine.systems.some(({ id }) => id === actor.system);
    const { lacks = [] } = caster && isLoaded ? engine.sheet(campaign, actor.id) : {};
    return all
      .filter(({ name, needsCaster, system = actor.system }) => {
        return needsCaster && system === actor.system && !lacks.includes(name);
      })
      .toSorted((a, b) => Number(!a.system) - Number(!b.system))
      .flatMap(({ name }) => actionOf(engine.systems, name, actor) ?? [])
      .map((action) => offer(action, played.includes(actor.id)));
  });
  if (caster) return theirs.map((one) => checked(asker, one, { do: one.value, caster: caster.id }));
  const ofTable = all.filter(
    ({ needsCaster, system }) => !needsCaster && (!system || actors.some((actor) => actor.system === system)),
  );
  return [...ofTable.map((action) => offer(action)), ...REVERSALS, ...theirs].toSorted(
    (a: Candidate, b: Candidate) => Number(a.isBarred ?? false) - Number(b.isBarred ?? false),
  );
}

const ownFirst = <One extends { readonly id: string }>({ played }: Asker, actors: readonly One[]): One[] =>
  actors.toSorted((a, b) => Number(played.includes(b.id)) - Number(played.includes(a.id)));

/** Those who have the action, if one is named: a player's own first, and then whoever's turn it is. */
function casters(asker: Asker): Candidate[] {
  const { engine, campaign, isGm, played, command } = asker;
  const name = given(command, "do");
  const able = engine.everyone(campaign).filter(({ id }) => {
    return typeof name !== "string" || actionOf(engine.systems, name, own(campaign.actors, id));
  });
  const byTurn = able.toSorted((a, b) => Number(b.acting) - Number(a.acting));
  return ownFirst(asker, byTurn).map((one) => ({
    ...person(one),
    isBarred: isGm ? one.condition !== "awake" : !played.includes(one.id),
  }));
}

function person({ name, condition, health, acting }: ReturnType<Engine["everyone"]>[number]): Offer {
  const state = condition === "awake" ? health !== "unhurt" && health : condition;
  return { value: name, label: name, note: present([acting && "their turn", state]).join(", ") };
}

/** A player with one caster need not name them, and a command with no action is a cast, as it is for odds. */
function ofAction(known: Asker, key: string | undefined): Candidate[] {
  const { engine, campaign, played, command } = known;
  const name = given(command, "do") ?? "cast";
  if (typeof name !== "string") return [];
  const [only, another] = played.flatMap((id) => own(campaign.actors, id) ?? []).filter(({ creature }) => !creature);
  const ofTable = known.caster ? undefined : actionOf(engine.systems, name);
  const caster = known.caster ?? (ofTable || another ? undefined : only);
  const action = ofTable ?? (caster && actionOf(engine.systems, name, caster));
  if (!action) return [];
  const asker = { ...known, caster };
  if (key === undefined) return fields(asker, action);
  const keys = Object.keys(action.fields);
  const found = findWord(keys, key) ?? findWord(keys, key.replace(/s$/, ""));
  const schema = found && own(action.fields, found);
  return found && schema ? values(asker, action, found, describe(schema)) : [];
}

/** What must be given, then what matters most, then the rest. */
function fields({ isGm }: Asker, { fields, asks, gmFields }: ActionInfo): Candidate[] {
  const rank = ([key, { required }]: readonly [string, Field]) => (required ? 0 : asks?.includes(key) ? 1 : 2);
  return Object.entries(fields)
    .map(([key, schema]) => [key, describe(schema)] as const)
    .toSorted((a, b) => rank(a) - rank(b))
    .map(([key, field]) => ({
      value: key,
      label: labelOf(key, field),
      note: field.description,
      isBarred: !isGm && gmFields.includes(key),
    }));
}

function values(asker: Asker, action: ActionInfo, key: string, field: Field): Candidate[] {
  const { engine, campaign, caster, command } = asker;
  const others = Object.entries(command).filter(
    ([written, value]) => value !== undefined && !findWord(["do", "caster", key], written),
  );
  const rest: Command = { ...Object.fromEntries(others), do: action.name, ...(caster && { caster: caster.name }) };
  const already = given(command, key);
  const taken = field.kind === "list" && isList(already) ? already.filter((one) => typeof one === "string") : [];
  const isOpen = (offer: Offer) => asker.fits(offer) && !taken.some((name) => sameName(name, offer.value));

  const named = caster ? (own(engine.choicesInFull(campaign, action.name, caster.id), key) ?? []) : [];
  const picks = picksOf(field);
  if (picks && named.length === 0) return people(asker, picks, rest, field.kind === "list").filter(isOpen);
  const offers = [
    ...named.map(({ name, facts = [] }) => ({ value: name, label: inWords(name), note: facts.join(", ") })),
    ...wordsOf(field),
  ].filter(isOpen);
  const lines = caster && offers.length > 0 ? engine.sheet(campaign, caster.id).options : [];
  return offers.map((offer) => {
    const whole = { ...rest, [key]: offer.value };
    // A line's odds and facts hold only for its own fields.
    const line = lines.find((one) => isSame(one.command, whole));
    const note = line ? present([successText(line.chances), ...line.facts]).join(", ") : offer.note;
    return checked(asker, { ...offer, note }, whole);
  });
}

/** An id such as `mind-control` as words. Any other name stays as it is. */
const inWords = (name: string): string => (/^[a-z][a-zA-Z-]*$/.test(name) ? labelFor(name) : name);

/** The values that the schema itself lists. */
function wordsOf(field: Field): Offer[] {
  return optionsOf(field).flatMap((option) => {
    if (option.kind === "list") return wordsOf(option.item);
    const words = option.kind === "boolean" ? ["yes", "no"] : choicesIn(option).map(String);
    return words.map((value) => ({ value, label: inWords(value) }));
  });
}

function people({ engine, campaign, caster }: Asker, picks: Field["picks"], command: Command, takesMany: boolean) {
  if (picks === "caster") {
    return engine
      .party(campaign)
      .filter(({ id }) => id !== caster?.id)
      .map(person);
  }
  const aim = engine.aim(campaign, command);
  return rankedAsTargets(engine.everyone(campaign), command.caster, aim, takesMany).map(
    (one): Candidate =>
      aim?.unfit?.includes(one.id) ? { ...person(one), note: "not a fit target", isBarred: true } : person(one),
  );
}

/** A command that still lacks a field is not yet known to be refused. */
function checked({ engine, campaign, fits }: Asker, candidate: Candidate, command: Command): Candidate {
  const verdict = fits(candidate) ? engine.check(campaign, command) : undefined;
  if (verdict?.status !== "refused") return candidate;
  return { ...candidate, note: verdict.reasons.map(({ message }) => message).join(" "), isBarred: true };
}
