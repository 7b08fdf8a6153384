import * as z from "zod";
import type { Change } from "../../base/index.ts";
import {
  BadInput,
  changesBetween,
  explainIssue,
  firstMisfit,
  inside,
  isFields,
  own,
  readAs,
  valueAt,
  withChanges,
} from "../../base/index.ts";
import { systemsAt } from "../carried.ts";
import type { Systems } from "../decide/draft.ts";
import { loadedFor } from "../encounter/creatures.ts";
import { type Entry, isBaseline } from "../log/entry.ts";
import { catalogueKey, cataloguesOf, ownEntries } from "../rules/catalogue.ts";
import { tableInUse } from "../rules/house-rule.ts";
import type { System } from "../rules/system.ts";
import { CAMPAIGN_FORMAT, type Campaign, type Caster, campaignSchema, type TableState } from "./campaign.ts";

export function otherFormat(what: string, format: number, known: number): BadInput {
  const [age, advice] = format > known ? ["a newer", "so update"] : ["an older", "and has not been upgraded"];
  return new BadInput(`${what} is from ${age} Spellwright (format ${format}; this one reads ${known}), ${advice}`);
}

/** Stored data is ours, so it gets no allowances: it fits as it stands or it is damaged. */
function exactly<Value>(schema: z.ZodType<Value>, stored: unknown): Value {
  const result = schema.safeParse(stored);
  if (result.success) return result.data;
  // It reads as typed input would, so some value was retyped, as in another letter case.
  const retyped = changesBetween(stored, readAs(schema, stored)).find(({ before, after }) =>
    [before, after].every((value) => value !== undefined && typeof value !== "object"),
  );
  if (retyped)
    throw new BadInput(
      `expected ${JSON.stringify(retyped.after)}, not ${JSON.stringify(retyped.before)}`,
      retyped.path,
    );
  const [issue] = result.error.issues;
  throw new BadInput(
    issue?.message ?? "is damaged",
    issue?.path.filter((step) => typeof step !== "symbol"),
  );
}

/**
 * Checks a campaign that comes from storage or a file. A caster whose system is not loaded is kept as it is.
 * @param known is a table that has been checked. Its catalogues are not looked at again, since they may be very long.
 * @throws {BadInput} if it is damaged, or in any format but today's.
 */
export function readCampaign(given: Systems, stored: unknown, known?: TableState): Campaign {
  const keeps = (key: keyof TableState) => valueAt(stored, ["table", key]) === known?.[key];
  if (known && keeps("catalogue") && keeps("formats") && keeps("systemFiles")) {
    const rest = readCampaign(given, withChanges(stored, [{ path: ["table", "catalogue"], after: {} }]));
    return { ...rest, table: { ...rest.table, catalogue: known.catalogue } };
  }
  if (isFields(stored) && typeof stored.format === "number" && stored.format !== CAMPAIGN_FORMAT) {
    throw otherFormat("this campaign", stored.format, CAMPAIGN_FORMAT);
  }
  const campaign = exactly(campaignSchema, stored);
  const systems = systemsAt(given, campaign.table);
  for (const system of systems.values()) inside(["table"], () => checkHouseRules(campaign.table, system));
  const actors = Object.entries(campaign.actors).map(([id, caster]) => {
    if (caster.id !== id) throw new BadInput(`expected "${id}"`, ["actors", id, "id"]);
    const system = loadedFor(systems, caster);
    const read = system && inside(["actors", id], () => readCaster(caster, system));
    return [id, read && !systems.get(caster.system)?.refits ? read : caster];
  });
  return { ...campaign, actors: Object.fromEntries(actors) };
}

/** Whether a ruling or a table is this system's. Its id may be one that an older format had. */
export const isOf = ({ id: system, rulings = [], tables = [] }: System, id: string): boolean =>
  id.startsWith(`${system}.`) || [...rulings, ...tables].some((part) => part.id === id);

/** The format of the house rules and spells that a campaign keeps for a system. Having none is up to date. */
export function houseFormat({ rulings, tables, catalogue, formats }: TableState, system: System): number {
  const ids = [rulings, tables, catalogue].flatMap(Object.keys);
  const hasAny = Object.hasOwn(catalogue, system.id) || ids.some((id) => isOf(system, id));
  return hasAny ? (formats?.[system.id] ?? 1) : system.format;
}

export function checkHouseRules(state: TableState, system: System): void {
  const { rulings, tables } = state;
  const format = houseFormat(state, system);
  if (format !== system.format) throw otherFormat(`what the campaign keeps of ${system.name}`, format, system.format);
  for (const { id, schema } of system.rulings ?? []) {
    if (rulings[id] !== undefined) inside(["rulings", id], () => exactly(schema, rulings[id]));
  }
  for (const table of system.tables ?? []) {
    if (tables[table.id]) inside(["tables", table.id], () => tableInUse(table, state));
  }
  for (const one of cataloguesOf(system)) inside(["catalogue", catalogueKey(one)], () => ownEntries(state, one));
}

export function readCaster(caster: Caster, system: System): Caster {
  if (caster.format !== system.format) throw otherFormat(`${caster.name}'s sheet`, caster.format, system.format);
  if (caster.unmarked) throw new BadInput(`${caster.name}'s sheet has not been upgraded`);
  for (const [key, kinds] of [
    ["undertaking", system.undertakings],
    ["project", system.projects],
  ] as const) {
    const held = caster[key];
    if (!held) continue;
    const kind = kinds?.find(({ kind }) => kind === held.kind);
    if (!kind) throw new BadInput(`${system.name} has no ${key} "${held.kind}"`, [key, "kind"]);
    inside([key, "data"], () => exactly(kind.data, held.data));
  }
  return { ...caster, sheet: inside(["sheet"], () => exactly(system.sheet, caster.sheet)) };
}

/** Where a log first fails to lead to the saved state. */
export interface Discrepancy {
  /** Absent when every entry fits, and the state that they reach is not the saved one. */
  readonly entry?: string;
  readonly path: readonly (string | number)[];
}

/** Follows the changes in a log, oldest first, from its latest baseline. */
export function checkLog(campaign: unknown, log: Iterable<Entry>): Discrepancy | undefined {
  let state: unknown;
  let found: Discrepancy | undefined;
  for (const entry of log) {
    if (isBaseline(entry)) [state, found] = [undefined, undefined];
    const misfit = found ? undefined : firstMisfit(state, entry.changes);
    if (misfit) found = { entry: entry.id, path: misfit.path };
    if (!found) state = withChanges(state, entry.changes);
  }
  const [difference] = changesBetween(state, campaign);
  return found ?? (difference && { path: difference.path });
}

/**
 * Stops a command that would leave a sheet which could not be opened again, such as one with a meter or a list
 * past its limit. Only the fields that changed are looked at.
 */
export function keepReadable(systems: Systems, { actors }: Campaign, changes: readonly Change[]): void {
  let last: Change["path"] = [];
  for (const { path } of changes) {
    // The changes to one field come together.
    if (path.length > 3 && [0, 1, 2, 3].every((step) => path[step] === last[step])) continue;
    last = path;
    const caster = path[0] === "actors" ? own(actors, String(path[1])) : undefined;
    const whole = caster && loadedFor(systems, caster)?.sheet;
    if (!whole || (path.length > 2 && path[2] !== "sheet")) continue;
    const key = String(path[3]);
    const field = own(shapeOf(whole), key);
    if (field && isFields(caster.sheet) && field.safeParse(own(caster.sheet, key)).success) continue;
    const [issue] = whole.safeParse(caster.sheet, { error: explainIssue }).error?.issues ?? [];
    if (issue)
      throw new BadInput(`that would put ${caster.name}'s ${issue.path.join(".")} past its limit: ${issue.message}`);
  }
}

const shapes = new WeakMap<z.ZodType, Readonly<Record<string, z.ZodType>>>();

/** The schema of each field of a sheet. A sheet that is transformed once it is read has to be checked whole. */
function shapeOf(sheet: z.ZodType): Readonly<Record<string, z.ZodType>> {
  const known = shapes.get(sheet);
  if (known) return known;
  const object = sheet instanceof z.ZodPipe && sheet.in instanceof z.ZodTransform ? sheet.out : sheet;
  const shape = object instanceof z.ZodObject ? object.shape : {};
  shapes.set(sheet, shape);
  return shape;
}
