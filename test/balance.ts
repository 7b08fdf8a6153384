import { balance } from "../src/systems/balance/index.ts";
import { tableOf } from "./table.ts";

export const LINES = [
  ["Water", "Fire"],
  ["Life", "Death"],
];

export const miraSheet = (sheet = {}) => ({ name: "Mira", system: "balance", discipline: 4, lines: LINES, ...sheet });

/** A Magic User on the text's two Lines, with an empty chart unless the sheet fills it. */
export const mira = (sheet = {}, options = {}) => tableOf(balance, miraSheet(sheet), options);

/** Mira at Class 5 with Discipline 20 and one spell, Scorch, at Fire + Death 1. */
export const withScorch = (fields = {}, sheet = {}, options = {}) =>
  mira(
    { classLevel: 5, discipline: 20, spells: [{ name: "Scorch", quadrant: 4, cell: 1, ...fields }], ...sheet },
    options,
  );

export const does = (action, fields = {}) => ({ do: action, caster: "Mira", ...fields });

export const scorch = (fields = {}) => does("cast", { spell: "Scorch", ...fields });
