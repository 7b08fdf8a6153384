/** A campaign and its log as players see them. It all follows from the stored marks, with no system loaded. */
import { amended, type Change, capitalised, changesBetween, type Fields, isSame, without } from "../../base/index.ts";
import type { NeededRoll } from "../decide/rolls.ts";
import { type Entry, type Event, isBaseline } from "../log/entry.ts";
import { tableRules } from "../rules/table-rules.ts";
import { type AppliedEffect, type Campaign, type Caster, everyoneIn, type Marked } from "../state/campaign.ts";
import { thingsOf } from "../state/ids.ts";
import { isVeiledIn, orderAmong, veiled } from "./foes.ts";
import {
  type Covers,
  covered,
  coveredTexts,
  type Mention,
  mentionsIn,
  placeKey,
  SOMEONE,
  stringsIn,
  UNKNOWN,
} from "./mentions.ts";

/** A reference to nobody is as secret as one to somebody hidden. */
const peopleIn =
  ({ actors, departed }: Campaign): Covers =>
  (id) => {
    const actor = actors[id] ?? departed[id];
    return !actor || actor.hidden ? SOMEONE : undefined;
  };

/** The mentions that players cannot resolve. What a player typed is never altered. */
function secretIn({ mentions = [], typed = [] }: Marked, coverOf: Covers): Mention[] {
  const secret = mentions.filter(({ id }) => coverOf(id) !== undefined);
  const asTyped = new Set(secret.length > 0 ? typed.map(placeKey) : []);
  return secret.filter((mention) => !asTyped.has(placeKey(mention)));
}

/** Remembers each part's last view, so that what has not changed keeps its identity and is not compared again. */
function viewer<Holder extends Marked>(strip: (holder: Holder) => Holder) {
  const views = new WeakMap<Holder, { secret: readonly Mention[]; view: Holder }>();
  return (holder: Holder, coverOf: Covers): Holder => {
    const secret = secretIn(holder, coverOf);
    const last = views.get(holder);
    if (last && isSame(last.secret, secret)) return last.view;
    const view = strip(covered(holder, secret, coverOf));
    views.set(holder, { secret, view });
    return view;
  };
}

const visibleTable = viewer<Campaign["table"]>((table) => {
  const { mentions, typed, ...rest } = table;
  return mentions || typed ? rest : table;
});

function withoutSecrets(given: Caster): Caster {
  const unknown = ({ modifiers, ...effect }: AppliedEffect) => ({ ...effect, name: "An unknown effect" });
  const under = given.under?.map((effect) => (effect.secret ? unknown(effect) : effect));
  const actor = under?.some(({ secret }) => secret) ? { ...given, under } : given;
  const { gmNotes, mentions, typed, concealed, ...rest } = actor;
  if (!concealed) return gmNotes === undefined && !mentions && !typed ? actor : rest;
  // A device has to know which names are covers, since it cannot tell what a command that uses one would do.
  const things = concealed.things.map(({ cover }) => ({ id: cover, name: cover, cover }));
  // Where nothing has a cover, even an empty list would tell that there is a secret.
  return { ...amended(rest, concealed.changes), ...(things.length > 0 && { concealed: { things, changes: [] } }) };
}

const visibleActor = viewer(withoutSecrets);
const visibleFoe = viewer<Caster>((actor) => veiled(withoutSecrets(actor)));

const states = new WeakMap<Campaign, Campaign>();

/** It is the very same campaign if that has no secrets. */
export function visibleState(campaign: Campaign): Campaign {
  const known = states.get(campaign);
  if (known) return known;
  const coverOf = peopleIn(campaign);
  const seen = Object.values(campaign.actors)
    .filter(({ hidden, unmarked }) => !hidden && !unmarked)
    .map((actor) => (isVeiledIn(campaign, actor) ? visibleFoe : visibleActor)(actor, coverOf));
  const whole = visibleTable(campaign.table, coverOf);
  const { combat } = whole;
  const table = combat?.order ? { ...whole, combat: { ...combat, order: orderAmong(combat.order, seen) } } : whole;
  const isWhole =
    table === campaign.table &&
    seen.length === everyoneIn(campaign).length &&
    seen.every((actor) => actor === campaign.actors[actor.id]);
  const actors = Object.fromEntries(seen.map((actor) => [actor.id, actor]));
  const state = isWhole ? campaign : { ...campaign, table, actors, departed: {} };
  states.set(campaign, state);
  return state;
}

/** The names that players read for what an actor has and the catalogue holds, each with the real one. */
export function coversOn(campaign: Campaign, actor: Caster): { readonly seen: string; readonly real: string }[] {
  const coverOf = peopleIn(campaign);
  return [
    ...(actor.concealed?.things ?? []).map(({ name, cover }) => ({ seen: cover, real: name })),
    ...[actor, campaign.table].flatMap((holder) => coveredTexts(holder, secretIn(holder, coverOf), coverOf)),
  ];
}

/** Words of the GM's that go straight to a player, as the player reads them. */
export const visibleWords = (campaign: Campaign, text: string): string =>
  covered(text, mentionsIn({ at: [], text }, everyoneIn(campaign), true), peopleIn(campaign));

/** A roll that a player is asked for, as they read it. What it has to beat may be a foe's number. */
export function visibleRoll(campaign: Campaign, { against, about, ...roll }: NeededRoll): NeededRoll {
  const target = about === undefined ? undefined : campaign.actors[about];
  const isOpen = against !== undefined && !(target && (target.hidden || isVeiledIn(campaign, target)));
  return {
    ...roll,
    label: visibleWords(campaign, roll.label),
    ...(isOpen && { against: visibleWords(campaign, against) }),
  };
}

/** The ids of the hidden actors and the concealed things. */
const secretIds = (campaign: Campaign): string[] =>
  everyoneIn(campaign).flatMap(({ id, hidden, concealed }) => [
    ...(hidden ? [id] : []),
    ...(concealed?.things ?? []).map((thing) => thing.id),
  ]);

/** Whether a step made secret something that players could see before it, and that is secret still. */
export function hidesSomething(before: Campaign, after: Campaign, now: Campaign): boolean {
  const [was, still] = [secretIds(before), secretIds(now)];
  const fresh = secretIds(after).filter((id) => !was.includes(id) && still.includes(id));
  if (fresh.length === 0) return false;
  const known = [
    ...everyoneIn(before).flatMap((actor) => [actor, ...thingsOf(actor)]),
    // A newcomer's name may stand in older texts.
    ...[after.table, ...everyoneIn(after)].flatMap(({ mentions = [] }) => mentions),
  ];
  return known.some(({ id = "" }) => fresh.includes(id));
}

/** What is secret across one entry: whatever it leaves secret, and whatever has been made secret since. */
function secretsAcross(before: Campaign, after: Campaign, now: Campaign) {
  const then = new Map([...everyoneIn(before), ...everyoneIn(after)].map((actor) => [actor.id, actor]));
  const hidden = new Set([...then.values(), ...everyoneIn(now)].flatMap(({ id, hidden }) => (hidden ? id : [])));
  const thingsIn = (campaign: Campaign) =>
    everyoneIn(campaign).flatMap((holder) => (holder.concealed?.things ?? []).map((thing) => ({ ...thing, holder })));
  const isKept = (id: string) => everyoneIn(after).some((actor) => thingsOf(actor).some((entry) => entry.id === id));
  const lost = thingsIn(before).filter(({ id }) => !isKept(id));
  const things = new Map([...thingsIn(now), ...lost, ...thingsIn(after)].map((thing) => [thing.id, thing]));
  const isHidden = (id: string | undefined) => id !== undefined && (hidden.has(id) || id === UNKNOWN);
  const coverOf: Covers = (id) => (isHidden(id) ? SOMEONE : things.get(id)?.cover);
  function foe(id: string | undefined): Caster | undefined {
    const actor = id === undefined ? undefined : then.get(id);
    return actor && isVeiledIn(after, actor) ? actor : undefined;
  }
  return { isHidden, foe, things, coverOf };
}

type Secrets = ReturnType<typeof secretsAcross>;

const line = (text: string, clock: number): Event => ({
  text,
  rule: tableRules.secrets.id,
  figures: [],
  clock,
  times: 1,
});

/** All that is left of an entry that players may not read: what it changes, and what it does to those in sight. */
function outOfSight(entry: Entry, changes: Change[], felt: readonly Event[] = []): Entry | undefined {
  const { id, sender, sentAt, clock, undoes, redoes } = entry;
  if (changes.length + felt.length === 0) return undefined;
  const events = [line("Something happens out of sight.", clock), ...felt];
  const command = { do: "secret" };
  return { id, sender, sentAt, clock, command, events, rolls: [], caveats: [], offers: [], changes, undoes, redoes };
}

const opens = ({ at, from }: Mention) => at[0] === "text" && from === 0;

/** What befalls someone is seen whoever does it. A foe's other events are their own rules at work, with their numbers. */
function isWithheld({ secret, caster, about, rule, mentions = [] }: Event, { isHidden, foe }: Secrets): boolean {
  // Even the name of a foe's counter is the GM's.
  if (rule === tableRules.counters.id && foe(about)) return true;
  if (secret || about !== undefined) return secret ?? isHidden(about);
  // In another's ritual a hidden caster is not the one acting, but is the subject of their own sentences.
  const isSubject = caster !== undefined && mentions.some((one) => opens(one) && isHidden(one.id));
  return isHidden(caster) || foe(caster) !== undefined || isSubject;
}

/** An event in the words that players read. */
function inWords({ mentions = [], ...event }: Event, { coverOf, isHidden, foe }: Secrets): Event {
  const { text, figures, numbers, caster, ...rest } = covered(event, mentions, coverOf);
  return {
    ...rest,
    text: mentions.some((one) => opens(one) && coverOf(one.id)) ? capitalised(text) : text,
    figures: foe(rest.about) || foe(caster) || isHidden(caster) ? [] : figures,
    ...(numbers !== undefined && !foe(rest.about) && { numbers }),
    ...(!isHidden(caster) && { caster }),
  };
}

/**
 * Each event as players read it, if they do. The figures of a concealed thing would give it away, so all that its
 * user does in one command is told in one line. So is what a foe does.
 */
function eventsFor({ events, caster, outcome, outcomeOf = caster }: Entry, secrets: Secrets) {
  const veils = new Map<string | undefined, string>();
  const foe = outcome === undefined || secrets.isHidden(outcomeOf) ? undefined : secrets.foe(outcomeOf);
  if (foe) veils.set(foe.id, `${foe.name} ${outcome === "rolled" ? "rolls" : "works magic"}.`);
  for (const event of events) {
    const [thing] = (event.mentions ?? []).flatMap(({ id }) => secrets.things.get(id) ?? []);
    if (!thing || event.caster === undefined || veils.has(event.caster) || isWithheld(event, secrets)) continue;
    const holder = secrets.isHidden(thing.holder.id) ? SOMEONE : thing.holder.name;
    const isAllSeen = events.every(({ caster, about }) => caster !== event.caster || about !== undefined);
    veils.set(event.caster, isAllSeen ? "" : `Something happens with ${holder}'s ${thing.cover}.`);
  }
  const told = events.map((event, index): Event[] => {
    const { caster, clock } = event;
    const veil = veils.get(caster);
    const isFirst = veil && events.findIndex((other) => other.caster === caster) === index;
    const isTold = (veil === undefined || event.about !== undefined) && !isWithheld(event, secrets);
    return [...(isFirst ? [{ ...line(veil, clock), caster }] : []), ...(isTold ? [inWords(event, secrets)] : [])];
  });
  return { told, isVeiled: (id: string | undefined) => veils.has(id), isAnyVeiled: veils.size > 0 };
}

/** They may carry whole sheets. */
const WRITING = ["add", "edit", "plan"];

/**
 * An entry whose changes lead from one visible state to the next, or nothing if players learn nothing of it.
 * @param now is the latest state, where that is later than `after`.
 */
export function visibleEntry(before: Campaign, entry: Entry, after: Campaign, now = after): Entry | undefined {
  const to = visibleState(after);
  if (isBaseline(entry)) return { ...entry, changes: [{ path: [], after: to }] };
  const from = visibleState(before);
  const changes = from === before && to === after ? entry.changes : changesBetween(from, to);
  const secrets = secretsAcross(before, after, now);
  const { isHidden, foe, coverOf, things } = secrets;
  if (entry.hidden) return outOfSight(entry, changes);
  const { told, isVeiled, isAnyVeiled } = eventsFor(entry, secrets);
  const events = told.flat();
  const felt = events.filter(({ about }) => about !== undefined);
  if (isHidden(entry.caster)) return outOfSight(entry, changes, felt);
  if (events.length === 0 && entry.events.length > 0) return outOfSight(entry, changes);

  const secret = (entry.mentions ?? []).filter(({ id }) => coverOf(id) !== undefined);
  const names = (...place: (string | number)[]) =>
    secret.filter(({ at }) => place.every((step, depth) => at[depth] === step));
  const inText = secret.filter(({ at }) => at[0] !== "command");
  const { mentions, needsTheGm, casting, reached, outcomeOf, outcome, result, forced, command, ...rest } = covered(
    entry,
    inText,
    coverOf,
  );
  const writes = WRITING.includes(command.do);
  // A secret that has no cover is mentioned nowhere, and may have come in any field.
  const conceals = (id: string) =>
    (after.actors[id]?.concealed?.changes.length ?? 0) > 0 &&
    !isSame(before.actors[id]?.concealed, after.actors[id]?.concealed);
  const isClosed = (id: string) => isVeiled(id) || foe(id) !== undefined || conceals(id);
  const isCut = writes || (entry.caster !== undefined && isClosed(entry.caster));
  const withheld = Object.keys(command).filter((key) => {
    if (key === "do" || key === "caster") return false;
    return isCut || names("command", key).length > 0 || stringsIn(command[key]).some(isHidden);
  });
  return {
    ...rest,
    command: { ...withheld.reduce<Fields>(without, command), do: command.do },
    ...(!isHidden(outcomeOf) && { outcomeOf, outcome, result: foe(outcomeOf ?? entry.caster) ? undefined : result }),
    ...(reached && { reached: reached.filter((id) => !isHidden(id)) }),
    events,
    rolls: rest.rolls
      .filter(({ actor, about }) => !isHidden(actor) && !isVeiled(actor) && !foe(actor) && !isHidden(about))
      .map(({ against, ...roll }) => ({
        ...roll,
        ...(against !== undefined && !foe(roll.about) && { against }),
        after: told.slice(0, roll.after).flat().length,
      })),
    forced: forced && {
      reason: forced.reason,
      setAside: forced.setAside.filter(
        ({ rule }, index) =>
          !isCut && rule !== tableRules.secrets.id && names("forced", "setAside", index).length === 0,
      ),
    },
    // Checking a sheet prices its items, and a price's caveat names what it is built of.
    caveats: isAnyVeiled || (writes && things.size > 0) ? [] : rest.caveats.filter(({ hidden }) => !hidden),
    offers: rest.offers.filter(
      ({ hidden }, index) => !hidden && !names("offers", index).some(({ id }) => isHidden(id)),
    ),
    changes,
  };
}
