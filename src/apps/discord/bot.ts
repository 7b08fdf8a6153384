/** Connects out to Discord and to a table's server, and plays the one through the other. */
import { Client, GatewayDispatchEvents, PermissionFlagsBits } from "@discordjs/core";
import { REST } from "@discordjs/rest";
import { type SessionInfo, WebSocketManager, WebSocketShardEvents } from "@discordjs/ws";
import { BadInput } from "../../base/index.ts";
import type { Engine } from "../../engine/index.ts";
import { unwrapped } from "../../webhook/index.ts";
import { errorText, isRefusal } from "./errors.ts";
import { commands, Interactions } from "./interactions.ts";
import { Outbox } from "./outbox.ts";
import type { Saved } from "./saved.ts";
import { definitionOf } from "./slash.ts";
import { Ties } from "./ties.ts";

interface BotOptions {
  /** It has every system that the server has. */
  readonly engine: Engine;
  readonly saved: Saved;
  readonly token: string;
  /** The table's server, and its key. */
  readonly url: string;
  readonly key: string;
  /** The address of a stand-in for Discord's API. */
  readonly api?: string;
  /** Is told of what goes wrong while the bot carries on. */
  warn(text: string): void;
}

export interface Bot {
  readonly name: string;
  /** Adds the bot to a Discord server. */
  readonly invitation: string;
  /** Resolves once it has stopped, with the reason if Discord ended it. */
  readonly stopped: Promise<Error | undefined>;
  stop(): void;
}

export class BadToken extends BadInput {}

const WHERE_TO_COPY = "copy a new one from the Bot page of your application";

/**
 * The token in what was pasted, perhaps with the word that goes before it in a header.
 * @throws {BadToken} if it cannot be one. The message does not quote it.
 */
export function readToken(pasted: string): string {
  const token = unwrapped(pasted.replace(/^\W*Bot\s/i, ""));
  if (/^[\w.-]+$/.test(token)) return token;
  throw new BadToken(`that is not a token; ${WHERE_TO_COPY}`);
}

const { ViewChannel, SendMessages, SendMessagesInThreads, ReadMessageHistory } = PermissionFlagsBits;

/** It reads a channel's history only to find a message of its own that it is unsure of. */
const PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | ReadMessageHistory;

/** @throws {BadInput} if Discord is out of reach, or does not know the token. */
export async function startBot({ token, api: address, warn, ...options }: BotOptions): Promise<Bot> {
  const { saved } = options;
  const report = (error: unknown) => warn(errorText(error));
  const rest = new REST({ version: "10", ...(address && { api: address }) }).setToken(token);
  const stopping = new AbortController();
  const { signal } = stopping;
  let session: SessionInfo | null = null;
  const gateway = new WebSocketManager({
    token,
    rest,
    // Interactions come without any intent, so the bot is sent nobody's messages.
    intents: 0,
    // Between two tries at reconnecting the library cannot be stopped, so its next try is left waiting.
    retrieveSessionInfo: () => (signal.aborted ? new Promise(() => {}) : session),
    updateSessionInfo(_, latest) {
      session = latest;
    },
  });
  const client = new Client({ rest, gateway });
  const { api } = client;
  const { id, name, owner, team, bot } = await api.applications.getCurrent().catch(cannotStart);
  const definitions = Object.entries(commands).map(([name, command]) => definitionOf(name, command));
  await api.applicationCommands.bulkOverwriteGlobalCommands(id, definitions).catch(cannotStart);

  const outbox = new Outbox({ api, saved, self: bot?.id ?? id, signal, report });
  const ties = new Ties({ ...options, outbox, signal, report });
  const hosts = team ? [team.owner_user_id] : [owner?.id ?? ""];
  const interactions = new Interactions({ api, ties, hosts, signal, report });
  client.on(GatewayDispatchEvents.InteractionCreate, ({ data }) => void interactions.answer(data).catch(report));

  // The library reconnects by itself, and has an error only where Discord says never to try again.
  gateway.on(WebSocketShardEvents.Error, (error) => stopping.abort(error));
  const stopped = new Promise<void>((resolve) => signal.addEventListener("abort", () => resolve())).then(async () => {
    await Promise.all([gateway.destroy(), outbox.idle()]);
    return signal.reason instanceof Error ? signal.reason : undefined;
  });
  await gateway.connect().catch((error: unknown) => {
    stopping.abort(error);
    cannotStart(error);
  });
  const query = new URLSearchParams({
    client_id: id,
    scope: "bot applications.commands",
    permissions: `${PERMISSIONS}`,
  });
  return {
    name,
    invitation: `https://discord.com/oauth2/authorize?${query}`,
    stopped,
    stop: () => stopping.abort(null),
  };
}

function cannotStart(error: unknown): never {
  if (isRefusal(error) && error.status === 401) {
    throw new BadToken(`Discord does not know this token; ${WHERE_TO_COPY}`);
  }
  throw new BadInput(`Discord is out of reach (${error instanceof Error ? error.message : error})`);
}
