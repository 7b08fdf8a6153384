import type { Distribution } from "../../../dice/index.ts";
import { totalRows } from "../../../text/index.ts";
import { bold, dim, type Output, type Style, styled, type Text } from "../output.ts";

/** A share of `width` cells, filled. Anything above nothing shows, and only the whole fills the bar. */
export function bar(share: number, width: number, style: Style, empty = "░"): Text {
  const rounded = Math.round(share * width);
  const filled = share <= 0 ? 0 : share >= 1 ? width : Math.min(Math.max(rounded, 1), width - 1);
  return [styled(style, "█".repeat(filled)), dim(empty.repeat(width - filled))];
}

export function printDistribution(out: Output, odds: Distribution): void {
  const titles = ["Total", "Exactly", "Or less", "Or more"].map((title) => dim(title));
  const rows = totalRows(odds, 2).map(({ total, exactly, orLess, orMore, height }) => [
    bold(String(total)),
    exactly,
    orLess,
    orMore,
    bar(height, 24, "cyan", ""),
  ]);
  out.gap();
  out.table([titles, ...rows], { right: [0, 1, 2, 3] });
}
