/** Users' text inside Markdown, for Discord, Obsidian and any CommonMark reader alike. */
import { harmless } from "./harmless.ts";

/** Marks that count anywhere, then those that count in pairs, and the start of an HTML entity. */
const MARKS = /[\\`*_[\]<>|~#$^]|([=%])(?=\1)|(?<=([=%]))\2|&(?=#?\w+;)/g;

/** Where a backslash is no help, since the text is searched apart from its Markdown. */
const SEAMS = new RegExp(
  [
    /(?<=@)(?=\S)/, // @everyone, <@id> and an email address
    /(?<=:)(?=\/\/)/, // https://
    /(?<=www)(?=\.)/,
    /(?<=[a-z\d])(?=\.[a-z]{2,}\/)/, // discord.gg/invite
    /(?<=:)(?!\d\d:\d\d)(?=[\p{L}\d_+-]+:)/u, // :emoji:, but not 08:00:30
  ]
    .map(({ source }) => source)
    .join("|"),
  "giu",
);

const ZERO_WIDTH_SPACE = "\u200B";

/** Keeps the start of a line from opening a list, a rule, subtext or one of Discord's commands. */
export const plainStart = (line: string): string =>
  line.replace(/^[-+=/]/, "\\$&").replace(/^(\d+)([.)])(?=\s|$)/, "$1\\$2");

/** One line that formats nothing, links to nothing and mentions nobody. */
export const plain = (text: string): string =>
  plainStart(
    harmless(text)
      .trim()
      .replace(/\p{Surrogate}/gu, "\uFFFD")
      .replace(SEAMS, ZERO_WIDTH_SPACE)
      .replace(MARKS, "\\$&"),
  );
