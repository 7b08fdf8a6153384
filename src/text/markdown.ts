import type { Grid, Line } from "../engine/index.ts";
import { numberText } from "./numbers.ts";
import { plain } from "./plain.ts";

const between = (mark: string, text: string) => (plain(text) ? mark + plain(text) + mark : "");

export const bold = (text: string): string => between("**", text);

export const italic = (text: string): string => between("*", text);

/** "**Cure**: Roll 13 or less · costs 12" */
export const labelled = (label: string, ...facts: readonly (string | false | undefined)[]): string =>
  [bold(label), plain(facts.filter(Boolean).join(" · "))].filter(Boolean).join(": ");

/** "**Magic**: 14" */
export function lineText({ label, text, figure }: Line): string {
  const number = figure && numberText(figure.value);
  return labelled(label, text !== number && text, number);
}

/** Text of several lines, set off as a quotation. */
export const quotation = (text: string): string =>
  text
    .trim()
    .split(/\r?\n/)
    .map((line) => `> ${plain(line)}`)
    .join("\n");

export const bullets = (lines: readonly string[]): string => lines.map((line) => `- ${line}`).join("\n");

export function table({ columns, rows }: Grid): string {
  const line = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;
  return [columns.map(plain), columns.map(() => "---"), ...rows.map((row) => row.map(plain))].map(line).join("\n");
}

/** Nothing, where there is nothing under the heading. */
export function section(title: string, ...blocks: readonly string[]): string {
  const body = blocks.filter(Boolean);
  return body.length > 0 ? [`## ${plain(title)}`, ...body].join("\n\n") : "";
}

export const page = (title: string, ...blocks: readonly string[]): string =>
  `${[`# ${plain(title)}`, ...blocks].filter(Boolean).join("\n\n")}\n`;
