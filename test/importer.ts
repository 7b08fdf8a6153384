import fc from "fast-check";
import { expect } from "vitest";
import { BadInput } from "../src/base/errors.ts";
import { isRelease } from "./release.js";
import { tableOf } from "./table.ts";

/** A table at which files are previewed and imported with `read`. */
export function importerAt(system, read, name, options) {
  const table = tableOf(system, [], options);
  const preview = (text, choices) => read(table.engine, table.game.campaign, { name, text }, choices);
  function imports(text, choices) {
    const { command, items, ...rest } = preview(text, choices);
    if (command) table.accepts(command);
    return { ...rest, items, command, row: (wanted) => items.find((item) => item.name === wanted) };
  }
  return { ...table, preview, imports };
}

const ODD = ["", "0", "-1", "0.3", "999999", "1e9", "x", "__proto__", "constructor", "(", ";", "x".repeat(300)];

/** A text with some of its values swapped or made odd, and then perhaps a piece cut out or put in. */
function damaged(text, value, written) {
  const found = [...text.matchAll(value)];
  const odd = fc.oneof(fc.constantFrom(...ODD).chain(written), fc.constantFrom(...found.map(([one]) => one)));
  const swaps = fc.array(fc.tuple(fc.nat(found.length - 1), odd), { maxLength: 12 }).map((pairs) => new Map(pairs));
  const cut = fc.option(fc.tuple(fc.nat(text.length), fc.nat(40), fc.string({ maxLength: 3 })), { freq: 2 });
  return fc.tuple(swaps, cut).map(([swapped, piece]) => {
    let index = 0;
    const changed = text.replace(value, (one) => swapped.get(index++) ?? one);
    return piece ? changed.slice(0, piece[0]) + piece[2] + changed.slice(piece[0] + piece[1]) : changed;
  });
}

/**
 * Each damaged copy is refused by name, or imports casters whose sheets open, and then has nothing more to add.
 * @param value finds the values in `text`, and `written` gives ways to write an odd one.
 */
export function expectToSurviveDamage(newTable, text, value, written) {
  let imported = 0;
  const property = fc.property(damaged(text, value, written), (copy) => {
    const table = newTable();
    try {
      if (!table.imports(copy).command) return;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      expect(error.message).toMatch(/^\w+\.\w+[,:] /);
      return;
    }
    imported++;
    for (const { name } of table.engine.party(table.game.campaign)) table.sheet(name);
    expect(table.preview(copy).command?.do).not.toBe("add");
  });
  const numRuns = isRelease ? 100 : 20;
  fc.assert(property, { seed: 6, numRuns });
  expect(imported).toBeGreaterThan(numRuns / 5);
}
