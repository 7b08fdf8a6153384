import type { Command } from "commander";
import {
  BadInput,
  counted,
  findWord,
  listed,
  type Problem,
  present,
  quoted,
  requireWord,
} from "../../../base/index.ts";
import { emptyCampaign, partyOf, tableInUse } from "../../../engine/index.ts";
import { type LoadOptions, readHouseRules, tableNamed, writePack, writeTable } from "../../../formats/index.ts";
import { chaptersOf } from "../../../text/index.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { givingFile, PIPE, type ReadOptions, readSource, takingFile, type WriteOptions, writeWhole } from "../files.ts";
import { withExamples } from "../help.ts";
import { FORCE, type Forcing, play } from "../play.ts";
import { houseRulesData, printHouseRules } from "../print/house-rules.ts";
import { campaignIfAny, readCampaign } from "../with-store.ts";

const EXAMPLES = {
  list: ["house-rules", "house-rules zefrs"],
  set: ["house-rules set balance.dice two-dice"],
  waive: ["house-rules waive wwn.armor"],
  reset: ["house-rules reset balance.dice", "house-rules reset --all"],
  save: ["house-rules save ours.yaml", "house-rules save chart.csv --table zefrs.chart"],
  load: ["house-rules load ours.yaml", "house-rules load chart.csv"],
};

export const command: CliCommand = {
  summary: "List, change, reset, save or load rulings, tables and waivers",
  examples: Object.values(EXAMPLES).flat(),
  define(command, cli, [first]) {
    command.helpCommand(false);
    const lists = first === undefined || chaptersOf(cli.engine.systems).some(({ id }) => findWord([id], first));
    const verb = (name: keyof typeof EXAMPLES, summary: string): Command =>
      withExamples(command.command(name, { isDefault: name === "list" && lists }), EXAMPLES[name]).description(summary);
    verb("list", "Show the rulings and tables of the party's systems")
      .argument("[system]", "Those of this system instead")
      .action((system?: string) => list(cli, system));
    verb("set", "Change a ruling")
      .argument("<ruling>", "Its id")
      .argument("<value...>", "Its new value")
      .option(...FORCE)
      .action((id: string, words: string[], { force }: Forcing) => set(cli, id, words.join(" "), force));
    verb("waive", "Switch off the refusals of one rule")
      .argument("<rule>", "Its id, which ends each refusal")
      .action((id: string) =>
        play(cli, { do: "house-rules", waivers: { [id]: true } }, { blame: ({ message }) => new BadInput(message) }),
      );
    verb("reset", "Return rulings, tables or waived rules to their defaults")
      .argument("[ids...]", "Which ones")
      .option("--all", "Every one")
      .action((ids: string[], { all }: { all?: boolean }) => reset(cli, ids, all));
    givingFile(verb("save", "Write the campaign's house rules and homebrew as a pack, or one table as CSV"))
      .option("--table <id>", "Write this table, changed or not, for a spreadsheet")
      .action((file: string | undefined, options: SaveOptions) => save(cli, file ?? PIPE, options));
    takingFile(verb("load", "Take on the house rules in a file"), "A house-rules file, or a table in CSV or YAML")
      .option("--table <id>", "Which table the rows are for, where their columns do not tell")
      .option("--merge", "Keep the house rules that a house-rules file does not mention")
      .option(...FORCE)
      .action(async (file: string, { force, ...options }: ReadOptions & LoadOptions & Forcing) =>
        play(cli, { ...readHouseRules(cli.engine, await readSource(cli, file, options), options), force }),
      );
  },
};

const idsOf = (cli: Cli, kind: "rulings" | "tables") =>
  chaptersOf(cli.engine.systems).flatMap((chapter) => chapter[kind].map(({ id }) => id));

function list(cli: Cli, written: string | undefined): void {
  const campaign = campaignIfAny(cli) ?? emptyCampaign();
  const chapters = chaptersOf(cli.engine.systems, campaign.table);
  const all = chapters.map(({ id }) => id);
  const { rulings, tables, waivers } = campaign.table;
  const inUse = [
    "table",
    ...partyOf(campaign).map(({ system }) => system),
    ...Object.keys({ ...rulings, ...tables, ...waivers }).map((id) => id.split(".")[0]),
  ];
  const wanted = written ? [requireWord(all, written, "system")] : partyOf(campaign).length > 0 ? inUse : all;
  const systems = chapters.filter(({ id }) => wanted.includes(id));
  cli.show(houseRulesData(systems, campaign.table), (out) => printHouseRules(out, systems, campaign.table));
}

function set(cli: Cli, id: string, value: string, force: string | undefined): Promise<void> {
  const table = findWord(idsOf(cli, "tables"), id);
  if (table) throw new BadInput(`${table} is a table; change it with: house-rules load FILE --table ${table}`);
  const ruling = requireWord(idsOf(cli, "rulings"), id, "ruling");
  const blame = ({ message }: Problem) => new BadInput(message, [ruling]);
  return play(cli, { do: "house-rules", rulings: { [ruling]: value }, force }, { blame });
}

function reset(cli: Cli, written: readonly string[], all = false): Promise<void> {
  if (all === written.length > 0) throw new BadInput("expected either the rulings and tables to reset, or --all");
  const waived = Object.keys(campaignIfAny(cli)?.table.waivers ?? {});
  const ids = written.map((id) =>
    requireWord([...idsOf(cli, "rulings"), ...idsOf(cli, "tables"), ...waived], id, "ruling or table"),
  );
  const among = (known: string[]) => Object.fromEntries(ids.filter((id) => known.includes(id)).map((id) => [id, null]));
  const fields = all
    ? { reset: true }
    : { rulings: among(idsOf(cli, "rulings")), tables: among(idsOf(cli, "tables")), waivers: among(waived) };
  return play(cli, { do: "house-rules", ...fields });
}

interface SaveOptions extends WriteOptions {
  readonly table?: string;
}

async function save(cli: Cli, file: string, options: SaveOptions): Promise<void> {
  const table = options.table === undefined ? undefined : tableNamed(cli.engine, options.table);
  if (/\.csv$/i.test(file) && !table) throw new BadInput(`${quoted(file)} can hold one table; say which with --table`);
  if (/\.json$/i.test(file) || (/\.ya?ml$/i.test(file) && table)) {
    throw new BadInput(`this is saved as ${table ? "CSV, so end its name in .csv" : "YAML, so end its name in .yaml"}`);
  }
  const campaign = table ? (campaignIfAny(cli) ?? emptyCampaign()) : readCampaign(cli);
  const house = campaign.table;
  const text = table ? writeTable(tableInUse(table, house)) : writePack(cli.engine, campaign);
  const rulings = table ? [] : Object.keys(house.rulings);
  const tables = table ? [table.id] : Object.keys(house.tables);
  if (file === PIPE) return cli.show({ rulings, tables, text }, () => cli.streams.stdout.write(text));
  await writeWhole(cli, file, [text], options);
  const [waivers, entries] = [Object.keys(house.waivers ?? {}).length, Object.values(house.catalogue).flat().length];
  const parts = present([
    counted(rulings.length, "changed ruling"),
    counted(tables.length, "changed table"),
    waivers && counted(waivers, "waiver"),
    entries && counted(entries, "catalogue entry", "catalogue entries"),
  ]);
  const what = table?.id ?? listed(parts);
  cli.show({ file, rulings, tables }, (out) => out.line(`${file} holds ${what}.`));
}
