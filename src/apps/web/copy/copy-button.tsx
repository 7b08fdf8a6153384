import copy from "copy-to-clipboard";
import { Check, Copy } from "lucide-react";
import { useEffect, useState } from "react";
import "./copy.css";

/** Works over plain HTTP too. Without the format it would copy HTML there, which Obsidian converts as it pastes. */
export const toClipboard = (text: string): Promise<boolean> => copy(text, { format: "text/plain" });

/** How a copy button looks: with words, or as an icon beside what it copies. */
export type Look = { readonly label: string } | { readonly name: string };

/** Milliseconds for which a button says what it did. */
const SAID_FOR = 2500;

/** @param onTap resolves to what the button should say, if anything. */
export function CopyTrigger({ onTap, ...look }: Look & { onTap(): Promise<string | undefined> }) {
  const [said, setSaid] = useState<{ readonly words?: string }>({});
  useEffect(() => {
    if (said.words === undefined) return;
    const timer = setTimeout(() => setSaid({}), SAID_FOR);
    return () => clearTimeout(timer);
  }, [said]);
  const name = "name" in look ? `Copy ${look.name}` : undefined;
  return (
    <span className="copy">
      <button
        type="button"
        className={name ? "icon-button" : "button"}
        aria-label={name}
        title={name}
        onClick={async () => setSaid({ words: await onTap() })}
      >
        {said.words?.startsWith("Copied") ? <Check /> : <Copy />}
        {"label" in look && look.label}
      </button>
      <span aria-live="polite">{said.words}</span>
    </span>
  );
}

/** Copies a text just as it is. */
export const CopyButton = ({ text, label = "Copy" }: { text: string; label?: string }) => (
  <CopyTrigger label={label} onTap={async () => ((await toClipboard(text)) ? "Copied" : "Not copied")} />
);
