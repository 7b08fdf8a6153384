/** The commands that tie a channel to a campaign, and a user to a seat. */
import { BadInput, foldName, listed, namesOf, own, present, requireNamed, unusedName } from "../../base/index.ts";
import { type Client, ClientError, readLink } from "../../client/index.ts";
import type { Role } from "../../session/index.ts";
import { bold, plain } from "../../text/index.ts";
import { askerOf, suggestNext } from "./asker.ts";
import { itemsIn } from "./details.ts";
import { MAY_NOT_POST } from "./errors.ts";
import type { Member, Tie } from "./saved.ts";
import { type Call, picked, type Slash } from "./slash.ts";
import type { Ties } from "./ties.ts";

type Inviter = Pick<Client, "invite" | "listSeats">;

async function invite(by: Inviter, wanted: string, role: Role, casters: string[] = []): Promise<Member> {
  const name = unusedName(wanted, (await by.listSeats()).seats);
  const { seat, token } = await by.invite({ name, role, casters });
  return { seat: seat.id, role, token, told: [], asked: {} };
}

/** Gives nothing where a seat has been ended in the app. */
function unlessEnded(error: unknown): undefined {
  if (!(error instanceof ClientError && ["unauthorized", "not-found"].includes(error.code))) throw error;
}

const isLive = async (ties: Ties, seat: Pick<Member, "token"> | undefined): Promise<boolean> =>
  Boolean(seat && (await ties.client(seat.token).me().catch(unlessEnded)));

/** Gives a user this seat or none. A seat that the bot made for them ends. */
async function reseat(ties: Ties, tie: Tie, user: string, member?: Member): Promise<void> {
  const former = own(tie.members, user);
  if (member) tie.members[user] = member;
  else delete tie.members[user];
  ties.changed();
  if (!former || former.isBorrowed || former.seat === member?.seat) return;
  await ties.host(tie.campaign).revokeSeat(former.seat).catch(unlessEnded);
}

async function untie(ties: Ties, tie: Tie): Promise<void> {
  const { state } = ties.saved;
  for (const user of Object.keys(tie.members)) await reseat(ties, tie, user);
  await ties.host(tie.campaign).revokeSeat(tie.watcher.seat).catch(unlessEnded);
  state.ties = state.ties.filter((other) => other !== tie);
  state.outbox = state.outbox.filter(({ channel }) => channel !== tie.channel);
  state.held = state.held.filter(({ channel }) => channel !== tie.channel);
  ties.changed();
}

/** A campaign that is tied elsewhere moves here, with its seats. */
async function tieTo({ ties, channel, user }: Call, { id, name }: { id: number; name: string }): Promise<void> {
  const host = ties.host(id);
  const earlier = ties.ofCampaign(id);
  const { seat, token } =
    (await isLive(ties, earlier?.watcher)) && earlier ? earlier.watcher : await invite(host, "Discord", "spectator");
  const { next: after } = await ties.client(token, id).getLog({ limit: 0 });
  const members = structuredClone(earlier?.members ?? {});
  const tie = { campaign: id, name, channel, watcher: { seat, token }, members, after };
  const { state } = ties.saved;
  state.ties = [...state.ties.filter((other) => other !== earlier), tie];
  state.outbox = state.outbox.filter((message) => message.user || message.channel !== earlier?.channel);
  const member = own(tie.members, user.id);
  const isGm = member?.role === "gm" && (await isLive(ties, member));
  await reseat(ties, tie, user.id, isGm ? member : await invite(host, user.name, "gm"));
  ties.outbox.send({ channel }, [{ text: `${bold(name)} is played here now. The GM gives out seats with /seat.` }]);
}

const campaignsFor = async ({ ties, isHost }: Call) =>
  isHost ? (await ties.host().listCampaigns()).campaigns.filter(({ takenBack }) => !takenBack) : [];

const table: Slash = {
  description: "Say which campaign is played in this channel",
  options: {
    campaign: {
      description: "One of the host's campaigns",
      async suggest(call, typed) {
        const names = namesOf(await campaignsFor(call)).filter((name) => foldName(name).includes(foldName(typed)));
        return names.map((name) => ({ value: name, label: name }));
      },
    },
    stop: { kind: "flag", description: "Stop playing here. The campaign stays as it is" },
  },
  async run(call) {
    const { ties, channel, isHost } = call;
    const [typed, here] = [call.text("campaign"), ties.ofChannel(channel)];
    if (!typed && !call.flag("stop")) {
      const { name, members, watcher } = ties.required(here);
      const users = Object.entries(members).map(([user, { role }]) => `<@${user}>${role === "gm" ? " (GM)" : ""}`);
      const isWatched = await isLive(ties, watcher);
      const lines = [
        `${bold(name)} is played here by ${listed(users) || "nobody yet"}.`,
        !isWatched && "Nothing is posted, since the seat named Discord has been ended. Choose the campaign again.",
        !call.mayPost && MAY_NOT_POST,
      ];
      return { text: present(lines).join("\n") };
    }
    if (!isHost) throw new BadInput("only the bot's owner chooses the campaign");
    if (!typed) {
      const tie = ties.required(here);
      await untie(ties, tie);
      return { text: `${bold(tie.name)} is no longer played here.` };
    }
    const campaigns = await campaignsFor(call);
    if (campaigns.length === 0) throw new BadInput("the server has no campaign yet; share one from the app first");
    const campaign = picked(campaigns, typed) ?? requireNamed(campaigns, typed, "campaign");
    if (here && here.campaign !== campaign.id) {
      throw new BadInput(`${here.name} is played here; choose another channel, or first use /table stop`);
    }
    if (!call.mayPost) return { text: `${MAY_NOT_POST} Then try again.` };
    await tieTo(call, campaign);
    return { text: "You are its GM. Everyone who can read this channel will see what the players see." };
  },
};

const ROLES: Readonly<Record<string, Role>> = { Player: "player", GM: "gm" };

const seat: Slash = {
  description: "As the GM, give somebody a seat, change whom they play, or take the seat away",
  options: {
    who: { kind: "person", required: true, description: "Who sits there" },
    casters: {
      description: "Whom they play, with commas between",
      suggest: async (call, typed) => suggestNext(await askerOf(call), {}, "caster", typed),
    },
    role: { description: "Player, unless you say otherwise", choices: [...Object.keys(ROLES), "No seat"] },
  },
  async run(call) {
    const { ties, channel } = call;
    const { tie, member, client } = ties.seated(ties.ofChannel(channel), call.user.id);
    if ((await client.me()).seat.role !== "gm") throw new BadInput("only the GM gives out seats");
    const who = call.person("who");
    if (!who) throw new BadInput("say who is to have the seat");
    const [role, former] = [own(ROLES, call.text("role") ?? "Player"), own(tie.members, who.id)];
    if (former === member) throw new BadInput("you are the GM, and play every caster already");
    if (!role) {
      await reseat(ties, tie, who.id);
      return { text: `<@${who.id}> has no seat now.` };
    }
    const { party, others } = await client.getCampaign();
    const everyone = [...party, ...others];
    const typed = role === "gm" ? [] : itemsIn(call.text("casters") ?? "", namesOf(everyone));
    const chosen = typed.map((name) => picked(everyone, name) ?? requireNamed(everyone, name, "caster"));
    if (role === "player" && chosen.length === 0) throw new BadInput("say whom they play, under casters");
    const casters = chosen.map(({ id }) => id);
    if (former?.role === role && (await isLive(ties, former))) await client.assignCasters(former.seat, { casters });
    else {
      await reseat(ties, tie, who.id, await invite(client, who.name, role, casters));
      ties.outbox.send({ channel }, [{ text: `<@${who.id}> has a seat. Try /sheet.`, mentions: [who.id] }]);
    }
    return { text: `<@${who.id}> ${role === "gm" ? "is a GM" : `plays ${plain(listed(namesOf(chosen)))}`}.` };
  },
};

const join: Slash = {
  description: "Take the seat that you have on your phone",
  options: { link: { required: true, description: "Your join link. Nobody else sees it" } },
  async run(call) {
    const { ties, user } = call;
    const tie = ties.required(ties.ofChannel(call.channel));
    // Only the token is used, so a link cannot send the bot anywhere.
    const { token } = readLink(call.text("link") ?? "");
    const { campaign, seat } = await ties.client(token).me();
    if (campaign.id !== tie.campaign) throw new BadInput(`that link is not for ${tie.name}`);
    await reseat(ties, tie, user.id, { seat: seat.id, role: seat.role, token, isBorrowed: true, told: [], asked: {} });
    return { text: plain(`You have ${seat.name}’s seat. Try /sheet.`) };
  },
};

export const seatingCommands = { table, seat, join };
