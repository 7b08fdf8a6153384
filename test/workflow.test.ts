import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { fromCondaForge, onPath } from "../scripts/programs.js";
import { isRelease } from "./release.js";

it.runIf(isRelease)("actionlint finds no fault in the release workflow", () => {
  const actionlint = onPath("actionlint") ?? fromCondaForge("actionlint");
  const run = spawnSync(actionlint, [".github/workflows/release.yml"], { encoding: "utf8" });
  expect(run).toMatchObject({ stdout: "", status: 0 });
});
