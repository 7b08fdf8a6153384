/** Puts a file's parts together as a `System`. */
import { findWord, foldWord, quoted, readAs } from "../base/index.ts";
import { actionList } from "../engine/index.ts";
import { field, namesOf, type System } from "../kit/index.ts";
import { bodiesOf, declareTargets } from "./bodies.ts";
import { deedOf } from "./deeds.ts";
import { EffectNames } from "./effects.ts";
import { entriesOf, type Field, fieldsOf, keyOf, slugOf } from "./fields.ts";
import { Glossary, Rulebook } from "./glossary.ts";
import { systemLimits } from "./limits.ts";
import type { Mistakes } from "./mistakes.ts";
import { addBuiltIns, declareNumber, declareTable, fieldFormula } from "./numbers.ts";
import { actionOf, isRemedy, undertakingOf } from "./playing.ts";
import { meterOf, Pools } from "./pools.ts";
import { portraitOf, type Shown, warningsOf } from "./portrait.ts";
import { reactionsOf } from "./recovery.ts";
import type { File } from "./shape.ts";
import { casterSheets, TAKEN } from "./sheets.ts";
import type { Sheet } from "./situation.ts";
import { Steps } from "./steps.ts";

/** The ids in `systems/games.ts`, which this layer may not import, and what the table's own rules begin with. */
const TAKEN_IDS = ["skillset", "fitz", "balance", "zefrs", "wwn", "table"];

/** Every command has these, or the command line does. */
const COMMON_FIELDS =
  "do caster force roll rolls spell target wait activity except with json data campaign plugin help seed".split(" ");

function idOf({ id, name }: File, mistakes: Mistakes): string {
  const slug = slugOf(id ?? name);
  const path = [id === undefined ? "name" : "id"];
  if (findWord(TAKEN_IDS, slug)) {
    mistakes.note(
      `${quoted(slug)} is the id of one of Spellwright's own systems; give yours another, as in "id: my-${slug}"`,
      path,
    );
  } else if (!/^\p{L}/u.test(slug) || slug.length > 60 || slug in Object.prototype) {
    mistakes.note('give the system a short id that begins with a letter, as in "id: my-system"', path);
  }
  return slug;
}

/** Two actions may ask the same thing, which is then one name. */
function declareAsks(asks: readonly Field[], names: Glossary): void {
  for (const ask of asks) {
    const namesakes = asks.filter(({ key }) => key === ask.key);
    const [first = ask] = namesakes;
    if (first.kind !== ask.kind)
      names.mistakes.note(
        `another action asks for ${quoted(ask.name)} as a different kind of thing; rename one`,
        ask.path,
      );
    if (first !== ask) continue;
    const words = ask.words && [...new Set(namesakes.flatMap((one) => one.words ?? []))];
    const field = { ...ask, words, range: namesakes.length > 1 ? undefined : ask.range };
    const formula = fieldFormula(field, [`ask ${ask.name}`], ({ asked }) => asked);
    names.declare(ask, "chosen", () => formula);
  }
}

function exampleOf(file: File, { sheets, list }: Shown, mistakes: Mistakes): System["example"] {
  const given = Object.entries(file.example ?? {});
  const isTables = ([key]: [string, unknown]) => findWord(TAKEN.sheet, key) !== undefined;
  const name = given.find(([key]) => foldWord(key) === "name")?.[1] ?? "Sample caster";
  const hasSpells = given.some(([key]) => findWord([list.key], key));
  const sheet = {
    ...Object.fromEntries(given.filter((entry) => !isTables(entry))),
    ...(!hasSpells && { [list.key]: namesOf(sheets.starters) }),
  };
  mistakes.at(["example"], () => readAs(sheets.schema, sheet, ["name", "hp", "meters"]));
  const rest = given.filter((entry) => isTables(entry) && !findWord(["name", "system"], entry[0]));
  return {
    name: mistakes.at(["example", "name"], () => readAs(field.name, name)) ?? "",
    ...sheet,
    ...Object.fromEntries(rest),
  };
}

/** Gives nothing where the file has a mistake. */
export function systemOf(file: File, mistakes: Mistakes): System<Sheet> | undefined {
  const id = idOf(file, mistakes);
  const rules = new Rulebook(id, entriesOf(file.rules, ["rules"], mistakes));
  const names = new Glossary(mistakes);
  const list = { name: file.spells.called, key: keyOf(file.spells.called) };
  if (!list.key || findWord(TAKEN.sheet, list.key))
    mistakes.note("choose another name for the spells", ["spells", "called"]);
  const tableActions = actionList([]).flatMap(({ name, needsCaster }) => (needsCaster ? name : []));
  const actions = entriesOf(file.actions, ["actions"], mistakes, [...tableActions, "undo", "redo", "plan"]).map(
    (entry) => ({
      entry,
      asks: fieldsOf(entry.written.asks, [...entry.path, "asks"], mistakes, { taken: COMMON_FIELDS, formulas: true }),
    }),
  );
  const fields = fieldsOf(file.sheet, ["sheet"], mistakes, { taken: [...TAKEN.sheet, list.key] });
  const spellFields = fieldsOf(file.spells.fields, ["spells", "fields"], mistakes, { taken: TAKEN.spell });
  const creatures = fieldsOf(file.creatures, ["creatures"], mistakes, { taken: TAKEN.creature });
  const tables = entriesOf(file.tables, ["tables"], mistakes);
  for (const { written, path } of tables) {
    if ((written.by === undefined) === (written.roll === undefined)) {
      mistakes.note('a table has either "by", such as "by: level", or "roll", such as "roll: d6"', path);
    }
  }
  if (!actions.some(({ entry }) => entry.key === "cast")) {
    mistakes.note('a system needs an action named "cast"; to show another word for it, give it a label', ["actions"]);
  }
  // A field that could not be read would make every formula that names it wrong too.
  if (mistakes.problems.length > 0) return undefined;

  const asks = actions.flatMap((action) => action.asks);
  addBuiltIns(
    names,
    actions.flatMap(({ entry }) => Object.keys(entry.written.outcomes)),
  );
  for (const { words = [] } of [...fields, ...spellFields, ...creatures, ...asks]) names.addWords(words);
  for (const one of fields) names.declare(one, "caster", () => fieldFormula(one, [], ({ caster }) => caster.sheet));
  for (const one of spellFields) names.declare(one, "spell", () => fieldFormula(one, ["spell"], ({ spell }) => spell));
  declareAsks(asks, names);
  declareTargets([...creatures, ...fields], names);
  const pools = new Pools(entriesOf(file.pools, ["pools"], mistakes, ["hp"]), names, rules);
  const derived = entriesOf(file.numbers, ["numbers"], mistakes).map((entry) => declareNumber(entry, names, rules));
  const lookUps = tables
    .filter(({ written }) => written.by !== undefined)
    .map((entry) => declareTable(entry, names, rules));

  pools.read();
  const numbers = [
    ...derived.flatMap((read) => mistakes.at([], read) ?? []),
    ...lookUps.flatMap((read) => {
      const { meaning, ...table } = mistakes.at([], read) ?? {};
      return meaning && "kind" in meaning && "rule" in table ? { ...table, formula: meaning } : [];
    }),
  ];
  const effects = new EffectNames(names);
  const layout = { fields, spellFields, list, starters: file.spells.list, renamedPools: pools.renames() };
  const sheets = casterSheets(layout, effects, mistakes);
  const steps = new Steps(
    tables.filter(({ written }) => written.roll !== undefined),
    { names, rules, pools, effects },
  );
  const deeds = actions.flatMap(
    ({ entry, asks }) => mistakes.at(entry.path, () => deedOf(entry, asks, { names, rules, pools, steps })) ?? [],
  );
  if (deeds.filter(({ takesSpell }) => takesSpell).length > systemLimits.spellActions) {
    mistakes.note(`at most ${systemLimits.spellActions} actions can be done with a spell`, ["actions"]);
  }
  const bodies = bodiesOf(file, { creatures, fields }, { names, rules, sheets });
  const game: Shown = { deeds, pools: pools.all, sheets, effects, list, fields, spellFields, numbers };
  const example = exampleOf(file, game, mistakes);
  const cast = deeds.find((deed) => deed.id === "cast");
  if (mistakes.problems.length > 0 || !cast) return undefined;

  const { upToDate } = sheets;
  const undertaking = undertakingOf(game, cast.rule);
  return {
    id,
    name: file.name,
    credit: file.credit ?? "Written as a system file.",
    format: 1,
    bodies,
    example,
    refits: true,
    renamedMeters: new Map(layout.renamedPools.filter(([former]) => !pools.all.some(({ id }) => id === former))),
    starters: sheets.starters,
    sheet: sheets.schema,
    rules: rules.all,
    actions: Object.fromEntries(deeds.map((deed) => [deed.id, actionOf(deed, game, undertaking)])),
    undertakings: [undertaking],
    on: reactionsOf(pools.all, upToDate),
    meters: (caster, table) => pools.all.flatMap((pool) => meterOf(pool, upToDate(caster), table)),
    portrait: (caster, table) => portraitOf(upToDate(caster), table, game),
    warnings: (caster, table) => warningsOf(upToDate(caster), table, game),
    remedies: (caster, _, table) =>
      deeds.filter((deed) => isRemedy(deed, upToDate(caster), table, game)).map(({ id }) => ({ do: id })),
  };
}
