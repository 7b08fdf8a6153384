import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { onPath } from "../scripts/programs.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The one in `CHROMIUM`, the one on the PATH, or the one that Playwright has downloaded. */
const whole = process.env.CHROMIUM ?? NAMES.map(onPath).find(Boolean) ?? [chromium.executablePath()].find(existsSync);

/** Chromium without its windows, which opens a page in a third of the time. */
const shell = process.env.CHROMIUM ?? onPath("chromium-headless-shell");

/** A request that no test has routed to the stand-in must not reach Discord. */
const NEVER_DISCORD = "--host-resolver-rules=MAP discord.com ~NOTFOUND";

export const launchOptions = {
  executablePath: whole ?? shell,
  args: ["--disable-gpu", "--disable-quic", NEVER_DISCORD],
};

export const testBrowser = shell ?? whole;
