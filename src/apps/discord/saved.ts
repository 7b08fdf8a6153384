/** What the bot keeps between runs: its token, which channel and user is tied to what, and what it has yet to send. */
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { lock } from "proper-lockfile";
import * as z from "zod";
import { BadInput } from "../../base/index.ts";
import { roleSchema } from "../../session/index.ts";

const buttonSchema = z.strictObject({ label: z.string(), id: z.string(), isMain: z.boolean().optional() });

const messageSchema = z.strictObject({
  text: z.string(),
  buttons: z.array(buttonSchema).optional(),
  /** The only users whom it may ping. */
  mentions: z.array(z.string()).optional(),
  /** The request or the roll that it asks an answer to. */
  about: z.string().optional(),
});

const outgoingSchema = messageSchema.extend({
  /** Discord's nonce. */
  id: z.string(),
  channel: z.string(),
  /** It is for this user alone, and the channel is only where they can be called. */
  user: z.string().optional(),
  /** It may have arrived already. */
  wasTried: z.boolean().optional(),
});

const memberSchema = z.strictObject({
  seat: z.string(),
  role: roleSchema,
  token: z.string(),
  /** The seat was there before, as a phone's, and so outlasts the tie. */
  isBorrowed: z.boolean().optional(),
  /** The requests and rolls that the member has been told of. */
  told: z.array(z.string()).default([]),
  /** What the member has asked the GM for, in words, by the command's key. */
  asked: z.record(z.string(), z.string()).default({}),
});

const tieSchema = z.strictObject({
  campaign: z.int(),
  name: z.string(),
  channel: z.string(),
  /** The spectator's seat from which everything public is read. */
  watcher: memberSchema.pick({ seat: true, token: true }),
  /** By Discord's id for the user. */
  members: z.record(z.string(), memberSchema),
  /** How far the channel has been told of the log, and of which turn. */
  after: z.string(),
  turn: z.string().optional(),
});

const stateSchema = z.strictObject({
  format: z.literal(1),
  token: z.string().optional(),
  ties: z.array(tieSchema).default([]),
  outbox: z.array(outgoingSchema).default([]),
  /** Messages for users who take no direct messages, until they ask for them. */
  held: z.array(outgoingSchema).default([]),
  /** The id of the last message that was sent to each channel. */
  lastSent: z.record(z.string(), z.string()).default({}),
});

export type Message = z.output<typeof messageSchema>;
export type Outgoing = z.output<typeof outgoingSchema>;
export type Member = z.output<typeof memberSchema>;
export type Tie = z.output<typeof tieSchema>;
type State = z.output<typeof stateSchema>;

export class Saved {
  readonly state: State;
  readonly #file: string;

  /** @throws {BadInput} if the file is damaged or from a later version. It is left as it is. */
  constructor(file: string) {
    this.#file = file;
    try {
      this.state = stateSchema.parse(existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : { format: 1 });
    } catch {
      throw new BadInput("it is damaged, or from a later version; move it away to set the bot up anew", [file]);
    }
  }

  /**
   * Two bots would post everything twice. The lock lapses soon after its process is killed.
   * @throws {BadInput} if another has the file.
   */
  async lock(): Promise<() => Promise<void>> {
    mkdirSync(dirname(this.#file), { recursive: true });
    return lock(this.#file, { realpath: false, onCompromised() {} }).catch(
      ({ code, message }: NodeJS.ErrnoException) => {
        throw new BadInput(code === "ELOCKED" ? "the bot is running already, or was a few seconds ago" : message);
      },
    );
  }

  /** Writes the state whole, so that a place in the log and the messages made from it are kept together or not at all. */
  save(): void {
    const draft = `${this.#file}.new`;
    writeFileSync(draft, JSON.stringify(this.state), { mode: 0o600, flush: true });
    renameSync(draft, this.#file);
  }
}
