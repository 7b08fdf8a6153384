import { strToU8, zipSync } from "fflate";

/** A workbook's parts, from rows by the name of their sheet. */
export function workbookParts(sheets) {
  const cell = (value, at) =>
    typeof value === "number"
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, "ABCDEFGH"[column] + (index + 1))).join("")}</row>`;
  const each = (write) => Object.keys(sheets).map((name, index) => write(name, index + 1));
  const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const listed = each((name, n) => `<sheet name="${name}" sheetId="${n}" r:id="rId${n}"/>`);
  const related = each(
    (_, n) => `<Relationship Id="rId${n}" Type="${office}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
  );
  return Object.fromEntries([
    ["xl/workbook.xml", `<workbook xmlns:r="${office}"><sheets>${listed.join("")}</sheets></workbook>`],
    ["xl/_rels/workbook.xml.rels", `<Relationships>${related.join("")}</Relationships>`],
    ...each((name, n) => [
      `xl/worksheets/sheet${n}.xml`,
      `<worksheet><sheetData>${sheets[name].map(row).join("")}</sheetData></worksheet>`,
    ]),
  ]);
}

export const zipped = (parts, level = 6) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), {
    level,
    mtime: "2020-06-01",
  });

export const workbook = (sheets) => zipped(workbookParts(sheets));
