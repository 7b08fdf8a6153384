/**
 * Stores, with each command, all that it takes to keep its secrets: what each text refers to, which texts a player
 * typed, and what a system conceals. Showing a campaign to players then needs no system and no searching.
 */
import {
  amended,
  type Change,
  changesBetween,
  extended,
  findNamed,
  foldName,
  isFields,
  isList,
  isSame,
  namesOf,
  type Path,
} from "../../base/index.ts";
import type { Draft, Systems } from "../decide/draft.ts";
import { loadedFor } from "../encounter/creatures.ts";
import { healthOf } from "../encounter/health.ts";
import type { Command, Entry, Event } from "../log/entry.ts";
import type { System } from "../rules/system.ts";
import { type Campaign, type Caster, everyoneIn, type Marked, withEach } from "../state/campaign.ts";
import { keepsEntries, thingId, thingsOf } from "../state/ids.ts";
import { type Part, partsOfActor, partsOfTable } from "../state/walk.ts";
import {
  carriedOver,
  type Mention,
  mentionsIn,
  type Name,
  occurringIn,
  type Place,
  placeKey,
  type Text,
  textAt,
  textsIn,
} from "./mentions.ts";

/** Every text in a value, its keys included. */
export function stringsIn(value: unknown, found: string[] = []): string[] {
  if (typeof value === "string") found.push(value.trim());
  else if (isList(value)) for (const item of value) stringsIn(item, found);
  else if (isFields(value)) for (const key in value) stringsIn(value[key], stringsIn(key, found));
  return found;
}

const spellsOf = ({ catalogue, starters }: System) => catalogue?.spells ?? starters ?? [];

const shipped = new WeakMap<System, ReadonlySet<string>>();

/** The system's own words, such as a spell named Raise Corpse, are not about a hidden Corpse. */
function isShipped(system: System, text: string): boolean {
  const texts = shipped.get(system) ?? new Set(stringsIn([spellsOf(system), system.tables?.map(({ rows }) => rows)]));
  shipped.set(system, texts);
  return texts.has(text);
}

/** The words by which a text refers to an actor. They may not be the actor's present name. */
const labelOf = (holder: Marked | undefined, mention: Mention): Name => ({
  id: mention.id,
  name: textAt(holder, mention)?.slice(mention.from, mention.to) ?? "",
});

const textsWithMentions = (holder: Marked | undefined) => holder?.mentions?.map((place) => textAt(holder, place)) ?? [];

const NO_TEXTS: ReadonlySet<string> = new Set();

const setOf = (texts: readonly string[]) => (texts.length > 0 ? new Set(texts) : NO_TEXTS);

/** What went into one command. */
export interface Sources {
  readonly command: Command;
  readonly events: readonly Event[];
  /** As much of it as a player typed. The GM wrote the rest. */
  readonly typed?: Command;
  readonly met: Draft["met"];
  readonly picked: Draft["picked"];
  /** Every text is to be read again as the GM's, as after an upgrade. */
  readonly rereads?: boolean;
  /** The campaign before the command, as players read it. */
  readonly seen?: () => Campaign;
  /** Players have the campaign before their eyes. */
  readonly isWatched?: boolean;
}

/** The marks that one command adds. */
export class Marking {
  readonly #systems: Systems;
  readonly #before: Campaign;
  readonly #after: Campaign;
  readonly #everyone: readonly Caster[];
  /** The GM's texts in the command. */
  readonly #written: ReadonlySet<string>;
  /** Texts that a player typed, now or earlier. They are never read for names. */
  readonly #quotes: ReadonlySet<string>;
  /** Words in which no name is looked for: the quotes, and the titles of the systems' own spells. */
  readonly #shields: readonly Name[];
  /** The names that the rules may have copied into a text. */
  readonly #inPlay: readonly Name[];
  /** The system files, which players are sent as they are, whatever names they hold. */
  readonly #files: ReadonlySet<string>;
  readonly #rereads: boolean;
  readonly #seen: Sources["seen"];
  readonly #isWatched: boolean;
  readonly #involved: readonly Caster[];
  /** Those who are new, or have a new name. */
  readonly #renamed: readonly Caster[];

  constructor(
    systems: Systems,
    before: Campaign,
    after: Campaign,
    { command, events, typed, met, picked, rereads = false, seen, isWatched = false }: Sources,
  ) {
    this.#seen = seen;
    this.#isWatched = isWatched;
    this.#rereads = rereads;
    this.#systems = systems;
    this.#before = before;
    this.#after = after;
    this.#everyone = everyoneIn(after);
    const pickedIds = [...picked.values()];
    const isDealtWith = (id: string) =>
      met.has(id) || pickedIds.includes(id) || events.some(({ caster }) => caster === id);
    this.#involved = this.#everyone.filter(
      (actor) => rereads || actor !== this.#earlier(actor.id) || isDealtWith(actor.id),
    );
    this.#renamed = this.#involved.filter(({ id, name }) => rereads || this.#earlier(id)?.name !== name);

    const byPlayer = stringsIn(typed);
    const { systemFiles } = after.table;
    this.#files = setOf(stringsIn(systemFiles && Object.values(systemFiles)));
    const inCommand: string[] = [];
    for (const key in command) if (key !== "do") stringsIn(command[key], inCommand);
    const typedNow = setOf(byPlayer);
    const written = inCommand.filter((text) => !typedNow.has(text) && !this.#files.has(text));
    this.#written = setOf(written);

    const named = occurringIn(written.join(" "), this.#everyone);
    const spelt: Name[] = [];
    for (const text of named.length > 0 ? this.#written : []) {
      for (const { id, from, to } of mentionsIn({ text, at: [] }, named, true))
        spelt.push({ id, name: text.slice(from, to) });
    }
    this.#inPlay = this.#namesInPlay([...named, ...spelt]);
    const quotes = [...byPlayer.filter((text) => !picked.has(text)), ...this.#typedEarlier(spelt)];
    this.#quotes = setOf(quotes);
    this.#shields = [...this.#quotes, ...this.#titlesWithHiddenNames()].map((name) => ({ name }));
  }

  /** Those involved, those whom the GM has named, and whoever the earlier texts of either refer to, each once. */
  #namesInPlay(named: readonly Name[]): Name[] {
    const names: Name[] = [];
    function add({ id, name }: Name) {
      if (!names.some((other) => other.id === id && other.name === name)) names.push({ id, name });
    }
    const addLabels = (holder: Marked | undefined) =>
      holder?.mentions?.forEach((one) => void add(labelOf(holder, one)));
    this.#involved.forEach(add);
    named.forEach(add);
    for (const { id } of this.#involved) addLabels(this.#earlier(id));
    addLabels(this.#before.table);
    return names;
  }

  /** What players have typed on the sheets of those involved. */
  #typedEarlier(spelt: readonly Name[]): string[] {
    const texts: string[] = [];
    for (const { id } of this.#involved) {
      const earlier = this.#earlier(id);
      if (earlier?.typed) texts.push(...earlier.typed.flatMap((place) => textAt(earlier, place) ?? []));
    }
    if (texts.length === 0) return texts;
    // The GM and a player may have written the same words. The ones that this command took up are the ones it tells of.
    const moved = this.#involved.flatMap((actor) => this.#secretsMoved(this.#earlier(actor.id), actor));
    const theirs = [...moved, ...namesOf(spelt)];
    return texts.filter((text) => !this.#written.has(text) && !theirs.some((words) => text.includes(words)));
  }

  #titlesWithHiddenNames(): string[] {
    const hidden = this.#inPlay.filter(({ id }) => this.#everyone.some((actor) => actor.id === id && actor.hidden));
    const titles = hidden.length > 0 ? namesOf([...this.#systems.values()].flatMap(spellsOf)) : [];
    return titles.filter((title) => hidden.some(({ name }) => title !== name && title.includes(name)));
  }

  /** The campaign with its new texts marked. */
  campaign(): Campaign {
    const isNameNew = this.#renamed.length > 0;
    const marked = (actor: Caster) => (isNameNew || actor !== this.#earlier(actor.id) ? this.#actor(actor) : actor);
    const { format, table, actors, departed } = this.#after;
    const isTableDue = isNameNew || table !== this.#before.table;
    return {
      format,
      table: isTableDue
        ? this.#holder(table, this.#before.table, partsOfTable(table, this.#systems), [...this.#systems.values()])
        : table,
      actors: withEach(actors, marked),
      departed: isNameNew ? withEach(departed, marked) : departed,
    };
  }

  /** The entry with what its words refer to. */
  entry(entry: Entry, campaign: Campaign): Entry {
    const bySubject = new Map<string | undefined, Name[]>();
    const namesFor = (id: string | undefined) => {
      const names =
        bySubject.get(id) ??
        this.#namesFor(
          this.#everyone.find((actor) => actor.id === id),
          campaign,
        );
      bySubject.set(id, names);
      return names;
    };
    const events = entry.events.map((event) => {
      const mentions = this.#inEvent(event, namesFor(event.caster));
      return mentions.length > 0 ? extended(event, { mentions }) : event;
    });
    const mentions = this.#besideEvents(entry, namesFor(undefined));
    return mentions.length > 0 ? extended(entry, { events, mentions }) : { ...entry, events };
  }

  #inEvent({ text, figures }: Event, names: readonly Name[]): Mention[] {
    const mentions = this.#find({ at: ["text"], text }, names);
    const read = (text: string | undefined, ...at: Path) => text && mentions.push(...this.#find({ at, text }, names));
    figures.forEach(({ label, terms }, index) => {
      read(label, "figures", index, "label");
      terms.forEach(({ name, why }, place) => {
        read(name, "figures", index, "terms", place, "name");
        read(why, "figures", index, "terms", place, "why");
      });
    });
    return mentions;
  }

  #besideEvents({ command, rolls, forced, offers, caveats }: Entry, names: readonly Name[]): Mention[] {
    const mentions: Mention[] = [];
    for (const key in command) {
      if (key === "do" || key === "caster") continue;
      // A field that names a secret is withheld whole, so one mention of each thing in it is enough.
      let byId: Map<string, Mention> | undefined;
      for (const text of stringsIn(command[key])) {
        for (const mention of this.#files.has(text) ? [] : this.#find({ at: ["command", key], text }, names)) {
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
    for (const text of textsIn(words)) mentions.push(...this.#find(text, names));
    return mentions;
  }

  /** One who left before an upgrade is in a format that their system no longer reads. */
  #systemOf(actor: Caster): System | undefined {
    const system = loadedFor(this.#systems, actor);
    return system?.format === actor.format && !actor.unmarked ? system : undefined;
  }

  #earlier(id: string): Caster | undefined {
    return this.#before.actors[id] ?? this.#before.departed[id];
  }

  /** The texts with mentions that an actor no longer has in place, and the secrets whose covers have changed. */
  #secretsMoved(earlier: Caster | undefined, actor: Caster): string[] {
    const texts = (earlier?.mentions ?? []).flatMap((place) => {
      const text = textAt(earlier, place);
      return text === undefined || text === textAt(actor, place) ? [] : text;
    });
    const concealed = earlier?.concealed;
    const hasMoved = concealed && !isSame(concealed, concealedOf(actor, this.#systemOf(actor)));
    return hasMoved ? [...texts, ...concealed.things.map(({ name }) => name)] : texts;
  }

  #find(text: Text, names: readonly Name[]): Mention[] {
    return mentionsIn(text, names, this.#rereads || this.#written.has(text.text));
  }

  /** In order of precedence among namesakes. A text about nobody in particular may name anyone's secrets. */
  #namesFor(subject: Caster | undefined, campaign: Campaign): Name[] {
    const secrets: Name[] = [];
    for (const { id } of subject ? [subject, ...this.#involved] : this.#everyone) {
      const [now, earlier] = [campaign.actors[id], this.#earlier(id)];
      if (now?.concealed || earlier?.concealed) secrets.push(...secretsNamed(now, earlier));
    }
    if (!subject) return [...this.#shields, ...this.#inPlay, ...secrets];
    const [now, earlier] = [campaign.actors[subject.id], this.#earlier(subject.id)];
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
      ...this.#shields,
      ...this.#inPlay,
      ...secrets,
    ];
  }

  #actor(given: Caster): Caster {
    const system = this.#systemOf(given);
    const parts = partsOfActor(given, system);
    const actor = followingRenames(
      this.#holder(given, this.#earlier(given.id), parts, [system], given),
      parts,
      this.#renamed,
    );
    const concealed = system ? concealedOf(actor, system) : actor.concealed;
    const seems = actor.side === undefined ? undefined : healthOf(actor, system);
    return isSame(concealed, actor.concealed) && seems === actor.seems ? actor : { ...actor, concealed, seems };
  }

  /** Without the hidden names that players have been reading in this text. To cover one now would give it away. */
  #lessKnown(text: Text, found: Mention[], owner: Caster | undefined): Mention[] {
    const hidden = found.filter(({ id }) => this.#everyone.some((actor) => actor.id === id && actor.hidden));
    if (!this.#seen || hidden.length === 0) return found;
    const { table, actors } = this.#seen();
    const seen = owner ? actors[owner.id] : table;
    // An effect takes the name of its spell.
    const isTitle = !text.picks && thingsOf(owner && actors[owner.id]).some((thing) => thing.name === text.text);
    const known = isTitle ? hidden : carriedOver(textAt(seen, text) ?? "", text, hidden);
    return found.filter((mention) => !known.includes(mention));
  }

  /** Keeps the marks on texts that have not changed, and marks the rest. */
  #holder<Holder extends Marked>(
    holder: Holder,
    earlier: Marked | undefined,
    parts: readonly Part[],
    systems: readonly (System | undefined)[],
    owner?: Caster,
  ): Holder {
    const renamed = this.#renamed;
    const stands = (place: Place) => textAt(holder, place) === textAt(earlier, place);
    const mentions = (holder.mentions ?? []).filter(stands);
    const typed = (holder.typed ?? []).filter(stands);
    const texts = textsIn(holder, parts, renamed.length > 0 ? undefined : earlier);
    if (
      texts.length === 0 &&
      mentions.length === (holder.mentions?.length ?? 0) &&
      typed.length === (holder.typed?.length ?? 0)
    )
      return holder;

    const namesakes = new Set(texts.flatMap(({ at, text }) => (at.at(-1) === "name" ? foldName(text) : [])));
    const isAbout = ({ text }: Text, { from, to }: Mention) =>
      !(to - from === text.length && namesakes.has(foldName(text))) &&
      !systems.some((system) => system && isShipped(system, text));
    // A rule that writes "casting Mist" means the spell, though someone hidden may be called Mist.
    const spared = [
      ...this.#shields,
      ...thingsOf(owner)
        .filter(({ name }) => findNamed(this.#inPlay, name))
        .map(({ name }) => ({ name })),
    ];
    const wasTyped = new Set(typed.map(placeKey));
    const newcomers = occurringIn(texts.map(({ text }) => text).join("\n"), renamed);
    for (const text of texts) {
      const { at, key } = text;
      if (stands(text)) {
        if (newcomers.length === 0 || wasTyped.has(placeKey(text))) continue;
        const named = mentionsIn(text, newcomers, true).filter((mention) => isAbout(text, mention));
        const found = this.#isWatched ? this.#lessKnown(text, named, owner) : named;
        const known = found.length > 0 ? mentions.filter((old) => placeKey(old) === placeKey(text)) : [];
        mentions.push(...found.filter(({ from, to }) => known.every((old) => old.to <= from || old.from >= to)));
      } else if (this.#quotes.has(text.text)) {
        typed.push({ at, ...(key && { key }) });
        const target = text.picks && findNamed(Object.values(this.#after.actors), text.text);
        if (target && !target.hidden) mentions.push({ at, id: target.id, from: 0, to: text.text.length });
      } else {
        const names = this.#written.has(text.text) ? this.#inPlay : [...spared, ...this.#inPlay];
        const named = this.#find(text, names).filter((mention) => isAbout(text, mention));
        mentions.push(...this.#lessKnown(text, named, owner));
      }
    }
    const marks = { mentions: mentions.length > 0 ? mentions : undefined, typed: typed.length > 0 ? typed : undefined };
    return isSame(marks, { mentions: holder.mentions, typed: holder.typed }) ? holder : { ...holder, ...marks };
  }
}

/** An actor's secrets by their present and earlier names, but for a name that has been given up to another thing. */
function secretsNamed(now: Caster | undefined, earlier: Caster | undefined): Name[] {
  const [present = [], before = []] = [now?.concealed?.things, earlier?.concealed?.things];
  const isGivenUp = ({ id, name }: Name) =>
    present.some((secret) => secret.id === id && secret.name !== name) && findNamed(thingsOf(now), name);
  return [...present, ...before.filter((secret) => !isGivenUp(secret))];
}

/** A field that picks an actor takes their new name. Prose stays as it was written. */
function followingRenames(actor: Caster, parts: readonly Part[], renamed: readonly Caster[]): Caster {
  if (renamed.length === 0 || !actor.mentions) return actor;
  const picks = new Set(textsIn(actor, parts).flatMap((text) => (text.picks ? placeKey(text) : [])));
  const typed = new Set(actor.typed?.map(placeKey));
  const changes: Change[] = [];
  const mentions = actor.mentions.map((mention) => {
    const [other, text] = [renamed.find(({ id }) => id === mention.id), textAt(actor, mention)];
    if (!other || !picks.has(placeKey(mention)) || mention.to - mention.from !== text?.length) return mention;
    // Players read what they typed as it stands, so it must not learn a secret name.
    if (other.hidden && typed.has(placeKey(mention))) return mention;
    changes.push({ path: mention.at, before: text, after: other.name });
    return { ...mention, to: other.name.length };
  });
  return changes.length > 0 ? { ...amended(actor, changes), mentions } : actor;
}

/** What a caster's system keeps from players, as the changes that lead to what they see. */
function concealedOf(caster: Caster, system: System | undefined): Caster["concealed"] {
  const seen = system?.conceal?.(caster);
  if (!seen || seen.caster === caster) return undefined;
  // What a lost thing has left behind is still secret, though no entry has its name.
  const idOf = (name: string) => findNamed(thingsOf(caster), name)?.id ?? thingId(caster, { name });
  return {
    things: seen.covers.map(({ id, name, cover }) => ({ id: id ?? idOf(name), name, cover })),
    // The order of an actor's fields depends on whether it was read from storage, and the state must not.
    changes: changesBetween(caster, seen.caster).toSorted((a, b) =>
      String(a.path[0]).localeCompare(String(b.path[0]), "en"),
    ),
  };
}
