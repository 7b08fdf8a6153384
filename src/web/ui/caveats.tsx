import type { Caveat } from "../../engine/index.ts";
import { caveatText, distinctCaveats } from "../../text/caveat.ts";
import { RuleButton } from "./rule.tsx";

/** Says what a result rests on besides the book. */
export const Caveats = ({ caveats }: { caveats: readonly Caveat[] }) =>
  distinctCaveats(caveats).map((caveat) => (
    <p key={caveatText(caveat)} className="caveat">
      <RuleButton id={caveat.id}>
        <span>† {caveatText(caveat).replace(` [${caveat.id}]`, "")}</span>
      </RuleButton>
    </p>
  ));
