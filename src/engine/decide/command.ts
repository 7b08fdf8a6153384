import * as z from "zod";
import { BadInput, type Fields, field, foldWord, isFields, readAs } from "../../base/index.ts";
import type { Expression } from "../../dice/index.ts";
import type { CasterCommand } from "../commands/command.ts";
import type { Command } from "../log/entry.ts";
import type { Refusal } from "../rules/rule.ts";
import type { CommandPreview } from "../rules/system.ts";
import type { Caster } from "../state/campaign.ts";

export const givenRollSchema = z.union([z.number(), field.name, z.strictObject({ rest: z.literal(true) })]);

export const commonFields = z.strictObject({
  do: field.name,
  caster: field.name.optional(),
  force: field.text.trim().min(1).optional(),
  hidden: z.boolean().optional(),
  rolls: z.array(givenRollSchema).max(10_000).optional(),
});

export const COMMON_FIELDS = Object.keys(commonFields.shape);

/** A command with the fields that any command has taken apart from the action's own. */
export interface ParsedCommand extends z.output<typeof commonFields> {
  readonly fields: Fields;
}

/** A command that has been read and checked against the rules, and not yet carried out. */
export interface Attempt {
  /** The action's own spelling of its name. */
  readonly name: string;
  readonly caster?: Caster;
  readonly action?: CasterCommand;
  readonly refusals: readonly Refusal[];
  /** @param wait overrides the command's own. */
  perform(wait?: boolean): void;
  preview(): Required<CommandPreview>;
  followUp?(): Command | undefined;
  dice?(): Expression | undefined;
}

export const isAmong = (keys: readonly string[], written: string): boolean =>
  keys.includes(written) || (/[^a-z]/.test(written) && keys.includes(foldWord(written)));

/** Parts the fields with these keys, however they are spelt, from the rest. */
export function partition(fields: Fields, keys: readonly string[]): [chosen: Fields, rest: Fields] {
  const chosen: Record<string, unknown> = {};
  const rest: Record<string, unknown> = {};
  for (const key in fields) {
    if (key === "__proto__") throw new BadInput(`there is no field "${key}"`, [key]);
    if (fields[key] !== undefined) (isAmong(keys, key) ? chosen : rest)[key] = fields[key];
  }
  return [chosen, rest];
}

export function parseCommand(command: unknown): ParsedCommand {
  if (!isFields(command)) throw new BadInput("expected a command, such as { do: sleep }");
  const [given, fields] = partition(command, COMMON_FIELDS);
  if (typeof given.force === "boolean") throw new BadInput("expected the GM's reason, as text", ["force"]);
  const { do: name, caster, force, hidden, rolls } = readAs(commonFields, given);
  return { do: name, caster, force, hidden, rolls, fields };
}
