import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildDownload } from "../scripts/download.js";
import { desktopIn } from "../test/desktop.js";
import { button, expect, expectAccessible, link, visit } from "./app.js";
import { expectLink } from "./seated.js";
import { test as base, invitePlayer } from "./server.js";

/** A double click takes no flags, so this test needs the usual port to be free. */
const HOME = "http://localhost:7733/";

/** 127.0.0.2 stands in for the network: it reaches a server that listens everywhere, and not one on 127.0.0.1. */
const OUTSIDE = "127.0.0.2";

const test = base.extend({
  baseURL: HOME,
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  download: async ({}, use) => {
    const scratch = mkdtempSync(join(tmpdir(), "spellwright-"));
    const { env, opened } = desktopIn(scratch);
    const archive = await buildDownload(join(scratch, "release"));
    const unpacked = join(scratch, "My games");
    const launcher = join(unpacked, "Spellwright", "Spellwright");
    const children = [];
    await use({
      unpack() {
        rmSync(unpacked, { recursive: true, force: true });
        execFileSync("unzip", ["-q", archive, "-d", unpacked]);
        return join(unpacked, "Spellwright");
      },
      env,
      run: (...words) => execFileSync(launcher, words, { env, cwd: env.HOME, encoding: "utf8" }),
      async doubleClick() {
        const before = opened().length;
        const child = spawn(launcher, { env, cwd: env.HOME, stdio: "ignore" });
        children.push(child);
        const ended = once(child, "exit");
        await expect.poll(opened).toHaveLength(before + 1);
        return { address: opened()[before], ended };
      },
    });
    for (const child of children) child.kill("SIGKILL");
    rmSync(scratch, { recursive: true });
  },
});

test("the download, with no Node on the path, hosts a table that a second browser joins", { tag: "@release" }, async ({
  page,
  device,
  download,
  isMobile,
}) => {
  test.skip(process.platform !== "linux" || !isMobile, "It runs once, and its stand-in desktop is Linux's");
  test.slow();
  const folder = download.unpack();
  expect(readdirSync(folder).sort()).toEqual(["Read me.txt", "Spellwright", "program"]);
  expect(readFileSync(join(folder, "program/NODE-LICENSE"), "utf8")).toContain("Copyright Node.js contributors");
  expect(spawnSync("node", { env: download.env }).error.code).toBe("ENOENT");

  const first = await download.doubleClick();
  await page.goto(first.address);
  await expect(page).toHaveURL(`${HOME}#/host`);
  const phones = page.getByLabel("Let phones in");
  await expect(phones).not.toBeChecked();
  await expect(fetch(HOME.replace("localhost", OUTSIDE))).rejects.toThrow();
  await phones.click();
  await expect(phones).toBeChecked();
  await expectAccessible(page);

  await link(page, "Start or import a campaign").click();
  await button(page, /^Play the example/).click();
  await expect(page).toHaveURL(/#\/c\//);
  await visit(page, "/share");
  await button(page, "Share this campaign").click();
  const seat = Object.assign(new URL(await invitePlayer(page, "Mira")), { hostname: OUTSIDE });
  const phone = await device(seat.href);
  await expect(phone.getByRole("heading", { name: "Mira", level: 1 })).toBeVisible();
  await visit(phone, "/");
  await button(phone, "Ask: 1 hour").click();
  await button(page, "Grant").click();

  await phones.click();
  await expectLink(phone, /Offline/);
  await expect(page.getByRole("listitem").filter({ hasText: "Plays Mira" })).toContainText("Away");
  await expectLink(page, /Online/);

  const second = await download.doubleClick();
  expect(await second.ended).toEqual([0, null]);
  await page.goto(second.address);
  await expect(page).toHaveURL(`${HOME}#/host`);
  // A link that is opened twice says so, and the browser still has the key.
  await page.goto(second.address);
  await expect(page.getByRole("alert")).toContainText("This link has been used");
  await button(page, "Stop the server").click();
  await button(page, "Stop it").click();
  await expect(page.getByRole("heading", { name: "The server has stopped" })).toBeVisible();
  await expectAccessible(page);
  expect(await first.ended).toEqual([0, null]);

  // A new copy of the download has the campaign, its hour and its seats.
  download.unpack();
  expect(download.run("--campaign", "The Example", "log")).toContain("1 h");
  await page.goto((await download.doubleClick()).address);
  await phones.click();
  await expect(phones).toBeChecked();
  await phone.reload();
  await expectLink(phone, /Online/);
});
