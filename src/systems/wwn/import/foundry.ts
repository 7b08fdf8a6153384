/** Imports a Foundry VTT file: its actors as casters and creatures, and its loose spells and Arts. */
import { either, findNamed, foldName, isSame, limits, quoted, readAs, sameName, titled } from "../../../base/index.ts";
import { type Campaign, type Engine, partyOf } from "../../../engine/index.ts";
import {
  type Accounted,
  asJson,
  faultIn,
  type ImportChoices,
  leftOut,
  locating,
  type Newcomer,
  type Preview,
  type Source,
  welcome,
} from "../../../formats/index.ts";
import { type Spell, spellbook } from "../catalogue.ts";
import { type Sheet, sheetSchema } from "../sheet.ts";
import { trainingIn } from "../training.ts";
import { classesOfActor, readActor } from "./actor.ts";
import { type Document, readDocuments } from "./documents.ts";
import { artIn, isSrd, spellIn } from "./powers.ts";

const ACTORS = ["character", "pc", "monster", "npc"];

/** Far more than anyone carries, and few enough to compare with one another. */
const MOST_ITEMS = 2 * limits.list;

const FROM_COMPENDIUM =
  "A spell or Art from Foundry's compendium whose numbers are unchanged is the SRD's, with our summary for its text.";

/** What some of a file's documents come to. */
type Part = Pick<Preview, "items" | "command">;

const SIGNS = [/^\s*[[{]/, /"type"\s*:\s*"/, /"(system|data)"\s*:\s*\{/, /"(_id|_stats|img|flags|items)"\s*:/];

/** It goes by a document's fields and not by parsing, so that a damaged file gets this reader's message. */
export const recognises = ({ text }: Source): boolean => SIGNS.every((sign) => sign.test(text));

const allLeftOut = ({ place, name, items }: Document, reason: string): Accounted[] => [
  leftOut(place, name, reason),
  ...items.map((item) => leftOut(item.place, item.name, `${name} is left out.`)),
];

/** An ID is the campaign's own, and no part of what a file says. */
const isAsStored = (stored: object | undefined, read: object): boolean =>
  stored !== undefined && isSame(asJson({ ...stored, id: undefined }), asJson({ ...read, id: undefined }));

const comesLater = ({ place, name }: Document, first: string) =>
  leftOut(place, name, `One import makes one change, and ${first} first. Import the file again for this one.`);

/** Spells that belong to no actor go into the campaign's catalogue. */
function readLooseSpells(documents: readonly Document[], campaign: Campaign, mayAdd: boolean): Part {
  const held = new Map(spellbook.read(campaign.table.catalogue.wwn ?? []).map((one) => [foldName(one.name), one]));
  const seen = new Map<string, string>();
  const spells: Spell[] = [];
  const items = documents.map((document): Accounted => {
    const { place, name } = document;
    const notes: string[] = [];
    const spell = spellIn(document, notes);
    if (typeof spell === "string") return leftOut(place, name, spell);
    if (isSrd(spell)) return { place, name, fate: "same", notes };
    const key = foldName(spell.name);
    if (seen.has(key)) return leftOut(place, name, `The spell at ${seen.get(key)} has the same name.`);
    seen.set(key, place);
    if (isAsStored(held.get(key), spell)) return { place, name, fate: "same", notes };
    if (!mayAdd) return comesLater(document, "the casters come");
    spells.push(spell);
    if (!held.has(key) && !findNamed(spellbook.spells, spell.name)) return { place, name, fate: "new", notes };
    const replaced = `It takes the place of the ${held.has(key) ? "campaign's" : "SRD's"} spell of this name.`;
    return { place, name, fate: "updated", notes: [...notes, replaced] };
  });
  return {
    items,
    command: spells.length > 0 ? { do: "add-spells", system: "wwn", spells: asJson(spells) } : undefined,
  };
}

/** Moves each homebrew Art that belongs to no actor onto the one actor of the file who has its tradition. */
function withArtsHandedOut(documents: readonly Document[]): Document[] {
  const actors = documents.filter(({ type, fault }) => ACTORS.includes(type) && !fault);
  const byTradition = new Map<string, Document[]>();
  for (const actor of actors) {
    for (const { id } of classesOfActor(actor, []))
      byTradition.set(id, [...(byTradition.get(id) ?? []).slice(0, 1), actor]);
  }
  const gifts = new Map<Document, Document[]>(actors.map((actor) => [actor, []]));
  const rest = documents.filter((document) => {
    const art = document.type === "art" && !document.fault ? artIn(document, undefined, []) : "";
    const [only, another] = typeof art === "string" || isSrd(art) ? [] : (byTradition.get(art.tradition) ?? []);
    if (only && !another) gifts.get(only)?.push(document);
    return !only || another;
  });
  return rest.map((one) => ({ ...one, items: [...one.items, ...(gifts.get(one) ?? [])] }));
}

/** A homebrew Art that belongs to no actor goes to the caster in the party who has its tradition. */
function readLooseArts(documents: readonly Document[], campaign: Campaign, mayAdd: boolean): Part {
  const mages = partyOf(campaign).flatMap(({ name, system, sheet }) =>
    system === "wwn" ? { name, sheet: readAs(sheetSchema, sheet) } : [],
  );
  const seen = new Map<string, string>();
  let edit: { caster: string; sheet: Pick<Sheet, "arts"> } | undefined;
  const items = documents.map((document): Accounted => {
    const { place, name } = document;
    const notes: string[] = [];
    const art = artIn(document, undefined, notes);
    if (typeof art === "string") return leftOut(place, name, art);
    if (isSrd(art)) return { place, name, fate: "same", notes };
    const key = foldName(art.name);
    if (seen.has(key)) return leftOut(place, name, `The Art at ${seen.get(key)} has the same name.`);
    seen.set(key, place);

    const isNamesake = (one: Sheet["arts"][number]) => sameName(typeof one === "string" ? one : one.name, art.name);
    const trained = mages.filter(({ sheet }) => trainingIn(sheet, art.tradition));
    const holders = trained.filter(({ sheet }) => sheet.arts.some(isNamesake));
    const takers = holders.length > 0 ? holders : trained;
    const [mage, another] = takers;
    const hasIt = mages.some(({ sheet }) => sheet.arts.some((one) => typeof one !== "string" && isAsStored(one, art)));
    if (hasIt) return { place, name, fate: "same", notes };
    if (!mage)
      return leftOut(
        place,
        name,
        `Nobody in the party has the ${titled(art.tradition)} tradition. Add such a caster, and import it again.`,
      );
    if (another) {
      const names = either(takers.map((one) => one.name));
      return leftOut(
        place,
        name,
        `It could go to ${names}. In Foundry, put it on the actor who has it, and import them.`,
      );
    }
    if (!mayAdd) return comesLater(document, "the casters and spells come");
    if (edit && edit.caster !== mage.name) return comesLater(document, `${edit.caster}'s Arts come`);
    const arts = [...(edit?.sheet ?? mage.sheet).arts.filter((one) => !isNamesake(one)), art];
    if (arts.length > limits.list) return leftOut(place, name, `${mage.name}'s sheet has no room for more Arts.`);
    edit = { caster: mage.name, sheet: { arts } };
    return {
      place,
      name,
      fate: holders.length > 0 ? "updated" : "new",
      notes: [...notes, `It goes on ${mage.name}'s sheet.`],
    };
  });
  return { items, command: edit && { do: "edit", caster: edit.caster, sheet: asJson(edit.sheet) } };
}

function sorted(documents: readonly Document[]) {
  const newcomers: Newcomer[] = [];
  const loose: Document[] = [];
  const rest = documents.flatMap((document) => {
    const { type, fault, items } = document;
    if (fault) return allLeftOut(document, fault);
    if (type === "spell" || type === "art") {
      loose.push(document);
      return [];
    }
    if (type === "classedge") return allLeftOut(document, "A class comes in only on an actor who has it.");
    if (!ACTORS.includes(type))
      return allLeftOut(document, `Its type is ${quoted(type)}, and not a character, a monster, a spell or an Art.`);
    if (items.length > MOST_ITEMS) return allLeftOut(document, `It has more than ${MOST_ITEMS} items.`);
    const newcomer = readActor(document);
    if (!newcomer) return allLeftOut(document, "It has no magic, no level and no Hit Dice.");
    newcomers.push(newcomer);
    return [];
  });
  return { newcomers, loose, rest };
}

/**
 * Actors, items or a pack from Foundry VTT's Worlds Without Number system.
 * @throws {BadInput} for a file that is damaged, too large or of another kind.
 */
export function preview(engine: Engine, campaign: Campaign, source: Source, choices?: ImportChoices): Preview {
  const documents = readDocuments(source);
  if (!documents.some(({ data }) => data)) throw faultIn(source.name, "there is no Foundry actor or item in this file");
  const { newcomers, loose, rest } = sorted(withArtsHandedOut(documents));
  if (newcomers.filter(({ creature }) => !creature).length > limits.casters)
    throw faultIn(source.name, `has more than ${limits.casters} casters`);
  const casters = locating(
    ({ message }) => faultIn(source.name, message),
    () => welcome(engine, campaign, newcomers, choices),
  );
  const ofType = (wanted: string) => loose.filter(({ type }) => type === wanted);
  const spells = readLooseSpells(ofType("spell"), campaign, !casters.command);
  const arts = readLooseArts(ofType("art"), campaign, !casters.command && !spells.command);
  const command = casters.command ?? spells.command ?? arts.command;
  const everything = documents.flatMap((one) => [one, ...one.items]);
  const order = new Map(everything.map(({ place }, index) => [place, index]));
  const items = [...casters.items, ...spells.items, ...arts.items, ...rest].sort(
    (a, b) => (order.get(a.place) ?? 0) - (order.get(b.place) ?? 0),
  );
  const [first, second] = documents;
  return {
    kind: `Foundry VTT ${second ? "pack" : ACTORS.includes(first?.type ?? "") ? "actor" : "item"}`,
    items,
    notices: everything.some(({ origin }) => origin !== "own") ? [FROM_COMPENDIUM] : [],
    ...(command && { command }),
  };
}
