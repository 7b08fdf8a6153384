/** The jobs of the import screen. What a file holds stays on this thread, and the page is given its previews. */
import { caught } from "../../../base/index.ts";
import { BadInput, type Campaign, type Engine, type ImportChoices } from "../../../engine/index.ts";
import {
  decode,
  importLimits,
  isBinary,
  type ListChoices,
  likelyCatalogue,
  mostBytesAfter,
  type Opened,
  openImport,
  previewSpells,
  WrongEncoding,
} from "../../../formats/index.ts";
import { registry } from "./registry.ts";

/** Whether another encoding might make a file readable. */
export async function isMisread(file: File): Promise<boolean> {
  if (file.size > importLimits.bytes) return false;
  const bytes = new Uint8Array(await file.arrayBuffer());
  return !isBinary(bytes) && caught(WrongEncoding, () => decode(file.name, bytes)) instanceof WrongEncoding;
}

/** A file, with an id by which it is known again, since each job is handed a copy. */
export interface Chosen {
  readonly id: string;
  readonly file: File;
}

/** One byte past the limit is enough to have a file refused, so a huge one is never read whole. */
async function read(engine: Engine, file: File): Promise<Opened> {
  const bytes = async (length: number) =>
    new Uint8Array(await file.slice(0, Math.min(length, file.size)).arrayBuffer());
  const all = await bytes(mostBytesAfter(await bytes(1024)) + 1);
  return openImport(engine, file.name, all);
}

interface Importing<Choices = undefined> {
  readonly chosen: Chosen;
  readonly campaign: Campaign;
  readonly choices?: Choices;
}

let last: { readonly id: string; readonly engine: Engine; readonly file: Opened } | undefined;

/** A file is read once, however often its preview is corrected. It may be for any system, or be a system file. */
async function opened({ id, file }: Chosen, campaign: Campaign) {
  const engine = (await registry.engineFor(registry.all, { systemFiles: {} })).at(campaign);
  if (last?.id !== id || last.engine !== engine) last = { id, engine, file: await read(engine, file) };
  return last;
}

/** What kind of file it is, and what the screen offers for a list before its preview. */
export async function openFile({ chosen, campaign }: Importing) {
  const { engine, file } = await opened(chosen, campaign);
  if (file.kind !== "list") return { kind: file.kind };
  return {
    kind: file.kind,
    likelySystem: likelyCatalogue(engine, campaign, file.listing)?.system,
    seeksHeader: file.listing.pages.some(({ titles }) => !titles),
  };
}

export async function previewFile({ chosen, campaign, choices }: Importing<ImportChoices>) {
  const { file } = await opened(chosen, campaign);
  if (file.kind !== "ready") throw new Error(`${chosen.file.name} does not say what it holds`);
  return file.preview(campaign, choices);
}

export async function previewList({ chosen, campaign, system, choices }: Importing<ListChoices> & { system: string }) {
  const { engine, file } = await opened(chosen, campaign);
  const catalogue = engine.systems.find(({ id }) => id === system)?.catalogue;
  if (file.kind !== "list" || !catalogue) throw new BadInput(`${chosen.file.name} is not a list of this game's spells`);
  // The fields have functions, which cannot be copied to the page.
  const { fields: _, ...preview } = previewSpells(campaign, catalogue, file.listing, choices);
  return preview;
}
