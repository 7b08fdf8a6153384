import type { Fields } from "./json.ts";

interface CampaignMigration {
  /** The format that it leads to, from the one before. */
  readonly to: number;
  /** It leaves sheets alone, since their systems may not be loaded. */
  state(state: Fields): Fields;
}

/** One for each time that `CAMPAIGN_FORMAT` has been raised. None is ever changed or removed. */
export const campaignMigrations: readonly CampaignMigration[] = [];
