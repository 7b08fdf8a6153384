import {
  Caveats,
  Described,
  type Editing,
  EntryList,
  Field,
  Fold,
  factsOf,
  type Kind,
  listAt,
  offersOf,
  Picks,
  Some,
  type StepProps,
  useRules,
} from "../../../apps/web/index.ts";
import { counted, field, isFields, listed, own, titled, without } from "../../../base/index.ts";
import type { RuleContext } from "../../../engine/index.ts";
import { itembook } from "../items.ts";
import { spellIdeas } from "../research.ts";
import { rules } from "../rules.ts";
import { type Item, learned, type Sheet, type Spell } from "../sheet.ts";
import { namesIn, talentNames, talents, weaknesses, weaknessesDue, weaknessNames } from "../talents.ts";
import "./zefrs.css";

const summary = ({ talent, duration, needs, description }: Spell) => ({
  facts: factsOf(titled(talent), duration, needs.length > 0 && counted(needs.length, "need")),
  description,
});

const spell: Kind<Spell> = { noun: "spell", summary, offers: (table) => offersOf(table.spells(spellIdeas), summary) };

const item: Kind<Item> = {
  noun: "item",
  summary: ({ rating, obsession }) => ({
    facts: factsOf(rating !== undefined && `rating ${rating}`, obsession > 0 && `Obsession +${obsession}`),
  }),
  offers: (table) => offersOf(table.spells(itembook), (one) => item.summary(one, table)),
};

function Talents(props: StepProps<Sheet>) {
  const { value, onChange } = props;
  const table = useRules();
  const ratings = isFields(value.talents) ? value.talents : {};
  const rate = (talent: string, rating: unknown) => ({ ...value, talents: { ...ratings, [talent]: rating } });
  const rows = table.lookUp(talents);
  return (
    <>
      <Some {...props} keys={["name"]} />
      <ul className="entries" aria-label="Magical talents">
        {rows.map(({ talent, months, prerequisites }) => {
          const rating = own(ratings, talent);
          const needs = namesIn(prerequisites);
          const facts = factsOf(
            `${counted(months, "month")} of study`,
            needs.length > 0 && `needs ${listed(needs.map(titled))}`,
          );
          const take = () => ({ ...rate(talent, 0), mundane: [...new Set([...listAt(value, "mundane"), ...needs])] });
          return (
            <li key={talent} className="talent">
              <label className="pick">
                <input
                  type="checkbox"
                  checked={rating !== undefined}
                  onChange={({ target }) =>
                    onChange(target.checked ? take() : { ...value, talents: without(ratings, talent) })
                  }
                />
                <Described name={titled(talent)} facts={facts} />
              </label>
              {rating !== undefined && (
                <div className="unlabelled">
                  <Field
                    schema={field.count}
                    path={["talents", talent]}
                    label={`${titled(talent)} rating`}
                    usual={0}
                    value={rating || undefined}
                    onChange={(next = 0) => onChange(rate(talent, next))}
                  />
                </div>
              )}
            </li>
          );
        })}
      </ul>
      <Caveats caveats={table.caveats} />
      <Fold title="Mundane talents">
        <Some {...props} keys={["mundane", "magicEndurance", "generalEndurance"]} />
      </Fold>
    </>
  );
}

function Weaknesses({ caster, value, onChange }: StepProps<Sheet>) {
  const table = useRules();
  if (!caster) return null;
  const offers = table
    .lookUp(weaknesses)
    .map(({ weakness, effect }) => ({ name: titled(weakness), facts: [], description: effect, entry: weakness }));
  const { caveats } = table;
  return (
    <>
      <Picks
        label="Weaknesses"
        made={caster.sheet.weaknesses.length}
        due={weaknessesDue(caster.sheet, table)}
        offers={offers}
        entries={caster.sheet.weaknesses}
        onChange={(next) => onChange({ ...value, weaknesses: next })}
      />
      <Caveats caveats={caveats} />
    </>
  );
}

/** Offers only the spells of talents that the caster has. */
function Spells(props: StepProps<Sheet>) {
  const { caster } = props;
  const isOpen = ({ talent }: Spell) => caster && learned(caster.sheet, talent) !== undefined;
  const offers = (table: RuleContext) => offersOf(table.spells(spellIdeas).filter(isOpen), summary);
  return <EntryList {...props} system="zefrs" field="spells" kind={{ ...spell, offers }} />;
}

function choices(table: RuleContext) {
  const names = talentNames(table);
  return { talents: names, talent: names, weaknesses: weaknessNames(table) };
}

export const editing: Editing<Sheet> = {
  blank: {},
  steps: [
    {
      title: "Talents",
      lead: "Tick the magical talents already studied, and give each its rating. The mundane talents that one needs are added with it.",
      rule: rules.talents,
      keys: ["name", "talents", "mundane"],
      Body: Talents,
    },
    {
      title: "Weaknesses",
      lead: "Magic has its price. Learning a talent brings a weakness.",
      rule: rules.weakness,
      keys: ["weaknesses"],
      Body: Weaknesses,
    },
    {
      title: "Spells",
      lead: "A talent does nothing without a spell. Agree each one with the GM, now or later through research.",
      rule: rules.research,
      keys: ["spells"],
      Body: Spells,
    },
  ],
  spell,
  lists: { spells: spell, research: { ...spell, noun: "research spell" }, items: item },
  inPlay: ["obsession", "talentPoints"],
  choices,
};
