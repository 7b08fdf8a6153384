/** A Discord bot that plays at a shared table through the server's API. */
export { BadToken, type Bot, readToken, startBot } from "./bot.ts";
export { Saved } from "./saved.ts";
