import { randomInt } from "node:crypto";
import * as z from "zod";
import { BadInput, isFields } from "../base/index.ts";
import type { Accepted, Campaign, Command, Decision, Dice, Engine, Sent } from "../engine/index.ts";
import { thrownBy } from "../engine/index.ts";
import {
  append,
  damagedEntries,
  play,
  type Snapshot,
  snapshotOf,
  stamp,
  upgrade,
  upgradedState,
} from "../session/index.ts";
import { problemText } from "../text/index.ts";
import type { Database } from "./database.ts";
import { Rows } from "./rows.ts";
import { SavedWebhook } from "./saved-webhook.ts";
import { Sharing } from "./sharing.ts";
import { StoreError } from "./store-error.ts";

/** Who gives a command, and with which dice. */
export interface PlayOptions extends Pick<Sent, "sender" | "seen"> {
  /** For a command without `rolls`. The default is the system's random source. */
  readonly dice?: Dice;
}

export const fairDice = thrownBy((sides) => randomInt(sides) + 1);

const idRow = z.object({ id: z.int() });

/** One campaign's rows in the database. */
export class SavedCampaign {
  /** @internal */
  readonly id: number;
  readonly name: string;
  /** @internal */
  readonly sharing: Sharing;
  /** @internal */
  readonly webhook: SavedWebhook;
  readonly #database: Database;
  readonly #rows: Rows;
  readonly #engine: Engine;
  /** The state changes only with a new entry, so until then it need not be read again. */
  #known?: Snapshot;

  /** @internal */
  constructor(database: Database, engine: Engine, { id, name }: { id: number; name: string }) {
    this.name = name;
    this.id = id;
    this.sharing = new Sharing(database, id);
    this.webhook = new SavedWebhook(database, id, () => this.read());
    this.#database = database;
    this.#rows = new Rows(database, id);
    this.#engine = engine;
  }

  /**
   * The campaign as it stands. One in an older format is upgraded first.
   * @throws {StoreError} if it is damaged, is from a newer version, or cannot be upgraded. A damaged catalogue throws
   * when it is first used.
   */
  read(): Snapshot {
    return this.#unchanged() ?? this.#upToDate(() => this.#database.reading(() => this.#snapshot()));
  }

  /**
   * The state as it is stored, neither checked nor upgraded, and with its catalogues left empty.
   * @internal
   */
  stored(): unknown {
    return this.#intact(() => this.#rows.stateWithEmptyCatalogues());
  }

  /**
   * The positions in the log of the entries that cannot be read.
   * @internal
   */
  damagedEntries(): number[] {
    return damagedEntries(this.#rows);
  }

  /** Decides a command on the latest state. An accepted one is on the disk before this returns. */
  play(command: Command, { dice = fairDice, ...sender }: PlayOptions = {}): Decision {
    return this.writing((latest) => {
      const decision = play(this.#engine, this.#rows, latest, { ...stamp(), ...sender, command }, dice);
      if (decision.status === "accepted") this.#remember(decision.campaign);
      return decision;
    });
  }

  /**
   * Runs `work` on the latest state while no other process can write. `append` gives the state that follows.
   * @internal
   */
  writing<Result>(work: (snapshot: Snapshot, append: (accepted: Accepted) => Snapshot) => Result): Result {
    const onTheLatest = () => {
      let latest = this.#snapshot();
      return work(latest, (accepted) => {
        append(this.#rows, latest, accepted);
        latest = this.#remember(accepted.campaign, latest.entries + 1);
        return latest;
      });
    };
    try {
      return this.#upToDate(() => this.#database.writing(onTheLatest));
    } catch (error) {
      this.#known = undefined;
      throw error;
    }
  }

  #remember(campaign: Campaign, entries?: number): Snapshot {
    this.#known = snapshotOf(this.#rows, campaign, entries);
    return this.#known;
  }

  #unchanged(): Snapshot | undefined {
    return this.#known && this.#known.entries === this.#rows.length() ? this.#known : undefined;
  }

  #snapshot(): Snapshot {
    const read = () => this.#withCatalogues(this.#engine.read(this.#rows.stateWithEmptyCatalogues()));
    return this.#unchanged() ?? this.#remember(this.#intact(read));
  }

  /** Each is parsed and checked when it is first used, since most commands use none and one may be very long. */
  #withCatalogues(campaign: Campaign): Campaign {
    const { table } = campaign;
    const names = Object.keys(table.catalogue);
    if (names.length === 0) return campaign;
    const stored = this.#rows.catalogues();
    const catalogue = {};
    for (const name of names) {
      let entries: unknown[] | undefined;
      const alone = () => ({ ...campaign, actors: {}, table: { ...table, catalogue: { [name]: stored(name) } } });
      const get = () => {
        entries ??= this.#intact(() => this.#engine.read(alone()).table.catalogue[name]);
        return entries;
      };
      Object.defineProperty(catalogue, name, { enumerable: true, get });
    }
    return { ...campaign, table: { ...table, catalogue } };
  }

  /** What is in an older format does not read, so nothing is spent on looking for that until a reading fails. */
  #upToDate<Result>(transaction: () => Result): Result {
    try {
      return transaction();
    } catch (error) {
      if (!(error instanceof StoreError && error.cause instanceof BadInput)) throw error;
      this.#intact(() => this.#upgrade());
      return transaction();
    }
  }

  #upgrade(): void {
    const [database, rows] = [this.#database, this.#rows];
    const upgraded = () => upgradedState(this.#engine, rows, rows.state());
    // A campaign that is merely damaged, or newer, must not need the right to write.
    if (!database.reading(upgraded)) return;
    database.writing(() => {
      const [stored, campaign] = [rows.state(), upgraded()];
      // Another process may have done it while this one waited for its turn.
      if (!campaign) return;
      // Nothing is played on format 1, so the copy that was made before the tables' upgrade holds it still.
      if (isFields(stored) && stored.format === 1) return upgrade(rows, campaign);
      database.upgrading(() => {
        upgrade(rows, campaign);
        for (const { id } of database.all(idRow, "SELECT id FROM campaigns")) this.#upgradeToo(new Rows(database, id));
      });
    });
  }

  /** One copy of the database then serves for every campaign whose systems are loaded. */
  #upgradeToo(rows: Rows): void {
    const isLoaded = (campaign: Campaign) => {
      const ids = this.#engine.at(campaign).systems.map(({ id }) => id);
      return Object.values(campaign.actors).every(({ system }) => ids.includes(system));
    };
    try {
      const campaign = upgradedState(this.#engine, rows, rows.state());
      if (campaign && isLoaded(campaign)) upgrade(rows, campaign);
    } catch (error) {
      // Another campaign's fault is told when that one is opened.
      if (!(error instanceof BadInput || error instanceof SyntaxError)) throw error;
    }
  }

  #intact<Value>(read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof BadInput || error instanceof SyntaxError)) throw error;
      const why = error instanceof BadInput ? problemText(error.problem) : "its state is damaged";
      throw new StoreError(`the campaign "${this.name}" cannot be read: ${why}`, { cause: error });
    }
  }
}
