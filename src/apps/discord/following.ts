/** What the table has to tell unasked. Each function waits a while for news, and tells it. */
import { own, present } from "../../base/index.ts";
import { ClientError, type Reply } from "../../client/index.ts";
import { type AskedRoll, RECENT } from "../../session/index.ts";
import { bold, chatNotDone, plain } from "../../text/index.ts";
import { resultMessages } from "../../webhook/index.ts";
import { requestMessage } from "./requests.ts";
import type { Member, Message, Tie } from "./saved.ts";
import type { Ties } from "./ties.ts";

const WAIT_SECONDS = 25;

/** Posts results and turns. It reads them from a spectator's seat, so it has no secret to give away. */
export async function tellChannel(ties: Ties, tie: Tie, signal: AbortSignal): Promise<void> {
  const watcher = ties.client(tie.watcher.token, tie.campaign);
  // While Discord is down the log is the queue, and a message keeps whatever has become secret meanwhile.
  await ties.outbox.emptied(tie);
  const query = { after: tie.after, only: "results", limit: RECENT, wait: WAIT_SECONDS } as const;
  const { entries, next, missed, turn } = await watcher.getLog(query, { signal });
  if (next === tie.after || signal.aborted) return;
  const results = resultMessages(entries, { missed }).map((text) => ({ text }));
  const called = turn && turnMessage(tie, turn);
  const messages = present([...results, called?.text !== tie.turn && called]);
  Object.assign(tie, { after: next, turn: called?.text });
  ties.outbox.send({ channel: tie.channel }, messages);
}

/** Nothing if there is nobody to mention, since the log says whose turn it is. */
function turnMessage({ members }: Tie, { text, seats }: NonNullable<Reply<"getLog">["turn"]>): Message | undefined {
  const acts = ({ role, seat }: Member) => role === "player" && seats.includes(seat);
  const mentions = Object.entries(members).flatMap(([user, member]) => (acts(member) ? user : []));
  if (mentions.length === 0) return undefined;
  return { text: [bold(text), ...mentions.map((user) => `<@${user}>`)].join(" "), mentions };
}

const rollId = ({ request, count }: AskedRoll) => `${request}#${count}`;

function rollMessage({ name }: Tie, roll: AskedRoll): Message {
  const { next } = roll;
  const how = plain(`In the channel of ${name}, type /roll ${next.dice}. For your own dice, add the total.`);
  return { text: `${chatNotDone({ status: "needs-roll", next })}\n${how}`, about: rollId(roll) };
}

/**
 * Tells a member alone of requests for their word, rolls for their dice, and what they asked for in vain.
 * @returns the `after` of the next call.
 */
export async function tellMember(ties: Ties, tie: Tie, user: string, signal: AbortSignal, after?: string) {
  const { member, client } = ties.seated(tie, user);
  const { requests, rolls, awaiting, next } = await client.getLog({ after, limit: 0, wait: WAIT_SECONDS }, { signal });
  const forWord = requests.filter(({ id }) => !rolls.some(({ request }) => request === id));
  const forDice = rolls.filter(({ seat }) => seat === member.seat);
  const untold = forWord.filter(({ id }) => !member.told.includes(id));
  const view = untold.length > 0 ? (await client.getCampaign()).campaign : undefined;
  const messages = [
    ...(view ? untold.map((request) => requestMessage(ties.engine, tie, view, request)) : []),
    ...forDice.filter((roll) => !member.told.includes(rollId(roll))).map((roll) => rollMessage(tie, roll)),
  ];
  const settled: string[] = [];
  for (const key of Object.keys(member.asked).filter((key) => !awaiting.includes(key))) {
    const answer = await client.getAnswer(key).catch(lostRequest);
    if (answer.status === "requested") continue;
    settled.push(key);
    const asked = plain(`You asked for this in ${tie.name}: ${own(member.asked, key)}`);
    if (answer.status !== "accepted") messages.push({ text: `${asked}\n${chatNotDone(answer)}` });
  }
  if (signal.aborted) return after;
  member.told = [...forWord.map(({ id }) => id), ...forDice.map(rollId)];
  for (const key of settled) delete member.asked[key];
  if (messages.length > 0) ties.outbox.send({ channel: tie.channel, user }, messages);
  return next;
}

/** As after a backup is restored. */
function lostRequest(error: unknown) {
  if (!(error instanceof ClientError && error.code === "not-found")) throw error;
  return { status: "declined", why: "The server no longer has this request." } as const;
}
