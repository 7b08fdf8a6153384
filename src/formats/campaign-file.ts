import * as z from "zod";
import {
  BadInput,
  type Fields,
  field,
  inside,
  isFields,
  isList,
  nestsDeeperThan,
  quoted,
  readAs,
} from "../base/index.ts";
import type { Campaign, Engine } from "../engine/index.ts";
import {
  checkLog,
  type Entry,
  entrySchema,
  isBaseline,
  migrated,
  olderEntrySchema,
  upgradedEntry,
  upgradeEntry,
} from "../engine/index.ts";
import { pathText } from "../text/index.ts";
import { type CampaignFile, FORMAT, LOG_OPENS } from "./campaign-writing.ts";
import { parsedJson } from "./lists/listing.ts";
import { lineAt, locating, problemIn, refuseNewer, type Source } from "./source.ts";

export { type CampaignFile, writeCampaignFile } from "./campaign-writing.ts";

/** Far deeper than anything that the engine writes, and far shallower than the call stack. */
const DEEPEST = 200;

export const envelope = z.strictObject({
  spellwright: z.literal("campaign"),
  format: z.literal(FORMAT),
  name: field.name,
  state: z.unknown(),
  log: z.array(entrySchema).min(1),
});

/** The entries are checked one at a time. */
const withAnyLog = envelope.extend({ log: z.array(z.unknown()) });

export const isCampaignFile = (value: unknown): value is Fields => isFields(value) && value.spellwright === "campaign";

/**
 * A campaign in an older format comes back upgraded, with one more entry that says so.
 * @throws {BadInput} unless all of it is sound, and its log leads to its state.
 */
export function readCampaignFile(engine: Engine, source: Source): CampaignFile {
  const log: Entry[] = [];
  return { ...checkCampaignFile(engine, parsed(source), (entry) => log.push(entry)), log };
}

/** A file as JSON. Its entries may be given apart from the rest, and must bear being read more than once. */
export interface ParsedFile {
  readonly name: string;
  readonly value: unknown;
  readonly entries?: Iterable<unknown>;
}

/**
 * As `readCampaignFile`, but each entry is handed to `keep`, so that a long log need not be held in memory.
 * @throws {BadInput} unless all of it is sound, in which case what was kept is worthless.
 */
export function checkCampaignFile(engine: Engine, file: ParsedFile, keep: (entry: Entry) => void) {
  return reading(engine, file, (value, campaign, isUpgraded, entries) => {
    const { name } = readAs(withAnyLog, value);
    const places = new Map<string, number>();
    let hasBaseline = false;
    function* checked() {
      for (const written of entries) {
        const entry = inside(["log", places.size], () => readEntry(written, isUpgraded, places));
        places.set(entry.id, places.size);
        hasBaseline ||= isBaseline(entry);
        keep(isUpgraded ? upgradedEntry(entry) : entry);
        yield entry;
      }
    }
    const found = checkLog(isUpgraded ? value.state : campaign, checked());
    if (!hasBaseline) throw new BadInput("expected the state at which the log begins", ["log", 0, "changes"]);
    if (found?.entry !== undefined) {
      const message = `does not follow from the entries before it, at ${pathText(found.path)}`;
      throw new BadInput(message, ["log", places.get(found.entry) ?? 0]);
    }
    if (found) throw new BadInput("the log does not lead to this value", ["state", ...found.path]);
    if (isUpgraded) keep(upgradeEntry(campaign, { id: `${[...places.keys()].at(-1)}-upgraded` }));
    return { name, campaign };
  });
}

function readEntry(written: unknown, isOlder: boolean, earlier: ReadonlyMap<string, unknown>): Entry {
  if (nestsDeeperThan(written, DEEPEST - 2)) throw new BadInput(`nests more than ${DEEPEST} levels deep`);
  const entry = readAs(isOlder ? olderEntrySchema : entrySchema, written);
  if (earlier.has(entry.id)) throw new BadInput(`an earlier entry has the id ${quoted(entry.id)}`, ["id"]);
  if (entry.changes.some(({ path }) => path.length > DEEPEST)) throw new BadInput("no field lies so deep", ["changes"]);
  return entry;
}

/**
 * The state alone, to rescue the casters from a file that was edited, or cut short or damaged in its log.
 * @throws {BadInput} unless the state is sound.
 */
export function readCampaignState(engine: Engine, source: Source): Omit<CampaignFile, "log"> {
  return reading(engine, parsed({ ...source, text: withSoundLines(source.text) }), (value, campaign) => ({
    name: inside(["name"], () => readAs(field.name, value.name)),
    campaign,
  }));
}

/** The file less any line of its log that is no longer JSON. Format 1 kept removed casters only in the log. */
function withSoundLines(text: string): string {
  const logAt = text.indexOf(LOG_OPENS);
  if (logAt === -1) return text;
  const lines = text.slice(logAt + LOG_OPENS.length).split("\n");
  const entries = lines.map((line) => parsedJson(line.replace(/,$/, ""))).filter(isFields);
  const sound = entries.filter((entry) => !nestsDeeperThan(entry, DEEPEST - 2));
  return `${text.slice(0, logAt)}${LOG_OPENS}${sound.map((entry) => JSON.stringify(entry))}]}`;
}

function reading<Result>(
  engine: Engine,
  { name, value, entries }: ParsedFile,
  rest: (value: Fields, campaign: Campaign, isUpgraded: boolean, entries: Iterable<unknown>) => Result,
): Result {
  return locating(
    (problem) => problemIn(name, undefined, problem),
    () => {
      if (!isCampaignFile(value)) throw new BadInput(NOT_A_CAMPAIGN);
      refuseNewer(value.format, FORMAT);
      if (nestsDeeperThan(value, DEEPEST)) throw new BadInput(`nests more than ${DEEPEST} levels deep`);
      // The state comes first, since its version may explain why the log does not read.
      const log = entries ?? (isList(value.log) ? value.log : []);
      const upgraded = inside(["state"], () => migrated(engine, value.state, log));
      return rest(value, upgraded ?? inside(["state"], () => engine.read(value.state)), upgraded !== undefined, log);
    },
  );
}

const NOT_A_CAMPAIGN = "this is not an exported campaign; if it holds casters, add them instead";

function parsed({ name, text }: Source): ParsedFile {
  try {
    return { name, value: JSON.parse(text) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    if (!text.trim()) throw problemIn(name, undefined, { message: "the file is empty" });
    if (!text.includes('"spellwright"')) throw problemIn(name, undefined, { message: NOT_A_CAMPAIGN });
    const [, position] = /position (\d+)/.exec(error.message) ?? [];
    const line = position === undefined ? undefined : lineAt(text, Number(position));
    throw problemIn(name, line, { message: "this campaign file is damaged or cut short, and is no longer JSON" });
  }
}
