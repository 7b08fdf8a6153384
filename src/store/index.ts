export type { SavedCampaign, Snapshot } from "./saved-campaign.ts";
export { Store } from "./store.ts";
export { StoreError } from "./store-error.ts";
