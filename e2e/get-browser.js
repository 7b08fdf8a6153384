import { execSync } from "node:child_process";
import { findBrowser, onPath } from "./browser.js";

// A fresh container has root and Debian's packages, but often no way to Playwright's downloads.
const install =
  process.getuid?.() === 0 && onPath("apt-get")
    ? "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium"
    : "npx playwright install chromium";

if (!findBrowser()) {
  console.log(`The browser tests need Chromium. Running: ${install}`);
  execSync(install, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}
