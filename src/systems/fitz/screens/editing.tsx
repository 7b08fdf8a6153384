/** How a caster, a spell, an item and a Reserve are made and changed. */

import {
  type Editing,
  EntryList,
  Field,
  Fold,
  factsOf,
  type Kind,
  keysBut,
  offersOf,
  Some,
  type StepProps,
  type Writing,
} from "../../../apps/web/index.ts";
import { counted, isFields } from "../../../base/index.ts";
import { itemCost, reserveCost } from "../build/cost.ts";
import type { Item, Reserve, Spell } from "../build/design.ts";
import { summaryOf } from "../build/report.ts";
import { starterSpells } from "../build/starter-spells.ts";
import { itembook } from "../gear/gaining.ts";
import { capOf, pushTarget, skillOf } from "../rolls.ts";
import { rules } from "../rules.ts";
import { type Sheet, type Stats, statOf, statsSchema } from "../sheet.ts";
import { pointsSpent } from "../study/points.ts";
import { EFFECT_KEYS, Effect, keysInModifiers } from "./effect.tsx";
import { SpellBuilder } from "./spell-builder.tsx";
import { Figures, ItemVerdict, ReserveVerdict, SpellVerdict } from "./verdicts.tsx";

export const spell: Kind<Spell> = {
  noun: "spell",
  summary: summaryOf,
  offers: (table) => offersOf(table.spells(starterSpells), (design) => summaryOf(design, table)),
  Editor: SpellBuilder,
  Verdict: SpellVerdict,
};

const LOOKS = ["description", "look", "use", "commandWords", "obscure"];
const RARE = ["basePoints", "time", "endMultiplier", "rec", "from", "willing", "found", "paidBy", "fadeSeconds"];

const GearEditor = (writing: Writing) => (
  <>
    <Some {...writing} keys={["name"]} />
    {writing.shape.power && <Effect {...writing} />}
    <Some {...writing} keys={keysBut(writing, ["name"], EFFECT_KEYS, LOOKS, RARE, keysInModifiers(writing.value))} />
    {!writing.shape.power && <Effect {...writing} />}
    <Fold title="How it looks and works">
      <Some {...writing} keys={LOOKS} />
    </Fold>
    <Fold title="More">
      <Some {...writing} keys={RARE} />
    </Fold>
  </>
);

export const item: Kind<Item> = {
  noun: "item",
  summary(design, table) {
    const { power, realCost } = itemCost(design, table);
    const { charges } = design;
    return {
      facts: factsOf(
        power,
        charges !== undefined && counted(charges, "Charge"),
        `costs ${counted(realCost.value, "point")}`,
      ),
    };
  },
  offers: (table) => offersOf(table.spells(itembook), (one) => item.summary(one, table)),
  Editor: GearEditor,
  Verdict: ItemVerdict,
};

export const reserve: Kind<Reserve> = {
  noun: "Reserve",
  summary: (design, table) => ({
    facts: [`holds ${design.capacity} END`, `costs ${counted(reserveCost(design, table).realCost.value, "point")}`],
  }),
  Editor: GearEditor,
  Verdict: ReserveVerdict,
};

/** What the choices so far come to, kept in view above them. */
function Totals({ caster, table }: StepProps<Sheet>) {
  if (!caster) return <div className="totals" />;
  const { sheet } = caster;
  const rolls = sheet.magic === undefined ? [] : [skillOf(sheet), pushTarget(sheet)];
  return (
    <div className="totals">
      <Figures figures={[capOf(sheet, table), ...rolls, pointsSpent(sheet, table)]} />
    </div>
  );
}

function Characteristics(props: StepProps<Sheet>) {
  const { value, onChange } = props;
  const stats = isFields(value.stats) ? value.stats : {};
  const some = (ids: readonly (keyof Stats)[]) => (
    <div className="fields">
      {ids.map((id) => (
        <Field
          key={id}
          schema={statsSchema.shape[id]}
          path={["stats", id]}
          label={id.toUpperCase()}
          value={stats[id]}
          onChange={(next) => onChange({ ...value, stats: { ...stats, [id]: next } })}
        />
      ))}
    </div>
  );
  return (
    <>
      <Some {...props} keys={["name"]} />
      <Totals {...props} />
      {some(["int", "ego", "pre", "end", "rec", "spd"])}
      <Some {...props} keys={["magic", "channeling"]} />
      <Fold title="Other characteristics and skills">
        {some(["str", "dex", "con", "body", "com", "pd", "ed", "stun"])}
        <Some {...props} keys={["overall", "powerDefense", "defenses"]} />
      </Fold>
    </>
  );
}

export const editing: Editing<Sheet> = {
  blank: { magic: 0 },
  steps: [
    {
      title: "Characteristics",
      lead: "INT, EGO and PRE set the cap: the most Active Points that you can cast without a Push.",
      rule: rules.cap,
      keys: ["name", "stats", "magic", "channeling", "overall", "powerDefense", "defenses"],
      Body: Characteristics,
    },
    {
      title: "Spells",
      lead: "Pick ready-made spells, or build your own. Each costs character points, and needs the GM’s approval.",
      rule: rules.acquiring,
      keys: ["spells"],
      Body: (props) => (
        <>
          <Totals {...props} />
          <EntryList {...props} system="fitz" field="spells" kind={spell} />
        </>
      ),
    },
    {
      title: "Items",
      lead: "Only a new character can buy a magic item or an END Reserve with points, and only if the GM agrees.",
      rule: rules.items,
      keys: ["items", "reserves", "points"],
      Body: (props) => (
        <>
          <Totals {...props} />
          <EntryList {...props} system="fitz" field="items" kind={item} />
          <EntryList {...props} system="fitz" field="reserves" kind={reserve} />
          <Some {...props} keys={["points"]} />
        </>
      ),
    },
  ],
  spell,
  lists: { spells: spell, sought: { ...spell, noun: "sought spell" }, items: item, reserves: reserve },
  hidden: ["stored", "upkeep", "strain", "harm", "halvesUsed"],
  usuals: (sheet) => Object.fromEntries(statsSchema.keyof().options.map((id) => [`stats.${id}`, statOf(sheet, id)])),
};
