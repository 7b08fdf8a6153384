/** What a user means to do, from a slash command's options, and what they might mean while they type. */
import {
  BadInput,
  findWord,
  foldName,
  namesOf,
  own,
  picksOf,
  present,
  requireNamed,
  unknownName,
} from "../../base/index.ts";
import { type Actor, actionList, actionOf, actorsOf, type Command } from "../../engine/index.ts";
import { mainField } from "../../formats/index.ts";
import type { Offer } from "../../session/index.ts";
import { type Asker, after, candidates, oneOf, suggest, suggestNext } from "./asker.ts";
import { detailsIn, type Named, namedFields, readDetails, readValue } from "./details.ts";
import { picked } from "./slash.ts";

/** A command without its targets and details. */
export interface Deed extends Offer {
  readonly name: string;
  readonly command: Command;
  readonly actor?: Actor;
}

/** Finds a caster's deeds whose names fit what is typed. */
type Source = (asker: Asker, actor: Actor, typed: string) => Promise<Deed[]>;

export const spells: Source = async (asker, actor, typed) => {
  const cast = { do: "cast", caster: actor.name };
  const offers = await suggest(asker, cast, "spell", typed);
  return offers.map((offer) => ({ ...offer, name: offer.value, actor, command: { ...cast, spell: offer.value } }));
};

/** Every other line of a sheet, such as an Art, an item or a button. */
export const uses: Source = async ({ client }, actor, typed) => {
  const lines = (await client.getSheet(actor.id)).options.filter(({ command }) => command.do !== "cast");
  return lines
    .toSorted((a, b) => Math.sign(a.refusals.length) - Math.sign(b.refusals.length))
    .map(({ name: own, group, facts, refusals, command }) => {
      const name = lines.filter((other) => other.name === own).length > 1 ? `${own} (${group})` : own;
      return { name, value: name, label: name, note: refusals[0]?.message ?? facts.join(", "), actor, command };
    })
    .filter(({ name }) => foldName(name).includes(foldName(typed)));
};

/** How many sheets one keystroke may look through. */
const MOST_SEARCHED = 12;

async function deedsFrom(sources: readonly Source[], asker: Asker, typed: string): Promise<Deed[]> {
  const acting = asker.campaign.table.combat?.order?.acting ?? [];
  const rank = ({ id, creature }: Actor) => Number(!acting.includes(id)) + 2 * Number(creature ?? false);
  const deeds: Deed[] = [];
  for (const actor of candidates(asker)
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, MOST_SEARCHED)) {
    deeds.push(...(await Promise.all(sources.map((source) => source(asker, actor, typed)))).flat());
  }
  return deeds;
}

export async function suggestDeeds(sources: readonly Source[], asker: Asker, typed: string): Promise<Offer[]> {
  const hasMany = candidates(asker).length > 1;
  return (await deedsFrom(sources, asker, typed)).map(({ value, label, note, actor }) => ({
    value,
    label,
    note: present([hasMany && actor?.name, note]).join(": "),
  }));
}

/** The deed of this name, for whichever of the asker's casters has it. */
export async function deedNamed(sources: readonly Source[], asker: Asker, typed: string): Promise<Deed> {
  const found = await deedsFrom(sources, asker, typed);
  const named = found.filter((deed) => picked([deed, { name: deed.label }], typed));
  // A part of a name will do if it fits only one.
  const meant = named.length > 0 || new Set(namesOf(found)).size > 1 ? named : found;
  const owners = [...new Set(meant.flatMap(({ actor }) => actor ?? []))];
  const [only, another] = candidates(asker);
  const actor = owners.length > 0 ? oneOf(owners, asker) : undefined;
  const deed = meant.find((one) => one.actor === actor);
  if (deed) return deed;
  const isSpell = sources.includes(spells);
  // The rules say best why a caster cannot cast it, and the GM may overrule them.
  if (isSpell && only && !another) {
    const command = { do: "cast", caster: only.name, spell: typed };
    return { name: typed, value: typed, label: typed, actor: only, command };
  }
  return requireNamed(await deedsFrom(sources, asker, ""), typed, isSpell ? "spell" : "Art, item or button");
}

const REVERSALS = ["undo", "redo"];

/** The action of this name or label. Where the table and casters both have it, it is the table's unless one is named. */
export async function actionNamed(asker: Asker, typed: string): Promise<Deed> {
  const { engine, text } = asker;
  const offers = await suggest(asker, {}, "do", typed);
  const offer =
    offers.find(({ value }) => findWord([value], typed)) ?? offers.find(({ label }) => findWord([label], typed));
  if (!offer) {
    const known = actionList(engine.systems).map(({ label }) => label);
    throw new BadInput(unknownName("action", typed, known));
  }
  const { value, label } = offer;
  const deed = { name: label, value, label, command: { do: value } };
  if (REVERSALS.includes(value)) return { ...deed, command: { do: value, caster: text("caster") } };
  const able = candidates(asker).filter((actor) => actionOf(engine.systems, value, actor));
  if (actionOf(engine.systems, value) && !(text("caster") && able.length > 0)) return deed;
  const actor = oneOf(able.length > 0 ? able : candidates(asker), asker);
  return { ...deed, actor, command: { do: value, caster: actor.name } };
}

const fieldsOf = ({ engine }: Asker, { command, actor }: Deed): Named[] =>
  namedFields(actionOf(engine.systems, command.do, actor)?.fields ?? {});

/** Those that are left to fill in. */
const openFields = (asker: Asker, deed: Deed) => fieldsOf(asker, deed).filter(({ key }) => !(key in deed.command));

const targetField = (asker: Asker, deed: Deed) =>
  fieldsOf(asker, deed).find(({ key, field }) => key === "target" || picksOf(field) === "target");

/** The deed with the call's targets and details. */
export function commandOf(asker: Asker, deed: Deed): Command {
  const { text, campaign, engine } = asker;
  const { command, actor } = deed;
  const choices = actor ? Object.values(engine.choices(campaign, command.do, actor.id)).flat() : [];
  const names = [...namesOf(actorsOf(campaign)), ...choices];
  const [targets, aimed] = [text("target"), targetField(asker, deed)];
  if (targets && !aimed)
    throw new BadInput(
      `${deed.label} takes no target${actor ? `; it is ${actor.name}'s unless you choose the caster` : ""}`,
    );
  const aim = targets && aimed ? { [aimed.key]: readValue(aimed, targets, names) } : {};
  const open = openFields(asker, deed).filter(({ key }) => !(key in aim));
  // After a spell's name, stray words are a slip, and must not become its target.
  const main = open.find(({ key }) => key === mainField(fieldsOf(asker, deed))?.key);
  return { ...command, ...aim, ...readDetails(text("details") ?? "", open, names, main) };
}

export async function suggestTargets(asker: Asker, deed: Deed, typed: string): Promise<Offer[]> {
  const aimed = targetField(asker, deed);
  return aimed ? suggestNext(asker, deed.command, aimed.key, typed) : [];
}

/** The values of the detail that is being typed or, between details, those that are left. */
export async function suggestDetails(asker: Asker, deed: Deed, typed: string): Promise<Offer[]> {
  const open = openFields(asker, deed);
  const [, start = "", piece = ""] = /^(.*[,;]\s*)?(.*)$/s.exec(typed) ?? [];
  const [detail] = /[:=]/.test(piece) ? detailsIn(piece, open) : [];
  if (detail?.named) {
    const { key, label } = detail.named;
    const offers = await suggest(asker, deed.command, key, detail.text);
    return after(
      `${start}${label}: `,
      offers.map((offer) => ({ ...offer, label: offer.value })),
    );
  }
  const given = detailsIn(start, open).map(({ named }) => named);
  const left = Object.fromEntries(open.filter((one) => !given.includes(one)).map((one) => [one.key, one]));
  const offers = (await suggest(asker, deed.command, undefined, piece)).flatMap(({ value, label, note }) => {
    const kind = own(left, value)?.field.kind;
    const words = kind === "boolean" ? label : `${label}:`;
    return kind ? { value: words, label: words, note } : [];
  });
  return after(start, offers);
}
