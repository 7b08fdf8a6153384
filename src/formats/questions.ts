import { formatFraction } from "../dice/fraction.ts";
import type { Campaign } from "../engine/campaign.ts";
import type { Invalid, Refused } from "../engine/decision.ts";
import type { Engine } from "../engine/engine.ts";
import type { Fields } from "../engine/json.ts";
import type { Caveat } from "../engine/rule.ts";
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
export const questions: ReadonlyMap<string, Question> = new Map([["odds", odds]]);

function odds(engine: Engine, campaign: Campaign, fields: Fields): ReturnType<Question> {
  const found = engine.odds(campaign, { ...fields, do: "cast" });
  if (found.status !== "accepted") return found;
  const { chances, caveats } = found;
  const answer = Object.fromEntries(chances.map(({ outcome, chance }) => [outcome, formatFraction(chance)]));
  return { status: "accepted", answer, inWords: chancesText(chances), caveats };
}
