import { keyBlock, needsSecondPage, secondPageBlock, sheetBlock } from './blocks.js';
import { quickKeyBlocks } from './quick-key.js';
import type { Setup } from '../../kit/sheet/setup.js';
import type { Sheet, SheetSet } from './sheets.js';

export interface Page {
  perPage: number;
  blocks: unknown[];
  /** The sheets that can be opened in the Lab from under this page. */
  sheets: Sheet[];
}

/** A key's table, in lines on half a page and in cells on a line. */
const HALF_PAGE_LINES = 27;
const CELLS_ON_A_LINE = 16;

const chunks = <T>(items: T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );

const linesOf = ({ trace }: Sheet): number =>
  trace.reduce(
    (lines, { structure }) => lines + Math.max(1, Math.ceil(structure.length / CELLS_ON_A_LINE)),
    0,
  );

/** The sheets, then the keys, then the quick key. Each part starts on a new page. */
export function paginate(set: SheetSet, setup: Setup): Page[] {
  const { sheets, task } = set;
  const part = (perPage: number, block: typeof sheetBlock): Page[] =>
    chunks(sheets, perPage).map((group) => ({
      perPage,
      sheets: group,
      blocks: group.map((sheet) => block(sheet, set, setup)),
    }));
  const keysPerPage = !task
    ? setup.perPage
    : sheets.every((sheet) => linesOf(sheet) <= HALF_PAGE_LINES)
      ? 2
      : 1;
  const sheetPages = part(setup.perPage, sheetBlock);
  const secondPages = needsSecondPage(set, setup) ? part(1, secondPageBlock) : [];
  return [
    ...sheetPages.flatMap((page, index) => [page, ...secondPages.slice(index, index + 1)]),
    ...(setup.keys ? part(keysPerPage, keyBlock) : []),
    ...(setup.quickKey ? quickKeyBlocks(set, setup) : []).map((block) => ({
      perPage: 1,
      sheets: [],
      blocks: [block],
    })),
  ];
}
