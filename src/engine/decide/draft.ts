import {
  BadInput,
  foldName,
  limits,
  type Named,
  own,
  type Path,
  present,
  ruleTitle,
  without,
} from "../../base/index.ts";
import type { NamedValues } from "../../dice/index.ts";
import { systemsAt } from "../carried.ts";
import type { Answering } from "../effects/answers.ts";
import { endEffect, liftAll } from "../effects/lasting.ts";
import { playAgain, resolve } from "../effects/resolve.ts";
import type { Strike } from "../effects/strike.ts";
import { targetRefusals } from "../effects/targets.ts";
import type { EffectStep } from "../effects/vocabulary.ts";
import { loadedFor } from "../encounter/creatures.ts";
import { heal, hurt, kill, knockOut, shake } from "../encounter/health.ts";
import { type Command, type Entry, type Event, type Roll, SECRET_ROLLER } from "../log/entry.ts";
import { budget, Explorer } from "../odds/paths.ts";
import type { Amount, CastSpell, EffectSource } from "../rules/bodies.ts";
import { type Catalogue, catalogueKey } from "../rules/catalogue.ts";
import type { Answer, Answerable, Interruption, Memory, Play, Reading, RollCall } from "../rules/context.ts";
import type { Figure } from "../rules/figure.ts";
import { type RuleTable, type Ruling, tableInUse } from "../rules/house-rule.ts";
import type { Caveat, Refusal, Refusals, Rule } from "../rules/rule.ts";
import type { System } from "../rules/system.ts";
import { canBeWaived, tableRules } from "../rules/table-rules.ts";
import {
  type Actor,
  type AppliedEffect,
  actorsOf,
  CAMPAIGN_FORMAT,
  type Campaign,
  type Caster,
  type Effect,
  everyoneIn,
  findActor,
  requireActor,
  type TableState,
} from "../state/campaign.ts";
import { abandonProject } from "../time/projects.ts";
import { interrupt } from "../time/undertakings.ts";
import { Roller } from "./rolls.ts";

export type Systems = ReadonlyMap<string, System>;

// These guards are the only places where a sheet regains its type: one system, one kind of sheet.
const runs = <Sheet>(system: System | undefined, caster: Caster<Sheet>): system is System<Sheet> =>
  system?.id === caster.system;
const isFellow = <Sheet>(other: Caster, caster: Caster<Sheet>): other is Caster<Sheet> =>
  other.system === caster.system && other.creature === caster.creature && other.veiled === caster.veiled;

interface Conclusion {
  readonly caster: string;
  readonly outcome: string;
  readonly result?: number | string;
}

/** All of a draft that can bear on what happens next. */
export interface Checkpoint {
  readonly campaign: Campaign;
  readonly conclusions: readonly Conclusion[];
  readonly secondsToPass: number;
  readonly created: number;
}

/** A loop whose whole state, besides the draft, is plain JSON. */
export interface Loop<State> {
  readonly start: State;
  next(state: State): State;
  isDone(state: State): boolean;
}

/** The next state of a campaign while one command works on it, and all that the command has to report. */
export class Draft implements Play {
  readonly events: Event[] = [];
  readonly caveats: Caveat[] = [];
  readonly offers: Entry["offers"] = [];
  conclusions: readonly Conclusion[] = [];
  /** The ids of the casters whose rules have looked at one another. */
  readonly met = new Set<string>();
  /** The id of each actor who has been picked, by the words that picked them. */
  readonly picked = new Map<string, string>();
  /** The ids of the actors whom spells and effects have reached, and of those who have died. */
  readonly reached = new Set<string>();
  readonly fallen: string[] = [];
  /** What has been cast that a power might answer. */
  readonly castings: NonNullable<Entry["casting"]>[] = [];
  /** The first spell whose targets were checked. */
  aimed?: { readonly caster: Caster; readonly spell: CastSpell };
  /** Present where the log is at hand. */
  answering?: Answering;
  /** A casting is being played again, to come to nothing. */
  isCountered = false;
  /** The ids of the targets whom it is being played again without. */
  readonly spared = new Set<string>();
  /** The ids of those who dodge it this time. */
  readonly dodging = new Set<string>();
  /** Present while odds are being counted. It says whether it has weighed a strike, which is then not played. */
  weigh?: (caster: Caster, strike: Strike, targets: readonly Actor[]) => boolean;
  /** Seconds that an action has asked to pass once it is done. */
  secondsToPass = 0;
  /** The first reason why a player could not give the command alone. */
  whyTheGm?: string;
  /** Present while odds are being counted. */
  explorer?: Explorer;
  /** A player gave the command, so no name in it picks a hidden actor, and it waits only if it says so. */
  byPlayer = false;
  /** Passing time throws `ClockHeld`. */
  holdsClock = false;
  /** The id of the one caster for whom time passes, while they catch up. */
  only?: string;
  #table: TableState;
  #actors: Record<string, Caster>;
  #departed: Campaign["departed"];
  #told?: Map<string, Event>;
  #subject?: Caster;
  /** All that this draft tries out shares one budget. */
  #trials?: Explorer;
  #created = 0;
  readonly #systems: Systems;
  readonly #id: string;
  readonly #roller: Roller;

  constructor(systems: Systems, campaign: Campaign, id: string, roller: Roller) {
    this.#systems = systems;
    this.#table = campaign.table;
    this.#actors = { ...campaign.actors };
    this.#departed = campaign.departed;
    this.#id = id;
    this.#roller = roller;
  }

  /** They follow the system files that the table has at this moment. */
  get systems(): Systems {
    return systemsAt(this.#systems, this.#table);
  }

  get campaign(): Campaign {
    return { format: CAMPAIGN_FORMAT, table: this.#table, actors: this.#actors, departed: this.#departed };
  }

  /** The caster who is acting or reacting. */
  get subject(): Caster | undefined {
    return this.#subject;
  }

  save(): Checkpoint {
    const { campaign, conclusions, secondsToPass } = this;
    return {
      campaign: { ...campaign, actors: { ...campaign.actors } },
      conclusions,
      secondsToPass,
      created: this.#created,
    };
  }

  restore({ campaign, conclusions, secondsToPass, created }: Checkpoint): void {
    this.#table = campaign.table;
    this.#actors = { ...campaign.actors };
    this.#departed = campaign.departed;
    this.conclusions = conclusions;
    this.secondsToPass = secondsToPass;
    this.#created = created;
  }

  get table(): TableState {
    return this.#table;
  }

  get clock() {
    return this.#table.clock;
  }

  get combat() {
    return this.#table.combat;
  }

  get settings() {
    return this.#table.settings;
  }

  /** Casters and creatures, in the order of joining. */
  get everyone(): Actor[] {
    return actorsOf({ actors: this.#actors });
  }

  isPresent({ id }: Actor): boolean {
    return Object.hasOwn(this.#actors, id);
  }

  setTable(fields: Partial<TableState>): void {
    this.#table = { ...this.#table, ...fields };
  }

  update(caster: Caster): void {
    // A summoned creature may go in the middle of what is being done to it.
    if (!Object.hasOwn(this.#departed, caster.id)) this.#actors[caster.id] = caster;
  }

  remove(caster: Caster): void {
    this.#actors = without(this.#actors, caster.id);
    this.#departed = { ...this.#departed, [caster.id]: caster };
  }

  rejoin(caster: Caster): void {
    this.#departed = without(this.#departed, caster.id);
    this.update(caster);
  }

  /** A caster as they stand now, which may be later than the copy in hand. */
  current<Sheet>(caster: Caster<Sheet>): Caster<Sheet> {
    const now = this.#actors[caster.id];
    return now && isFellow(now, caster) ? now : caster;
  }

  /** Saves what the engine has made of an actor, and gives it back with the type of their sheet. */
  #kept<Sheet>(actor: Actor<Sheet>, next: Actor): Actor<Sheet> {
    this.update(next);
    return this.current(actor);
  }

  /** A caster by name or id. */
  caster(name: string, path: Path = ["caster"]): Caster {
    const caster = requireActor(this.#actors, name, path);
    this.picked.set(name, caster.id);
    return caster;
  }

  systemOf<Sheet>(caster: Caster<Sheet>): System<Sheet> {
    const system = loadedFor(this.systems, caster);
    if (runs(system, caster)) return system;
    throw new BadInput(`${caster.name} needs the system "${caster.system}", which is not loaded`, ["caster"]);
  }

  /** Everyone, less any whose system is not loaded. */
  get playable(): Caster[] {
    return this.everyone.filter(({ id, system }) => this.systems.has(system) && (this.only ?? id) === id);
  }

  /** Attributes the events, rolls and caveats of `work` to this caster. */
  concerning<Result>(caster: Caster, work: () => Result): Result {
    const outer = this.#subject;
    this.#subject = caster;
    const result = work();
    this.#subject = outer;
    return result;
  }

  /** Lets each caster react in turn, each seeing what the earlier ones changed. */
  each(react: (caster: Caster, system: System) => Caster | undefined, party = this.playable): void {
    this.explorer?.spend(party.length);
    for (const seated of party) {
      if (Object.hasOwn(this.#departed, seated.id)) continue;
      const caster = this.current(seated);
      const next = this.concerning(caster, () => react(caster, this.systemOf(caster)));
      if (next && next !== caster) this.update(next);
    }
  }

  repeat<State>(loop: Loop<State>): State {
    if (this.explorer) return this.explorer.repeat(this, loop);
    let state = loop.start;
    while (!loop.isDone(state)) state = loop.next(state);
    return state;
  }

  fold<Item, Result>(items: readonly Item[], start: Result, step: (result: Result, item: Item) => Result): Result {
    return this.repeat({
      start: { done: 0, result: start },
      next: ({ done, result }) => ({
        done: done + 1,
        result: items.slice(done, done + 1).reduce((next, item) => step(next, item), result),
      }),
      isDone: ({ done }) => done === items.length,
    }).result;
  }

  fellows<Sheet>(caster: Caster<Sheet>): Caster<Sheet>[] {
    const fellows = this.everyone.filter((other) => other.id !== caster.id).filter((other) => isFellow(other, caster));
    for (const { id } of fellows.length > 0 ? [caster, ...fellows] : []) this.met.add(id);
    return fellows;
  }

  findFellow<Sheet>(caster: Caster<Sheet>, name: string): Caster<Sheet> | undefined {
    const other = findActor(this.#actors, name);
    const isKnown = other && other.id !== caster.id && isFellow(other, caster) && !(other.hidden && this.byPlayer);
    return isKnown ? this.fellow(caster, name, []) : undefined;
  }

  fellow<Sheet>(caster: Caster<Sheet>, name: string, path: Path): Caster<Sheet> {
    const other = this.caster(name, path);
    this.met.add(caster.id).add(other.id);
    if (other.id === caster.id) throw new BadInput(`expected a caster other than ${caster.name}`, path);
    if (isFellow(other, caster)) return other;
    throw new BadInput(`${other.name} is not a caster of ${this.systemOf(caster).name}`, path);
  }

  findTarget(name: string): Actor | undefined {
    const actor = findActor(this.#actors, name);
    if (!actor || (actor.hidden && this.byPlayer)) return undefined;
    this.picked.set(name, actor.id);
    return actor;
  }

  /** Notes that the rules of these actors bear on one another. */
  meet(...actors: readonly Actor[]): void {
    if (actors.some(({ id }) => id !== actors[0]?.id)) for (const { id } of actors) this.met.add(id);
  }

  numbersOf(actor: Actor): NamedValues {
    return loadedFor(this.systems, actor)?.bodies?.values?.(actor, this) ?? {};
  }

  targetRefusals(caster: Caster, spell: CastSpell): Refusal[] {
    this.aimed ??= { caster, spell };
    return targetRefusals(caster, spell, this);
  }

  latestCasting(): Answerable | undefined {
    return this.answering?.latest(this);
  }

  tryOut<Result>(rule: (play: Play) => Result) {
    this.#trials ??= new Explorer(budget(limits.calculatorWork));
    const explorer = this.#trials;
    // The party stays away, so that its size costs nothing.
    const empty = { ...this.campaign, actors: {} };
    const branches = explorer.every(() => {
      const play = new Draft(this.systems, empty, "", new Roller(explorer.dice));
      play.explorer = explorer;
      const result = rule(play);
      for (const caveat of play.caveats) this.mark(caveat);
      return result;
    });
    return branches.map(({ value, chance }) => ({ result: value, chance }));
  }

  ruling<Value extends string | number>(ruling: Ruling<Value>): Value {
    const chosen = this.#table.rulings[ruling.id];
    if (chosen === undefined) return ruling.default;
    this.mark({ kind: "ruling", id: ruling.id, label: String(chosen) });
    return ruling.schema.parse(chosen);
  }

  lookUp<Row>(table: RuleTable<Row>): readonly Row[];
  lookUp<Row, Found extends Row | undefined>(table: RuleTable<Row>, pick: (rows: readonly Row[]) => Found): Found;
  lookUp<Row>(table: RuleTable<Row>, pick?: (rows: readonly Row[]) => Row | undefined) {
    const { id, label, rows, changed, standIns } = tableInUse(table, this.#table);
    const row = pick?.(rows);
    // A row that is picked may be one of ours that the campaign's table leaves out.
    const isGuess = row ? standIns.has(row) || tableInUse(table, { tables: {} }).standIns.has(row) : standIns.size > 0;
    if (isGuess) this.mark({ kind: "stand-in", id, label });
    if (changed && !(row && isGuess)) this.mark({ kind: "changed-table", id, label });
    return pick ? row : rows;
  }

  standIn({ id }: Rule, label: string): void {
    this.mark({ kind: "stand-in", id, label });
  }

  homebrew(label: string): void {
    this.mark({ kind: "homebrew", id: tableRules.homebrew.id, label });
  }

  /** The refusals that the campaign has not waived. One that it has marks the result. */
  inForce(refusals: Refusals | undefined): Refusal[] {
    const { waivers } = this.#table;
    return present(refusals ?? []).filter(({ rule, firm }) => {
      if (!waivers || firm || !own(waivers, rule) || !canBeWaived(rule)) return true;
      this.mark({ kind: "waiver", id: rule, label: ruleTitle(rule) });
      return false;
    });
  }

  protected mark({ kind, id, label }: Caveat): void {
    const hidden = this.#subject?.hidden;
    const index = this.caveats.findIndex((other) => other.kind === kind && other.id === id && other.label === label);
    if (index < 0) this.caveats.push(hidden ? { kind, id, label, hidden } : { kind, id, label });
    else if (!hidden && this.caveats[index]?.hidden) this.caveats[index] = { kind, id, label };
  }

  recall<Value>(memory: Memory<Value>, things: readonly [object, ...unknown[]], work: () => Value): Value {
    const { rulings, tables, settings } = this.#table;
    const from = [...things, rulings, tables, settings];
    let known = memory.get(things[0]);
    if (!known?.from.every((thing, index) => thing === from[index])) {
      const earlier = this.caveats.splice(0);
      try {
        known = { from, value: work(), caveats: [...this.caveats] };
      } finally {
        this.caveats.splice(0, this.caveats.length, ...earlier);
      }
      memory.set(things[0], known);
    }
    for (const caveat of known.caveats) this.mark(caveat);
    return known.value;
  }

  spells<Spell extends Named>(catalogue: Catalogue<Spell>): readonly Spell[] {
    const added = this.#table.catalogue[catalogueKey(catalogue)];
    if (!added) return catalogue.spells;
    const ours = catalogue.read(added);
    const names = new Set(ours.map(({ name }) => foldName(name)));
    return [...ours, ...catalogue.spells.filter(({ name }) => !names.has(foldName(name)))];
  }

  roll<Read extends Reading>(call: RollCall, read: (total: number) => Read, words?: Readonly<Record<string, Read>>) {
    return this.#roller.roll(call, { read, words, matters: true }, this.events.length);
  }

  rollAmount(call: RollCall): number {
    return this.#roller.roll(call, { read: (total) => total, matters: false }, this.events.length);
  }

  rollInSecret(call: Omit<RollCall, "caster">): number {
    return this.rollAmount({ ...call, caster: SECRET_ROLLER });
  }

  /** Notes, on the rolls that `work` makes, what they were for and whether they came off. */
  rolling<Result>(role: Roll["role"], target: Actor | undefined, work: () => Result): Result {
    const { rolls, purpose } = this.#roller;
    const from = rolls.length;
    this.#roller.purpose = { role, about: target?.id };
    const result = work();
    this.#roller.purpose = purpose;
    if (typeof result === "boolean") rolls.push(...rolls.splice(from).map((roll) => ({ ...roll, success: result })));
    return result;
  }

  /** These rolls fall the same way when they are next asked for. */
  repeatRolls(rolls: readonly Roll[]): void {
    this.#roller.earlier.push(...rolls);
  }

  tellOf({ id: about }: Actor, { id: rule }: Pick<Rule, "id">, text: string, numbers?: string, ...figures: Figure[]) {
    // Nobody reads what is told while odds are counted.
    if (this.explorer) return;
    this.events.push({ text, rule, figures, clock: this.clock, times: 1, caster: this.#subject?.id, about, numbers });
  }

  tell(rule: Pick<Rule, "id">, text: string, ...figures: Figure[]): void {
    // Nearly every command tells one thing, so the index of sentences waits for a second.
    if (this.events.length > 0) this.#told ??= new Map(this.events.map((event) => [event.caster + event.text, event]));
    const caster = this.#subject?.id;
    const earlier = this.#told?.get(caster + text);
    // What recurs is counted, but each effect's end is told at its own time.
    if (earlier && (earlier.clock === this.clock || rule.id !== tableRules.effects.id)) {
      earlier.times++;
      if (earlier.clock !== this.clock) earlier.last = this.clock;
      return;
    }
    const event = { text, rule: rule.id, figures, clock: this.clock, times: 1, caster };
    this.events.push(event);
    this.#told?.set(caster + text, event);
  }

  tellTheGm({ id: rule }: Pick<Rule, "id">, text: string): void {
    this.events.push({ text, rule, figures: [], clock: this.clock, times: 1, caster: this.#subject?.id, secret: true });
  }

  needsTheGm(why: string): void {
    this.whyTheGm ??= why;
  }

  conclude(caster: Pick<Actor, "id">, outcome: string, result?: number | string): void {
    this.conclusions = [...this.conclusions, { caster: caster.id, outcome, result }];
  }

  /** Gives a caster's latest conclusion its result, unless it has one. */
  noteResult({ id }: Caster, result: number | undefined): void {
    const last = this.conclusions.at(-1);
    if (last?.caster !== id || last.result !== undefined || result === undefined) return;
    this.conclusions = this.conclusions.with(-1, { ...last, result });
  }

  offer(text: string, command: Command): void {
    if (this.offers.some((offer) => offer.text === text && offer.command.caster === command.caster)) return;
    const { hidden, side } = this.#subject ?? {};
    this.offers.push({ text, command, hidden: hidden || side !== undefined || undefined });
  }

  interrupt<Sheet>(caster: Caster<Sheet>, cause: Interruption): Caster<Sheet> {
    return interrupt(caster, this.systemOf(caster), cause, this);
  }

  abandonProject<Sheet>(caster: Caster<Sheet>): Caster<Sheet> {
    return abandonProject(caster, this.systemOf(caster), this);
  }

  endEffect<Sheet>(caster: Caster<Sheet>, id: string, how = "ends"): Caster<Sheet> {
    return this.#kept(caster, endEffect(caster, id, how, this));
  }

  resolve<Sheet>(caster: Caster<Sheet>, spell: CastSpell): Caster<Sheet> {
    resolve(caster, spell, this);
    return this.current(caster);
  }

  /** Plays a step that a lasting spell has yet to take. */
  playAgain(caster: Caster, effect: Effect, step: EffectStep, targets: readonly string[] = []): Caster {
    this.update(caster);
    playAgain(caster, effect, step, targets, this);
    return this.current(caster);
  }

  lift<Sheet>(actor: Actor<Sheet>, isOver: (effect: AppliedEffect) => boolean, how?: string): Actor<Sheet> {
    return this.#kept(actor, liftAll(actor, isOver, how, this));
  }

  hurt<Sheet>(actor: Actor<Sheet>, amount: Amount, { nonLethal = false } = {}): Actor<Sheet> {
    return this.#kept(actor, hurt(actor, amount, nonLethal, this));
  }

  heal<Sheet>(actor: Actor<Sheet>, amount: Amount, source?: EffectSource): Actor<Sheet> {
    return this.#kept(actor, heal(actor, amount, this, source));
  }

  shake<Sheet>(actor: Actor<Sheet>): Actor<Sheet> {
    return this.#kept(actor, shake(actor, this));
  }

  knockOut<Sheet>(actor: Actor<Sheet>): Actor<Sheet> {
    return this.#kept(actor, knockOut(actor, true, this));
  }

  kill<Sheet>(actor: Actor<Sheet>): Actor<Sheet> {
    return this.#kept(actor, kill(actor, this));
  }

  replay<Sheet>(caster: Caster<Sheet>, answer: Answer): Caster<Sheet> {
    this.answering?.replay(answer, this);
    return this.current(caster);
  }

  thenPass(seconds: number): void {
    this.secondsToPass += seconds;
  }

  newId(): string {
    const id = `${this.#id}.${++this.#created}`;
    // A sender that uses an id twice must not overwrite what the first command made.
    const taken = everyoneIn(this.campaign).some(
      (one) => one.id === id || [one.effects, one.under].some((all) => all?.some((held) => held.id === id)),
    );
    return taken ? this.newId() : id;
  }
}

/** A draft to read the table through. It has no dice, and is thrown away. */
export const lookAt = (systems: Systems, campaign: Campaign): Draft => new Draft(systems, campaign, "", new Roller());
