/** Flags made from fields. */
import { type Command, Option } from "commander";
import {
  BadInput,
  describe,
  type Field,
  type Fields,
  inside,
  listed,
  type Problem,
  quoted,
  type Schema,
} from "../../base/index.ts";
import { mainField, mayBe, typedValue } from "../../formats/index.ts";
import { dashed, fieldHelp } from "../../text/index.ts";

/** The fields of an action or a calculator, and the heading for them in the help. */
export interface Form {
  readonly title: string;
  readonly fields: Readonly<Record<string, Schema>>;
}

const flagsIn = ({ title, fields }: Form) =>
  Object.entries(fields)
    .map(([key, schema]) => ({ title, key, field: describe(schema) }))
    .filter(({ field }) => !field.identifies);

const PLACEHOLDERS: Partial<Record<Field["kind"], string>> = {
  boolean: "",
  number: " <n>",
  choice: " <choice>",
  text: " <text>",
  object: " <key=value>",
  record: " <key=value>",
};

function placeholder(field: Field): string {
  if (field.kind === "list") return placeholder(field.item) || " <value>";
  return PLACEHOLDERS[field.kind] ?? (mayBe(field, "boolean") ? " [value]" : " <value>");
}

/** A field's flag, in the form that changes something: `--no-sudden` where `sudden` is on by default. */
export function flagOf(key: string, schema: Schema): string {
  const field = describe(schema);
  return field.kind === "boolean" && field.usual === true
    ? `--no-${dashed(key)}`
    : `--${dashed(key)}${placeholder(field)}`;
}

export function helpOf(key: string, schema: Schema): string {
  const field = describe(schema);
  const isOpen = field.kind === "boolean" && field.usual === undefined;
  return fieldHelp(field, mayBe(field, "list") && "repeatable", isOpen && `or --no-${dashed(key)}`);
}

/** A command's flags, made from schemas. There are several forms only until a caster's system narrows them to one. */
export class Flags {
  readonly #fields = new Map<string, Field>();
  readonly #given = new Map<string, string[]>();
  readonly #main: { key: string; field: Field } | undefined;

  constructor(command: Command, forms: readonly Form[]) {
    this.#main = forms[0] && mainField(flagsIn(forms[0]));
    const main = this.#main && dashed(this.#main.key);
    if (main) command.argument(`[${main}...]`, `The same as --${main}, below`);
    const all = forms.flatMap(flagsIn);
    for (const { title, key, field } of all) {
      if (this.#fields.has(key)) continue;
      this.#fields.set(key, field);
      const uses = all.flatMap((use) => (use.key === key ? { ...use, help: helpOf(key, use.field.schema) } : []));
      const first = helpOf(key, field.schema);
      const agree = uses.every(({ help }) => help === first);
      const help = agree ? first : uses.map((use) => `${use.title}: ${use.help}`).join("\n");
      const heading = uses.length > 1 ? (uses.length === forms.length ? "Every system" : "Several systems") : title;
      const owners =
        agree && uses.length > 1 && uses.length < forms.length ? ` [${listed(uses.map((use) => use.title))}]` : "";
      this.#add(command, key, field, help + owners, `${heading}:`);
    }
  }

  /** The fields that were given. `words` are those without a flag. */
  read(words: readonly string[]): Fields {
    const given = new Map(this.#given);
    if (words.length > 0) {
      if (!this.#main || given.has(this.#main.key)) throw new BadInput(`did not expect ${quoted(words.join(" "))}`);
      const { key, field } = this.#main;
      const arePairs = mayBe(field, "any", "object", "record") && words.every((word) => word.includes("="));
      given.set(key, arePairs || mayBe(field, "list") ? [...words] : [words.join(" ")]);
    }
    const values = [...this.#fields].flatMap(([key, field]) => {
      const texts = given.get(key);
      return texts ? [[key, inside([`--${dashed(key)}`], () => typedValue(field, texts))]] : [];
    });
    return Object.fromEntries(values);
  }

  #add(command: Command, key: string, field: Field, help: string, heading: string): void {
    const name = dashed(key);
    // A play file's `classLevel` is accepted beside `--class-level`.
    const spellings = new Set([name, key].map((spelling) => `--${spelling}${placeholder(field)}`));
    if (mayBe(field, "boolean")) spellings.add(`--no-${name}`);
    const shown = flagOf(key, field.schema);
    for (const spelling of spellings) {
      const negated = spelling === `--no-${name}`;
      const option = new Option(spelling, negated ? `Turn off: ${help}` : help)
        .helpGroup(heading)
        .hideHelp(spelling !== shown);
      command.addOption(option).on(`option:${option.name()}`, (text?: string | null) => {
        this.#given.set(key, [...(this.#given.get(key) ?? []), text ?? String(!negated)]);
      });
    }
  }
}

/** The engine's complaint about a field, as one about the flag that gave it. */
export function badFlag({ message, path: [field, ...rest], rule }: Problem): BadInput {
  const cited = rule === undefined ? undefined : { id: rule };
  if (field === "rolls") return new BadInput(message, ["--roll"], cited);
  const speaksForItself =
    field === "do" || field === "caster" || (rest.length === 0 && /^there is no (?!choice)/.test(message));
  const path = field === undefined || speaksForItself ? [] : [`--${dashed(String(field))}`, ...rest];
  return new BadInput(message.replace(/^missing; (?=\S+ needs)/, ""), path, cited);
}
