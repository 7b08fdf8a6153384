import { parseArgs } from "node:util";
import { capitalised, sameName } from "../../../base/index.ts";
import { distribution, formatFraction, isCountable, toNumber } from "../../../dice/index.ts";
import type { Campaign, Command, Odds } from "../../../engine/index.ts";
import { oddsJson } from "../../../formats/index.ts";
import { commandText, figureText, hasWorkings, percent, targetFacts } from "../../../text/index.ts";
import { actionMeant, castOrButton } from "../action.ts";
import { badAction, takeAction } from "../action-flags.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { bold, dim, joined, type Output } from "../output.ts";
import { showNotAccepted } from "../play.ts";
import { bar, printDistribution } from "../print/bars.ts";
import { printCaveats } from "../print/notes.ts";
import { readCampaign } from "../with-store.ts";

export const command: CliCommand = {
  summary: "Show the exact odds of a cast, of a button, or of another action",
  examples: ['odds Ysolde "Galvanic Thrust"', "odds Tolgan Erasure --general-endurance 2", "odds Tolgan --of tempt"],
  staysInCampaign: true,
  define(command, cli, words) {
    const { of } = parseArgs({ args: [...words], options: { of: { type: "string" } }, strict: false }).values;
    const meant = typeof of === "string" ? actionMeant(of, cli, words) : castOrButton(cli, words);
    const read = takeAction(command, cli, meant);
    command.option("--of <action>", "An action other than cast").action(() => {
      const asked = read();
      const campaign = readCampaign(cli);
      const odds = cli.engine.odds(campaign, asked);
      if (odds.status === "invalid") throw badAction(cli, meant, asked, odds.problem);
      if (odds.status === "refused") return showNotAccepted(cli, odds, campaign, asked);
      // What only begins some work has no odds of its own, and its preview says how the work is likely to go.
      const onlyBegins = meant.definitions.every(({ outcomes }) => Object.keys(outcomes).length === 0);
      const preview = onlyBegins ? cli.engine.preview(campaign, asked) : undefined;
      if (preview?.status !== "accepted")
        return cli.show(oddsJson(odds), (out) => printOdds(out, cli, campaign, asked, odds));
      cli.show({ ...oddsJson(odds), facts: preview.facts }, (out) => {
        out.line(bold(capitalised(preview.deed)));
        for (const fact of preview.facts) out.item("  ", capitalised(fact));
        printCaveats(out, odds.caveats);
      });
    });
  },
};

const TONES = { good: "green", bad: "red", pending: "yellow" } as const;

function printOdds(
  out: Output,
  cli: Cli,
  campaign: Campaign,
  asked: Command,
  { chances, targets, caveats, dice }: Odds,
): void {
  // The sheet's facts and figures hold only for the very command that it lists.
  const { options } = cli.engine.sheet(campaign, asked.caster ?? "");
  const option = options.find(({ command }) => sameName(commandText(command), commandText(asked)));
  out.line(bold(commandText(option?.command ?? asked)));
  if (option) out.item("  ", joined(option.facts));
  for (const figure of option?.figures?.filter(hasWorkings) ?? []) out.item("  ", dim(figureText(figure)));
  const totals = dice && isCountable(dice) && distribution(dice);
  if (totals) printDistribution(out, totals);
  else out.gap();
  out.table(
    (totals ? [] : chances).map(({ outcome, tone, chance }) => [
      outcome,
      bold(percent(chance, 1)),
      bar(toNumber(chance), 24, TONES[tone]),
      dim(formatFraction(chance)),
    ]),
    { right: [1] },
  );
  if (targets.length > 0) out.gap();
  out.table(
    targets.map((target) => [
      bold(target.name),
      joined(targetFacts(target).length > 0 ? targetFacts(target) : ["no roll decides it"]),
    ]),
  );
  if (caveats.length > 0) out.gap();
  printCaveats(out, caveats);
}
