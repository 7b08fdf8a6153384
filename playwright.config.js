import { defineConfig } from "@playwright/test";
import { launchOptions, testBrowser } from "./e2e/browser.js";

/** Runs on different ports share no server, data or output, so they can go side by side. */
const PORT = Number(process.env.E2E_PORT ?? 4179);

/** `APP_URL` names an app that is being served already. */
const { APP_URL } = process.env;

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // A test that passes only on its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  outputDir: `reports/e2e-${PORT}`,
  use: {
    baseURL: APP_URL ?? `http://localhost:${PORT}/`,
    launchOptions: { ...launchOptions, executablePath: testBrowser },
    actionTimeout: 15_000,
    reducedMotion: "reduce",
    // Each new worker copies the whole app, so only the tests of offline use have one.
    serviceWorkers: "block",
  },
  // `npm test` plays the first two, and leaves out the tests tagged @release.
  projects: [
    {
      name: "phone",
      testIgnore: "fixtures.spec.js",
      use: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
    },
    {
      name: "wide",
      grep: /@wide/,
      use: { viewport: { width: 1440, height: 900 } },
    },
    // Each of these is named after the stock browser that it drives. The others play all the rest in Chromium.
    ...[{ name: "firefox" }, { name: "webkit" }, { name: "chromium", grep: /not a secure context/ }].map((project) => ({
      ...project,
      testMatch: "webdriver/journeys.js",
      timeout: 300_000,
    })),
  ],
  webServer: APP_URL
    ? undefined
    : { command: `node dist/cli/main.js --data reports/e2e-data-${PORT} serve --port ${PORT}`, port: PORT },
});
