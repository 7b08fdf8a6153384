/** Work between adventures, as the system takes it in. */
import type { Panel, RuleContext } from "../../../kit/index.ts";
import { isSpellcaster } from "../progression.ts";
import type { Mage } from "../sheet.ts";
import { canCraft, craft, inscribe } from "./crafting.ts";
import { abandonWork, adjustWork, finish, startOver, takeFlaw } from "./finishing.ts";
import { findGrimoire, grimoirePanel, loseGrimoire, rewrite, unwrittenSpells } from "./grimoire.ts";
import { isReady, worksOf } from "./in-hand.ts";
import { research } from "./research.ts";
import { buildWorking, canDesign, workingsPanel } from "./workings.ts";

export const downtimeActions = {
  research,
  inscribe,
  craft,
  "build-working": buildWorking,
  finish,
  "take-flaw": takeFlaw,
  "start-over": startOver,
  "adjust-work": adjustWork,
  "abandon-work": abandonWork,
  "lose-grimoire": loseGrimoire,
  "find-grimoire": findGrimoire,
  rewrite,
};

/** The actions that this mage has no use for just now. */
export function downtimeActionsLacked(mage: Mage): string[] {
  const { sheet } = mage;
  const [works, lost] = [worksOf(mage), unwrittenSpells(sheet).length];
  const checked = works.filter((work) => work.kind !== "working");
  const isOfUse: Record<keyof typeof downtimeActions, boolean> = {
    research: isSpellcaster(sheet),
    inscribe: sheet.spells.length > 0,
    craft: canCraft(sheet),
    "build-working": canDesign(sheet),
    finish: works.some(isReady),
    "take-flaw": checked.some(({ setback }) => setback === "failed"),
    "start-over": checked.length > 0,
    "adjust-work": works.length > 0,
    "abandon-work": works.length > 0,
    "lose-grimoire": sheet.spells.length > lost,
    "find-grimoire": lost > 0,
    rewrite: lost > 0,
  };
  return Object.entries(isOfUse).flatMap(([action, isUseful]) => (isUseful ? [] : action));
}

export const downtimePanels = ({ sheet }: Mage, table: RuleContext): Panel[] => [
  grimoirePanel(sheet, table),
  workingsPanel(sheet),
];
