/** An actor's hit points and the like, and an actor without magic as a creature. */
import type { Accounted, Newcomer } from "../../../formats/index.ts";
import { leftOut } from "../../../formats/index.ts";
import { creatureSchema } from "../body.ts";
import { type Focused, ownFieldOf } from "../character/foci.ts";
import type { Item } from "../items/item.ts";
import { type Document, textAt, wholeAt } from "./documents.ts";
import { withFocus } from "./foci.ts";
import { readGoods } from "./items.ts";

export const isCharacter = ({ type }: Document): boolean => type === "character" || type === "pc";

export const hitDiceIn = ({ data }: Document): number | undefined =>
  Number.parseInt(textAt(data, "hd", "hp.hd"), 10) || undefined;

/** A number that a sheet can hold. Foundry writes 0 for one that was never filled in. */
function stated({ data }: Document, key: "ac" | "skill" | "attack" | "morale" | "strain", ...paths: string[]) {
  const value = wholeAt(data, ...paths);
  return value && creatureSchema.shape[key].safeParse(value).success ? { [key]: value } : {};
}

/** The fields that casters and creatures both have. */
export function bodyOf(actor: Document, notes: string[]) {
  const [most = 0, left] = [wholeAt(actor.data, "hp.max"), wholeAt(actor.data, "hp.value")];
  const health = most > 0 && {
    hp: most,
    ...(left !== undefined && left < most && { meters: { hp: Math.max(left, 0) } }),
  };
  const strain = stated(actor, "strain", "strain.value", "details.strain.value");
  if (isCharacter(actor)) return { ...health, ...strain, ...stated(actor, "ac", "aac.value") };
  const isUndead = actor.items.some(({ data }) => /^undead$/i.test(textAt(data, "source")));
  if (isUndead) notes.push("It has the traits of the undead, and is tagged as one.");
  const ac = stated(actor, "ac", "combat.acManual.melee", "aac.value");
  return { ...health, ...strain, ...ac, side: "foes", ...(isUndead && { tags: ["undead"] }) };
}

/** Nothing for a monster with no Hit Dice. */
export function monsterNumbers(actor: Document) {
  const hitDice = hitDiceIn(actor);
  if (!hitDice) return undefined;
  return {
    hitDice,
    ...stated(actor, "skill", "skill", "details.skill"),
    ...stated(actor, "attack", "combat.ab", "thac0.bba"),
    ...stated(actor, "morale", "details.morale"),
  };
}

export function asCreature(actor: Document, sheet: Newcomer["sheet"], notes: string[]): Newcomer {
  const items: Item[] = [];
  let foci: Focused["foci"];
  function read(item: Document, remarks: string[]): string | undefined {
    if (item.type === "item") return readGoods(item, items, remarks);
    if (item.type !== "focus") return "A creature brings only its Foci, scrolls and potions.";
    if (ownFieldOf(item.name)) return "This Focus is only for a caster.";
    foci = withFocus(item, { foci }, remarks);
    return undefined;
  }
  const parts = actor.items.map((item): Accounted => {
    const { place, name, fault } = item;
    const remarks: string[] = [];
    const reason = fault ?? read(item, remarks);
    return reason === undefined ? { place, name, fate: "new", notes: remarks } : leftOut(place, name, reason);
  });
  return {
    place: actor.place,
    sheet: { ...sheet, ...(foci && { foci }), ...(items.length > 0 && { items }) },
    creature: true,
    parts,
    notes: ["It has no magic, and comes in as a creature.", ...notes],
  };
}
