/** The engine's answers as words. Pass users' text through `harmless` before it reaches a terminal. */
export { caveatText } from "./caveat.ts";
export { chancesText, percent } from "./chance.ts";
export { commandText } from "./command.ts";
export { type EntryLine, entryLines, neededRollText } from "./entry.ts";
export { figureText } from "./figure.ts";
export { harmless } from "./harmless.ts";
export { problemText } from "./problem.ts";
export { refusalText } from "./refusal.ts";
