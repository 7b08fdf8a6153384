/** The files that Spellwright reads and writes, as text. Nothing here touches a disk. */
export {
  type CampaignFile,
  checkCampaignFile,
  envelope,
  isCampaignFile,
  type ParsedFile,
  readCampaignFile,
  readCampaignState,
  writeCampaignFile,
} from "./campaign-file.ts";
export { LOG_CLOSES, LOG_OPENS } from "./campaign-writing.ts";
export { writeCasterPage } from "./caster-page.ts";
export { decode, WrongEncoding } from "./decode.ts";
export { type Document, readDocument } from "./document.ts";
export { exampleCampaign } from "./example.ts";
export type { StepReport } from "./expectation.ts";
export { findingsCsv, findingsHtml } from "./findings-files.ts";
export { foeLineHelp, readFoeLine } from "./foe-line.ts";
export {
  type HouseRules,
  type LoadOptions,
  readHouseRules,
  tableNamed,
  writeHouseRules,
  writeTable,
} from "./house-rules-file.ts";
export {
  type Accounted,
  asJson,
  asName,
  asText,
  asWarning,
  byFate,
  type ImportChoices,
  leftOut,
  notesText,
  type Preview,
  remarkedFirst,
  tallyText,
  updatable,
} from "./importing.ts";
export {
  glanceJson,
  momentJson,
  oddsJson,
  orderJson,
  sheetJson,
  standingJson,
  strengthJson,
  whenJson,
} from "./json-answers.ts";
export { fileLimits, importLimits, TOO_DEEP } from "./limits.ts";
export { type Column, IGNORE, type ListChoices, NOTES } from "./lists/columns.ts";
export { readDelimited } from "./lists/delimited.ts";
export { type Listing, parsedJson } from "./lists/listing.ts";
export { type SpellField, spellFields } from "./lists/spell-field.ts";
export { type ListPreview, likelyCatalogue, previewSpells, spellsOf, writeSpellList } from "./lists/spell-list.ts";
export { writeLogSheet, writeRecap } from "./log-files.ts";
export { type Newcomer, welcome } from "./newcomers.ts";
export { importable, isBinary, mostBytesAfter, type Opened, openImport } from "./opening.ts";
export { writePack } from "./pack.ts";
export { type Played, type PlayedStep, runPlay } from "./play.ts";
export { addSheetFile, type Decide, type Decided, decided, sheetsIn } from "./sheet-file.ts";
export { FENCED, faultIn, lineAt, locating, problemIn, type Source } from "./source.ts";
export { sheetTemplate } from "./template.ts";
export { mainField, mayBe, typedValue } from "./typed-fields.ts";
export { yamlText } from "./yaml-text.ts";
