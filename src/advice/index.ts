/** Answers that paper cannot give, worked out by playing the engine. */
export { type Adviser, createAdviser } from "./adviser.ts";
export { type Batch, playBatch, type Runner, type RunOptions, runComparison } from "./compare/batch.ts";
export { type Comparison, comparisonSchema, readComparison } from "./compare/comparison.ts";
export {
  type Estimate,
  type Finding,
  type Findings,
  findingsOf,
  type Resource,
  type Tally,
} from "./compare/findings.ts";
export type { Plan, Step } from "./moment.ts";
export type { CastingOrder } from "./order.ts";
export type { FullStrength, Shortfall } from "./strength.ts";
export type { NoWay, When } from "./when.ts";
