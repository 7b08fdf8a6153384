import type { Command } from "../../engine/entry.ts";
import { own } from "../../engine/json.ts";
import { foldWord } from "../../engine/names.ts";
import { definitionsOf, playAction } from "../action.ts";
import type { CliCommand } from "../cli.ts";

export const command: CliCommand = {
  summary: "Move the clock",
  examples: ["pass 5h", "pass 1h 30m --activity rest", "pass --until sunset --except Bertoz=rest"],
  define: (command, cli, words) => playAction(command, cli, definitionsOf("pass", cli, words), withTwilight),
};

const TWILIGHTS = { sunrise: "sunrise", dawn: "sunrise", sunset: "sunset", dusk: "sunset" };

/** `pass sunset`, `pass until dawn` */
function withTwilight(command: Command): Command {
  const { time, until, ...others } = command;
  const twilight = own(TWILIGHTS, foldWord(String(time ?? until)).replace(/^until/, ""));
  return twilight && !(time && until) ? { ...others, until: twilight } : command;
}
