/** Campaigns in the SQLite database that the command line and the server use. */

export { beginning, type Contents, type Snapshot } from "../session/index.ts";
export { fairDice, type PlayOptions, type SavedCampaign } from "./saved-campaign.ts";
export { linesIn, type Span, withScratchFile } from "./scratch.ts";
export { fingerprintOf, type Invitation, type Sharing, type StoredRequest } from "./sharing.ts";
export { databaseIn, type Listed, noCampaign, Store, type StoreOptions } from "./store.ts";
export { StoreError } from "./store-error.ts";
export type { Upload } from "./uploads.ts";
