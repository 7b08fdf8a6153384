/** A person at Discord's own app, who can send only what the app would let them. */
import { Option, suitsType } from "./shapes.ts";
import { Channel, newSecret, until } from "./world.ts";

const Kind = { command: 2, button: 3, autocomplete: 4 };
/** View a channel, send messages, read its history and use commands. */
const MEMBER = (1n << 10n) | (1n << 11n) | (1n << 16n) | (1n << 31n);
const SEND_MESSAGES = 1n << 11n;
const EVERY_PERMISSION = (1n << 51n) - 1n;

/** One command, press or keystroke, and what it has shown its user so far. */
class Interaction {
  token = newSecret();
  /** Its answer and follow-ups, or the message that it updated. */
  messages = [];
  #world;

  constructor(world, facts) {
    this.#world = world;
    Object.assign(this, { id: world.newId(), madeAt: world.now(), ...facts });
    world.interactions.set(this.token, this);
  }

  /** The three seconds run from the user's tap, however late the bot hears of it. */
  get isOverdue() {
    return !this.answer && this.#world.now() - this.madeAt > this.#world.answerWithin;
  }

  get isThinking() {
    return Boolean(this.original?.isLoading && !this.original.isDeleted);
  }

  get shown() {
    return this.messages.filter((message) => !message.isDeleted);
  }

  get text() {
    return this.isOverdue ? "The application did not respond" : this.shown.map(({ text }) => text).join("\n");
  }

  get buttons() {
    return this.shown.flatMap(({ buttons }) => buttons);
  }

  /** Something was shown, and to the user alone. */
  get isEphemeral() {
    return this.shown.length > 0 && this.shown.every((message) => message.isEphemeral);
  }
}

function checkedValue(option, given) {
  const isMention = option.type === Option.user || option.type === Option.channel;
  const value = isMention ? given.id : typeof given === "string" ? given.trim() : given;
  const { min_value = -Infinity, max_value = Infinity, min_length = 1, max_length = 6000, choices } = option;
  const isOutside =
    typeof value === "string"
      ? value.length < min_length || value.length > max_length
      : value < min_value || value > max_value;
  const suits = isMention ? value : suitsType(option.type, value);
  if (!suits || isOutside || (choices?.length && !choices.some((choice) => choice.value === value))) {
    throw new Error(`Discord's app does not take ${JSON.stringify(given)} for ${option.name}`);
  }
  return value;
}

export class User {
  #world;
  #gateway;

  /** `hasClosedDms` can be changed later. An administrator has every permission in the guild. */
  constructor(world, gateway, { name, isAdministrator = false, hasClosedDms = false }) {
    this.#world = world;
    this.#gateway = gateway;
    Object.assign(this, { id: world.newId(), name, hasClosedDms });
    this.permissions = isAdministrator ? EVERY_PERMISSION : MEMBER;
    this.dm = new Channel(world, { recipient: this });
    world.users.set(this.id, this);
  }

  /** The messages that the channel shows to this user, the ephemeral ones among them. */
  sees(channel) {
    return this.#world.shown(channel, this);
  }

  /** Every body sent for this user to see, alone or with others. */
  get bytes() {
    return this.#world.bytes(({ channel, reader }) => (reader ?? channel?.recipient ?? this) === this);
  }

  /** Gives a command such as "cast" or "table tie". Resolves once the bot has stopped thinking, or is too late. */
  async command(channel, name, values = {}, { twice = false } = {}) {
    return this.#interact({ type: Kind.command, channel }, this.#commandData(channel, name, values), twice);
  }

  /** Types into the last of `values`. Resolves to the choices offered. */
  async type(channel, name, values) {
    const { focusedType, ...data } = this.#commandData(channel, name, values, Object.keys(values).at(-1));
    const { choices } = await this.#interact({ type: Kind.autocomplete, channel, focusedType }, data);
    if (!choices) throw new Error("Loading options failed");
    return choices;
  }

  /** Presses the button with this label on the newest message that has one, or else on `message`. */
  async press(channel, label, { message, twice = false } = {}) {
    const pressed = this.sees(channel).findLast((one) => (message ?? one) === one && one.buttons.includes(label));
    if (!pressed) throw new Error(`${this.name} sees no button "${label}"`);
    const { custom_id } = pressed.components.flatMap((row) => row.components).find((one) => one.label === label);
    return this.#interact({ type: Kind.button, channel, pressed }, { custom_id, component_type: 2 }, twice);
  }

  toJSON() {
    return { id: this.id, username: this.name.toLowerCase(), global_name: this.name, discriminator: "0", avatar: null };
  }

  #member() {
    return { roles: [], nick: null, joined_at: "2020-01-01T00:00:00Z", flags: 0, permissions: `${this.permissions}` };
  }

  #offered(channel) {
    const { global, guild } = this.#world.commands;
    const inContext = global.filter(({ contexts }) => contexts?.includes(channel.recipient ? 1 : 0) ?? true);
    if (channel.recipient) return inContext;
    return [...guild, ...inContext].filter(({ default_member_permissions: needed }) => {
      const bits = needed === "0" ? EVERY_PERMISSION : BigInt(needed ?? 0);
      return (this.permissions & bits) === bits;
    });
  }

  #commandData(channel, fullName, values, focused?) {
    const steps = [];
    let options = this.#offered(channel);
    for (const name of fullName.replace(/^\//, "").split(" ")) {
      const step = options.find((one) => one.name === name);
      if (!step) throw new Error(`${this.name} is offered no /${fullName} here`);
      steps.push(step);
      options = step.options ?? [];
    }
    const missing = options.find(
      (one) => one.type <= Option.group || (one.required && !focused && !(one.name in values)),
    );
    if (missing) throw new Error(`/${fullName} needs ${missing.name}`);
    const [{ id, name }, ...branches] = steps;
    const data = { id, name, type: 1 };
    const given = Object.entries(values).map(([key, value]) => {
      const option = options.find((one) => one.name === key);
      if (!option) throw new Error(`/${fullName} has no option ${key}`);
      const { type } = option;
      if (key !== focused) return { name: key, type, value: checkedValue(option, value) };
      if (!option.autocomplete) throw new Error(`${key} of /${fullName} has no autocomplete`);
      data.focusedType = type;
      return { name: key, type, value: String(value), focused: true };
    });
    for (const value of Object.values(values)) {
      const resolved =
        value instanceof User
          ? { users: value, members: value.#member() }
          : value instanceof Channel && { channels: value };
      for (const [kind, found] of Object.entries(resolved)) {
        data.resolved = { ...data.resolved, [kind]: { ...data.resolved?.[kind], [value.id]: found } };
      }
    }
    const nested = branches.reduceRight((inner, { name, type }) => [{ name, type, options: inner }], given);
    return nested.length > 0 ? { ...data, options: nested } : data;
  }

  async #interact(facts, data, twice = false) {
    const world = this.#world;
    const { channel, type, pressed } = facts;
    const interaction = new Interaction(world, { ...facts, user: this, wasHindered: !this.#gateway.isConnected });
    const place = channel.recipient
      ? { context: 1, user: this }
      : { context: 0, guild_id: world.guildId, member: { ...this.#member(), user: this } };
    const event = {
      ...{ id: interaction.id, token: interaction.token, application_id: world.bot.id, version: 1 },
      ...{ type, data, channel, channel_id: channel.id, message: pressed?.toJSON(), ...place },
      app_permissions: String(channel.mayPost ? MEMBER : MEMBER & ~SEND_MESSAGES),
      authorizing_integration_owners: { 0: place.guild_id ?? "0" },
      locale: "en-GB",
      entitlements: [],
    };
    interaction.deliver = () => this.#gateway.dispatch("INTERACTION_CREATE", event);
    interaction.deliver();
    if (twice) interaction.deliver();
    await until(() => interaction.isOverdue || (interaction.answer && !interaction.isThinking), {
      within: world.answerWithin + 20_000,
    });
    if (interaction.isOverdue && !interaction.wasHindered) {
      world.violations.push(`${data.name ?? data.custom_id}: not answered in time`);
    }
    return interaction;
  }
}
