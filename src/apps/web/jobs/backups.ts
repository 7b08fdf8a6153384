/** The jobs that read a campaign's file, whose log may be very long. */
import * as z from "zod";
import { BadInput, readAs } from "../../../base/index.ts";
import { decode, parsedJson, readCampaignFile } from "../../../formats/index.ts";
import { registry } from "./registry.ts";

const sourceOf = async (file: File) => decode(file.name, new Uint8Array(await file.arrayBuffer()));

/** The page parses and stores this many entries at a time. */
const PIECE = 100;

/**
 * A campaign, with its log as pieces of JSON.
 * @throws {BadInput} unless all of the file is sound.
 */
export async function checkBackup(file: File) {
  const source = await sourceOf(file);
  // The reader would say so too, but with advice for the command line.
  if (!/"spellwright"\s*:\s*"campaign"/.test(source.text)) {
    throw new BadInput(`${file.name} is not a campaign file; choose one that Spellwright exported`);
  }
  const engine = await registry.engineFor(registry.all, source.text.includes('"systemFiles"') && { systemFiles: {} });
  const { name, campaign, log } = readCampaignFile(engine, source);
  const pieces = Array.from({ length: Math.ceil(log.length / PIECE) }, (_, index) =>
    JSON.stringify(log.slice(index * PIECE, (index + 1) * PIECE)),
  );
  return { name, campaign, pieces };
}

const everything = z.looseObject({ campaigns: z.array(z.looseObject({ name: z.string() })) });

const logIds = z.object({ log: z.array(z.object({ id: z.string() })) });

/** Takes the campaigns out of a file of everything, each as a file that has yet to be checked. Any other gives nothing. */
export async function openEverything(file: File) {
  const { name, text } = await sourceOf(file);
  if (!/^\s*{\s*"spellwright"\s*:\s*"everything"/.test(text)) return undefined;
  const value = parsedJson(text);
  if (value === undefined) throw new BadInput(`${name} is damaged or cut short; export it again`);
  const { campaigns, ...rest } = readAs(everything, value);
  return {
    rest,
    campaigns: campaigns.map((campaign) => {
      const log = logIds.safeParse(campaign).data?.log ?? [];
      const file = new File([JSON.stringify(campaign)], name);
      return { name: campaign.name, file, entries: log.length, lastId: log.at(-1)?.id };
    }),
  };
}
