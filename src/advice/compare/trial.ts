import { partyOf } from "../../engine/campaign.ts";
import { formatDuration } from "../../engine/duration.ts";
import type { Accepted, Campaign, Caveat, Command, Decision, Dice, Engine, Refusal } from "../../engine/index.ts";
import { restFor } from "../moment.ts";
import type { Contender } from "./comparison.ts";
import type { Appointment } from "./schedule.ts";

/** What happened to one caster in one run through the schedule. */
export interface Outcome {
  /** How often each outcome of a casting came up. */
  readonly counts: ReadonlyMap<string, number>;
  /** Castings that the schedule wanted and the rules refused. */
  readonly refused: number;
  /** Seconds in which the caster was free, and could have cast none of their spells. */
  readonly unable: number;
  /** Each meter, before and then after each appointment. */
  readonly readings: readonly (readonly number[])[];
  readonly caveats: readonly Caveat[];
}

/**
 * The policy: at each chance, cast the first listed spell that the rules allow; let go of whatever is still going when
 * a fight or a scene ends; between appointments, take each of the game's own remedies that fits.
 */
export class Trial {
  readonly #engine: Engine;
  readonly #casts: readonly Command[];
  readonly #dice: Dice;
  readonly #id: string;
  readonly #counts = new Map<string, number>();
  readonly #caveats = new Map<string, Caveat>();
  #campaign: Campaign;
  #played = 0;
  #refused = 0;
  #unable = 0;

  constructor(engine: Engine, { campaign, casts }: Contender, dice: Dice) {
    this.#engine = engine;
    this.#campaign = campaign;
    this.#casts = casts;
    this.#dice = dice;
    this.#id = partyOf(campaign)[0]?.id ?? "";
  }

  run(schedule: readonly Appointment[]): Outcome {
    const readings: number[][] = [];
    const read = () =>
      readings.push(this.#engine.party(this.#campaign).flatMap(({ meters }) => meters.map(({ value }) => value)));
    for (const appointment of schedule) {
      this.#fillTimeUntil(appointment.clock);
      read();
      this.#keep(appointment);
      read();
    }
    return {
      counts: this.#counts,
      refused: this.#refused,
      unable: this.#unable,
      readings,
      caveats: [...this.#caveats.values()],
    };
  }

  get #clock() {
    return this.#campaign.table.clock;
  }

  get #caster() {
    return this.#campaign.casters[this.#id];
  }

  #keep({ kind, castings, seconds }: Appointment): void {
    if (kind === "fight" || kind === "scene") this.#castThrough(kind, castings);
    else if (kind !== "end") this.#spendTime(kind === "rest" ? restFor(seconds) : { do: kind });
  }

  #castThrough(kind: "fight" | "scene", castings: number): void {
    if (kind === "fight") this.#play({ do: "start-combat" });
    for (let casting = 0; casting < castings; casting++) {
      if (!this.#caster?.undertaking && !this.#casts.some((cast) => this.#play(cast))) this.#refused++;
      if (kind === "fight") this.#play({ do: "next-round" });
    }
    if (this.#caster?.undertaking) this.#play({ do: "abandon", caster: this.#id });
    this.#play({ do: "end-scene" });
    for (const { id } of this.#caster?.effects ?? []) this.#play({ do: "dismiss", caster: this.#id, spell: id });
  }

  #fillTimeUntil(end: number): void {
    while (this.#clock < end) {
      const from = this.#clock;
      const opens = this.#engine.remedies(this.#campaign, this.#id).flatMap((remedy) => {
        const decision = this.#decide(remedy);
        if (decision.status === "accepted" && decision.campaign.table.clock <= end) this.#elapse(decision);
        return decision.status === "refused" ? (latest(decision.reasons) ?? []) : [];
      });
      const next = Math.min(end, ...opens.filter((clock) => clock > from));
      if (this.#clock === from) this.#spendTime({ do: "pass", time: formatDuration(next - from) });
    }
  }

  #spendTime(command: Command): void {
    const decision = this.#decide(command);
    if (decision.status !== "accepted") throw new Error(`a trial could not ${command.do}`);
    this.#elapse(decision);
  }

  /** Takes a decision that passes time, and counts as much of that time as the caster could not have cast. */
  #elapse(decision: Accepted): void {
    const from = this.#clock;
    const able = this.#ableFrom();
    this.#take(decision);
    if (able === from) return;
    // A refusal's `until` may count on a remedy that was not taken, so it holds only if the caster is able by now.
    this.#unable += (able < this.#clock && this.#ableFrom() === this.#clock ? able : this.#clock) - from;
  }

  /** Now, if any of the spells is allowed. Otherwise the soonest that the refusals name. */
  #ableFrom(): number {
    let soonest = Number.POSITIVE_INFINITY;
    for (const cast of this.#casts) {
      const verdict = this.#engine.check(this.#campaign, cast);
      if (verdict.status === "accepted") return this.#clock;
      if (verdict.status === "refused") soonest = Math.min(soonest, latest(verdict.reasons) ?? soonest);
    }
    return soonest;
  }

  #decide(command: Command): Decision {
    return this.#engine.decide(this.#campaign, { id: String(this.#played++), command }, this.#dice);
  }

  #play(command: Command): boolean {
    const decision = this.#decide(command);
    if (decision.status === "accepted") this.#take(decision);
    return decision.status === "accepted";
  }

  #take({ campaign, entry: { outcome, caveats } }: Accepted): void {
    this.#campaign = campaign;
    if (outcome) this.#counts.set(outcome, (this.#counts.get(outcome) ?? 0) + 1);
    for (const caveat of caveats) this.#caveats.set(caveat.id, caveat);
  }
}

/** When waiting will have lifted all of them, if each says. */
const latest = (reasons: readonly Refusal[]): number | undefined =>
  reasons.every(({ until }) => until !== undefined) ? Math.max(...reasons.map(({ until = 0 }) => until)) : undefined;
