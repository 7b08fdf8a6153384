/** The spell builder. */

import { Plus, Scale, Trash2 } from "lucide-react";
import { useState } from "react";
import * as z from "zod";
import {
  Caveats,
  Dialog,
  Failure,
  Field,
  Fold,
  keysBut,
  listAt,
  PanelView,
  Pending,
  RuleButton,
  Some,
  tried,
  useCalculation,
  useRules,
  type Writing,
} from "../../../apps/web/index.ts";
import { type Fields, isFields, readAs, without } from "../../../base/index.ts";
import { fieldsOf, type Report } from "../../../engine/index.ts";
import { spellCost } from "../build/cost.ts";
import { type Spell, slotsOf, spellSchema } from "../build/design.ts";
import { CASTING_TIMES, endTimeMatrix, gapsIn } from "../build/legality.ts";
import { signed, sum } from "../build/numbers.ts";
import { rules } from "../rules.ts";
import { type Sheet, statOf } from "../sheet.ts";
import { EFFECT_KEYS, Effect, keysInModifiers } from "./effect.tsx";
import { useSheet, WriteUp } from "./verdicts.tsx";

const GROUPS = {
  "Lasting, or held ready": ["maintained", "duration", "stored", "trigger", "releaseCostsEnd"],
  "Assistants and ritual": ["assistants", "assistantKind", "assistantsTrained", "ritual"],
  Backlash: ["sideEffect", "sideEffectDice", "bypassesDefenses"],
};

const CASTING = ["endMultiplier", "trappings", "focus", "description"];
const SLOTS = ["slots", "multipowerReserve"];

/** A sheet keeps more about a spell than its design, which is all that has a price. */
const anyDesign = z.object({ ...spellSchema.shape, name: spellSchema.shape.name.default("This spell") });

export function SpellBuilder(writing: Writing) {
  const { value, onChange } = writing;
  const table = useRules();
  const design = Object.entries(value).filter(([key]) => Object.hasOwn(anyDesign.shape, key));
  const spell = tried(() => readAs(anyDesign, Object.fromEntries(design))).value;
  const isMultipower = listAt(value, "slots").length > 0;
  const gaps = spell && slotsOf(spell).map((slot) => gapsIn(spellCost(spell, slot, table), table));
  const gap = gaps && Math.max(...gaps.map((lacking) => sum(lacking.map((one) => one.gap))));
  // A Multipower's powers are in its slots, though one left here by mistake has to stay within reach.
  const shared = isMultipower && value.power === undefined ? without(writing.shape, "power") : writing.shape;
  return (
    <>
      <Some {...writing} keys={["name"]} />
      <Effect {...writing} shape={shared} />
      {isMultipower && <Slots {...writing} />}
      {gap !== undefined && <TimeAndEnd {...writing} gap={gap} />}
      {spell && (spell.power ?? spell.basePoints) && !isMultipower && <BestBuilds {...writing} spell={spell} />}
      <Field
        schema={spellSchema.shape.time}
        path={["time"]}
        label="Casting time"
        names={CASTING_TIMES}
        value={value.time ?? spell?.time}
        onChange={(time) => onChange({ ...value, time: time ?? "" })}
      />
      <Some {...writing} keys={CASTING} />
      {Object.entries(GROUPS).map(([title, keys]) => (
        <Fold key={title} title={title}>
          <Some {...writing} keys={keys.filter((key) => !keysInModifiers(value).includes(key))} />
        </Fold>
      ))}
      {!isMultipower && (
        <Fold title="Several effects, as a Multipower">
          <Slots {...writing} />
        </Fold>
      )}
      <Fold title="More">
        <Some
          {...writing}
          keys={keysBut(writing, ["name", "time"], EFFECT_KEYS, CASTING, SLOTS, ...Object.values(GROUPS))}
        />
      </Fold>
      {spell && (
        <div className="write-up below">
          <Fold title="The write-up, line by line">
            <WriteUp spell={spell} />
          </Fold>
        </div>
      )}
    </>
  );
}

/** The column of the END and time matrix that this spell is in. A tap takes both the time and the END. */
function TimeAndEnd({ gap, value, onChange }: Writing & { gap: number }) {
  const rows = endTimeMatrix([gap], useRules());
  const { time: now = spellSchema.shape.time.parse(undefined), endMultiplier = 1 } = value;
  return (
    <fieldset className="group">
      <legend>Time against END</legend>
      <RuleButton id={rules.endTimeMatrix.id}>
        <span className="facts">
          The least END that is legal for each time, with{" "}
          {gap > 0 ? `${signed(-gap)} of trappings to make up` : "all the trappings"}. Derived, since the text’s matrix
          is lost.
        </span>
      </RuleButton>
      <div className="time-and-end">
        {rows.map(({ time, multipliers: [least] }) => (
          <button
            key={time}
            type="button"
            disabled={least === undefined}
            aria-pressed={time === now && least === endMultiplier}
            onClick={() => onChange({ ...value, time, endMultiplier: least })}
          >
            {time} <b>{least === undefined ? "none" : `×${least}`}</b>
          </button>
        ))}
      </div>
    </fieldset>
  );
}

const takenSchema = z.array(
  z.object(spellSchema.shape).pick({ time: true, endMultiplier: true, advantages: true, limitations: true }),
);

/** The fields that make a spell into one row of a Best builds report. */
export const buildIn = ({ builds }: Report["data"], row: number) => takenSchema.parse(builds)[row];

/** Best builds opens over the builder, so that the design in hand is kept. */
function BestBuilds({ spell, value, onChange }: Writing & { spell: Spell }) {
  const [isOpen, setOpen] = useState(false);
  function take(build: Fields | undefined) {
    onChange({ ...value, ...build });
    setOpen(false);
  }
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Scale /> Best builds of this spell
      </button>
      {isOpen && (
        <Dialog title="Best builds" onClose={() => setOpen(false)}>
          <Builds spell={spell} onTake={take} />
        </Dialog>
      )}
    </>
  );
}

function Builds({ spell, onTake }: { spell: Spell; onTake(build: Fields | undefined): void }) {
  const sheet = useSheet();
  const fields = { effect: spell, ...(sheet && figuresOf(sheet)) };
  const { output: answer, error, isPending } = useCalculation("fitz", "builds", fields);
  return (
    <Pending isPending={isPending}>
      {error !== undefined && <Failure error={error} />}
      {answer?.status === "invalid" && <p className="notice">{answer.problem.message}</p>}
      {answer?.status === "accepted" && (
        <>
          {answer.panels.map((panel) => (
            <PanelView key={panel.title} panel={panel} onRow={(row) => onTake(buildIn(answer.data, row))} />
          ))}
          <Caveats caveats={answer.caveats} />
        </>
      )}
    </Pending>
  );
}

/** The caster may not be in the party yet, so the calculator is given their figures. */
function figuresOf({ stats, magic, channeling, overall }: Sheet) {
  return { int: stats.int, ego: stats.ego, pre: stats.pre, end: statOf({ stats }, "end"), magic, channeling, overall };
}

const SLOT = fieldsOf(spellSchema.shape.slots.unwrap().element);

function Slots(writing: Writing) {
  const { value, onChange } = writing;
  const slots = listAt(value, "slots").filter(isFields);
  // Only a spell that someone knows has used any Charges.
  const { chargesUsed, ...designed } = SLOT;
  const shape = "chargesUsed" in writing.shape ? SLOT : designed;
  const change = (next: unknown[]) => onChange({ ...value, slots: next.length > 0 ? next : undefined });

  function add() {
    const { power, basePoints, ...rest } = value;
    // The spell's own power becomes its first slot.
    const first = slots.length === 0 && power !== undefined ? [{ name: "Slot 1", power, basePoints }] : slots;
    onChange({ ...rest, slots: [...first, { name: `Slot ${first.length + 1}` }] });
  }

  return (
    <>
      {slots.map((slot, index) => {
        const inner = { shape, value: slot, onChange: (next: Fields) => change(slots.with(index, next)) };
        return (
          <fieldset key={`${index} of ${slots.length}`} className="card stack" aria-label={`Slot ${index + 1}`}>
            <Some {...inner} keys={["name"]} />
            <Effect {...inner} />
            <Fold title="More">
              <Some {...inner} keys={keysBut(inner, ["name"], EFFECT_KEYS, keysInModifiers(slot))} />
            </Fold>
            <button type="button" className="button quiet" onClick={() => change(slots.toSpliced(index, 1))}>
              <Trash2 /> Remove this slot
            </button>
          </fieldset>
        );
      })}
      <button type="button" className="button" onClick={add}>
        <Plus /> Add a slot
      </button>
      {slots.length > 0 && <Some {...writing} keys={["multipowerReserve"]} />}
    </>
  );
}
