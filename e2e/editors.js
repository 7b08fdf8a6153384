import { button, dialog, expect, link } from "./app.js";
import { chooseFile } from "./shelf.js";

export const field = (scope, label) => scope.getByLabel(label, { exact: true });

export const tick = (scope, name) => scope.getByRole("checkbox", { name }).check();

/** Takes a choice in an action's form, from its picker or, where the choices have no facts, from its menu. */
export async function choose(page, label, name) {
  const picker = dialog(page).getByRole("list", { name: `${label} choices` });
  await expect(picker.or(field(dialog(page), label)).first()).toBeAttached();
  if (await picker.isVisible()) await tick(picker, new RegExp(`^${name}`, "i"));
  else await field(dialog(page), label).selectOption({ label: name });
}

export const unfold = (scope, title) => scope.locator("summary").getByText(title, { exact: true }).click();

/** A number that leads to its workings, by its label. */
export const figure = (scope, label) => button(scope, new RegExp(`^\\d+ ${label}$`)).locator("b");

/** The meter of an item or a Reserve. */
export const heldIn = (page, name) =>
  page
    .locator("main .meters:not(.compact) .meter")
    .filter({ has: page.locator("dt", { hasText: name }) })
    .locator(".meter-reading b");

export async function fillIn(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(String(value));
}

export async function startCampaign(page) {
  await page.goto("./");
  await button(page, /Start a campaign/).click();
  await button(dialog(page), "Begin").click();
  await expect(page.getByRole("heading", { name: "Add a caster" })).toBeVisible();
}

/** Has the app ask for the dice on the table, and comes back. */
export async function rollOwnDice(page) {
  await link(page, "More").click();
  await page.getByText("I roll my own").click();
  await expect(page.getByRole("radio", { name: "I roll my own" })).toBeChecked();
  await page.goBack();
}

/** Taps in a total, once the keypad asks for these dice. */
export async function keyIn(page, dice, total) {
  const keypad = dialog(page);
  await expect(keypad.getByRole("textbox", { name: dice })).toHaveValue("");
  for (const digit of String(total)) await button(keypad, digit).click();
  await button(keypad, "Enter").click();
}

export const loadSheet = (page, yaml) => chooseFile(button(page, "Load a sheet file"), "sheet.yaml", yaml);
