/** The YAML reader is large, so it is loaded only once a file has been chosen. */
export { readDocument } from "../../formats/document.ts";
export { addSheetFile } from "../../formats/sheet-file.ts";
export { decode } from "../../formats/source.ts";
