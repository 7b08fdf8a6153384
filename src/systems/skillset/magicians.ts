import type { Die } from "../../dice/index.ts";
import { withinReach } from "./creation.ts";
import { BELIEFS, FIRST_SIGNS, type Skills } from "./sheet.ts";
import { SKILLS, type Spell, TOP_LEVEL } from "./spell.ts";

export const ATTITUDES = ["religion", "court", "feared"] as const;
export type Attitude = (typeof ATTITUDES)[number];

/** Land is a ruler's reward for renown, which we take to mean this many levels. */
const RENOWN = 15;

export function stationsOf(attitude: Attitude, levels: number): readonly string[] {
  if (attitude === "feared") return ["hermit", "member of a hidden enclave"];
  if (attitude === "religion") return ["priest"];
  return levels >= RENOWN ? ["landholder"] : ["courtier"];
}

const OPENINGS = "Al Bel Cor Dun Es Fal Gar Hes Is Jor Kel Lor Mar Nes Or Pel Quil Ros Sel Tor Ul Ver Wyn Yr".split(
  " ",
);
const MIDDLES = "a e i o u an el ir".split(" ");
const ENDINGS = "bert da dric la mund na ric sa th ven wen z".split(" ");

function draw<Item>(items: readonly Item[], die: Die): Item {
  const item = items[die(items.length) - 1];
  if (item === undefined) throw new Error("there is nothing to draw from");
  return item;
}

function freshName(taken: Set<string>, die: Die): string {
  const name = [OPENINGS, MIDDLES, ENDINGS].map((parts) => draw(parts, die)).join("");
  if (taken.has(name)) return freshName(taken, die);
  taken.add(name);
  return name;
}

function spread(levels: number, die: Die): Skills {
  const skills = { alchemy: 0, sorcery: 0, weirding: 0 };
  for (let level = 0; level < levels; level++) {
    const open = SKILLS.filter((skill) => skills[skill] < TOP_LEVEL);
    skills[draw(open, die)]++;
  }
  return skills;
}

function pickSpells(catalogue: readonly Spell[], skills: Skills, die: Die): Spell[] {
  const picked: Spell[] = [];
  for (const skill of SKILLS) {
    let open = withinReach(catalogue, skills, skill);
    for (let pick = 0; pick < skills[skill] && open.length > 0; pick++) {
      const spell = draw(open, die);
      picked.push(spell);
      open = open.filter((other) => other !== spell);
    }
  }
  return picked;
}

/** Makes legal sheets, no two of one name, each with a total of levels in the band asked for. */
export function magicianMaker(attitude: Attitude, catalogue: readonly Spell[], die: Die) {
  const names = new Set<string>();
  return ({ least, most }: { least: number; most: number }) => {
    const levels = least - 1 + die(most - least + 1);
    const skills = spread(levels, die);
    return {
      name: freshName(names, die),
      system: "skillset",
      skills,
      spells: pickSpells(catalogue, skills, die),
      firstSign: draw(FIRST_SIGNS, die),
      belief: attitude === "religion" ? "religionist" : draw(BELIEFS, die),
      station: draw(stationsOf(attitude, levels), die),
    };
  };
}
