import { BadInput, findNamed, isSame, limits, type Named } from "../base/index.ts";
import { asPreview, type Campaign, type Command, type Engine, type ImportChoices, partyOf } from "../engine/index.ts";
import { problemText } from "../text/index.ts";
import { type Accounted, asJson, asWarning, leftOut, type Preview } from "./importing.ts";
import { updateOf } from "./updating.ts";

/** A caster or a creature from another program's file. */
export interface Newcomer {
  readonly place: string;
  /** As a sheet file would give it. */
  readonly sheet: Named;
  readonly creature?: boolean;
  readonly notes: readonly string[];
  /** What the file holds for this caster, each `new` or `left-out`. */
  readonly parts: readonly Accounted[];
  /** The file's own maximum for a meter, by the meter's id. */
  readonly maxima?: ReadonlyMap<string, number>;
}

function adding(newcomers: readonly Newcomer[]): Command {
  const [casters, creatures] = [false, true].map((kind) => {
    const sheets = newcomers.flatMap(({ sheet, creature = false }) => (creature === kind ? sheet : []));
    return sheets.length > 0 ? asJson(sheets) : undefined;
  });
  return { do: "add", ...(casters !== undefined && { casters }), ...(creatures !== undefined && { creatures }) };
}

/** The caster, or the creatures, as they would arrive under the campaign's house rules. */
function arrival(engine: Engine, campaign: Campaign, newcomer: Newcomer) {
  const { maxima } = newcomer;
  const empty = { ...campaign, table: { ...campaign.table, combat: null }, actors: {} };
  const decision = engine.decide(empty, asPreview(adding([newcomer])));
  if (decision.status === "invalid") return problemText({ ...decision.problem, path: decision.problem.path.slice(2) });
  if (decision.status !== "accepted") throw new Error("adding a caster asks for no roll, and no refusal of it is firm");
  const all = Object.values(decision.campaign.actors);
  const [caster] = all;
  const { warnings, meters } = engine.sheet(decision.campaign, caster?.id ?? "");
  const differences = meters.flatMap(({ id, label, max }) => {
    const theirs = maxima?.get(id) ?? max;
    return theirs === max ? [] : `${label}: the rules give ${max}, and the file has ${theirs}.`;
  });
  return { caster, count: all.length, warnings, differences };
}

/** What becomes of a newcomer: their own row, and any edit to their namesake. */
interface Fate extends Pick<Accounted, "fate" | "notes" | "canUpdate"> {
  readonly edit?: Command;
  /** How many places at the table they take. */
  readonly count?: number;
}

const refused = (reason: string): Fate => ({ fate: "left-out", notes: [reason] });

function fateOf(engine: Engine, campaign: Campaign, newcomer: Newcomer, { update }: ImportChoices): Fate {
  const { sheet, parts } = newcomer;
  const arrived = arrival(engine, campaign, newcomer);
  if (typeof arrived === "string") return refused(`This does not fit on a sheet (${arrived}).`);
  const said = new Set(parts.flatMap((part) => part.notes));
  const warnings = arrived.warnings.map(asWarning).filter((warning) => !said.has(warning));
  const notes = [...newcomer.notes, ...arrived.differences, ...warnings];
  const namesake = findNamed(Object.values(campaign.actors), arrived.caster?.name ?? sheet.name);
  if (!namesake) return { fate: "new", notes, count: arrived.count };

  const { name } = namesake;
  if (namesake.creature || newcomer.creature) {
    const [ours, theirs] = [namesake, arrived.caster].map((one) => asJson([one?.system, one?.hp, one?.sheet]));
    if (isSame(ours, theirs)) return { fate: "same", notes };
    return refused(`A different ${name} is at the table, and is kept. Rename one of them to bring this one in.`);
  }
  const different = `The party already has a different ${name}, who is kept`;
  const system = engine.systems.find(({ id }) => id === namesake.system);
  if (!system || arrived.caster?.system !== system.id) {
    return refused(`${different}, and who plays another game. Rename one of them to bring this one in.`);
  }
  const { patch, notes: changes } = updateOf(system, namesake, arrived.caster, { ...sheet });
  if (Object.keys(patch).length === 0) return { fate: "same", notes };
  const edit = { do: "edit", caster: name, sheet: patch };
  const tried = engine.decide(campaign, { id: "preview", command: edit });
  if (tried.status === "invalid") {
    return refused(`${different}, since the two do not fit on one sheet (${tried.problem.message}).`);
  }
  if (update) return { fate: "updated", notes: [...changes, ...notes], edit };
  return { ...refused(`${different} unless you update them from this file.`), canUpdate: true };
}

/** Adds those whose names are free. A namesake may hold sessions of play, so they are updated only when asked. */
export function welcome(
  engine: Engine,
  campaign: Campaign,
  newcomers: readonly Newcomer[],
  choices: ImportChoices = {},
): Pick<Preview, "items" | "command"> {
  const room = limits.casters - Object.keys(campaign.actors).length;
  const added: Newcomer[] = [];
  const wanted = newcomers.filter(({ sheet, creature }) => !creature && !findNamed(partyOf(campaign), sheet.name));
  let spare = room - wanted.length;
  /** Creatures take what room the casters leave, since a bestiary holds more than any table. */
  function seated({ creature }: Newcomer, { count = 0, ...fate }: Fate): Fate {
    if (!creature || count === 0) return fate;
    if (count > spare) return refused(`A campaign holds at most ${limits.casters} casters and creatures.`);
    spare -= count;
    return fate;
  }
  const edits: Command[] = [];
  const earlier: Named[] = [];
  const items = newcomers.flatMap((newcomer): Accounted[] => {
    const { place, sheet, parts } = newcomer;
    const { name } = sheet;
    const { edit, ...row } = findNamed(earlier, name)
      ? refused(`An earlier ${newcomer.creature ? "one" : "caster"} in this file has the same name.`)
      : seated(newcomer, fateOf(engine, campaign, newcomer, choices));
    earlier.push(sheet);
    if (edit) edits.push(edit);
    if (row.fate === "new") added.push(newcomer);
    if (added.length > room) throw new BadInput(`a campaign holds at most ${limits.casters} casters`);
    const follow = (part: Accounted) =>
      row.fate === "left-out" ? leftOut(part.place, part.name, `${name} is left out.`) : { ...part, fate: row.fate };
    return [{ place, name, ...row }, ...parts.map((part) => (part.fate === "new" ? follow(part) : part))];
  });
  const steps = added.length > 0 ? [...edits, adding(added)] : edits;
  if (steps.length > limits.steps) throw new BadInput(`one import updates fewer than ${limits.steps} casters`);
  const command = steps.length > 1 ? { do: "plan", steps } : steps[0];
  return command ? { items, command } : { items };
}
