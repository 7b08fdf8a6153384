import config from "../../playwright.config.js";

export default {
  ...config,
  testDir: ".",
  testMatch: "take.js",
  outputDir: "../../reports/screenshots",
  projects: config.projects.filter(({ name }) => ["phone", "wide"].includes(name)),
  // Each test starts a server of its own.
  webServer: undefined,
};
