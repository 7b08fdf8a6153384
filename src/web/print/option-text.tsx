import type { Caveat } from "../../engine/index.ts";
import type { OptionView } from "../../engine/sheet-view.ts";
import { caveatText, distinctCaveats } from "../../text/caveat.ts";
import { chanceOfSuccess, percent } from "../../text/chance.ts";

export function factsOf({ facts, chances, caveats }: OptionView): string {
  const odds = chances?.some(({ tone }) => tone === "bad") ? [percent(chanceOfSuccess(chances))] : [];
  return [...facts, ...odds].join(" · ") + (caveats.length > 0 ? "†" : "");
}

/** On paper too, a guess must not pass for the book. */
export const Footnotes = ({ caveats }: { caveats: readonly Caveat[] }) =>
  distinctCaveats(caveats).map((caveat) => (
    <p key={caveatText(caveat)} className="paper-footnote">
      † {caveatText(caveat).replace(` [${caveat.id}]`, "")}
    </p>
  ));
