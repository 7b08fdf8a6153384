import { own, requireNamed } from "../../base/index.ts";
import type { Campaign, Entry } from "../../engine/index.ts";
import { type Cursor, entryFor, type Role, type Seat, type Seating, type ServerMessage } from "../../session/index.ts";
import type { Invitation, SavedCampaign, Sharing } from "../../store/index.ts";
import { ApiError } from "./errors.ts";

/** The way to one device. */
export interface Channel {
  send(text: string, type: ServerMessage["type"]): void;
  close(trouble: ApiError): void;
}

export interface Client {
  readonly seat: Pick<Seat, "id" | "role">;
  /** The hash of the token that it came with. */
  readonly link: string;
  readonly channel: Channel;
}

export const sendTo = ({ channel }: Client, message: ServerMessage): void =>
  channel.send(JSON.stringify(message), message.type);

/** The devices that are connected to one table. */
export class Clients {
  readonly all = new Set<Client>();
  /** Calls that are held open. Each is woken whenever the devices are told anything, and then looks for itself. */
  readonly watchers = new Set<() => void>();

  wake(): void {
    for (const watcher of [...this.watchers]) watcher();
  }

  of(seat: Pick<Seat, "id">): Client[] {
    return [...this.all].filter((client) => client.seat.id === seat.id);
  }

  /** Each message is made once. Players and spectators see the same. */
  broadcast(messageFor: (role: Role) => ServerMessage): void {
    const made = new Map<Role, Parameters<Channel["send"]>>();
    const written = (message: ServerMessage): Parameters<Channel["send"]> => [JSON.stringify(message), message.type];
    for (const { seat, channel } of this.all) {
      const role = seat.role === "gm" ? "gm" : "player";
      const message = made.get(role) ?? written(messageFor(role));
      made.set(role, message);
      channel.send(...message);
    }
    this.wake();
  }

  announce(from: Cursor, to: Cursor, [before, entry, after]: [Campaign, Entry, Campaign]): void {
    this.broadcast((role) => {
      const seen = entryFor(role, before, entry, after);
      return { type: "update", from, to, entries: seen ? [seen] : [] };
    });
  }
}

export const revoked = () => new ApiError("unauthorized", "The GM has ended this link. Ask for a new one.");

/** Who sits at one table. Each change is told to the devices that it concerns. */
export class Seats {
  readonly #saved: SavedCampaign;
  readonly #sharing: Sharing;
  readonly #clients: Clients;
  readonly #most: number;
  /** By seat, until the next change, so that a heartbeat reads nothing. */
  readonly #seatings = new Map<string, Seating>();

  constructor(saved: SavedCampaign, clients: Clients, most: number) {
    this.#saved = saved;
    this.#sharing = saved.sharing;
    this.#clients = clients;
    this.#most = most;
  }

  /** A seat as it is now, since the GM may have changed it while its device was connected. */
  current(id: string): Seat {
    const seat = this.#sharing.find(id);
    if (!seat) throw revoked();
    return seat;
  }

  /** Every seat, and how many devices it has connected. */
  roster(): Seating["roster"] {
    return this.#sharing.list().map((seat) => ({ ...seat, devices: this.#clients.of(seat).length }));
  }

  seating(seat: Seat): Seating {
    const campaign = { id: this.#saved.id, name: this.#saved.name };
    const waiting = this.#sharing.requests();
    const rolls = waiting.flatMap(({ rolling }) => rolling.asked ?? []);
    const common = { campaign, ...this.rollers(seat) };
    if (seat.role !== "gm") {
      return { ...common, roster: [], requests: [], rolls: rolls.filter((roll) => roll.seat === seat.id) };
    }
    const requests = waiting.map(({ id, seat, submission: { command, made }, why }) => ({
      id,
      seat: seat.id,
      from: seat.name,
      command,
      why,
      clock: made?.clock,
    }));
    return { ...common, roster: this.roster(), requests, rolls };
  }

  /** The keys of a seat's own commands that are still requests. */
  awaiting({ id }: Seat): string[] {
    return this.#sharing.requests().flatMap(({ seat, submission }) => (seat.id === id ? submission.key : []));
  }

  /** The ids of the casters whose players roll real dice, less those of `seat`. */
  ownDice(seat?: Seat, rollers = this.#sharing.rollingOwnDice()): string[] {
    return rollers.flatMap(({ casters }) => casters).filter((id) => !seat?.casters.includes(id));
  }

  /** Who else rolls real dice, as a seat is told it. */
  rollers(seat: Seat): Pick<Seating, "seat" | "ownDice" | "gmRolls"> {
    const seats = this.#sharing.rollingOwnDice();
    const gmRolls = seats.some(({ role }) => role === "gm");
    return { seat, ownDice: this.ownDice(seat, seats), ...(gmRolls && { gmRolls }) };
  }

  /** Notes whether a seat rolls real dice. */
  rollsOwn({ id, role, ownDice: known = false }: Seat, ownDice = known): void {
    if (role !== "spectator" && ownDice !== known) this.#announced(this.#sharing.amend(id, { ownDice }));
  }

  /** Tells a device who it is, as of the last announcement. */
  remind(client: Client): void {
    const { id } = client.seat;
    const seating = this.#seatings.get(id) ?? this.seating(this.current(id));
    this.#seatings.set(id, seating);
    sendTo(client, { type: "seating", ...seating });
  }

  /** `casters` are names or ids, here and in `assign`. */
  invite({ name, role, casters }: Omit<Seat, "id">): Invitation {
    if (this.#sharing.list().length >= this.#most)
      throw new ApiError("full", `A table has at most ${this.#most} seats.`);
    return this.#announced(this.#sharing.invite({ name, role, casters: this.#idsOf(casters) }));
  }

  relink(id: string): Invitation {
    return this.#announced(this.#sharing.relink(this.#known(id)));
  }

  assign(id: string, casters: readonly string[]): Seat {
    return this.#announced(this.#sharing.amend(this.#known(id), { casters: this.#idsOf(casters) }));
  }

  revoke(id: string): void {
    this.#sharing.revoke(this.#known(id));
    this.announce();
  }

  /** Ends them all or none, once the GM has a copy whose log ends with the entry `last`. */
  endAll(last: string): void {
    this.#saved.writing(({ entries, history: [latest] }) => {
      if (this.#sharing.requests().length > 0) {
        throw new ApiError("conflict", "Grant or decline the requests first, or they would be lost.");
      }
      if (latest?.id !== last) throw new ApiError("conflict", "Somebody has just played, so try again.");
      this.#sharing.takeBack(entries);
      this.#saved.webhook.remove();
    });
    this.announce();
  }

  enter(seat: Seat, channel: Channel): Client {
    const link = this.#sharing.linked().find((other) => other.seat.id === seat.id)?.link;
    if (link === undefined) throw revoked();
    const client = { seat, link, channel };
    this.#clients.all.add(client);
    this.announce("gm", client);
    return client;
  }

  leave(client: Client): void {
    if (this.#clients.all.delete(client)) this.announce("gm");
  }

  disconnect(why: ApiError, which: (client: Client) => boolean = () => true): void {
    for (const client of [...this.#clients.all].filter(which)) {
      this.#clients.all.delete(client);
      client.channel.close(why);
    }
    this.#clients.wake();
  }

  /** Turns out the devices whose link has ended, and tells the rest, or those of one role, who sits where. */
  announce(role?: Role, except?: Client): void {
    this.#seatings.clear();
    const links = new Set(this.#sharing.linked().map(({ link }) => link));
    this.disconnect(revoked(), ({ link }) => !links.has(link));
    for (const client of this.#clients.all) {
      if (client !== except && (role === undefined || client.seat.role === role)) this.remind(client);
    }
  }

  #announced<Change>(change: Change): Change {
    this.announce();
    return change;
  }

  #known(id: string): string {
    if (!this.#sharing.find(id)) throw new ApiError("not-found", "There is no such seat at this table.");
    return id;
  }

  #idsOf(casters: readonly string[]): string[] {
    const party = this.#saved.read().campaign.actors;
    return casters.map(
      (name, index) => (own(party, name) ?? requireNamed(Object.values(party), name, "caster", ["casters", index])).id,
    );
  }
}
