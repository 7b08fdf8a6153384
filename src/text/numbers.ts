/** Figures, meters and chances as words. */
import { present } from "../base/index.ts";
import { addFractions, type Distribution, type Fraction, fraction, percent, toNumber } from "../dice/index.ts";
import type { Chance, Figure, Glance, MeterView, TargetOdds, Term } from "../engine/index.ts";

/** With a true minus sign, and no more decimals than a table needs. */
export const numberText = (value: number): string => String(Number(value.toFixed(4))).replace("-", "−");

const operand = ({ name, value, why }: Term) => [name, numberText(value), why].filter(Boolean).join(" ");

/** "+ −2 for armour" reads better as "− 2 for armour". A named value keeps its own sign. */
function signed(term: Term): Term {
  if (term.value >= 0 || term.name || (term.operator !== "+" && term.operator !== "-")) return term;
  return { ...term, operator: term.operator === "+" ? "-" : "+", value: -term.value };
}

/** "Magic 14 − 1 for 15 Active Points". Terms apply from left to right, so brackets keep the arithmetic true. */
export function workingsText({ terms, rounding }: Figure): string {
  let text = "";
  let last: "product" | "sum" | "bound" = "product";
  for (const term of terms.map(signed)) {
    const { operator } = term;
    if (text === "") text = operator === "-" ? `−${operand(term)}` : operand(term);
    else if (operator === "max" || operator === "min") {
      text += `, ${operator === "max" ? "raised" : "held"} to ${operand(term)}`;
      last = "bound";
    } else {
      const adds = operator === "+" || operator === "-";
      const bracketed: boolean = last === "bound" || (last === "sum" && !adds);
      text = `${bracketed ? `(${text})` : text} ${operator.replace("-", "−")} ${operand(term)}`;
      last = adds ? "sum" : "product";
    }
  }
  return rounding ? `${text}, ${rounding}` : text;
}

/** Whether the workings would say more than the number does. */
export const hasWorkings = (figure: Figure): boolean =>
  !["", numberText(figure.value), `${figure.label} ${numberText(figure.value)}`].includes(workingsText(figure));

/** "Roll 13 = Magic 14 − 1 for 15 Active Points" */
export const figureText = (figure: Figure): string =>
  `${figure.label} ${numberText(figure.value)}${hasWorkings(figure) ? ` = ${workingsText(figure)}` : ""}`;

/** "2 of 4" */
export const readingText = ({ value, max }: MeterView): string =>
  max === undefined ? numberText(value) : `${numberText(value)} of ${numberText(max)}`;

/** "Burn 1 → 2" for each meter that differs. One that has gone counts as 0, as does one that is new. */
export function meterChanges(before: readonly MeterView[], after: readonly MeterView[]): string[] {
  const labels = new Map([...after, ...before].map(({ id, label }) => [id, label]));
  return [...labels].flatMap(([id, label]) => {
    const [was, is] = [before, after].map((meters) => numberText(meters.find((meter) => meter.id === id)?.value ?? 0));
    return was === is ? [] : [`${label} ${was} → ${is}`];
  });
}

/** The effects that somebody is under, each once. */
export const effectsOn = ({ ongoing }: Glance): string[] => [...new Set(ongoing.flatMap(({ under }) => under ?? []))];

export { percent };

/** The chances of the totals from place `first` up to `end`. A `height` is a share of the likeliest total's chance. */
export function totalRows({ denominator, counts }: Distribution, decimals: number, first = 0, end = counts.length) {
  const [, likeliest] = counts.reduce((most, count) => (count[1] > most[1] ? count : most));
  const share = (numerator: bigint) => percent({ numerator, denominator }, decimals);
  let soFar = counts.slice(0, first).reduce((sum, [, ways]) => sum + ways, 0n);
  return counts.slice(first, end).map(([total, ways]) => {
    soFar += ways;
    const height = toNumber({ numerator: ways, denominator: likeliest });
    return { total, height, exactly: share(ways), orLess: share(soFar), orMore: share(denominator - soFar + ways) };
  });
}

/** "cast 84%, backlash 16%" */
export const chancesText = (chances: readonly Chance[]): string =>
  chances.map(({ outcome, chance }) => `${outcome} ${percent(chance)}`).join(", ");

/** ["hit 63%", "fails the save 65%", "falls 73%", "damage 18.4"], less whatever goes without saying. */
export function targetFacts({ hit, fails, falls, meanDamage }: TargetOdds, casting: readonly Chance[] = []): string[] {
  const works = chanceOfSuccess(casting);
  // A spell that cannot miss reaches its target whenever the casting works.
  const verb =
    casting.length > 0 && works.numerator * hit.denominator === hit.numerator * works.denominator ? "works" : "hit";
  const mean = Number((meanDamage.numerator * 100n) / meanDamage.denominator) / 100;
  const isResisted = fails.numerator * hit.denominator !== hit.numerator * fails.denominator;
  return present([
    hit.numerator !== hit.denominator && `${verb} ${percent(hit)}`,
    isResisted && `fails the save ${percent(fails)}`,
    falls.numerator > 0n && `falls ${percent(falls)}`,
    mean > 0 && `${Number(mean.toFixed(1))} damage on average`,
  ]);
}

/** "Ghoul 1: fails the save 65%, falls 73%" for each target of whom there is anything to say. */
export const targetsText = (targets: readonly TargetOdds[]): string[] =>
  targets.flatMap((target) =>
    targetFacts(target).length > 0 ? `${target.name}: ${targetFacts(target).join(", ")}` : [],
  );

/** The chance of an outcome that is not a bad one. */
function chanceOfSuccess(chances: readonly Chance[]): Fraction {
  const fine = chances.filter(({ tone }) => tone !== "bad");
  return fine.reduce((sum, { chance }) => addFractions(sum, chance), fraction(0n, 1n));
}

/** "84%", or nothing where it cannot go badly. */
export const successText = (chances: readonly Chance[] = []): string =>
  chances.some(({ tone }) => tone === "bad") ? percent(chanceOfSuccess(chances)) : "";

/** Odds are worth showing unless one good outcome is certain. */
export const isInDoubt = (chances: readonly Chance[] | undefined): chances is readonly Chance[] =>
  chances !== undefined && (chances.length > 1 || chances.some(({ tone }) => tone === "bad"));
