/** What can go wrong on either side of the bot, and what to do about it. */
import { RESTJSONErrorCodes } from "@discordjs/core";
import { DiscordAPIError } from "@discordjs/rest";
import { ClientError } from "../../client/index.ts";

/** Discord has answered, and would answer the same again. */
export const isRefusal = (error: unknown): error is DiscordAPIError => error instanceof DiscordAPIError;

/** The seat has been removed in the app, or given a new link. */
export const hasEnded = (error: unknown): boolean => error instanceof ClientError && error.code === "unauthorized";

export const MAY_NOT_POST =
  "The bot may not post in the channel. In the channel's settings, under Permissions, let it view the channel, send messages and read their history.";

const { MissingAccess, MissingPermissions, UnknownInteraction } = RESTJSONErrorCodes;

/** For whoever runs the bot. */
export function errorText(error: unknown): string {
  const code = isRefusal(error) ? error.code : undefined;
  if (code === MissingAccess || code === MissingPermissions) return MAY_NOT_POST;
  if (code === UnknownInteraction) return "A command came too late to be answered, and was not carried out.";
  if (hasEnded(error))
    return "A seat that the bot uses has been ended. Choose the campaign again with /table, or give a new /seat.";
  return error instanceof Error ? error.message : String(error);
}
