/** Finds the spell and the slot that a command or a casting means. */
import {
  BadInput,
  either,
  findNamed,
  idOf,
  type RuleContext,
  referredName,
  referredTo,
  requireNamed,
  sameName,
} from "../../kit/index.ts";
import type { Design } from "./build/build.ts";
import { type SpellCost, spellCost } from "./build/cost.ts";
import type { Slot } from "./build/design.ts";
import { starterSpells } from "./build/starter-spells.ts";
import { rules } from "./rules.ts";
import type { Casting, KnownSpell, Sheet, Wizard } from "./sheet.ts";

/** A slot may be asked for by its whole title, as the sheet shows it. */
export function splitTitle({ spells }: Wizard["sheet"], name: string): { spell: string; slot?: string } {
  if (findNamed(spells, name)) return { spell: name };
  const slots = spells.flatMap((spell) => (spell.slots ?? []).map((slot) => ({ spell, slot: slot.name })));
  const titled = slots.find((choice) => sameName(titleOf(choice), name));
  return titled ? { spell: titled.spell.name, slot: titled.slot } : { spell: name };
}

/** From the sheet, or else a design or a catalogue spell, which only the GM's force can cast. */
export function spellNamed({ sheet }: Wizard, name: string, table: RuleContext): KnownSpell {
  const known = findNamed(sheet.spells, name);
  if (known) return known;
  const item = findNamed(sheet.items, name);
  if (item) throw new BadInput(`${item.name} is an item, which is used and not cast`, ["spell"], rules.items);
  return requireNamed([...sheet.spells, ...designsOf(sheet), ...table.spells(starterSpells)], name, "spell", ["spell"]);
}

const designsOf = ({ sought }: Wizard["sheet"]) => sought.map(({ approved, ...design }) => design);

/** The slot's own spelling of its name. A Multipower needs one, and no other spell has any. */
export function slotNamed({ name, slots = [] }: KnownSpell, wanted: string | undefined): string | undefined {
  const [only, second] = slots;
  if (wanted !== undefined && only) return requireNamed(slots, wanted, `slot of ${name} named`, ["slot"]).name;
  if (wanted !== undefined) throw new BadInput(`${name} is not a Multipower`, ["slot"], rules.frameworks);
  if (!second) return only?.name;
  const names = either(slots.map((slot) => slot.name));
  throw new BadInput(`missing; ${name} is a Multipower, so choose ${names}`, ["slot"], rules.frameworks);
}

type Choice = Pick<Casting, "spell" | "slot" | "basePoints">;

/** The slot as it is cast, which may be at part strength. */
export function slotOf({ spell, slot: name, basePoints }: Choice): Slot | undefined {
  const slot = name === undefined ? undefined : findNamed(spell.slots ?? [], name);
  return slot && basePoints !== undefined ? { ...slot, basePoints } : slot;
}

/** What holds the Charges that a casting uses, under its title: the slot if it has its own, or else the spell. */
export function chargesOf(choice: Choice) {
  const slot = slotOf(choice);
  const { charges, chargesUsed } = slot?.charges ? slot : choice.spell;
  const own = { spell: choice.spell, slot: slot?.charges ? slot.name : undefined };
  return { ...own, name: titleOf(own), charges, chargesUsed };
}

export const costOf = (choice: Choice, table: RuleContext): SpellCost => spellCost(choice.spell, slotOf(choice), table);

/** The power that is cast. A spell that gives back END does that in place of what its power would. */
export function designOf(choice: Choice, table: RuleContext): Design {
  const { spell, basePoints } = choice;
  const effect = slotOf(choice) ?? spell;
  const share = basePoints && basePoints / costOf({ ...choice, basePoints: undefined }, table).basePoints.value;
  return { effect: spell.restoresEnd ? { effects: spell.effects ?? {} } : effect, build: costOf(choice, table), share };
}

/** "Servant Flame (Lamp)" */
export const titleOf = ({ spell, slot }: Choice): string => (slot ? `${spell.name} (${slot})` : spell.name);

/** The spell on the sheet that a casting is of, if it is still there. */
const knownSpellOf = ({ spells }: Sheet, { known, spell }: Casting): KnownSpell | undefined =>
  referredTo(spells, known ?? spell.name);

/** An earlier casting, under the names that its spell and its slot have now. */
export function asNamedNow(sheet: Sheet, casting: Casting): Casting {
  const { spell, known = spell.name } = casting;
  const name = referredName(sheet.spells, known);
  const cast = slotOf(casting);
  const slot = cast && (referredTo(knownSpellOf(sheet, casting)?.slots ?? [], idOf(cast)) ?? cast);
  if (name === spell.name && slot?.name === cast?.name) return casting;
  const slots = cast && slot && [{ ...cast, name: slot.name }];
  return { ...casting, spell: { ...spell, name, slots }, slot: slot?.name };
}

/** The spells held ready, oldest first. */
export const heldReady = (sheet: Sheet): Casting[] => sheet.stored.map((casting) => asNamedNow(sheet, casting));
