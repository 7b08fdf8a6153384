import {
  button,
  dialog,
  expect,
  expectAccessible,
  link,
  openSheet,
  option,
  playExample,
  result,
  visit,
} from "./app.js";
import { overPlainHttp, PLAIN } from "./plain-http.js";
import { test as base, SPELL } from "./seated.js";

const test = base.extend(overPlainHttp);

/** What the clipboard holds, which such a page can learn only from a paste. */
async function pasted(page) {
  await page.evaluate(() => {
    window.pasting = new Promise((resolve) => {
      const read = ({ clipboardData: data }) => resolve({ types: data.types, text: data.getData("text/plain") });
      addEventListener("paste", read, { once: true });
    });
  });
  await page.keyboard.press("ControlOrMeta+v");
  const { types, text } = await page.evaluate(() => window.pasting);
  expect(types).toEqual(["text/plain"]);
  return text;
}

async function copied(page, scope, name) {
  const copy = button(scope, name).first();
  await copy.click();
  await expect(copy.locator("..")).toContainText("Copied");
  return pasted(page);
}

test("over plain HTTP, Copy takes a sheet, odds, a result and a recap, and asks before a secret", {
  tag: "@release",
}, async ({ page }) => {
  await playExample(page);
  expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
  await openSheet(page, "Tolgan");
  expect(await copied(page, page, "Copy Tolgan’s sheet")).toMatch(/^## Tolgan\n.*- \*\*Obsession\*\*: 3\n/s);

  await option(page, "Erasure").click();
  expect(await copied(page, dialog(page), "Copy the odds")).toMatch(/^\*\*Tolgan: cast Erasure.*\*\*Cast\*\*: 69%/s);
  await button(dialog(page), "Cast").click();
  const cast = await copied(page, result(page), "Copy the result");
  expect(cast).toMatch(/Tolgan, Erasure: \d+ on 1d100.*† Rests on a stand-in/s);

  await visit(page, "/fight");
  await link(page, "Ghoul").click();
  await button(page, "Copy Ghoul’s sheet").click();
  await expect(dialog(page)).toContainText("Nothing is copied yet");
  expect(await pasted(page)).toBe(cast);
  await expectAccessible(page);
  expect(await copied(page, dialog(page), "Copy what players see")).not.toContain("Hit points");
  expect(await copied(page, dialog(page), "Copy with secrets")).toContain("**Hit points**: 9 of 9");
  await button(dialog(page), "Close").click();
  await button(page, "Hide").click();

  await visit(page, "/log/");
  expect(await copied(page, page.locator(".log > li", { hasText: "Erasure" }), "Copy this entry")).toBe(cast);
  await button(page, "Copy the recap").click();
  const recap = await copied(page, dialog(page), "Copy what players see");
  expect(recap).toMatch(/## Day 1.*Erasure/s);
  expect(recap).not.toContain("Ghoul");
});

test("at a shared table, the GM's copy of a blow is the player's, with no foe's numbers", { tag: "@release" }, async ({
  page,
  table,
}) => {
  await table.play({ do: "add", creatures: [{ name: "Troll", system: "wwn", hitDice: 9, hp: 77 }] });
  await table.play({ do: "cast", caster: "Sefa", spell: SPELL, target: ["Troll"] });
  await table.play({ do: "note", text: "@everyone run" });
  async function copyAs(address) {
    await page.goto(PLAIN + new URL(address).hash.replace("#", "/#"));
    await link(page, "Log").click();
    const text = await copied(page, page.locator(".log > li", { hasText: SPELL }), "Copy this entry");
    await button(page, "Copy the recap").click();
    return text;
  }
  const players = await copyAs((await table.seatFor("Sefa")).link);
  await expect.poll(() => pasted(page)).toContain("@\u200Beveryone run");
  expect(players).toContain("Troll is hurt.");
  expect(players).not.toContain("77");
  expect(await copyAs(table.gmLink)).toBe(players);
  await expect.poll(() => pasted(page)).toContain("# The Salt Road");
});
