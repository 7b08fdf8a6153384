/** Requests as messages with buttons, and what the buttons do. */
import { stringify } from "yaml";
import { capitalised, isFields, present } from "../../base/index.ts";
import { ClientError } from "../../client/index.ts";
import type { Campaign, Engine } from "../../engine/index.ts";
import { commandWords, entryId, type Request } from "../../session/index.ts";
import { bold, chatEntry, chatNotDone, givesUpText, inMessages, plain } from "../../text/index.ts";
import { SHOW_HELD } from "./outbox.ts";
import type { Message, Tie } from "./saved.ts";
import type { Seated, Ties } from "./ties.ts";

const LABELS = { grant: "Grant", overrule: "Overrule", decline: "Decline", withdraw: "Withdraw" };

/** Its id says all that it stands for, so that it works after a restart. */
const button = (verb: keyof typeof LABELS, { campaign }: Tie, request: string) => ({
  label: LABELS[verb],
  id: `${verb}:${campaign}:${request}`,
  isMain: verb === "grant",
});

export const withdrawButton = ({ tie, member }: Seated, key: string) =>
  button("withdraw", tie, entryId({ id: member.seat }, key));

/** It leaves room in the message for the answer. */
const LONGEST = 1800;

/** For the GM alone, since it names what a player only knows by its cover. */
export function requestMessage(engine: Engine, tie: Tie, campaign: Campaign, request: Request): Message {
  const { id, from, command, why } = request;
  const { words, facts, givesUp } = commandWords(engine, campaign, command);
  const reason = command.force === undefined ? why : `Against the rules: “${command.force}”`;
  // The words give a sheet or a spell by its name alone.
  const inFull = Object.values(command).flat().some(isFields) ? stringify(command, { collectionStyle: "flow" }) : "";
  const lines = [words, facts.map((fact) => `${capitalised(fact)}.`).join(" "), givesUpText(givesUp), reason, inFull];
  const [text, more] = inMessages(
    [bold(`${from} asks, in ${tie.name}`), ...present(lines).map(plain)].join("\n"),
    LONGEST,
  );
  return {
    text: present([text, more && "*The rest is in the app.*"]).join("\n"),
    buttons: [button("grant", tie, id), button("decline", tie, id)],
    about: id,
  };
}

/** What a press comes to: a last word in the place of the message's buttons, and messages for the presser alone. */
export interface Pressed {
  readonly settled?: string;
  readonly said?: readonly Message[];
}

export async function press(ties: Ties, user: string, id: string): Promise<Pressed> {
  if (id === SHOW_HELD) {
    const held = ties.outbox.collect(user);
    return { said: held.length > 0 ? held : [{ text: "Nothing waits for you." }] };
  }
  const [, verb, campaign, request = ""] = /^(\w+):(\d+):(.+)$/.exec(id) ?? [];
  const seated = ties.seated(ties.ofCampaign(Number(campaign)), user);
  try {
    if (verb === "grant" || verb === "overrule") return await grant(seated, request, verb === "overrule");
    const { asked } = seated.member;
    // Whoever withdraws a request need not be told of it.
    for (const key in asked) if (entryId({ id: seated.member.seat }, key) === request) delete asked[key];
    await seated.client.declineRequest(request);
    return { settled: verb === "withdraw" ? "Withdrawn" : "Declined" };
  } catch (error) {
    if (error instanceof ClientError && error.code === "not-found") return { settled: "Answered or withdrawn already" };
    throw error;
  }
}

async function grant({ tie, client }: Seated, request: string, overrules: boolean): Promise<Pressed> {
  const answer = await client.grantRequest(request, overrules ? { force: "The GM allows it" } : {});
  if (answer.status === "accepted") {
    return { settled: "Granted", said: answer.entry && [{ text: chatEntry(answer.entry) }] };
  }
  if (answer.status === "requested") return { settled: "Granted", said: [{ text: plain(answer.why) }] };
  const canOverrule = answer.status === "refused" && !answer.reasons.some(({ firm }) => firm);
  const buttons = canOverrule ? [button("overrule", tie, request), button("decline", tie, request)] : [];
  return { said: [{ text: chatNotDone(answer), buttons }] };
}
