import { BadInput } from "../../base/index.ts";
import { type Campaign, createEngine } from "../../engine/index.ts";
import { noCampaign, type SavedCampaign, Store, StoreError } from "../../store/index.ts";
import type { Cli, CommonOptions, Streams } from "./cli.ts";
import { Output } from "./output.ts";

type Opener = Pick<Cli, "streams" | "options" | "engine">;

/** Only work that adds a campaign has cause to `create` the database. */
export function openStore(cli: Opener, { create = false } = {}): Store {
  if (!create && !Store.exists(cli.options.data)) throw noCampaign();
  const onUpgrade = (message: string) => new Output(cli.streams.stderr).line(message);
  return new Store(cli.engine, cli.options.data, { onUpgrade, readOnly: cli.options.readOnly });
}

/** Opens the database for one piece of synchronous work. */
export function withStore<Result>(cli: Opener, work: (store: Store) => Result, options?: { create: boolean }): Result {
  const store = openStore(cli, options);
  try {
    return work(store);
  } finally {
    store.close();
  }
}

/** The same, on the campaign that `--campaign` names or else the current one. */
export const withCampaign = <Result>(cli: Opener, work: (saved: SavedCampaign) => Result): Result =>
  withStore(cli, (store) => work(store.campaign(cli.options.campaign)));

export const readCampaign = (cli: Cli): Campaign => withCampaign(cli, (saved) => saved.read().campaign);

/** That campaign as it is stored, for building its engine. If it cannot be had, the command says so in its turn. */
export function storedIfAny(streams: Streams, options: CommonOptions): unknown {
  try {
    return withCampaign({ streams, options, engine: createEngine([]) }, (saved) => saved.stored());
  } catch (error) {
    if (error instanceof BadInput || error instanceof StoreError) return undefined;
    throw error;
  }
}

/** For answers that need no campaign, but follow one where there is one. It creates no database. */
export function campaignIfAny(cli: Cli): Campaign | undefined {
  if (cli.options.campaign !== undefined) return readCampaign(cli);
  if (!Store.exists(cli.options.data)) return undefined;
  return withStore(cli, (store) =>
    store.list().some(({ current }) => current) ? store.campaign().read().campaign : undefined,
  );
}
