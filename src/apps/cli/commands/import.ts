import { constants } from "node:buffer";
import { InvalidArgumentError } from "commander";
import { BadInput, either, listed } from "../../../base/index.ts";
import { type Campaign, emptyCampaign } from "../../../engine/index.ts";
import type { Listing, Preview } from "../../../formats/index.ts";
import {
  decided,
  importable,
  likelyCatalogue,
  locating,
  mostBytesAfter,
  openImport,
  previewSpells,
  updatable,
} from "../../../formats/index.ts";
import { harmless } from "../../../text/index.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { type ReadOptions, readBytes, takingFile } from "../files.ts";
import { PROGRAM } from "../help.ts";
import { type CampaignOptions, importCampaign } from "../import-campaign.ts";
import { dim, Output } from "../output.ts";
import { wholeNumber } from "../parsers.ts";
import { FORCE, type Forcing, showNotAccepted } from "../play.ts";
import { previewData, printPreview } from "../print/preview.ts";
import { catalogueNamed } from "../systems.ts";
import { campaignIfAny, readCampaign, withCampaign } from "../with-store.ts";

type Pairs = Readonly<Record<string, string>>;

interface Options extends ReadOptions, CampaignOptions, Forcing {
  readonly system?: string;
  readonly map?: Pairs;
  readonly default?: Pairs;
  readonly header?: number;
  readonly all?: boolean;
  readonly yes?: boolean;
  readonly update?: boolean;
}

export const command: CliCommand = {
  summary: "Bring in a spell list, a character, a system file or a whole campaign",
  examples: [
    "import spells.xlsx --system wwn --dry-run",
    "import spells.csv --system skillset --map Grade=level --default skill=sorcery",
    "import wizard.hdc",
    "import wizard.hdc --update",
    "import bees.yaml",
    'import greyfen.json --campaign "Greyfen, last week"',
  ],
  define(command, cli) {
    takingFile(command, `A campaign file, ${importable(cli.engine)}`)
      .option("--dry-run", "Show the preview, and store nothing")
      .option("--all", "List every row in the preview")
      .option("-y, --yes", "Do not ask before importing")
      .option("--update", "Update casters who are in the party already, keeping what play changed")
      .option("--system <id>", "Whose spells a list holds, where the party plays several games")
      .option("--map <column=field>", "Send a column, by title or number, to a field, to notes or to ignore", pairs)
      .option("--default <field=value>", "The value for a row that has none", pairs)
      .option("--header <row>", "The header's row, or 0 for none, where it is not found rightly", wholeNumber)
      .option("--without-log", "Take the state alone, from a campaign file that was edited or cut short")
      .option(...FORCE)
      .action((file: string, options: Options) => importFile(cli, file, options));
  },
};

function pairs(text: string, earlier: Pairs = {}): Pairs {
  const [, key, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (key === undefined || value === undefined)
    throw new InvalidArgumentError("Expected two words with = between them.");
  return { ...earlier, [key]: value };
}

async function importFile(cli: Cli, file: string, options: Options): Promise<void> {
  const { name, bytes } = await readBytes(cli, file, (head) =>
    Math.min(mostBytesAfter(head), constants.MAX_STRING_LENGTH),
  );
  const opened = await openImport(cli.engine, name, bytes, options.encoding);
  const stray = (["map", "default", "header"] as const).find((flag) => options[flag] !== undefined);
  if (stray && opened.kind !== "list") throw new BadInput(`--${stray} is for spell lists, and ${name} is not one`);
  if (opened.kind === "campaign") return importCampaign(cli, opened.source, options);

  const campaign = options.dryRun ? (campaignIfAny(cli) ?? emptyCampaign()) : readCampaign(cli);
  let preview =
    opened.kind === "list" ? previewList(cli, campaign, opened.listing, options) : opened.preview(campaign, options);
  const namesakes = listed(updatable(preview));
  if (opened.kind === "ready" && namesakes && (await ask(cli, `Update ${namesakes} from this file?`, options))) {
    preview = opened.preview(campaign, { update: true });
  }
  if (!cli.options.json) printPreview(new Output(cli.streams.stdout), preview, options.all);
  const ending = await carryOut(cli, preview, options);
  if (typeof ending === "object" && "status" in ending) return showNotAccepted(cli, ending, campaign);
  cli.show(previewData(preview), (out) => {
    out.gap();
    out.line(ending);
  });
}

function previewList(
  cli: Cli,
  campaign: Campaign,
  listing: Listing,
  { system, map, default: defaults, header }: Options,
) {
  const catalogue =
    system === undefined ? likelyCatalogue(cli.engine, campaign, listing) : catalogueNamed(cli.engine, system);
  const ids = cli.engine.systems.map(({ id }) => id);
  if (!catalogue) throw new BadInput(`say whose spells these are, with --system and ${either(ids)}`);
  return locating(
    ({ message, path: [choice, key] }) =>
      new BadInput(choice === undefined ? message : `--${choice === "map" ? "map" : "default"} ${key}: ${message}`),
    () => previewSpells(campaign, catalogue, listing, { map, defaults, header }),
  );
}

/** Gives no answer where there is nobody to ask. */
async function ask(cli: Cli, question: string, { dryRun, yes }: Options): Promise<boolean | undefined> {
  if (dryRun || yes || cli.options.json || !cli.streams.stdin.isTTY) return undefined;
  const { askToGoOn } = await import("../ask.ts");
  return askToGoOn(harmless(question), cli.streams);
}

/** Gives the last line to print, or the decision that stopped the import. */
async function carryOut(cli: Cli, { command, items }: Preview, options: Options) {
  if (options.dryRun) return dim("Nothing was stored.");
  if (!command) {
    if (items.every(({ fate }) => fate === "left-out")) cli.status = 1;
    return "There is nothing to import, so nothing has changed.";
  }
  if ((await ask(cli, "Import this?", options)) === false) return "Nothing has changed.";
  const decision = decided(withCampaign(cli, (saved) => saved.play({ ...command, force: options.force })));
  if (decision.status !== "accepted") return decision;
  return ["Imported. ", dim(`${PROGRAM} undo takes it all back.`)];
}
