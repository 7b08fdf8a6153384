import { builds } from "./builds.ts";
import { points } from "./points.ts";
import { push } from "./push.ts";

export const advice = { builds, push, points };
