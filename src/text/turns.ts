/** Where a fight stands, in words. */
import { capitalised } from "../base/index.ts";
import type { Combat, Glance } from "../engine/index.ts";

/** "Round 2" or "Segment 12" */
export const roundText = ({ round, order }: Combat): string => order?.label ?? `Round ${round}`;

/** "The party", "The foes" */
export const sideTitle = (side: string): string => capitalised(/^the /.test(side) ? side : `the ${side}`);

/** "Sefa’s turn". Players are not told of the turn of someone hidden. */
export function whoseTurn({ order }: Combat, everyone: readonly Pick<Glance, "name" | "side" | "acting">[]) {
  if (!order) return undefined;
  const first = everyone.find(({ acting }) => acting);
  if (!first) return "Waiting for the GM";
  const name = order.sides ? sideTitle(first.side) : first.name;
  return `${name}${order.sides && name.endsWith("s") ? "’" : "’s"} turn`;
}
