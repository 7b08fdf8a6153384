/** Items as a sheet shows them. */
import { type Line, type Option, type Panel, present, type RuleContext, signed, titled } from "../../../kit/index.ts";
import { described } from "../book.ts";
import { flawInWords } from "../downtime/flaws.ts";
import { formsOf } from "../effects.ts";
import { seerFor } from "./identifying.ts";
import { type Item, itemsOf } from "./item.ts";
import { type Bearer, chargesInWords, levelOf, powersOf, workingFacts, workingOf } from "./powers.ts";
import { itemRules } from "./rules.ts";

const group = "Magic items";

function waysToUse(item: Item, bearer: Bearer, table: RuleContext): Option[] {
  const powers = powersOf(item);
  return powers.flatMap((power) => {
    const spell = powers.length > 1 ? power.name : undefined;
    const forms = formsOf(power).map(({ name }) => name);
    const about = described({ description: item.description, ...power }, levelOf(item, bearer));
    return (forms.length > 0 ? forms : [undefined]).map((form) => ({
      group,
      name: present([item.name, spell !== item.name && spell, form]).join(", "),
      facts: present([
        item.unidentified && "unidentified",
        ...workingFacts(workingOf(item, { spell, form }), bearer, table),
      ]),
      ...about,
      command: { do: "use-item", item: item.name, ...(spell && { spell }), ...(form && { form }) },
      asks: ["target"],
    }));
  });
}

function optionsFor(item: Item, bearer: Bearer, table: RuleContext): Option[] {
  const { name, kind, look } = item;
  if (item.stowed && table.combat)
    return [{ group, name: `Ready ${name}`, facts: ["Main Action"], command: { do: "stow", item: name }, asks: [] }];
  if (!item.unidentified) return waysToUse(item, bearer, table);
  const seer = seerFor(bearer, table);
  const way = seer ? { by: seer.name } : kind === "potion" && !table.combat ? { how: "analysis" } : {};
  const identifying: Option = {
    group,
    name: `Examine ${name}`,
    facts: present([look, seer && `${seer.name} sees magic`, "how" in way && "a day of analysis"]),
    printed: present([look]),
    command: { do: "identify", item: name, ...way },
    asks: ["how"],
  };
  return [...(kind === "potion" ? waysToUse(item, bearer, table) : []), identifying];
}

export const itemOptions = (bearer: Bearer, table: RuleContext): Option[] =>
  itemsOf(bearer.sheet).flatMap((item) => optionsFor(item, bearer, table));

/** ["Armor", "Armor Class +1", "stowed"] */
export function itemFacts(item: Item): string[] {
  const { kind, bonus, modifiers = {}, level } = item;
  return present([
    titled(kind),
    item.unidentified && "unidentified",
    item.stowed && "stowed",
    chargesInWords(item),
    level && `works at level ${level}`,
    bonus && kind === "armor" && `Armor Class +${bonus}`,
    bonus && kind === "weapon" && `+${bonus} to hit, damage and Shock`,
    ...Object.entries(modifiers).map(([name, value]) => `${name === "ac" ? "Armor Class" : name} ${signed(value)}`),
  ]);
}

function itemLine(item: Item): Line {
  const flaws = (item.flaws ?? []).map(
    ({ name, text = flawInWords(name), secret }) => `${secret ? "Secret flaw" : "Flaw"}: ${text}`,
  );
  const sentences = present([itemFacts(item).join(", "), item.look, item.description, ...flaws]);
  const text = sentences.map((sentence) => sentence.replace(/[.!?]?$/, (stop) => stop || ".")).join(" ");
  return { label: item.name, text, rule: (item.kind === "scroll" ? itemRules.scrolls : itemRules.items).id };
}

export const itemPanels = ({ sheet }: Bearer): Panel[] =>
  itemsOf(sheet).length > 0 ? [{ title: "Items carried", lines: itemsOf(sheet).map(itemLine) }] : [];

/** The actions that need an item, which a sheet without any leaves out. */
export const itemActionsLacked = ({ sheet }: Bearer): string[] =>
  itemsOf(sheet).length > 0 ? [] : ["use-item", "identify", "hand-over", "stow", "lose-item"];
