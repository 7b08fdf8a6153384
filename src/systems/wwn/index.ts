import { type System, studyMeter } from "../../kit/index.ts";
import { keepPicks, levelUp, pick } from "./advancing.ts";
import { wwnBodies } from "./bodies.ts";
import { strainMeters } from "./body.ts";
import { calculators } from "./calculators.ts";
import { cast, release } from "./casting.ts";
import { artbook, classbook, renewedInCatalogue, spellbook } from "./catalogue.ts";
import { bodyActions } from "./character/index.ts";
import { characterRules } from "./character/rules.ts";
import { rewriting } from "./downtime/grimoire.ts";
import { ownProjects, workReactions } from "./downtime/in-hand.ts";
import { downtimeActions } from "./downtime/index.ts";
import { downtimeErrata, downtimeRules } from "./downtime/rules.ts";
import { downtimeTables } from "./downtime/tables.ts";
import { effortMeters } from "./effort.ts";
import { equip } from "./gear.ts";
import { revised } from "./homebrew.ts";
import { conceal, itemActions } from "./items/index.ts";
import { itembook } from "./items/item.ts";
import { itemRules } from "./items/rules.ts";
import { portrait } from "./portrait.ts";
import { castsMeter, isSpellcaster } from "./progression.ts";
import { beyondRemedy, reactions, remedies } from "./recovery.ts";
import { learn, preparation, prepare, study } from "./repertoire.ts";
import { errata, rules } from "./rules.ts";
import { rulings } from "./rulings.ts";
import { type Sheet, sheetSchema } from "./sheet.ts";
import { tables } from "./tables.ts";
import { revoke, use } from "./using.ts";
import { warnings } from "./warnings.ts";

export type { Sheet };

/** Worlds Without Number: a few prepared spells a day, and Arts that tie up Effort. */
export const wwn: System<Sheet> = {
  id: "wwn",
  name: "Worlds Without Number",
  credit:
    "Compatible with Worlds Without Number by Kevin Crawford, and not an official product. The spells, Arts and " +
    "tables come from its System Reference Document (CC0 1.0), read in fan transcriptions. The text of each spell " +
    "and Art is model-written: it gives that document's rulings in other words, and leaves out its flavor.",
  format: 2,
  // Format 2 has ids and references, which the engine fills in.
  migrations: [{ to: 2, spell: renewedInCatalogue }],
  sheet: sheetSchema,
  catalogue: spellbook,
  catalogues: [classbook, artbook, itembook],
  importers: [{ name: "Foundry", syntax: "json", load: () => import("./import/foundry.ts") }],
  texts: async () => (await import("./texts.ts")).texts,
  rules: [rules, characterRules, itemRules, downtimeRules].flatMap((some) => Object.values(some)),
  rulings: Object.values(rulings),
  tables: [...Object.values(tables), ...Object.values(downtimeTables)],
  errata: [...errata, ...downtimeErrata],
  actions: {
    cast,
    release,
    use,
    revoke,
    prepare,
    learn,
    equip,
    "level-up": levelUp,
    pick,
    ...bodyActions<Sheet>(),
    ...itemActions,
    ...downtimeActions,
  },
  bodies: wwnBodies,
  calculators,
  undertakings: [preparation],
  projects: [study, rewriting],
  ownProjects,
  on: { ...reactions, ...workReactions, join: keepPicks, revised },
  meters(mage, table) {
    const spellcaster = isSpellcaster(mage.sheet);
    return [
      ...strainMeters(mage),
      ...(spellcaster ? [castsMeter(mage, table)] : []),
      ...effortMeters(mage, table),
      ...(spellcaster || mage.project
        ? [mage.project?.kind === rewriting.kind ? studyMeter(mage, rewriting) : studyMeter(mage, study)]
        : []),
    ];
  },
  portrait,
  warnings,
  remedies,
  beyondRemedy,
  conceal,
  example: {
    name: "Sefa",
    system: "wwn",
    level: 4,
    classes: ["partial elementalist", "partial necromancer"],
    hp: 11,
    attributes: { str: 9, dex: 12, con: 11, int: 14, wis: 7, cha: 10 },
    foci: { "Spirit Familiar": 1 },
    skills: { magic: 1 },
    spells: ["The Coruscating Coffin", "Flame Scrying", "Query the Skull", "Smite the Dead", "Boreal Wings"],
    prepared: ["The Coruscating Coffin", "Flame Scrying", "Smite the Dead", "Boreal Wings"],
    spellPicks: {},
    arts: ["Flamesight", "Earthsight", "Life Bridge", "Red Harvest"],
    items: [{ name: "Scroll of Boreal Wings", kind: "scroll", spells: ["Boreal Wings"] }],
  },
};
