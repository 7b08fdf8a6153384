import { plainStart } from "./plain.ts";

/** The most characters in a message on Discord. */
const LONGEST = 2000;

/** A start of the text that fits. It ends with a section, or else a line, a word, or a whole character or escape. */
function fitting(text: string, longest: number): string {
  if (text.length <= longest) return text;
  const room = text.slice(0, longest + 1);
  const section = room.lastIndexOf("\n\n");
  if (section > longest / 2) return text.slice(0, section);
  const gap = [room.lastIndexOf("\n"), room.lastIndexOf(" ")].find((index) => index > "- ".length);
  if (gap) return text.slice(0, gap);
  const whole = Array.from(room.matchAll(/\\?./gsu), ({ index }) => index);
  return text.slice(0, whole.at(-1) || longest);
}

/** Chat text as messages of at most 2,000 characters. It breaks between lines where it can. */
export function inMessages(text: string, longest = LONGEST): string[] {
  const messages: string[] = [];
  let rest = text.trim();
  while (rest !== "") {
    const message = fitting(rest, longest);
    messages.push(message.trimEnd());
    rest = rest.slice(message.length);
    // What was the middle of a line now starts one.
    rest = rest.startsWith("\n") ? rest.trimStart() : plainStart(rest.trimStart());
  }
  return messages;
}
