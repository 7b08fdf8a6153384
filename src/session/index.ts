export {
  type Head,
  type LogQuery,
  logSince,
  newsSince,
  type Place,
  RECENT,
  recentHistory,
  spellLists,
} from "./catch-up.ts";
export type { Offer } from "./choices.ts";
export { type ChoicesQuestion, choicesFor } from "./choices.ts";
export { commandWords } from "./command-words.ts";
export {
  asThrown,
  type Court,
  granted,
  refusedAtTheTable,
  rollingApart,
  unrolled,
  type Verdict,
  verdictOn,
} from "./judge.ts";
export { type Part, partsChanged, stateOf, WHOLE } from "./parts.ts";
export { inPieces, joiningPieces, SHORT } from "./pieces.ts";
export {
  type Answer,
  type AskedRoll,
  answerSchema,
  askedRollSchema,
  type Cursor,
  type DeviceMessage,
  deviceMessageSchema,
  type ErrorCode,
  entryId,
  errorCodeSchema,
  keySchema,
  MESSAGE_BYTES,
  OUTBOX,
  PROTOCOL,
  type Request,
  type Role,
  requestSchema,
  roleSchema,
  type Seat,
  type Seating,
  type ServerMessage,
  type Submission,
  seatingSchema,
  seatSchema,
  serverMessageSchema,
  submissionSchema,
} from "./protocol.ts";
export { publicLog } from "./public-log.ts";
export {
  completed,
  dismissed,
  isOpen,
  joined,
  nextCommand,
  type Outgoing,
  propose,
  type Received,
  type Replica,
  receive,
  shown,
  syncStateOf,
} from "./replica.ts";
export { playedBy } from "./roles.ts";
export { entryFor, visibleTo } from "./secrets.ts";
export {
  append,
  beginning,
  type CampaignStorage,
  type Contents,
  damagedEntries,
  entryOrLine,
  headOf,
  play,
  replaceState,
  type Snapshot,
  snapshotOf,
  stamp,
  writeContents,
} from "./storage.ts";
export { isReversedSince, stillAsked, whyLate } from "./timing.ts";
export { upgrade, upgradedState, upgradeLog } from "./upgrade.ts";
