import { randomInt } from "node:crypto";
import type { Command } from "commander";
import { BadInput, quoted } from "../../../base/index.ts";
import {
  distribution,
  formatDice,
  formatFraction,
  meanTotal,
  parseDice,
  rollOpenly,
  seededDie,
  toNumber,
} from "../../../dice/index.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { withExamples } from "../help.ts";
import { bold, dim } from "../output.ts";
import { repeated, seed } from "../parsers.ts";
import { printDistribution } from "../print/bars.ts";

const ROLLS = ["dice roll 4d6kh3", 'dice roll "1d8 + level" --with level=3'];
const ODDS = ["dice odds 3d6"];

export const command: CliCommand = {
  summary: "Roll dice, or work out their exact odds",
  examples: [...ROLLS, ...ODDS],
  ignoresCampaign: true,
  define(command, cli, [first = ""]) {
    command.helpCommand(false);
    withExamples(takingNotation(command.command("roll", { isDefault: /\d/.test(first) })), ROLLS)
      .description("Roll dice, and show each die")
      .option("--seed <n>", "Roll the same dice each time", seed)
      .action((words: string[], options: Options) => roll(words, options, cli));
    withExamples(takingNotation(command.command("odds")), ODDS)
      .description("Show the exact chance of each total")
      .action((words: string[], options: Options) => odds(words, options, cli));
  },
};

interface Options {
  readonly with?: readonly string[];
  readonly seed?: number;
}

const takingNotation = (command: Command) =>
  command
    .argument("<dice...>", "NdS, d%, + - *, brackets, kh kl dh dl, min(…), max(…) and floor(… / n)")
    .option("--with <name=n>", "A value that the dice name (repeatable)", repeated);

function read(words: readonly string[], options: Options) {
  const values = (options.with ?? []).map((pair) => {
    const [, name, value] = /^\s*(.+?)\s*=\s*(-?\d{1,7})\s*$/.exec(pair) ?? [];
    if (!name)
      throw new BadInput(`expected a name and a whole number, such as level=3, not ${quoted(pair)}`, ["--with"]);
    return [name, Number(value)] as const;
  });
  return parseDice(words.join(" "), Object.fromEntries(values));
}

function roll(words: readonly string[], options: Options, cli: Cli): void {
  const expression = read(words, options);
  const { total, throws: pools } = rollOpenly(expression, seededDie(options.seed ?? randomInt(2 ** 32)));
  const throws = pools.map(({ pool, kept, dropped }) => ({ dice: formatDice(pool), kept, dropped }));
  const dice = formatDice(expression);
  cli.show({ dice, total, throws }, (out) => {
    out.line(dice, " = ", bold(String(total)));
    out.table(
      throws.map(({ dice, kept, dropped }) => [
        dim(dice),
        [kept.join(" "), dropped.length > 0 && dim(` (dropped ${dropped.join(" ")})`)],
      ]),
    );
  });
}

function odds(words: readonly string[], options: Options, cli: Cli): void {
  const expression = read(words, options);
  const { denominator, counts } = distribution(expression);
  const mean = meanTotal({ denominator, counts });
  const dice = formatDice(expression);
  cli.show({ dice, denominator, mean: formatFraction(mean), counts }, (out) => {
    out.line(
      bold(dice),
      `  from ${counts[0]?.[0]} to ${counts.at(-1)?.[0]}, mean ${Number(toNumber(mean).toFixed(3))}`,
    );
    printDistribution(out, { denominator, counts });
  });
}
