import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { By, Select } from "selenium-webdriver";
import { startBrowser } from "./browsers.js";

const CONTROLS = "button, a, summary, label";
const FIELDS = "input, select, textarea, [role=textbox]";

/** The app takes two taps on one spot for a slip if they come sooner than this, in milliseconds. */
const BETWEEN_TAPS = 400;

const eventually = (attempt) => expect(attempt).toPass({ timeout: 20_000, intervals: [100, 250] });

/** In the page: the elements that show, with their text and name. An open dialog covers every control outside it. */
function showing(selector, isUsed) {
  const scope = (isUsed && [...document.querySelectorAll("dialog:modal")].at(-1)) || document;
  const plain = (text) => text.replace(/\s+/g, " ").trim();
  const shadows = [...scope.querySelectorAll("*")].flatMap(({ shadowRoot }) => shadowRoot ?? []);
  // A label may hold its menu, whose choices are no part of the name.
  const labelOf = (element) => element.labels?.[0]?.textContent.replace(element.textContent, "");
  return [scope, ...shadows]
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter((element) => element.checkVisibility() && !(isUsed && element.disabled))
    .map((element) => ({
      element,
      text: plain(element.textContent),
      name: plain(element.getAttribute("aria-label") ?? labelOf(element) ?? element.textContent),
    }));
}

/** In the page: notes what goes wrong from now on, which WebKit's driver does not tell. */
function watchForFaults() {
  if (window.faults) return;
  window.faults = [];
  const note = (...words) => window.faults.push(words.join(" "));
  console.error = note;
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective, event.blockedURI));
}

/** In the page: takes the next file that it offers, since WebKit would ask where to put it in a window of its own. */
function catchDownload() {
  const { createObjectURL } = URL;
  window.caught = new Promise((resolve) => {
    URL.createObjectURL = (file) => {
      URL.createObjectURL = createObjectURL;
      HTMLAnchorElement.prototype.click = () => resolve(file.text());
      return createObjectURL(file);
    };
  });
}

/** A browser, as its user works it. Each step waits for what it needs. A name is whole words or a pattern. */
export async function startDevice(browser, options) {
  const { driver, faults, downloads, quit } = await startBrowser(browser, options);
  const takeFaults = async () => faults.push(...(await driver.executeScript("return window.faults?.splice(0) ?? []")));
  let tappedAt = 0;

  async function load(navigate) {
    await takeFaults();
    await navigate();
    await driver.executeScript(watchForFaults);
  }

  const use = (selector, wanted, action) =>
    eventually(async () => {
      const all = await driver.executeScript(showing, selector, true);
      const found = all.find(({ name }) => (wanted instanceof RegExp ? wanted.test(name) : name === wanted));
      if (!found) throw new Error(`${wanted} is not among: ${all.map(({ name }) => name).join(" | ")}`);
      // At an edge, it could be under one of the app's bars.
      await driver.executeScript((element) => element.scrollIntoView({ block: "center" }), found.element);
      await action(found.element);
    });

  async function tap(name, selector = CONTROLS) {
    await driver.sleep(Math.max(0, tappedAt + BETWEEN_TAPS - Date.now()));
    await use(selector, name, (element) => element.click());
    tappedAt = Date.now();
  }

  const text = async (selector) =>
    (await driver.executeScript(showing, selector, false)).map(({ text }) => text).join("\n");

  return {
    driver,
    tap,
    text,
    open: (address) => load(() => driver.get(address)),
    // Firefox's driver would reload past the service worker, as Shift does.
    reload: () =>
      load(async () => {
        await driver.executeScript("window.isStale = true; setTimeout(() => location.reload())");
        await eventually(async () => expect(await driver.executeScript("return !window.isStale")).toBe(true));
      }),
    /** Waits until the text of what `selector` finds has these words. */
    sees: (selector, words) => eventually(async () => expect(await text(selector)).toMatch(words)),
    /** Types over what a field holds. */
    fill: (name, value) =>
      use(FIELDS, name, async (field) => {
        await driver.executeScript("arguments[0].focus(); arguments[0].select()", field);
        await field.sendKeys(String(value));
      }),
    async read(name) {
      let value;
      await use(FIELDS, name, async (field) => {
        value = await field.getAttribute("value");
      });
      return value;
    },
    choose: (name, choice) => use("select", name, (menu) => new Select(menu).selectByVisibleText(choice)),
    /** Gives a file to the picker behind a button. */
    giveFile: (name, path) =>
      use("button", name, (button) => button.findElement(By.xpath("following-sibling::input")).sendKeys(path)),
    /** The text of the file that a button downloads. */
    async download(name) {
      if (browser === "webkit") {
        await driver.executeScript(catchDownload);
        await tap(name);
        return driver.executeScript("return window.caught");
      }
      await tap(name);
      // Until it is whole, a file is hidden, has another ending, or has a second beside it.
      await eventually(() => expect(readdirSync(downloads).join("/")).toMatch(/^[^./][^/]*\.(?!part|crdownload)\w+$/));
      const file = join(downloads, readdirSync(downloads)[0]);
      await eventually(() => expect(readFileSync(file, "utf8")).not.toBe(""));
      const saved = readFileSync(file, "utf8");
      rmSync(file);
      return saved;
    },
    /** Ends the browser, and gives every error that its pages had. */
    async close() {
      await takeFaults().finally(quit);
      return faults;
    },
  };
}
