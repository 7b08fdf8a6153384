/** What the table has to tell unasked. Each function tells what is new, and then waits for more or for a while. */
import { own, present } from "../../base/index.ts";
import { ClientError, type Reply } from "../../client/index.ts";
import { type AskedRoll, playedBy, RECENT } from "../../session/index.ts";
import { bold, chatNotDone, plain, roundText, whoseTurn } from "../../text/index.ts";
import { resultMessages } from "../../webhook/index.ts";
import { hasEnded } from "./errors.ts";
import { requestMessage } from "./requests.ts";
import type { Member, Message, Tie } from "./saved.ts";
import type { Ties } from "./ties.ts";

const WAIT_SECONDS = 25;

/** Posts results and turns. It reads them from a spectator's seat, so it has no secret to give away. */
export async function tellChannel(ties: Ties, tie: Tie, signal: AbortSignal): Promise<void> {
  const watcher = ties.client(tie.watcher.token, tie.campaign);
  // While Discord is down the log is the queue, and a message keeps whatever has become secret meanwhile.
  await ties.courier.emptied(tie);
  const news = await watcher.getLog({ after: tie.after, limit: 1, wait: WAIT_SECONDS }, { signal });
  if (news.next === tie.after) return;
  const { entries, next, missed } = await watcher.getLog({ after: tie.after, limit: RECENT }, { signal });
  const table = await watcher.getCampaign();
  // If the table has moved on meanwhile, the turn is told with the results that follow.
  const isCurrent = (await watcher.getLog({ after: next, limit: 1 }, { signal })).next === next;
  const { round, order } = table.campaign.table.combat ?? {};
  const turn = isCurrent ? order && JSON.stringify([round, order.label, order.acting]) : tie.turn;
  const called = turn === tie.turn ? undefined : await turnMessage(ties, tie, table);
  if (signal.aborted) return;
  Object.assign(tie, { after: next, turn });
  const results = resultMessages(entries, { missed }).map((text) => ({ text }));
  ties.courier.send({ channel: tie.channel }, present([...results, called]));
}

async function turnMessage(ties: Ties, tie: Tie, { campaign, party, others }: Reply<"getCampaign">) {
  const { combat } = campaign.table;
  const acting = [...party, ...others].filter((one) => one.acting);
  if (!combat) return undefined;
  const mentions: string[] = [];
  for (const [user, member] of Object.entries(tie.members)) {
    const played = member.role === "player" ? playedBy({ casters: await castersOf(ties, member) }, campaign) : [];
    if (acting.some(({ id }) => played.includes(id))) mentions.push(user);
  }
  // The log has said whose turn it is.
  if (mentions.length === 0) return undefined;
  const heading = bold(`${roundText(combat)}: ${whoseTurn(combat, acting)}`);
  return { text: [heading, ...mentions.map((user) => `<@${user}>`)].join(" "), mentions };
}

/** None, if the GM has ended the seat. */
async function castersOf(ties: Ties, { token }: Member): Promise<string[]> {
  try {
    return (await ties.client(token).me()).seat.casters;
  } catch (error) {
    if (hasEnded(error)) return [];
    throw error;
  }
}

const rollId = ({ request, count }: AskedRoll) => `${request}#${count}`;

function rollMessage({ name }: Tie, roll: AskedRoll): Message {
  const { next } = roll;
  const how = plain(`In the channel of ${name}, type /roll ${next.dice}. For your own dice, add the total.`);
  return { text: `${chatNotDone({ status: "needs-roll", next })}\n${how}`, about: rollId(roll) };
}

/** Tells a member alone of requests for their word, rolls for their dice, and what they asked for in vain. */
export async function tellMember(ties: Ties, tie: Tie, user: string, signal: AbortSignal): Promise<void> {
  const { member, client } = ties.seated(tie, user);
  const { requests, rolls, awaiting, next } = await client.getLog({ limit: 1 }, { signal });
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
  if (signal.aborted) return;
  member.told = [...forWord.map(({ id }) => id), ...forDice.map(rollId)];
  for (const key of settled) delete member.asked[key];
  if (messages.length > 0) ties.courier.send({ channel: tie.channel, user }, messages);
  await client.getLog({ after: next, limit: 1, wait: WAIT_SECONDS }, { signal });
}

/** As after a backup is restored. */
function lostRequest(error: unknown) {
  if (!(error instanceof ClientError && error.code === "not-found")) throw error;
  return { status: "declined", why: "The server no longer has this request." } as const;
}
