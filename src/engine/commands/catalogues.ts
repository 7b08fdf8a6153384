/** The campaign's own spells, and whatever else a system keeps a catalogue of. */

import * as z from "zod";
import {
  BadInput,
  counted,
  field,
  findNamed,
  findWord,
  foldName,
  inside,
  isFields,
  merged,
  type Named,
  readAs,
  referredTo,
  refuseTooDeep,
  requireNamed,
  sameName,
  unknownName,
} from "../../base/index.ts";
import type { Draft } from "../decide/draft.ts";
import { type Catalogue, catalogueKey, cataloguesOf, listOf, nounsOf, type Revision } from "../rules/catalogue.ts";
import { tableRules } from "../rules/table-rules.ts";
import type { Caster } from "../state/campaign.ts";
import { tableCommand } from "./command.ts";

export function byId<Item extends { id: string }>(items: readonly Item[], written: string, what: string): Item {
  const ids = items.map(({ id }) => id);
  const found = items.find(({ id }) => id === findWord(ids, written));
  if (found) return found;
  throw new BadInput(unknownName(what, written, ids));
}

/** A later version of a system migrates its house rules and spells from the format that is noted here. */
export function noteFormats(draft: Draft): void {
  for (const { id, format } of draft.systems.values()) {
    if (format > 1) draft.setTable({ formats: { ...draft.table.formats, [id]: format } });
  }
}

const storedIn = (draft: Draft, catalogue: Catalogue) => draft.table.catalogue[catalogueKey(catalogue)] ?? [];

function store(draft: Draft, catalogue: Catalogue, entries: unknown[]): void {
  draft.setTable({ catalogue: { ...draft.table.catalogue, [catalogueKey(catalogue)]: entries } });
  noteFormats(draft);
}

/** One of a system's catalogues, and the campaign's own entries in it as they are stored. */
function opened(draft: Draft, { system: id, list = "spells" }: { system: string; list?: string }) {
  const system = inside(["system"], () => byId([...draft.systems.values()], id, "system"));
  const catalogue = cataloguesOf(system).find((one) => findWord([listOf(one)], list));
  if (!catalogue) throw new BadInput(`${system.name} has no catalogue of ${list}`, ["system"]);
  const stored = storedIn(draft, catalogue);
  const [noun, nouns] = nounsOf(catalogue);

  /** Lets the system's other catalogues, and its casters, follow what has changed. */
  function revise(revisions: readonly Revision[]): void {
    const reached = [...revisions];
    for (const other of cataloguesOf(system)) {
      const [before, { follow }] = [storedIn(draft, other), other];
      if (!follow) continue;
      const after = other.read(before).map((entry, index) => {
        const next = revisions.reduce((one, revision) => follow(one, revision), entry);
        if (next !== entry && other.reachesSheets) reached.push({ list: listOf(other), before: entry, after: next });
        return next === entry ? before[index] : next;
      });
      if (after.some((entry, index) => entry !== before[index])) store(draft, other, after);
    }
    draft.each((caster, rules) => (rules === system ? rules.on?.revised?.(caster, reached, draft) : undefined));
  }
  const title = `The catalogue of ${system.name}`;
  return { catalogue, title, noun, nouns, stored, held: catalogue.read(stored), revise };
}

/** Brings a caster who was away up to date with the catalogues that reach sheets. */
export function applyRevisions(draft: Draft, caster: Caster): void {
  draft.each(
    (now, system) => {
      const revisions = cataloguesOf(system)
        .filter(({ reachesSheets }) => reachesSheets)
        .flatMap((one) =>
          one.read(storedIn(draft, one)).map((after) => ({ list: listOf(one), after, isMissed: true })),
        );
      return revisions.length > 0 ? system.on?.revised?.(now, revisions, draft) : undefined;
    },
    [caster],
  );
}

function warn(draft: Draft, catalogue: Catalogue, entries: readonly Named[]): void {
  for (const entry of entries) {
    const warning = catalogue.warning?.(entry, draft);
    if (warning) draft.tell(tableRules.homebrew, `Warning for ${entry.name}: ${warning}`);
  }
}

/**
 * Each replaces an earlier one of its name.
 * @returns what tells any warnings, once all that the entries may name has come too.
 */
export function addEntries(draft: Draft, place: { system: string; list?: string }, written: unknown): () => void {
  const { catalogue, title, noun, nouns, stored, held, revise } = opened(draft, place);
  const entries = catalogue.read(written);
  const earlier = new Map(held.map((one) => [foldName(one.name), one]));
  const named = [
    ...held.map(({ name }, index) => [foldName(name), stored[index]] as const),
    ...entries.map((entry) => [foldName(entry.name), entry] as const),
  ];
  const all = [...new Map(named).values()];
  catalogue.read(all);
  store(draft, catalogue, all);
  draft.tell(tableRules.edit, `${title} takes in ${counted(entries.length, noun, nouns)}.`);
  const { list } = catalogue;
  if (list) revise(entries.map((after) => ({ list, before: earlier.get(foldName(after.name)), after })));
  return () => warn(draft, catalogue, entries);
}

const place = z.strictObject({
  system: field.name.describe("Whose spells they are"),
  list: field.name.optional().describe("Another of its catalogues, such as arts, classes or items"),
});

export const addSpells = tableCommand({
  label: "Add spells",
  summary: "Put spells in the campaign's catalogue, for casters to learn by name.",
  input: place.extend({
    spells: z.array(z.unknown()).min(1).describe("The spells; one replaces an earlier one of its name"),
  }),
  example: { system: "skillset", spells: [{ name: "Glint", skill: "sorcery", level: 1 }] },
  preview(input, draft) {
    const { noun, nouns } = opened(draft, input);
    return { deed: `add ${counted(input.spells.length, noun, nouns)} to the catalogue` };
  },
  perform(input, draft) {
    opened(draft, input);
    const tellWarnings = inside(["spells"], () => addEntries(draft, input, input.spells));
    tellWarnings();
  },
});

const ownSpell = place.extend({ spell: field.name.describe("One of the campaign's own spells") });

function findOwn(input: z.output<typeof ownSpell>, draft: Draft) {
  const found = opened(draft, input);
  const { catalogue, held, noun } = found;
  const builtIn = !findNamed(held, input.spell) && findNamed(catalogue.spells, input.spell);
  if (builtIn)
    throw new BadInput(
      `${builtIn.name} comes with the game; add ${catalogue.list ? "one" : "a spell"} of its name instead`,
      ["spell"],
    );
  const spell: Named =
    referredTo(held, input.spell) ?? requireNamed(held, input.spell, `${noun} of the campaign's own`, ["spell"]);
  const uncovered = findNamed(catalogue.spells, spell.name) ? ` The game's own ${spell.name} is there again.` : "";
  const book = catalogue.list ? "catalogue" : "spellbook";
  return { ...found, spell, index: held.indexOf(spell), uncovered, book };
}

const copiesOf = ({ list }: Catalogue) => `Casters who ${list ? "have" : "know"} it keep it as it is on their sheets.`;

export const editSpell = tableCommand({
  label: "Edit a catalogue spell",
  summary: "Change or rename one of the campaign's own spells. Casters keep their copies.",
  input: ownSpell.extend({
    changes: z
      .unknown()
      .refine(isFields, "expected the fields to change")
      .describe("Fields to change; null removes one"),
  }),
  example: { system: "skillset", spell: "Glint", changes: { name: "Gleam" } },
  preview(input, draft) {
    const { spell, book } = findOwn(input, draft);
    return { deed: `change ${spell.name} in the ${book}` };
  },
  perform(input, draft) {
    const { catalogue, title, stored, held, spell, index, uncovered, book, revise } = findOwn(input, draft);
    const edited = inside(["changes"], () => {
      refuseTooDeep(input.changes);
      return readAs(catalogue.spell, merged(spell, input.changes));
    });
    const isRenamed = !sameName(edited.name, spell.name);
    const namesake = isRenamed && findNamed(held, edited.name);
    if (namesake) throw new BadInput(`the ${book} already has ${namesake.name}`, ["changes", "name"]);
    store(draft, catalogue, stored.with(index, edited));
    const how = isRenamed ? `renames ${spell.name} to ${edited.name}.${uncovered}` : `changes ${edited.name}.`;
    const { list, reachesSheets } = catalogue;
    draft.tell(tableRules.edit, `${title} ${how}${list || reachesSheets ? "" : ` ${copiesOf(catalogue)}`}`);
    const casters = draft.playable;
    revise([{ list: listOf(catalogue), before: spell, after: edited }]);
    const isKept = casters.every((caster) => caster.hidden || draft.current(caster) === caster);
    if (list && isKept && !reachesSheets) draft.tell(tableRules.edit, copiesOf(catalogue));
    warn(draft, catalogue, [edited]);
  },
});

export const removeSpell = tableCommand({
  label: "Remove a catalogue spell",
  summary: "Take one of the campaign's own spells out of the catalogue. Casters keep their copies.",
  input: ownSpell,
  example: { system: "skillset", spell: "Glint" },
  preview(input, draft) {
    const { spell, book } = findOwn(input, draft);
    return { deed: `delete ${spell.name} from the ${book}` };
  },
  perform(input, draft) {
    const { catalogue, title, stored, spell, index, uncovered } = findOwn(input, draft);
    store(draft, catalogue, stored.toSpliced(index, 1));
    draft.tell(tableRules.edit, `${title} no longer has ${spell.name}.${uncovered} ${copiesOf(catalogue)}`);
  },
});
