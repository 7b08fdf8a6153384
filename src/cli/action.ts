/** What `cast`, `do`, `pass` and `odds` share: a command line made from an action's definition. */

import type { Command as Program } from "commander";
import { type ActionInfo, actionList } from "../engine/action-list.ts";
import type { BadInput, Problem } from "../engine/bad-input.ts";
import { type Campaign, type Caster, partyOf } from "../engine/campaign.ts";
import type { Engine } from "../engine/engine.ts";
import type { Command } from "../engine/entry.ts";
import { own } from "../engine/json.ts";
import { either, findNamed, requireWord } from "../engine/names.ts";
import { isRequired } from "../text/field.ts";
import type { Cli } from "./cli.ts";
import { commandLine } from "./command-line.ts";
import { badFlag, Flags } from "./flags.ts";
import { PROGRAM, withExamples } from "./help.ts";
import { repeated } from "./parsers.ts";
import { play } from "./play.ts";
import { systemName } from "./systems.ts";
import { campaignIfAny, readCampaign } from "./with-store.ts";

/** The shared actions and those of the party's systems. Without a party, those of every system. */
export function actionsAt({ systems }: Engine, campaign: Campaign | undefined): ActionInfo[] {
  const party = campaign ? partyOf(campaign) : [];
  return actionList(systems.filter(({ id }) => party.length === 0 || party.some(({ system }) => system === id)));
}

/** Whom the words name. A name after a flag may be that flag's value, so any other comes first. */
function casterAmong(words: readonly string[], party: readonly Caster[]): Caster | undefined {
  const unflagged = words.filter((_, index) => !words[index - 1]?.startsWith("--"));
  return [...unflagged, ...words].map((word) => findNamed(party, word)).find(Boolean);
}

export function actionExample({ systems }: Engine, { name, system, needsCaster, example }: ActionInfo): Command {
  const caster = (systems.find(({ id }) => id === system) ?? systems[0])?.example.name;
  return { do: name, ...(needsCaster && { caster }), ...example };
}

/** An action's definitions, one a system, narrowed to the caster's own or else to the campaign's. */
export function definitionsOf(written: string, cli: Cli, words: readonly string[]): [ActionInfo, ...ActionInfo[]] {
  const everything = actionList(cli.engine.systems);
  const name = requireWord([...new Set(everything.map(({ name }) => name))], written, "action");
  const named = everything.filter((action) => action.name === name);
  const campaign = named.length > 1 ? campaignIfAny(cli) : undefined;
  const caster = campaign && casterAmong(words, partyOf(campaign));
  const theirs = named.filter(({ system }) => system === caster?.system);
  const [first, ...others] =
    [theirs, actionsAt(cli.engine, campaign).filter((action) => action.name === name), named].find(
      (found) => found.length > 0,
    ) ?? [];
  if (!first) throw new Error(`${name} is listed but not defined`);
  return [first, ...others];
}

/** Gives a command the action's arguments and flags, and returns the reader of what was typed. */
export function takeAction(
  program: Program,
  cli: Cli,
  definitions: readonly [ActionInfo, ...ActionInfo[]],
): () => Command {
  const forms = definitions.map(({ system, label, fields }) => ({
    title: system ? systemName(cli.engine, system) : label,
    fields,
  }));
  const [{ name, needsCaster }] = definitions;
  if (needsCaster) program.argument("<caster>", "The caster's name");
  const flags = new Flags(program, forms);
  program.option("--force <reason>", "Set the rules aside, with the GM's reason");
  program.option("--hidden", "Show players only what it changes");
  return () => {
    const [caster, ...rest] = program.args;
    const { force, hidden } = program.opts<{ force?: string; hidden?: boolean }>();
    return {
      do: name,
      ...(needsCaster && { caster }),
      ...flags.read(needsCaster ? rest : program.args),
      force,
      hidden,
    };
  };
}

const MOST_CHOICES = 12;

/** A missing field is answered with the names that it could take, and with an example where they are not enough. */
function blameMissing(cli: Cli, action: ActionInfo, { caster }: Command, problem: Problem): BadInput {
  const [field, inner] = problem.path;
  if (caster === undefined || inner !== undefined || !problem.message.startsWith("missing; expected"))
    return badFlag(problem);
  const names = own(cli.engine.choices(readCampaign(cli), action.name, caster), String(field)) ?? [];
  const isFew = names.length > 0 && names.length <= MOST_CHOICES;
  const expected = isFew ? `missing; expected ${either(names)}` : problem.message;
  const isEnough = isFew && Object.values(action.fields).filter(isRequired).length < 2;
  const example = `${PROGRAM} ${commandLine({ ...actionExample(cli.engine, action), caster })}`;
  return badFlag({ ...problem, message: isEnough ? expected : `${expected}, as in: ${example}` });
}

/** Makes a command carry an action out. `reword` may allow for other ways of typing it. */
export function playAction(
  program: Program,
  cli: Cli,
  definitions: readonly [ActionInfo, ...ActionInfo[]],
  reword = (command: Command) => command,
): void {
  const read = takeAction(program, cli, definitions);
  program
    .option("--roll <total>", "What real dice show, before any modifier (repeatable, in order)", repeated)
    .option("--ask-dice", "Ask for each roll instead of making it")
    .action(() => {
      const { roll, askDice } = program.opts<{ roll?: string[]; askDice?: boolean }>();
      const typed = roll?.flatMap((totals) => totals.split(",")).map((total) => total.trim());
      const command = { ...reword(read()), rolls: typed ?? (askDice ? [] : undefined) };
      return play(cli, command, { askDice, blame: (problem) => blameMissing(cli, definitions[0], command, problem) });
    });
}

export const withActionExamples = (program: Program, cli: Cli, definitions: readonly ActionInfo[]): Program =>
  withExamples(
    program,
    definitions.map((action) => commandLine(actionExample(cli.engine, action))),
  );
