/** Commands that missed their moment, and the file that takes them to the GM when their link has ended. */
import { useLiveQuery } from "dexie-react-hooks";
import { Download, History, Upload, X } from "lucide-react";
import { useState } from "react";
import * as z from "zod";
import { counted, formatClock, limits, readAs } from "../../../base/index.ts";
import { BadInput, type Command } from "../../../engine/index.ts";
import { isOpen, type Outgoing, submissionSchema } from "../../../session/index.ts";
import { type SendOptions, type Shared, useCampaign } from "../play/context.ts";
import { download, FileButton } from "../storage/files.tsx";
import { isLogged } from "../storage/saved-campaign.ts";
import { useTask } from "../storage/use-task.tsx";
import { useCommandWords } from "./command-words.ts";

interface Props {
  readonly outgoing: Pick<Outgoing, "submission" | "line">;
  readonly why: string;
  /** Its line is in the GM's own words, which may hold secrets. */
  readonly isGms?: boolean;
  onDone(): unknown;
}

export function LateCommand({ outgoing: { submission, line }, why, isGms = false, onDone }: Props) {
  const { key, command, thrown, made, reverses } = submission;
  const { row, send } = useCampaign();
  const hasArrived = useLiveQuery(() => isLogged(row, key), [row, key]);
  const { run, busy, failure } = useTask();
  const { words } = useCommandWords(command);
  const when = made ? `on ${formatClock(made.clock)}` : "earlier";
  const text = `Kept from ${made ? formatClock(made.clock) : "earlier"}: ${line ?? words}`.slice(0, limits.text);
  const note = { do: "note", text, hidden: isGms };
  const give = (given: Command, options?: SendOptions) =>
    run(async () => {
      const verdict = await send(given, { ...options, again: key });
      if (verdict && verdict.status !== "refused" && verdict.status !== "invalid") await onDone();
    });
  return (
    <li>
      <div className="notice caution late">
        <History />
        <span>
          <b>{hasArrived ? "Already in the log" : "Not applied"}</b> · {words}
          <small>
            It was made {when}. {why} {command.force && `It is against the rules: “${command.force}”`}
          </small>
        </span>
        <button type="button" className="icon-button" aria-label="Dismiss" onClick={() => run(async () => onDone())}>
          <X />
        </button>
        {/* An undo that is given again would take back some other command. */}
        {hasArrived === false && reverses === undefined && (
          <div className="cluster">
            <button type="button" className="button" disabled={busy} onClick={() => give(command, { thrown })}>
              Apply now
            </button>
            <button type="button" className="button" disabled={busy} onClick={() => give(note)}>
              Keep as a line in the log
            </button>
          </div>
        )}
      </div>
      {failure}
    </li>
  );
}

const fileSchema = z.object({
  spellwright: z.literal("commands"),
  from: z.string(),
  commands: z.array(z.object({ submission: submissionSchema, line: z.string().optional() })),
});

type CommandsFile = z.output<typeof fileSchema>;

/** Saves what this device has yet to get to the table. */
export function SaveForTheGm({ shared: { outbox, seating } }: { shared: Shared }) {
  const commands = outbox.filter((outgoing) => isOpen(outgoing) || outgoing.answer?.status === "late");
  const file: CommandsFile = { spellwright: "commands", from: seating.seat.name, commands };
  const save = () =>
    download(new File([JSON.stringify(file)], `${file.from} commands.json`, { type: "application/json" }));
  return (
    commands.length > 0 && (
      <button type="button" className="button" onClick={save}>
        <Download /> Save {counted(commands.length, "command")} for the GM
      </button>
    )
  );
}

async function readCommands(file: File): Promise<CommandsFile> {
  // The readers of files are large, and every shared table loads this module.
  const { readText } = await import("../storage/read-text.tsx");
  const { text } = await readText(file);
  try {
    return readAs(fileSchema, JSON.parse(text));
  } catch {
    throw new BadInput(`${file.name} is not a whole file of commands; ask the player to save it again`);
  }
}

/** Lets the GM go through a player's saved commands. */
export function CommandsFromAPlayer() {
  const [file, setFile] = useState<CommandsFile>();
  const { run, failure } = useTask();
  const without = (done: unknown) =>
    setFile((now) => now && { ...now, commands: now.commands.filter((other) => other !== done) });
  return (
    <section className="panel">
      <h2 className="rubric">Commands that never arrived</h2>
      <p className="facts">A player whose link has ended can save what they did offline, and send you the file.</p>
      {failure}
      <ul className="outbox" aria-label="A player’s commands">
        {file?.commands.map((outgoing) => (
          <LateCommand
            key={outgoing.submission.key}
            outgoing={outgoing}
            why={`It is from ${file.from}.`}
            onDone={() => without(outgoing)}
          />
        ))}
      </ul>
      <div>
        <FileButton onFile={(chosen) => run(async () => setFile(await readCommands(chosen)))}>
          <Upload /> Open a player’s commands
        </FileButton>
      </div>
    </section>
  );
}
