import { expect, it } from "vitest";
import { capture, temporaryCli } from "../../test/cli.ts";
import { engine } from "../../test/engine.ts";
import { loneEngine } from "./lone-engine.ts";
import { readCampaign } from "./with-store.ts";

it.each(engine.systems)("$name alone gives the sheet that all the systems give", async ({ id, example }) => {
  const cli = temporaryCli();
  await cli.ok("new Greyfen --example");
  const [streams, options] = [{ stderr: capture() }, { data: cli.data }];
  const lone = await loneEngine(streams, options, example.name);
  const sheetBy = (engine) => engine.sheet(readCampaign({ streams, options, engine }), example.name);
  expect(lone.systems.map((system) => system.id)).toEqual([id]);
  expect(sheetBy(lone)).toEqual(sheetBy(engine));
});
