import { BadInput, type Change } from "../base/index.ts";
import { bounds } from "../dice/index.ts";
import {
  asWords,
  type Campaign,
  type Command,
  type Dice,
  type Engine,
  type Entry,
  type History,
  reversalOf,
} from "../engine/index.ts";
import { changed, changesTheCatalogue, isAt, logOf, withCatalogue } from "./catch-up.ts";
import {
  type JudgeContext,
  judge,
  refusedAtTheTable,
  rollingApart,
  senderFor,
  thrownIn,
  unrolled,
  type Verdict,
} from "./judge.ts";
import {
  type Answer,
  type Cursor,
  type DeviceMessage,
  type ErrorCode,
  entryId,
  MESSAGE_BYTES,
  OUTBOX,
  type Seating,
  type ServerMessage,
  type Submission,
} from "./protocol.ts";
import { goodUntil } from "./timing.ts";

/**
 * A command that this device made and the log does not hold. With no answer it is pending, and with `requested` it
 * waits for the GM. With any other it has come back, and stays until it is dismissed.
 */
export interface Outgoing {
  readonly submission: Submission;
  readonly sentAt: string;
  readonly answer?: Answer;
  /** What it did as this device saw it, for when it comes too late to be applied. */
  readonly line?: string;
}

/** All that a device keeps of a shared table, besides the log. It is plain JSON. */
export interface Replica {
  readonly seating: Seating;
  readonly at: Cursor;
  /** What the server has confirmed. */
  readonly campaign: Campaign;
  /** That lacks the catalogue's long lists of spells, until it is `completed`. */
  readonly isPartial?: true;
  readonly outbox: readonly Outgoing[];
  /** The latest results that concern this seat and did not follow at once from its own tap, oldest first. */
  readonly news?: readonly Entry[];
}

export interface Received {
  readonly replica: Replica;
  /** Entries to add to the device's log, or to take its place. */
  readonly log?: { readonly entries: readonly Entry[]; readonly replaces: boolean };
  /** A message has gone missing, so `sync` should not wait for the next heartbeat. */
  readonly behind?: true;
}

type Message<Type> = Extract<ServerMessage, { type: Type }>;

/** A device's start at a table. */
export function joined(engine: Engine, seating: Seating, snapshot: Message<"snapshot">): Received {
  const campaign = engine.read(snapshot.campaign);
  const log = { entries: logOf(campaign, snapshot.log), replaces: true };
  return { replica: { seating, at: snapshot.to, campaign, isPartial: snapshot.isPartial, outbox: [] }, log };
}

/**
 * Gives a partial replica what it lacks, from a whole snapshot that was fetched while play went on. One from earlier
 * in the log serves too, since a partial replica takes no update that changes the catalogue.
 * @param log is the device's confirmed log, oldest first.
 */
export function completed(
  engine: Engine,
  replica: Replica,
  whole: Message<"snapshot">,
  log: readonly Entry[],
): Received {
  if (!replica.isPartial) return { replica };
  if (whole.to.position > replica.at.position) return receive(engine, replica, whole);
  const campaign = withCatalogue(replica.campaign, engine.read(whole.campaign).table.catalogue);
  return {
    replica: { ...replica, campaign, isPartial: undefined },
    log: { entries: logOf(campaign, log), replaces: true },
  };
}

/** Sending the same command again could never get past these. */
const FINAL: readonly ErrorCode[] = ["malformed", "too-large", "forbidden", "conflict"];

/**
 * Takes in a message from the server. Any message may be lost, come twice or come late.
 * @throws {BadInput} if it does not fit the replica, which then needs the campaign anew.
 */
export function receive(engine: Engine, replica: Replica, message: ServerMessage): Received {
  switch (message.type) {
    case "seating": {
      const { type, ...seating } = message;
      return { replica: { ...replica, seating } };
    }
    case "snapshot": {
      // An earlier position is right only in answer to this very one, as when a backup has been restored.
      if (message.to.position <= replica.at.position && !isAt(message.from, replica.at)) return { replica };
      const campaign = engine.read(message.campaign);
      const log = { entries: logOf(campaign, message.log), replaces: true };
      return confirmed({ ...replica, isPartial: message.isPartial }, message.to, campaign, log);
    }
    case "update": {
      const { from, to, entries } = message;
      if (isAt(to, replica.at) || to.position < replica.at.position) return { replica };
      if (!isAt(from, replica.at)) return { replica, behind: true };
      if (replica.isPartial && entries.some(changesTheCatalogue)) throw new BadInput("the catalogue is not all here");
      const changes = entries.flatMap((entry) => entry.changes);
      return confirmed(replica, to, changed(replica.campaign, changes), { entries, replaces: false });
    }
    case "answer":
      return answered(replica, message.key, message.answer);
    case "trouble":
      if (message.key === undefined || !FINAL.includes(message.code)) return { replica };
      return answered(replica, message.key, { status: "invalid", problem: { message: message.message, path: [] } });
  }
}

function confirmed(replica: Replica, at: Cursor, campaign: Campaign, log: NonNullable<Received["log"]>): Received {
  const ids = new Set(log.entries.map(({ id }) => id));
  const outbox = replica.outbox.filter(({ submission }) => !ids.has(entryId(replica.seating.seat, submission.key)));
  const fresh = log.replaces
    ? log.entries.slice(log.entries.findIndex(({ id }) => id === replica.at.id) + 1)
    : log.entries;
  const news = [...(replica.news ?? []), ...fresh.filter((entry) => isNews(replica, entry)).map(asWords)].slice(-NEWS);
  return { replica: { ...replica, at, campaign, outbox, news }, log };
}

const NEWS = 3;

/**
 * Whether an entry settles a command of this seat's that had no result at once, is a request that it granted, befalls
 * one of its casters, or ends what one had under way.
 */
function isNews({ seating: { seat }, outbox }: Replica, { id, sender, events, changes, undoes }: Entry): boolean {
  const asked = outbox.find(({ submission }) => entryId(seat, submission.key) === id);
  if (asked)
    return asked.answer?.status === "requested" || (asked.line === undefined && !!asked.submission.command.caster);
  if (sender === seat.name || undoes !== undefined) return false;
  if (seat.role === "gm") return sender?.startsWith(senderFor(seat.name, "")) ?? false;
  const ends = ({ path: [, actor, part, inner], before, after }: Change) =>
    seat.casters.includes(String(actor)) && part === "undertaking" && inner === undefined && before && !after;
  return changes.some(ends) || events.some(({ about = "" }) => seat.casters.includes(about));
}

export const isOpen = ({ answer }: Outgoing) => answer === undefined || answer.status === "requested";

function answered(replica: Replica, key: string, answer: Answer): Received {
  const waiting = replica.outbox.find((outgoing) => outgoing.submission.key === key && isOpen(outgoing));
  if (!waiting) return { replica };
  // It stays on show until the state that holds it has come.
  if (answer.status === "accepted" && answer.position > replica.at.position) return { replica, behind: true };
  const settled = answer.status === "accepted" ? [] : { ...waiting, answer };
  return { replica: { ...replica, outbox: replica.outbox.flatMap((other) => (other === waiting ? settled : other)) } };
}

/** What `hello` and `sync` tell the server. */
export const syncStateOf = ({ at, outbox }: Replica) => ({
  at,
  awaiting: outbox.flatMap(({ submission, answer }) => (answer?.status === "requested" ? submission.key : [])),
});

/** Commands go one at a time, so that none overtakes another. This one is sent until it is answered. */
export function nextCommand({ outbox }: Replica): DeviceMessage | undefined {
  const first = outbox.find(({ answer }) => answer === undefined);
  return first && { type: "command", ...first.submission };
}

/**
 * Without a command that has come back, by its key, or an item of news, by its id. A pending command cannot be
 * dismissed, since the server may have it already.
 */
export const dismissed = (replica: Replica, key: string): Replica => ({
  ...replica,
  news: replica.news?.filter(({ id }) => id !== key),
  outbox: replica.outbox.filter(({ submission, answer }) => submission.key !== key || answer === undefined),
});

/** A device's own picture of the table. */
export interface Shown {
  readonly campaign: Campaign;
  /** What its pending commands will do if the server agrees, oldest first. */
  readonly pending: readonly Entry[];
}

function* onTopOf(history: History, pending: readonly Entry[]): Generator<Entry> {
  yield* pending.toReversed();
  yield* history;
}

const predict = ({ seating }: Replica, submission: Submission, context: JudgeContext): Verdict =>
  judge(seating.seat, submission, {
    ...context,
    rollsOf: unrolled(rollingApart(seating, context.campaign)),
    isWatched: [seating.seat, ...seating.roster].some(({ role }) => role !== "gm"),
  });

/**
 * The confirmed state, with each pending command decided again on top of it.
 * @param history is the confirmed log, and must bear being read more than once.
 */
export function shown(engine: Engine, replica: Replica, history: History): Shown {
  let { campaign } = replica;
  const pending: Entry[] = [];
  for (const { submission, sentAt, answer } of replica.outbox) {
    if (answer) continue;
    // Only the server may make a roll that a command has newly come to need, so such a command is not shown.
    let needsTheServer = false;
    const dice: Dice = (question) => {
      needsTheServer = true;
      return bounds(question.dice)[0];
    };
    const context = { engine, campaign, history: onTopOf(history, pending), dice, sentAt };
    const verdict = predict(replica, submission, context);
    if (verdict.status !== "accepted" || needsTheServer) continue;
    campaign = verdict.campaign;
    pending.push(verdict.entry);
  }
  return { campaign, pending };
}

/** Judges a new command on what the device shows. One that is accepted or requested joins the outbox, with its dice. */
export function propose(
  engine: Engine,
  replica: Replica,
  history: History,
  { key, sentAt, command }: { readonly key: string; readonly sentAt: string; readonly command: Command },
  dice: Dice,
): { readonly replica: Replica; readonly verdict: Verdict } {
  if (replica.outbox.length >= OUTBOX) {
    return { replica, verdict: refusedAtTheTable(`This device has ${OUTBOX} commands waiting, and can hold no more.`) };
  }
  // A server hangs up on a message far past its limit without saying which, and it would be sent again for ever.
  if (new TextEncoder().encode(JSON.stringify(command)).length > MESSAGE_BYTES) {
    const message = `a shared table takes at most ${MESSAGE_BYTES / 2 ** 20} MB at a time; send it in parts`;
    return { replica, verdict: { status: "invalid", problem: { message, path: [] } } };
  }
  const { campaign, pending } = shown(engine, replica, history);
  const context = { engine, campaign, history: onTopOf(history, pending), dice, sentAt };
  const verdict = predict(replica, { key, command }, context);
  if (verdict.status !== "accepted" && verdict.status !== "requested") return { replica, verdict };
  const { entry } = verdict;
  const rolled = verdict.status === "requested" && verdict.roll ? verdict.roll : entry;
  const submission = {
    key,
    command,
    ...(rolled && { thrown: thrownIn(rolled), reverses: entry && reversalOf(entry) }),
    made: { position: replica.at.position, clock: campaign.table.clock, until: goodUntil(engine, campaign, verdict) },
  };
  const line = verdict.status === "accepted" ? verdict.entry.events.map(({ text }) => text).join(" ") : undefined;
  return { replica: { ...replica, news: [], outbox: [...replica.outbox, { submission, sentAt, line }] }, verdict };
}
