/** The engine's answers as words. Pass users' text through `harmless` before it reaches a terminal. */

export { givesUpText, orderText, strengthLines, whenText } from "./advice.ts";
export { articleBehind, type Listed, originOf } from "./articles.ts";
export {
  type AdviceJson,
  type ChanceJson,
  chatAdvice,
  chatEntry,
  chatNotDone,
  chatOdds,
  chatReport,
  chatSheet,
  type NotDone,
  type OddsJson,
  type SheetJson,
} from "./chat.ts";
export { commandText, dashed, valueText } from "./command.ts";
export {
  caveatText,
  type EntryLine,
  entryLines,
  momentText,
  neededRollText,
  possibleText,
  refusalText,
  rollText,
  withoutId,
} from "./entry.ts";
export { fieldHelp, formProblemText, labelAt, pathText, problemText } from "./field.ts";
export { findingsPanels, measuresOf, methodText } from "./findings.ts";
export { type Library, loadLibrary, paragraphsOf } from "./full-text.ts";
export { harmless, harmlessJson, harmlessLines } from "./harmless.ts";
export { bold, bullets, labelled, lineText, page, quotation, section, table } from "./markdown.ts";
export { inMessages } from "./messages.ts";
export {
  chancesText,
  effectsOn,
  figureText,
  hasWorkings,
  isInDoubt,
  meterChanges,
  numberText,
  percent,
  readingText,
  successText,
  targetFacts,
  targetsText,
  totalRows,
  workingsText,
} from "./numbers.ts";
export { plain } from "./plain.ts";
export { axesOf, plotShapes, type Shape, shape } from "./plot.ts";
export {
  around,
  type Chapter,
  chaptersOf,
  gridOf,
  idsOf,
  isEmpty,
  ORIGINS,
  passagesOf,
  search,
  standInsLeft,
  standInsOf,
  withArticles,
} from "./reference.ts";
export { ranked, scorer, searchedOf } from "./search.ts";
export { roundText, sideTitle, whoseTurn } from "./turns.ts";
export { wrap } from "./wrap.ts";
