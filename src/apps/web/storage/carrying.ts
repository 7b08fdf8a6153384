/** Carries campaigns from one browser to another, one at a time or all at once. */
import * as z from "zod";
import { readAs } from "../../../base/index.ts";
import { BadInput } from "../../../engine/index.ts";
import { parsedJson, readCampaignFile, type Source } from "../../../formats/index.ts";
import { registry } from "../systems.ts";
import { draftSchema, drafts, openDraft } from "../workshop/drafts.ts";
import { fileName, noteBackup, readBackup } from "./backup.ts";
import { database } from "./database.ts";
import { download } from "./files.tsx";
import { readText } from "./read-text.tsx";
import { saveNew } from "./saved-campaign.ts";
import { readShelf } from "./shelf.ts";
import { failureText } from "./use-task.tsx";

/**
 * Adds a file's campaign beside those that are here. Resolves to its id, or to nothing for a file of several.
 * @throws {BadInput} unless all of the file is sound.
 */
export async function importBackup(file: File): Promise<string | undefined> {
  const source = await readText(file);
  if (/^\s*{\s*"spellwright"\s*:\s*"everything"/.test(source.text)) {
    await importEverything(source);
    return undefined;
  }
  // The reader would say so too, but with advice for the command line.
  if (!/"spellwright"\s*:\s*"campaign"/.test(source.text)) {
    throw new BadInput(`${file.name} is not a campaign file; choose one that Spellwright exported`);
  }
  return addCampaign(source);
}

async function addCampaign(source: Source): Promise<string> {
  const engine = await registry.engineFor(registry.all, source.text.includes('"systemFiles"') && { systemFiles: {} });
  const { name, campaign, log } = readCampaignFile(engine, source);
  return database.writing(async () => {
    const id = await saveNew(name, campaign, log);
    await noteBackup(id, log.length);
    return id;
  });
}

/** All of a browser's campaigns, seats and drafts, for an installed app that starts with storage of its own. */
const schema = z.object({
  format: z.literal(1),
  address: z.string(),
  seats: z.array(z.object({ name: z.string(), token: z.string() })),
  drafts: z.array(draftSchema).default([]),
  /** Campaign files, each of which is checked on its own. */
  campaigns: z.array(z.looseObject({ name: z.string() })),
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
async function importEverything({ name, text }: Source): Promise<void> {
  const value = parsedJson(text);
  if (value === undefined) throw new BadInput(`${name} is damaged or cut short; export it again`);
  const { address, seats, campaigns, ...workshop } = readAs(schema, value);
  for (const draft of workshop.drafts) openDraft(draft);
  const failures: string[] = [];
  const note = (name: string) => (error: unknown) => failures.push(`“${name}” did not come in: ${failureText(error)}`);
  for (const file of campaigns) {
    if (!(await isHere(file))) await addCampaign({ name, text: JSON.stringify(file) }).catch(note(file.name));
  }
  const { joinTable } = await import("../link/join.ts");
  for (const seat of seats) {
    // A token is shown only to the server that gave it.
    if (address === location.origin) await joinTable(seat.token).catch(note(seat.name));
    else failures.push(`The seat at “${seat.name}” works only at ${address}.`);
  }
  if (failures.length > 0) throw new BadInput(failures.join(" "));
}

const logIds = z.object({ log: z.array(z.object({ id: z.string() })) });

/** Whether a campaign on the shelf has all of this file's log. */
async function isHere(file: unknown): Promise<boolean> {
  const log = logIds.safeParse(file).data?.log ?? [];
  const rows = (await readShelf()).filter(({ row }) => !row.binnedAt && !row.shared);
  const found = await database.reading(() => database.entries.bulkGet(rows.map(({ row }) => [row.id, log.length])));
  return found.some((stored) => stored && stored.entry?.id === log.at(-1)?.id);
}
