import type { CliCommand } from "../cli.ts";
import { FORCE, type Forcing, play } from "../play.ts";

export const command: CliCommand = {
  summary: "Bring back a caster who was removed, however long ago",
  examples: ["rejoin Bertoz"],
  define(command, cli) {
    command
      .argument("<caster...>", "Their name when they left")
      .option(...FORCE)
      .action((words: string[], { force }: Forcing) => play(cli, { do: "rejoin", name: words.join(" "), force }));
  },
};
