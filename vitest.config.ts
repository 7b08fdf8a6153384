import { defineConfig } from "vitest/config";
import { isRelease } from "./test/release.js";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/discord/never-discord.js"],
    // Rules share no state, so one module graph serves every file.
    isolate: false,
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: "100%",
    testTimeout: isRelease ? 600_000 : 60_000,
  },
});
