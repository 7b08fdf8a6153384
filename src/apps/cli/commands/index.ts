import type { CliCommand } from "../cli.ts";

type Loaders = Readonly<Record<string, () => Promise<{ command: CliCommand }>>>;

/** The commands under their headings in the help. A run loads only the one that it names. */
export const commandGroups: Readonly<Record<string, Loaders>> = {
  Campaigns: {
    new: () => import("./new.ts"),
    list: () => import("./list.ts"),
    use: () => import("./use.ts"),
    template: () => import("./template.ts"),
    add: () => import("./add.ts"),
    rejoin: () => import("./rejoin.ts"),
    "house-rules": () => import("./house-rules.ts"),
    check: () => import("./check.ts"),
    export: () => import("./export.ts"),
    import: () => import("./import.ts"),
  },
  Play: {
    sheet: () => import("./sheet.ts"),
    cast: () => import("./cast.ts"),
    do: () => import("./do.ts"),
    pass: () => import("./pass.ts"),
    odds: () => import("./odds.ts"),
    undo: () => import("./undo.ts"),
    redo: () => import("./redo.ts"),
    log: () => import("./log.ts"),
    run: () => import("./run.ts"),
  },
  "The shared table": {
    serve: () => import("./serve.ts"),
    share: () => import("./share.ts"),
    webhook: () => import("./webhook.ts"),
    discord: () => import("./discord.ts"),
    backup: () => import("./backup.ts"),
  },
  Advice: {
    when: () => import("./when.ts"),
    order: () => import("./order.ts"),
    compare: () => import("./compare.ts"),
  },
  Reference: {
    rules: () => import("./rules.ts"),
    dice: () => import("./dice.ts"),
    completion: () => import("./completion.ts"),
  },
};
