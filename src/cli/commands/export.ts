import { counted } from "../../engine/names.ts";
import { writeCampaignFile } from "../../formats/campaign-file.ts";
import type { CliCommand } from "../cli.ts";
import { givingFile, PIPE, type WriteOptions, writeWhole } from "../files.ts";
import { bold } from "../output.ts";
import { withStore } from "../with-store.ts";

export const command: CliCommand = {
  summary: "Write the campaign and its whole log to one file",
  examples: ["export greyfen.json", "export greyfen.json --overwrite"],
  define(command, cli) {
    givingFile(command).action(async (file: string = PIPE, options: WriteOptions) => {
      // All of it is read before any is written, so that a damaged log leaves no half of a file in a pipe.
      const { name, entries, pieces } = withStore(cli, (store) => {
        const saved = store.campaign(cli.options.campaign);
        const { campaign, log, entries } = saved.read();
        return { name: saved.name, entries, pieces: [...writeCampaignFile({ name: saved.name, campaign, log })] };
      });
      if (file === PIPE) for (const piece of pieces) cli.streams.stdout.write(piece);
      else {
        await writeWhole(cli, file, pieces, options);
        cli.show({ name, file, entries }, (out) =>
          out.line(bold(name), ` is saved in ${file}, with ${counted(entries, "entry", "entries")} in its log.`),
        );
      }
    });
  },
};
