import { gainItem, gainReserve, handOver, loseItem } from "./gaining.ts";
import { identify } from "./identify.ts";
import { makeItem, makeReserve } from "./making.ts";
import { recharge } from "./reserve.ts";
import { restore, useItem } from "./using.ts";

export const gearActions = {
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
};
