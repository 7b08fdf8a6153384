/**
 * Stores in the campaign all that it takes to keep its secrets: what each text refers to, which texts a player typed,
 * and what a system conceals. Showing it to players then needs no system and no searching.
 */
import { amended, type Change, findNamed, foldName, isSame } from "../../base/index.ts";
import { healthOf } from "../encounter/health.ts";
import type { System } from "../rules/system.ts";
import { type Campaign, type Caster, type Marked, withEach } from "../state/campaign.ts";
import { thingsOf } from "../state/ids.ts";
import { hasNoNewText, type Part, partsOfActor, partsOfTable } from "../state/walk.ts";
import { concealedOf, readerOf } from "./concealed.ts";
import {
  canCover,
  carriedOver,
  foldedName,
  type Mention,
  mentionsIn,
  occurringIn,
  type Place,
  placeKey,
  stringsIn,
  type Text,
  textAt,
  textsIn,
} from "./mentions.ts";
import { spellsOf, type Wording } from "./wording.ts";

const shipped = new WeakMap<System, ReadonlySet<string>>();

/** The system's own words, such as a spell named Raise Corpse, are not about a hidden Corpse. */
function isShipped(system: System, text: string): boolean {
  const texts = shipped.get(system) ?? new Set(stringsIn([spellsOf(system), system.tables?.map(({ rows }) => rows)]));
  shipped.set(system, texts);
  return texts.has(text);
}

/** The campaign with its new texts marked. */
export function markedCampaign(wording: Wording): Campaign {
  const isNameNew = wording.renamed.length > 0;
  const marked = (actor: Caster) =>
    isNameNew || actor !== wording.earlier(actor.id) ? markedActor(wording, actor) : actor;
  const { format, table, actors, departed } = wording.after;
  const { systems, before } = wording;
  return {
    format,
    table: keepsMarks(wording, table, before.table)
      ? table
      : markedHolder(wording, table, before.table, partsOfTable(table, systems), [...systems.values()]),
    actors: withEach(actors, marked),
    departed: isNameNew ? withEach(departed, marked) : departed,
  };
}

function markedActor(wording: Wording, given: Caster): Caster {
  const system = readerOf(wording.systems, given);
  const earlier = wording.earlier(given.id);
  let actor = given;
  if (!keepsMarks(wording, given, earlier)) {
    const parts = partsOfActor(given, system);
    actor = followingRenames(markedHolder(wording, given, earlier, parts, [system], given), parts, wording.renamed);
  }
  const concealed = system ? concealedOf(actor, system) : actor.concealed;
  const seems = actor.side === undefined ? undefined : healthOf(actor, system);
  return isSame(concealed, actor.concealed) && seems === actor.seems ? actor : { ...actor, concealed, seems };
}

/** Whether there is no new text to read, no new name to look for, and no mark on a text that has gone. */
function keepsMarks({ renamed }: Wording, holder: Marked, earlier: Marked | undefined): boolean {
  if (renamed.length > 0 || !hasNoNewText(holder, earlier)) return false;
  const stands = (place: Place) => textAt(holder, place) === textAt(earlier, place);
  return holder === earlier || ((holder.mentions?.every(stands) ?? true) && (holder.typed?.every(stands) ?? true));
}

/** Without the hidden names that players have been reading in this text. To cover one now would give it away. */
function lessKnown(wording: Wording, text: Text, found: Mention[], owner: Caster | undefined): Mention[] {
  const hidden = found.filter(({ id }) => wording.everyone.some((actor) => actor.id === id && actor.hidden));
  if (!wording.seen || hidden.length === 0) return found;
  const { table, actors } = wording.seen();
  const seen = owner ? actors[owner.id] : table;
  // An effect takes the name of its spell.
  const isTitle = !text.picks && thingsOf(owner && actors[owner.id]).some((thing) => thing.name === text.text);
  const known = isTitle ? hidden : carriedOver(textAt(seen, text) ?? "", text, hidden);
  return found.filter((mention) => !known.includes(mention));
}

/** Keeps the marks on texts that have not changed, and marks the rest. */
function markedHolder<Holder extends Marked>(
  wording: Wording,
  holder: Holder,
  earlier: Marked | undefined,
  parts: readonly Part[],
  systems: readonly (System | undefined)[],
  owner?: Caster,
): Holder {
  const renamed = wording.renamed;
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
  const isAbout = (written: Text, mention: Mention) =>
    !(mention.to - mention.from === written.text.length && namesakes.has(foldName(written.text))) &&
    !systems.some((system) => system && isShipped(system, written.text)) &&
    canCover(written, mention);
  // A rule that writes "casting Mist" means the spell, though someone hidden may be called Mist.
  const inPlay = new Set(wording.inPlay.map(({ name }) => foldedName(name)));
  const spared = [
    ...wording.shields,
    ...thingsOf(owner)
      .filter(({ name }) => inPlay.has(foldedName(name)))
      .map(({ name }) => ({ name })),
  ];
  const wasTyped = new Set(typed.map(placeKey));
  const newcomers = renamed.length === 0 ? [] : occurringIn(texts.map(({ text }) => text).join("\n"), renamed);
  for (const text of texts) {
    const { at, key } = text;
    if (stands(text)) {
      if (newcomers.length === 0 || wasTyped.has(placeKey(text))) continue;
      const named = mentionsIn(text, newcomers, true).filter((mention) => isAbout(text, mention));
      const found = wording.isWatched ? lessKnown(wording, text, named, owner) : named;
      const known = found.length > 0 ? mentions.filter((old) => placeKey(old) === placeKey(text)) : [];
      mentions.push(...found.filter(({ from, to }) => known.every((old) => old.to <= from || old.from >= to)));
    } else if (wording.quotes.has(text.text)) {
      typed.push({ at, ...(key && { key }) });
      const target = text.picks && findNamed(Object.values(wording.after.actors), text.text);
      if (target && !target.hidden) mentions.push({ at, id: target.id, from: 0, to: text.text.length });
    } else {
      const names = wording.written.has(text.text) ? wording.inPlay : [...spared, ...wording.inPlay];
      const named = wording.find(text, names).filter((mention) => isAbout(text, mention));
      mentions.push(...lessKnown(wording, text, named, owner));
    }
  }
  const marks = { mentions: mentions.length > 0 ? mentions : undefined, typed: typed.length > 0 ? typed : undefined };
  return isSame(marks, { mentions: holder.mentions, typed: holder.typed }) ? holder : { ...holder, ...marks };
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
