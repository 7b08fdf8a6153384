/** What is to be compared, as a file or a form gives it, and the same made ready to play. */
import * as z from "zod";
import { BadInput, field, inside, type Path, parseTimeOfDay, readAs, requireNamed } from "../../base/index.ts";
import {
  type Campaign,
  type Command,
  type Engine,
  emptyCampaign,
  partyOf,
  toneOf,
  withSystemFiles,
} from "../../engine/index.ts";
import { bounds, playLucky } from "../moment.ts";
import { type Appointment, eventSchema, scheduleOf } from "./schedule.ts";

const START = "08:00";

const houseRulesSchema = z.strictObject({
  name: field.name,
  rulings: z.unknown().optional(),
  tables: z.unknown().optional(),
  waivers: z.unknown().optional(),
  settings: field.byName(z.unknown()).optional(),
});

export const comparisonSchema = z.strictObject({
  name: field.name.default("Comparison"),
  days: field.whole(1, 366).default(7).describe("How many days each trial lasts"),
  trials: field.whole(2, 1e9).default(1000).describe("How many times each caster lives through them"),
  seed: field
    .whole(0, 2 ** 32 - 1)
    .default(1)
    .describe("The same seed rolls the same dice"),
  start: field.parsedBy(parseTimeOfDay).optional().describe(`When the first day begins, if not at ${START}`),
  schedule: field.list(eventSchema).min(1).max(48).describe("What happens each day"),
  casters: z.array(z.unknown()).min(1).max(20).describe("Sheets, or the names of casters in the party"),
  spells: field
    .byName(field.list(field.name).min(1))
    .default({})
    .describe("What each caster tries to cast, first choice first"),
  houseRules: field.namedList(houseRulesSchema).max(6).default([]),
});

/** One caster under one set of rules, alone at a table. */
export interface Contender {
  readonly name: string;
  /** The caster's. */
  readonly id: string;
  readonly campaign: Campaign;
  /** First choice first. */
  readonly casts: readonly Command[];
}

/** Plain JSON, so that it can be sent to a worker. */
export interface Comparison {
  readonly name: string;
  readonly days: number;
  readonly trials: number;
  readonly seed: number;
  /** @internal */
  readonly schedule: readonly Appointment[];
  /** @internal */
  readonly contenders: readonly Contender[];
}

/**
 * Checks what a comparison file holds, and sets its casters up.
 * @param campaign where casters given by name come from. The trials then begin from it as it stands. Sheets may be of
 *   the systems that it carries.
 * @throws {BadInput} for a wrong field, and for a comparison too large to finish.
 */
export function readComparison(engine: Engine, written: unknown, campaign = emptyCampaign()): Comparison {
  const { name, days, trials, seed, start, casters, spells, houseRules, ...given } = readAs(comparisonSchema, written);
  const play = (before: Campaign, command: Command, path: Path) =>
    inside(path, () => accepted(engine, before, command));

  const names = casters.filter((caster) => typeof caster === "string");
  if (names.length > 0 && names.length < casters.length) {
    throw new BadInput("expected the names of casters in the party, or sheets, but not both", ["casters"]);
  }
  if (names.length > 0 && start !== undefined) {
    throw new BadInput("casters from the party begin at the campaign's own time", ["start"]);
  }
  const opening =
    names.length > 0
      ? play(seated(campaign, names), { do: "end-scene" }, [])
      : withSystemFiles(emptyCampaign(parseTimeOfDay(start ?? START)), campaign.table.systemFiles);
  const schedule = inside(["schedule"], () => scheduleOf(given.schedule, days, opening.table));
  refuseIfTooLarge(schedule, trials, casters.length * Math.max(1, houseRules.length));

  const tables = houseRules.map(({ name, settings, ...rules }, index) => {
    const ruled = play(opening, { do: "house-rules", reset: true, ...rules }, ["houseRules", index]);
    if (!settings) return { name, table: ruled };
    const table = play(ruled, { ...settings, do: "settings" }, ["houseRules", index, "settings"]);
    // A longer night or round may no longer fit between the events.
    inside(["schedule"], () => scheduleOf(given.schedule, days, table.table));
    return { name, table };
  });
  const contenders = (tables.length > 0 ? tables : [{ name: "", table: opening }]).flatMap(({ name, table }) => {
    const full = names.length > 0 ? table : play(table, { do: "add", casters, force: "a trial" }, []);
    return contendersAt(engine, full, spells, tables.length > 1 ? ` (${name})` : "");
  });
  return { name, days, trials, seed, schedule, contenders };
}

function seated(campaign: Campaign, names: readonly string[]): Campaign {
  const party = partyOf(campaign);
  const casters = names.map((name, index) =>
    requireNamed(party, name, "caster in the party named", ["casters", index]),
  );
  return { ...campaign, actors: Object.fromEntries(casters.map((caster) => [caster.id, caster])) };
}

function accepted(engine: Engine, campaign: Campaign, command: Command): Campaign {
  const decision = playLucky(engine, campaign, command, command.do);
  if (decision.status === "accepted") return decision.campaign;
  if (decision.status === "invalid") throw new BadInput(decision.problem.message, decision.problem.path);
  throw new BadInput(
    decision.status === "refused" ? decision.reasons.map(({ message }) => message).join(" ") : "needs a roll",
  );
}

function refuseIfTooLarge(schedule: readonly Appointment[], trials: number, contenders: number): void {
  // Each casting is a command, and so is the round after it.
  const commands = contenders * trials * schedule.reduce((sum, { castings }) => sum + 3 + 2 * castings, 0);
  if (commands <= bounds.simulated) return;
  const [size, most] = [commands, bounds.simulated].map((count) => Math.round(count / 1e6).toLocaleString("en"));
  const fits = Math.floor((trials * bounds.simulated) / commands).toLocaleString("en");
  throw new BadInput(
    `this would play about ${size} million commands, and the most is ${most} million; ${fits} trials would fit`,
    ["trials"],
  );
}

function contendersAt(engine: Engine, table: Campaign, wanted: Record<string, string[]>, suffix: string): Contender[] {
  const party = partyOf(table);
  const lists = new Map(
    Object.entries(wanted).map(([key, spells]) => [
      requireNamed(party, key, "caster", ["spells", key]).id,
      { key, spells },
    ]),
  );
  return party.map(({ id, name, system }) => {
    const campaign = seated(table, [name]);
    const isHeld = (cast: Command) => {
      const decision = playLucky(engine, campaign, { ...cast, force: "a trial" });
      return (
        decision.status === "accepted" && toneOf(engine.at(table).systems, system, decision.entry.outcome) === "pending"
      );
    };
    const listed = lists.get(id);
    const casts = listed
      ? listed.spells.map((spell, index) => {
          const cast = { do: "cast", caster: name, spell };
          const verdict = engine.check(campaign, cast);
          const path = ["spells", listed.key, index];
          if (verdict.status === "invalid") throw new BadInput(verdict.problem.message, path);
          if (isHeld(cast)) throw new BadInput(`${spell} is held for later, and a trial releases nothing`, path);
          return cast;
        })
      : engine
          .sheet(campaign, id)
          .options.flatMap(({ command }) => (command.do === "cast" && !isHeld(command) ? [command] : []));
    if (casts.length === 0) throw new BadInput(`${name} has no spell to cast`, ["casters"]);
    return { name: name + suffix, id, campaign, casts };
  });
}
