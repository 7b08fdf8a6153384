/** Carries campaigns from one browser to another, one at a time or all at once. */
import * as z from "zod";
import { readAs } from "../../../base/index.ts";
import { BadInput, type Entry } from "../../../engine/index.ts";
import type { Output } from "../jobs/jobs.ts";
import { background } from "../jobs/thread.ts";
import { draftSchema, drafts, openDraft } from "../workshop/drafts.ts";
import { fileName, noteBackup, readBackup } from "./backup.ts";
import { database } from "./database.ts";
import { download } from "./files.tsx";
import { entryRow, saveNew } from "./saved-campaign.ts";
import { readShelf } from "./shelf.ts";
import { failureText } from "./use-task.tsx";

/**
 * Adds a file's campaign beside those that are here. Resolves to its id, or to nothing for a file of several.
 * @throws {BadInput} unless all of the file is sound.
 */
export async function importBackup(file: File): Promise<string | undefined> {
  const everything = await background.run("openEverything", file);
  if (!everything) return addCampaign(file);
  await importEverything(everything);
  return undefined;
}

async function addCampaign(file: File): Promise<string> {
  const { name, campaign, pieces } = await background.run("checkBackup", file);
  return database.writing(async () => {
    const id = await saveNew(name, campaign, []);
    let entries = 0;
    // The page is free between one piece and the next, and the one transaction still keeps all or none.
    for (const piece of pieces) {
      const log: Entry[] = JSON.parse(piece);
      await database.entries.bulkPut(log.map((entry) => entryRow(id, ++entries, entry)));
    }
    await database.change(id, { entries });
    await noteBackup(id, entries);
    return id;
  });
}

/** What goes with all of a browser's campaigns, to an installed app that starts with storage of its own. */
const schema = z.object({
  format: z.literal(1),
  address: z.string(),
  seats: z.array(z.object({ name: z.string(), token: z.string() })),
  drafts: z.array(draftSchema).default([]),
});

export async function exportEverything(): Promise<void> {
  const rows = (await readShelf()).map(({ row }) => row).filter(({ binnedAt }) => !binnedAt);
  const seats = rows.flatMap(({ name, shared }) => (shared ? { name, token: shared.token } : []));
  const solo = rows.filter(({ shared }) => !shared);
  const backups = await Promise.all(solo.map(async ({ id }) => ({ id, ...(await readBackup(id)) })));
  const rest = { address: location.origin, seats, drafts: drafts().map((draft) => draftSchema.parse(draft)) };
  const head = JSON.stringify({ spellwright: "everything", format: 1, ...rest }).slice(0, -1);
  const campaigns = backups.flatMap(({ file }) => [",", file]).slice(1);
  const name = fileName("Spellwright everything");
  download(new File([head, ',"campaigns":[\n', ...campaigns, "]}\n"], name, { type: "application/json" }));
  for (const { id, entries } of backups) await noteBackup(id, entries);
}

/**
 * Adds all that it can, and nothing twice, so that it may be run again.
 * @throws {BadInput} that names what did not come in.
 */
async function importEverything({ campaigns, rest }: NonNullable<Output<"openEverything">>): Promise<void> {
  const { address, seats, ...workshop } = readAs(schema, rest);
  for (const draft of workshop.drafts) openDraft(draft);
  const failures: string[] = [];
  const note = (name: string) => (error: unknown) => failures.push(`“${name}” did not come in: ${failureText(error)}`);
  for (const { name, file, entries, lastId } of campaigns) {
    if (!(await isHere(entries, lastId))) await addCampaign(file).catch(note(name));
  }
  const { joinTable } = await import("../link/join.ts");
  for (const seat of seats) {
    // A token is shown only to the server that gave it.
    if (address === location.origin) await joinTable(seat.token).catch(note(seat.name));
    else failures.push(`The seat at “${seat.name}” works only at ${address}.`);
  }
  if (failures.length > 0) throw new BadInput(failures.join(" "));
}

/** Whether a campaign on the shelf has all of a log that is this long, and ends with this entry. */
async function isHere(entries: number, lastId?: string): Promise<boolean> {
  const rows = (await readShelf()).filter(({ row }) => !row.binnedAt && !row.shared);
  const found = await database.reading(() => database.entries.bulkGet(rows.map(({ row }) => [row.id, entries])));
  return found.some((stored) => stored && stored.entry?.id === lastId);
}
