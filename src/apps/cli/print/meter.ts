import type { MeterView } from "../../../engine/index.ts";
import { accent, bad, caution, dim, type Text } from "../output.ts";
import { bar } from "./bars.ts";

/** More marks than this cannot be counted at a glance, so they become a bar. */
const MOST_MARKS = 12;

const marks = (mark: string, count: number) => `${mark} `.repeat(Math.max(0, Math.ceil(count)));

/** A meter as its game draws it. What lies past the maximum is drawn too, with a mark of its own. */
export function drawn({ look, value, max = value }: MeterView): Text {
  if (look === "number") return "";
  if (look === "bar" || Math.max(value, max) > MOST_MARKS) {
    return max > 0 && [bar(value / max, MOST_MARKS, look === "boxes" ? "yellow" : "cyan"), " "];
  }
  const [full, past, empty] = [Math.min(value, max), value - max, max - Math.max(0, value)];
  return look === "boxes"
    ? [caution(marks("■", full)), bad(marks("▲", past)), dim(marks("□", empty))]
    : [accent(marks("●", value)), dim(marks("○", empty))];
}
