import {
  type Editing,
  factsOf,
  type Kind,
  listAt,
  nameOf,
  offersOf,
  Picks,
  type StepProps,
  type Summary,
  withPicked,
} from "../../../apps/web/index.ts";
import { findNamed, listed, namesOf, titled } from "../../../base/index.ts";
import { spellsByLevel } from "../advancing.ts";
import { described, homebrewFact, listName } from "../book.ts";
import { atAnyLevel, forLevel } from "../by-level.ts";
import { type Art, classbook, type Spell, spellbook, srdArts } from "../catalogue.ts";
import { ownFieldOf } from "../character/foci.ts";
import { FOCI } from "../character/focus-list.ts";
import { artAsKept, artsToChoose } from "../homebrew.ts";
import { type Item, itembook } from "../items/item.ts";
import { itemFacts } from "../items/portrait.ts";
import { isSpellcaster, preparedLimit } from "../progression.ts";
import { preparedNames, spellOutOfReach } from "../repertoire.ts";
import { rules } from "../rules.ts";
import type { Sheet } from "../sheet.ts";
import { attribute, spellcastingClass, traditionOf, traditions } from "../traditions.ts";
import { artOutOfReach, artsOf, picksEarned, picksMade, trainingsOf } from "../training.ts";
import { Classes, classKind } from "./classes.tsx";
import { Scores } from "./scores.tsx";

const AVERAGE_SCORE = 10;

const worded = (facts: readonly string[], level?: number) =>
  facts.map((fact) => (level === undefined ? atAnyLevel(fact) : forLevel(fact, level)));

/** @param level is the caster's, where there is one. The same goes for an Art. */
const aboutSpell = (spell: Spell, level?: number): Summary => ({
  facts: [
    `${listName(spell)} ${spell.level}`,
    ...worded(factsOf(spell.range, spell.duration), level),
    ...homebrewFact(spell),
  ],
  ...described(spell, level),
});

function aboutArt(art: Art, level?: number): Summary {
  const {
    tradition,
    effort: [usual],
    limit,
  } = art;
  const effort = usual === "none" ? "no Effort" : `${usual} Effort`;
  return {
    facts: worded(factsOf(titled(tradition), effort, limit, ...homebrewFact(art)), level),
    ...described(art, level),
  };
}

const artOffers = (arts: readonly Art[], level?: number) =>
  arts.map((one) => ({ name: one.name, ...aboutArt(one, level), entry: artAsKept(one) }));

const spell: Kind<Spell> = {
  noun: "spell",
  rare: ["action", "laterDamage", "onSave", "lasts", "subtle", "from", "onlyFor"],
  summary: (written) => aboutSpell(written),
  offers: (table) => offersOf(table.spells(spellbook), aboutSpell),
};

const art: Kind<Art | string> = {
  noun: "Art",
  rare: ["automatic", "minLevel", "requires", "save"],
  summary(written) {
    const whole = typeof written === "string" ? findNamed(srdArts(), written) : written;
    return whole ? aboutArt(whole) : { facts: [] };
  },
  offers: (table) => artOffers(artsToChoose(table).filter((one) => !one.automatic || !srdArts().includes(one))),
};

const item: Kind<Item> = {
  noun: "item",
  rare: ["level", "bonus", "difficulty", "flaws", "stowed", "chargesUsed"],
  summary: (one) => ({ facts: itemFacts(one), description: one.description }),
  offers: (table) => offersOf(table.spells(itembook), (one) => item.summary(one, table)),
};

function Spells({ caster, table, value, onChange }: StepProps<Sheet>) {
  if (!caster) return null;
  const { sheet } = caster;
  if (!isSpellcaster(sheet) && sheet.spells.length === 0)
    return <p className="notice">These classes cast no spells.</p>;
  const open = table.spells(spellbook).filter((one) => table.inForce(spellOutOfReach(caster, one, table)).length === 0);
  const prepared = preparedNames(sheet);
  const room = preparedLimit(sheet, table).value;

  function know(spells: unknown[]) {
    const names = spells.map(nameOf);
    const added = names.filter((name) => !findNamed(sheet.spells, name));
    const kept = prepared.filter((name) => names.includes(name));
    onChange({ ...value, spells, prepared: kept.length < room ? [...kept, ...added] : kept });
  }

  return (
    <>
      <Picks
        label="Spells known"
        made={sheet.spells.length}
        due={spellsByLevel(sheet, table)}
        offers={offersOf(withPicked(open, sheet.spells), (one) => aboutSpell(one, sheet.level))}
        entries={sheet.spells}
        onChange={know}
      />
      {sheet.spells.length > 0 && (
        <Picks
          label="Prepared today"
          made={prepared.length}
          due={room}
          offers={sheet.spells.map(({ name }) => ({ name, facts: [], entry: name }))}
          entries={prepared}
          onChange={(next) => onChange({ ...value, prepared: next })}
        />
      )}
    </>
  );
}

function Arts({ caster, table, value, onChange }: StepProps<Sheet>) {
  if (!caster) return null;
  const { sheet } = caster;
  const trainings = trainingsOf(sheet);
  const written = listAt(value, "arts").map((one) => ({ name: nameOf(one) }));
  const given = artsOf(sheet).filter(({ automatic }) => automatic);
  const chosen = artsOf(sheet).filter(({ automatic }) => !automatic);
  // The sheet so far has the campaign's Arts that come with its classes, and these classes may yet change.
  const picked = sheet.arts.filter((one) => typeof one === "string" || !one.automatic || findNamed(written, one.name));
  const open = artsToChoose(table).filter((one) => !one.automatic && !artOutOfReach(caster, one).some(Boolean));
  const taught = [...new Set([...trainings.map(({ id }) => id), ...chosen.map(({ tradition }) => tradition)])];
  if (taught.length === 0) return <p className="notice">These classes have no Arts.</p>;
  return (
    <>
      {given.length > 0 && <p className="notice">Free with the class: {listed(given.map(({ name }) => name))}.</p>}
      {taught.map((id) => {
        const training = trainings.find((other) => other.id === id);
        return (
          <Picks
            key={id}
            label={`${titled(id)} Arts`}
            made={picksMade(sheet, id)}
            due={training ? picksEarned(training, table) : 0}
            offers={artOffers(
              withPicked(open, chosen).filter(({ tradition }) => tradition === id),
              sheet.level,
            )}
            entries={picked}
            onChange={(arts) => onChange({ ...value, arts })}
          />
        );
      })}
    </>
  );
}

export const editing: Editing<Sheet> = {
  blank: { level: 1, classes: [] },
  steps: [
    {
      title: "Class",
      lead: "Be one full mage, or take up to two partial classes.",
      rule: rules.classes,
      keys: ["name", "level", "classes"],
      Body: Classes,
    },
    {
      title: "Scores",
      lead: "Attributes give saves, hit points and, with one skill, Effort. Leave hit points empty to track no health.",
      rule: rules.effort,
      keys: ["attributes", "skills", "hp", "foci", "armoredMagic", "education", "effortBonus"],
      Body: Scores,
    },
    {
      title: "Spells",
      lead: "Pick the spells that class and level bring. The book beside each opens its full text.",
      rule: rules.advance,
      keys: ["spells", "prepared"],
      Body: Spells,
    },
    { title: "Arts", lead: "An Art, once chosen, is kept for good.", rule: rules.arts, keys: ["arts"], Body: Arts },
  ],
  spell,
  lists: { classes: classKind, spells: spell, arts: art, items: item },
  inPlay: [
    ...["prepared", "spellPicks", "armor", "shield", "heavy", "freeHands", "silenced", "slept"],
    ...["committed", "uses", "fociSpent", "round", "readied"],
  ],
  choices(table) {
    const own = table.spells(classbook);
    const casters = namesOf(own.filter(({ casts }) => casts)).map(traditionOf);
    const teachers = [...namesOf(own).map(traditionOf), ...traditions().map(({ id }) => id)];
    return {
      foci: FOCI.flatMap(({ name }) => (ownFieldOf(name) ? [] : name)),
      tradition: teachers,
      "committed.tradition": teachers,
      onlyFor: casters,
      spellPicks: [...spellcastingClass.options, ...casters],
    };
  },
  hidden: ["castsSpent", "hung", "lastCast", "strainedUntil"],
  usuals: () => Object.fromEntries(attribute.options.map((name) => [`attributes.${name}`, AVERAGE_SCORE])),
};
