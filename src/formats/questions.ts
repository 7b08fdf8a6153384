import * as z from "zod";
import { type CastingOrder, createAdviser, type Plan, type When } from "../advice/index.ts";
import { formatFraction } from "../dice/fraction.ts";
import type { Campaign } from "../engine/campaign.ts";
import { formatClock } from "../engine/clock.ts";
import { type Invalid, invalid, type Refused } from "../engine/decision.ts";
import type { Engine } from "../engine/engine.ts";
import * as field from "../engine/field.ts";
import type { Fields } from "../engine/json.ts";
import { readAs } from "../engine/reading.ts";
import type { Caveat } from "../engine/rule.ts";
import { orderText, whenText } from "../text/advice.ts";
import { chancesText } from "../text/chance.ts";

export interface Answered {
  readonly status: "accepted";
  /** As `run --json` prints it and `expect` matches it. */
  readonly answer: Fields;
  readonly inWords: string;
  readonly caveats: readonly Caveat[];
}

/** @param fields the step's, less `ask` and `expect`. */
type Question = (engine: Engine, campaign: Campaign, fields: Fields) => Answered | Refused | Invalid;

/** What a step may `ask`. Any other question is invalid. */
export const questions: ReadonlyMap<string, Question> = new Map([
  ["odds", odds],
  ["when", when],
  ["order", order],
]);

function odds(engine: Engine, campaign: Campaign, fields: Fields): ReturnType<Question> {
  const found = engine.odds(campaign, { ...fields, do: "cast" });
  if (found.status !== "accepted") return found;
  const { chances, caveats } = found;
  const answer = Object.fromEntries(chances.map(({ outcome, chance }) => [outcome, formatFraction(chance)]));
  return { status: "accepted", answer, inWords: chancesText(chances), caveats };
}

export const planAnswer = ({ clock, steps, needsLuck }: Plan) => ({
  clock: formatClock(clock, true),
  plan: steps.map(({ command }) => command),
  needsLuck,
});

export const whenAnswer = (found: When): Fields =>
  found.status === "possible"
    ? planAnswer(found)
    : { clock: null, reasons: found.reasons, stopped: found.status === "unknown" };

function when(engine: Engine, campaign: Campaign, fields: Fields): ReturnType<Question> {
  const found = createAdviser(engine, campaign).when({ ...fields, do: "cast" });
  if (found.status === "invalid") return found;
  const reasons = found.status === "possible" ? [] : found.reasons.map(({ message }) => message);
  const inWords = [whenText(found, campaign.table.clock), ...reasons].join(" ");
  return { status: "accepted", answer: whenAnswer(found), inWords, caveats: found.caveats };
}

export const orderAnswer = ({ order, leftOut, stopped }: CastingOrder): Fields => ({ order, leftOut, stopped });

const wanted = z.strictObject({ caster: field.name, spells: field.list(field.name).min(1) });

function order(engine: Engine, campaign: Campaign, fields: Fields): ReturnType<Question> {
  try {
    const { caster, spells } = readAs(wanted, fields);
    const found = createAdviser(engine, campaign).order(caster, spells);
    if (found.status === "invalid") return found;
    return { status: "accepted", answer: orderAnswer(found), inWords: orderText(found), caveats: found.caveats };
  } catch (error) {
    return invalid(error);
  }
}
