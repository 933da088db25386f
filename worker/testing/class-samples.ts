/** Class lists and zips of hand-ins in the layouts of course sites. Their students are made up. */
import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';

export const sample = (name) => new Uint8Array(readFileSync(new URL(`class/${name}`, import.meta.url)));

/** The least .xlsx file with these sheets, each rows of texts and numbers. */
export function workbookOf(...sheets) {
  const cell = (value, place) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, col) => cell(value, `${'ABCDEFGH'[col]}${at + 1}`)).join('')}</row>`;
  const relationships = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (xml) => sheets.map((_, at) => xml(at + 1)).join('');
  return zipSync({
    'xl/workbook.xml': strToU8(
      `<workbook xmlns:r="${relationships}"><sheets>${each((n) => `<sheet name="S${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${relationships}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ),
    ...Object.fromEntries(
      sheets.map((rows, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        strToU8(`<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`),
      ]),
    ),
  });
}
