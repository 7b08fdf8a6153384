// Playwright drives only its own builds of Firefox and WebKit. These are the stock ones, through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { fromCondaForge, fromDebian, onPath } from "../../scripts/programs.js";
import { startProxy } from "./proxy.js";

const PHONE = { width: 390, height: 844 };

const START_MS = 60_000;

/** For each: its programs, the command line of its driver, what to ask of it, and how to make it a phone. */
const BROWSERS = {
  firefox: {
    install: () => ({
      binary: onPath("firefox") ?? fromDebian("firefox-esr"),
      driver: onPath("geckodriver") ?? fromCondaForge("geckodriver"),
    }),
    command: ({ driver }) => [driver, "--websocket-port=0"],
    capabilities: ({ binary, profile, downloads }) => ({
      browserName: "firefox",
      webSocketUrl: true,
      "moz:firefoxOptions": {
        binary,
        args: ["--headless", "--profile", profile],
        prefs: {
          "browser.download.folderList": 2,
          "browser.download.dir": downloads,
          "network.proxy.failover_direct": false,
          "network.proxy.allow_bypass": false,
          "network.dns.disablePrefetch": true,
          "network.trr.mode": 5,
          "network.captive-portal-service.enabled": false,
          "network.connectivity-service.enabled": false,
          // As users have it. The driver would give every file on the disk one origin, and so one storage.
          "security.fileuri.strict_origin_policy": true,
          "ui.prefersReducedMotion": 1,
        },
      },
    }),
    prepare: overBidi,
  },
  webkit: {
    install: () => ({
      driver: fromDebian("WebKitWebDriver", "webkit2gtk-driver"),
      display: fromDebian("xauth") && fromDebian("xvfb-run", "xvfb"),
    }),
    // It has no headless mode.
    command: ({ driver, display }) => [display, "--auto-servernum", driver],
    // The window is never narrower than its toolbar.
    files: { ".config/gtk-3.0/gtk.css": "* { min-width: 0; padding: 0; margin: 0; font-size: 4px; }" },
    capabilities: () => ({ browserName: "MiniBrowser" }),
    prepare: (driver) => driver.manage().window().setRect(PHONE),
  },
  chromium: {
    install: () => ({ driver: fromDebian("chromedriver", "chromium-driver") }),
    command: ({ driver }) => [driver],
    capabilities: ({ profile, downloads }) => ({
      browserName: "chrome",
      webSocketUrl: true,
      "goog:chromeOptions": {
        args: [
          ...["--headless", "--disable-gpu", "--disable-quic", "--disable-component-update"],
          ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
          `--user-data-dir=${profile}`,
        ],
        prefs: { "download.default_directory": downloads },
      },
    }),
    prepare: overBidi,
  },
};

async function overBidi(driver, faults) {
  const bidi = await driver.getBidi();
  bidi.on("log.entryAdded", ({ level, text }) => level === "error" && faults.push(text));
  await bidi.subscribe("log.entryAdded");
  const context = await driver.getWindowHandle();
  await bidi.send({ method: "browsingContext.setViewport", params: { context, viewport: PHONE } });
}

export function installBrowsers() {
  for (const { install } of Object.values(BROWSERS)) install();
}

/**
 * Starts "firefox", "webkit" or "chromium" at a phone's width. `faults` gathers the errors on its console, and a
 * `profile` folder outlasts it. WebKit has neither, since it is always a private window while it is driven.
 * `ports` gives names to servers on this machine, as in `{ "table.test": 7733 }`.
 */
export async function startBrowser(name, { profile, ports = {} } = {}) {
  const browser = BROWSERS[name];
  const programs = browser.install();
  const home = mkdtempSync(join(tmpdir(), `spellwright-${name}-`));
  const folders = { profile: profile ?? join(home, "profile"), downloads: join(home, "downloads") };
  for (const folder of Object.values(folders)) mkdirSync(folder, { recursive: true });

  for (const [file, text] of Object.entries(browser.files ?? {})) {
    mkdirSync(dirname(join(home, file)), { recursive: true });
    writeFileSync(join(home, file), text);
  }

  const proxy = await startProxy(ports);
  const port = await findFreePort("127.0.0.1");
  const [command, ...args] = browser.command(programs);
  // In a group of its own, so that its browser and display end with it.
  const service = spawn(command, [...args, `--port=${port}`], {
    detached: true,
    env: { ...process.env, HOME: home, XDG_CONFIG_HOME: join(home, ".config"), TMPDIR: home },
    stdio: "ignore",
  });
  const ended = once(service, "exit");

  async function stop() {
    if (service.exitCode === null) process.kill(-service.pid);
    await ended;
    proxy.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  async function open() {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, START_MS);
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({
        ...browser.capabilities({ ...programs, ...folders }),
        proxy: { proxyType: "manual", httpProxy: proxy.address, sslProxy: proxy.address, noProxy: ["localhost"] },
      })
      .build();
    const faults = [];
    await browser.prepare(driver, faults);
    return { driver, faults, downloads: folders.downloads, quit: () => driver.quit().finally(stop) };
  }

  // WebKit's driver waits for ever for a browser that has died as it started.
  async function giveUp() {
    await setTimeout(START_MS, undefined, { ref: false });
    throw new Error(`${name} did not start`);
  }

  try {
    return await Promise.race([open(), giveUp()]);
  } catch (error) {
    await stop();
    throw error;
  }
}
