/** Who gives a command, the table as their seat sees it, and whom the command is for. */
import { BadInput, either, type Fields, namesOf, own, requireNamed, sameName } from "../../base/index.ts";
import { type Actor, actorsOf, type Campaign, type Engine } from "../../engine/index.ts";
import { type Offer, playedBy } from "../../session/index.ts";
import { itemsIn } from "./details.ts";
import type { Member } from "./saved.ts";
import { type Call, LONGEST_CHOICE, picked } from "./slash.ts";
import type { Seated } from "./ties.ts";

export interface Asker extends Call, Seated {
  readonly campaign: Campaign;
  /** With the campaign's own systems. */
  readonly engine: Engine;
  /** Those whom the seat plays. For a GM that is everyone. */
  readonly played: readonly Actor[];
}

/** The campaign as each member last read it, and the id of the log's last entry then. Each keystroke asks for it. */
const views = new WeakMap<Member, { readonly last: string; readonly campaign: Campaign }>();

export async function askerOf(call: Call): Promise<Asker> {
  const { ties } = call;
  const seated = ties.seated(ties.ofChannel(call.channel), call.user.id);
  const { member, client } = seated;
  const { seat, last } = await client.me();
  const known = views.get(member);
  const { campaign } = known?.last === last ? known : await client.getCampaign();
  views.set(member, { last, campaign });
  const theirs = playedBy(seat, campaign).flatMap((id) => own(campaign.actors, id) ?? []);
  const played = seat.role === "gm" ? actorsOf(campaign) : theirs;
  return { ...call, ...seated, campaign, engine: ties.engine.at(campaign), played };
}

/** Whom the command names, or else all whom it could be for. */
export function candidates({ text, campaign, played }: Asker): readonly Actor[] {
  const [typed, everyone] = [text("caster"), actorsOf(campaign)];
  return typed ? [picked(everyone, typed) ?? requireNamed(everyone, typed, "caster")] : played;
}

/**
 * The one of them who is meant: the only one, the only one whose turn it is, or the only caster among creatures.
 * @throws {BadInput} if that leaves it open.
 */
export function oneOf(actors: readonly Actor[], { campaign }: Asker): Actor {
  const acting = actors.filter(({ id }) => campaign.table.combat?.order?.acting.includes(id));
  const [only] = [actors, acting, actors.filter(({ creature }) => !creature)].find(({ length }) => length === 1) ?? [];
  if (only) return only;
  const few = actors.length > 0 && actors.length <= 6;
  throw new BadInput(`choose the caster${few ? `: ${either(namesOf(actors))}` : ""}`);
}

/** The server's choices for a field. */
export async function suggest({ client }: Seated, command: Fields, field: string | undefined, typed: string) {
  return (await client.choices({ command, field, typed })).choices;
}

/** The same for the last item of a list, each after the items before it. */
export async function suggestNext(asker: Asker, command: Fields, field: string, typed: string): Promise<Offer[]> {
  const items = itemsIn(typed, namesOf(actorsOf(asker.campaign)));
  const last = /[,;]\s*$/.test(typed) ? "" : (items.pop() ?? "");
  const offers = await suggest(asker, command, field, last);
  return after(
    items.map((item) => `${item}, `).join(""),
    offers.filter(({ value }) => !items.some((item) => sameName(item, value))),
  );
}

/** Choices that go on from what has been typed. One that Discord would cut short is left out. */
export const after = (start: string, offers: readonly Offer[]): Offer[] =>
  offers
    .map(({ value, label, note }) => ({ value: start + value, label: start + label, note }))
    .filter(({ value }) => value.length <= LONGEST_CHOICE);
