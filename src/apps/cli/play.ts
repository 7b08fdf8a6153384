import { sameName } from "../../base/index.ts";
import type { Accepted, Campaign, Command, Decision, NeedsRoll, Refused } from "../../engine/index.ts";
import { type Decide, type Decided, standingJson } from "../../formats/index.ts";
import type { Cli } from "./cli.ts";
import { commandLine, flagLine, shellWord } from "./command-line.ts";
import { badFlag } from "./flags.ts";
import { PROGRAM } from "./help.ts";
import { accent, dim, type Output } from "./output.ts";
import { printChanges } from "./print/changes.ts";
import { printEntry, printNotAccepted } from "./print/decision.ts";
import { readCampaign, withCampaign } from "./with-store.ts";

/** The flag for any command that the rules may refuse. */
export const FORCE = ["--force <reason>", "Overrule a refusal, with the GM's reason"] as const;

export interface Forcing {
  readonly force?: string;
}

/**
 * Decides a command on the stored campaign, which keeps it if it is accepted, and shows what came of it.
 * `blame` words bad input in terms of what was typed.
 */
export async function play(cli: Cli, command: Command, { askDice = false, blame = badFlag } = {}): Promise<void> {
  const decision = await decide(cli, command, askDice && cli.streams.stdin.isTTY === true);
  if (decision.status === "invalid") throw blame(decision.problem);
  showDecision(cli, decision, command);
}

/** Like `play`, for a command that `read` makes out of a file, so that bad input can name its line. */
export function playFile(cli: Cli, read: (decide: Decide) => Decided): void {
  const decision = withCampaign(cli, (saved) => read((command) => saved.play(command)));
  showDecision(cli, decision);
}

function showDecision(cli: Cli, decision: Decided, command?: Command): void {
  if (decision.status === "accepted") {
    cli.hasPlayed = true;
    const { campaign, entry } = decision;
    const data = {
      status: "accepted",
      outcome: entry.outcome,
      result: entry.result,
      ...standingJson(cli.engine, campaign),
      entry,
    };
    cli.show(data, (out) => printAccepted(out, cli, decision));
  } else showNotAccepted(cli, decision, readCampaign(cli), command);
}

/** Each try is a transaction of its own, so the database is free while a player looks for their dice. */
async function decide(cli: Cli, command: Command, asks: boolean): Promise<Decision> {
  const decision = withCampaign(cli, (saved) => saved.play(command));
  if (decision.status !== "needs-roll" || !asks) return decision;
  const { askRoll } = await import("./ask.ts");
  const campaign = readCampaign(cli);
  const withRoll = (typed: string) => ({ ...command, rolls: [...(command.rolls ?? []), typed] });
  const typed = await askRoll(decision.next, cli.streams, (typed) => {
    const trial = cli.engine.decide(campaign, { id: "trial", command: withRoll(typed) });
    return trial.status === "invalid" ? trial.problem.message : undefined;
  });
  return typed === undefined ? decision : decide(cli, withRoll(typed), asks);
}

export function showNotAccepted(cli: Cli, decision: Refused | NeedsRoll, campaign: Campaign, command?: Command): void {
  cli.status = 1;
  cli.show({ ...decision, ...standingJson(cli.engine, campaign) }, (out) => {
    printNotAccepted(out, decision, campaign.table.clock);
    if (decision.status === "needs-roll") {
      const flags = flagLine({ roll: [...decision.rolls.map(({ total }) => total), "N"] });
      out.line(dim(`Nothing has changed. To go on, give the command again with ${flags}`));
      return;
    }
    if (!decision.reasons.some(({ firm }) => firm))
      out.line(dim('The GM can overrule this with --force "a reason". --help lists the other flags.'));
    if (command) printWayOut(out, cli, campaign, command, decision);
  });
}

/** For a spell that is refused: another way to cast it that the sheet has open, or else how to wait for it. */
function printWayOut(out: Output, cli: Cli, campaign: Campaign, asked: Command, { reasons }: Refused): void {
  const { caster, spell } = asked;
  if (asked.do !== "cast" || caster === undefined || typeof spell !== "string") return;
  const open = cli.engine
    .sheet(campaign, caster)
    .options.find(
      ({ command, refusals }) =>
        refusals.length === 0 && command.do === "cast" && sameName(String(command.spell), spell),
    );
  if (open) printOffer(out, cli, "It can be cast now in this way", commandLine(open.command));
  else if (reasons.every(({ until }) => until !== undefined))
    printOffer(out, cli, "For a plan", `when ${shellWord(caster)} ${shellWord(spell)}`);
}

function printOffer(out: Output, cli: Cli, text: string, line: string): void {
  out.gap();
  out.line(text);
  out.whole("  ", accent(`${PROGRAM} ${line} ${flagLine({ campaign: cli.options.campaign })}`.trimEnd()));
}

function printAccepted(out: Output, cli: Cli, decision: Accepted): void {
  const { entry } = decision;
  printEntry(out, entry);
  printChanges(out, cli.engine, decision);
  for (const { text, command } of entry.offers) printOffer(out, cli, text, commandLine(command));
}
