/** Spreadsheet workbooks, as text. */
import { zipSync } from 'fflate';
import { ZIP_LIMITS } from '../limits.js';
import { bytesOf, zipEntriesOf } from '../zip.js';

/** The XML of a workbook, zipped again without compression. The reader would start a worker to inflate, which the page's policy forbids. */
function uncompressed(workbook: Uint8Array): Uint8Array<ArrayBuffer> | undefined {
  const parts: Record<string, Uint8Array> = {};
  let room = ZIP_LIMITS.unpackedBytes;
  for (const entry of zipEntriesOf(workbook).entries.filter(({ name }) => /\.(xml|rels)$/.test(name))) {
    const bytes = bytesOf(entry, room);
    if (typeof bytes === 'string') return undefined;
    parts[entry.name] = bytes;
    room -= bytes.length;
  }
  return zipSync(parts, { level: 0 });
}

function pasted(cell: string | number | boolean | Date | null): string {
  const text = cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
  return /^"|[\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The filled sheets of an .xlsx file as they would be pasted, with tabs between cells. Undefined if it is no such file. */
export async function sheetTexts(workbook: Uint8Array): Promise<string[] | undefined> {
  const { default: readWorkbook } = await import('read-excel-file/universal');
  const zip = uncompressed(workbook);
  const sheets = zip && (await readWorkbook(zip.buffer, { trim: false }).catch(() => undefined));
  const line = (row: unknown[]) => row.map((cell) => pasted(cell as Parameters<typeof pasted>[0])).join('\t');
  return sheets?.filter(({ data }) => data.length > 0).map(({ data }) => data.map(line).join('\n'));
}
