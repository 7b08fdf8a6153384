import { Argument } from "commander";
import { harmless } from "../../../text/index.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { splitLine } from "../completion/line.ts";
import { shells } from "../completion/shells.ts";

export const command: CliCommand = {
  summary: "Print the script that makes Tab complete commands, flags and names in a shell",
  examples: ["completion bash"],
  ignoresCampaign: true,
  define(command, cli) {
    command
      .addArgument(new Argument("<shell>", "Which shell").choices(Object.keys(shells)))
      .action(async (shell: keyof typeof shells) => {
        const { script } = shells[shell];
        const line = process.env.SPELLWRIGHT_LINE;
        if (line) return answer(cli, shell, line);
        cli.show({ script }, () => cli.streams.stdout.write(`${script}\n`));
      });
  },
};

/** Answers the script, which sets SPELLWRIGHT_LINE to the line as far as the cursor. */
async function answer(cli: Cli, name: keyof typeof shells, line: string): Promise<void> {
  const shell = shells[name];
  const { words, current } = splitLine(line, shell.quoting);
  const [, flag, typed = current] = /^(--[^=]+)=(.*)$/s.exec(current) ?? [];
  const { suggest } = await import("../completion/suggest.ts");
  const before = [...words.slice(1), ...(flag ? [flag] : [])];
  // Whatever is wrong is said when the line is entered, and not into the middle of it.
  const found = await suggest(cli, before, !flag && typed.startsWith("-")).catch(() => []);
  if (found === "files") {
    cli.status = 1;
    return;
  }
  const lines = found
    .filter(({ value }) => value.toLowerCase().startsWith(typed.toLowerCase()) && harmless(value) === value)
    .map(({ value, note = "" }) => ({ value: flag ? `${flag}=${value}` : value, note: harmless(note) }))
    .map((one) => `${shell.write(one, line, process.env.SPELLWRIGHT_WORD ?? "")}\n`);
  cli.streams.stdout.write([...new Set(lines)].join(""));
}
