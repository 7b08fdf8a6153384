import type { CliCommand } from "../cli.ts";
import { play } from "../play.ts";

export const command: CliCommand = {
  summary: "Bring back a caster who was removed, however long ago",
  examples: ["rejoin Bertoz"],
  define(command, cli) {
    command
      .argument("<caster...>", "Their name when they left")
      .action((words: string[]) => play(cli, { do: "rejoin", name: words.join(" ") }));
  },
};
