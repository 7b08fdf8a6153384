import { execSync } from "node:child_process";
import { canUseApt, fromDebian } from "../scripts/programs.js";
import { isRelease } from "../test/release.js";
import { testBrowser } from "./browser.js";

if (!testBrowser) {
  // A fresh container has Debian's packages, but often no way to Playwright's downloads.
  if (canUseApt) fromDebian("chromium-headless-shell");
  else execSync("npx playwright install chromium", { stdio: "inherit" });
}

if (isRelease) (await import("./webdriver/browsers.js")).installBrowsers();
