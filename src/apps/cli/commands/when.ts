import type { Command as Program } from "commander";
import { createAdviser, type Plan } from "../../../advice/index.ts";
import { strengthJson, whenJson } from "../../../formats/index.ts";
import { strengthLines, whenText } from "../../../text/index.ts";
import { castOrButton } from "../action.ts";
import { badAction, takeAction } from "../action-flags.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { bad, dim } from "../output.ts";
import { play } from "../play.ts";
import { citing, printCaveats } from "../print/notes.ts";
import { readCampaign } from "../with-store.ts";

export const command: CliCommand = {
  summary: "Say when a spell can be cast or a button used or, with no caster, when the party is at full strength",
  examples: ["when Bertoz Cure", "when Bertoz Cure --play", "when"],
  staysInCampaign: true,
  define(command, cli, words) {
    command.option("--play", "Carry the plan out, up to the casting");
    if (words.every((word) => word === "--play")) askAboutParty(command, cli);
    else askAboutSpell(command, cli, words);
  },
};

interface Options {
  readonly play?: boolean;
}

function askAboutParty(command: Program, cli: Cli): void {
  command.action((options: Options) => {
    const campaign = readCampaign(cli);
    const strength = createAdviser(cli.engine, campaign).fullStrength();
    const lines = strengthLines(strength, campaign.table.clock);
    return showPlan(cli, strength, strengthJson(campaign, strength), lines, options);
  });
}

function askAboutSpell(command: Program, cli: Cli, words: readonly string[]): void {
  const meant = castOrButton(cli, words);
  const read = takeAction(command, cli, meant);
  command.action(() => {
    const options = command.opts<Options>();
    const [asked, campaign] = [read(), readCampaign(cli)];
    const found = createAdviser(cli.engine, campaign).when(asked);
    if (found.status === "invalid") throw badAction(cli, meant, asked, found.problem);
    const answer = whenText(found, campaign.table.clock, "button" in asked ? "use it" : undefined);
    if (found.status === "possible") return showPlan(cli, found, whenJson(campaign, asked, found), [answer], options);
    if (options.play) cli.status = 1;
    cli.show(whenJson(campaign, asked, found), (out) => {
      out.line(answer);
      for (const { message, rule } of found.reasons) out.item(bad("✗ "), message, citing(rule));
      printCaveats(out, found.caveats);
    });
  });
}

async function showPlan(cli: Cli, plan: Plan, data: object, lines: readonly string[], options: Options): Promise<void> {
  const { command } = plan;
  if (options.play && plan.afterTheFight) cli.status = 1;
  if (options.play && command) return play(cli, command);
  cli.show(data, (out) => {
    for (const line of lines) out.line(line);
    printCaveats(out, plan.caveats);
    if (command) out.line(dim("Add --play to carry it out."));
  });
}
