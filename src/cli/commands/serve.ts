import { fileURLToPath } from "node:url";
import { listen } from "../../server/listen.ts";
import type { CliCommand } from "../cli.ts";
import { accent, dim } from "../output.ts";
import { port } from "../parsers.ts";

/** The build puts dist/web beside dist/cli, in a checkout and in an installed package alike. */
const APP = fileURLToPath(new URL("../web", import.meta.url));

export const command: CliCommand = {
  summary: "Serve the app to browsers",
  examples: ["serve", "serve --port 8080"],
  define(command, cli) {
    command
      .option("--port <number>", "Listen on this port, or with 0 on any that is free", port, 7733)
      .option("--host <address>", "Listen on this machine's address in a network, so that phones can open the app")
      .action(async (options: { port: number; host?: string }) => {
        const { url } = await listen(APP, options.port, options.host || undefined);
        cli.show({ url }, (out) => {
          out.whole("Spellwright is at ", accent(url));
          out.line(dim("The browser keeps campaigns under this address, so come back to the same one. Ctrl+C stops."));
        });
      });
  },
};
