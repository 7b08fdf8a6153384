import { isSame, own } from "../../base/index.ts";
import { formatDice } from "../../dice/index.ts";
import {
  type Accepted,
  actorsChanged,
  type Campaign,
  type Command,
  type GivenRoll,
  visibleRoll,
  visibleWords,
} from "../../engine/index.ts";
import {
  type Answer,
  asThrown,
  type Court,
  entryId,
  granted,
  isReversedSince,
  playedBy,
  refusedAtTheTable,
  rollingApart,
  type Seat,
  type Submission,
  stillAsked,
  unrolled,
  type Verdict,
  verdictOn,
} from "../../session/index.ts";
import type { Sharing, StoredRequest } from "../../store/index.ts";
import { ApiError } from "./errors.ts";
import { type Clients, type Seats, sendTo } from "./seats.ts";

/** One transaction on the latest state. */
export interface Turn extends Court {
  append(accepted: Accepted): Answer;
  /** Leaves something to be told once the transaction is over. */
  afterwards(tell: () => void): void;
}

interface Judged {
  readonly request: StoredRequest;
  readonly verdict: Verdict;
}

/** The commands of one table that wait: for the GM's word, or for somebody's real dice. */
export class Requests {
  readonly #sharing: Sharing;
  readonly #seats: Seats;
  readonly #clients: Clients;
  /** That one seat may have waiting. */
  readonly #most: number;

  constructor(sharing: Sharing, seats: Seats, clients: Clients, most: number) {
    this.#sharing = sharing;
    this.#seats = seats;
    this.#clients = clients;
    this.#most = most;
  }

  /** Carries out a seat's new command, refuses it, or keeps it waiting. */
  submit(turn: Turn, seat: Seat, sent: Submission): Answer {
    const { at, campaign } = turn.head;
    const submission = { ...sent, made: { position: at.position, clock: sent.made?.clock ?? campaign.table.clock } };
    const rolling = { rollsOf: unrolled(rollingApart(this.#seats.rollers(seat), campaign)) };
    const request = { id: entryId(seat, sent.key), seat, submission, why: "", rolling };
    const judged = this.#judge(turn, request);
    const { verdict } = judged;
    if (verdict.status !== "requested") return verdict.status === "accepted" ? turn.append(verdict) : verdict;
    if (this.#sharing.requests().filter((other) => other.seat.id === seat.id).length >= this.#most) {
      return refusedAtTheTable(`${seat.name} already has ${this.#most} requests waiting for the GM.`);
    }
    return this.#carryOn(turn, judged);
  }

  /** A request that the rules now refuse goes on waiting, for the GM to overrule or decline. */
  grant(turn: Turn, gm: Seat, id: string, { force, rolls }: Pick<Command, "force" | "rolls">): Answer {
    if (gm.role !== "gm") throw new ApiError("forbidden", "Only the GM grants a request.");
    const found = this.#find(id);
    // A GM who gives totals has rolled for everyone.
    const rollsOf = rolls?.length ? {} : { ...unrolled(this.#seats.ownDice()), ...found.rolling.rollsOf };
    const word = { seat: gm.id, by: gm.name, force, rolls };
    const judged = this.#judge(turn, { ...found, rolling: { rollsOf, word, thrown: found.rolling.thrown } });
    const { verdict } = judged;
    return verdict.status === "refused" || verdict.status === "invalid" ? verdict : this.#carryOn(turn, judged);
  }

  /** Gives a request the roll that it waits for. A total that the dice cannot show changes nothing. */
  roll(turn: Turn, seat: Seat, id: string, { count, total }: { count: number; total: GivenRoll }): Answer {
    const found = this.#find(id);
    const { rolling } = found;
    const { asked, isOwners, rollsOf, word } = rolling;
    if (asked?.seat !== seat.id && seat.role !== "gm") throw new ApiError("forbidden", "That is not your roll.");
    if (asked?.count !== count) throw new ApiError("conflict", "That roll has been made already.");
    const { actor = "" } = asked.next;
    const { command } = found.submission;
    const more = (given: readonly GivenRoll[] = []) => [...given, total];
    const rollerOf = (one: string) => this.#rollerFor(one, found.seat, turn.head.campaign)?.id;
    // A seat that hands back the rest does so for all whom it rolls for, such as the GM's foes.
    const roller = typeof total === "object" && rollerOf(actor);
    const owners = [actor, ...(roller ? Object.keys(rollsOf).filter((one) => rollerOf(one) === roller) : [])];
    const theirs = Object.fromEntries(owners.map((one) => [one, more(rollsOf[one])]));
    const request: StoredRequest = isOwners
      ? { ...found, rolling: { ...rolling, rollsOf: { ...rollsOf, ...theirs } } }
      : word
        ? { ...found, rolling: { ...rolling, word: { ...word, rolls: more(word.rolls) } } }
        : { ...found, submission: { ...found.submission, command: { ...command, rolls: more(command.rolls) } } };
    const judged = this.#judge(turn, request);
    const { verdict } = judged;
    if (verdict.status === "invalid" && verdict.problem.path[0] === "rolls") return verdict;
    const answer = this.#carryOn(turn, judged);
    // Whatever else became of it is its sender's to know, and may be secret from whoever rolled.
    return answer.status === "accepted" ? answer : { status: "requested", why: "The roll is in." };
  }

  /** The GM says no, or the asker thinks better of it. */
  decline(turn: Turn, seat: Seat, id: string, why?: string): void {
    const request = this.#find(id);
    const isOwn = request.seat.id === seat.id;
    if (seat.role !== "gm" && !isOwn) throw new ApiError("forbidden", "That is not your request.");
    const words = why && !isOwn ? visibleWords(turn.head.campaign, why) : why;
    this.#settle(turn, request, { status: "declined", why: words ?? (isOwn ? "You withdrew it." : "The GM said no.") });
  }

  /** Takes out of each request what the table has done since and not undone, and lets one lapse when nothing is left. */
  keepUp(turn: Omit<Turn, "append">): void {
    const { engine, head } = turn;
    const { position } = head.at;
    for (const request of this.#sharing.requests()) {
      const { submission } = request;
      const { made = { position, clock: head.campaign.table.clock } } = submission;
      const latest = { command: submission.command, position: made.position };
      const { first = latest } = submission;
      const from = isReversedSince(made.position, head) ? first : latest;
      const left = stillAsked(engine, head, from.command, from.position);
      if (!left) {
        this.#settle(turn, request, { status: "declined", why: "It has happened meanwhile." });
        continue;
      }
      const { rolls } = submission.command;
      const command = { ...left, ...(rolls && { rolls }) };
      this.#sharing.keep({ ...request, submission: { ...submission, command, first, made: { ...made, position } } });
      if (!isSame(command, submission.command)) turn.afterwards(() => this.#seats.announce("gm"));
    }
  }

  #judge(turn: Turn, request: StoredRequest): Judged {
    const { seat, submission, rolling } = request;
    const { rollsOf, word, thrown: earlier = [] } = rolling;
    const thrown = [...earlier];
    const dice = asThrown(earlier, (question) => {
      const total = turn.dice(question);
      thrown.push({ dice: formatDice(question.dice), total });
      return total;
    });
    const court = { ...turn, dice, rollsOf, isWatched: this.#sharing.isWatched() };
    const verdict = word ? granted(seat, submission, word, court) : verdictOn(seat, submission, court);
    return { verdict, request: { ...request, rolling: { ...rolling, thrown } } };
  }

  /** Ends a request as its verdict says, or has it wait for what it needs next. */
  #carryOn(turn: Turn, { request, verdict }: Judged): Answer {
    const { id, seat, rolling } = request;
    const { campaign } = turn.head;
    if (verdict.status === "accepted") {
      const newcomers = [...actorsChanged(verdict.entry)].filter((caster) => !own(campaign.actors, caster));
      if (newcomers.length > 0 && rolling.word) {
        this.#sharing.amend(seat.id, { casters: [...seat.casters, ...newcomers] });
      }
      return this.#settle(turn, request, turn.append(verdict));
    }
    const wait = (changed: Partial<StoredRequest>) => {
      this.#sharing.keep({ ...request, ...changed });
      turn.afterwards(() => this.#seats.announce());
    };
    const roll = verdict.status === "requested" ? verdict.roll : verdict.status === "needs-roll" && verdict;
    if (roll) {
      const { actor = "" } = roll.next;
      const isOwners = verdict.status === "requested";
      const roller = isOwners && this.#rollerFor(actor, seat, campaign);
      const asker = rolling.word?.seat ?? seat.id;
      const owner = isOwners && playedBy(seat, campaign).includes(actor) ? seat.id : asker;
      const asked = {
        request: id,
        seat: roller ? roller.id : owner,
        count: roll.rolls.length,
        next: visibleRoll(campaign, roll.next),
      };
      wait({
        why: request.why || `It waits for ${roll.next.caster}'s roll.`,
        rolling: { ...rolling, asked, isOwners },
      });
      return isOwners ? { status: "requested", why: verdict.why } : roll;
    }
    if (verdict.status !== "requested" && !rolling.word) return this.#settle(turn, request, verdict);
    // A grant that the rules have come to refuse is the GM's to think over again.
    const why = verdict.status === "requested" ? verdict.why : request.why;
    wait({ why, rolling: { rollsOf: rolling.rollsOf, thrown: rolling.thrown } });
    return { status: "requested", why };
  }

  /** The seat whose real dice an actor's roll waits for. A foe's is the GM's even if they have since put theirs away. */
  #rollerFor(actor: string, sender: Seat, { actors }: Campaign): Seat | undefined {
    const seats = this.#sharing.list();
    const isFoe = own(actors, actor)?.side !== undefined && !sender.casters.includes(actor);
    const gms = isFoe ? seats.filter(({ role }) => role === "gm") : [];
    const player = seats.find(({ ownDice, casters }) => ownDice && casters.includes(actor));
    return player ?? gms.find(({ ownDice }) => ownDice) ?? gms[0];
  }

  #settle(turn: Pick<Turn, "afterwards">, request: StoredRequest, answer: Answer): Answer {
    this.#sharing.settle(request, answer);
    turn.afterwards(() => {
      this.#seats.announce();
      const { seat, submission } = request;
      for (const client of this.#clients.of(seat)) sendTo(client, { type: "answer", key: submission.key, answer });
    });
    return answer;
  }

  #find(id: string): StoredRequest {
    const request = this.#sharing.requests().find((other) => other.id === id);
    if (!request) throw new ApiError("not-found", "That request has been answered or withdrawn.");
    return request;
  }
}
