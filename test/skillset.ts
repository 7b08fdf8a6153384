import { skillset } from "../src/systems/skillset/index.ts";
import { tableOf } from "./table.ts";

/** The text's magician, at a table of his own. */
export const bertoz = (sheet = {}, options = {}) =>
  tableOf(
    skillset,
    {
      name: "Bertoz",
      system: "skillset",
      skills: { alchemy: 4, sorcery: 3 },
      spells: [
        { name: "Animal Form", skill: "alchemy", level: 2 },
        { name: "Cure", skill: "alchemy", level: 3 },
        { name: "Shape Metal", skill: "alchemy", level: 3 },
      ],
      ...sheet,
    },
    options,
  );

/** Bertoz with one spell, Foxfire (Sorcery 1), that has these further fields. */
export const withFoxfire = (fields, sheet = {}, options = {}) =>
  bertoz({ spells: [{ name: "Foxfire", skill: "sorcery", level: 1, ...fields }], ...sheet }, options);

export const does = (action, fields = {}) => ({ do: action, caster: "Bertoz", ...fields });

export const cast = (spell, fields = {}) => does("cast", { spell, ...fields });
