import type { CastingOrder, FullStrength, Plan, Step, When } from "../advice/index.ts";
import { capitalised, counted, dayOf, formatClock, formatDuration, formatTimeOfDay, listed } from "../base/index.ts";
import { readingText } from "./numbers.ts";

const sentence = (text: string) => `${capitalised(text)}.`;

/** The day is named only where it is not the day of `since`. */
const timeText = (clock: number, since: number) =>
  dayOf(clock) === dayOf(since) ? formatTimeOfDay(clock) : formatClock(clock);

/** @param named says whose each step is, for a plan that involves several casters. */
function stepText({ command, deed, ends }: Step, began: number, named: boolean): string {
  if (command.do === "pass") {
    const active = Object.keys(command.except ?? {});
    const how = active.length === 0 ? "rest" : named ? `rest with ${listed(active)} active` : "stay active";
    return `${how} until ${timeText(ends, began)}`;
  }
  return named && command.caster ? `have ${command.caster} ${deed}` : deed;
}

/** "rest until 05:00", "meditate". A step that repeats is counted. */
function stepTexts({ steps }: Plan, now: number, named = false): string[] {
  const runs: { text: string; times: number }[] = [];
  for (const [index, step] of steps.entries()) {
    const text = stepText(step, steps[index - 1]?.ends ?? now, named);
    const last = runs.at(-1);
    if (last?.text === text) last.times++;
    else runs.push({ text, times: 1 });
  }
  return runs.map(({ text, times }) => (times > 1 ? `${text} ${times} times` : text));
}

/** "This gives up the combat.", or nothing. */
export const givesUpText = (losses: readonly string[]): string =>
  losses.length > 0 ? `This gives up ${listed([...new Set(losses)])}.` : "";

/** The steps as a sentence, then what they give up and what they take for granted. */
function planText(plan: Plan, steps: readonly string[]): string {
  const luck = plan.needsLuck && "This takes it that the rolls on the way succeed.";
  return [sentence(steps.join(", ")), givesUpText(plan.givesUp), luck].filter(Boolean).join(" ");
}

const NOT_IN_THIS_FIGHT = "Not in this fight.";

const STOPPED = "The search stopped at its bound";

/** "Rest until day 2 05:00, meditate, cast at 06:00, in 10 h." */
export function whenText(when: When, now: number, verb = "cast"): string {
  if (when.status === "unknown") return `${STOPPED} without finding a way.`;
  if (when.status !== "possible") {
    if (!when.helps) return "Waiting, resting and sleeping will not help.";
    if (when.helps.afterTheFight) return NOT_IN_THIS_FIGHT;
    return `${planText(when.helps, stepTexts(when.helps, now))} Even then it would be refused.`;
  }
  const { clock, steps, afterTheFight, onTheirTurn } = when;
  if (steps.length === 0) return onTheirTurn ? "On their turn." : "Now.";
  if (afterTheFight)
    return `${NOT_IN_THIS_FIGHT} ${clock === now ? "Once it is over." : `It takes ${formatDuration(clock - now)} more once it is over.`}`;
  // A rest has just named the time.
  const time = steps.at(-1)?.command.do === "pass" ? "then" : `at ${timeText(clock, steps.at(-2)?.ends ?? now)}`;
  const at = onTheirTurn ? "on their turn" : clock === now ? "at once" : `${time}, in ${formatDuration(clock - now)}`;
  return planText(when, [...stepTexts(when, now), `${verb} ${at}`]);
}

/** How long, how, and what stays short: a sentence each. */
export function strengthLines(strength: FullStrength, now: number): string[] {
  const { steps, clock, short, down, stopped } = strength;
  const best = stopped ? "as strong as the search could make them" : "as strong as rest can make them";
  const state = short.length > 0 ? best : "at full strength";
  const who = down.some(({ condition }) => condition === "dead") ? "Everybody alive" : "Everybody";
  const at = clock === now ? "at once" : `at ${formatClock(clock)}, in ${formatDuration(clock - now)}`;
  const how = strength.afterTheFight
    ? "That is if the fight ends now."
    : planText(strength, stepTexts(strength, now, true));
  return [
    ...(steps.length > 0 ? [`${who} can be ${state} ${at}.`, how] : [`${who} is ${state}.`]),
    ...down.flatMap(({ name, condition }) => (condition === "unconscious" ? `${name} has yet to be woken.` : [])),
    ...short.map(({ caster, meter }) => {
      const held = meter.heldBy?.length ? `, held by ${listed([...new Set(meter.heldBy)])}` : "";
      return `That leaves ${caster}'s ${meter.label} at ${readingText(meter)}${held}.`;
    }),
    ...(stopped ? [`${STOPPED}, so a better plan may exist.`] : []),
  ];
}

export function orderText({ order, leftOut, stopped }: CastingOrder): string {
  const wanted = order.length + leftOut.length;
  if (order.length === 0) return "None can be cast now.";
  const how = `${order.join(", then ")}.`;
  if (leftOut.length === 0) return `${wanted > 1 ? `All ${wanted}` : "It"} can be cast now: ${how}`;
  const share = `${order.length} of ${counted(wanted, "spell")} can be cast now: ${how}`;
  return stopped ? `At least ${share} ${STOPPED}, so a longer order may exist.` : share;
}
