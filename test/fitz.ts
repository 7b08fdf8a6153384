import { fitz } from "../src/systems/fitz/index.ts";
import { tableOf } from "./table.ts";

/** Cap 16, Magic on 14 or less, Push on 12 or less, and Phases on 4, 8 and 12. */
export const STATS = { int: 20, ego: 14, pre: 13, end: 30, rec: 6, spd: 3 };

/** What makes a spell legal in a half Phase, at 7 END for each 10 Active Points. */
export const QUICK = { time: "half phase", endMultiplier: 7 };

export const SPELLS = [
  { name: "Galvanic Thrust", basePoints: 15, time: "half phase", endMultiplier: 12, trappings: [] },
  { name: "Stone Door", basePoints: 20 },
  { name: "Held Bolt", basePoints: 12, stored: "delayed" },
  { name: "Rowan Ward", basePoints: 12, stored: "trigger", trigger: "snap the rowan twig" },
  { name: "Wings", basePoints: 10, time: "5 minutes", endMultiplier: 3, maintained: true },
];

export const wizard = (name, { stats, ...sheet } = {}) => ({
  name,
  system: "fitz",
  stats: { ...STATS, ...stats },
  magic: 1,
  spells: SPELLS,
  ...sheet,
});

export const party = (casters, options = {}) => tableOf(fitz, casters, options);

/** Ysolde, at a table of her own. */
export const ysolde = (sheet = {}, options = {}) => party(wizard("Ysolde", sheet), options);

/** Ysolde with one spell, Spark (10 base points, an hour, 1 END), that has these further fields. */
export const withSpark = (fields = {}, sheet = {}, options = {}) =>
  ysolde({ spells: [{ name: "Spark", basePoints: 10, ...fields }], ...sheet }, options);

export const does = (action, fields = {}) => ({ do: action, caster: "Ysolde", ...fields });

export const cast = (spell, fields = {}) => does("cast", { spell, ...fields });
