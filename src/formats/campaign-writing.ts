import type { Campaign, Entry } from "../engine/index.ts";
import { harmlessLines } from "../text/index.ts";

/** Raised whenever the file around the state changes. The state and each sheet carry versions of their own. */
export const FORMAT = 1;

/** A whole campaign: its name, its state and the log that leads there. */
export interface CampaignFile<State = Campaign, Log = readonly Entry[]> {
  readonly name: string;
  readonly campaign: State;
  /** Oldest first. */
  readonly log: Log;
}

export const LOG_OPENS = ',\n"log": [';
export const LOG_CLOSES = "\n]\n}\n";

const json = (value: unknown) => harmlessLines(JSON.stringify(value));

/**
 * The file in pieces, an entry a line, so that a long log need not be held in memory.
 * Nothing is checked, so that a damaged campaign can be rescued.
 */
export function* writeCampaignFile({
  name,
  campaign,
  log,
}: CampaignFile<unknown, Iterable<unknown>>): Generator<string> {
  yield `{\n"spellwright": "campaign",\n"format": ${FORMAT},\n"name": ${json(name)},\n"state": ${json(campaign)}${LOG_OPENS}`;
  let separator = "\n";
  for (const entry of log) {
    yield separator + json(entry);
    separator = ",\n";
  }
  yield LOG_CLOSES;
}
