/** Version 10 of Discord's HTTP API, as far as a bot of slash commands and a webhook use it. */
import { Hono } from "hono";
import { z } from "zod";
import { refuse } from "./refusals.ts";
import * as shapes from "./shapes.ts";

const { Callback, EPHEMERAL } = shapes;
const TOKEN_LIFE = 15 * 60_000;
/** The documentation says "the past few minutes", so this is the least that it could mean. */
const NONCE_LIFE = 2 * 60_000;

/** The answers that each type of interaction takes. */
const ANSWERS = {
  2: [Callback.message, Callback.deferredMessage],
  3: [Callback.message, Callback.deferredMessage, Callback.deferredUpdate, Callback.update],
  4: [Callback.choices],
};

function bodyOf(c, shape) {
  if (!c.req.header("content-type")?.startsWith("application/json")) refuse("form", { detail: "not sent as JSON" });
  const result = shape.safeParse(c.get("request").body ?? refuse("json"));
  return result.success ? result.data : refuse("form", { detail: z.prettifyError(result.error) });
}

const isSet = (c, name) => ["true", "True", "1"].includes(c.req.query(name));

function botRoutes(world, gatewayUrl) {
  const app = new Hono();
  const route = (method, path, answer) =>
    app.on(method, path, (c) => {
      if (c.req.header("authorization") !== `Bot ${world.token}`) refuse("unauthorized");
      if (!/^DiscordBot \(.+, .+\)/.test(c.req.header("user-agent") ?? "")) refuse("userAgent");
      const answered = answer(c);
      return answered ? c.json(answered) : c.body(null, 204);
    });
  const channelOf = (c) => world.channels.get(c.req.param("channel")) ?? refuse("unknownChannel");
  const messageOf = (c) => channelOf(c).messages.find(({ id }) => id === c.req.param("id")) ?? refuse("unknownMessage");
  const register = (scope) => (c) => {
    if (c.req.param("application") !== world.bot.id) refuse("unknownApplication");
    world.commands[scope] = bodyOf(c, shapes.commands).map((command) => ({
      ...command,
      id: world.commands[scope].find(({ name }) => name === command.name)?.id ?? world.newId(),
      application_id: world.bot.id,
    }));
    return world.commands[scope];
  };

  route("GET", "/gateway/bot", () => ({
    url: gatewayUrl(),
    shards: 1,
    session_start_limit: { total: 1000, remaining: 999, reset_after: 14_400_000, max_concurrency: 1 },
  }));
  route("GET", ["/applications/@me", "/oauth2/applications/@me"], () => {
    const { bot, owner } = world;
    return { id: bot.id, name: bot.username, bot, owner, team: null, bot_public: true, flags: 0 };
  });
  route("GET", "/users/@me", () => world.bot);
  route("PUT", "/applications/:application/commands", register("global"));
  route("PUT", `/applications/:application/guilds/${world.guildId}/commands`, register("guild"));
  route("POST", "/users/@me/channels", (c) => {
    return (world.users.get(bodyOf(c, shapes.directChannel).recipient_id) ?? refuse("unknownUser")).dm;
  });
  route("GET", "/channels/:channel", channelOf);
  route("GET", "/channels/:channel/messages", (c) => {
    const { limit = "50", before, after } = c.req.query();
    if (!(limit >= 1 && limit <= 100) || (before && after)) refuse("form", { detail: "in the query" });
    const { messages } = channelOf(c);
    const page = after
      ? messages.filter(({ id }) => BigInt(id) > BigInt(after)).slice(0, limit)
      : messages.filter(({ id }) => !before || BigInt(id) < BigInt(before)).slice(-limit);
    return page.reverse();
  });
  route("POST", "/channels/:channel/messages", (c) => {
    const channel = channelOf(c);
    const body = bodyOf(c, shapes.channelMessage);
    if (channel.recipient?.hasClosedDms) refuse("closedDms", { isBlameless: true });
    if (!channel.mayPost) refuse("forbidden", { isBlameless: true });
    const { nonce, flags } = body;
    const isTwin = (sent) => sent.nonce === nonce && world.now() - sent.sentAt < NONCE_LIFE;
    const twin = body.enforce_nonce && nonce !== undefined && world.messages.findLast(isTwin);
    // The nonce is in this answer alone: a later listing does not have it.
    return { ...(twin || world.post(channel, body, { nonce, flags: flags ?? 0 })).toJSON(), nonce };
  });
  route("GET", "/channels/:channel/messages/:id", messageOf);
  route("PATCH", "/channels/:channel/messages/:id", (c) => {
    if (messageOf(c).author !== world.bot) refuse("notAuthor");
    return messageOf(c).write(bodyOf(c, shapes.edit));
  });
  route("DELETE", "/channels/:channel/messages/:id", (c) => {
    messageOf(c).isDeleted = true;
  });
  return app;
}

function interactionRoutes(world) {
  const app = new Hono();
  const respond = (interaction, body, flags) => {
    const { channel, user: reader } = interaction;
    const message = world.post(channel, body, { flags: flags ?? 0, reader, webhookId: world.bot.id });
    interaction.messages.push(message);
    return message;
  };
  const answered = (c) => {
    const interaction = world.interactions.get(c.req.param("token"));
    if (!interaction || world.now() - interaction.madeAt > TOKEN_LIFE) refuse("webhookToken");
    return interaction.answer ? interaction : refuse("unknownWebhook", { detail: "before the first answer" });
  };
  const messageOf = (c) => {
    const { original, messages } = answered(c);
    const message = c.req.param("id") === "@original" ? original : messages.find(({ id }) => id === c.req.param("id"));
    return message && !message.isDeleted ? message : refuse("unknownMessage");
  };

  app.post("/interactions/:id/:token/callback", (c) => {
    const interaction = world.interactions.get(c.req.param("token"));
    if (interaction?.id !== c.req.param("id")) refuse("unknownInteraction");
    if (interaction.answer) refuse("acknowledged", { isBlameless: interaction.answeredBy.status === "lost" });
    if (interaction.isOverdue) refuse("unknownInteraction", { isBlameless: interaction.wasHindered });
    const { type, data } = bodyOf(c, shapes.callback);
    if (!ANSWERS[interaction.type].includes(type)) refuse("form", { detail: `type ${type} is no answer to this` });
    if (type === Callback.choices) {
      const suits = ({ value }) => shapes.suitsType(interaction.focusedType, value);
      if (!data.choices.every(suits)) refuse("form", { detail: "a choice is not of the option's type" });
      interaction.choices = data.choices;
    } else if (type === Callback.message || type === Callback.deferredMessage) {
      interaction.original = respond(interaction, type === Callback.message && data, data?.flags);
    } else {
      interaction.original = type === Callback.update ? interaction.pressed.write(data) : interaction.pressed;
      interaction.messages.push(interaction.pressed);
    }
    Object.assign(interaction, { answer: type, answeredBy: c.get("request") });
    if (!isSet(c, "with_response")) return c.body(null, 204);
    const { id, original: message } = interaction;
    return c.json({
      interaction: { id, type: interaction.type, response_message_id: message?.id },
      resource: { type, message },
    });
  });

  const hook = `/webhooks/${world.bot.id}/:token`;
  app.post(hook, (c) => {
    const interaction = answered(c);
    const body = bodyOf(c, shapes.reply);
    // Straight after a deferral this fills the waiting message, which stays as public or private as it was.
    return c.json(interaction.isThinking ? interaction.original.write(body) : respond(interaction, body, body.flags));
  });
  app.get(`${hook}/messages/:id`, (c) => c.json(messageOf(c)));
  app.patch(`${hook}/messages/:id`, (c) => c.json(messageOf(c).write(bodyOf(c, shapes.edit))));
  app.delete(`${hook}/messages/:id`, (c) => {
    messageOf(c).isDeleted = true;
    return c.body(null, 204);
  });
  return app;
}

function webhookRoutes(world) {
  const app = new Hono();
  const webhookOf = (c) => {
    const webhook = world.webhooks.get(c.req.param("id"));
    if (!webhook || webhook.isDeleted) refuse("unknownWebhook", { isBlameless: true });
    return webhook.token === c.req.param("token") ? webhook : refuse("webhookToken", { isBlameless: true });
  };

  app.get("/webhooks/:id/:token", (c) => {
    const { id, token, name, url, channel } = webhookOf(c);
    return c.json({ id, token, name, url, type: 1, avatar: null, channel_id: channel.id, guild_id: world.guildId });
  });
  app.post("/webhooks/:id/:token", (c) => {
    const { id, name, channel: home } = webhookOf(c);
    const channel = world.channels.get(c.req.query("thread_id") ?? home.id);
    if (channel !== home && channel?.parent !== home) refuse("unknownChannel", { isBlameless: true });
    const { components: _ignored, username = name, ...body } = bodyOf(c, shapes.webhookMessage);
    const author = { id, username, bot: true };
    const message = world.post(channel, body, { flags: body.flags ?? 0, author, webhookId: id });
    return isSet(c, "wait") ? c.json(message) : c.body(null, 204);
  });
  return app;
}

/** Who would see a request's body: a `channel`, and a `reader` if it is for one user alone. */
export function audienceOf(world, { path, query, body }) {
  const [, root, id, token, , messageId] = path.split("/");
  if (root === "channels") return { channel: world.channels.get(id) };
  if (world.webhooks.has(id)) return { channel: world.channels.get(query.thread_id) ?? world.webhooks.get(id).channel };
  const interaction = world.interactions.get(token);
  if (!interaction) return undefined;
  const { channel, user, original, pressed, messages } = interaction;
  const isCallback = root === "interactions";
  const edited = isCallback
    ? body?.type === Callback.update && pressed
    : messageId === "@original" || interaction.isThinking
      ? original
      : messages.find((message) => message.id === messageId);
  const flags = (edited || (isCallback ? body?.data : body))?.flags;
  return { channel, reader: flags & EPHEMERAL || interaction.focusedType ? user : undefined };
}

export const routes = (world, gatewayUrl) =>
  new Hono()
    .route("/", botRoutes(world, gatewayUrl))
    .route("/", interactionRoutes(world))
    .route("/", webhookRoutes(world));
