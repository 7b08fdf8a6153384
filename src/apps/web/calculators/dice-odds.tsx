import "./dice.css";
import { memo, useMemo } from "react";
import { type Distribution, meanTotal, toNumber } from "../../../dice/index.ts";
import { totalRows } from "../../../text/index.ts";
import { usePart } from "./use-part.tsx";

const MOST_TOTALS = 100;

interface Props {
  readonly odds: Distribution;
  readonly rolled?: number;
}

/** The exact chance of each total, with the one that was `rolled` marked. */
export function DiceOdds({ odds, rolled }: Props) {
  const { counts } = odds;
  const mean = useMemo(() => toNumber(meanTotal(odds)), [odds]);
  const start = counts.findLastIndex(([total]) => total <= (rolled ?? Math.round(mean)));
  const { first, end, menu } = usePart(counts, {
    label: "Totals",
    size: MOST_TOTALS,
    start,
    nameOf: ([total]) => total,
  });
  return (
    <section className="panel">
      <h2 className="rubric">The odds</h2>
      <p>
        From {counts[0]?.[0]} to {counts.at(-1)?.[0]}, and {Number(mean.toFixed(2))} on average.
      </p>
      {menu}
      <Totals {...{ odds, rolled, first, end }} />
    </section>
  );
}

const Totals = memo(({ odds, rolled, first, end }: Props & { first: number; end: number }) => {
  const rows = totalRows(odds, 1, first, end);
  return (
    <table className="dice-odds">
      <thead>
        <tr>
          <th>Total</th>
          <th colSpan={2}>Exactly</th>
          <th>Or less</th>
          <th>Or more</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ total, height, exactly, orLess, orMore }) => (
          <tr key={total} aria-current={total === rolled}>
            <th scope="row">{total}</th>
            <td className="dice-bar">
              <span style={{ width: `${100 * height}%` }} />
            </td>
            <td>{exactly}</td>
            <td>{orLess}</td>
            <td>{orMore}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
});
