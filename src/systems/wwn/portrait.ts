import {
  type Line,
  listed,
  type Option,
  type Panel,
  type Portrait,
  present,
  type RuleContext,
  titled,
} from "../../kit/index.ts";
import { picksToMake } from "./advancing.ts";
import { defences } from "./bodies.ts";
import { saveLines, valuesIn } from "./body.ts";
import { described } from "./book.ts";
import { castFacts, castPrice, SMITE, shapingsFor, usualCost } from "./casting.ts";
import { type Art, type Spell, srdName } from "./catalogue.ts";
import { bodyActionsLacked } from "./character/index.ts";
import { fociPanels, focusOptions } from "./character/powers.ts";
import { workOptions } from "./downtime/in-hand.ts";
import { downtimeActionsLacked, downtimePanels } from "./downtime/index.ts";
import { formsOf, inForm, spellFacts } from "./effects.ts";
import { artsHeld } from "./effort.ts";
import { gearInWords } from "./gear.ts";
import { itemActionsLacked, itemOptions, itemPanels } from "./items/index.ts";
import { isPassive } from "./passive-arts.ts";
import { highestSpellLevel, inCasts, isSpellcaster, preparedLimit } from "./progression.ts";
import { isPrepared, knownSpell } from "./repertoire.ts";
import { rules } from "./rules.ts";
import { hungSpell, type Mage, type Sheet } from "./sheet.ts";
import { classesOf, classLabel } from "./traditions.ts";
import { artsOf, findArt } from "./training.ts";
import { ACTIONS, artFacts, artInForm, artPrice, BREATH, costInWords, effectsOf, improved } from "./using.ts";
import { rescueOptions } from "./wounds.ts";

function spellOptions(mage: Mage, spell: Spell, table: RuleContext): Option[] {
  const { sheet } = mage;
  const option = (effort: boolean, form?: string): Option => {
    const facts = (price: string) => castFacts(sheet, inForm(spell, form), price, table);
    return {
      group: isPrepared(sheet, spell) ? "Prepared spells" : "Other spells known",
      name: present([spell.name, form, effort && "with Effort"]).join(", "),
      facts: facts(castPrice(mage, spell, effort, table)),
      printed: facts(effort ? costInWords("day") : inCasts(sheet, usualCost(sheet, spell))),
      ...described(spell, sheet.level),
      command: { do: "cast", spell: spell.name, ...(form && { form }), ...(effort && { effort }) },
      asks: ["target", ...shapingsFor(sheet, spell)],
    };
  };
  if (!isPrepared(sheet, spell)) return [option(false)];
  const forms = formsOf(spell).map(({ name }) => option(false, name));
  return forms.length > 0 ? forms : present([option(false), srdName(spell) === SMITE && option(true)]);
}

function artOptions(sheet: Sheet, written: Art, table: RuleContext): Option[] {
  const given = improved(written, sheet);
  const { name, tradition, limit, forms = [] } = given;
  // While an Art is being kept up, the sheet offers to revoke it instead.
  const ways = given.effort.filter((effort) => effort !== "indefinite" || !artsHeld(sheet).includes(name));
  const option = (effort: Art["effort"][number], form?: string): Option => {
    const art = artInForm(given, form);
    const effects = effectsOf(art, { effort }, sheet, table);
    const takesTargets =
      effects?.targets?.most !== 0 && Object.keys(effects ?? {}).some((key) => key !== "leftToTheTable");
    const aimed = takesTargets || /\/(target|drinker)/.test(limit ?? "");
    const facts = artFacts(art, sheet, table, { effort });
    return {
      group: `${titled(tradition)} Arts`,
      name: present([name, form, effort !== ways[0] && `with ${effort === "none" ? "no " : ""}Effort`]).join(", "),
      facts: [artPrice(sheet, art, { effort }, table), ...facts],
      printed: [costInWords(effort), ...facts],
      ...described(written, sheet.level),
      command: { do: "use", art: name, tradition, effort, ...(form && { form }) },
      asks: present([aimed && "target", srdName(art) === BREATH && "dying"]),
    };
  };
  return ways.flatMap((effort) => (forms.length > 0 ? forms.map((form) => option(effort, form.name)) : option(effort)));
}

function heldOptions(sheet: Sheet, table: RuleContext): Option[] {
  const group = "Held";
  const revocable = artsHeld(sheet).map((art) => ({
    group,
    name: `Revoke ${art}`,
    facts: ["frees its Effort", ACTIONS.instant],
    ...described(findArt(sheet, art), sheet.level),
    command: { do: "revoke", art },
    asks: [],
  }));
  const hung = hungSpell(sheet);
  if (!hung) return revocable;
  const facts = [ACTIONS["on-turn"], ...spellFacts(hung, valuesIn(sheet, table))];
  const about = described(knownSpell(sheet, hung.name), sheet.level);
  return [{ group, name: `Release ${hung.name}`, facts, ...about, command: { do: "release" } }, ...revocable];
}

function panels(mage: Mage, table: RuleContext): Panel[] {
  const { sheet } = mage;
  const line = (label: string, text: string, rule = rules.arts): Line[] =>
    text ? [{ label, text, rule: rule.id }] : [];
  const limit = preparedLimit(sheet, table);
  const preparing = sheet.slept ? "can prepare now" : "must sleep before preparing again";
  const casting = [
    { label: "Highest spell level", figure: highestSpellLevel(sheet, table) },
    { label: "Room to prepare", figure: limit },
    ...line("Prepared", `${sheet.prepared.length} of ${limit.value}; ${preparing}`, rules.preparation),
    ...line("Readied for the next spell", listed(sheet.readied), rules.specialArts),
  ];
  const character = [
    ...line("Gear", gearInWords(sheet), rules.armor),
    ...line("Still to pick", listed(picksToMake(sheet, table)), rules.advance),
  ];
  const passive = artsOf(sheet)
    .filter(isPassive)
    .map((art) => {
      const { description = "", fullText } = described(art, sheet.level);
      return { label: art.name, text: description, fullText };
    });
  return [
    { title: "Spellcasting", lines: isSpellcaster(sheet) ? casting : [] },
    ...itemPanels(mage),
    ...downtimePanels(mage, table),
    { title: "Arts always at work", lines: passive },
    ...fociPanels(mage, table),
    mage.hp === undefined
      ? { title: "Saves", lines: saveLines(mage, table) }
      : { title: "In a fight", lines: defences(mage, table) },
    { title: "Character", lines: character },
  ].filter(({ lines = [] }) => lines.length > 0);
}

export function portrait(mage: Mage, table: RuleContext): Portrait {
  const { sheet } = mage;
  const unprepared = (spell: Spell) => Number(!isPrepared(sheet, spell));
  const spells = sheet.spells.toSorted((a, b) => unprepared(a) - unprepared(b) || a.level - b.level);
  const arts = artsOf(sheet).filter((art) => !isPassive(art));
  return {
    headline: `Level ${sheet.level} ${classesOf(sheet).map(classLabel).join(" / ")}`,
    options: [
      ...rescueOptions(mage, table),
      ...heldOptions(sheet, table),
      ...workOptions(mage, table),
      ...spells.flatMap((spell) => spellOptions(mage, spell, table)),
      ...arts
        .toSorted((a, b) => a.tradition.localeCompare(b.tradition, "en"))
        .flatMap((art) => artOptions(sheet, art, table)),
      ...focusOptions(mage),
      ...itemOptions(mage, table),
    ],
    lacks: [
      ...(!isSpellcaster(sheet) && spells.length === 0 ? ["cast", "release", "prepare", "learn"] : []),
      ...bodyActionsLacked(mage),
      ...itemActionsLacked(mage),
      ...downtimeActionsLacked(mage),
    ],
    panels: panels(mage, table),
  };
}
