import { type Command, CommanderError } from "commander";

export const PROGRAM = "spellwright";

/** Ends a command's help with some ways to use it, and answers a missing argument with the first of them. */
export function withExamples(command: Command, examples: readonly string[] | (() => readonly string[])): Command {
  const lines = () => (typeof examples === "function" ? examples() : examples).map((words) => `${PROGRAM} ${words}`);
  command.exitOverride((error) => {
    if (error.code !== "commander.missingArgument") throw error;
    throw new CommanderError(error.exitCode, error.code, `${error.message}, as in: ${lines()[0]}`);
  });
  return command.addHelpText("after", () => {
    const all = lines();
    return [all.length > 1 ? "\nExamples:" : "\nExample:", ...all].join("\n  ");
  });
}
