/** Campaigns in the SQLite database that the command line and the server use. */
export type { PlayOptions, SavedCampaign, Snapshot } from "./saved-campaign.ts";
export { type Contents, type Listed, Store, type StoreOptions } from "./store.ts";
export { StoreError } from "./store-error.ts";
