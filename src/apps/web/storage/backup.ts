import { counted } from "../../../base/index.ts";
import { baseline, campaignSchema } from "../../../engine/index.ts";
import { type CampaignFile, writeCampaignFile } from "../../../formats/index.ts";
import { snapshotOf, stamp } from "../../../session/index.ts";
import { isEvictable, isTiedToPath } from "../pwa.tsx";
import { type CampaignRow, database } from "./database.ts";
import { storedLog } from "./rows.ts";
import { rowOf, type Snapshot } from "./snapshot.ts";

interface Backup {
  readonly file: File;
  readonly entries: number;
}

/** Swedish dates are ISO's, in local time. */
const today = () => new Date().toLocaleDateString("sv");

export function fileName(name: string, when = today()): string {
  const stem = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim() || "Campaign";
  return `${[...stem].slice(0, 50).join("")} ${when}.json`;
}

export const fileOf = (content: CampaignFile<unknown>, when?: string): File =>
  new File([...writeCampaignFile(content)], fileName(content.name, when), { type: "application/json" });

/** A damaged entry is replaced, so that the file imports. */
function backupOf({ row, campaign, log }: Whole): Backup {
  const stored = { length: () => log.length, entries: (first: number, last: number) => log.slice(first - 1, last) };
  const file = fileOf({ name: String(row.name), campaign, log: [...snapshotOf(stored, campaign).log] });
  return { file, entries: log.length };
}

/** A device holds only the end of a shared campaign's log, so that backup comes from the server. */
async function serverBackup(row: CampaignRow): Promise<Backup> {
  const contents = await (await import("../link/server-copy.ts")).wholeCampaign(row);
  return { file: fileOf(contents), entries: contents.log.length };
}

/** A campaign that will not open leaves the device as it is stored. */
async function storedBackup(id: string): Promise<Backup> {
  const row = await rowOf(id);
  const campaign = campaignSchema.safeParse(await database.stateOf(row)).data;
  if (campaign) return backupOf({ row, campaign, log: await storedLog(id, 1, row.entries) });
  return { file: fileOf(await database.contentsOf(row)), entries: row.entries };
}

export async function readBackup(id: string): Promise<Backup> {
  const row = await database.reading(() => rowOf(id));
  return row.shared ? serverBackup(row) : database.reading(() => storedBackup(id));
}

/** A campaign with what is stored at each position of its log. */
interface Whole extends Snapshot {
  readonly log: readonly unknown[];
}

/**
 * The solo campaign that was last open. Storage can be cleared under the page, and this is then the only copy.
 * Its entries are kept as JSON, since a long log of objects makes each pause for garbage collection longer.
 */
let held: (Snapshot & { readonly log: readonly string[] }) | undefined;

const jsonOf = (entry: unknown) => JSON.stringify(entry ?? null);

/** A long log is read in pieces, so that no command waits behind it. */
const PIECE = 200;

let holding = Promise.resolve();

/** Keeps an open campaign's whole log in memory. Whatever stops that also stops the next command, which says why. */
export function hold(snapshot: Snapshot): void {
  holding = holding.then(() => readWhatIsNew(snapshot)).catch(() => {});
}

async function readWhatIsNew(snapshot: Snapshot): Promise<void> {
  const { row, latest } = snapshot;
  if (row.shared) return;
  const isKnown = held?.row.id === row.id && held.row.revision === row.revision;
  const log = held && isKnown ? held.log.slice(0, row.entries) : [];
  while (log.length < row.entries - 1) {
    const last = Math.min(log.length + PIECE, row.entries - 1);
    const piece = await database.reading(() => rowOf(row.id).then(() => storedLog(row.id, log.length + 1, last)));
    log.push(...piece.map(jsonOf));
  }
  if (log.length < row.entries) log.push(jsonOf(latest));
  held = { ...snapshot, log };
}

/** The backup of an open campaign, without the help of storage. */
export async function heldBackup({ row }: Snapshot): Promise<Backup | undefined> {
  if (row.shared) return serverBackup(row).catch(() => undefined);
  await holding;
  if (held?.row.id !== row.id || held.row.entries !== row.entries) return undefined;
  return backupOf({ ...held, log: held.log.map((entry) => JSON.parse(entry)) });
}

/** For when the log cannot be had: every sheet, under a log that begins anew. */
export const rescueFile = ({ row, campaign }: Snapshot): File =>
  fileOf({ name: row.name, campaign, log: [baseline(campaign, stamp(), "The campaign is rescued, without its log.")] });

export const noteBackup = (id: string, entries: number) =>
  database.change(id, { backedUp: { at: new Date().toISOString(), entries } });

const HOUR = 3_600_000;

/** About an evening's play. */
const MANY_CHANGES = 100;

type Kept = Pick<CampaignRow, "entries" | "startedAt" | "backedUp" | "shared">;

/** The entries that no backup holds. The first entry of a log is its beginning, and no change. */
export const changesAtRisk = ({ entries, backedUp }: Kept): number => entries - (backedUp?.entries ?? 1);

/**
 * The first backup is due by the next day, since one entry can be a whole character. Later ones are weekly. Where
 * storage lasts only a week from the last visit, or until a file is moved, any visit may be the last chance, so it is
 * due at once.
 */
export function isBackupDue(row: Kept, now = Date.now()): boolean {
  if (row.shared) return false;
  const changes = changesAtRisk(row);
  const due = row.backedUp ? Date.parse(row.backedUp.at) + 7 * 24 * HOUR : Date.parse(row.startedAt) + 12 * HOUR;
  return changes >= MANY_CHANGES || (changes > 0 && (isEvictable || isTiedToPath || now >= due));
}

export function backupDueText(row: Kept): string {
  const due = `A backup is due: ${counted(changesAtRisk(row), "change is", "changes are")} on this device alone.`;
  if (isEvictable) return `${due} This browser erases campaigns after 7 days away.`;
  return isTiedToPath ? `${due} Campaigns do not follow this file if you move or rename it.` : due;
}
