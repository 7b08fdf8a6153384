import * as z from "zod";
import type { Fields } from "../../base/index.ts";
import { BadInput, isFields } from "../../base/index.ts";
import { rulesFor } from "../encounter/creatures.ts";
import type { Engine } from "../engine.ts";
import { baseline, type Entry, type Sent } from "../log/entry.ts";
import type { System } from "../rules/system.ts";
import { markedCampaign } from "../secrets/marking.ts";
import { Wording } from "../secrets/wording.ts";
import { CAMPAIGN_FORMAT, type Campaign, type Caster, campaignSchema, type TableState } from "./campaign.ts";
import { fromFormat1 } from "./format-1.ts";
import { linkedCampaign } from "./ids.ts";
import { houseFormat, isOf, otherFormat, readCaster } from "./stored.ts";

/** An undertaking or a project, as far as its system understands it. */
export interface Held {
  readonly kind: string;
  readonly data: unknown;
}

/**
 * One step in the history of what a system stores. Each function takes a part as the format before stored it, and
 * gives it as this format does. A part without a function is kept as it is.
 */
export interface Migration {
  /** The format that it leads to, from the one before. */
  readonly to: number;
  sheet?(sheet: Fields): Fields;
  /** The sheet of one of its creatures. */
  creature?(sheet: Fields): Fields;
  undertaking?(undertaking: Held): Held;
  project?(project: Held): Held;
  /** One spell of the campaign's own catalogue. */
  spell?(spell: Fields): Fields;
  /** The rulings that the campaign has changed, by id. The same goes for `tables`, each as rows or a patch. */
  rulings?(rulings: Fields): Fields;
  tables?(tables: Fields): Fields;
}

/**
 * Takes `value` through each step from one format to a later one.
 * @throws {BadInput} if it is newer, or a step is missing or fails.
 */
function stepped<Value, Step extends { readonly to: number }>(
  what: string,
  { value, format }: { readonly value: Value; readonly format: number },
  { format: known, migrations = [] }: { readonly format: number; readonly migrations?: readonly Step[] },
  take: (value: Value, step: Step) => Value,
): Value {
  if (format > known) throw otherFormat(what, format, known);
  for (let to = format + 1; to <= known; to++) {
    const step = migrations.find((step) => step.to === to);
    const cannot = `${what} cannot be upgraded from format ${to - 1} to ${to}`;
    if (!step) throw new BadInput(`${cannot}, as there is no migration for that`);
    try {
      value = take(structuredClone(value), step);
    } catch (error) {
      throw new BadInput(`${cannot} (${error instanceof Error ? error.message : error})`);
    }
  }
  return value;
}

const fields = z.record(z.string(), z.unknown());

/**
 * A stored campaign in today's formats, or nothing if no part of it is in an older one. What belongs to a system that
 * is not loaded stays as it is, and is upgraded once that system is loaded.
 * @param log is the campaign's own, oldest first. Format 1 kept removed casters only there.
 * @throws {BadInput} if a migration is missing, fails, or gives what cannot be read.
 */
export function migrated(engine: Engine, stored: unknown, log: Iterable<unknown> = []): Campaign | undefined {
  if (!isFields(stored) || typeof stored.format !== "number" || stored.format > CAMPAIGN_FORMAT) return undefined;
  const state = stepped(
    "this campaign",
    { value: stored, format: stored.format },
    { format: CAMPAIGN_FORMAT, migrations: [{ to: 2, state: fromFormat1 }] },
    (state, step) => ({ ...step.state(state, log), format: step.to }),
  );
  const before = campaignSchema.safeParse(state).data;
  const behind = before ? engine.at(before).systems.filter((system) => isBehind(before, system)) : [];
  if (state === stored && behind.length === 0) return undefined;
  const next = before ? behind.reduce(withSystemMigrated, before) : state;
  try {
    return engine.read(
      JSON.parse(JSON.stringify(linkedAndMarked(engine, before, engine.read(JSON.parse(JSON.stringify(next)))))),
    );
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    throw new BadInput(`cannot be read once it is upgraded (${error.message})`, error.problem.path);
  }
}

/** A migration may add lists that take ids, and move texts. */
function linkedAndMarked(engine: Engine, before: Campaign | undefined, after: Campaign): Campaign {
  const systems = new Map(engine.at(after).systems.map((system) => [system.id, system]));
  // The ids follow from the state alone, so that a device and its server come to the same.
  const taken = JSON.stringify(after).matchAll(/"id":"upgrade\.(\d+)"/g);
  let last = Array.from(taken).reduce((most, [, number]) => Math.max(most, Number(number)), 0);
  const linked = linkedCampaign(systems, undefined, after, () => `upgrade.${++last}`);
  const sources = { command: { do: "upgrade" }, events: [], met: new Set<string>(), picked: new Map(), rereads: true };
  return markedCampaign(new Wording(systems, before ?? after, linked, sources));
}

/** The entry that follows a migration. Undo and checks stop at it, since the changes before it fit the old format. */
export const upgradeEntry = (campaign: Campaign, sent: Pick<Sent, "id" | "sentAt">): Entry =>
  baseline(campaign, sent, "The campaign is upgraded to a newer format. What came before can no longer be undone.");

/** Whether a campaign holds anything in one of this system's older formats. */
const isBehind = ({ table, actors }: Campaign, system: System): boolean =>
  houseFormat(table, system) < system.format ||
  Object.values(actors).some(
    (caster) => caster.system === system.id && (caster.format < system.format || caster.unmarked),
  );

function withSystemMigrated(campaign: Campaign, system: System): Campaign {
  const actors = Object.entries(campaign.actors).map(([id, caster]) => {
    if (caster.system !== system.id) return [id, caster];
    return [id, steppedCaster(caster, rulesFor(system, caster))];
  });
  const table = stepped(
    `what the campaign keeps of ${system.name}`,
    { value: campaign.table, format: houseFormat(campaign.table, system) },
    system,
    (table, step) => tableAfter(table, step, system),
  );
  return { ...campaign, table, actors: Object.fromEntries(actors) };
}

const steppedCaster = ({ unmarked, ...caster }: Caster, system: System): Caster =>
  stepped(`${caster.name}'s sheet`, { value: caster, format: caster.format }, system, casterAfter);

/** One who left the party, in the format that their system now has. */
export const upgradedCaster = (caster: Caster, system: System): Caster =>
  readCaster(steppedCaster(caster, system), system);

function casterAfter(caster: Caster, step: Migration): Caster {
  const { sheet, undertaking, project } = caster;
  return {
    ...caster,
    format: step.to,
    sheet: step.sheet ? step.sheet(fields.parse(sheet)) : sheet,
    undertaking: undertaking && { ...undertaking, ...step.undertaking?.(undertaking) },
    project: project && { ...project, ...step.project?.(project) },
  };
}

function tableAfter(table: TableState, step: Migration, system: System): TableState {
  /** A migration sees only its own system's ids. */
  function byId(all: Fields, migrate?: (own: Fields) => Fields): Fields {
    const those = (isOwn: boolean) => Object.entries(all).filter(([id]) => isOf(system, id) === isOwn);
    return migrate ? { ...Object.fromEntries(those(false)), ...migrate(Object.fromEntries(those(true))) } : all;
  }
  const spells = table.catalogue[system.id]?.map((spell) => (step.spell ? step.spell(fields.parse(spell)) : spell));
  return campaignSchema.shape.table.parse({
    ...table,
    formats: { ...table.formats, [system.id]: step.to },
    rulings: byId(table.rulings, step.rulings),
    tables: byId(table.tables, step.tables),
    catalogue: { ...table.catalogue, ...(spells && { [system.id]: spells }) },
  });
}
