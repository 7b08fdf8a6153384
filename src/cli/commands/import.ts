import { constants } from "node:buffer";
import { partyOf } from "../../engine/campaign.ts";
import { sheetOf } from "../../engine/commands/party.ts";
import { counted } from "../../engine/names.ts";
import { type CampaignFile, readCampaignFile } from "../../formats/campaign-file.ts";
import type { Store } from "../../store/index.ts";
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
      .action(async (file: string, options: ReadOptions & { dryRun?: boolean }) => {
        // The only limit on a campaign file is the longest text that Node can hold.
        const source = await readSource(cli, file, options, constants.MAX_STRING_LENGTH);
        importCampaign(cli, readCampaignFile(engine, source), options.dryRun);
      });
  },
};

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
