/** Class lists and zips of hand-ins in the layouts of course sites. Their students are made up. */
import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';

export const sample = (name) => new Uint8Array(readFileSync(new URL(`class/${name}`, import.meta.url)));

/** The least .xlsx file with these rows of texts and numbers. */
export function workbookOf(rows) {
  const cell = (value, place) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, col) => cell(value, `${'ABCDEFGH'[col]}${at + 1}`)).join('')}</row>`;
  const relationships = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return zipSync({
    'xl/workbook.xml': strToU8(
      `<workbook xmlns:r="${relationships}"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      `<Relationships><Relationship Id="a" Type="${relationships}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    'xl/worksheets/sheet1.xml': strToU8(
      `<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`,
    ),
  });
}
