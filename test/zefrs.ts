import { zefrs } from "../src/systems/zefrs/index.ts";
import { tableOf } from "./table.ts";

/** Tolgan before he has studied anything. */
export const novice = (sheet = {}, options = {}) =>
  tableOf(zefrs, { name: "Tolgan", system: "zefrs", ...sheet }, options);

/** The text's Tolgan, with Mind Control 5 and his first spell. */
export const tolgan = (sheet = {}, options = {}) =>
  novice(
    {
      talents: { "mind-control": 5 },
      weaknesses: ["nocturnal"],
      spells: [{ name: "Erasure", talent: "mind-control" }],
      ...sheet,
    },
    options,
  );

export const does = (action, fields = {}) => ({ do: action, caster: "Tolgan", ...fields });

export const erase = (fields = {}) => does("cast", { spell: "Erasure", ...fields });

/** What is wrong with these rows for one of the system's tables. */
export const faultIn = (id, rows) => {
  const { message, path } = novice().rejects({ do: "house-rules", tables: { [id]: rows } });
  return { message, at: path.slice(2) };
};
