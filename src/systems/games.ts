import type { Registered } from "../engine/index.ts";

/** What is told of a game before its rules are loaded: its magic in a sentence, and the programs whose files it reads. */
type Game = Registered & { readonly pitch?: string; readonly reads?: readonly string[] };

/** The one place where a system is registered. To add your own, import it and put it in the list as it is. */
export const games: readonly Game[] = [
  {
    id: "skillset",
    name: "Skillset",
    pitch: "Three skills and no dice. Every spell adds Burn, until meditation at sunrise or sunset.",
    load: async () => (await import("./skillset/index.ts")).skillset,
  },
  {
    id: "fitz",
    name: "Fitz's ritual magic",
    pitch:
      "Ritual magic for HERO. Spells are built by points, slow to cast, and paid in END that takes days to return.",
    reads: ["Hero Designer"],
    load: async () => (await import("./fitz/index.ts")).fitz,
  },
  {
    id: "balance",
    name: "Balance",
    pitch: "Cross two pairs of opposites, and let the dice say where your spells lie. You invent each one.",
    load: async () => (await import("./balance/index.ts")).balance,
  },
  {
    id: "zefrs",
    name: "ZeFRS",
    pitch: "Sword and sorcery. Each talent costs months and a weakness, each spell a quest, and Obsession grows.",
    load: async () => (await import("./zefrs/index.ts")).zefrs,
  },
  {
    id: "wwn",
    name: "Worlds Without Number",
    pitch: "A few mighty prepared spells a day, and lesser Arts that run on Effort.",
    reads: ["Foundry"],
    load: async () => (await import("./wwn/index.ts")).wwn,
  },
];
