/** Play at the command line is posted like any other, whether or not a server is running. */
import { setTimeout } from "node:timers/promises";
import { StoreError } from "../../store/index.ts";
import { missedText, type Poster } from "../../webhook/index.ts";
import { posterFor } from "../server/index.ts";
import type { Cli } from "./cli.ts";
import { Output } from "./output.ts";
import { openStore } from "./with-store.ts";

/** The longest that a command stays for a rate limit, or for another process's message. */
const PATIENCE_MS = 3000;

export async function withPoster<Result>(cli: Cli, work: (poster: Poster) => Promise<Result>): Promise<Result> {
  const store = openStore(cli);
  try {
    return await work(posterFor(store.campaign(cli.options.campaign)));
  } finally {
    store.close();
  }
}

/** Posts what is due. Resolves to a warning, if something was not posted. */
async function post(poster: Poster): Promise<string | undefined> {
  const [before, until] = [await poster.status(), Date.now() + PATIENCE_MS];
  let wait = await poster.post();
  while (wait !== undefined && Date.now() + wait < until && (await poster.status())?.state !== "waiting") {
    wait = await setTimeout(wait).then(() => poster.post());
  }
  const status = await poster.status();
  if (!status || !before) return undefined;
  if (status.state === "stopped") return `Nothing is posted. ${status.text}`;
  if (status.missed > before.missed) return missedText(status.missed - before.missed);
  return wait === undefined ? undefined : "Discord has not had this yet. A later command will post it, or the server.";
}

/** The command has been carried out and answered, so whatever goes wrong here is only a warning. */
export async function postPlayed(cli: Cli): Promise<void> {
  const warning = await withPoster(cli, post).catch((error) => {
    if (error instanceof StoreError) return `This was not posted to Discord: ${error.message}`;
    throw error;
  });
  if (warning) new Output(cli.streams.stderr).line(`warning: ${warning}`);
}
