import { constants } from "node:buffer";
import { BadInput } from "../../engine/bad-input.ts";
import { partyOf } from "../../engine/campaign.ts";
import { sheetOf } from "../../engine/commands/party.ts";
import { counted } from "../../engine/names.ts";
import { type CampaignFile, readCampaignFile, readCampaignState } from "../../formats/campaign-file.ts";
import type { Source } from "../../formats/source.ts";
import { beginning, type Store } from "../../store/store.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { engine } from "../engine.ts";
import { type ReadOptions, readSource, takingFile } from "../files.ts";
import { bold, dim } from "../output.ts";
import { withStore } from "../with-store.ts";

export const command: CliCommand = {
  summary: "Bring in a campaign file as a new campaign",
  examples: ["import greyfen.json", 'import greyfen.json --campaign "Greyfen, last week"'],
  define(command, cli) {
    takingFile(command, "A campaign file")
      .option("--dry-run", "Check the file and say what it holds, storing nothing")
      .option("--without-log", "Take the state alone, from a file that was edited or cut short")
      .action(async (file: string, options: ReadOptions & { dryRun?: boolean; withoutLog?: boolean }) => {
        // The only limit on a campaign file is the longest text that Node can hold.
        const source = await readSource(cli, file, options, constants.MAX_STRING_LENGTH);
        importCampaign(cli, options.withoutLog ? rescued(source) : readWhole(source), options.dryRun);
      });
  },
};

function rescued(source: Source): CampaignFile {
  const { name, campaign } = readCampaignState(engine, source);
  return { name, campaign, log: [...beginning(campaign).log] };
}

function readWhole(source: Source): CampaignFile {
  try {
    return readCampaignFile(engine, source);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    // This throws a fault of the state itself, for which the advice would be no use.
    readCampaignState(engine, source);
    throw new BadInput(`${error.message}; its casters can still be had with --without-log`);
  }
}

function importCampaign(cli: Cli, file: CampaignFile, dryRun = false): void {
  const asked = cli.options.campaign;
  const keep = (store: Store) => store.create(asked ?? store.freeName(file.name), file);
  const { name } = dryRun ? file : withStore(cli, keep, { create: true });
  const casters = partyOf(file.campaign).map(sheetOf);
  const entries = file.log.length;
  cli.show({ name, entries, casters, spells: [], skipped: [] }, (out) => {
    const holds = `${counted(casters.length, "caster")} and ${counted(entries, "entry", "entries")} in its log`;
    out.line(bold(name), dryRun ? ` is sound, with ${holds}.` : ` is the current campaign, with ${holds}.`);
    if (dryRun) out.line(dim("Nothing was stored."));
    else if (asked === undefined && name !== file.name) out.line(`"${file.name}" was here already, and is untouched.`);
  });
}
