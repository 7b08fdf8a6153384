/** What went into one command, and so which names its texts may hold and which of its words are left alone. */
import { isSame, namesOf } from "../../base/index.ts";
import type { Draft, Systems } from "../decide/draft.ts";
import type { Command, Event } from "../log/entry.ts";
import type { System } from "../rules/system.ts";
import { type Campaign, type Caster, everyoneIn, type Marked } from "../state/campaign.ts";
import { concealedOf, readerOf } from "./concealed.ts";
import { type Mention, mentionsIn, type Name, occurringIn, stringsIn, type Text, textAt } from "./mentions.ts";

export const spellsOf = ({ catalogue, starters }: System) => catalogue?.spells ?? starters ?? [];

/** The words by which a text refers to an actor. They may not be the actor's present name. */
const labelOf = (holder: Marked | undefined, mention: Mention): Name => ({
  id: mention.id,
  name: textAt(holder, mention)?.slice(mention.from, mention.to) ?? "",
});

const NO_TEXTS: ReadonlySet<string> = new Set();

const setOf = (texts: readonly string[]) => (texts.length > 0 ? new Set(texts) : NO_TEXTS);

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

/** How the texts of one command are to be read. */
export class Wording {
  readonly systems: Systems;
  readonly before: Campaign;
  readonly after: Campaign;
  readonly everyone: readonly Caster[];
  /** The GM's texts in the command. */
  readonly written: ReadonlySet<string>;
  /** Texts that a player typed, now or earlier. They are never read for names. */
  readonly quotes: ReadonlySet<string>;
  /** Words in which no name is looked for: the quotes, and the titles of the systems' own spells. */
  readonly shields: readonly Name[];
  /** The names that the rules may have copied into a text. */
  readonly inPlay: readonly Name[];
  /** The system files, which players are sent as they are, whatever names they hold. */
  readonly files: ReadonlySet<string>;
  readonly #rereads: boolean;
  readonly seen: Sources["seen"];
  readonly isWatched: boolean;
  readonly involved: readonly Caster[];
  /** Those who are new, or have a new name. */
  readonly renamed: readonly Caster[];

  constructor(
    systems: Systems,
    before: Campaign,
    after: Campaign,
    { command, events, typed, met, picked, rereads = false, seen, isWatched = false }: Sources,
  ) {
    this.seen = seen;
    this.isWatched = isWatched;
    this.#rereads = rereads;
    this.systems = systems;
    this.before = before;
    this.after = after;
    this.everyone = everyoneIn(after);
    const pickedIds = [...picked.values()];
    const isDealtWith = (id: string) =>
      met.has(id) || pickedIds.includes(id) || events.some(({ caster }) => caster === id);
    this.involved = this.everyone.filter(
      (actor) => rereads || actor !== this.earlier(actor.id) || isDealtWith(actor.id),
    );
    this.renamed = this.involved.filter(({ id, name }) => rereads || this.earlier(id)?.name !== name);

    const byPlayer = stringsIn(typed);
    const { systemFiles } = after.table;
    this.files = setOf(stringsIn(systemFiles && Object.values(systemFiles)));
    const inCommand: string[] = [];
    for (const key in command) if (key !== "do") stringsIn(command[key], inCommand);
    const typedNow = setOf(byPlayer);
    const written = inCommand.filter((text) => !typedNow.has(text) && !this.files.has(text));
    this.written = setOf(written);

    const named = occurringIn(written.join(" "), this.everyone);
    const spelt: Name[] = [];
    for (const text of named.length > 0 ? this.written : []) {
      for (const { id, from, to } of mentionsIn({ text, at: [] }, named, true))
        spelt.push({ id, name: text.slice(from, to) });
    }
    this.inPlay = this.#namesInPlay([...named, ...spelt]);
    const quotes = [...byPlayer.filter((text) => !picked.has(text)), ...this.#typedEarlier(spelt)];
    this.quotes = setOf(quotes);
    this.shields = [...this.quotes, ...this.#titlesWithHiddenNames()].map((name) => ({ name }));
  }

  /** Those involved, those whom the GM has named, and whoever the earlier texts of either refer to, each once. */
  #namesInPlay(named: readonly Name[]): Name[] {
    const names: Name[] = [];
    function add({ id, name }: Name) {
      if (!names.some((other) => other.id === id && other.name === name)) names.push({ id, name });
    }
    const addLabels = (holder: Marked | undefined) =>
      holder?.mentions?.forEach((one) => void add(labelOf(holder, one)));
    this.involved.forEach(add);
    named.forEach(add);
    for (const { id } of this.involved) addLabels(this.earlier(id));
    addLabels(this.before.table);
    return names;
  }

  /** What players have typed on the sheets of those involved. */
  #typedEarlier(spelt: readonly Name[]): string[] {
    const texts: string[] = [];
    for (const { id } of this.involved) {
      const earlier = this.earlier(id);
      if (earlier?.typed) texts.push(...earlier.typed.flatMap((place) => textAt(earlier, place) ?? []));
    }
    if (texts.length === 0) return texts;
    // The GM and a player may have written the same words. The ones that this command took up are the ones it tells of.
    const moved = this.involved.flatMap((actor) => this.#secretsMoved(this.earlier(actor.id), actor));
    const theirs = [...moved, ...namesOf(spelt)];
    return texts.filter((text) => !this.written.has(text) && !theirs.some((words) => text.includes(words)));
  }

  #titlesWithHiddenNames(): string[] {
    const hidden = this.inPlay.filter(({ id }) => this.everyone.some((actor) => actor.id === id && actor.hidden));
    const titles = hidden.length > 0 ? namesOf([...this.systems.values()].flatMap(spellsOf)) : [];
    return titles.filter((title) => hidden.some(({ name }) => title !== name && title.includes(name)));
  }

  earlier(id: string): Caster | undefined {
    return this.before.actors[id] ?? this.before.departed[id];
  }

  /** The texts with mentions that an actor no longer has in place, and the secrets whose covers have changed. */
  #secretsMoved(earlier: Caster | undefined, actor: Caster): string[] {
    const texts = (earlier?.mentions ?? []).flatMap((place) => {
      const text = textAt(earlier, place);
      return text === undefined || text === textAt(actor, place) ? [] : text;
    });
    const concealed = earlier?.concealed;
    const hasMoved = concealed && !isSame(concealed, concealedOf(actor, readerOf(this.systems, actor)));
    return hasMoved ? [...texts, ...concealed.things.map(({ name }) => name)] : texts;
  }

  find(text: Text, names: readonly Name[]): Mention[] {
    return mentionsIn(text, names, this.#rereads || this.written.has(text.text));
  }
}
