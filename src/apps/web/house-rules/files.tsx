import { Download, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { RuleTable } from "../../../engine/index.ts";
import { type LoadOptions, readHouseRules, writePack, writeTable } from "../../../formats/index.ts";
import { within } from "../paths.ts";
import { useCampaign } from "../play/context.ts";
import { download, FileButton } from "../storage/files.tsx";
import { readText } from "../storage/read-text.tsx";
import { useTask } from "../storage/use-task.tsx";
import { registry } from "../systems.ts";

interface Props {
  readonly options: LoadOptions;
  /** More buttons for the same row. */
  readonly children: ReactNode;
  save(): File;
}

function SaveAndLoad({ options, children, save }: Props) {
  const { row, campaign, send } = useCampaign();
  const { run, failure } = useTask();
  const load = (file: File) =>
    run(async () => {
      // A file may hold the rules of games that nobody here plays.
      const engine = (await registry.engineFor(registry.all, campaign)).at(campaign);
      return send(readHouseRules(engine, await readText(file), options));
    });
  if (row.shared?.isPartial) return <p>Files can be saved and loaded once the campaign’s spells have arrived.</p>;
  return (
    <>
      <div className="cluster">
        <button type="button" className="button" onClick={() => download(save())}>
          <Download /> Save to a file
        </button>
        <FileButton onFile={load}>
          <Upload /> Load a file
        </FileButton>
        {children}
      </div>
      {failure}
    </>
  );
}

/** Every house rule and catalogue as one file, to take to another campaign. */
export function HouseRulesFile({ children }: { children: ReactNode }) {
  const { engine, campaign } = useCampaign();
  const [merge, setMerge] = useState(false);
  return (
    <>
      <p className="facts">
        One file holds the rulings, tables and waivers, and the campaign’s own spells, Arts, items and classes. Another
        GM can <Link href={within.import()}>import it</Link> and see first what it would change. Loading takes it at
        once.
      </p>
      <SaveAndLoad options={{ merge }} save={() => new File([writePack(engine, campaign)], "house-rules.yaml")}>
        {children}
      </SaveAndLoad>
      <label className="tick">
        <input type="checkbox" checked={merge} onChange={({ target }) => setMerge(target.checked)} />
        On loading, keep the changes that the file does not mention
      </label>
    </>
  );
}

/** One table as a spreadsheet. */
export function TableFile({ table, children }: { table: RuleTable; children: ReactNode }) {
  return (
    <SaveAndLoad options={{ table: table.id }} save={() => new File([writeTable(table)], `${table.id}.csv`)}>
      {children}
    </SaveAndLoad>
  );
}
