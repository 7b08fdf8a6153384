import { defineConfig } from "vitest/config";
import { isRelease } from "./test/release.js";

/** These start the built program many times over. The browser tests and the plays start it on every change. */
const PROCESSES = ["test/{crash,package,plugin}.test.ts", "src/apps/cli/{main,browser,commands/serve}.test.ts"];

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    exclude: isRelease ? [] : PROCESSES,
    setupFiles: ["test/discord/never-discord.js"],
    // Rules share no state, so one module graph serves every file.
    isolate: false,
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: "100%",
    // The rules make many short-lived objects, and a larger nursery collects them less often.
    execArgv: ["--max-semi-space-size=64"],
    testTimeout: isRelease ? 600_000 : 60_000,
  },
});
