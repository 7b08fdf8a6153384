/** What Discord holds for one bot in one guild: users, channels, messages, webhooks, commands and interactions. */
import { randomBytes } from "node:crypto";
import { refuse } from "./refusals.ts";
import { EPHEMERAL, wordsOfEmbed } from "./shapes.ts";

const DISCORD_EPOCH = 1_420_070_400_000;

export const newSecret = () => randomBytes(51).toString("base64url");

/** The ids of users and roles, and "everyone", that the content mentions and the sender allows. */
function mentionsIn(content, { parse, users, roles }) {
  const among = (kind, pattern, listed) =>
    [...content.matchAll(pattern)].map(([, id]) => id).filter((id) => parse?.includes(kind) || listed?.includes(id));
  const everyone = parse?.includes("everyone") && /@(everyone|here)/.test(content) ? ["everyone"] : [];
  return [...new Set([...among("users", /<@!?(\d+)>/g, users), ...among("roles", /<@&(\d+)>/g, roles), ...everyone])];
}

class Message {
  content = "";
  embeds = [];
  components = [];
  /** Who is highlighted now. */
  mentioned = [];
  /** Who was notified, which an edit does not change. */
  pinged = [];
  flags = 0;
  isLoading = false;
  isDeleted = false;

  constructor(facts) {
    Object.assign(this, facts);
  }

  /** Only its `reader` sees it. */
  get isEphemeral() {
    return (this.flags & EPHEMERAL) !== 0;
  }

  get text() {
    return [this.content, ...this.embeds.flatMap(wordsOfEmbed)].filter(Boolean).join("\n");
  }

  /** The labels of the buttons that can be pressed. */
  get buttons() {
    return this.components.flatMap((row) => row.components.filter((one) => !one.disabled).map((one) => one.label));
  }

  write(body) {
    const content = body.content === undefined ? this.content : (body.content ?? "").trim();
    const embeds = body.embeds === undefined ? this.embeds : (body.embeds ?? []);
    const components = body.components === undefined ? this.components : (body.components ?? []);
    if (!content && embeds.length + components.length === 0) refuse("empty");
    Object.assign(this, { content, embeds, components, isLoading: false });
    if (body.content === undefined) return this;
    const byDefault = { parse: this.webhookId ? ["users"] : ["users", "roles", "everyone"] };
    this.mentioned = mentionsIn(content, body.allowed_mentions ?? byDefault);
    return this;
  }

  toJSON() {
    const { id, content, embeds, components, flags, author } = this;
    return {
      ...{ id, content, embeds, components, flags, author, type: 0, attachments: [] },
      channel_id: this.channel.id,
      webhook_id: this.webhookId,
      timestamp: new Date(this.sentAt).toISOString(),
      mention_everyone: this.mentioned.includes("everyone"),
    };
  }
}

export class World {
  users = new Map();
  channels = new Map();
  webhooks = new Map();
  /** By token. */
  interactions = new Map();
  commands = { global: [], guild: [] };
  messages = [];
  requests = [];
  violations = [];
  /** How far a test has moved the clock on, in milliseconds. */
  aged = 0;
  #lastId = 0n;

  constructor({ answerWithin }) {
    this.answerWithin = answerWithin;
    this.guildId = this.newId();
    this.bot = { id: this.newId(), username: "Spellwright", discriminator: "0", avatar: null, bot: true };
    this.token = `${Buffer.from(this.bot.id).toString("base64url")}.standin.${newSecret().slice(0, 38)}`;
  }

  now() {
    return Date.now() + this.aged;
  }

  newId() {
    const fromClock = BigInt(this.now() - DISCORD_EPOCH) << 22n;
    this.#lastId = fromClock > this.#lastId ? fromClock : this.#lastId + 1n;
    return String(this.#lastId);
  }

  /** Without a body, the message shows that the bot is thinking. */
  post(channel, body, facts) {
    const message = new Message({ id: this.newId(), channel, author: this.bot, sentAt: this.now(), ...facts });
    if (body) message.write(body);
    else message.isLoading = true;
    message.pinged = message.mentioned.filter((id) => !message.isEphemeral || id === message.reader.id);
    this.messages.push(message);
    return message;
  }

  /** Without a user, what the channel shows to everyone. */
  shown(channel, user?) {
    return this.messages.filter(
      (message) =>
        message.channel === channel && !message.isDeleted && (!message.isEphemeral || message.reader === user),
    );
  }

  /** The bodies of the requests whose audience passes the test, whether or not they were carried out. */
  bytes(isAudience) {
    return this.requests
      .filter(({ audience }) => audience && isAudience(audience))
      .map(({ raw }) => raw)
      .join("\n");
  }
}

export class Channel {
  #world;

  /** A DM has a `recipient`, and a thread a `parent`. `mayPost` says whether the bot may, and can be changed. */
  constructor(world, { name, recipient, parent, mayPost = true }) {
    this.#world = world;
    Object.assign(this, { id: world.newId(), name, recipient, parent, mayPost });
    world.channels.set(this.id, this);
  }

  /** What everyone in the channel sees, oldest first. */
  get messages() {
    return this.#world.shown(this);
  }

  get text() {
    return this.messages.map((message) => message.text).join("\n");
  }

  /** Every body sent for everyone in the channel to see, even one that was refused, edited or deleted. */
  get bytes() {
    return this.#world.bytes(({ channel, reader }) => channel === this && !reader);
  }

  thread(name) {
    return new Channel(this.#world, { name, parent: this });
  }

  /** `url` is the address that a GM would paste. Set `isDeleted` to delete it. */
  webhook(name = "Captain Hook") {
    const [id, token] = [this.#world.newId(), newSecret()];
    const url = `https://discord.com/api/webhooks/${id}/${token}`;
    const webhook = { id, token, name, url, channel: this, isDeleted: false };
    this.#world.webhooks.set(id, webhook);
    return webhook;
  }

  toJSON() {
    const { id, name, recipient, parent } = this;
    if (recipient) return { id, type: 1, recipients: [recipient] };
    return { id, name, type: parent ? 11 : 0, guild_id: this.#world.guildId, parent_id: parent?.id ?? null };
  }
}

/** Resolves to the first truthy value of `condition`. */
export async function until(condition, { within = 20_000 } = {}) {
  for (const end = Date.now() + within; Date.now() < end; await new Promise((wake) => setTimeout(wake, 5))) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`this never came true: ${condition}`);
}
