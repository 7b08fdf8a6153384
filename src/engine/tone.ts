import { own } from "./json.ts";
import type { System, Tone } from "./system.ts";

/** Whether an outcome is good, bad or pending, by the first action that knows it: of one system, if that is named. */
export const toneOf = (systems: readonly System[], system: string | undefined, outcome = ""): Tone | undefined =>
  systems
    .filter(({ id }) => system === undefined || id === system)
    .flatMap(({ actions }) => Object.values(actions))
    .flatMap(({ outcomes = {} }) => own(outcomes, outcome) ?? [])[0];
