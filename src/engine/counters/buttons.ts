/** What counters and buttons come to for one actor, and how a sheet shows them. */
import { BadInput, caught, either, inside, own, present, quoted, rolledLength, unknownName } from "../../base/index.ts";
import { bounds, DiceError, formatDice, parseDice } from "../../dice/index.ts";
import type { Draft } from "../decide/draft.ts";
import { effectFacts, numberOf } from "../effects/vocabulary.ts";
import type { Option, Panel } from "../rules/portrait.ts";
import { type Refusal, type Rule, refusal } from "../rules/rule.ts";
import { tableRules } from "../rules/table-rules.ts";
import type { Actor } from "../state/campaign.ts";
import { recoveryText } from "../time/recovery.ts";
import { costIn, costText } from "./costs.ts";
import { maxOf, ownNumbers } from "./counters.ts";
import type { Button, Counter } from "./fields.ts";

/** What `read` gives. A fault in its dice is bad input in this field. */
function reading<Value>(key: string, read: () => Value): Value {
  try {
    return inside([key], read);
  } catch (error) {
    throw error instanceof DiceError ? new BadInput(error.message, [key]) : error;
  }
}

/** @throws {BadInput} if its maximum is no formula in the actor's numbers. */
export function checkCounter({ max }: Counter, actor: Actor, draft: Draft): void {
  const values = ownNumbers(actor, draft);
  if (!(caught(BadInput, () => reading("max", () => numberOf(max, values))) instanceof BadInput)) return;
  // The notation's own complaint would offer dice, which a maximum cannot have.
  const names = either(Object.keys(values));
  const advice = /[/÷]/.test(String(max)) ? "; divide by 1 or more, as in floor(… / 2)" : "";
  const expected = `expected a whole number${names && `, or a formula in ${names}`}`;
  throw new BadInput(`${expected}, not ${quoted(String(max))}${advice}`, ["max"]);
}

/**
 * A button with the actor's numbers worked in.
 * @throws {BadInput} if it names a number, a meter or a special result that they lack.
 */
export function readButton(button: Button, actor: Actor, draft: Draft) {
  const { name, dice: written, meter, cost: points, duration, effects } = button;
  const values = ownNumbers(actor, draft);
  const { specials = {} } = draft.systemOf(actor).bodies ?? {};
  function labelOf(key: string): string {
    const special = own(specials, key);
    if (!special) throw new BadInput(unknownName("special result", key, Object.keys(specials)));
    return special.label;
  }
  if (points && meter === undefined) throw new BadInput("missing; expected the meter that it spends", ["meter"]);
  const dice = written === undefined ? undefined : reading("dice", () => parseDice(written, values));
  const cost = meter === undefined ? undefined : costIn(meter, points ?? 1, actor, draft);
  const length = duration === undefined ? undefined : reading("duration", () => rolledLength(duration, values));
  const facts = present([
    dice && (dice.kind === "number" ? formatDice(dice) : `${formatDice(dice)} (${bounds(dice).join(" to ")})`),
    ...(effects ? reading("effects", () => effectFacts(effects, values, labelOf)) : []),
    length && (typeof length === "string" ? length : `${formatDice(length.dice)} ${length.unit}`),
    cost && cost.points !== 0 && costText(cost),
  ]);
  const spell = effects || duration ? { name, duration, effects, values } : undefined;
  return { name, dice, cost, spell, facts };
}

/** The counters and buttons that do not work as they are written. */
export function faultsOf(actor: Actor, draft: Draft): Refusal[] {
  function fault(rule: Rule, name: string, read: () => unknown) {
    const found = caught(BadInput, read);
    if (!(found instanceof BadInput)) return [];
    return refusal(rule, `${name} needs mending: ${found.message}${found.message.endsWith("?") ? "" : "."}`);
  }
  const { counters = [], buttons = [] } = actor;
  return [
    ...counters.flatMap((one) => fault(tableRules.counters, one.name, () => checkCounter(one, actor, draft))),
    ...buttons.flatMap((one) => fault(tableRules.buttons, one.name, () => readButton(one, actor, draft))),
  ];
}

export const buttonOptions = (actor: Actor, draft: Draft): Option[] =>
  (actor.buttons ?? []).map((button) => {
    const read = caught(BadInput, () => readButton(button, actor, draft));
    return {
      group: "Buttons",
      name: button.name,
      facts: read instanceof BadInput ? [] : read.facts,
      description: button.effects?.leftToTheTable,
      command: { do: "press-button", button: button.name },
      asks: button.effects || button.duration ? ["target"] : [],
    };
  });

/** What restores each counter. Their readings are among the meters. */
export function counterPanels(actor: Actor, draft: Draft): Panel[] {
  const lines = (actor.counters ?? []).map((counter) => {
    const most = String(maxOf(counter, actor, draft));
    const formula = most === String(counter.max) ? "" : ` (${counter.max})`;
    return {
      label: counter.name,
      text: `up to ${most}${formula}, ${recoveryText(counter)}`,
      rule: tableRules.counters.id,
    };
  });
  return lines.length > 0 ? [{ key: "table.counters", title: "Counters", lines }] : [];
}
