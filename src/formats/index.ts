/** The files that Spellwright reads and writes, as text. Nothing here touches a disk. */
export { readCampaignFile, writeCampaignFile } from "./campaign-file.ts";
export { decode } from "./decode.ts";
export { readDocument } from "./document.ts";
export { readHouseRules, writeHouseRules } from "./house-rules-file.ts";
export type { Preview } from "./importing.ts";
export { fileLimits } from "./limits.ts";
export { readDelimited } from "./lists/delimited.ts";
export { previewSpells, writeSpellList } from "./lists/spell-list.ts";
export { openImport } from "./opening.ts";
export { type Played, runPlay } from "./play.ts";
export { addSheetFile } from "./sheet-file.ts";
export type { Source } from "./source.ts";
