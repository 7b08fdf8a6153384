import { FileUp } from "lucide-react";
import { useState } from "react";
import { BadInput } from "../../engine/bad-input.ts";
import type { Campaign } from "../../engine/index.ts";
import { isList } from "../../engine/json.ts";
import { fileLimits } from "../../formats/limits.ts";
import { engine } from "../engine.ts";
import { useTable } from "../table/context.ts";
import { useJoining } from "./joining.ts";

/** The sheets in a file, once they have been tried on the campaign so that a fault is told by its line. */
async function sheetsIn(file: File, campaign: Campaign): Promise<readonly unknown[]> {
  if (file.size > fileLimits.bytes) throw new BadInput(`${file.name} is over ${fileLimits.bytes / 2 ** 20} MB`);
  const { addSheetFile, decode, readDocument } = await import("./readers.ts");
  const document = readDocument(decode(file.name, new Uint8Array(await file.arrayBuffer())));
  let sheets: unknown;
  addSheetFile(document, (command) => {
    sheets = command.casters;
    return engine.decide(campaign, { id: "preview", command });
  });
  return isList(sheets) ? sheets : [];
}

export function SheetFile() {
  const { campaign } = useTable();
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
      <label className="button sheet-file">
        <FileUp /> Load a sheet file
        <input
          type="file"
          className="visually-hidden"
          accept=".yaml,.yml,.json"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) load(file);
            // Choosing the same file again, once it is mended, has to count as a change.
            target.value = "";
          }}
        />
      </label>
      {fault && (
        <p role="alert" className="notice bad">
          Nobody was added. {fault}
        </p>
      )}
    </div>
  );
}
