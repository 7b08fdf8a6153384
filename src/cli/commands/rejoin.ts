import { BadInput } from "../../engine/bad-input.ts";
import type { Command, Entry } from "../../engine/entry.ts";
import { sameName, unknownName } from "../../engine/names.ts";
import { rejoining } from "../../engine/rejoining.ts";
import type { CliCommand } from "../cli.ts";
import { playAll } from "../play.ts";
import { withStore } from "../with-store.ts";

export const command: CliCommand = {
  summary: "Bring back a caster who was removed, however long ago",
  examples: ["rejoin Bertoz"],
  define(command, cli) {
    command.argument("<caster>", "Their name when they left").action((name: string) => {
      const back = withStore(cli, (store) => wayBack(store.campaign(cli.options.campaign).read().history, name));
      playAll(cli, [back]);
    });
  },
};

function wayBack(history: Iterable<Entry>, name: string): Command {
  const others = new Set<string>();
  for (const entry of history) {
    const left = rejoining(entry);
    if (left && sameName(left.name, name)) return left.command;
    if (left) others.add(left.name);
  }
  throw new BadInput(unknownName("removed caster", name, [...others]));
}
