/** The slash commands of play. None of them knows a system: the server and the campaign's engine say what there is. */

import { BadInput, formatClock, present } from "../../base/index.ts";
import type { Reply } from "../../client/index.ts";
import { formatDice, parseDice } from "../../dice/index.ts";
import type { Actor, Command, Entry } from "../../engine/index.ts";
import { readFoeLine } from "../../formats/index.ts";
import { commandWords, type Offer } from "../../session/index.ts";
import { chatAdvice, chatEntry, chatNotDone, chatOdds, chatSheet, plain } from "../../text/index.ts";
import { resultMessages } from "../../webhook/index.ts";
import { type Asker, askerOf, candidates, oneOf, suggest } from "./asker.ts";
import {
  actionNamed,
  commandOf,
  type Deed,
  deedNamed,
  spells,
  suggestDeeds,
  suggestDetails,
  suggestTargets,
  uses,
} from "./deeds.ts";
import { withdrawButton } from "./requests.ts";
import type { Message } from "./saved.ts";
import type { Option, Slash } from "./slash.ts";

const suggesting =
  (offers: (asker: Asker, typed: string) => Promise<readonly Offer[]>): Option["suggest"] =>
  async (call, typed) =>
    offers(await askerOf(call), typed);

const caster: Option = {
  description: "Who, if it is not clear",
  suggest: suggesting((asker, typed) => suggest(asker, {}, "caster", typed)),
};

const secret: Option = { kind: "flag", description: "As the GM, show the players only what it changes" };

const rules = {
  dice: { description: "What your own dice show, in order, with commas between" },
  overrule: { description: "A reason to set the rules aside. A player's goes to the GM" },
  secret,
} satisfies Slash["options"];

/** A command's first option, which names a deed, and those that complete it. */
function naming(name: string, first: Option, deedOf: (asker: Asker, typed: string) => Promise<Deed>) {
  const deed = (asker: Asker) => deedOf(asker, asker.text(name) ?? "");
  const options: Slash["options"] = {
    [name]: first,
    target: {
      description: "Whom it is for, with commas between",
      suggest: suggesting(async (asker, typed) => suggestTargets(asker, await deed(asker), typed)),
    },
    details: {
      description: "Anything else, such as level: 3",
      suggest: suggesting(async (asker, typed) => suggestDetails(asker, await deed(asker), typed)),
    },
    caster,
  };
  return { options, deed };
}

const fromSheet = (name: string, first: Omit<Option, "suggest">, ...sources: (typeof spells)[]) =>
  naming(
    name,
    { ...first, suggest: suggesting((asker, typed) => suggestDeeds(sources, asker, typed)) },
    (asker, typed) => deedNamed(sources, asker, typed),
  );

function playing(description: string, { options, deed }: ReturnType<typeof naming>): Slash {
  return {
    description,
    options: { ...options, ...rules },
    async run(call) {
      const asker = await askerOf(call);
      const rolls = call
        .text("dice")
        ?.split(/[,;\s]+/)
        .filter(Boolean);
      return play(asker, { ...commandOf(asker, await deed(asker)), rolls, force: call.text("overrule") });
    },
  };
}

async function play(asker: Asker, given: Command): Promise<Message | undefined> {
  const { ties, client, member, key, engine, campaign } = asker;
  const command = { ...given, hidden: asker.flag("secret") };
  const answer = await client.sendCommand(command, { key });
  switch (answer.status) {
    case "accepted":
      return unlessPosted(asker, answer);
    case "requested":
      member.asked[key] = commandWords(engine, campaign, command).words;
      ties.saved.save();
      return { text: chatNotDone(answer), buttons: [withdrawButton(asker, key)] };
    case "needs-roll":
      return {
        text: `${chatNotDone(answer)}\nNothing has happened yet. Send it again with that total added to the dice.`,
      };
    case "refused":
      return { text: chatNotDone({ ...answer, clock: formatClock(campaign.table.clock) }) };
    default:
      return { text: chatNotDone(answer) };
  }
}

/** The result as the asker sees it, unless the channel is about to show the very same. */
async function unlessPosted({ ties, tie, mayPost }: Asker, { entry, position }: { entry?: Entry; position: number }) {
  const own = entry ? chatEntry(entry) : "";
  const watcher = ties.client(tie.watcher.token, tie.campaign);
  const seen = await watcher.getLog({ after: String(position - 1), limit: 1, only: "results" }).catch(() => undefined);
  const isPosted =
    mayPost && ties.outbox.reaches(tie.channel) && resultMessages(seen?.entries ?? []).join("\n") === own;
  return own && isPosted ? undefined : { text: own || "Done." };
}

const titleOf = ({ actor, label }: Deed) => present([actor?.name, label]).join(": ");

const adviceText = (title: string, when: Reply<"when">) =>
  when.status === "accepted" ? chatAdvice(title, when) : chatNotDone(when);

const asked = fromSheet(
  "spell",
  { required: true, description: "A spell, or anything else on the sheet" },
  spells,
  uses,
);

const odds: Slash = {
  description: "The exact odds of a spell, for you alone",
  options: asked.options,
  async run(call) {
    const asker = await askerOf(call);
    const deed = await asked.deed(asker);
    const answer = await asker.client.odds({ ...commandOf(asker, deed), caster: deed.actor?.name ?? "" });
    return { text: answer.status === "accepted" ? chatOdds(titleOf(deed), answer) : chatNotDone(answer) };
  },
};

const awaited = fromSheet("spell", { description: "Left out, it is when the party is at full strength" }, spells, uses);

const when: Slash = {
  description: "When a spell can be cast, for you alone",
  options: awaited.options,
  async run(call) {
    const asker = await askerOf(call);
    if (!call.text("spell")) return { text: adviceText("The party at full strength", await asker.client.when()) };
    const deed = await awaited.deed(asker);
    return { text: adviceText(titleOf(deed), await asker.client.when(commandOf(asker, deed))) };
  },
};

const sheet: Slash = {
  description: "A caster's sheet, for you alone",
  options: { caster },
  async run(call) {
    const asker = await askerOf(call);
    return { text: chatSheet(await asker.client.getSheet(oneOf(candidates(asker), asker).id)) };
  },
};

/** Gives a request the roll that it asks of this seat, if it is of these dice. */
async function rollAsked({ client, member }: Asker, dice: string, total?: string): Promise<Message | undefined> {
  const { rolls = [] } = await client.me();
  const roll = rolls.find(({ seat, next }) => seat === member.seat && next.dice === dice);
  if (!roll) return undefined;
  const answer = await client.rollForRequest(roll.request, { count: roll.count, total: total ?? { rest: true } });
  return { text: answer.status === "invalid" ? chatNotDone(answer) : plain(`Your ${roll.next.label} is in.`) };
}

/** Whoever is named, or else a player's only caster. Otherwise the roll is the seat's own. */
function rollerOf(asker: Asker): Actor | undefined {
  if (asker.text("caster")) return candidates(asker)[0];
  const [only, another] = asker.played.filter(({ creature }) => !creature);
  return asker.member.role === "gm" || another ? undefined : only;
}

const roll: Slash = {
  description: "Roll dice into the log, or make the roll that you are asked for",
  options: {
    dice: { required: true, description: "Such as 2d6+1" },
    label: { description: "What it is for" },
    total: { description: "What your own dice show" },
    caster,
    secret,
  },
  async run(call) {
    const asker = await askerOf(call);
    const [dice = "", label, total] = ["dice", "label", "total"].map((option) => call.text(option));
    const command = { do: "roll", caster: rollerOf(asker)?.name, dice, label, rolls: total ? [total] : undefined };
    return (await rollAsked(asker, formatDice(parseDice(dice)), total)) ?? play(asker, command);
  },
};

const undo: Slash = {
  description: "Take back the last command",
  options: { caster: { ...caster, description: "Take back this caster's last command" } },
  run: async (call) => play(await askerOf(call), { do: "undo", caster: call.text("caster") }),
};

const foes: Slash = {
  description: "As the GM, add foes from one line",
  options: {
    line: { required: true, description: "As in the app: how many, their name and their numbers" },
    caster: { ...caster, description: "A caster whose game they follow, if the table has several" },
  },
  async run(call) {
    const asker = await askerOf(call);
    const played = candidates(asker).map(({ system }) => system);
    const [system, another] = asker.engine.systems.filter(({ id }) => played.includes(id));
    if (!system || another) throw new BadInput("choose a caster whose game the foes follow");
    return play(asker, { do: "add", creatures: readFoeLine(call.text("line") ?? "", system) });
  },
};

const action: Option = {
  required: true,
  description: "Such as End turn, Pass time or Meditate",
  suggest: suggesting((asker, typed) => {
    const [only, another] = asker.text("caster") ? candidates(asker) : [];
    return suggest(asker, only && !another ? { caster: only.id } : {}, "do", typed);
  }),
};

export const playingCommands = {
  cast: playing("Cast a spell", fromSheet("spell", { required: true, description: "Which spell" }, spells)),
  use: playing(
    "Use an Art, an item, a button or anything else on a sheet",
    fromSheet("what", { required: true, description: "Its name" }, uses),
  ),
  do: playing("Take any other action", naming("action", action, actionNamed)),
  sheet,
  odds,
  when,
  roll,
  undo,
  foes,
};
