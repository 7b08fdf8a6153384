import { createHash, randomBytes } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import { BadInput, field, findNamed, inside, isFields, readAs } from "../base/index.ts";
import { commonFields, givenRollSchema } from "../engine/index.ts";
import {
  type Answer,
  answerSchema,
  askedRollSchema,
  type Seat,
  type Submission,
  seatSchema,
  submissionSchema,
} from "../session/index.ts";
import { type Database, json, text } from "./database.ts";
import { storeError } from "./store-error.ts";

/** A seat and its token, which cannot be had again: only its hash is kept. */
export interface Invitation {
  readonly seat: Seat;
  readonly token: string;
}

/** A token is 192 random bits, so its hash needs neither salt nor slowness. */
const hashed = (secret: string): string => createHash("sha256").update(secret).digest("base64url");

const newToken = () => randomBytes(24).toString("base64url");

const seatRow = z.object({ seat: json(seatSchema), link: text });
const admittedRow = seatRow.extend({ campaign: z.int() });
const receiptRow = z.object({ fingerprint: text, answer: json(answerSchema) });

/** How far a request has got with the dice. */
const rollingSchema = z.object({
  /** What players with real dice have typed, by caster. */
  rollsOf: z.record(z.string(), z.array(givenRollSchema).readonly()).default({}),
  /** The GM's word, with the id and the name of their seat, once it has been granted. */
  word: commonFields
    .pick({ force: true })
    .extend({ rolls: z.array(givenRollSchema).readonly().optional(), seat: z.string(), by: z.string() })
    .optional(),
  /** What the server's own dice have shown for it, so that they fall the same way each time that it is judged. */
  thrown: submissionSchema.shape.thrown,
  asked: askedRollSchema.optional(),
  /** The roll that is asked for belongs in `rollsOf`, and not among the command's own. */
  isOwners: z.boolean().optional(),
});

const requestRow = z.object({
  id: text,
  seat: json(seatSchema),
  submission: json(
    submissionSchema.extend({
      /** The command as it was first asked for, and the place in the log at which it was. */
      first: z.object({ command: submissionSchema.shape.command, position: z.int() }).optional(),
    }),
  ),
  why: text,
  rolling: json(rollingSchema),
});

export type StoredRequest = z.output<typeof requestRow>;

/** A seat, with the hash of the token that now opens it. */
export type Linked = z.output<typeof seatRow>;

const SEAT = "CAST(seats.seat AS BLOB) AS seat, CAST(token_hash AS BLOB) AS link";

/** The hashes of links that have ended. They are kept beside the database, so that no older copy of it revives one. */
const endedLinksOf = ({ file }: Database) => join(dirname(file), "ended-links.txt");

/** The seat that a token opens, in any campaign. */
export function seatOf(database: Database, token: string) {
  const sql = `SELECT campaign, ${SEAT} FROM seats WHERE token_hash = ?`;
  const [found] = database.all(admittedRow, sql, hashed(token));
  const ended = endedLinksOf(database);
  return found && existsSync(ended) && readFileSync(ended, "utf8").includes(found.link) ? undefined : found;
}

/** Who sits at one campaign's table, what each was last told, and what waits for the GM. */
export class Sharing {
  readonly #database: Database;
  readonly #campaign: number;

  constructor(database: Database, campaign: number) {
    this.#database = database;
    this.#campaign = campaign;
  }

  /** In the order of their invitation. */
  linked(): Linked[] {
    return this.#database.all(seatRow, `SELECT ${SEAT} FROM seats WHERE campaign = ? ORDER BY rowid`, this.#campaign);
  }

  list(): Seat[] {
    return this.linked().map(({ seat }) => seat);
  }

  /** Every command asks, so the other seats are not read. */
  rollingOwnDice(): Seat[] {
    const sql = `SELECT ${SEAT} FROM seats WHERE campaign = ? AND seat ->> 'ownDice' ORDER BY rowid`;
    return this.#database.all(seatRow, sql, this.#campaign).map(({ seat }) => seat);
  }

  /** Whether a player or a spectator has a seat. */
  isWatched(): boolean {
    const sql = "SELECT 1 FROM seats WHERE campaign = ? AND seat ->> 'role' <> 'gm' LIMIT 1";
    return this.#database.all(z.unknown(), sql, this.#campaign).length > 0;
  }

  find(id: string): Seat | undefined {
    const sql = `SELECT ${SEAT} FROM seats WHERE campaign = ? AND id = ?`;
    return this.#database.all(seatRow, sql, this.#campaign, id)[0]?.seat;
  }

  /** @throws {BadInput} if the name is taken. */
  invite({ name: written, role, casters }: Omit<Seat, "id">): Invitation {
    const name = inside(["name"], () => readAs(field.name, written));
    return this.#database.writing(() => {
      if (findNamed(this.list(), name)) throw new BadInput(`there is already a seat named "${name}"`, ["name"]);
      const [seat, token] = [{ id: randomBytes(6).toString("hex"), name, role, casters }, newToken()];
      const row = [seat.id, this.#campaign, hashed(token), JSON.stringify(seat)];
      this.#database.run("INSERT INTO seats VALUES (?, ?, ?, ?)", ...row);
      return { seat, token };
    });
  }

  /** Gives a seat a new token, and ends its old one. */
  relink(id: string): Invitation {
    return this.#changing(id, (seat) => {
      const token = newToken();
      this.#endingLinks(() => this.#database.run("UPDATE seats SET token_hash = ? WHERE id = ?", hashed(token), id));
      return { seat, token };
    });
  }

  amend(id: string, change: Partial<Pick<Seat, "casters" | "ownDice">>): Seat {
    return this.#changing(id, (before) => {
      const seat = { ...before, ...change, casters: [...new Set(change.casters ?? before.casters)] };
      this.#database.run("UPDATE seats SET seat = ? WHERE id = ?", JSON.stringify(seat), id);
      return seat;
    });
  }

  /** The seat's commands stay in the log, and its casters in the party. */
  revoke(id: string): void {
    this.#changing(id, () => this.#endingLinks(() => this.#remove(id)));
  }

  /** Ends every seat, and notes that the campaign went elsewhere when its log had this many entries. */
  takeBack(entries: number): void {
    this.#endingLinks(() => {
      for (const { id } of this.list()) this.#remove(id);
      this.#database.run("UPDATE campaigns SET taken_back_at = ? WHERE id = ?", entries, this.#campaign);
    });
  }

  /** The answer that a key has had, and a hash of the command that it came with. */
  receipt(seat: Pick<Seat, "id">, key: string) {
    const sql = `SELECT CAST(fingerprint AS BLOB) AS fingerprint, CAST(answer AS BLOB) AS answer
      FROM receipts WHERE seat = ? AND key = ?`;
    return this.#database.all(receiptRow, sql, seat.id, key)[0];
  }

  /** Refusals are kept too, or a late copy of a refused command might yet be accepted. */
  record(seat: Seat, submission: Submission, answer: Answer): void {
    const row = [seat.id, submission.key, fingerprintOf(submission), JSON.stringify(answer)];
    this.#database.run("INSERT INTO receipts VALUES (?, ?, ?, ?)", ...row);
  }

  /** Oldest first. */
  requests(): StoredRequest[] {
    const sql = `SELECT CAST(requests.id AS BLOB) AS id, ${SEAT}, CAST(submission AS BLOB) AS submission, 
      CAST(why AS BLOB) AS why, CAST(rolling AS BLOB) AS rolling
      FROM requests JOIN seats ON seats.id = requests.seat WHERE campaign = ? ORDER BY requests.rowid`;
    return this.#database.all(requestRow, sql, this.#campaign);
  }

  /** A request that is there already keeps its place. */
  keep({ id, seat, submission, why, rolling }: StoredRequest): void {
    const sql = `INSERT INTO requests VALUES (?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET submission = excluded.submission, why = excluded.why, rolling = excluded.rolling`;
    this.#database.run(sql, id, seat.id, JSON.stringify(submission), why, JSON.stringify(rolling));
  }

  settle({ id, seat, submission }: StoredRequest, answer: Answer): void {
    this.#database.run("DELETE FROM requests WHERE id = ?", id);
    const row = [JSON.stringify(answer), seat.id, submission.key];
    this.#database.run("UPDATE receipts SET answer = ? WHERE seat = ? AND key = ?", ...row);
  }

  #remove(id: string): void {
    this.#database.run("DELETE FROM receipts WHERE seat = ?", id);
    this.#database.run("DELETE FROM requests WHERE seat = ?", id);
    this.#database.run("DELETE FROM seats WHERE id = ?", id);
  }

  /** Makes a change, and writes down each link that it ends. */
  #endingLinks(change: () => void): void {
    this.#database.writing(() => {
      const before = this.linked();
      change();
      const kept = new Set(this.linked().map(({ link }) => link));
      const lines = before.flatMap(({ link }) => (kept.has(link) ? [] : `${link}\n`));
      try {
        appendFileSync(endedLinksOf(this.#database), lines.join(""), { flush: true });
      } catch (error) {
        throw storeError(this.#database.file, error);
      }
    });
  }

  #changing<Result>(id: string, change: (seat: Seat) => Result): Result {
    return this.#database.writing(() => {
      const seat = this.find(id);
      if (!seat) throw new BadInput("there is no such seat");
      return change(seat);
    });
  }
}

const inOrder = (_: string, value: unknown) =>
  isFields(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** A bot's JSON library may write the same fields in another order when it sends them again. */
export const fingerprintOf = ({ command }: Submission): string => hashed(JSON.stringify(command, inOrder));
