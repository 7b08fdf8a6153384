/** Posting a campaign's public results to a Discord channel, from a browser or from Node. */

export { readAddress, unwrapped } from "./address.ts";
export { isResult, resultMessages } from "./messages.ts";
export { Poster } from "./poster.ts";
export {
  missedText,
  newWebhook,
  statusOf,
  type Webhook,
  type WebhookStatus,
  type WebhookStorage,
  webhookSchema,
  webhookStatusSchema,
} from "./webhook.ts";
