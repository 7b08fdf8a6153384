import { createAdviser, type Plan } from "../../advice/index.ts";
import { strengthJson, whenJson } from "../../formats/json-answers.ts";
import { strengthLines, whenText } from "../../text/advice.ts";
import { definitionsOf, takeAction } from "../action.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { badFlag } from "../flags.ts";
import { bad, dim, type Output } from "../output.ts";
import { playAll } from "../play.ts";
import { citing, printCaveats } from "../print/notes.ts";
import { readCampaign } from "../with-store.ts";

export const command: CliCommand = {
  summary: "Say when a spell can be cast or, with no caster, when the party is at full strength",
  examples: ["when Bertoz Cure", "when Bertoz Cure --play", "when"],
  define(command, cli, words) {
    const aboutParty = words.every((word) => word === "--play");
    const read = aboutParty ? undefined : takeAction(command, cli, definitionsOf("cast", cli, words));
    command.option("--play", "Carry the plan out, up to the casting").action(() => {
      const campaign = readCampaign(cli);
      const { clock } = campaign.table;
      const adviser = createAdviser(cli.engine, campaign);
      const { play = false } = command.opts<{ play?: boolean }>();
      if (!read) {
        const strength = adviser.fullStrength();
        return showPlan(cli, strength, strengthJson(strength), strengthLines(strength, clock), play);
      }
      const found = adviser.when(read());
      if (found.status === "invalid") throw badFlag(found.problem);
      if (found.status === "possible") return showPlan(cli, found, whenJson(found), [whenText(found, clock)], play);
      if (play) cli.status = 1;
      cli.show(whenJson(found), (out) => {
        out.line(whenText(found, clock));
        for (const { message, rule } of found.reasons) out.item(bad("✗ "), message, citing(rule));
        printCaveats(out, found.caveats);
      });
    });
  },
};

function showPlan(cli: Cli, plan: Plan, data: object, lines: readonly string[], play: boolean): void {
  const commands = plan.steps.map(({ command }) => command);
  const print = (out: Output) => {
    for (const line of lines) out.line(line);
    printCaveats(out, plan.caveats);
    if (commands.length > 0 && !play) out.line(dim("Add --play to carry it out."));
  };
  if (play && commands.length > 0) playAll(cli, commands);
  else cli.show(data, print);
}
