/** What could come next on a command line. Commands and flags are read from the program's own definitions. */
import { homedir } from "node:os";
import { PassThrough } from "node:stream";
import type { Argument, Option, Command as Program } from "commander";
import { describe, type Fields, findWord, namesOf, own } from "../../../base/index.ts";
import { actorsOf, emptyCampaign } from "../../../engine/index.ts";
import { mayBe } from "../../../formats/index.ts";
import { choicesFor } from "../../../session/index.ts";
import { actionTakenBy } from "../action-flags.ts";
import type { Cli, CommonOptions } from "../cli.ts";
import { gathered } from "../gathered.ts";
import { commandsFor, defineChosen, rootCommand } from "../program.ts";
import { campaignIfAny, withStore } from "../with-store.ts";
import type { Suggestion } from "./shells.ts";

/** "files" leaves it to the shell. */
type Suggestions = readonly Suggestion[] | "files";

/** The words of a line, read by one command's flags. */
interface Read {
  /** By the flag's name. */
  readonly values: Readonly<Record<string, readonly string[]>>;
  readonly others: readonly string[];
  /** The flag whose value comes next. */
  readonly open?: Option;
}

function readFlags({ options }: Program, words: readonly string[]): Read {
  const values: Record<string, string[]> = {};
  const others: string[] = [];
  let open: Option | undefined;
  const give = (option: Option, value: string) => {
    values[option.name()] = [...(own(values, option.name()) ?? []), value];
  };
  for (const word of words) {
    const [flag, value] = word.split(/=(.*)/s);
    const option = options.find(({ long }) => long === flag);
    if (open) give(open, word);
    else if (!option) others.push(word);
    else if (value !== undefined) give(option, value);
    open = !open && option?.required && value === undefined ? option : undefined;
  }
  return { values, others, open };
}

/**
 * Everything that fits where the last word stands, whatever that word is so far.
 * @param words follow the program's name, and end before the word that is being typed.
 * @throws whatever stops the line's own command from being defined.
 */
export async function suggest(outer: Cli, words: readonly string[], wantsFlag: boolean): Promise<Suggestions> {
  const unheard = new PassThrough().resume();
  const streams = { stdin: unheard, stdout: unheard, stderr: unheard };
  const root = rootCommand(streams);
  const common = readFlags(root, words);
  const last = (flag: string) => common.values[flag]?.at(-1);
  const data = last("data")?.replace(/^~(?=\/)/, homedir()) ?? outer.options.data;
  const options: CommonOptions = { data, campaign: last("campaign"), readOnly: true };
  if (common.open) return common.open.name() === "campaign" ? campaigns({ ...outer, streams, options }) : "files";

  // A Tab runs no JavaScript that the line names.
  const plugins = [...outer.plugins, ...(common.values.plugin ?? []).filter((file) => /\.ya?ml$/i.test(file))];
  const [name, ...rest] = common.others;
  if (name === undefined && wantsFlag) return flagsOf(root);
  const commands = await commandsFor(name ?? "", plugins);
  if (name === undefined) return commands.map(({ name, command }) => ({ value: name, note: command.summary }));
  const command = commands.find((listed) => listed.name === name)?.command;
  if (!command) return [];
  let chosen = root.command(name);
  // `when` takes a caster only once something follows it.
  const following = name === "when" && rest.length === 0 ? [""] : rest;
  const cli = await defineChosen(chosen, command, streams, options, following, plugins);
  if (name === "do" && rest.length === 0 && !wantsFlag) return choices(cli, {}, "do");
  const inner = chosen.commands.find((one) => one.name() === rest[0]);
  if (inner) [chosen] = [inner, rest.shift()];

  const read = readFlags(chosen, rest);
  if (wantsFlag && !read.open) return [...flagsOf(chosen), ...flagsOf(root)];
  if (chosen.commands.length > 0 && !read.open) {
    return chosen.commands.map((one) => ({ value: one.name(), note: one.description() }));
  }
  return valuesFor(cli, chosen, read);
}

const flagsOf = (program: Program): Suggestion[] =>
  program
    .createHelp()
    .visibleOptions(program)
    .flatMap(({ long, description }) => (long ? { value: long, note: description } : []));

const plain = (values: readonly string[]): Suggestion[] => values.map((value) => ({ value }));

const campaigns = (cli: Pick<Cli, "streams" | "options" | "engine">) =>
  plain(withStore(cli, (store) => namesOf(store.list())));

const choices = (cli: Cli, command: Fields, field: string) =>
  choicesFor(cli.engine, campaignIfAny(cli) ?? emptyCampaign(), { role: "gm", casters: [] }, { command, field });

/** The values of the flag that is open, or else of the next argument. */
function valuesFor(cli: Cli, chosen: Program, { values, others, open }: Read): Suggestions {
  const campaign = campaignIfAny(cli);
  const operands = gathered(others, campaign ? namesOf(actorsOf(campaign)) : []).filter((word) => word[0] !== "-");
  const { registeredArguments: places } = chosen;
  const wanted: Option | Argument | undefined =
    open ?? places[operands.length] ?? places.find(({ variadic }) => variadic);
  if (!wanted) return [];
  if (wanted.argChoices) return plain(wanted.argChoices);
  const action = actionTakenBy(chosen);
  const hasCaster = places[0]?.name() === "caster";
  const [caster, ...main] = hasCaster ? operands : [undefined, ...operands];
  const fields = action?.fields ?? {};
  const key = findWord(Object.keys(fields), wanted.name());
  const schema = key && own(fields, key);
  if (schema) {
    const isList = mayBe(describe(schema), "list");
    const mainKey = findWord(Object.keys(fields), places.at(-1)?.name() ?? "");
    const isMainList = mayBe(describe(own(fields, mainKey ?? "") ?? schema), "list");
    if (!open && !isList && main.length > 0) return [];
    const given = Object.entries(values).flatMap(([flag, texts]) => {
      const field = findWord(Object.keys(fields), flag);
      return field ? [[field, texts.length > 1 || field === key ? texts : texts[0]]] : [];
    });
    const unflagged = mainKey && main.length > 0 && { [mainKey]: isMainList ? main : main.join(" ") };
    return choices(cli, { ...Object.fromEntries(given), ...unflagged, do: action?.name, caster }, key);
  }

  const kinds = [`${chosen.name()} ${wanted.name()}`, wanted.name(), /<(\w+)>/.exec(open?.flags ?? "")?.[1]];
  const lists: Readonly<Record<string, () => Suggestions>> = {
    "use name": () => campaigns(cli),
    "rejoin caster": () => plain(namesOf(Object.values(campaign?.departed ?? {}))),
    "order spells": () => choices(cli, { caster }, "spell"),
    caster: () => (open || operands.length === 0 ? choices(cli, { do: action?.name }, "caster") : []),
    action: () => choices(cli, { caster }, "do"),
    system: () => cli.engine.systems.map(({ id, name }) => ({ value: id, note: name })),
    file: () => "files",
  };
  return kinds.flatMap((kind) => own(lists, kind ?? "") ?? [])[0]?.() ?? [];
}
