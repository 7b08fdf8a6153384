import type { Command } from "commander";

export const PROGRAM = "spellwright";

/** Ends a command's help with some ways to use it. */
export function withExamples(command: Command, examples: readonly string[]): Command {
  const lines = examples.map((example) => `  ${PROGRAM} ${example}`);
  return command.addHelpText("after", ["", lines.length > 1 ? "Examples:" : "Example:", ...lines].join("\n"));
}
