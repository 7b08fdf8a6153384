import { delimiter } from "node:path";
import { parseArgs } from "node:util";
import { Command, CommanderError, Option } from "commander";
import * as z from "zod";
import manifest from "../../../package.json" with { type: "json" };
import { BadInput, own, type Problem } from "../../base/index.ts";
import { DiceError } from "../../dice/index.ts";
import type { Engine } from "../../engine/index.ts";
import { Store, StoreError } from "../../store/index.ts";
import { problemText } from "../../text/index.ts";
import { besidePlugins, carrying, filesIn } from "./carried.ts";
import { Cli, type CliCommand, type CommonOptions, type Streams } from "./cli.ts";
import { commandGroups } from "./commands/index.ts";
import { loadEngine } from "./engine.ts";
import { PROGRAM, withExamples } from "./help.ts";
import { warningOfMissing } from "./missing-systems.ts";
import { bad, Output } from "./output.ts";
import { storedIfAny } from "./with-store.ts";

/** Runs the program once, and gives its exit status. */
export async function run(typed: readonly string[], streams: Streams): Promise<number> {
  const asksHelp = glanceAt(typed).name === "help";
  const args = asksHelp ? [...typed.filter((word) => word !== "help"), "--help"] : typed;
  const program = rootCommand(streams);
  const { name, plugins, json } = glanceAt(args);
  try {
    const commands = await commandsFor(name, plugins);
    for (const { group, name, command } of commands) {
      program.command(name).description(command.summary).helpGroup(`${group}:`);
    }
    let cli: Cli | undefined;
    // A command is defined once the common options are known, since its flags may depend on the campaign.
    program.hook("preSubcommand", async (_, chosen) => {
      const command = commands.find(({ name }) => name === chosen.name())?.command;
      if (command) cli = await defineChosen(chosen, command, streams, program.opts(), program.args.slice(1), plugins);
    });
    await program.parseAsync(args, { from: "user" });
    if (cli?.hasPlayed && Store.hasWebhooks(cli.options.data)) await (await import("./posting.ts")).postPlayed(cli);
    return cli?.status ?? 0;
  } catch (error) {
    // Commander ends by throwing, even when it has only shown the help.
    if (error instanceof CommanderError && /help|version/.test(error.code)) return 0;
    const problem = problemIn(error);
    if (json) new Output(streams.stdout).json({ status: "invalid", problem });
    new Output(streams.stderr).whole(bad("error: "), problemText(problem));
    return 2;
  }
}

/** Loads the systems that a command needs, and gives `chosen` its arguments, flags and action. */
export async function defineChosen(
  chosen: Command,
  command: CliCommand,
  streams: Streams,
  options: CommonOptions,
  words: readonly string[],
  plugins: readonly string[],
): Promise<Cli> {
  const { staysInCampaign } = command;
  const stays = typeof staysInCampaign === "function" ? staysInCampaign(words) : staysInCampaign;
  // Such a command reads each schema once or twice, so compiling their parsers would cost more than it saves.
  if (stays) z.config({ jitless: true });
  const isHelp = words.includes("--help") || words.includes("-h");
  const stored = command.ignoresCampaign ? undefined : storedIfAny(streams, options);
  const loaded = await loadEngine(plugins, stays && !isHelp ? stored : undefined);
  const files = command.prefersPlugins ? besidePlugins(loaded, filesIn(stored)) : filesIn(stored);
  const warnings = new Output(streams.stderr);
  const engine = warningOfMissing(carrying(loaded, files, warnings), files, warnings);
  const cli = new Cli(streams, options, engine, plugins);
  cli.systemFiles = files;
  withExamples(chosen, () => (typeof command.examples === "function" ? command.examples(engine) : command.examples));
  command.define(chosen, cli, words);
  return cli;
}

export function rootCommand({ stdout }: Streams): Command {
  const program = new Command(PROGRAM)
    .description(manifest.description)
    .version(manifest.version, "-V, --version", "Show the version")
    .helpOption("-h, --help", "Show this help")
    .helpCommand(false)
    .option("--json", "Answer in JSON")
    .option("--campaign <name>", "Use this campaign instead of the current one")
    .addOption(new Option("--data <dir>", "Keep campaigns in this folder").env("SPELLWRIGHT_DATA"))
    .option(
      "--plugin <file>",
      "Add the magic system in this YAML or JavaScript file (repeatable; env: SPELLWRIGHT_PLUGINS)",
    )
    .configureHelp({ showGlobalOptions: true })
    // Errors are worded in `run`, which leaves commander only the help to write.
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stdout.write(text),
      outputError() {},
    })
    .exitOverride();
  return withExamples(program, [
    "new Greyfen --example",
    "sheet Bertoz",
    "cast Bertoz Cure",
    "pass --until sunset",
    "undo",
  ]);
}

interface Listed {
  readonly group: string;
  readonly name: string;
  readonly command: CliCommand;
}

/** What has to be known before commander can be told of the commands. */
function glanceAt(args: readonly string[]) {
  const text = { type: "string" } as const;
  const options = { campaign: text, data: text, plugin: { ...text, multiple: true } } as const;
  const { positionals, values } = parseArgs({ args: [...args], options, strict: false });
  const files = [...(process.env.SPELLWRIGHT_PLUGINS?.split(delimiter) ?? []), ...(values.plugin ?? [])];
  const plugins = files.flatMap((file) => (typeof file === "string" && file ? file : []));
  return { name: positionals[0] ?? "", plugins, json: values.json === true };
}

/** Some words are commands, but only after another. */
async function redirect(engine: Engine, name: string): Promise<void> {
  if (name === "roll")
    throw new BadInput(`to roll dice, type: ${PROGRAM} dice roll, or for the log: ${PROGRAM} do roll`);
  if (engine.systems.some(({ id }) => id === name)) {
    throw new BadInput(`${name} has no calculators; for its rules, type: ${PROGRAM} rules ${name}`);
  }
  const { actionsAt } = await import("./action.ts");
  if (actionsAt(engine, undefined).some((action) => action.name === name)) {
    throw new BadInput(`${name} is an action, so type: ${PROGRAM} do ${name}`);
  }
}

/** The one command that the arguments name, or else all of them, for the help and for near misses. */
export async function commandsFor(name: string, plugins: readonly string[]): Promise<Listed[]> {
  const groups = Object.entries(commandGroups);
  for (const [group, loaders] of groups) {
    const load = own(loaders, name);
    if (load) return [{ group, name, ...(await load()) }];
  }
  const engine = await loadEngine(plugins);
  const { calculatorCommands } = await import("./calculators.ts");
  const calculators = calculatorCommands(engine).map((listed) => ({ ...listed, group: "Calculators" }));
  if (calculators.some((listed) => listed.name === name)) return calculators;
  await redirect(engine, name);
  const loading = groups.flatMap(([group, loaders]) =>
    Object.entries(loaders).map(async ([name, load]) => ({ group, name, ...(await load()) })),
  );
  return [...(await Promise.all(loading)), ...calculators];
}

/** Anything else that was thrown is a bug, and goes on its way. */
function problemIn(error: unknown): Problem {
  if (error instanceof BadInput) return error.problem;
  if (error instanceof DiceError || error instanceof StoreError) return { message: error.message, path: [] };
  if (!(error instanceof CommanderError)) throw error;
  return { message: error.message.replace(/^error: /, "").replace(/\n\(Did (.*)\)$/, "; did $1"), path: [] };
}
