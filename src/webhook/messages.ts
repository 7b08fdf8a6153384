/** What a channel is told of a campaign's log. It is all made from what a spectator may see. */
import { type Entry, type History, isBaseline, reversalOf, tableRules } from "../engine/index.ts";
import { type Head, logSince, RECENT } from "../session/index.ts";
import { chatEntry, inMessages } from "../text/index.ts";
import type { Webhook } from "./webhook.ts";

export const TEST_MESSAGE = "Spellwright will post this campaign’s public results here.";

const GAP = "*A result may be missing above. The campaign’s log has it.*";
const LEFT_OUT = "*Earlier results were not posted. The campaign’s log has them.*";
const CUT = "*The rest is in the campaign’s log.*";

/** So that a backlog does not flood the channel, it gets only the latest characters, about four messages of them. */
const MOST = 7000;

/** An older result is no longer news, and may be from before a backup was restored. */
const STALE_MS = 3_600_000;

/** These prepare the game, often on another day, and are no result of play. */
const PREPARATION = new Set([
  ...["add", "edit", "remove", "rejoin", "clear-foes", "arrange"],
  ...["add-counter", "remove-counter", "add-button", "remove-button"],
  ...["add-spells", "edit-spell", "remove-spell", "house-rules", "settings", "store-system", "remove-system"],
]);

/** An import of several sheets is a plan. Players are not sent its steps, so it is known by the rules that it cites. */
const IMPORTING = [tableRules.plan, tableRules.edit, tableRules.creatures].map(({ id }) => id);

const isPreparation = ({ command, events }: Entry): boolean =>
  command.do === "plan" ? events.every(({ rule }) => IMPORTING.includes(rule)) : PREPARATION.has(command.do);

/** The entry itself or, through any undos and redos, the one that it reverses. */
function originOf(entry: Entry, history: History): Entry {
  let origin = entry;
  for (const earlier of reversalOf(entry) ? history : []) {
    if (earlier.id === reversalOf(origin)) origin = earlier;
    if (!reversalOf(origin)) break;
  }
  return origin;
}

/** Whether a channel is told of an entry. An undo or a redo goes the way of what it reverses, which `history` has. */
export function isResult(entry: Entry, history: History): boolean {
  // Even the line that says that something has happened would tell the channel when the GM is up to something.
  const isOnlySecret = entry.command.do === "secret" && entry.events.length === 1;
  return !isBaseline(entry) && !isOnlySecret && !isPreparation(originOf(entry, history));
}

/** As few messages as hold these texts, with none divided that fits in one. */
function packed(texts: readonly string[]): string[] {
  const messages: string[] = [];
  for (const text of texts) {
    const together = inMessages(`${messages.at(-1) ?? ""}\n\n${text}`);
    if (together.length === 1) messages.splice(-1, 1, ...together);
    else messages.push(...inMessages(text));
  }
  return messages;
}

function shortened(text: string): string {
  const [start = "", more] = inMessages(text, MOST - CUT.length - 1);
  return more ? `${start}\n${CUT}` : start;
}

interface Circumstances {
  /** Entries before these were never read. */
  readonly missed?: boolean;
  /** A message before these may not have arrived. */
  readonly hasGap?: boolean;
}

/** The messages for some results in a spectator's log, oldest first. */
export function resultMessages(results: readonly Entry[], { missed, hasGap }: Circumstances = {}): string[] {
  const texts: string[] = [];
  let room = MOST;
  for (const entry of results.toReversed()) {
    const text = shortened(chatEntry(entry));
    room -= text.length;
    if (room < 0 || Date.now() - Date.parse(entry.sentAt ?? "") > STALE_MS) break;
    texts.unshift(text);
  }
  if (!texts.some(Boolean)) return [];
  const isCut = texts.length < results.length || missed;
  return packed([...(isCut ? [LEFT_OUT] : hasGap ? [GAP] : []), ...texts.filter(Boolean)]);
}

/** The messages for all that has been played since a webhook last looked. */
export function messagesFor(head: Head, { through, hasGap }: Pick<Webhook, "through" | "hasGap">) {
  const { entries } = logSince("spectator", head, { after: { position: through }, limit: RECENT, only: isResult });
  return resultMessages(entries, { missed: head.at.position - through > RECENT, hasGap });
}
