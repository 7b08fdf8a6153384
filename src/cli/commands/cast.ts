import { actionList } from "../../engine/action-list.ts";
import { actionExample, definitionsOf, playAction } from "../action.ts";
import type { CliCommand } from "../cli.ts";
import { commandLine } from "../command-line.ts";
import { engine } from "../engine.ts";

const casts = actionList(engine.systems).filter(({ name }) => name === "cast");

export const command: CliCommand = {
  summary: "Cast a spell",
  examples: casts.map((cast) => commandLine(actionExample(cast))),
  define: (command, cli, words) => playAction(command, cli, definitionsOf("cast", cli, words)),
};
