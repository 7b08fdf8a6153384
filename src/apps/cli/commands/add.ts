import { BadInput, either, type Fields } from "../../../base/index.ts";
import { actorsOf } from "../../../engine/index.ts";
import { addSheetFile, readDocument, readFoeLine } from "../../../formats/index.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { type ReadOptions, readSource, takingFile } from "../files.ts";
import { FORCE, type Forcing, play, playFile } from "../play.ts";
import { systemNamed } from "../systems.ts";
import { readCampaign } from "../with-store.ts";

interface Options extends ReadOptions, Forcing {
  readonly creatures?: string;
  readonly system?: string;
}

export const command: CliCommand = {
  summary: "Add the casters and creatures in a file, or creatures in a line",
  examples: [
    "add party.yaml",
    'add --creatures "3 ghouls, 2 HD, undead"',
    'add --creatures "wolf, 9 hp" --system balance',
  ],
  define(command, cli) {
    takingFile(command, "YAML or JSON with one sheet, a list of them or a play's", "[file]")
      .option("--creatures <line>", "A count, a name, then numbers and tags between commas; a semicolon begins another")
      .option("--system <id>", "Their system, where those at the table leave it open")
      .option(...FORCE)
      .action(async (file: string | undefined, { creatures: line, system, force, ...options }: Options) => {
        if (line !== undefined && file === undefined) {
          const creatures = creaturesIn(cli, line, system);
          return play(cli, { do: "add", creatures, force }, { blame: ({ message }) => new BadInput(message) });
        }
        if (file === undefined || line !== undefined) throw new BadInput("expected either a file or --creatures");
        if (system !== undefined) throw new BadInput("a file names its own systems", ["--system"]);
        const document = readDocument(await readSource(cli, file, options));
        playFile(cli, (decide) => addSheetFile(document, (command) => decide({ ...command, force })));
      });
  },
};

/** Without a system, it is the only one at the table that can read the line. */
function creaturesIn(cli: Cli, line: string, id: string | undefined): Fields[] {
  if (id !== undefined) return readFoeLine(line, systemNamed(cli.engine, id));
  const actors = actorsOf(readCampaign(cli));
  const systems = cli.engine.systems.filter(
    ({ id }) => actors.length === 0 || actors.some(({ system }) => system === id),
  );
  const readings = systems.flatMap((system) => {
    try {
      return { id: system.id, creatures: readFoeLine(line, system) };
    } catch (error) {
      if (error instanceof BadInput && systems.length > 1) return [];
      throw error;
    }
  });
  const [only, another] = readings;
  if (only && !another) return only.creatures;
  throw new BadInput(`missing; expected ${either((only ? readings : systems).map(({ id }) => id))}`, ["--system"]);
}
