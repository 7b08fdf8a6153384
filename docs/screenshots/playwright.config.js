import config from "../../playwright.config.js";

const [phone, wide] = config.projects;

export default {
  ...config,
  testDir: ".",
  testMatch: "take.js",
  outputDir: "../../reports/screenshots",
  projects: [{ ...phone, grepInvert: wide.grep }, wide],
  // Each test starts a server of its own.
  webServer: undefined,
};
