import { Option } from "commander";
import { BadInput, counted, either, type Fields, own, requireNamed } from "../../../base/index.ts";
import { actorsOf, visibleState } from "../../../engine/index.ts";
import {
  spellsOf,
  writeCampaignFile,
  writeCasterPage,
  writeLogSheet,
  writeRecap,
  writeSpellList,
  yamlText,
} from "../../../formats/index.ts";
import { publicLog } from "../../../session/index.ts";
import type { Snapshot } from "../../../store/index.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { givingFile, PIPE, type WriteOptions, writeWhole } from "../files.ts";
import { sheetsFile } from "../sheets-file.ts";
import { catalogueNamed, systemName } from "../systems.ts";
import { withCampaign } from "../with-store.ts";

const FORMATS = ["json", "yaml", "markdown", "csv"] as const;
type Format = (typeof FORMATS)[number];

const BY_ENDING: Readonly<Record<string, Format>> = {
  json: "json",
  yaml: "yaml",
  yml: "yaml",
  md: "markdown",
  csv: "csv",
};

interface Options extends WriteOptions {
  readonly caster?: string;
  readonly spells?: string;
  readonly system?: string;
  readonly builtIn?: boolean;
  readonly log?: boolean;
  readonly secrets?: boolean;
  readonly format?: Format;
}

/** Something to write. */
interface Export {
  /** "the log of Greyfen, with 12 entries" */
  readonly what: string;
  /** For `--json`. */
  readonly facts: Fields;
  /** The first is the usual one. */
  readonly formats: Partial<Record<Format, () => Iterable<string>>>;
}

export const command: CliCommand = {
  summary: "Write out the campaign, a caster, a spell list, a system file or the log",
  examples: [
    "export greyfen.json",
    "export bertoz.md --caster Bertoz",
    "export spells.csv --spells wwn",
    "export bees.yaml --system bees",
    "export recap.md --log",
  ],
  define(command, cli) {
    givingFile(command)
      .addOption(new Option("--caster <name>", "One caster, as YAML or Markdown").conflicts(["spells", "log"]))
      .addOption(new Option("--spells <system>", "The campaign's own spells for a game, as CSV").conflicts("log"))
      .addOption(
        new Option("--system <id>", "A system file that the campaign carries").conflicts(["caster", "spells", "log"]),
      )
      .option("--built-in", "With --spells, those that Spellwright ships too")
      .option("--log", "The log, as a recap in Markdown or as CSV")
      .option("--secrets", "In Markdown, what players cannot see too. The other formats always hold it")
      .addOption(new Option("--format <name>", "Where the file's name does not tell").choices(FORMATS))
      .action((file: string = PIPE, options: Options) => write(cli, file, options));
  },
};

function chosen(cli: Cli, name: string, { campaign, log, entries }: Snapshot, options: Options): Export {
  const length = counted(entries, "entry", "entries");
  if (options.caster !== undefined) {
    const caster = requireNamed(actorsOf(campaign), options.caster, "caster");
    const formats = {
      yaml: () => [yamlText(sheetsFile(cli.engine, campaign, caster))],
      markdown() {
        const seen = options.secrets ? campaign : visibleState(campaign);
        if (!own(seen.actors, caster.id)) throw new BadInput(`${caster.name} is hidden from players; add --secrets`);
        return [writeCasterPage(cli.engine, seen, caster.id)];
      },
    };
    return { what: `the sheet of ${caster.name}`, facts: { caster: caster.name }, formats };
  }
  if (options.spells !== undefined) {
    const catalogue = catalogueNamed(cli.engine, options.spells);
    const spells = spellsOf(campaign, catalogue, options.builtIn);
    const formats = { csv: () => [writeSpellList(catalogue, spells)] };
    return { what: `a list of ${counted(spells.length, "spell")}`, facts: { spells: spells.length }, formats };
  }
  if (options.system !== undefined) {
    const files = Object.entries(campaign.table.systemFiles ?? {}).map(([name, text]) => ({ name, text }));
    const { name: system, text } = requireNamed(files, options.system, "system file");
    return { what: `the system ${systemName(cli.engine, system)}`, facts: { system }, formats: { yaml: () => [text] } };
  }
  if (options.log) {
    const told = () => (options.secrets ? [...log] : publicLog(campaign, [...log]));
    const formats = { markdown: () => [writeRecap(name, told())], csv: () => [writeLogSheet([...log])] };
    return { what: `the log of ${name}`, facts: { entries }, formats };
  }
  const formats = { json: () => writeCampaignFile({ name, campaign, log }) };
  return { what: `the campaign ${name}, with ${length} in its log`, facts: { entries }, formats };
}

async function write(cli: Cli, file: string, options: Options): Promise<void> {
  const ending = /\.(\w+)$/.exec(file)?.[1]?.toLowerCase() ?? "";
  if (/^(xlsx?|ods|pdf|docx?)$/.test(ending))
    throw new BadInput(`nothing is written as .${ending}; expected ${either(FORMATS)}`);
  if (options.builtIn && options.spells === undefined) throw new BadInput("--built-in goes with --spells");
  const asked = options.format ?? own(BY_ENDING, ending);
  // All of it is read before any is written, so that a damaged log leaves no half of a file in a pipe.
  const { what, facts, pieces } = withCampaign(cli, (saved) => {
    const { what, facts, formats } = chosen(cli, saved.name, saved.read(), options);
    const writer = asked ? formats[asked] : Object.values(formats)[0];
    if (writer) return { what, facts: { name: saved.name, ...facts }, pieces: [...writer()] };
    const others = formats.json ? "; for a part of it, add --caster, --spells, --system or --log" : "";
    throw new BadInput(`this is written as ${either(Object.keys(formats))}, not as ${asked}${others}`);
  });
  if (file !== PIPE) {
    await writeWhole(cli, file, pieces, options);
    return cli.show({ ...facts, file }, (out) => out.line(`${file} holds ${what}.`));
  }
  const isPart = options.log || (options.caster ?? options.spells ?? options.system) !== undefined;
  if (isPart && cli.options.json) return cli.show({ ...facts, text: pieces.join("") }, () => {});
  for (const piece of pieces) cli.streams.stdout.write(piece);
}
