/** What the compiled rules work on. */
import * as z from "zod";
import { type Actor, type Caster, type Effects, field, type RuleContext } from "../kit/index.ts";
import type { Value } from "./fields.ts";
import { token } from "./keeping.ts";
import { RESTS } from "./shape.ts";

/** The parts of a sheet that play keeps up. The file's own fields stand beside them. */
export const bookkeeping = (list: string) => ({
  pools: z
    .record(token, field.count)
    .default({})
    .meta(field.bookkeeping("What each pool holds, if not what it starts with")),
  lost: field
    .list(z.strictObject({ spell: field.reference(list), until: z.enum(RESTS), rule: token }))
    .optional()
    .meta(field.bookkeeping("Spells that cannot be cast for now")),
  served: z
    .record(token, field.moment)
    .optional()
    .meta(field.bookkeeping("The last sunrise or sunset that served each action")),
});

export type Sheet = z.output<z.ZodObject<ReturnType<typeof bookkeeping>>>;
export type Mage = Caster<Sheet>;

export type Spell = {
  readonly id?: string;
  readonly name: string;
  readonly description?: string;
  readonly time?: string;
  readonly duration?: string;
  readonly effects?: Effects;
};

/** What has been read from a roll, by the keys of `Reading`s. */
export type Tally = Readonly<Record<string, number>>;

/** All that the rules read of the table, so that they can imagine it at a later hour. */
export type Table = Pick<RuleContext, "clock" | "settings" | "combat">;

/** All that a formula can see. */
export interface Situation {
  readonly caster: Mage;
  /** The caster before the action was paid for. */
  readonly before: Mage;
  readonly table: Table;
  readonly spell?: Spell;
  readonly asked?: Readonly<Record<string, Value>>;
  /** The unused sunrise or sunset that falls within the action's time. */
  readonly twilight?: number;
  /** Rolls the action's dice, if they have not been rolled yet. */
  readonly thrown?: () => Tally;
  readonly outcome?: string;
  readonly target?: Actor;
  /** How long the action takes, and whom it is aimed at. */
  readonly seconds?: number;
  readonly targets?: readonly string[];
}

/** Every field is there from the start, since on Node 20 a spread that gains a key is ten times slower. */
export const situationOf = (caster: Mage, table: Table): Situation => ({
  caster,
  before: caster,
  table,
  spell: undefined,
  asked: undefined,
  twilight: undefined,
  thrown: undefined,
  outcome: undefined,
  target: undefined,
  seconds: undefined,
  targets: undefined,
});
