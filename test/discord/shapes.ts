/** The bodies that Discord accepts, with the limits in its documentation. Of components, only buttons are known. */
import { z } from "zod";

const SUPPRESS_EMBEDS = 1 << 2;
export const EPHEMERAL = 1 << 6;
const SUPPRESS_NOTIFICATIONS = 1 << 12;

export const Option = { subcommand: 1, group: 2, string: 3, integer: 4, boolean: 5, user: 6, channel: 7, number: 10 };
export const Callback = { message: 4, deferredMessage: 5, deferredUpdate: 6, update: 7, choices: 8 } as const;

export function parsed(raw) {
  try {
    return JSON.parse(raw);
  } catch {
    return undefined;
  }
}

const text = (most) => z.string().trim().min(1).max(most);
const areUnique = (values) => new Set(values).size === values.length;
const snowflake = z.string().regex(/^\d{1,20}$/);
const flagsAmong = (allowed) =>
  z
    .int()
    .refine((flags) => (flags & ~allowed) === 0, "has a flag that cannot be set here")
    .nullish();

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((given) => given === given.toLowerCase(), "must be in lower case");

const choices = z.array(z.object({ name: text(100), value: z.union([z.string().max(100), z.number()]) })).max(25);
const isBranch = ({ type }) => type === Option.subcommand || type === Option.group;

export function suitsType(type, value) {
  if (type === Option.integer) return Number.isSafeInteger(value);
  return typeof value === { [Option.string]: "string", [Option.boolean]: "boolean", [Option.number]: "number" }[type];
}

const option = z
  .looseObject({
    type: z.int().min(1).max(11),
    name,
    description: text(100),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: choices.optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
    options: z.lazy(() => options).optional(),
  })
  .refine((given) => !(given.autocomplete && given.choices?.length), "has both choices and autocomplete")
  .refine(
    (given) => !given.autocomplete || [Option.string, Option.integer, Option.number].includes(given.type),
    "is of a type without autocomplete",
  )
  .refine((given) => (given.choices ?? []).every(({ value }) => suitsType(given.type, value)), "has a wrong choice")
  .refine((given) => (isBranch(given) ? !given.required : !given.options), "confuses a subcommand with a value");

const options = z
  .array(option)
  .max(25)
  .refine((all) => areUnique(all.map((one) => one.name)), "names must be unique")
  .refine((all) => all.every(isBranch) || !all.some(isBranch), "subcommands cannot stand beside values")
  .refine((all) => all.every((one, at) => !one.required || at === 0 || all[at - 1].required), "required come first");

const charactersIn = (part) =>
  [part.name, part.description, part.value].join("").length +
  [...(part.options ?? []), ...(part.choices ?? [])].reduce((sum, inner) => sum + charactersIn(inner), 0);

export const commands = z
  .array(
    z
      .looseObject({
        type: z.literal(1).default(1),
        name,
        description: text(100),
        options: options.optional(),
        default_member_permissions: z.string().regex(/^\d+$/).nullish(),
        contexts: z.array(z.literal([0, 1, 2])).nullish(),
      })
      .refine((command) => charactersIn(command) <= 8000, "is over 8,000 characters"),
  )
  .max(100)
  .refine((all) => areUnique(all.map((one) => one.name)), "names must be unique");

const button = z
  .looseObject({
    type: z.literal(2),
    style: z.int().min(1).max(5),
    label: text(80).optional(),
    custom_id: z.string().min(1).max(100).optional(),
    url: z.url().max(512).optional(),
  })
  .refine((given) => given.label || given.emoji, "needs a label or an emoji")
  .refine(
    (given) => (given.style === 5 ? given.url && !given.custom_id : given.custom_id && !given.url),
    "a link has a url, and any other button a custom_id",
  );

const rows = z
  .array(z.object({ type: z.literal(1), components: z.array(button).min(1).max(5) }))
  .max(5)
  .refine(
    (all) => areUnique(all.flatMap((row) => row.components.flatMap((one) => one.custom_id ?? []))),
    "each custom_id must be unique",
  );

const embed = z.looseObject({
  title: text(256).optional(),
  description: text(4096).optional(),
  author: z.looseObject({ name: text(256) }).optional(),
  footer: z.looseObject({ text: text(2048) }).optional(),
  fields: z
    .array(z.looseObject({ name: text(256), value: text(1024) }))
    .max(25)
    .optional(),
});

export const wordsOfEmbed = ({ author, title, description, fields = [], footer }) =>
  [author?.name, title, description, ...fields.flatMap((one) => [one.name, one.value]), footer?.text].filter(Boolean);

const allowedMentions = z
  .object({
    parse: z.array(z.enum(["users", "roles", "everyone"])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
  })
  .refine((given) => !given.parse?.some((kind) => given[kind]?.length), "parse excludes a list of the same kind");

/** An edit ignores the flags that it cannot change. */
export const edit = z.object({
  content: z.string().max(2000).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((all) => all.flatMap(wordsOfEmbed).join("").length <= 6000, "are over 6,000 characters")
    .nullish(),
  components: rows.nullish(),
  allowed_mentions: allowedMentions.nullish(),
});

const QUIET = SUPPRESS_EMBEDS | SUPPRESS_NOTIFICATIONS;

export const channelMessage = edit.extend({
  flags: flagsAmong(QUIET),
  nonce: z.union([z.int(), z.string().max(25)]).optional(),
  enforce_nonce: z.boolean().optional(),
});

export const webhookMessage = edit.extend({
  flags: flagsAmong(QUIET),
  username: text(80)
    .refine((given) => !/clyde|discord/i.test(given), "has a reserved word")
    .optional(),
});

export const reply = edit.extend({ flags: flagsAmong(QUIET | EPHEMERAL) });

export const callback = z.discriminatedUnion("type", [
  z.object({ type: z.literal(Callback.message), data: reply }),
  z.object({ type: z.literal(Callback.deferredMessage), data: z.object({ flags: flagsAmong(EPHEMERAL) }).nullish() }),
  z.object({ type: z.literal(Callback.deferredUpdate) }),
  z.object({ type: z.literal(Callback.update), data: edit }),
  z.object({ type: z.literal(Callback.choices), data: z.object({ choices }) }),
]);

export const directChannel = z.object({ recipient_id: snowflake });
