import { addFractions } from "../dice/fraction.ts";
import { bounds, distribution, type Fraction, fraction } from "../dice/index.ts";
import { attempt } from "./attempt.ts";
import { BadInput } from "./bad-input.ts";
import type { Campaign } from "./campaign.ts";
import { type Invalid, inTheWay, invalid, type Refused } from "./decision.ts";
import { Draft, type Systems } from "./draft.ts";
import type { Command } from "./entry.ts";
import { own } from "./json.ts";
import { limits } from "./limits.ts";
import { type Order, readOrder } from "./order.ts";
import { type Question, Roller } from "./rolls.ts";
import type { Caveat } from "./rule.ts";
import type { Tone } from "./system.ts";
import type { Reading } from "./table.ts";

export interface Chance {
  readonly outcome: string;
  readonly tone: Tone;
  readonly chance: Fraction;
}

/** Each outcome that can happen, in the order that the action lists them. They add up to 1. */
export interface Odds {
  readonly status: "accepted";
  readonly chances: readonly Chance[];
  readonly caveats: readonly Caveat[];
}

/** One roll on the way to an outcome: a total for each thing that it can mean, and which is being followed. */
interface Fork {
  readonly branches: readonly { total: number; ways: bigint }[];
  readonly denominator: bigint;
  taken: number;
}

/** Playing a command once, and making one roll, take about as long as this many steps of time passing. */
const WORK_A_PATH = 40;
const WORK_A_ROLL = 3;

/** Plays the command once for each way that its caster's rolls can be read, and adds up the exact weights. */
export function odds(systems: Systems, campaign: Campaign, command: Command): Odds | Refused | Invalid {
  try {
    return enumerate(systems, campaign, readOrder(command));
  } catch (error) {
    return invalid(error);
  }
}

function enumerate(systems: Systems, campaign: Campaign, order: Order): Odds | Refused {
  if (order.rolls?.length) throw new BadInput("odds cover every roll, so they take none", ["rolls"]);
  const forks: Fork[] = [];
  const chances = new Map<string, Fraction>();
  const caveats = new Map<string, Caveat>();
  const spend = budget();
  let tones: Readonly<Record<string, Tone>> = {};
  do {
    let depth = 0;
    let asker: string | undefined;
    const roller = new Roller((question) => {
      spend(WORK_A_ROLL);
      if (!question.read || question.casterId !== asker) return bounds(question.dice)[0];
      const fork = forks[depth] ?? forkAt(question, question.read, spend);
      forks[depth++] = fork;
      return followed(fork).total;
    });
    const draft = new Draft(systems, campaign, "odds", roller);
    draft.onWork = spend;
    spend(WORK_A_PATH + Object.keys(campaign.casters).length);

    const { name, caster, action, refusals, perform, followUp } = attempt(draft, order);
    const reasons = inTheWay(refusals, order.force);
    if (reasons.length > 0) return { status: "refused", reasons, caveats: draft.caveats };
    if (!caster || !action?.outcomes) throw new BadInput(`${name} has no outcomes to give odds of`, ["do"]);
    [asker, tones] = [caster.id, action.outcomes];
    const outcomeSoFar = () => draft.conclusions.findLast((said) => said.caster === caster.id)?.outcome ?? "started";
    perform(true);
    if ((own(tones, outcomeSoFar()) ?? "pending") === "pending") settlePending(draft, followUp?.());

    const outcome = outcomeSoFar();
    chances.set(outcome, addFractions(chances.get(outcome) ?? fraction(0n, 1n), weightOf(forks)));
    for (const caveat of draft.caveats) caveats.set(`${caveat.id} ${caveat.label}`, caveat);
  } while (advance(forks));

  const listed = [...new Set([...Object.keys(tones), ...chances.keys()])].flatMap((outcome): Chance[] => {
    const chance = chances.get(outcome);
    return chance ? [{ outcome, tone: own(tones, outcome) ?? "pending", chance }] : [];
  });
  return { status: "accepted", chances: listed, caveats: [...caveats.values()] };
}

function settlePending(draft: Draft, command: Command | undefined): void {
  const next = command && attempt(draft, readOrder(command));
  if (next?.refusals.length === 0) next.perform(true);
}

function budget(): (steps: number) => void {
  let left: number = limits.oddsWork;
  return (steps) => {
    left -= steps;
    if (left < 0) throw new BadInput("the exact odds of this would take too long: ask about fewer rolls or less time");
  };
}

function forkAt({ dice }: Question, read: (total: number) => Reading, spend: (steps: number) => void): Fork {
  const { counts, denominator } = distribution(dice);
  spend(counts.length);
  const branches = new Map<Reading, { total: number; ways: bigint }>();
  for (const [total, ways] of counts) {
    const reading = read(total);
    branches.set(reading, { total, ways: ways + (branches.get(reading)?.ways ?? 0n) });
  }
  return { branches: [...branches.values()], denominator, taken: 0 };
}

function followed({ branches, taken }: Fork) {
  const branch = branches[taken];
  if (!branch) throw new Error("a fork was followed past its last branch");
  return branch;
}

const weightOf = (forks: readonly Fork[]): Fraction =>
  fraction(
    forks.reduce((ways, fork) => ways * followed(fork).ways, 1n),
    forks.reduce((all, fork) => all * fork.denominator, 1n),
  );

/** Moves on to the next path, as an odometer does. False when all have been followed. */
function advance(forks: Fork[]): boolean {
  for (let last = forks.at(-1); last; last = forks.at(-1)) {
    if (++last.taken < last.branches.length) return true;
    forks.pop();
  }
  return false;
}
