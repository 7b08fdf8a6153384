import { describe, expect, it } from "vitest";
import { commandLineText } from "./command-line.ts";
import { docCommentOf, libraryText, ourExports, unnameableIn } from "./library.ts";
import { serverText } from "./server.ts";

describe("every export of the built library", () => {
  it("has a doc comment", () => {
    const bare = ourExports.filter(({ symbol }) => docCommentOf(symbol) === "");
    expect(bare.map(({ specifier, name }) => `${specifier}: ${name}`)).toEqual([]);
  });

  it("mentions only types that are exported too", () => {
    const gaps = ourExports.flatMap(({ name, symbol }) => unnameableIn(symbol).map((type) => `${type}, in ${name}`));
    expect([...new Set(gaps)]).toEqual([]);
  });
});

// After a change that is meant, `npm run snapshots` rewrites these. A line that goes or changes breaks somebody.
it.each([
  ["library", libraryText],
  ["command-line", commandLineText],
  ["server", serverText],
])("%s.txt records the public API as it stands", async (name, text) => {
  await expect(await text()).toMatchFileSnapshot(`${name}.txt`);
});
