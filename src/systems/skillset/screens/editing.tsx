import {
  type Editing,
  factsOf,
  type Kind,
  offersOf,
  Picks,
  Some,
  type StepProps,
  withPicked,
} from "../../../apps/web/index.ts";
import { titled } from "../../../base/index.ts";
import { spellCatalogue } from "../catalogue.ts";
import { picksUsed, withinReach } from "../creation.ts";
import { TITLES } from "../portrait.ts";
import { rules } from "../rules.ts";
import { type Sheet, skillLevels } from "../sheet.ts";
import { SKILLS, type Spell, skillAt, TOP_LEVEL } from "../spell.ts";
import "./skills.css";

const summary = ({ skill, level, time, range, duration, description }: Spell) => ({
  facts: factsOf(skillAt(skill, level), time && `takes ${time}`, range, duration),
  description,
});

const spell: Kind<Spell> = {
  noun: "spell",
  rare: ["targets", "burn", "adjustable", "miracle", "miracleEffect", "credit", "learned"],
  summary,
  offers: (table) => offersOf(table.spells(spellCatalogue), summary),
};

const LEVELS = Array.from({ length: TOP_LEVEL + 1 }, (_, level) => level);

function Skills(props: StepProps<Sheet>) {
  const { value, onChange } = props;
  const skills = skillLevels.catch(skillLevels.parse({})).parse(value.skills);
  return (
    <>
      <Some {...props} keys={["name"]} />
      {SKILLS.map((skill) => (
        <fieldset key={skill} className="group">
          <legend>{skillLevels.shape[skill].description}</legend>
          <div className="ranks">
            {LEVELS.map((level) => (
              <label key={level} data-reached={level > 0 && level <= skills[skill]}>
                <input
                  type="radio"
                  name={skill}
                  aria-label={skillAt(skill, level)}
                  checked={level === skills[skill]}
                  onChange={() => onChange({ ...value, skills: { ...skills, [skill]: level } })}
                />
                {level}
              </label>
            ))}
          </div>
          <small>{TITLES[skills[skill] - 1] ?? "Untrained"}</small>
        </fieldset>
      ))}
    </>
  );
}

function Spells({ caster, table, value, onChange }: StepProps<Sheet>) {
  if (!caster) return null;
  const { skills, spells } = caster.sheet;
  const trained = SKILLS.filter((skill) => skills[skill] > 0 || spells.some((known) => known.skill === skill));
  if (trained.length === 0) return <p className="notice">There is nothing to pick without a level in a skill.</p>;
  return trained.map((skill) => {
    const open = withinReach(table.spells(spellCatalogue), skills, skill);
    const known = spells.filter((one) => one.skill === skill);
    return (
      <Picks
        key={skill}
        label={`${titled(skill)} spells`}
        made={picksUsed(caster.sheet, skill)}
        due={skills[skill]}
        offers={offersOf(withPicked(open, known), summary)}
        entries={spells}
        onChange={(next) => onChange({ ...value, spells: next })}
      />
    );
  });
}

export const editing: Editing<Sheet> = {
  blank: {},
  steps: [
    {
      title: "Skills",
      lead: "A skill’s level is the highest spell that it can cast, before any Burn.",
      rule: rules.skills,
      keys: ["name", "skills"],
      Body: Skills,
    },
    {
      title: "Spells",
      lead: "Each level of a skill brings one of its spells. The book’s list is lost, so these are ours and your table’s.",
      rule: rules.startingSpells,
      keys: ["spells"],
      Body: Spells,
    },
    {
      title: "The gift",
      lead: "Magic is inborn. Say as much or as little as you like of how it showed.",
      rule: rules.innate,
      keys: ["firstSign", "age", "mentor", "belief", "station", "meditates"],
    },
  ],
  spell,
  lists: { spells: spell },
  inPlay: ["burn", "xp", "actionPoints"],
  hidden: ["lastTwilight"],
};
