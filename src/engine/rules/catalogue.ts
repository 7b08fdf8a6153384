import * as z from "zod";
import {
  type Fields,
  findNamed,
  findWord,
  inside,
  isFields,
  isList,
  limits,
  type Named,
  own,
  readAs,
  without,
} from "../../base/index.ts";
import type { TableState } from "../state/campaign.ts";
import type { RuleContext } from "./context.ts";
import { remembered } from "./house-rule.ts";
import type { Dialect } from "./importer.ts";
import type { System } from "./system.ts";

/** The spells that a system's casters can learn by name, or other things that they can have. A campaign adds its own. */
export interface Catalogue<Spell extends Named = Named> {
  readonly system: string;
  /** For anything but spells: the field of a sheet that lists such things, such as `items`. */
  readonly list?: string;
  /** What one and several of those are called: `["item", "items"]`. */
  readonly nouns?: readonly [string, string];
  /** The system's `revised` carries a change to the sheets that have a copy. */
  readonly reachesSheets?: boolean;
  readonly spell: z.ZodType<Spell>;
  readonly spells: readonly Spell[];
  /** Left out, an imported list is read by the `spell` schema and the usual wording alone. */
  readonly dialect?: Dialect;
  /** One of the campaign's entries, after a change to something that it may name. */
  follow?(entry: Spell, revision: Revision): Spell;
  /** What would keep every caster from one of the campaign's entries, such as a class that there is not. */
  warning?(entry: Spell, table: RuleContext): string | undefined;
  read(spells: unknown): readonly Spell[];
}

/** An entry that has been added to one of a system's `catalogues` or changed there, or a spell that has been changed. */
export interface Revision {
  readonly list: string;
  readonly before?: Named;
  readonly after: Named;
  /** The caster has been away, and this is the entry as it now stands. */
  readonly isMissed?: boolean;
}

/**
 * Defines the system's `catalogue`, or one of its further `catalogues`. Read it with `RuleContext.spells`.
 * Give `spells` as a function if they are slow to make.
 */
export function catalogue<Spell extends Named>({
  spells,
  ...definition
}: Omit<Catalogue<Spell>, "read" | "spells"> & {
  readonly spells: readonly Spell[] | (() => readonly Spell[]);
}): Catalogue<Spell> {
  const list = z.array(z.unknown()).max(limits.catalogue);
  // A catalogue that has gained one spell is a new list of spells that are nearly all known.
  const spell = remembered((given) => readAs(definition.spell, given));
  const read = remembered((given) => readAs(list, given).map((one, index) => inside([index], () => spell(one))));
  return {
    ...definition,
    get spells() {
      return typeof spells === "function" ? spells() : spells;
    },
    read,
  };
}

/** The spells come first. */
export const cataloguesOf = ({ catalogue, catalogues = [] }: System): readonly Catalogue[] =>
  catalogue ? [catalogue, ...catalogues] : catalogues;

export const listOf = ({ list = "spells" }: Catalogue): string => list;

export const nounsOf = ({ nouns = ["spell", "spells"] }: Catalogue) => nouns;

/** Where a campaign stores its own entries: `wwn` for spells, and `wwn.arts`. */
export const catalogueKey = ({ system, list }: Catalogue): string => (list ? `${system}.${list}` : system);

export const ownEntries = <Entry extends Named>(table: Pick<TableState, "catalogue">, catalogue: Catalogue<Entry>) =>
  catalogue.read(own(table.catalogue, catalogueKey(catalogue)) ?? []);

/** A copy of the campaign's own entry of this name. It will get an id of its own. */
export function copyNamed(table: TableState, catalogue: Catalogue, name: unknown): Fields | undefined {
  const entry = typeof name === "string" ? findNamed(ownEntries(table, catalogue), name) : undefined;
  return isFields(entry) && !findNamed(catalogue.spells, entry.name) ? without(entry, "id") : undefined;
}

/** A copy that is to follow its original through any renaming has the same id. */
function keyed(table: TableState, catalogue: Catalogue, copy: unknown): unknown {
  if (!catalogue.reachesSheets || !isFields(copy) || copy.id !== undefined) return copy;
  const original = findNamed(ownEntries(table, catalogue), String(copy.name));
  return isFields(original) ? { ...copy, id: original.id } : copy;
}

/** A written sheet in which the bare name of anything of the campaign's own has become a copy of it. */
export function withCopies(sheet: Fields, system: System, table: TableState): Fields {
  const lists = cataloguesOf(system).flatMap((catalogue) => {
    const key = findWord(Object.keys(sheet), listOf(catalogue));
    if (key === undefined) return [];
    const given = sheet[key];
    const copied = (entry: unknown) => keyed(table, catalogue, copyNamed(table, catalogue, entry) ?? entry);
    return [[key, isList(given) ? given.map(copied) : copied(given)]];
  });
  return { ...sheet, ...Object.fromEntries(lists) };
}
