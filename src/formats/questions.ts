import * as z from "zod";
import { createAdviser } from "../advice/index.ts";
import { type Fields, field, readAs } from "../base/index.ts";
import { type Campaign, type Caveat, type Engine, type Invalid, invalid, type Refused } from "../engine/index.ts";
import { chancesText, orderText, targetsText } from "../text/index.ts";
import { oddsJson, orderJson, whenJson } from "./json-answers.ts";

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

/** A question is about a cast, unless it names a button. */
const asked = (fields: Fields) => ({ ...fields, do: "button" in fields ? "press-button" : "cast" });

function odds(engine: Engine, campaign: Campaign, fields: Fields): ReturnType<Question> {
  const found = engine.odds(campaign, asked(fields));
  if (found.status !== "accepted") return found;
  const { chances, targets, caveats } = found;
  const inWords = [chancesText(chances), ...targetsText(targets)].join("; ");
  return { status: "accepted", answer: oddsJson(found).answer, inWords, caveats };
}

function when(engine: Engine, campaign: Campaign, fields: Fields): ReturnType<Question> {
  const found = createAdviser(engine, campaign).when(asked(fields));
  return found.status === "invalid" ? found : whenJson(campaign, asked(fields), found);
}

const wanted = z.strictObject({ caster: field.name, spells: field.list(field.name).min(1) });

function order(engine: Engine, campaign: Campaign, fields: Fields): ReturnType<Question> {
  try {
    const { caster, spells } = readAs(wanted, fields);
    const found = createAdviser(engine, campaign).order(caster, spells);
    if (found.status === "invalid") return found;
    return { ...orderJson(found), inWords: orderText(found) };
  } catch (error) {
    return invalid(error);
  }
}
