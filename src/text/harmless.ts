const SPACING = /\r\n|[\t\n\r\p{Zl}\p{Zp}]/gu;
const CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;
const UNESCAPED_IN_JSON = /[\x7f-\x9f\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const UNSAFE_IN_A_FILE = /(?![\t\n])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\uFFFD]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** One line of text that cannot move the cursor, change colours or reorder its neighbours. */
export const harmless = (text: string): string => text.replace(SPACING, " ").replace(CONTROLS, escaped);

/** A file's text, as safe to print. U+FFFD is escaped too, since in a file it is the mark of a wrong encoding. */
export const harmlessLines = (text: string): string => text.replace(UNSAFE_IN_A_FILE, escaped);

/** JSON that reads back unchanged and is as safe to print. A bigint becomes a string. */
export const harmlessJson = (value: unknown): string =>
  JSON.stringify(value, (_, item) => (typeof item === "bigint" ? String(item) : item), 2).replace(
    UNESCAPED_IN_JSON,
    escaped,
  );
