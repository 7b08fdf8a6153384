/** What a system supplies so that spells can take effect: its creatures, its initiative and its arithmetic of harm. */
import type * as z from "zod";
import type { NamedValues } from "../../dice/index.ts";
import type { EffectResult, EffectStep, Effects } from "../effects/vocabulary.ts";
import type { Actor, AppliedEffect, Health } from "../state/campaign.ts";
import type { Play, RollCall, RuleContext } from "./context.ts";
import type { Meter, Portrait } from "./portrait.ts";
import type { Rule } from "./rule.ts";
import type { Action, Reactions, System } from "./system.ts";

/** So much harm or healing: `{ points: 9 }` for plain hit points, or a system's own, such as `{ stun: 9, body: 1 }`. */
export type Amount = Readonly<Record<string, number>>;

/** A spell, Art or item as it takes effect. */
export interface CastSpell {
  readonly name: string;
  /** How long it lasts, in words that `field.lasting` reads. */
  readonly duration?: string;
  /** Names. One that is nobody's at the table is only a name. */
  readonly targets?: readonly string[];
  /** The id for the effect that it leaves, to find that again. */
  readonly id?: string;
  /** Players do not know what it is. */
  readonly secret?: true;
  readonly effects?: Effects;
  /** Values for its formulas, besides the caster's own. */
  readonly values?: NamedValues;
  /** What `Reactions.casting` is told that it is, such as "spell". Without it, nothing can answer it. */
  readonly kind?: string;
  /** Its damage is rolled even when there is no target to apply it to. */
  readonly alwaysRolls?: boolean;
  /** It is aimed at nobody, as a mishap is, so those whom it strikes get no odds as targets. */
  readonly incidental?: true;
  /** Arithmetic for this casting alone, in place of the system's. */
  readonly rules?: Resolution;
}

/** Who is casting what, as a system's arithmetic is told. */
export interface EffectSource {
  readonly caster: Actor;
  readonly name: string;
  readonly values: NamedValues;
  /** The spell's own `id` and `secret`, for a special result that leaves an effect. */
  readonly id?: string;
  readonly secret?: true;
}

/** One of a system's own results, for what the vocabulary cannot say. */
export interface Special<Body = unknown> {
  /** "drains" */
  readonly label: string;
  /** @param amount is what the result's `dice` came to. */
  apply(target: Actor<Body>, amount: Amount, source: EffectSource, play: Play, result: EffectResult): Actor<Body>;
}

/** How spells are resisted. A `target` is always of the caster's system, and its numbers are known. */
export interface Resolution<Body = unknown> {
  /** Whether it hits. */
  attack?(target: Actor<Body>, attack: { kind?: string; modifier: number }, source: EffectSource, play: Play): boolean;
  /** Whether the target resists, by a save or by winning a contest. */
  save?(target: Actor<Body>, save: { kind: string; modifier: number }, source: EffectSource, play: Play): boolean;
  /** Whether a target has the numbers that this step asks for. Left out, all of the system's have. */
  canResist?(target: Actor<Body>, step: EffectStep): boolean;
  /** Rolls a result's dice, with `play.roll` so that odds follow them. Left out, they are plain points. */
  roll?(call: RollCall, result: EffectResult, play: Play, source: EffectSource): Amount;
  /** What gets through a target's defences. */
  through?(target: Actor<Body>, amount: Amount, source: EffectSource, table: RuleContext): Amount;
  /** Whether an effect gives way to a dispelling. Left out, all do. */
  dispels?(effect: Pick<AppliedEffect, "name">, owner: Actor, source: EffectSource, play: Play): boolean;
  readonly specials?: Readonly<Record<string, Special<Body>>>;
}

/** How a system decides who acts when. The actors may be of any system, so read them with `numbersOf`. */
export interface Initiative {
  readonly rule: Rule;
  /** Whether each side acts together. */
  bySides?(table: RuleContext): boolean;
  /** The party wins ties even where each actor has a turn of their own. */
  readonly partyWinsTies?: boolean;
  /** The highest acts first. Among equals that is the party where sides act together, and else the first to join. */
  score(group: readonly [Actor, ...Actor[]], play: Play): number;
  /** For turns that fall on moments of the clock, and not once a round. */
  readonly clock?: {
    /** The first moment, from now on, at which a fight can open. */
    opens(table: RuleContext): number;
    /** The actor's first turn at or after `from`. */
    next(actor: Actor, from: number, table: RuleContext): number;
    /** "Segment 12" */
    label(table: RuleContext): string;
  };
}

/** A system's rules for those who have no magic sheet. */
export interface Creatures<Sheet = unknown> {
  /** Reads a creature, less `name`, `system`, `side`, `tags`, `hp`, `notes` and `meters`. */
  readonly sheet: z.ZodType<Sheet>;
  /** Its hit points, where none are given. */
  hp?(sheet: Sheet): number | undefined;
  meters?(creature: Actor<Sheet>, table: RuleContext): readonly Meter<Sheet>[];
  /** The headline gives its numbers: "3 HD, AC 13, saves on 14". */
  portrait?(creature: Actor<Sheet>, table: RuleContext): Pick<Portrait, "headline"> & Partial<Portrait>;
  /** As a system's own. */
  readonly conceal?: System<Sheet>["conceal"];
  /** Each must be among the system's `actions` too, under the same name. */
  readonly actions?: Readonly<Record<string, Action<Sheet>>>;
  readonly on?: Reactions<Sheet>;
  readonly example?: { readonly name: string } & Readonly<Record<string, unknown>>;
}

/** A system's own kind of health, in place of plain hit points. */
export interface HealthRules<Body = unknown> {
  /** The ids of the meters that hold it. */
  readonly meters?: readonly string[];
  /** Nothing for one whose health is not tracked. */
  state(actor: Actor<Body>): Health | undefined;
  /** Takes off what got through, and tells of it with `tellOf`. The same goes for `gain`. */
  lose(actor: Actor<Body>, amount: Amount, play: Play): Actor<Body>;
  gain(actor: Actor<Body>, amount: Amount, play: Play): Actor<Body>;
}

/**
 * What a system adds so that spells can take effect.
 * @typeParam Body is the sheet of a caster or of a creature.
 */
export interface Bodies<Body = unknown> extends Resolution<Body> {
  readonly creatures?: Creatures;
  readonly initiative?: Initiative;
  readonly health?: HealthRules<Body>;
  /** The whole numbers that formulas and tests may name: `{ L: 5, Magic: 2 }`. */
  values?(actor: Actor<Body>, table: RuleContext): NamedValues;
  /** Tags that follow from the rest, such as `living`. */
  tags?(actor: Actor<Body>): readonly string[];
  /** The actor as they are after escaping this harm altogether, or nothing if they do not. */
  avoids?(actor: Actor<Body>, amount: Amount, play: Play): Actor<Body> | undefined;
  /** The actor has just lost health. */
  wounded?(actor: Actor<Body>, blow: { readonly nonLethal: boolean }, play: Play): Actor<Body>;
  /** Whether healing does the actor any good. Left out, it does. */
  canHeal?(actor: Actor<Body>): boolean;
  /** The actor has just been healed, by magic if `source` is given. */
  healed?(actor: Actor<Body>, play: Play, source?: EffectSource): Actor<Body>;
  /** An effect that was on the actor has ended. */
  freed?(actor: Actor<Body>, effect: AppliedEffect, play: Play): Actor<Body>;
}

/** Defines a system's `bodies`. */
export const bodies = <Body>(definition: Bodies<Body>) => definition;
/** Defines the `creatures` of a system's `bodies`. */
export const creatures = <Sheet>(definition: Creatures<Sheet>) => definition;
