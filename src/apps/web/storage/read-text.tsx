/** Reads a chosen file as text, and asks for the encoding of one that is not UTF-8. */
import { useMemo, useState } from "react";
import { caught } from "../../../base/index.ts";
import { decode, type Source, WrongEncoding } from "../../../formats/index.ts";
import { Menu } from "../form/frame.tsx";
import { background } from "../jobs/thread.ts";
import { Dialog } from "../ui/dialog.tsx";

const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

/** The text of a file that `useFileReader` has handed on. */
export const readText = async (file: File): Promise<Source> => decode(file.name, await bytesOf(file));

export interface Undecoded {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Nothing for a file that reads as it is, or that no encoding would help. */
export async function undecoded(file: File): Promise<Undecoded | undefined> {
  return (await background.run("isMisread", file)) ? { name: file.name, bytes: await bytesOf(file) } : undefined;
}

const ENCODINGS = [
  { value: "windows-1252", label: "Western European (Windows-1252)" },
  { value: "windows-1250", label: "Central European (Windows-1250)" },
  { value: "windows-1251", label: "Cyrillic (Windows-1251)" },
  { value: "windows-1253", label: "Greek (Windows-1253)" },
  { value: "windows-1254", label: "Turkish (Windows-1254)" },
  { value: "macintosh", label: "Mac Roman" },
  { value: "utf-16le", label: "UTF-16, little-endian" },
  { value: "utf-16be", label: "UTF-16, big-endian" },
];

/** The first few places where encodings differ, or else the first line. */
function samplesOf(text: string): string[] {
  const found = /.{0,30}\P{ASCII}.{0,30}/gu;
  const samples = [found.exec(text), found.exec(text), found.exec(text)].flatMap((match) => match ?? []);
  return samples.length > 0 ? [...new Set(samples)] : text.slice(0, 60).split("\n", 1);
}

interface Props extends Undecoded {
  /** Takes the same text in UTF-8. */
  onFile(file: File): void;
  onClose(): void;
}

export function EncodingDialog({ name, bytes, onFile, onClose }: Props) {
  const [encoding, setEncoding] = useState("windows-1252");
  const source = useMemo(() => caught(WrongEncoding, () => decode(name, bytes, encoding)), [name, bytes, encoding]);
  const text = source instanceof WrongEncoding ? undefined : source.text;

  function read() {
    onClose();
    onFile(new File([text ?? ""], name));
  }

  const button = (
    <button type="button" className="button primary" disabled={text === undefined} onClick={read}>
      Read it this way
    </button>
  );
  return (
    <Dialog title="Which encoding?" eyebrow={name} footer={button} onClose={onClose}>
      <p>This file is not UTF-8. Choose the encoding in which its letters look right.</p>
      <Menu label="Encoding" options={ENCODINGS} value={encoding} onChange={setEncoding} />
      <div role="status" className={text === undefined ? "notice bad" : "prose"}>
        {text === undefined
          ? "It is not text in this encoding."
          : samplesOf(text).map((sample) => <p key={sample}>{sample}</p>)}
      </div>
    </Dialog>
  );
}
