/** Schemas for the fields that sheets and commands have in common. */
import * as z from "zod";
import { DiceError, type Expression, type NamedValues, parseDice } from "../dice/index.ts";
import { parseDuration } from "./duration.ts";
import { BadInput } from "./errors.ts";
import { isFields } from "./json.ts";
import { limits } from "./limits.ts";
import { byText } from "./memo.ts";
import { findWord, foldName, type Named } from "./names.ts";

/** A name, or other short text that may not be empty. */
export const name = z.string().trim().min(1).max(limits.name);

/** Free text, such as a description. */
export const text = z.string().max(limits.text);

/** A whole number within these bounds. */
export const whole = (least: number, most: number) => z.int().min(least).max(most);

/** A whole number, from 0 up. */
export const count = whole(0, limits.count);

/** A list of bounded length. */
export const list = <Item extends z.ZodType>(item: Item) => z.array(item).max(limits.list);

/** A list in which no name comes twice, so that a name is enough to pick one. */
export const namedList = <Item extends z.ZodType<Named>>(item: Item) =>
  list(item).superRefine((items, context) => {
    const seen = new Set<string>();
    items.forEach(({ name }, index) => {
      const folded = foldName(name);
      if (seen.has(folded))
        context.addIssue({ code: "custom", path: [index, "name"], message: `"${name}" is listed twice` });
      seen.add(folded);
    });
  });

/** Values under names that users choose. `z.record` drops `__proto__`; names ignore case, so capitals keep it. */
export const byName = <Value extends z.ZodType>(value: Value) =>
  z.preprocess(
    (given) =>
      isFields(given)
        ? Object.fromEntries(Object.entries(given).map(([key, item]) => [key.replace("__proto__", "__PROTO__"), item]))
        : given,
    z.record(name, value),
  );

/** Text that is kept as written, once `parse` has accepted it. */
export function parsedBy(parse: (text: string) => unknown) {
  // A long list of spells has only a few different times and ranges.
  const faultsOf = byText((written) => {
    try {
      parse(written);
      return [];
    } catch (error) {
      if (!(error instanceof BadInput || error instanceof DiceError)) throw error;
      return [error.message];
    }
  });
  return name.superRefine((written, context) => {
    for (const message of faultsOf(written)) context.addIssue({ code: "custom", message });
  });
}

/** "5h", "2 days", "3 rounds" */
export const duration = parsedBy(parseDuration);

const LASTING = {
  instant: ["instant", "instantaneous", "none"],
  scene: ["scene", "one scene", "1 scene"],
  indefinite: ["indefinite", "permanent", "until dismissed"],
} as const;

/** Which of the durations without a length this is, if any. */
export const lastingWord = (written: string) =>
  (["instant", "scene", "indefinite"] as const).find((word) => findWord(LASTING[word], written));

/** A length of time as it stands or, where it is dice or a formula such as "1d4+L rounds", its count and its unit. */
export function rolledLength(written: string, values?: NamedValues): string | { dice: Expression; unit: string } {
  const [, count = "", unit = ""] = /^(.*\S)\s+(\p{L}+)$/u.exec(written.trim()) ?? [];
  // "1d4 hours" is dice, and not a day and four hours.
  if (!/d[\d%]|[(*+]/i.test(count) && !findWord(Object.keys(values ?? {}), count)) {
    if (!lastingWord(written)) parseDuration(written);
    return written;
  }
  parseDuration(`1 ${unit}`);
  const dice = parseDice(count, values);
  return dice.kind === "number" ? `${Math.max(0, dice.value)} ${unit}` : { dice, unit };
}

/** How long an effect lasts: a duration, which may be in dice, or `instant`, `scene` or `indefinite`. */
export const lasting = parsedBy(rolledLength);

/** Dice notation, which may name these values. */
export const dice = (values?: NamedValues) => parsedBy((written) => parseDice(written, values));

/** A caster's name in a command. Forms offer the party for it. */
export const caster = name.meta({ picks: "caster" });

/** Whom a spell is cast on. Forms offer those who are at the table, and any other name is only a name. */
export const target = name.meta({ picks: "target" });

/** The `id` of an entry in a list. The engine fills it in, and the entry keeps it through any renaming. */
export const id = z.string().min(1).max(limits.name).optional().meta({ identifies: true, bookkeeping: true });

/** An entry in one of these lists of the same sheet. A file gives its name, and the engine stores its id. */
export const reference = (...lists: string[]) => name.meta({ refers: lists });

/** A reading of the campaign's clock. It is moved when a sheet file brings its caster to another campaign. */
export const moment = z.int().min(0).meta({ moment: "second" });

/** Describes, for `.meta()`, a field of a sheet that the rules keep up and that nobody need fill in. */
export const bookkeeping = (description: string) => ({ description, bookkeeping: true });

/** Marks, for `.meta()`, a field that play changes, such as a meter. A caster who is updated from a file keeps it. */
export const inPlay = { inPlay: true };
