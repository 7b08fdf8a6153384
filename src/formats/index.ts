/** The files that Spellwright reads and writes, as text. Nothing here touches a disk. */
export { migrated, upgradeEntry } from "../engine/migrate.ts";
export { type CampaignFile, readCampaignFile, writeCampaignFile } from "./campaign-file.ts";
export { decode } from "./decode.ts";
export { type Document, readDocument } from "./document.ts";
export type { StepReport } from "./expectation.ts";
export { type HouseRules, type LoadOptions, readHouseRules, writeHouseRules } from "./house-rules-file.ts";
export type { Accounted, Preview } from "./importing.ts";
export type { ListChoices } from "./lists/choices.ts";
export type { Column } from "./lists/columns.ts";
export { readDelimited } from "./lists/delimited.ts";
export type { Listing } from "./lists/listing.ts";
export { type ListPreview, previewSpells, writeSpellList } from "./lists/spell-list.ts";
export { type Opened, openImport } from "./opening.ts";
export { type Played, type PlayedStep, runPlay } from "./play.ts";
export { addSheetFile, type Decide, type Decided } from "./sheet-file.ts";
export type { Source } from "./source.ts";
