/** What `cast`, `do`, `pass`, `odds` and `when` share: a command line made from an action's definition. */
import type { Command as Program } from "commander";
import type { BadInput, Problem } from "../../base/index.ts";
import { describe, either, own } from "../../base/index.ts";
import type { ActionInfo, Command } from "../../engine/index.ts";
import { dashed, harmless, wrap } from "../../text/index.ts";
import { actionExample, type MeantAction } from "./action.ts";
import type { Cli } from "./cli.ts";
import { commandLine } from "./command-line.ts";
import { badFlag, Flags } from "./flags.ts";
import { gathered } from "./gathered.ts";
import { PROGRAM } from "./help.ts";
import { repeated } from "./parsers.ts";
import { FORCE, type Forcing, play } from "./play.ts";
import { withStrangersDescribed } from "./strangers.ts";
import { systemName } from "./systems.ts";

/** More names than this are left to the help. */
const MOST_CHOICES = 12;

const taken = new WeakMap<Program, ActionInfo>();

/** The action whose arguments and flags a command has, if it has any's. */
export const actionTakenBy = (program: Program): ActionInfo | undefined => taken.get(program);

/** Gives a command the action's arguments and flags, and returns the reader of what was typed. */
export function takeAction(program: Program, cli: Cli, { definitions, party, choices }: MeantAction): () => Command {
  const forms = definitions.map(({ system, label, fields }) => ({
    title: system ? systemName(cli.engine, system) : label,
    fields,
  }));
  const [{ name, needsCaster }] = definitions;
  taken.set(program, definitions[0]);
  // A name may run to several words, so it is for the flags to say which are too many.
  if (needsCaster) program.argument("<caster>", "The caster's name").allowExcessArguments();
  const flags = new Flags(program, forms);
  program.option(...FORCE);
  program.addHelpText("after", () => Object.entries(choices()).flatMap(choicesHelp).join("\n"));
  return () => {
    const [caster, ...rest] = gathered(program.args, party);
    const { force } = program.opts<Forcing>();
    const given = needsCaster ? rest : program.args;
    const words = given.length > 1 ? gathered(given, Object.values(choices()).flat()) : given;
    return { do: name, ...(needsCaster && { caster }), ...flags.read(words), force };
  };
}

function choicesHelp([field, names]: [string, readonly string[]]): string[] {
  const lines = wrap(harmless(names.join(", ")), 78).replace(/^/gm, "  ");
  return names.length > 0 ? ["", `Choices for --${dashed(field)}:`, lines] : [];
}

/** A missing field is answered with the names that it could take, and with an example where they are not enough. */
export function badAction(cli: Cli, meant: MeantAction, { caster }: Command, problem: Problem): BadInput {
  const [field, inner] = problem.path;
  if (caster === undefined || inner !== undefined || !problem.message.startsWith("missing; expected"))
    return badFlag(problem);
  const [action] = meant.definitions;
  const names = own(meant.choices(), String(field)) ?? [];
  const isMany = names.length > MOST_CHOICES;
  const offered = isMany ? "one of the choices that --help lists" : either(names);
  const expected = offered ? `missing; expected ${offered}` : problem.message;
  const isEnough =
    offered && !isMany && Object.values(action.fields).filter((schema) => describe(schema).required).length < 2;
  const example = `${PROGRAM} ${commandLine({ ...actionExample(cli.engine, action), caster })}`;
  return badFlag({ ...problem, message: isEnough ? expected : `${expected}, as in: ${example}` });
}

/** Makes a command carry an action out. `reword` may allow for other ways of typing it. */
export function playAction(program: Program, cli: Cli, meant: MeantAction, reword = (typed: Command) => typed): void {
  const read = takeAction(program, cli, meant);
  program
    .option("--hidden", "Show players only what it changes")
    .option("--no-hidden", "Show players a note, which is otherwise the GM's alone")
    .option("--roll <total>", "What real dice show, before any modifier (repeatable, in order)", repeated)
    .option("--ask-dice", "Ask for each roll instead of making it")
    .action(async () => {
      const { hidden, roll, askDice } = program.opts<{ hidden?: boolean; roll?: string[]; askDice?: boolean }>();
      const typed = roll?.flatMap((totals) => totals.split(",")).map((total) => total.trim());
      const command = {
        ...(await withStrangersDescribed(cli, meant, reword(read()))),
        hidden,
        rolls: typed ?? (askDice ? [] : undefined),
      };
      return play(cli, command, { askDice, blame: (problem) => badAction(cli, meant, command, problem) });
    });
}
