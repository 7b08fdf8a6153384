import { EyeOff } from "lucide-react";
import { useState } from "react";
import { inMessages } from "../../../text/index.ts";
import { Failure } from "../storage/use-task.tsx";
import { Caution } from "../ui/caution.tsx";
import { Dialog } from "../ui/dialog.tsx";
import type { Clip } from "./clips.ts";
import { CopyButton, CopyTrigger, type Look, toClipboard } from "./copy-button.tsx";

type Shown = (Clip & { readonly isCopied?: boolean }) | { readonly error: unknown };

/**
 * Copies text for Discord or Obsidian. It opens a dialog where there are secrets to choose about, where the text is too
 * long for one message, and where the browser refuses, as Safari does once the tap is over.
 */
export function ChatCopy({ clip, ...look }: Look & { clip(): Clip | Promise<Clip> }) {
  const [shown, setShown] = useState<Shown>();
  async function onTap() {
    try {
      const made = await clip();
      const isCopied = made.withSecrets === undefined && made.text !== "" && (await toClipboard(made.text));
      if (isCopied && inMessages(made.text).length === 1) return "Copied";
      if (made.text === "" && !made.withSecrets) return "Nothing to copy";
      setShown({ ...made, isCopied });
    } catch (error) {
      setShown({ error });
    }
    return undefined;
  }
  return (
    <>
      <CopyTrigger {...look} onTap={onTap} />
      {shown && (
        <Dialog title={"isCopied" in shown && shown.isCopied ? "Copied" : "Copy"} onClose={() => setShown(undefined)}>
          {"error" in shown ? <Failure error={shown.error} /> : <Versions {...shown} />}
        </Dialog>
      )}
    </>
  );
}

function Versions({ text, withSecrets }: Clip) {
  if (withSecrets === undefined) return <Version title="The text" label="Copy it all" text={text} />;
  return (
    <>
      <Caution icon={EyeOff}>
        Nothing is copied yet, since players see {text ? "only a part" : "nothing"} of this.
      </Caution>
      {text && <Version title="What players see" label="Copy what players see" text={text} />}
      <Version title="With secrets" label="Copy with secrets" text={withSecrets} />
    </>
  );
}

/** More parts than this nobody would paste one by one. */
const MOST_PARTS = 12;

function Version({ title, label, text }: { title: string; label: string; text: string }) {
  const parts = inMessages(text);
  return (
    <section className="panel">
      <h3 className="rubric">{title}</h3>
      <textarea className="copy-preview" aria-label={title} readOnly rows={4} value={text} />
      <div>
        <CopyButton {...{ text, label }} />
      </div>
      {parts.length > 1 && <p className="facts">On Discord it takes {parts.length} messages.</p>}
      {parts.length > 1 && parts.length <= MOST_PARTS && (
        <div className="cluster">
          {parts.map((part, index) => (
            <CopyButton key={index} text={part} label={`Part ${index + 1}`} />
          ))}
        </div>
      )}
    </section>
  );
}
