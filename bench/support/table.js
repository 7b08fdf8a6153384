const shown = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function duration(milliseconds) {
  if (milliseconds >= 1) return `${shown(milliseconds)} ms`;
  return milliseconds >= 1e-3 ? `${shown(milliseconds * 1e3)} µs` : `${shown(milliseconds * 1e6)} ns`;
}

/** Ours should be `target` times as fast as a peer, or more. Times are in milliseconds. */
export const fasterThan = (peer, { work, ours, theirs, target }) => ({
  work,
  ours: duration(ours),
  beside: `${peer}: ${duration(theirs)}`,
  ratio: `${shown(theirs / ours)} times as fast`,
  target: `at least ${target}`,
  met: theirs / ours >= target,
});

/** Ours should take no more than `target` times as long as a baseline. Times are in milliseconds. */
export const closeTo = (baseline, { work, ours, theirs, target }) => ({
  work,
  ours: duration(ours),
  beside: `${baseline}: ${duration(theirs)}`,
  ratio: `${shown(ours / theirs)} times as long`,
  target: `at most ${target}`,
  met: ours / theirs <= target,
});

/** An amount, such as a size, should stay within `target`. */
export const atMost = (target, { work, ours, unit }) => ({
  work,
  ours: `${shown(ours)} ${unit}`,
  target: `at most ${target} ${unit}`,
  met: ours <= target,
});

/** An amount that has no target. */
export const amount = ({ work, ours, unit }) => ({ work, ours: `${shown(ours)} ${unit}` });

/** In Markdown, aligned so that it reads in a terminal too. */
export function table(rows) {
  const head = ["Work", "Spellwright", "Beside", "Ratio", "Target", "Met"];
  const body = rows.map(({ work, ours, beside = "", ratio = "", target = "", met }) => {
    return [work, ours, beside, ratio, target, target && (met ? "yes" : "NO")];
  });
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => cells[column].length)));
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}
