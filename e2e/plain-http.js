import { paceClicks } from "./app.js";

/** A browser trusts `localhost` as it does HTTPS, so plain HTTP needs another name for the test's server. */
export const PLAIN = "http://table.test";

/** Fixtures for a test of `server.js` whose page reaches its server at that address, and no other host. */
export const overPlainHttp = {
  serveFlags: [["--url", PLAIN], { option: true }],
  page: async ({ playwright, launchOptions, server, viewport }, use) => {
    const rule = `--host-resolver-rules=MAP ${new URL(PLAIN).host} 127.0.0.1:${new URL(server.url).port}, MAP * ~NOTFOUND`;
    const browser = await playwright.chromium.launch({ ...launchOptions, args: [...launchOptions.args, rule] });
    const context = await browser.newContext({ baseURL: PLAIN, viewport });
    await paceClicks(context);
    await use(await context.newPage());
    await browser.close();
  },
};
