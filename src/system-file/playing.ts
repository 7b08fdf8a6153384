/** Plays an action, at once or when its time is up. */

import * as z from "zod";
import { BadInput, own } from "../base/index.ts";
import {
  type Action,
  action,
  field,
  figure,
  idOf,
  leaveEffect,
  minus,
  namesOf,
  onTargets,
  type Play,
  plus,
  type RuleContext,
  referredTo,
  type Undertaking,
  undertake,
  withSheet,
} from "../kit/index.ts";
import { type Attempt, askedOf, attemptOf, castSpell, costsOf, factsOf, type Game, type Input } from "./attempt.ts";
import type { Deed } from "./deeds.ts";
import { bare, shapeOf } from "./fields.ts";
import { diceOf, holds, readingsOf } from "./formula.ts";
import { unlessUnworkable } from "./mistakes.ts";
import { heldIn, withHeld } from "./pools.ts";
import { refusalsOf, unworkable } from "./refusals.ts";
import { isSingly, rollTally, rollTotal } from "./rolling.ts";
import { type Mage, type Sheet, type Situation, situationOf, type Tally } from "./situation.ts";

/** Finds the outcome. The dice are rolled only once something reads them. */
function decide(deed: Deed, now: Attempt, play: Play, { effects }: Game) {
  const { roll, outcomes, rule } = deed;
  const afterwards = [
    ...deed.readings.steps,
    ...(deed.id === "cast" && now.spell ? readingsOf(effects.usesOf(now.spell)) : []),
  ];
  const readings = [...new Set([...deed.readings.outcomes, ...afterwards])];
  const firstFitting = (thrown?: () => Tally) => outcomes.findIndex(({ test }) => holds(test, { ...now, thrown }));
  if (!roll) return { outcome: outcomes[firstFitting()] };
  const against = outcomes.find(({ works, test }) => works && test?.against)?.test?.against;
  const call = () => ({
    caster: now.caster,
    label: now.spell?.name ?? deed.label,
    rule,
    dice: diceOf(roll, now),
    against: against?.(now),
  });
  let tally: Tally | undefined;
  const thrown = () => {
    tally ??= rollTally(call(), readings, now, play);
    return tally;
  };
  if (readings.length === 0) thrown();
  const first = outcomes.find(({ test }) => readingsOf(test?.uses ?? []).length > 0 || holds(test, now));
  const isRolled = readingsOf(first?.test?.uses ?? []).length > 0;
  if (!isRolled || afterwards.length > 0 || isSingly(readings))
    return { outcome: outcomes[firstFitting(thrown)], thrown };
  return { outcome: outcomes[rollTotal(call(), readings, play, (shown) => firstFitting(() => shown))] };
}

function paid(deed: Deed, now: Situation, play: Play): Mage {
  return costsOf(deed, now).reduce((caster, [pool, cost]) => {
    const { label, rule } = pool;
    const held = heldIn(pool, caster, play);
    const left = figure(label, [
      plus(held, label, rule),
      minus(Math.min(cost, held), `for ${now.spell?.name ?? deed.label}`, deed.rule),
    ]);
    play.tell(rule, `${caster.name}'s ${label}: ${held} → ${left.value}.`, left);
    return withHeld(pool, caster, play, left.value);
  }, now.caster);
}

function carryOut(deed: Deed, attempt: Attempt, play: Play, game: Game): Mage {
  const { caster, spell, twilight, targets } = attempt;
  const { outcome, thrown } = decide(deed, attempt, play, game);
  const now = { ...attempt, thrown, outcome: outcome?.name };
  const cause = { label: deed.label, rule: outcome?.rule ?? deed.rule };
  const works = outcome?.works ?? true;
  const cast = works ? castSpell(deed, now, game) : undefined;
  const what = `${spell?.name}${onTargets(targets)}`;
  const headline =
    deed.id === "cast"
      ? `${caster.name} ${works ? "casts" : "fails to cast"} ${what}`
      : `${caster.name}: ${deed.label}${spell ? `, ${what}` : ""}`;
  play.tell(
    cause.rule,
    outcome?.says?.(now) ?? `${headline}${outcome && outcome.id !== "cast" ? ` (${outcome.name})` : ""}.`,
  );
  if (outcome || deed.id === "cast") play.conclude(caster, outcome?.id ?? "cast");
  let next = paid(deed, now, play);
  if (twilight !== undefined) next = withSheet(next, { served: { ...next.sheet.served, [deed.id]: twilight } });
  if (cast && spell?.description) play.tell(deed.rule, spell.description);
  if (cast) next = leaveEffect(next, cast, play);
  if (outcome) next = outcome.step.run({ ...now, caster: next }, play, cause);
  return deed.sequel.run({ ...now, caster: next }, play, { ...cause, rule: deed.rule });
}

/** Whether advice may try an action: it is safe, and its steps could change a pool. */
export function isRemedy(deed: Deed, caster: Mage, table: RuleContext, game: Game): boolean {
  const { takesSpell, gm, outcomes, sequel } = deed;
  if (takesSpell || gm || sequel.risky || outcomes.some(({ step }) => step.risky)) return false;
  const unpaid = { ...deed, costs: [] };
  const changes = (play: Play) =>
    carryOut(unpaid, attemptOf(deed, caster, {}, play, game), play, game).sheet.pools !== caster.sheet.pools;
  try {
    return unlessUnworkable(
      () => table.tryOut(changes).some(({ result }) => result),
      () => false,
    );
  } catch (error) {
    // Its dice can fall in too many ways to try.
    if (error instanceof BadInput) return false;
    throw error;
  }
}

/** It holds nothing that a later version of the file could fail to read. */
const underWaySchema = (list: string) =>
  z.strictObject({
    action: z.string(),
    spell: field.reference(list).optional(),
    targets: field.list(field.target),
    asked: z.record(z.string(), z.union([z.number(), z.boolean(), z.string()])),
    twilight: field.moment.optional(),
  });

type UnderWay = z.output<ReturnType<typeof underWaySchema>>;

/** An action that takes time is paid for and rolled when it ends, by the rules as they are then. */
export function undertakingOf(game: Game, rule: Deed["rule"]): Undertaking<Sheet, UnderWay> {
  const deedOf = ({ action }: UnderWay) =>
    game.deeds.find(({ id }) => id === action) ?? game.deeds.find(({ formerly }) => formerly.includes(action));
  return {
    kind: "action",
    data: underWaySchema(game.list.key),
    finish(stored, data, play) {
      const caster = game.sheets.upToDate(stored);
      const deed = deedOf(data);
      const spell = data.spell === undefined ? undefined : referredTo(game.sheets.spellsOf(caster), data.spell);
      const lapse = (why: string) => {
        play.tell(deed?.rule ?? rule, `What ${caster.name} began comes to nothing, and costs nothing: ${why}.`);
        return caster;
      };
      if (!deed) return lapse("the rules no longer have that action");
      if (deed.takesSpell && !spell) return lapse("the spell is no longer on the sheet");
      const asked = Object.fromEntries(
        deed.asks.map(({ key, formerly, schema }) => [
          key,
          schema.safeParse([key, ...formerly].map((name) => own(data.asked, name)).find((one) => one !== undefined))
            .data,
        ]),
      );
      return unlessUnworkable(() => {
        const choosing = { ...situationOf(caster, play), spell };
        const now = {
          ...choosing,
          asked: askedOf(deed, asked, choosing),
          seconds: 0,
          targets: data.targets,
          twilight: data.twilight,
        };
        return carryOut(deed, now, play, game);
      }, lapse);
    },
    interrupted(caster, data, play) {
      if (deedOf(data)?.id === "cast") play.conclude(caster, INTERRUPTED);
      return caster;
    },
  };
}

const INTERRUPTED = "interrupted";

export function actionOf(deed: Deed, game: Game, undertaking: Undertaking<Sheet, UnderWay>): Action<Sheet, Input> {
  const { id, label, summary, gm, takesSpell, outcomes, asks } = deed;
  const { upToDate, spellsOf, starters } = game.sheets;
  const aim: Record<string, z.ZodType> = {
    ...(takesSpell && { spell: field.name.describe("Which spell") }),
    ...(id === "cast" && { target: field.list(field.target).default([]).describe("Whom it is cast on") }),
  };
  const input: z.ZodType<Input> = z.preprocess(bare, z.strictObject({ ...aim, ...shapeOf(asks) }));
  const tones = Object.fromEntries(outcomes.map(({ id, works }) => [id, works ? ("good" as const) : ("bad" as const)]));
  return action({
    label,
    summary,
    gm,
    input,
    example: takesSpell && starters[0] ? { spell: starters[0].name } : {},
    outcomes:
      id === "cast"
        ? { ...(outcomes.length > 0 ? tones : { cast: "good" }), [INTERRUPTED]: "bad" }
        : outcomes.length > 0
          ? tones
          : undefined,
    timed: id === "cast" || deed.time !== undefined,
    choices: (caster: Mage) => Object.fromEntries(takesSpell ? [["spell", namesOf(spellsOf(upToDate(caster)))]] : []),
    refusals: (caster, given, table) =>
      unlessUnworkable(
        () => refusalsOf(deed, attemptOf(deed, upToDate(caster), given, table, game), table, game),
        (why) => [unworkable(deed, why)],
      ),
    preview: (caster, given, table) => ({
      ...(id === "cast" && { deed: `cast ${given.spell}${onTargets(given.target ?? [])}` }),
      facts: factsOf(deed, upToDate(caster), given, table, game).facts,
    }),
    perform(stored, given, play) {
      const caster = upToDate(stored);
      const now = attemptOf(deed, caster, given, play, game);
      if (now.seconds === 0) return carryOut(deed, now, play, game);
      const { spell, twilight, seconds, asked = {} } = now;
      const data = {
        action: id,
        targets: [...now.targets],
        asked,
        ...(spell && { spell: idOf(spell) }),
        ...(twilight !== undefined && { twilight }),
      };
      return undertake(
        caster,
        undertaking,
        { label: id === "cast" ? `casting ${spell?.name}` : `doing “${label}”`, seconds, data },
        play,
      );
    },
  });
}
