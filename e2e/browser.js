import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const onPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** The one in `CHROMIUM`, the one on the PATH, or the one that Playwright has downloaded. */
export const findBrowser = () =>
  process.env.CHROMIUM ?? NAMES.map(onPath).find(Boolean) ?? [chromium.executablePath()].find(existsSync);

export const launchOptions = { executablePath: findBrowser(), args: ["--disable-gpu", "--disable-quic"] };
