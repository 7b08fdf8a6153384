/** What Copy takes. It is bound for a public channel, so it is worked out from what players see. */
import { dayOf, type Fields } from "../../../base/index.ts";
import {
  type Campaign,
  type Engine,
  type Entry,
  findActor,
  isBaseline,
  stringsIn,
  visibleState,
} from "../../../engine/index.ts";
import { sheetJson, writeRecap } from "../../../formats/index.ts";
import { publicLog } from "../../../session/index.ts";
import { chatEntry, chatSheet } from "../../../text/index.ts";

export interface Clip {
  /** What players may read. It is empty if they may read nothing. */
  readonly text: string;
  /** The same as the GM reads it, where they may well want that instead. They are then asked. */
  readonly withSecrets?: string;
}

const choice = (text: string, whole: string): Clip => (text === whole ? { text } : { text, withSecrets: whole });

/** Whether players are kept from an actor's numbers, or from the actor altogether. */
const isKeptBack = (campaign: Campaign, id: string): boolean => {
  const seen = visibleState(campaign).actors[id];
  return !seen || seen.veiled !== campaign.actors[id]?.veiled;
};

/** A foe's sheet is a choice. A party member's leaves out what is unidentified without asking. */
export function sheetClip(engine: Engine, campaign: Campaign, id: string): Clip {
  const write = (view: Campaign) => (id in view.actors ? chatSheet(sheetJson(view, engine.sheet(view, id))) : "");
  const text = write(visibleState(campaign));
  return isKeptBack(campaign, id) ? choice(text, write(campaign)) : { text };
}

/**
 * The answer to a question, such as a command's odds.
 * @param write gives nothing where the question makes no sense of that campaign.
 */
export function answerClip(campaign: Campaign, asked: Fields, write: (view: Campaign) => string | undefined): Clip {
  const asker = typeof asked.caster === "string" ? findActor(campaign.actors, asked.caster) : undefined;
  // To the players' view a hidden name is one more target on paper, and the answer would repeat it.
  const namesHidden = stringsIn(asked).some((text) => findActor(campaign.actors, text)?.hidden);
  const isSecret = asked.hidden === true || namesHidden || (asker && isKeptBack(campaign, asker.id));
  return choice(isSecret ? "" : (write(visibleState(campaign)) ?? ""), write(campaign) ?? "");
}

/** Findings that cannot be worked out again, and so are public only if these casters have no secrets. */
export function findingsClip(campaign: Campaign, casters: readonly string[], text: string): Clip {
  const hasSecrets = (id: string) =>
    id in campaign.actors && (isKeptBack(campaign, id) || campaign.actors[id]?.concealed);
  return choice(casters.some(hasSecrets) ? "" : text, text);
}

/** @param log is the GM's, from this entry on. */
export function entryClip(campaign: Campaign, log: readonly Entry[], entry: Entry): Clip {
  if (isBaseline(entry)) return { text: chatEntry(entry) };
  const seen = publicLog(campaign, log).find(({ id }) => id === entry.id);
  const text = seen ? chatEntry(seen) : "";
  return !seen || seen.command.do === "secret" ? choice(text, chatEntry(entry)) : { text };
}

/**
 * @param log is the GM's, oldest first.
 * @param day limits it to one day.
 */
export function recapClip(name: string, campaign: Campaign, log: readonly Entry[], day?: number): Clip {
  const first = log.findIndex(({ events }) => events.some(({ clock }) => day === undefined || dayOf(clock) === day));
  const told = log.slice(Math.max(0, first));
  return choice(writeRecap(name, publicLog(campaign, told), day), writeRecap(name, told, day));
}
