import { Check, TriangleAlert } from "lucide-react";
import { type ReactNode, use, useMemo } from "react";
import {
  Caveats,
  FigureButton,
  PanelView,
  RuleButton,
  useRules,
  type Writing,
  WrittenFor,
} from "../../../apps/web/index.ts";
import { counted } from "../../../base/index.ts";
import type { Caveat, Figure, Refusal, RuleContext } from "../../../engine/index.ts";
import { itemCost, reserveCost, spellCost, spellPoints } from "../build/cost.ts";
import { type Item, type Reserve, type Spell, slotsOf } from "../build/design.ts";
import { type Fix, fixesFor, itemRefusals, reserveRefusals, slotsPart, spellRefusals } from "../build/legality.ts";
import { spellReport } from "../build/report.ts";
import { capOf, excessOf } from "../rolls.ts";
import { type Sheet, sheetSchema } from "../sheet.ts";

export const Figures = ({ figures }: { figures: readonly Figure[] }) => (
  <div className="figures">
    {figures.map((figure) => (
      <FigureButton key={figure.label} figure={figure}>
        <b>{figure.value}</b> <small>{figure.label}</small>
      </FigureButton>
    ))}
  </div>
);

interface Props {
  readonly figures: readonly Figure[];
  readonly faults: readonly Refusal[];
  readonly caveats: readonly Caveat[];
  /** Ways to mend the first fault. */
  readonly children?: ReactNode;
}

/** A design's price and whether it is legal. Faults come one at a time, to leave room for the design. */
function Tally({ figures, faults: [fault, ...others], caveats, children }: Props) {
  return (
    <section className="stack tally" aria-label="Cost">
      <Figures figures={figures} />
      <div aria-live="polite">
        {fault ? (
          <p className="notice caution">
            <TriangleAlert />
            <span>
              {fault.message.replace(/\.?$/, ".")} {others.length > 0 && `(${counted(others.length, "more fault")})`}
            </span>
            <RuleButton id={fault.rule} />
          </p>
        ) : (
          <p className="legal">
            <Check /> Legal, if the GM approves
          </p>
        )}
      </div>
      {children}
      <Caveats caveats={caveats} />
    </section>
  );
}

/** Each slot of a Multipower has its own figures, which the itemised cost shows. */
function figuresOf(spell: Spell, table: RuleContext): Figure[] {
  if (spell.slots?.length) return [spellPoints(spell, table)];
  const { activePoints, realCost, end, rollPenalty } = spellCost(spell, undefined, table);
  return [activePoints, realCost, end, rollPenalty];
}

/** The sheet of the caster for whom a spell is being built, if it is for one. */
export function useSheet(): Sheet | undefined {
  const sheet = use(WrittenFor)?.sheet;
  return useMemo(() => sheetSchema.safeParse(sheet).data, [sheet]);
}

function againstCap(spell: Spell, sheet: Sheet, table: RuleContext): string {
  const cap = `the cap of ${capOf(sheet, table).value}`;
  const excess = Math.max(...slotsOf(spell).map((slot) => excessOf(sheet, spellCost(spell, slot, table), table)));
  return excess > 0 ? `${excess} over ${cap}, so it takes a Push` : `Within ${cap}`;
}

export function SpellVerdict({ entry: spell, value, onChange }: Writing & { entry: Spell }) {
  const table = useRules();
  const [figures, faults] = [figuresOf(spell, table), spellRefusals(spell, table)];
  const sheet = useSheet();
  const cap = sheet && againstCap(spell, sheet, table);
  const short = slotsOf(spell).find((slot) => fixesFor(spell, slot, table).length > 0);

  function mend(fix: Fix) {
    const part = slotsPart(fix, short);
    const slots = spell.slots?.map((slot) => (slot === short ? { ...slot, ...part } : slot));
    onChange({ ...value, ...(part ? { slots } : fix.change) });
  }

  const fixes = spell.slots?.length && !short ? [] : fixesFor(spell, short, table);
  return (
    <>
      <Tally {...{ figures, faults }} caveats={table.caveats}>
        {cap && <p className="facts">{cap}</p>}
        {fixes.length > 0 && (
          <div className="fixes">
            {fixes.map((fix) => (
              <button key={fix.text} type="button" className="button" onClick={() => mend(fix)}>
                {fix.text}
              </button>
            ))}
          </div>
        )}
      </Tally>
      <div className="write-up beside">
        <WriteUp spell={spell} />
      </div>
    </>
  );
}

export function ItemVerdict({ entry }: { entry: Item }) {
  const table = useRules();
  const { activePoints, realCost, end } = itemCost(entry, table);
  return <Tally figures={[activePoints, realCost, end]} faults={itemRefusals(entry, table)} caveats={table.caveats} />;
}

export function ReserveVerdict({ entry }: { entry: Reserve }) {
  const table = useRules();
  const { realCost } = reserveCost(entry, table);
  return <Tally figures={[realCost]} faults={reserveRefusals(entry, table)} caveats={table.caveats} />;
}

export function WriteUp({ spell }: { spell: Spell }) {
  return spellReport(spell, useRules()).panels.map((panel) => <PanelView key={panel.title} panel={panel} />);
}
