/** Notes what the words of a log entry refer to. */
import { extended, findNamed, type Path } from "../../base/index.ts";
import type { Entry, Event } from "../log/entry.ts";
import type { Campaign, Caster, Marked } from "../state/campaign.ts";
import { keepsEntries, thingsOf } from "../state/ids.ts";
import { type Mention, type Name, stringsIn, textAt, textsIn } from "./mentions.ts";
import type { Wording } from "./wording.ts";

/** Adds their mentions to the events of a command that is still being decided. */
export function markEvents(wording: Wording, events: readonly Event[], campaign: Campaign): void {
  const bySubject = new Map<string | undefined, readonly Name[]>();
  for (const event of events) {
    let names = bySubject.get(event.caster);
    if (!names) {
      const subject = wording.everyone.find(({ id }) => id === event.caster);
      names = subject ? namesAbout(wording, subject, campaign) : namesInGeneral(wording, campaign);
      bySubject.set(event.caster, names);
    }
    const mentions = inEvent(wording, event, names);
    if (mentions.length > 0) event.mentions = mentions;
  }
}

/** The entry with what its other words refer to. */
export function markedEntry(wording: Wording, entry: Entry, campaign: Campaign): Entry {
  const mentions = besideEvents(wording, entry, namesInGeneral(wording, campaign));
  return mentions.length > 0 ? extended(entry, { mentions }) : entry;
}

const AT_TEXT: Path = ["text"];

function inEvent(wording: Wording, { text, figures }: Event, names: readonly Name[]): Mention[] {
  const mentions = wording.find({ at: AT_TEXT, text }, names);
  function read(text: string | undefined, ...at: Path) {
    if (text) for (const mention of wording.find({ at, text }, names)) mentions.push(mention);
  }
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

function secretsOf(wording: Wording, actors: readonly Caster[], campaign: Campaign): Name[] {
  const secrets: Name[] = [];
  for (const { id } of actors) {
    const now = campaign.actors[id];
    const earlier = wording.earlier(id);
    if (now?.concealed || earlier?.concealed) secrets.push(...secretsNamed(now, earlier));
  }
  return secrets;
}

/** A text about nobody in particular may name anyone's secrets. */
function namesInGeneral(wording: Wording, campaign: Campaign): readonly Name[] {
  const { shields, inPlay, everyone } = wording;
  const secrets = secretsOf(wording, everyone, campaign);
  return shields.length + secrets.length === 0 ? inPlay : [...shields, ...inPlay, ...secrets];
}

/** In order of precedence among namesakes. */
function namesAbout(wording: Wording, subject: Caster, campaign: Campaign): Name[] {
  const now = campaign.actors[subject.id];
  const earlier = wording.earlier(subject.id);
  const ownSecrets = secretsOf(wording, [subject], campaign);
  const secrets = secretsOf(wording, wording.involved, campaign);
  secrets.unshift(...ownSecrets);
  // A name within an entry's name is found for itself.
  const mentioning = now?.mentions || earlier?.mentions ? [now, earlier].flatMap(textsWithMentions) : [];
  // Where a spell and a secret item share a name, a sentence may be about either.
  const isOpen = ({ id, name }: Name) =>
    !mentioning.includes(name) &&
    (secrets.length === 0 || (!secrets.some((secret) => secret.id === id) && !findNamed(ownSecrets, name)));
  const own = keepsEntries(now, earlier) ? thingsOf(now) : [...thingsOf(now), ...thingsOf(earlier)];
  const names: Name[] = [{ id: subject.id, name: subject.name }];
  for (const thing of own) if (isOpen(thing)) names.push(thing);
  for (const shield of wording.shields) names.push(shield);
  for (const other of wording.inPlay) if (other.id !== subject.id || other.name !== subject.name) names.push(other);
  for (const secret of secrets) names.push(secret);
  return names;
}

const textsWithMentions = (holder: Marked | undefined) => holder?.mentions?.map((place) => textAt(holder, place)) ?? [];

/** An actor's secrets by their present and earlier names, but for a name that has been given up to another thing. */
function secretsNamed(now: Caster | undefined, earlier: Caster | undefined): Name[] {
  const [present = [], before = []] = [now?.concealed?.things, earlier?.concealed?.things];
  const isGivenUp = ({ id, name }: Name) =>
    present.some((secret) => secret.id === id && secret.name !== name) && findNamed(thingsOf(now), name);
  return [...present, ...before.filter((secret) => !isGivenUp(secret))];
}
