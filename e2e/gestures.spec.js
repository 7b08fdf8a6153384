import {
  button,
  dialog,
  expect,
  meter,
  openSheet,
  option,
  playExample,
  putFoesAway,
  result,
  test,
  visit,
} from "./app.js";
import { field, rollOwnDice } from "./editors.js";
import { answers, test as seatedTest } from "./seated.js";
import { cast, toShelf } from "./shelf.js";

const time = (page) => page.locator(".sky-time");

/**
 * Touches one spot twice: by default the middle of a control. The touches carry their own times, as a real screen's
 * do, so a busy machine cannot stretch the gap. The second waits for `between`, so it lands on what the first brought.
 */
async function tapTwice(control, { gap = 200, x, between } = {}) {
  await control.scrollIntoViewIfNeeded();
  const box = await control.boundingBox();
  const touchPoints = [{ x: x ?? box.x + box.width / 2, y: box.y + box.height / 2 }];
  const screen = await control.page().context().newCDPSession(control.page());
  async function tapAt(milliseconds) {
    const timestamp = milliseconds / 1000;
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }
  const first = Date.now();
  await tapAt(first);
  await between?.();
  await tapAt(first + gap);
}

/** The log's entries since the example began, newest first. */
async function expectLog(page, texts) {
  await visit(page, "/log/");
  await expect(page.locator(".log > li")).toHaveText([...texts, /begins|joins/]);
}

test.skip(({ hasTouch }) => !hasTouch);

test("a double tap gives one command, and leaves its result in view", async ({ page }) => {
  await playExample(page);
  const says = (text) => () => expect(result(page)).toContainText(text);
  const undo = await button(page, "Undo").boundingBox();
  await tapTwice(option(page, "Animal Form"), { between: () => expect(dialog(page)).toBeVisible() });
  await tapTwice(button(dialog(page), "Cast"), { x: undo.x + undo.width / 2, between: says("Bertoz casts") });
  await expect(meter(page, "burn")).toHaveText("1");

  await cast(page, "Animal Form");
  const dismiss = button(page, "Dismiss Animal Form");
  await expect(dismiss).toHaveCount(2);
  await tapTwice(dismiss.first(), { between: says("is dismissed") });

  await visit(page, "/");
  await tapTwice(button(page, "Until sunset"), { between: () => expect(time(page)).toHaveText("Day 1 18:00") });
  await says("until sunset")();
  await expectLog(page, [/until sunset/, /is dismissed/, /casts Animal Form/, /casts Animal Form/]);
});

seatedTest(
  "a double tap on a player's plan asks the GM once, for all of it",
  { tag: "@release" },
  async ({ table, device }) => {
    await table.play({ do: "set", caster: "Bertoz", meters: { burn: 2 } });
    const seat = await table.seatFor("Bertoz");
    const [gm, phone] = [await device(table.gmLink), await device(seat.link)];
    const plan = button(phone, /Rest until 17:00, meditate/);
    await tapTwice(plan, { between: () => expect(answers(phone)).toHaveText([/^Asked/]) });
    await button(gm, "Grant").click();
    await expect(meter(phone, "burn")).toHaveText("1");
    await expect(button(gm, "Grant")).toHaveCount(0);
    await button(gm, "Undo").click();
    await expect(meter(phone, "burn")).toHaveText("2");
  },
);

test("a double tap neither rolls the table's dice nor bins two campaigns", { tag: "@release" }, async ({ page }) => {
  await playExample(page);
  await rollOwnDice(page);
  await openSheet(page, "Tolgan");
  await option(page, "Erasure").click();
  const rollTheRest = button(page, "Roll the rest for me");
  await tapTwice(button(dialog(page), "Cast"), { x: 100, between: () => expect(rollTheRest).toBeVisible() });
  await tapTwice(button(dialog(page), "1"));
  await expect(dialog(page).getByRole("textbox")).toHaveValue("11");
  await rollTheRest.click();
  await expect(result(page)).toContainText(/on 1d100/);
  await expect(result(page)).not.toContainText("typed");

  await toShelf(page);
  await playExample(page);
  await toShelf(page);
  const books = page.locator(".book");
  await expect(books).toHaveCount(2);
  await tapTwice(button(books.first(), /Move .*to.* bin/), { between: () => expect(books).toHaveCount(1) });
  await page.reload();
  await expect(books).toHaveCount(1);
});

test("taps that are meant to repeat all count, and a held key does not", { tag: "@release" }, async ({ page }) => {
  await playExample(page);
  await button(page, "Set meters").click();
  await tapTwice(button(dialog(page), "Raise Burn"));
  await expect(field(dialog(page), "Burn")).toHaveValue("2");

  await putFoesAway(page);
  await visit(page, "/");
  await button(page, "Start combat").click();
  const turn = (number) => expect(page.getByRole("heading", { name: `Round 1, turn ${number}` })).toBeVisible();
  await tapTwice(button(page, "Next turn"), { gap: 450, between: () => turn(2) });
  await turn(3);

  await button(page, "Next turn").focus();
  await page.keyboard.down("Enter");
  await turn(4);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expectLog(page, [/turn 4/, /turn 3/, /turn 2/, /combat/i, /leaves/]);
});
