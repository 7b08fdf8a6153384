import assert from "node:assert/strict";
import { builderPMFCache, d6, d10, roll } from "@yipe/dice/builder";
import { distribution, fraction, parseDice, toNumber } from "../dist/lib/dice.js";
import { fasterThan } from "./support/table.js";
import { sideBySide } from "./support/timing.js";

/** The peer remembers its answers, and the steps to them. Its class of distributions is reached through one. */
function forget() {
  builderPMFCache.clear();
  d6.toPMF().constructor.clearCache();
  builderPMFCache.clear();
}

const cases = {
  "100d6": () => roll(100, d6).toPMF(),
  "50d10kh10": () => d10.keepHighest(50, 10).toPMF(),
};

export default function compare() {
  return Object.entries(cases).map(([notation, theirs]) => {
    const ours = () => distribution(parseDice(notation));
    const [{ counts, denominator }, chances] = [ours(), theirs()];
    for (const [total, ways] of counts) {
      assert.ok(Math.abs(toNumber(fraction(ways, denominator)) - chances.pAt(total)) < 1e-9, `${notation} of ${total}`);
    }
    const times = sideBySide({ ours: { run: ours }, theirs: { run: theirs, beforeEach: forget } });
    return fasterThan("@yipe/dice", { work: `Exact ${notation}`, ...times, target: 3 });
  });
}
