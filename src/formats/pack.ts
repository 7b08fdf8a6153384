/** A house-rules file as a pack: all of a campaign's homebrew, on its way out or into another campaign. */
import {
  BadInput,
  describe,
  type Entity,
  type Fields,
  findNamed,
  findWord,
  isFields,
  isList,
  isSame,
  mapValues,
  own,
  ruleTitle,
  spaced,
  withoutIds,
} from "../base/index.ts";
import {
  type Accounted,
  asPreview,
  type Campaign,
  type Catalogue,
  catalogueKey,
  cataloguesOf,
  type Engine,
  listOf,
  lookAt,
  nounsOf,
  ownEntries,
  type Preview,
  type System,
  type TableState,
  tableInUse,
  visibleState,
} from "../engine/index.ts";
import type { Document } from "./document.ts";
import { readFields, writeHouseRules } from "./house-rules-file.ts";
import { asWarning, leftOut } from "./importing.ts";
import { decided } from "./sheet-file.ts";

const PARTS = ["rulings", "tables", "waivers", "catalogue"];

export const isPack = (value: unknown): boolean =>
  isFields(value) && (value.spellwright === "house-rules" || Object.keys(value).some((key) => findWord(PARTS, key)));

/** An id means nothing in another campaign, unless it says which of the game's own this is a version of. */
function portable(catalogue: Catalogue, entry: Entity): unknown {
  const shipped: readonly Entity[] = catalogue.spells;
  const bare = withoutIds(describe(catalogue.spell), entry);
  const isVersion = entry.id !== undefined && shipped.some(({ id }) => id === entry.id);
  return isVersion && isFields(bare) ? { id: entry.id, ...bare } : bare;
}

const titleOf = (catalogue: Catalogue) => `${catalogue.system}.${listOf(catalogue)}`;

/** A campaign's house rules and catalogues as one YAML file. It is made from what players may see. */
export function writePack(engine: Engine, campaign: Campaign): string {
  const { table } = visibleState(campaign);
  const catalogues = engine.at(campaign).systems.flatMap(cataloguesOf);
  const lists = Object.entries(table.catalogue).flatMap(([key, stored]) => {
    const known = catalogues.find((one) => catalogueKey(one) === key);
    if (stored.length === 0) return [];
    return [known ? [titleOf(known), ownEntries(table, known).map((one) => portable(known, one))] : [key, stored]];
  });
  return writeHouseRules(engine.at(campaign), table, Object.fromEntries(lists));
}

function accounted(place: string, name: string, [was, now]: readonly unknown[], ...notes: string[]): Accounted {
  if (isSame(was, now)) return { place, name, fate: "same", notes: [] };
  return { place, name, fate: was === undefined ? "new" : "updated", notes };
}

function entriesIn(system: System, given: Fields, before: TableState, next: Campaign): Accounted[] {
  const [after, table] = [next.table, lookAt(new Map([[system.id, system]]), next)];
  return cataloguesOf(system).flatMap((catalogue) => {
    const key = [titleOf(catalogue), catalogueKey(catalogue)]
      .map((id) => findWord(Object.keys(given), id))
      .find(Boolean);
    const [noun] = nounsOf(catalogue);
    const bare = (entry: unknown) => entry && withoutIds(describe(catalogue.spell), entry);
    return catalogue.read(key ? given[key] : []).map((entry) => {
      const { name } = entry;
      const held = findNamed(ownEntries(before, catalogue), name);
      const was = held ?? findNamed(catalogue.spells, name);
      const versions = [was, findNamed(ownEntries(after, catalogue), name)].map(bare);
      const notes = was ? [`it takes the place of the ${held ? "campaign's" : "built-in"} ${noun} of this name`] : [];
      if (held && catalogue.reachesSheets) notes.push("the characters who have it change with it");
      const message = catalogue.warning?.(entry, table);
      if (message) notes.push(asWarning({ message }));
      return accounted(`${system.name} ${noun}`, name, versions, ...notes);
    });
  });
}

/**
 * What a pack would add to a campaign, or replace in it. Whatever it does not mention stays.
 * @throws {BadInput} naming the line, unless all that is meant for the campaign's games is sound.
 */
export function previewPack(given: Engine, campaign: Campaign, { value, locate }: Document): Preview {
  const engine = given.at(campaign);
  const games = ["table", ...engine.systems.map(({ id }) => id)];
  const gameOf = (id: string) => id.split(".")[0] ?? "";
  const isHere = ([id]: [string, unknown]) => findWord(games, gameOf(id)) !== undefined;
  const file = locate(() => readFields(value));
  const strays = Object.values(file)
    .flatMap((part) => Object.entries(part).filter((entry) => !isHere(entry)))
    .map(([id]) => leftOut("the pack", id, `this campaign has no game called "${gameOf(id)}"`));
  const parts = mapValues(file, (part) => Object.fromEntries(Object.entries(part).filter(isHere)));
  const about = { kind: "Homebrew pack", notices: [] };
  if (Object.values(file).every((part) => Object.keys(part).length === 0)) {
    locate(() => {
      throw new BadInput("this pack holds no house rules and no homebrew");
    });
  }
  if (Object.values(parts).every((part) => Object.keys(part).length === 0)) return { ...about, items: strays };

  const command = { do: "house-rules", ...parts };
  const before = campaign.table;
  const decision = locate(() => decided(engine.decide(campaign, asPreview(command))));
  const next = decision.status === "accepted" ? decision.campaign : campaign;
  const after = next.table;
  /** As the engine spells them. */
  const idsIn = (part: "rulings" | "tables" | "waivers") =>
    Object.keys(parts[part] ?? {}).map((id) => findWord(Object.keys({ ...before[part], ...after[part] }), id) ?? id);
  const tables = engine.systems.flatMap((system) => system.tables ?? []);
  const items = [
    ...idsIn("rulings").map((id) => {
      const [was, now] = [before, after].map(({ rulings }) => own(rulings, id));
      const words = (one?: string | number) => (one === undefined ? "its default" : spaced(String(one)));
      return accounted("Ruling", ruleTitle(id), [was, now], `it becomes ${words(now)}, in place of ${words(was)}`);
    }),
    ...idsIn("waivers").map((id) => {
      const versions = [before, after].map(({ waivers = {} }) => own(waivers, id));
      const note = versions[1] ? "this rule will refuse nothing" : "this rule will be in force again";
      return accounted("Waiver", ruleTitle(id), versions, note);
    }),
    ...tables.flatMap((table) => {
      if (!findWord(idsIn("tables"), table.id)) return [];
      const versions = [before, after].map((state) => own(state.tables, table.id) && tableInUse(table, state).rows);
      return accounted(
        "Table",
        table.label,
        versions,
        `it takes the place of the ${isList(versions[0]) ? "campaign's" : "built-in"} rows`,
      );
    }),
    ...engine.systems.flatMap((system) => entriesIn(system, parts.catalogue ?? {}, before, next)),
  ];
  return { ...about, items: [...items, ...strays], ...(items.some(({ fate }) => fate !== "same") && { command }) };
}
