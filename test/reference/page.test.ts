import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { systems } from "../../src/systems/index.ts";
import { chaptersOf } from "../../src/text/reference.ts";
import { referencePage } from "./page.ts";

const chapters = chaptersOf(systems);

describe("docs/rules", () => {
  it.each(chapters.map((chapter) => [chapter.id, chapter]))("%s.md matches the definitions", async (id, chapter) => {
    const system = systems.find((system) => system.id === id);
    await expect(referencePage(chapter, system)).toMatchFileSnapshot(`../../docs/rules/${id}.md`);
  });

  it("has no page for a system that does not exist", () => {
    const pages = readdirSync(new URL("../../docs/rules", import.meta.url));
    expect(chapters.map(({ id }) => `${id}.md`)).toEqual(expect.arrayContaining(pages));
  });
});
