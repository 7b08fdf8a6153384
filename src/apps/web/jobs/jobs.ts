/** The work that may take too long for the page's own thread. Each job takes and gives what `postMessage` can copy. */

import { type Batch, playBatch, readComparison } from "../../../advice/index.ts";
import type { Fields } from "../../../base/index.ts";
import { distribution, parseDice } from "../../../dice/index.ts";
import type { Campaign } from "../../../engine/index.ts";
import { decode, readDocument } from "../../../formats/index.ts";
import { checkBackup, openEverything } from "./backups.ts";
import { isMisread, openFile, previewFile, previewList } from "./imports.ts";
import { registry } from "./registry.ts";

interface Question {
  readonly campaign: Campaign;
  readonly system: string;
  readonly calculator: string;
  readonly fields: Fields;
}

async function calculate({ campaign, system, calculator, fields }: Question) {
  return (await registry.engineFor(campaign, { system })).calculate(campaign, system, calculator, fields);
}

/** Checks a comparison, from a form or a file. */
async function setUpComparison({ campaign, written }: { campaign: Campaign; written: Fields | File }) {
  // A form picks from the party, and a file may bring casters of any game.
  const engine = (await registry.engineFor(campaign, written instanceof File && registry.all)).at(campaign);
  if (!(written instanceof File)) return readComparison(engine, written, campaign);
  const { value, locate } = readDocument(decode(written.name, new Uint8Array(await written.arrayBuffer())));
  return locate(() => readComparison(engine, value, campaign));
}

export const jobs = {
  start: async () => {},
  calculate,
  countOdds: async (dice: string) => distribution(parseDice(dice)),
  setUpComparison,
  playBatch: async (batch: Batch) => playBatch(await registry.engineFor(batch), batch),
  isMisread,
  openFile,
  previewFile,
  previewList,
  openEverything,
  checkBackup,
};

export type Job = keyof typeof jobs;
export type Input<Name extends Job> = Parameters<(typeof jobs)[Name]>[0];
export type Output<Name extends Job> = Awaited<ReturnType<(typeof jobs)[Name]>>;
