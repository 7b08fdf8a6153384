import * as z from "zod";
import { pathSchema } from "../base/index.ts";
import { caveatSchema, commandSchema, entrySchema, rollSchema } from "../engine/index.ts";

export const roleSchema = z.enum(["gm", "player", "spectator"]);

export const seatSchema = z.strictObject({
  id: z.string(),
  name: z.string().describe("Unique at the table. The log gives it as the sender"),
  role: roleSchema,
  casters: z.array(z.string()).describe("The ids of the casters whom a player acts for"),
  ownDice: z.boolean().optional().describe("It rolls real dice, and so is asked for its casters' or the foes' rolls"),
});

export type Role = z.output<typeof roleSchema>;

/** One person's place at a shared table. Its join link may be open on several devices. */
export type Seat = Readonly<z.output<typeof seatSchema>>;

/** The id of the entry that a seat's command becomes. No seat can claim another's, whatever key it chooses. */
export const entryId = (seat: Pick<Seat, "id">, key: string): string => `${seat.id}-${key}`;

export const keySchema = z.string().regex(/^[\w-]{1,64}$/, "expected 1 to 64 letters, digits, hyphens or underscores");

const madeSchema = z.strictObject({
  position: z.int().describe("How much of the log the sender had"),
  clock: z.int(),
  until: z.int().optional().describe("When something next fell due for its casters. Without it, it is never late"),
});

export const submissionSchema = z.strictObject({
  key: keySchema.describe("Chosen by the sender. A command counts once, however often its key is sent"),
  command: commandSchema,
  thrown: z
    .array(z.strictObject({ dice: z.string(), total: z.int() }))
    .optional()
    .describe("What the device's dice showed, so that the server rolls nothing again"),
  reverses: z.string().optional().describe("The entry that an undo or a redo is meant for"),
  made: madeSchema.optional(),
});

const refusalSchema = z.strictObject({
  rule: z.string(),
  message: z.string(),
  until: z.number().optional(),
  firm: z.boolean().optional(),
});

const neededRollSchema = rollSchema
  .omit({ total: true, typed: true, after: true })
  .extend({ least: z.number(), most: z.number(), words: z.array(z.string()).readonly() });

const problemSchema = z.strictObject({
  message: z.string(),
  path: pathSchema,
  rule: z.string().optional(),
});

export const answerSchema = z.discriminatedUnion("status", [
  z.strictObject({ status: z.literal("accepted"), position: z.int().describe("Its entry's place in the log") }),
  z.strictObject({
    status: z.literal("refused"),
    reasons: z.array(refusalSchema).readonly(),
    caveats: z.array(caveatSchema).readonly(),
  }),
  z.strictObject({ status: z.literal("needs-roll"), rolls: z.array(rollSchema).readonly(), next: neededRollSchema }),
  z.strictObject({ status: z.literal("invalid"), problem: problemSchema }),
  z.strictObject({ status: z.literal("requested"), why: z.string().describe("Why it waits for the GM") }),
  z.strictObject({ status: z.literal("declined"), why: z.string() }),
  z.strictObject({ status: z.literal("late"), why: z.string() }),
]);

export const requestSchema = z.strictObject({
  id: z.string(),
  seat: z.string().describe("The id of the seat that asks"),
  from: z.string().describe("That seat's name"),
  command: commandSchema.describe("What it still asks for"),
  why: z.string(),
  clock: z.int().optional().describe("When it was asked"),
});

export const askedRollSchema = z.strictObject({
  request: z.string().describe("The id of the request that waits for it"),
  seat: z.string().describe("The id of the seat that is asked"),
  count: z.int().describe("How many rolls the request has had. An answer repeats it, so that none counts twice"),
  next: neededRollSchema,
});

/** A command on its way to the server. */
export type Submission = Readonly<z.output<typeof submissionSchema>>;
/** What became of a submission. Every answer is final but `requested`. */
export type Answer = Readonly<z.output<typeof answerSchema>>;
/** A command that waits for the GM, or for somebody's dice. */
export type Request = Readonly<z.output<typeof requestSchema>>;
export type AskedRoll = Readonly<z.output<typeof askedRollSchema>>;

/** Raised whenever a device and a server of different versions would misunderstand each other. */
export const PROTOCOL = 2;

/** How many of a device's commands may be pending, or waiting for the GM, at once. */
export const OUTBOX = 200;

/** Bytes in one message from a device. */
export const MESSAGE_BYTES = 2 * 2 ** 20;

/** A place in the server's log. The id tells it from the same position in a log that was restored from a backup. */
const cursorSchema = z.strictObject({ position: z.int().min(1), id: z.string() });

const standing = {
  at: cursorSchema.optional(),
  /** The keys of its requests that the GM had not answered. */
  awaiting: z.array(keySchema).max(OUTBOX).default([]),
};

export const deviceMessageSchema = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("hello"),
    protocol: z.int(),
    token: z.string(),
    pieces: z.boolean().optional().describe("A long message may come deflated, in binary pieces"),
    partial: z.boolean().optional().describe("The snapshot that answers this may leave out long lists of spells"),
    ownDice: seatSchema.shape.ownDice,
    ...standing,
  }),
  z.strictObject({ type: z.literal("sync"), ...standing }),
  submissionSchema.extend({ type: z.literal("command") }),
]);

export const seatingSchema = z.strictObject({
  campaign: z.strictObject({ id: z.int(), name: z.string() }),
  seat: seatSchema,
  roster: z.array(seatSchema.extend({ devices: z.int() })).describe("Every seat and its devices, for the GM alone"),
  requests: z.array(requestSchema).describe("What waits for the GM, for the GM alone"),
  rolls: z
    .array(askedRollSchema)
    .optional()
    .describe("What this seat is asked to roll, and for the GM what anybody is"),
  ownDice: z
    .array(z.string())
    .optional()
    .describe("The ids of the casters whose players roll real dice on other seats"),
  gmRolls: z.boolean().optional().describe("The GM rolls real dice for the foes"),
});

export const errorCodeSchema = z.enum([
  "malformed",
  "version",
  "unauthorized",
  "forbidden",
  "not-found",
  "conflict",
  "too-large",
  "too-fast",
  "too-slow",
  "full",
  "unavailable",
]);

export const serverMessageSchema = z.discriminatedUnion("type", [
  seatingSchema.extend({ type: z.literal("seating") }),
  z.strictObject({
    type: z.literal("snapshot"),
    /** Where the device said that it stood. */
    from: cursorSchema.optional(),
    to: cursorSchema,
    campaign: z.unknown(),
    /** It leaves out the catalogue's long lists of spells. */
    isPartial: z.literal(true).optional(),
    /** The latest entries, oldest first. Its baseline has no state, and any entries before that are only words. */
    log: z.array(entrySchema),
  }),
  z.strictObject({ type: z.literal("update"), from: cursorSchema, to: cursorSchema, entries: z.array(entrySchema) }),
  z.strictObject({ type: z.literal("answer"), key: keySchema, answer: answerSchema }),
  z.strictObject({ type: z.literal("trouble"), code: errorCodeSchema, message: z.string(), key: keySchema.optional() }),
]);

export type Cursor = Readonly<z.output<typeof cursorSchema>>;
/** Who a device is at its table, and for the GM who else is there. */
export type Seating = Readonly<z.output<typeof seatingSchema>>;
export type ErrorCode = z.output<typeof errorCodeSchema>;
export type DeviceMessage = Readonly<z.output<typeof deviceMessageSchema>>;
export type ServerMessage = Readonly<z.output<typeof serverMessageSchema>>;
