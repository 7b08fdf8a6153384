import { counted } from "../../../base/index.ts";
import { checkLog } from "../../../engine/index.ts";
import { pathText } from "../../../text/index.ts";
import type { CliCommand } from "../cli.ts";
import { bad, good } from "../output.ts";
import { withCampaign } from "../with-store.ts";

export const command: CliCommand = {
  summary: "Check that the log leads to the saved state",
  examples: ["check"],
  staysInCampaign: true,
  define(command, cli) {
    command.action(() => {
      const { name, entries, discrepancy, damaged } = withCampaign(cli, (saved) => {
        const { campaign, log, entries } = saved.read();
        return { name: saved.name, entries, discrepancy: checkLog(campaign, log), damaged: saved.damagedEntries() };
      });
      const ok = !discrepancy && damaged.length === 0;
      if (!ok) cli.status = 1;
      cli.show({ name, ok, entries, discrepancy, ...(damaged.length > 0 && { damaged }) }, (out) => {
        const log = `The log of ${name} (${counted(entries, "entry", "entries")})`;
        if (ok) out.item(good("✓ "), `${log} leads to its saved state.`);
        for (const position of damaged)
          out.item(bad("✗ "), `${log} is damaged at entry ${position}, and undo stops there.`);
        if (!discrepancy) return;
        const { entry, path } = discrepancy;
        const how = entry ? `breaks at the entry with the id ${entry}` : "does not lead to its saved state";
        out.item(bad("✗ "), `${log} ${how}, in ${pathText(path)}.`);
      });
    });
  },
};
