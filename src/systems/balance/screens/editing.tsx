import { type Editing, factsOf, type Kind, listAt, type StepProps } from "../../../apps/web/index.ts";
import { isList } from "../../../base/index.ts";
import { rules } from "../rules.ts";
import type { Definition, Sheet, Spell } from "../sheet.ts";
import { Chart } from "./chart.tsx";

const definition: Kind<Definition> = {
  noun: "spell",
  summary: ({ healing, dice, duration, concentrating, description }) => ({
    facts: factsOf(healing && "healing", dice, duration, concentrating && `${concentrating} concentrating`),
    description,
  }),
};

const ENDS = [
  ["Water", "Fire"],
  ["Life", "Death"],
];

function Lines({ caster, value, onChange }: StepProps<Sheet>) {
  const lines = ENDS.map((ends, line) => {
    const written = listAt(value, "lines")[line];
    return ends.map((_, end) => (isList(written) && typeof written[end] === "string" ? written[end] : undefined));
  });
  return (
    <>
      {lines.map((ends, line) => {
        const name = line === 0 ? "First Line" : "Second Line";
        return (
          <fieldset key={name} className="group">
            <legend>{name}</legend>
            <div className="line-of-magic">
              {["one end", "its opposite"].map((which, end) => (
                <input
                  key={which}
                  aria-label={`${name}, ${which}`}
                  placeholder={`such as ${ENDS[line]?.[end]}`}
                  autoComplete="off"
                  value={ends[end] ?? ""}
                  onChange={({ target }) =>
                    onChange({ ...value, lines: lines.with(line, ends.with(end, target.value || undefined)) })
                  }
                />
              ))}
            </div>
          </fieldset>
        );
      })}
      {caster && <Chart sheet={caster.sheet} chart={1} />}
    </>
  );
}

export const editing: Editing<Sheet> = {
  blank: { classLevel: 1, discipline: 4, attune: 0 },
  steps: [
    {
      title: "Magic User",
      lead: "Each point of Discipline is a Spell Point, and a roll on the chart.",
      rule: rules.chartRolls,
      keys: ["name", "classLevel", "discipline", "attune"],
    },
    {
      title: "Lines of Magic",
      lead: "Name two pairs of opposites. They cross into the four themes of your magic, and then the dice fill the chart.",
      rule: rules.lines,
      keys: ["lines"],
      Body: Lines,
    },
  ],
  finish: "On to the dice",
  spell: definition,
  lists: {
    spells: {
      noun: "spell",
      summary: ({ chart, quadrant, cell, value, bonded }: Spell) => ({
        facts: factsOf(
          chart === 2 && "second chart",
          `quadrant ${quadrant}, cell ${cell}`,
          `value ${value}`,
          bonded && "bonded",
        ),
      }),
    },
  },
  inPlay: ["secondChart", "spellPoints", "hasFocused"],
  hidden: ["concentration", "fading"],
};
