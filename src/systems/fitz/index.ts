import type { System } from "../../kit/index.ts";
import { builds } from "./advice/builds.ts";
import { points } from "./advice/points.ts";
import { push } from "./advice/push.ts";
import { calculators } from "./build/calculators.ts";
import { starterSpells } from "./build/starter-spells.ts";
import { tables } from "./build/tables.ts";
import { cast } from "./casting.ts";
import { bodyActions, bodyReactions, heroBodies } from "./combat/bodies.ts";
import { CONDITIONS, is } from "./combat/body.ts";
import { shutOff } from "./combat/dispelling.ts";
import { nextPhase, nextSegment, speedChart } from "./combat/phases.ts";
import { recover, recoveryDue } from "./endurance.ts";
import { gainItem, gainReserve, handOver, itembook, loseItem, makeItem, makeReserve, making } from "./gear/gaining.ts";
import { identify } from "./gear/gear.ts";
import { conceal } from "./gear/portrait.ts";
import { fadeReserves, fadesDue, recharge, restore, useItem, usingItem } from "./gear/using.ts";

import { restock } from "./paying.ts";
import { meters, portrait, warnings } from "./portrait.ts";
import { longCasting } from "./resolving.ts";
import { channelingTable } from "./rolls.ts";
import { errata, rules, rulings } from "./rules.ts";
import { migrations, type Sheet, sheetSchema } from "./sheet.ts";
import { discard, release, remedies, setOff } from "./stored.ts";
import { approve, invent, inventing, learn, seek, veto } from "./study/acquiring.ts";
import { findBook, handOverBook, loseBook, memorize } from "./study/books.ts";
import { award, improve } from "./study/points.ts";
import { dropUpkeep, isSpending, payUpkeep, stopPaying, upkeepDue } from "./upkeep.ts";

export type { Sheet };

/** Fitz's ritual magic for HERO: slow to cast, paid in END that takes days to return, and dangerous to get wrong. */
export const fitz: System<Sheet> = {
  id: "fitz",
  name: "Fitz's ritual magic",
  credit:
    "The rules come from Magic in Fitz's Fantasy Campaign (Mk.IV), and belong to Fitz. HERO System belongs to Hero Games.",
  format: 2,
  migrations,
  sheet: sheetSchema,
  catalogue: starterSpells,
  catalogues: [itembook],
  importers: [{ name: "Hero Designer", syntax: "xml", load: () => import("./import/hero-designer.ts") }],
  rules: Object.values(rules),
  rulings: Object.values(rulings),
  tables: [channelingTable, speedChart, ...Object.values(tables)],
  errata,
  actions: {
    cast,
    release,
    "set-off": setOff,
    discard,
    restock,
    ...bodyActions,
    "next-phase": nextPhase,
    "use-item": useItem,
    restore,
    recharge,
    identify,
    "gain-item": gainItem,
    "gain-reserve": gainReserve,
    "make-item": makeItem,
    "make-reserve": makeReserve,
    "hand-over": handOver,
    "lose-item": loseItem,
    award,
    improve,
    seek,
    approve,
    veto,
    invent,
    learn,
    "find-book": findBook,
    "hand-over-book": handOverBook,
    "lose-book": loseBook,
    memorize,
  },
  tableActions: { "next-segment": nextSegment },
  calculators: { ...calculators, builds, push, points },
  undertakings: [longCasting, usingItem],
  projects: [inventing, making],
  bodies: heroBodies,
  on: {
    ...bodyReactions,
    nextDue: (caster, table, activity) =>
      Math.min(
        isSpending(caster) ? upkeepDue(caster, table) : recoveryDue(caster.sheet, activity, table.clock),
        ...fadesDue(caster, table),
        bodyReactions.nextDue(caster, table),
      ),
    beforeTime: (caster, play) => (is(caster, CONDITIONS.stunned) ? shutOff(caster, play) : caster),
    time(caster, span, play) {
      const breathed = (isSpending(caster) ? payUpkeep : recover)(fadeReserves(caster, span, play), span, play);
      return bodyReactions.time(breathed, span, play);
    },
    knockOut: (caster, _, play) => shutOff(dropUpkeep(caster, play), play),
    effectEnd: stopPaying,
  },
  meters,
  portrait,
  warnings,
  remedies,
  conceal,
  example: {
    name: "Ysolde",
    stats: { int: 20, ego: 14, pre: 13, end: 30, rec: 6, spd: 3 },
    magic: 1,
    spells: ["Galvanic Thrust", "Bramble Snare", "Thunder in Waiting", "Heron's Road", "The Far Basin"],
  },
};
