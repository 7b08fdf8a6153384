import * as z from "zod";
import { BadInput } from "./bad-input.ts";
import type { Campaign } from "./campaign.ts";
import type { Systems } from "./draft.ts";
import type { Change } from "./entry.ts";
import { explainIssue } from "./expected.ts";
import { isFields, own } from "./json.ts";

/**
 * Stops a command that would leave a sheet which could not be opened again, such as one with a meter or a list
 * past its limit. Only the fields that changed are looked at.
 */
export function keepReadable(systems: Systems, { casters }: Campaign, changes: readonly Change[]): void {
  for (const { path } of changes) {
    const caster = path[0] === "casters" ? own(casters, String(path[1])) : undefined;
    const whole = caster && systems.get(caster.system)?.sheet;
    if (!whole || (path.length > 2 && path[2] !== "sheet")) continue;
    const key = String(path[3]);
    const part = whole instanceof z.ZodObject && isFields(caster.sheet) ? own<z.ZodType>(whole.shape, key) : undefined;
    const [schema, value] = part && isFields(caster.sheet) ? [part, caster.sheet[key]] : [whole, caster.sheet];
    if (schema.safeParse(value).success) continue;
    const [issue] = schema.safeParse(value, { error: explainIssue }).error?.issues ?? [];
    const where = [...(part ? [key] : []), ...(issue?.path ?? [])].join(".");
    throw new BadInput(`that would put ${caster.name}'s ${where} past its limit: ${issue?.message}`);
  }
}
