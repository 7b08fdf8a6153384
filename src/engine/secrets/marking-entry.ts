/** Notes what the words of a log entry refer to. */
import { extended, findNamed, type Path } from "../../base/index.ts";
import type { Entry, Event } from "../log/entry.ts";
import type { Campaign, Caster, Marked } from "../state/campaign.ts";
import { keepsEntries, thingsOf } from "../state/ids.ts";
import { type Mention, type Name, stringsIn, textAt, textsIn } from "./mentions.ts";
import type { Wording } from "./wording.ts";

/** The entry with what its words refer to. */
export function markedEntry(wording: Wording, entry: Entry, campaign: Campaign): Entry {
  const bySubject = new Map<string | undefined, Name[]>();
  const namesFor = (id: string | undefined) => {
    const names =
      bySubject.get(id) ??
      namesAbout(
        wording,
        wording.everyone.find((actor) => actor.id === id),
        campaign,
      );
    bySubject.set(id, names);
    return names;
  };
  const events = entry.events.map((event) => {
    const mentions = inEvent(wording, event, namesFor(event.caster));
    return mentions.length > 0 ? extended(event, { mentions }) : event;
  });
  const mentions = besideEvents(wording, entry, namesFor(undefined));
  return mentions.length > 0 ? extended(entry, { events, mentions }) : { ...entry, events };
}

function inEvent(wording: Wording, { text, figures }: Event, names: readonly Name[]): Mention[] {
  const mentions = wording.find({ at: ["text"], text }, names);
  const read = (text: string | undefined, ...at: Path) => text && mentions.push(...wording.find({ at, text }, names));
  figures.forEach(({ label, terms }, index) => {
    read(label, "figures", index, "label");
    terms.forEach(({ name, why }, place) => {
      read(name, "figures", index, "terms", place, "name");
      read(why, "figures", index, "terms", place, "why");
    });
  });
  return mentions;
}

function besideEvents(
  wording: Wording,
  { command, rolls, forced, offers, caveats }: Entry,
  names: readonly Name[],
): Mention[] {
  const mentions: Mention[] = [];
  for (const key in command) {
    if (key === "do" || key === "caster") continue;
    // A field that names a secret is withheld whole, so one mention of each thing in it is enough.
    let byId: Map<string, Mention> | undefined;
    for (const text of stringsIn(command[key])) {
      for (const mention of wording.files.has(text) ? [] : wording.find({ at: ["command", key], text }, names)) {
        byId = (byId ?? new Map()).set(mention.id, mention);
      }
    }
    if (byId) mentions.push(...byId.values());
  }
  if (rolls.length + caveats.length + offers.length === 0 && !forced) return mentions;
  const words = {
    rolls: rolls.map(({ label, against }) => ({ label, against })),
    caveats: caveats.map(({ label }) => ({ label })),
    forced,
    offers,
  };
  for (const text of textsIn(words)) mentions.push(...wording.find(text, names));
  return mentions;
}

/** In order of precedence among namesakes. A text about nobody in particular may name anyone's secrets. */
function namesAbout(wording: Wording, subject: Caster | undefined, campaign: Campaign): Name[] {
  const secrets: Name[] = [];
  for (const { id } of subject ? [subject, ...wording.involved] : wording.everyone) {
    const [now, earlier] = [campaign.actors[id], wording.earlier(id)];
    if (now?.concealed || earlier?.concealed) secrets.push(...secretsNamed(now, earlier));
  }
  if (!subject) return [...wording.shields, ...wording.inPlay, ...secrets];
  const [now, earlier] = [campaign.actors[subject.id], wording.earlier(subject.id)];
  // A name within an entry's name is found for itself.
  const mentioning = [...textsWithMentions(now), ...textsWithMentions(earlier)];
  // Where a spell and a secret item share a name, a sentence may be about either.
  const ownSecrets = secretsNamed(now, earlier);
  const isOpen = ({ id, name }: Name) =>
    !mentioning.includes(name) &&
    (secrets.length === 0 || (!secrets.some((secret) => secret.id === id) && !findNamed(ownSecrets, name)));
  const own = keepsEntries(now, earlier) ? thingsOf(now) : [...thingsOf(now), ...thingsOf(earlier)];
  return [
    { id: subject.id, name: subject.name },
    ...own.filter(isOpen),
    ...wording.shields,
    ...wording.inPlay,
    ...secrets,
  ];
}

const textsWithMentions = (holder: Marked | undefined) => holder?.mentions?.map((place) => textAt(holder, place)) ?? [];

/** An actor's secrets by their present and earlier names, but for a name that has been given up to another thing. */
function secretsNamed(now: Caster | undefined, earlier: Caster | undefined): Name[] {
  const [present = [], before = []] = [now?.concealed?.things, earlier?.concealed?.things];
  const isGivenUp = ({ id, name }: Name) =>
    present.some((secret) => secret.id === id && secret.name !== name) && findNamed(thingsOf(now), name);
  return [...present, ...before.filter((secret) => !isGivenUp(secret))];
}
