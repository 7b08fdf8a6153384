import { ChevronRight, FileUp, PenTool } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { BadInput, isList } from "../../../base/index.ts";
import type { Campaign } from "../../../engine/index.ts";
import { fileLimits } from "../../../formats/index.ts";
import { games } from "../../../systems/games.ts";
import { useSeat } from "../hosting/seat.ts";
import { within } from "../paths.ts";
import { systemById } from "../play/actions.ts";
import { useCampaign } from "../play/context.ts";
import { WithSystems } from "../play/provider.tsx";
import { FileButton } from "../storage/files.tsx";
import { registry } from "../systems.ts";
import { Page } from "../ui/page.tsx";
import { NewCaster, useJoining } from "./new-caster.tsx";
import "./creation.css";

interface Props {
  readonly system?: string;
  readonly step?: string;
  readonly asFoe?: boolean;
}

/** Adds a caster: first the game, then that game's own steps. */
export const CreationScreen = (props: Props) => (
  <WithSystems id={props.system ?? ""}>
    <Creation {...props} />
  </WithSystems>
);

function Creation({ system: id = "", step, asFoe }: Props) {
  const { engine, campaign, systemsInPlay } = useCampaign();
  const { isGm } = useSeat();
  const system = systemById(engine, id);
  if (system) return <NewCaster key={`${id} ${asFoe}`} {...{ system, step, asFoe }} />;
  const isPlayed = (game: { id: string }) => Number(systemsInPlay.includes(game.id));
  const carried = Object.keys(campaign.table.systemFiles ?? {}).flatMap((own) => systemById(engine, own) ?? []);
  return (
    <Page title="Add a caster" lead="Whose magic do they work?">
      <ul className="game-choice">
        {[...carried, ...games]
          .toSorted((a, b) => isPlayed(b) - isPlayed(a))
          .map((game) => (
            <li key={game.id} data-system={game.id}>
              <Link className="card" href={within.create(game.id)}>
                <h2>{game.name}</h2>
                <p>{"credit" in game ? game.credit : game.pitch}</p>
                <ChevronRight />
              </Link>
            </li>
          ))}
      </ul>
      {isGm && (
        <Link className="button" href={within.workshop()}>
          <PenTool /> Write a system of your own
        </Link>
      )}
      <SheetFile />
    </Page>
  );
}

/** The sheets in a file, once they have been tried on the campaign so that a fault is told by its line. */
async function sheetsIn(file: File, campaign: Campaign): Promise<readonly unknown[]> {
  if (file.size > fileLimits.bytes) throw new BadInput(`${file.name} is over ${fileLimits.bytes / 2 ** 20} MB`);
  // The readers of files are large, and few will need them.
  const { readText } = await import("../storage/read-text.tsx");
  const { readDocument } = await import("../../../formats/document.ts");
  const { addSheetFile } = await import("../../../formats/sheet-file.ts");
  const document = readDocument(await readText(file));
  const engine = await registry.engineFor(registry.all, campaign);
  let sheets: unknown;
  addSheetFile(document, (command) => {
    sheets = command.casters;
    return engine.decide(campaign, { id: "preview", command });
  });
  return isList(sheets) ? sheets : [];
}

function SheetFile() {
  const { campaign } = useCampaign();
  const join = useJoining();
  const [fault, setFault] = useState<string>();

  async function load(file: File) {
    try {
      const decision = await join(await sheetsIn(file, campaign));
      setFault(decision?.status === "invalid" ? decision.problem.message : undefined);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      setFault(error.message);
    }
  }

  return (
    <div className="stack">
      <FileButton onFile={load}>
        <FileUp /> Load a sheet file
      </FileButton>
      <Link className="button quiet" href={within.import()}>
        Import a character, or update one who has levelled up
      </Link>
      {fault && (
        <p role="alert" className="notice bad">
          Nobody was added. {fault}
        </p>
      )}
    </div>
  );
}
