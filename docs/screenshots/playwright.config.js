import config from "../../playwright.config.js";

const { webServer } = config;

export default {
  ...config,
  testDir: ".",
  testMatch: "take.js",
  outputDir: "../../reports/screenshots",
  webServer: webServer && { ...webServer, cwd: "../.." },
};
