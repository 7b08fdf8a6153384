import { own } from "../../engine/json.ts";
import type { SystemParts } from "./parts.ts";

const parts: Readonly<Record<string, SystemParts>> = {};

export const partsFor = (system: string): SystemParts => own(parts, system) ?? {};
