import { BadInput, describe, labelOf, listed } from "../../base/index.ts";
import { type Command, findActor } from "../../engine/index.ts";
import type { MeantAction } from "./action.ts";
import type { Cli } from "./cli.ts";
import { readCampaign } from "./with-store.ts";

/** On a terminal, asks for what an action needs to know of targets who are not at the table, unless it was typed. */
export async function withStrangersDescribed(
  cli: Cli,
  { definitions }: MeantAction,
  command: Command,
): Promise<Command> {
  const fields = Object.entries(definitions[0].fields)
    .map(([key, schema]) => ({ key, field: describe(schema) }))
    .filter(({ field }) => field.ofTarget);
  const [first] = fields;
  if (!first || fields.some(({ key }) => command[key] !== undefined)) return command;
  if (cli.options.json || !cli.streams.stdin.isTTY) return command;
  const campaign = readCampaign(cli);
  const names = [command.target, command.targets].flat().filter((name) => typeof name === "string");
  const strangers = names.filter((name) => !findActor(campaign.actors, name));
  if (strangers.length === 0 || cli.engine.check(campaign, command).status !== "accepted") return command;

  const { askNumber, askWhether } = await import("./ask.ts");
  const given = <Answer>(answer: Answer | undefined): Answer => {
    if (answer === undefined) throw new BadInput("the question was not answered, so nothing has changed");
    return answer;
  };
  const question = `${strangers.length > 1 ? "Are" : "Is"} ${listed(strangers)} ${first.field.ofTarget}?`;
  if (!given(await askWhether(question, cli.streams))) return command;
  const answers: [string, number][] = [];
  for (const { key, field } of fields) {
    const number = given(await askNumber(`${labelOf(key, field)}, if any`, cli.streams));
    if (number !== null) answers.push([key, number]);
  }
  return { ...command, ...Object.fromEntries(answers) };
}
