import { BadInput, mapValues, namesOf, own, readAs, unknownName } from "../base/index.ts";
import { type EngineOptions, Loaded } from "./carried.ts";
import { actionsFor } from "./decide/actions.ts";
import { attempt } from "./decide/attempt.ts";
import { parseCommand } from "./decide/command.ts";
import { decide } from "./decide/decide.ts";
import { type Decision, type Invalid, invalid, type Refused } from "./decide/decision.ts";
import { lookAt } from "./decide/draft.ts";
import type { Dice } from "./decide/rolls.ts";
import { type Aim, aimIn } from "./effects/aim.ts";
import type { Command, Sent } from "./log/entry.ts";
import type { History } from "./log/undo.ts";
import { CalculatorDraft } from "./odds/calculator.ts";
import { type Odds, odds } from "./odds/odds.ts";
import type { Report } from "./rules/portrait.ts";
import type { Caveat } from "./rules/rule.ts";
import type { Choice, CommandPreview, System } from "./rules/system.ts";
import { actorsOf, type Campaign, partyOf } from "./state/campaign.ts";
import { readCampaign } from "./state/stored.ts";
import { catchUp } from "./time/absence.ts";
import { nextDue, nextGain } from "./time/time.ts";
import { type Glance, glance, type SheetOutline, type SheetView, sheetOutline, sheetView } from "./view/sheet.ts";

/** A calculator's answer. */
export interface Calculation extends Report {
  readonly status: "accepted";
  readonly caveats: readonly Caveat[];
}

/** The rules of some systems, as pure functions of a campaign. */
export interface Engine {
  readonly systems: readonly System[];
  /**
   * The same engine, whose `systems` are those in force for this campaign. Every other method follows the system
   * files of the campaign that it is given.
   */
  at(campaign: Campaign): Engine;
  /**
   * Decides one command.
   * @param dice rolls for a command without `rolls`. With neither, the first roll makes it `needs-roll`.
   * @param history is read only by `undo` and `redo`.
   */
  decide(campaign: Campaign, sent: Sent, dice?: Dice, history?: History): Decision;
  /** Whether the rules stand in the way of a command, without carrying it out. */
  check(campaign: Campaign, command: Command): { readonly status: "accepted" } | Refused | Invalid;
  /** The exact chance of each outcome of a command. */
  odds(campaign: Campaign, command: Command): Odds | Refused | Invalid;
  /** How a command's spell is aimed, if it has `effects`. */
  aim(campaign: Campaign, command: Command): Aim | undefined;
  /** Names for a form to offer in the fields of a caster's action. */
  choices(campaign: Campaign, action: string, caster: string): Readonly<Record<string, readonly string[]>>;
  /** The same, each with its facts and description. */
  choicesInFull(campaign: Campaign, action: string, caster: string): Readonly<Record<string, readonly Choice[]>>;
  /** What a command would do, in words, whether or not the rules refuse it. */
  preview(campaign: Campaign, command: Command): ({ readonly status: "accepted" } & Required<CommandPreview>) | Invalid;
  /** The caster's own commands that might make a spell castable or, with no spell, restore their strength. */
  remedies(campaign: Campaign, caster: string, spell?: string): Command[];
  /** The next moment at which something falls due for a caster, by default a resting one, if anything will. */
  nextDue(campaign: Campaign, caster: string, activity?: "rest" | "active"): number | undefined;
  /** @throws {BadInput} when nobody has this name or id. */
  sheet(campaign: Campaign, caster: string): SheetView;
  /** @internal The same sheet, for a screen that weighs one line at a time. */
  outline(campaign: Campaign, caster: string): SheetOutline;
  /** The casters. */
  party(campaign: Campaign): Glance[];
  /** Casters and creatures, in the order of joining. */
  everyone(campaign: Campaign): Glance[];
  /** Runs one of a system's calculators under the campaign's house rules. */
  calculate(campaign: Campaign, system: string, calculator: string, input: unknown): Calculation | Invalid;
  /** @throws {BadInput} when a stored campaign is damaged, or from a newer version. */
  read(stored: unknown): Campaign;
  /** @throws {BadInput} unless the text is a system file that a campaign may store. */
  readSystem(text: string): System;
}

/** An engine that knows these systems. It keeps no state, so one serves any number of campaigns. */
export const createEngine = (list: readonly System[], options: EngineOptions = {}): Engine =>
  engineWith(Loaded.of(list, options));

const engines = new WeakMap<Loaded, Engine>();

function engineWith(systems: Loaded): Engine {
  const engine = engines.get(systems) ?? newEngine(systems);
  engines.set(systems, engine);
  return engine;
}

function newEngine(systems: Loaded): Engine {
  const caughtUp = (campaign: Campaign) => catchUp(systems, campaign)?.campaign ?? campaign;
  function choicesInFull(campaign: Campaign, name: string, casterName: string) {
    const draft = lookAt(systems, caughtUp(campaign));
    const caster = draft.caster(casterName);
    const action = own(actionsFor(draft.systemOf(caster)), name);
    const inFull = (choice: string | Choice) => (typeof choice === "string" ? { name: choice } : choice);
    return mapValues(action?.choices?.(caster, draft) ?? {}, (choices) => choices.map(inFull));
  }
  const glances = (chosen: typeof actorsOf) => (stored: Campaign) => {
    const campaign = caughtUp(stored);
    return chosen(campaign).map((actor) => glance(lookAt(systems, campaign), actor));
  };
  return {
    systems: systems.list,
    at: ({ table }) => engineWith(systems.at(table)),
    decide: (campaign, sent, dice, history) => decide(systems, campaign, sent, dice, history),
    check(campaign, command) {
      try {
        const draft = lookAt(systems, caughtUp(campaign));
        const { refusals: reasons } = attempt(draft, parseCommand(command));
        return reasons.length > 0 ? { status: "refused", reasons, caveats: draft.caveats } : { status: "accepted" };
      } catch (error) {
        return invalid(error);
      }
    },
    odds: (campaign, command) => odds(systems, caughtUp(campaign), command),
    aim(campaign, command) {
      try {
        const draft = lookAt(systems, caughtUp(campaign));
        attempt(draft, parseCommand(command));
        return aimIn(draft);
      } catch (error) {
        // Bad input has no aim, and any other fault is thrown on.
        invalid(error);
        return undefined;
      }
    },
    preview(campaign, command) {
      try {
        return { status: "accepted", ...attempt(lookAt(systems, caughtUp(campaign)), parseCommand(command)).preview() };
      } catch (error) {
        return invalid(error);
      }
    },
    choicesInFull,
    choices: (campaign, action, caster) => mapValues(choicesInFull(campaign, action, caster), namesOf),
    remedies(campaign, name, spell) {
      const draft = lookAt(systems, caughtUp(campaign));
      const caster = draft.caster(name);
      const remedies = draft.systemOf(caster).remedies?.(caster, spell ?? "", draft) ?? [];
      return remedies.map((command) => ({ ...command, caster: caster.name }));
    },
    nextDue(campaign, name, activity = "rest") {
      const draft = lookAt(systems, caughtUp(campaign));
      const caster = draft.caster(name);
      const system = draft.systemOf(caster);
      const pace = caster.undertaking ? "active" : activity;
      const due = Math.min(nextDue(caster, system, pace, draft), nextGain(caster, system, draft));
      return Number.isFinite(due) ? due : undefined;
    },
    sheet: (campaign, caster) => sheetView(systems, caughtUp(campaign), caster),
    outline: (campaign, caster) => sheetOutline(systems, caughtUp(campaign), caster),
    party: glances(partyOf),
    everyone: glances(actorsOf),
    calculate(campaign, id, name, input) {
      try {
        const system = systems.at(campaign.table).get(id);
        if (!system) throw new BadInput(unknownName("system", id, [...systems.keys()]));
        const calculators = system.calculators ?? {};
        const calculator = own(calculators, name);
        if (!calculator) throw new BadInput(unknownName(`${system.name} calculator`, name, Object.keys(calculators)));
        const context = new CalculatorDraft(systems, caughtUp(campaign), system);
        return {
          status: "accepted",
          ...calculator.run(readAs(calculator.input, input), context),
          caveats: context.caveats,
        };
      } catch (error) {
        return invalid(error);
      }
    },
    read: (stored) => readCampaign(systems, stored),
    readSystem: (text) => systems.compile(text),
  };
}
