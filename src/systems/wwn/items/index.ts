/** Scrolls, potions, devices, weapons and armor, for casters and creatures alike. */
import type { Action } from "../../../kit/index.ts";
import type { Body } from "../body.ts";
import { gainItem, gainScroll, handOver, loseItem, stow } from "./carrying.ts";
import { identify } from "./identifying.ts";
import { useItem } from "./using.ts";

export { conceal } from "./conceal.ts";
export { itemActionsLacked, itemOptions, itemPanels } from "./portrait.ts";

export const itemActions: Readonly<Record<string, Action<Body>>> = {
  "use-item": useItem,
  identify,
  "hand-over": handOver,
  stow,
  "lose-item": loseItem,
  "gain-scroll": gainScroll,
  "gain-item": gainItem,
};
