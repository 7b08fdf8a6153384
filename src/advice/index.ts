/** Answers that paper cannot give, worked out by playing the engine. */
export { type Adviser, createAdviser } from "./adviser.ts";
export type { Plan, Step } from "./moment.ts";
export type { CastingOrder } from "./order.ts";
export type { FullStrength } from "./strength.ts";
export type { When } from "./when.ts";
