/** A list of spells, on its way into a campaign's catalogue or out of it. */

import {
  describe,
  type Fields,
  foldName,
  isFields,
  isSame,
  limits,
  mapValues,
  type Named,
  offeredKeys,
  own,
  withoutIds,
} from "../../base/index.ts";
import { type Campaign, type Catalogue, type Engine, partyOf } from "../../engine/index.ts";
import { type Accounted, leftOut, type Preview } from "../importing.ts";
import { importLimits } from "../limits.ts";
import { faultIn } from "../source.ts";
import { markedAsUtf8, writeSpreadsheet } from "../spreadsheet.ts";
import { wordsOf, writeCell } from "./cells.ts";
import { type Column, type ListChoices, readChoices } from "./columns.ts";
import { type Listing, tooManyRows } from "./listing.ts";
import { readPages } from "./pages.ts";
import type { Found } from "./rows.ts";
import { type SpellField, spellFields } from "./spell-field.ts";

/** What importing a spell list would do, and how its columns were understood. */
export interface ListPreview extends Preview {
  readonly columns: readonly Column[];
  /** @internal */
  readonly fields: readonly SpellField[];
  /** The keys of the fields that every spell needs, and that no row has. */
  readonly lacking: readonly string[];
}

const keysOf = ({ spell }: Catalogue) => offeredKeys(describe(spell));

const byName = (spells: readonly Named[]) => new Map(spells.map((spell) => [foldName(spell.name), spell]));

/** The spells that a campaign has added to a catalogue, and if asked, the built-in ones that they leave standing. */
export function spellsOf({ table }: Campaign, catalogue: Catalogue, builtIn = false): readonly Named[] {
  const added = catalogue.read(own(table.catalogue, catalogue.system) ?? []);
  return builtIn ? [...byName([...catalogue.spells, ...added]).values()] : added;
}

/** Whose spells they are, where that is plain: the game whose export this is, or the only one that the party plays. */
export function likelyCatalogue(engine: Engine, campaign: Campaign, { pages }: Listing): Catalogue | undefined {
  const catalogues = engine.systems.flatMap(({ catalogue }) => catalogue ?? []);
  const header = pages[0]?.top[0]?.map(wordsOf);
  const [played, another] = catalogues.filter(({ system }) =>
    partyOf(campaign).some((caster) => caster.system === system),
  );
  return catalogues.find((catalogue) => isSame(keysOf(catalogue), header)) ?? (another ? undefined : played);
}

/**
 * What importing a list into a system's catalogue would do.
 * @throws {BadInput} where the choices make no sense, or the list is empty or too long.
 */
export function previewSpells(
  campaign: Campaign,
  catalogue: Catalogue,
  listing: Listing,
  choices: ListChoices = {},
): ListPreview {
  const fields = spellFields(catalogue);
  const { admit, spells } = admission(campaign, catalogue);
  const items: Accounted[] = [];
  let lacking = fields.filter(({ isRequired }) => isRequired).map(({ key }) => key);
  const { columns, notices } = readPages(listing, fields, readChoices(fields, choices), (found) => {
    if (items.push(admit(found)) > importLimits.rows) throw tooManyRows(listing.name);
    if (lacking.length > 0) lacking = lacking.filter((key) => found.fields[key] === undefined);
  });
  if (items.length === 0) throw faultIn(listing.name, "there are no spells in this file");
  return {
    kind: "Spell list",
    items,
    notices: [...listing.notices, ...notices],
    columns,
    fields,
    lacking: lacking.filter((key) => !columns.some(({ to }) => to === key)),
    command: spells.length > 0 ? { do: "add-spells", system: catalogue.system, spells } : undefined,
  };
}

/** Settles the fate of each row in turn, and gathers the spells that would change the catalogue. */
function admission(campaign: Campaign, catalogue: Catalogue) {
  const [held, shipped] = [byName(spellsOf(campaign, catalogue)), byName(catalogue.spells)];
  const form = describe(catalogue.spell);
  const places = new Map<string, string>();
  const spells: Fields[] = [];
  let room = limits.catalogue - held.size;

  function admit({ place, fields, faults, remarks: said }: Found): Accounted {
    const name = String(fields.name ?? "");
    if (faults.length > 0) return { place, name, fate: "left-out", notes: faults };
    const key = foldName(name);
    const earlier = places.get(key);
    if (earlier) return leftOut(place, name, `${earlier} has the same name`);
    places.set(key, place);

    const warning = catalogue.dialect?.warning?.(fields);
    const remarks = warning ? [warning, ...said] : said;
    const namesake = held.get(key) ?? shipped.get(key);
    if (namesake && isSame(withoutIds(form, namesake), fields)) return { place, name, fate: "same", notes: remarks };
    if (!held.has(key) && --room < 0)
      return leftOut(place, name, `a catalogue holds at most ${limits.catalogue} spells`);
    spells.push(fields);
    if (!namesake) return { place, name, fate: "new", notes: remarks };
    const replaced = `it takes the place of the ${held.has(key) ? "campaign's" : "built-in"} spell of this name`;
    return { place, name, fate: "updated", notes: [replaced, ...remarks] };
  }
  return { admit, spells };
}

/** CSV with a column for every field, so that it serves as a form to fill in too. */
export function writeSpellList(catalogue: Catalogue, spells: readonly Named[]): string {
  const form = describe(catalogue.spell);
  const rows = spells
    .map((spell) => withoutIds(form, spell))
    .filter(isFields)
    .map((spell) => mapValues(spell, (value) => writeCell(value)));
  return markedAsUtf8(writeSpreadsheet(keysOf(catalogue), rows));
}
