import { definitionsOf, playAction } from "../action.ts";
import type { CliCommand } from "../cli.ts";

export const command: CliCommand = {
  summary: "Move the clock",
  examples: ["pass 5h", "pass 1h 30m --activity rest", "pass --until sunset --except Bertoz=rest"],
  define: (command, cli, words) => playAction(command, cli, definitionsOf("pass", cli, words)),
};
