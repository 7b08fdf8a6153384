import { counted, formatDuration, limits } from "../../base/index.ts";
import { warningsOf } from "../commands/party.ts";
import { buttonOptions, counterPanels } from "../counters/buttons.ts";
import { attempt } from "../decide/attempt.ts";
import { parseCommand } from "../decide/command.ts";
import { invalid } from "../decide/decision.ts";
import { type Draft, lookAt, type Systems } from "../decide/draft.ts";
import { appliedFacts, endsOf, onTargets } from "../effects/lasting.ts";
import { loadedFor, sideOf } from "../encounter/creatures.ts";
import { healthOf, metersOf } from "../encounter/health.ts";
import type { Command } from "../log/entry.ts";
import { type Chance, odds } from "../odds/odds.ts";
import { budget, type Spend } from "../odds/paths.ts";
import type { MeterView, Option, Panel } from "../rules/portrait.ts";
import type { Caveat, Refusal } from "../rules/rule.ts";
import { tableRules } from "../rules/table-rules.ts";
import type { Campaign, Caster, Effect, Health } from "../state/campaign.ts";
import { timeLeft } from "../time/undertakings.ts";

/** Something under way on a caster. */
export interface Ongoing {
  readonly kind: "undertaking" | "project" | "effect";
  readonly label: string;
  /** "10 min left", "until the scene ends" */
  readonly left: string;
  readonly ends?: number;
  /** Of an effect that the actor is under: its name, and its conditions and modifiers. */
  readonly under?: string;
  readonly facts?: readonly string[];
  /** Ends it early. */
  readonly stop: Command;
  /** Sets off what it does later. It takes a `target`. */
  readonly later?: Command;
}

/** A caster or a creature at a glance. */
export interface Glance {
  readonly id: string;
  readonly name: string;
  readonly system: string;
  readonly condition: Caster["condition"];
  readonly hidden?: true;
  readonly creature?: true;
  /** "party", "foes" or any other. */
  readonly side: string;
  /** Absent for one who is up and whose health is not tracked. */
  readonly health?: Health;
  /** It is their turn. */
  readonly acting: boolean;
  readonly meters: readonly MeterView[];
  readonly ongoing: readonly Ongoing[];
  readonly caveats: readonly Caveat[];
}

/** A line of a sheet: something that the caster might do, with its odds or what stands in its way. */
export interface OptionView extends Option {
  /** Empty when the command would be accepted. */
  readonly refusals: readonly Refusal[];
  /** Absent where the action has no outcomes, is refused, or is too much to count. */
  readonly chances?: readonly Chance[];
  readonly caveats: readonly Caveat[];
}

/** A caster's whole sheet. */
export interface SheetView extends Glance {
  readonly headline: string;
  readonly notes: string;
  readonly gmNotes?: string;
  readonly options: readonly OptionView[];
  /** The system's actions that the sheet leaves out. */
  readonly lacks?: readonly string[];
  readonly panels: readonly Panel[];
  readonly warnings: readonly Refusal[];
}

/** A sheet whose lines have yet to be weighed, which is most of the work of a long one. */
export interface SheetOutline extends Omit<SheetView, "options"> {
  readonly options: readonly Option[];
  /** One of the `options`, with its odds. */
  weighed(option: Option): OptionView;
}

export function glance(draft: Draft, caster: Caster): Glance {
  const { id, name, system, condition, hidden, creature } = caster;
  return {
    id,
    name,
    system,
    condition,
    hidden,
    creature,
    side: sideOf(caster),
    health: healthOf(caster, loadedFor(draft.systems, caster)),
    acting: draft.combat?.order?.acting.includes(id) ?? false,
    meters: metersOf(caster, draft).map(({ set, rule, overrun, ...meter }) => meter),
    ongoing: ongoing(caster, draft),
    caveats: draft.caveats,
  };
}

/** A fight counts in rounds whatever is short enough to end within it. */
function lengthIn({ combat, settings }: Draft, seconds: number): string {
  const rounds = seconds / settings.round;
  const isCounted = combat && !combat.order?.label && Number.isInteger(rounds) && rounds <= 20;
  return isCounted ? counted(rounds, "round") : formatDuration(seconds);
}

function effectLeft(ends: Effect["ends"] | undefined, draft: Draft): Pick<Ongoing, "left" | "ends"> {
  if (ends === undefined) return { left: "while it lasts" };
  if (typeof ends === "number") {
    return {
      left: ends > draft.clock ? `${lengthIn(draft, ends - draft.clock)} left` : "until its caster's turn",
      ends,
    };
  }
  return { left: ends === "scene" ? "until the scene ends" : "until dismissed" };
}

function ongoing(actor: Caster, draft: Draft): Ongoing[] {
  const { name: caster, undertaking, project, effects, under = [] } = actor;
  const all: Ongoing[] = [];
  if (undertaking) {
    const { label, ends } = undertaking;
    const left = `${timeLeft(undertaking, draft)} left`;
    all.push({
      kind: "undertaking",
      label,
      left,
      ...("clock" in ends && { ends: ends.clock }),
      stop: { do: "abandon", caster },
    });
  }
  if (project) {
    const left = `${project.daysLeft} of ${counted(project.days, "day")} left`;
    all.push({ kind: "project", label: project.label, left, stop: { do: "abandon", caster, project: true } });
  }
  for (const own of loadedFor(draft.systems, actor)?.ownProjects?.(actor, draft) ?? []) {
    all.push({ kind: "project", ...own, stop: { ...own.stop, caster } });
  }
  for (const effect of effects) {
    const borne = under.filter(({ source }) => source === effect.id);
    const isOnHolder = borne.length > 0 || (effect.targets.length === 0 && !effect.later);
    all.push({
      kind: "effect",
      label: effect.name + onTargets(effect.targets),
      ...effectLeft(effect.ends, draft),
      ...(isOnHolder && { under: effect.name, facts: borne.flatMap(appliedFacts) }),
      stop: { do: "dismiss", caster, spell: effect.id },
      ...(effect.later && { later: { do: "trigger", caster, spell: effect.id } }),
    });
  }
  for (const applied of under.filter(({ source }) => !effects.some(({ id }) => id === source))) {
    all.push({
      kind: "effect",
      label: applied.name,
      ...effectLeft(endsOf(applied, draft.campaign), draft),
      under: applied.name,
      facts: appliedFacts(applied),
      stop: { do: "dismiss", caster, spell: applied.id },
    });
  }
  return all;
}

export function sheetView(systems: Systems, campaign: Campaign, name: string): SheetView {
  const { weighed, ...outline } = sheetOutline(systems, campaign, name);
  return { ...outline, options: outline.options.map(weighed) };
}

export function sheetOutline(systems: Systems, campaign: Campaign, name: string): SheetOutline {
  const draft = lookAt(systems, campaign);
  const caster = draft.caster(name);
  const system = draft.systemOf(caster);
  const { headline, options: own, lacks, panels } = system.portrait(caster, draft);
  const glanced = glance(draft, caster);
  const options = [...own, ...buttonOptions(caster, draft)].map((option) => ({
    ...option,
    command: { ...option.command, caster: caster.name },
  }));
  const spend = budget(limits.sheetOddsWork);
  const views = new Map<Option, OptionView>();
  function weighed(option: Option): OptionView {
    // The lines share one budget, so they are weighed in order, whichever is asked for first.
    for (const next of options.slice(views.size)) {
      if (views.has(option)) break;
      views.set(next, weigh(systems, campaign, next, spend));
    }
    const view = views.get(option);
    if (!view) throw new Error(`${option.name} is not a line of this sheet`);
    return view;
  }
  return {
    ...glanced,
    headline,
    notes: caster.notes,
    gmNotes: caster.gmNotes,
    options,
    weighed,
    lacks,
    panels: [...counterPanels(caster, draft), ...panels],
    warnings: warningsOf(caster, draft),
  };
}

function weigh(systems: Systems, campaign: Campaign, option: Option, spend: Spend): OptionView {
  const draft = lookAt(systems, campaign);
  try {
    const { refusals, action } = attempt(draft, parseCommand(option.command));
    const answer =
      refusals.length === 0 && action?.outcomes ? odds(systems, campaign, option.command, spend) : undefined;
    if (answer?.status !== "accepted") return { ...option, refusals, caveats: draft.caveats };
    return { ...option, refusals, chances: answer.chances, caveats: answer.caveats };
  } catch (error) {
    // A sheet can name what a changed table no longer has. That spoils one line, not the sheet.
    const { message, rule = tableRules.edit.id } = invalid(error).problem;
    return { ...option, refusals: [{ rule, message, firm: true }], caveats: draft.caveats };
  }
}
