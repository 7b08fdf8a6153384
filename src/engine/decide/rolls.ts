import { BadInput, counted, either, extended, findWord, quoted } from "../../base/index.ts";
import {
  bounds,
  canShow,
  type Die,
  type Distribution,
  drawFrom,
  type Expression,
  formatDice,
  handful,
  rollDice,
} from "../../dice/index.ts";
import type { GivenRoll, Roll, Sent } from "../log/entry.ts";
import type { Reading, RollCall } from "../rules/context.ts";
import { tableRules } from "../rules/table-rules.ts";

/** A roll as the source of dice sees it. */
export interface Question {
  /** The id of whoever rolls. */
  readonly casterId: string;
  readonly dice: Expression;
  /** The totals that are possible, and how likely, where that is not as the dice alone would have it. */
  readonly among?: Distribution;
  /** @internal What the rule makes of each total. Absent where that cannot change the outcome. */
  readonly read?: (total: number) => Reading;
}

/** Where totals come from when a command brings none: a random generator, or the counting of odds. */
export type Dice = (question: Question) => number;

/** Dice that are rolled with this die. */
export const thrownBy =
  (die: Die): Dice =>
  ({ dice, among }) =>
    among ? drawFrom(among, die) : rollDice(dice, die);

/** The roll that a command is waiting for. */
export interface NeededRoll extends Omit<Roll, "total" | "typed" | "after"> {
  readonly least: number;
  readonly most: number;
  /** What may be typed in place of a total. */
  readonly words: readonly string[];
}

/** Unwinds a rule that has run out of typed totals. The engine hands it to its caller as `needs-roll`. */
export class RollNeeded extends Error {
  readonly roll: NeededRoll;

  constructor(roll: NeededRoll) {
    super(`${roll.label} is needed`);
    this.roll = roll;
  }
}

/** One person's totals, and how many of them the rules have asked for. */
interface Typed {
  readonly given: readonly GivenRoll[];
  taken: number;
}

/** The rolls of one command. */
export class Roller {
  readonly rolls: Roll[] = [];
  /** What the rolls that are being made are for. */
  purpose: Pick<Roll, "role" | "about"> = {};
  /** Rolls of a casting that is being played again. Each falls as it fell, when it is asked for. */
  readonly earlier: Roll[] = [];
  readonly #dice?: Dice;
  readonly #typed: Typed;
  readonly #typedBy: ReadonlyMap<string, Typed>;

  /**
   * @param given is the command's own totals. Without it, `dice` roll.
   * @param rollsOf is the same for each actor who rolls apart from the command's sender.
   */
  constructor(dice?: Dice, given: readonly GivenRoll[] = [{ rest: true }], rollsOf: Sent["rollsOf"] = {}) {
    this.#dice = dice;
    this.#typed = { given, taken: 0 };
    this.#typedBy = new Map(Object.entries(rollsOf).map(([id, given]) => [id, { given, taken: 0 }]));
  }

  roll<Read extends Reading>(
    call: RollCall,
    reader: { read(total: number): Read; words?: Readonly<Record<string, Read>>; matters: boolean },
    after: number,
  ): Read {
    if (call.dice.kind === "number") return reader.read(call.dice.value);
    const { dice, withModifiers } = handful(call.dice);
    const read = (total: number) => reader.read(withModifiers(total));
    const { caster, label, against, about, rule, among } = call;
    const asked = Object.assign(
      { caster: caster.name, actor: caster.id, label, dice: formatDice(dice), rule: rule.id },
      against ? { against } : {},
      about ? { about: about.id } : {},
      this.purpose,
    );
    const canBe = (total: number) => among?.counts.some(([possible]) => possible === total) ?? canShow(dice, total);
    const again = this.#again(asked);
    const reread = typeof again?.total === "string" ? reader.words?.[again.total] : undefined;
    if (again && (reread !== undefined || canBe(Number(again.total)))) {
      this.rolls.push({ ...asked, total: again.total, typed: again.typed, after });
      return reread ?? read(Number(again.total));
    }
    const source = this.#typedBy.get(caster.id) ?? this.#typed;
    const typed = source.given[source.taken];
    if (typeof typed === "object" && this.#dice) {
      const total = this.#dice({ casterId: caster.id, dice, among, read: reader.matters ? read : undefined });
      this.rolls.push(extended(asked, { total, typed: false, after }));
      return read(total);
    }
    const [least, most] = among ? [among.counts[0]?.[0] ?? 0, among.counts.at(-1)?.[0] ?? 0] : bounds(dice);
    const words = Object.keys(reader.words ?? {});
    if (typed === undefined || typeof typed === "object") throw new RollNeeded({ ...asked, least, most, words });
    const word = findWord(words, String(typed));
    const total = typedTotal(typed, asked.dice);
    const reading = word === undefined ? (canBe(total) ? read(total) : undefined) : reader.words?.[word];
    if (reading === undefined) {
      const possible = either([`${least} to ${most}`, ...words]);
      const shown = Number.isNaN(total) ? quoted(String(typed)) : total;
      throw this.#badRoll(`${label}: ${asked.dice} cannot show ${shown}; expected ${possible}`);
    }
    source.taken++;
    this.rolls.push({ ...asked, total: word ?? total, typed: true, after });
    return reading;
  }

  #again({ actor, label, dice, about }: Pick<Roll, "actor" | "label" | "dice" | "about">): Roll | undefined {
    const index = this.earlier.findIndex(
      (roll) => roll.actor === actor && roll.label === label && roll.dice === dice && roll.about === about,
    );
    return index < 0 ? undefined : this.earlier.splice(index, 1)[0];
  }

  /** Spare totals mean that the player expected some other roll, so they are not ignored. */
  finish(): void {
    const { given, taken } = this.#typed;
    const totals = given.filter((total) => typeof total !== "object").length;
    if (totals > taken) throw this.#badRoll(`the rules asked for ${counted(taken, "roll")}, not ${totals}`);
  }

  #badRoll(message: string): BadInput {
    return new BadInput(message, ["rolls", this.#typed.taken], tableRules.dice);
  }
}

function typedTotal(typed: number | string, dice: string): number {
  if (typeof typed === "number") return typed;
  // Percentile dice show 100 as "00".
  if (typed === "00" && dice === "1d100") return 100;
  return /^[+-]?\d+$/.test(typed) ? Number(typed) : Number.NaN;
}
