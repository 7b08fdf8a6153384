/**
 * The policy: at each chance, cast the first listed spell that the rules allow and that there is time for; let go of
 * whatever is still going when a fight or a scene ends; between appointments, take each of the game's remedies that fits.
 */
import { formatDuration, TURNS_A_ROUND } from "../../base/index.ts";
import {
  type Accepted,
  type Campaign,
  type Caveat,
  type Command,
  type Decision,
  type Dice,
  type Engine,
  type Refusal,
  turnsGone,
} from "../../engine/index.ts";
import { restFor } from "../moment.ts";
import type { Contender } from "./comparison.ts";
import type { Appointment } from "./schedule.ts";

/** A short part of a trial. What comes of it depends on nothing but the campaign before it and its dice. */
export interface Leg {
  play(player: Player): void;
  /** The meters are read after it, which happens before and after each appointment. */
  readonly reads?: boolean;
}

export const legsOf = (schedule: readonly Appointment[]): Leg[] =>
  schedule.flatMap((appointment, place): Leg[] => {
    const { clock, kind, castings, seconds } = appointment;
    const arrive: Leg = { play: (player) => player.fillTimeUntil(clock), reads: true };
    if (kind === "end") return [arrive, { play() {}, reads: true }];
    if (kind !== "fight" && kind !== "scene") {
      const command = kind === "rest" ? restFor(seconds) : { do: kind };
      return [arrive, { play: (player) => player.spendTime(command), reads: true }];
    }
    const next = schedule[place + 1]?.clock ?? clock;
    const chances = Array.from(
      { length: castings },
      (_, round): Leg => ({
        play(player) {
          if (kind === "fight" && round === 0) player.play({ do: "start-combat" });
          player.cast(castings - round, next);
          if (kind === "fight") player.play({ do: "next-round" });
        },
      }),
    );
    return [arrive, ...chances, { play: (player) => player.letGo(), reads: true }];
  });

/** Plays one leg for one caster, and keeps count. */
export class Player {
  campaign: Campaign;
  readonly outcomes: string[] = [];
  readonly caveats: Caveat[] = [];
  /** Castings that the schedule wanted and for which no spell would do. */
  refused = 0;
  /** Seconds in which the caster was free, and could have cast none of their spells. */
  unable = 0;
  readonly #engine: Engine;
  readonly #casts: readonly Command[];
  readonly #id: string;
  readonly #dice: Dice;

  constructor(engine: Engine, { id, casts }: Contender, campaign: Campaign, dice: Dice) {
    this.campaign = campaign;
    this.#engine = engine;
    this.#casts = casts;
    this.#id = id;
    this.#dice = dice;
  }

  get #clock() {
    return this.campaign.table.clock;
  }

  get #caster() {
    return this.campaign.actors[this.#id];
  }

  /**
   * @param rounds how many are left of a fight, counting this one.
   * @param next when the next appointment begins, which ends a scene.
   */
  cast(rounds: number, next: number): void {
    if (this.#caster?.undertaking) return;
    for (const cast of this.#casts) {
      const decision = this.#decide(cast);
      if (decision.status === "refused") this.caveats.push(...decision.caveats);
      if (decision.status !== "accepted" || !this.#endsWithin(rounds, decision.campaign)) continue;
      if (decision.campaign.table.clock > Math.max(next, this.#clock)) continue;
      this.#take(decision);
      return;
    }
    this.refused++;
  }

  #endsWithin(rounds: number, { actors, table: { clock, combat, settings } }: Campaign): boolean {
    const ends = actors[this.#id]?.undertaking?.ends;
    if (!ends) return true;
    if ("turn" in ends) return ends.turn <= turnsGone(combat) + rounds * TURNS_A_ROUND;
    return ends.clock <= clock + rounds * settings.round;
  }

  letGo(): void {
    if (this.#caster?.undertaking) this.play({ do: "abandon", caster: this.#id });
    this.play({ do: "end-scene" });
    for (const { id } of this.#caster?.effects ?? []) this.play({ do: "dismiss", caster: this.#id, spell: id });
  }

  fillTimeUntil(end: number): void {
    while (this.#clock < end) {
      const from = this.#clock;
      const opens = this.#engine.remedies(this.campaign, this.#id).flatMap((remedy) => {
        const decision = this.#decide(remedy);
        if (decision.status === "accepted" && decision.campaign.table.clock <= end) this.#elapse(decision);
        return decision.status === "refused" ? (latest(decision.reasons) ?? []) : [];
      });
      const next = Math.min(end, ...opens.filter((clock) => clock > from));
      if (this.#clock === from) this.spendTime({ do: "pass", time: formatDuration(next - from) });
    }
  }

  spendTime(command: Command): void {
    const decision = this.#decide(command);
    if (decision.status !== "accepted") throw new Error(`a trial could not ${command.do}`);
    this.#elapse(decision);
  }

  /** Takes a decision that passes time, and counts as much of that time as the caster could not have cast. */
  #elapse(decision: Accepted): void {
    const from = this.#clock;
    const able = this.#ableFrom();
    // A remedy may have outcomes of its own, which are no castings.
    this.#take(decision, decision.entry.caster === undefined);
    if (able === "now") return;
    // A refusal's `until` may count on a remedy that was not taken, so it holds only if the caster is able by now.
    const held = able > from && able < this.#clock && this.#ableFrom() === "now";
    this.unable += (held ? able : this.#clock) - from;
  }

  /** Now, if any of the spells is allowed. Otherwise the soonest that the refusals name. */
  #ableFrom(): number | "now" {
    let soonest = Number.POSITIVE_INFINITY;
    for (const cast of this.#casts) {
      const verdict = this.#engine.check(this.campaign, cast);
      if (verdict.status === "accepted") return "now";
      if (verdict.status !== "refused") continue;
      soonest = Math.min(soonest, latest(verdict.reasons) ?? soonest);
      this.caveats.push(...verdict.caveats);
    }
    return soonest;
  }

  #decide(command: Command): Decision {
    return this.#engine.decide(this.campaign, { id: `${this.#clock}`, command }, this.#dice);
  }

  play(command: Command): void {
    const decision = this.#decide(command);
    if (decision.status === "accepted") this.#take(decision);
  }

  #take({ campaign, entry: { outcome, caveats } }: Accepted, counts = true): void {
    this.campaign = campaign;
    if (outcome && counts) this.outcomes.push(outcome);
    this.caveats.push(...caveats);
  }
}

/** When waiting will have lifted all of them, if each says. */
const latest = (reasons: readonly Refusal[]): number | undefined =>
  reasons.every(({ until }) => until !== undefined) ? Math.max(...reasons.map(({ until = 0 }) => until)) : undefined;
