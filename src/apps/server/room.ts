import type { Campaign, Command, Dice, Engine, Entry, GivenRoll } from "../../engine/index.ts";
import {
  type Answer,
  type DeviceMessage,
  type Head,
  headOf,
  type LogQuery,
  logSince,
  newsSince,
  recentHistory,
  type Seat,
  type Submission,
  spellLists,
  visibleTo,
  whyLate,
} from "../../session/index.ts";
import { fairDice, fingerprintOf, type SavedCampaign, type Sharing, type Snapshot } from "../../store/index.ts";
import { ApiError } from "./errors.ts";
import { serverLimits } from "./limits.ts";
import { Requests, type Turn } from "./requests.ts";
import { type Channel, type Client, Clients, revoked, Seats, sendTo } from "./seats.ts";

export interface RoomOptions {
  /** For the rolls that no device has made. The default is the system's random source. */
  readonly dice?: Dice;
  readonly seats: number;
  /** That one seat may have waiting. */
  readonly requests: number;
}

/** One shared campaign. It decides commands one at a time, and commits each before anyone is told. */
export class Room {
  readonly id: number;
  readonly name: string;
  readonly seats: Seats;
  readonly saved: SavedCampaign;
  readonly #engine: Engine;
  readonly #sharing: Sharing;
  readonly #options: RoomOptions;
  readonly #clients = new Clients();
  readonly #requests: Requests;
  /** As far as the clients have been told. */
  #head?: Head;
  /** The log has entries that another process wrote, and that the requests have yet to take into account. */
  #isOvertaken = false;

  constructor(engine: Engine, saved: SavedCampaign, options: RoomOptions) {
    this.id = saved.id;
    this.name = saved.name;
    this.seats = new Seats(saved, this.#clients, options.seats);
    this.#engine = engine;
    this.saved = saved;
    this.#sharing = saved.sharing;
    this.#options = options;
    this.#requests = new Requests(saved.sharing, this.seats, this.#clients, options.requests);
  }

  /** The id of the log's last entry. */
  get last(): string {
    return this.#latest().at.id;
  }

  view({ role }: Seat): Campaign {
    return visibleTo(role, this.#latest().campaign);
  }

  /** Newest first. Only the GM's goes back to the beginning. */
  history({ role }: Seat): Iterable<Entry> {
    const head = this.#latest();
    return role === "gm" ? head.history : recentHistory(role, head);
  }

  logSince({ role }: Seat, query: LogQuery) {
    this.#takeInOthersWrites();
    return logSince(role, this.#latest(), { ...query, reach: serverLimits.logEntries });
  }

  /** Resolves when anything next happens at the table, or when the signal says to stop waiting. */
  nextChange(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        this.#clients.watchers.delete(wake);
        signal.removeEventListener("abort", wake);
        resolve();
      };
      this.#clients.watchers.add(wake);
      signal.addEventListener("abort", wake);
    });
  }

  contents(seat: Seat): { readonly campaign: Campaign; readonly log: Iterable<Entry> } {
    if (seat.role === "gm") return this.saved.read();
    const head = this.#latest();
    const log = [...recentHistory(seat.role, head)].reverse();
    return { campaign: visibleTo(seat.role, head.campaign), log };
  }

  /** A key that has been answered gets the same answer again. */
  submit({ id }: Pick<Seat, "id">, submission: Submission): Answer {
    return this.#deciding((turn) => {
      const seat = this.seats.current(id);
      if (seat.role === "spectator") throw new ApiError("forbidden", "A spectator only watches.");
      const receipt = this.#sharing.receipt(seat, submission.key);
      if (receipt && receipt.fingerprint !== fingerprintOf(submission)) {
        throw new ApiError("conflict", "That key has been used for another command.");
      }
      if (receipt) return receipt.answer;
      const why = submission.made && whyLate(this.#engine, turn.head, seat, submission.made);
      const answer: Answer = why ? { status: "late", why } : this.#requests.submit(turn, seat, submission);
      this.#sharing.record(seat, submission, answer);
      return answer;
    });
  }

  answerTo(seat: Pick<Seat, "id">, key: string): Answer | undefined {
    return this.#sharing.receipt(seat, key)?.answer;
  }

  grant(gm: Seat, id: string, word: Pick<Command, "force" | "rolls"> = {}): Answer {
    return this.#deciding((turn) => this.#requests.grant(turn, gm, id, word));
  }

  roll(seat: Seat, id: string, roll: { count: number; total: GivenRoll }): Answer {
    return this.#deciding((turn) => this.#requests.roll(turn, seat, id, roll));
  }

  decline(seat: Seat, id: string, why?: string): void {
    this.#deciding((turn) => this.#requests.decline(turn, seat, id, why));
  }

  /** Seats a device. It is told nothing until it says where it stands. */
  connect(seat: Seat, channel: Channel) {
    this.#takeInOthersWrites();
    const client = this.seats.enter(seat, channel);
    return {
      receive: (message: DeviceMessage) => this.#receive(client, message),
      leave: () => this.seats.leave(client),
    };
  }

  /** Passes on whatever another process has done to the campaign or its seats. */
  refresh(): void {
    if (this.#clients.all.size + this.#clients.watchers.size === 0) return;
    this.seats.announce();
    this.#takeInOthersWrites();
  }

  #receive(client: Client, message: DeviceMessage): void {
    if (!this.#clients.all.has(client)) throw revoked();
    if (message.type === "command") {
      const { type, ...submission } = message;
      sendTo(client, { type: "answer", key: message.key, answer: this.submit(client.seat, submission) });
      return;
    }
    const { seat } = client;
    this.seats.remind(client);
    const head = this.#latest();
    const mayFollow = message.type === "hello" && message.partial ? spellLists(this.#engine, head.campaign) : [];
    sendTo(client, newsSince(seat.role, head, message.at, mayFollow));
    for (const key of message.awaiting) {
      const answer = this.answerTo(seat, key) ?? { status: "declined", why: "The server no longer has this request." };
      if (answer.status !== "requested") sendTo(client, { type: "answer", key, answer });
    }
  }

  /** Runs `work` in one transaction, and then tells the table what came of it. */
  #deciding<Result>(work: (turn: Turn) => Result): Result {
    const tellings: (() => void)[] = [];
    const result = this.saved.writing((snapshot, append) => {
      const before = this.#follow(snapshot);
      let head = before;
      const common = {
        engine: this.#engine,
        dice: this.#options.dice ?? fairDice,
        sentAt: new Date().toISOString(),
        afterwards: (tell: () => void) => void tellings.push(tell),
      };
      if (this.#isOvertaken) this.#requests.keepUp({ ...common, head });
      let movesOn = false;
      const result = work({
        ...common,
        head,
        append: (accepted) => {
          const { campaign, entry } = accepted;
          const { entries: position, history } = append(accepted);
          head = { campaign, at: { position, id: entry.id }, history };
          movesOn = entry.caster === undefined || campaign.table !== before.campaign.table;
          tellings.push(() => {
            this.#head = head;
            this.#clients.announce(before.at, head.at, [before.campaign, entry, campaign]);
          });
          return { status: "accepted", position };
        },
      });
      if (movesOn) this.#requests.keepUp({ ...common, head });
      return result;
    });
    this.#isOvertaken = false;
    for (const tell of tellings) tell();
    return result;
  }

  #takeInOthersWrites(): void {
    this.#latest();
    if (this.#isOvertaken && this.#sharing.requests().length > 0) this.#deciding(() => {});
  }

  #latest(): Head {
    return this.#follow(this.saved.read());
  }

  #follow(snapshot: Snapshot): Head {
    const told = this.#head;
    if (told?.at.position === snapshot.entries) return told;
    const head = headOf(snapshot);
    this.#head = head;
    this.#isOvertaken = true;
    this.#clients.broadcast((role) => newsSince(role, head, told?.at));
    return head;
  }
}
