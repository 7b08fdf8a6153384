import { formatClock, requireNamed } from "../../../base/index.ts";
import { actorsChanged, type Campaign, type Entry, everyoneIn, watchForUndone } from "../../../engine/index.ts";
import { commandText } from "../../../text/index.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { bold, caution, dim, joined, type Output } from "../output.ts";
import { wholeNumber } from "../parsers.ts";
import { printEntry } from "../print/decision.ts";
import { withCampaign } from "../with-store.ts";

const USUAL_LIMIT = 20;

export const command: CliCommand = {
  summary: "Show what has happened, with every roll",
  examples: ["log", "log Bertoz --limit 5", "log --all"],
  staysInCampaign: true,
  define(command, cli) {
    command
      .argument("[caster...]", "Only what named or changed this caster or creature")
      .option("-n, --limit <n>", `Only the latest entries (default ${USUAL_LIMIT}, or all with --json)`, wholeNumber)
      .option("--all", "Every entry")
      .action((words: string[], { limit, all }: { limit?: number; all?: boolean }) =>
        showLog(cli, words.join(" "), limit ?? (all || cli.options.json ? Number.POSITIVE_INFINITY : USUAL_LIMIT)),
      );
  },
};

interface Row {
  readonly entry: Entry;
  /** Its place in the whole log, from 1. */
  readonly position: number;
  readonly undone: boolean;
}

function about(campaign: Campaign, name: string): (entry: Entry) => boolean {
  const { id } = requireNamed(everyoneIn(campaign), name, "caster");
  return (entry) =>
    entry.caster === id || entry.events.some(({ about }) => about === id) || actorsChanged(entry).has(id);
}

/** Reads backwards, so that the end of a long log costs no more than that of a short one. */
function* newestFirst(history: Iterable<Entry>, length: number): Generator<Row> {
  const isUndone = watchForUndone();
  let position = length;
  for (const entry of history) yield { entry, position: position--, undone: isUndone(entry) };
}

function showLog(cli: Cli, caster: string, limit: number): void {
  const rows: Row[] = [];
  const more = withCampaign(cli, (saved) => {
    const { campaign, history, entries } = saved.read();
    const isWanted = caster ? about(campaign, caster) : () => true;
    for (const row of newestFirst(history, entries)) {
      if (!isWanted(row.entry)) continue;
      if (rows.length === limit) return true;
      rows.push(row);
    }
    return false;
  });
  rows.reverse();
  cli.show({ entries: rows.map(({ entry }) => entry), more }, (out) => {
    if (more) out.line(dim("Earlier entries are left out. --all shows them."));
    for (const row of rows) printRow(out, row, String(rows.at(-1)?.position).length);
  });
}

function printRow(out: Output, { entry, position, undone }: Row, digits: number): void {
  const title = entry.command.do !== "baseline" && bold(commandText(entry.command));
  out.gap();
  out.item(
    dim(`${String(position).padStart(digits)}  `),
    joined([
      dim(formatClock(entry.clock)),
      title,
      entry.outcome,
      entry.sender && dim(`by ${entry.sender}`),
      entry.hidden && caution("hidden"),
      undone && caution("undone"),
    ]),
  );
  printEntry(out, entry, " ".repeat(digits + 2));
}
