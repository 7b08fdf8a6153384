import { bounds } from "../../dice/index.ts";
import type { Campaign, Dice, Engine, Question } from "../../engine/index.ts";
import type { Contender } from "./comparison.ts";
import { type Leg, Player } from "./policy.ts";

/** How a leg went, and where it left the caster. */
export interface Arrival extends Pick<Player, "outcomes" | "caveats" | "refused" | "unable"> {
  readonly leg: Leg;
  readonly place: Place;
}

/** The state of the campaign between two legs. */
interface Place {
  readonly campaign: Campaign;
  /** Empty unless they are read here. */
  readonly meters: readonly number[];
  /** The next leg's first roll or, if it has none, its end. */
  next?: Fork | Arrival;
}

/** A roll on the way. */
interface Fork {
  readonly question: Question;
  /** Which of the ways a total takes. */
  wayOf(total: number): number;
  readonly ways: Map<number, Fork | Arrival>;
}

/** Dice with more totals than this are not worth reading in advance. */
const MOST_TOTALS = 100;

/** Totals that the rule reads alike go the same way. They are read now, while the command is still at this roll. */
function forkAt({ casterId, dice, among, read }: Question): Fork {
  const [least, most] = bounds(dice);
  const readings: unknown[] = [];
  if (read && !among && most - least < MOST_TOTALS) {
    for (let total = least; total <= most; total++) readings.push(read(total));
  }
  return { question: { casterId, dice, among }, wayOf: byReading(readings, least), ways: new Map() };
}

/** It is made apart from the fork, so that it does not keep the rule's `read`, and with that a whole draft. */
const byReading = (readings: readonly unknown[], least: number) => (total: number) =>
  readings.length > 0 ? readings.indexOf(readings[total - least]) : total;

/**
 * The ways that one contender's trials have gone. The rules are pure, so the engine plays a leg only the first time
 * that it begins in some place and its dice are read in some way. Every trial still throws all of its own.
 */
export class Trail {
  readonly legs: readonly Leg[];
  /** How many legs the engine has played. */
  played = 0;
  readonly #start: Place;
  readonly #engine: Engine;
  readonly #contender: Contender;
  readonly #places = new Map<Leg, Map<string, Place>>();

  constructor(engine: Engine, contender: Contender, legs: readonly Leg[]) {
    this.legs = legs;
    this.#engine = engine;
    this.#contender = contender;
    this.#start = { campaign: contender.campaign, meters: [] };
  }

  /** One trial, leg by leg. */
  journey(dice: Dice): Arrival[] {
    let place = this.#start;
    return this.legs.map((leg) => {
      const arrival = this.#follow(place, leg, dice);
      place = arrival.place;
      return arrival;
    });
  }

  #follow(from: Place, leg: Leg, dice: Dice): Arrival {
    const totals: number[] = [];
    let { next } = from;
    while (next && "ways" in next) {
      const total = dice(next.question);
      totals.push(total);
      next = next.ways.get(next.wayOf(total));
    }
    return next ?? this.#play(from, leg, totals, dice);
  }

  /** @param thrown the totals that have fallen already. */
  #play(from: Place, leg: Leg, thrown: number[], dice: Dice): Arrival {
    let last: { fork: Fork; way: number } | undefined;
    function leadTo(next: Fork | Arrival) {
      if (last) last.fork.ways.set(last.way, next);
      else from.next = next;
    }
    const player = new Player(this.#engine, this.#contender, from.campaign, (question) => {
      const known = last ? last.fork.ways.get(last.way) : from.next;
      const fork = known && "ways" in known ? known : forkAt(question);
      leadTo(fork);
      const total = thrown.shift() ?? dice(question);
      last = { fork, way: fork.wayOf(total) };
      return total;
    });
    leg.play(player);
    this.played++;
    const { campaign, outcomes, caveats, refused, unable } = player;
    const arrival = { leg, place: this.#placeAfter(leg, campaign), outcomes, caveats, refused, unable };
    leadTo(arrival);
    return arrival;
  }

  #placeAfter(leg: Leg, campaign: Campaign): Place {
    const places = this.#places.get(leg) ?? new Map<string, Place>();
    const key = JSON.stringify([campaign.actors, campaign.table.clock, campaign.table.combat]);
    const meters = () => this.#engine.party(campaign).flatMap(({ meters }) => meters.map(({ value }) => value));
    const place = places.get(key) ?? { campaign, meters: leg.reads ? meters() : [] };
    this.#places.set(leg, places.set(key, place));
    return place;
  }
}
