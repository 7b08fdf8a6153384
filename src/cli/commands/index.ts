import type { CliCommand } from "../cli.ts";

type Loaders = Readonly<Record<string, () => Promise<{ command: CliCommand }>>>;

/** The commands under their headings in the help. A run loads only the one that it names. */
export const commandGroups: Readonly<Record<string, Loaders>> = {
  Campaigns: {},
  Play: {},
  Reference: {
    dice: () => import("./dice.ts"),
  },
};
