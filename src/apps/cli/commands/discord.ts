import { dirname, join } from "node:path";
import { Option } from "commander";
import { BadInput } from "../../../base/index.ts";
import { ClientError, requireProof } from "../../../client/index.ts";
import { databaseIn } from "../../../store/index.ts";
import type { Bot, Saved } from "../../discord/index.ts";
import { DEFAULT_PORT, originOf, serverKey } from "../../server/index.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { PROGRAM } from "../help.ts";
import { accent, bold, dim, Output } from "../output.ts";
import { origin } from "../parsers.ts";

export const command: CliCommand = {
  summary: "Run a Discord bot that plays at the running server's tables",
  examples: ["discord", "discord --url http://localhost:8080"],
  ignoresCampaign: true,
  define(command, cli) {
    command
      .addOption(
        new Option("--url <address>", "The table's server")
          .argParser(origin)
          .env("SPELLWRIGHT_URL")
          .default(originOf("localhost", DEFAULT_PORT)),
      )
      .action(({ url }: { url: string }) => run(cli, url));
  },
};

async function run(cli: Cli, url: string): Promise<void> {
  const { data } = cli.options;
  const key = serverKey(data);
  await checkServer(url, key);
  const { Saved } = await import("../../discord/index.ts");
  const saved = new Saved(join(dirname(databaseIn(data)), "discord.json"));
  const unlock = await saved.lock();
  await signIn(cli, saved, url, key)
    .then((bot) => keepRunning(cli, bot))
    .finally(unlock);
}

async function keepRunning(cli: Cli, bot: Bot): Promise<void> {
  process.once("SIGINT", bot.stop).once("SIGTERM", bot.stop);
  const { name, invitation } = bot;
  cli.show({ name, invitation }, (out) => {
    out.line(bold(name), " is connected to Discord.");
    out.whole("To add it to your Discord server, open ", accent(invitation));
    out.line(dim("Then type /table in a channel. Ctrl+C stops the bot."));
  });
  const fault = await bot.stopped;
  process.off("SIGINT", bot.stop).off("SIGTERM", bot.stop);
  if (fault) throw new BadInput(`Discord has turned the bot away (${fault.message})`);
}

/** @throws {BadInput} unless a table's server answers there, and has the key. */
async function checkServer(url: string, key: string): Promise<void> {
  const advice: Partial<Record<ClientError["code"], string>> = {
    unreachable: `no server runs at ${url}; start it first with: ${PROGRAM} serve`,
    unexpected: `another program answers at ${url}; give the table's address with --url`,
    "not-found": `an older Spellwright answers at ${url}; update it, or give the table's address with --url`,
    unauthorized: `the server at ${url} has another key; give the bot the same --data or SPELLWRIGHT_KEY`,
  };
  try {
    await requireProof(url, key);
  } catch (error) {
    throw error instanceof ClientError ? new BadInput(advice[error.code] ?? error.message) : error;
  }
}

/** A token is not a flag, since other users of a machine can read a command line. One that was typed is kept. */
async function signIn(cli: Cli, saved: Saved, url: string, key: string): Promise<Bot> {
  const { BadToken, readToken, startBot } = await import("../../discord/index.ts");
  const { SPELLWRIGHT_DISCORD_TOKEN: given, SPELLWRIGHT_DISCORD_API: api } = process.env;
  const warn = (text: string) => new Output(cli.streams.stderr).line(`warning: ${text}`);
  for (let token = given ? readToken(given) : saved.state.token; ; token = undefined) {
    token ??= await askToken(cli, readToken);
    try {
      const bot = await startBot({ engine: cli.engine, saved, token, url, key, api, warn });
      if (!given) saved.state.token = token;
      saved.save();
      return bot;
    } catch (error) {
      if (!(error instanceof BadToken) || given || !cli.streams.stdin.isTTY) throw error;
      warn(error.message);
    }
  }
}

async function askToken({ streams }: Cli, read: (pasted: string) => string): Promise<string> {
  if (!streams.stdin.isTTY) {
    throw new BadInput("the bot needs its token; paste it in a terminal, or set SPELLWRIGHT_DISCORD_TOKEN");
  }
  const { askSecret } = await import("../ask.ts");
  const token = await askSecret("Paste the bot's token", streams, read);
  if (token === undefined) throw new BadInput("no token was given, so the bot has not started");
  return token;
}
