import { describe, expect, it } from "vitest";
import { tableOf } from "../../../test/table.ts";
import { wwn } from "../../systems/wwn/index.ts";
import { visibleEntry, visibleState } from "./visible.ts";

const art = { name: "Grip", tradition: "Black Hand Adept" };
const adept = { name: "Sefa", system: "wwn", classes: [{ name: "Black Hand Adept" }], arts: [art] };
const villain = { name: "Black Hand", system: "wwn", classes: ["warrior"] };
const ambush = { do: "add", casters: [{ ...villain, hidden: true }] };
const writing = (list, entry) => ({ do: "add-spells", system: "wwn", list, spells: [entry] });

describe("a class with a hidden name in it", () => {
  it.each([
    ["on a sheet", { do: "add", casters: [adept] }],
    ["in the catalogue", writing("classes", adept.classes[0])],
    ["named by an Art", writing("arts", art)],
  ])("table.secrets: is refused %s, whichever came first", (_, written) => {
    for (const [first, second] of [
      [written, ambush],
      [ambush, written],
    ]) {
      const table = tableOf(wwn, { ...villain, name: "Cy" });
      table.accepts(first);
      expect(table.refusedBy(second)).toEqual(["table.secrets"]);
    }
  });

  it("table.secrets: stops a hiding, and the renaming of someone hidden", () => {
    expect(tableOf(wwn, [adept, villain]).refusedBy({ do: "hide", caster: "Black Hand" })).toEqual(["table.secrets"]);
    const table = tableOf(wwn, [adept, { ...villain, name: "Vex", hidden: true }]);
    expect(table.refusedBy({ do: "edit", caster: "Vex", sheet: { name: "black hand" } })).toEqual(["table.secrets"]);
  });

  it("table.secrets: keeps its Arts when the GM overrules, and the refusal is not sent", () => {
    const table = tableOf(wwn, { ...villain, name: "Adept", hidden: true });
    const before = table.game.campaign;
    const entry = table.accepts({ do: "add", casters: [adept], force: "No relation" });
    expect(entry.forced.setAside).toMatchObject([{ rule: "table.secrets" }]);
    expect(visibleEntry(before, entry, table.game.campaign).forced.setAside).toEqual([]);
    table.accepts({ do: "add", casters: [{ ...villain, name: "Hand", hidden: true }], force: "Nor this" });
    expect(Object.values(visibleState(table.game.campaign).actors)[0].sheet).toEqual(table.caster("Sefa").sheet);
  });

  it("table.secrets: is no secret where players have been reading it, and does not announce the ambush", () => {
    const { engine, game } = tableOf(wwn, adept);
    const { campaign, entry } = engine.decide(game.campaign, { id: "a", command: ambush, isWatched: true });
    expect(visibleEntry(game.campaign, entry, campaign)).toBeUndefined();
  });

  it("table.secrets: may be a player's guess, which is not confirmed", () => {
    const { engine, game } = tableOf(wwn, ambush.casters);
    const command = { do: "add", casters: [adept] };
    expect(engine.decide(game.campaign, { id: "a", command, byPlayer: true }).status).toBe("accepted");
  });

  it("table.secrets: is not one of the book's", () => {
    const table = tableOf(wwn, { ...villain, name: "Necromancer", hidden: true });
    expect(table.game.play(writing("arts", { ...art, tradition: "necromancer" })).status).toBe("accepted");
  });
});
