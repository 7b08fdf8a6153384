import { createRequire } from "node:module";

// The very parser that the package uses.
export const Papa = createRequire(new URL("../../package.json", import.meta.url))("papaparse");

const CELLS = {
  Lvl: ["1", "2nd", "Level 3", "4", "5", "6"],
  Skill: ["Alchemy", "Sorcery", "Weirding"],
  "Casting Time": ["1 action", "Action", "10 minutes", "1 hour"],
  Range: ["Self", "Touch", "Sight", "60 feet", "Touch"],
  Duration: ["Instantaneous", "1 minute", "Concentration, up to 1 hour", "8 hours", "Until dispelled", "1 day", ""],
  School: ["Illusion", "Evocation"],
};

/** As people keep a list: several spellings, cells that become notes, and a description in each row. */
export const listOf = (length) =>
  Papa.unparse(
    Array.from({ length }, (_, row) => ({
      Name: `Spell ${row}`,
      ...Object.fromEntries(Object.entries(CELLS).map(([title, cells]) => [title, cells[row % cells.length]])),
      Description: `A pale light, the ${row}th of its kind, follows the caster and shows what is hidden nearby.`,
    })),
    { newline: "\n" },
  );
