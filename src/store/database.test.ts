import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import * as z from "zod";
import { temporaryCli } from "../../test/cli.ts";
import { Database } from "./database.ts";
import { schema } from "./schema.ts";

it("says that the disk is full, keeps none of the work, and works again once there is room", () => {
  const database = new Database(join(temporaryCli().folder, "full.db"), schema);
  onTestFinished(() => database.close());
  const add = (folded, name) => database.run("INSERT INTO campaigns (folded_name, name) VALUES (?, ?)", folded, name);
  const addBoth = () => database.writing(() => [add("small", "{}"), add("large", " ".repeat(100_000))]);
  const count = () => database.one(z.object({ n: z.int() }), "SELECT count(*) AS n FROM campaigns").n;
  const allow = (pages) => database.all(z.unknown(), `PRAGMA max_page_count = ${pages}`);

  allow(20);
  expect(addBoth).toThrow("the disk is full; nothing was changed");
  expect(count()).toBe(0);
  allow(1000);
  addBoth();
  expect(count()).toBe(2);
});

it("waits for the disk itself at each commit, on macOS too", () => {
  const database = new Database(join(temporaryCli().folder, "safe.db"), schema);
  onTestFinished(() => database.close());
  const pragma = (name) => database.one(z.any(), `PRAGMA ${name}`)[name];
  expect(["synchronous", "fullfsync"].map(pragma)).toEqual([3, 1]);
  expect(() => database.writingAhead(() => database.exec("Not SQL"))).toThrow();
  expect(["synchronous", "fullfsync"].map(pragma)).toEqual([3, 1]);
});
