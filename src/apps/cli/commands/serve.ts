import { fileURLToPath } from "node:url";
import { Option } from "commander";
import { BadInput } from "../../../base/index.ts";
import {
  DEFAULT_PORT,
  jobThreads,
  LOOPBACK,
  serverLimits as limits,
  listen,
  localUrl,
  logTo,
  serverKey,
} from "../../server/index.ts";
import { openPage, showFailure, ticketLink } from "../browser.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { accent, dim, Output } from "../output.ts";
import { origin, port } from "../parsers.ts";
import { printQrCode } from "../qr-code.ts";

/** The build puts dist/web beside dist/cli, in a checkout and in an installed package alike. */
const app = fileURLToPath(new URL("../web", import.meta.url));

interface Options {
  readonly port: number;
  readonly host?: string;
  readonly url?: string;
  readonly open?: boolean;
}

export const command: CliCommand = {
  summary: "Serve the app to browsers, and shared campaigns to their players",
  examples: ["serve", "serve --open", "serve --host 0.0.0.0", "serve --port 8080 --url https://table.example.org"],
  ignoresCampaign: true,
  define(command, cli) {
    command
      .option("--open", "Open the GM's page in a browser, even if the server is running already")
      .option("--port <n>", "Listen on this port, or with 0 on any that is free", port, DEFAULT_PORT)
      .option(
        "--host <address>",
        "Listen on this address in a network, or with 0.0.0.0 on all, so that phones can join",
      )
      .addOption(
        new Option("--url <address>", "The address at which a proxy shows the server")
          .argParser(origin)
          .env("SPELLWRIGHT_URL"),
      )
      .action(async (options: Options) => void (await (options.open ? serveAndOpen : serve)(cli, options)));
  },
};

/** What a double click on the download runs. */
async function serveAndOpen(cli: Cli, options: Options): Promise<void> {
  const { port, host, url: origin } = options;
  const warn = () => new Output(cli.streams.stderr).line("No browser could be opened.");
  async function openAt(url: string): Promise<boolean> {
    const link = await ticketLink(url, serverKey(cli.options.data));
    if (link && !(await openPage((origin ? `${origin}/` : url) + link))) warn();
    return link !== undefined;
  }
  async function openRunning(): Promise<boolean> {
    const url = localUrl(host || LOOPBACK, port);
    if (port === 0 || !(await openAt(url))) return false;
    cli.show({ url }, (out) => out.whole("Spellwright is running already, at ", accent(url)));
    return true;
  }
  try {
    // Asked first, since macOS and Windows let one server have a port on loopback while another has it everywhere.
    if (!(await openRunning())) await openAt(await serve(cli, options));
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    // Two starts at once both find the port free.
    if (error.problem.path[0] === "--port" && (await openRunning())) return;
    await showFailure(error, port);
    throw error;
  }
}

/** Resolves to the server's address on this machine. */
async function serve(cli: Cli, { port, host, url: origin }: Options): Promise<string> {
  const key = serverKey(cli.options.data);
  const { jobs, stop } = jobThreads(new URL("./job-worker.js", import.meta.url), cli.plugins);
  const options = { engine: cli.engine, data: cli.options.data, key, jobs, log: logTo(cli.streams.stderr), limits };
  const where = { app, port, host: host || undefined, origin };
  const { url, addresses, close } = await listen({ ...options, ...where, onStop: shutDown });

  let isStopping = false;
  // With the handlers gone, a second signal ends the process at once.
  function shutDown() {
    process.off("SIGINT", shutDown).off("SIGTERM", shutDown);
    if (!isStopping) void close().finally(stop);
    isStopping = true;
  }
  process.on("SIGINT", shutDown).on("SIGTERM", shutDown);

  const hostLink = `${origin ? `${origin}/` : url}#/host/${key}`;
  cli.show({ url, key, hostLink, addresses }, (out) => {
    out.whole("Spellwright is at ", accent(url));
    out.line(dim("The browser keeps campaigns under this address, so come back to the same one. Ctrl+C stops."));
    out.gap();
    out.whole("To share a campaign, open ", accent(hostLink));
    out.whole(dim(`That link holds the server's key, ${key}, which is for the GM alone.`));
    out.gap();
    if (addresses.length === 0)
      out.line(dim("Only this machine can connect. That page has a switch that lets phones in."));
    for (const address of addresses) out.whole("Other devices reach it at ", accent(`${address}/`));
  });
  if (addresses[0]) await printQrCode(cli, `${addresses[0]}/`);
  return url;
}
