/** What a link's `run` holds, before it is packed: a program's output, and what it was held to. */
import { COORDINATES, type Coordinates } from '../maze/coordinates.js';
import type { Note } from '../maze/errors.js';
import { isOneOf } from '../maze/ids.js';
import { TEXTBOOK_IDS, type TextbookId } from '../solvers/textbooks.js';
import { PROGRAM_SEARCHES, type ProgramSearch } from './protocol.js';

export interface LinkedRun {
  output: string;
  search?: ProgramSearch;
  textbook?: TextbookId;
  coordinates?: Coordinates;
  /** One maze seldom proves a cause, so the link carries the one that all the tests showed. */
  cause?: Pick<Note, 'code' | 'params'>;
}

const VERSION = 1;
/** In characters. It keeps a link short enough for a terminal. */
const LONGEST_OUTPUT = 4000;

export function runLinkText({ output, ...rest }: LinkedRun): string {
  const kept =
    output.length > LONGEST_OUTPUT ? output.slice(0, output.lastIndexOf('\n', LONGEST_OUTPUT) + 1) : output;
  return JSON.stringify({ 'clew-run': VERSION, output: kept, ...rest });
}

/** Undefined if the text is no run of this version. */
export function linkedRunIn(text: string): LinkedRun | undefined {
  let fields: Record<string, unknown>;
  try {
    fields = Object(JSON.parse(text)) as typeof fields;
  } catch {
    return undefined;
  }
  const { output, search, textbook, coordinates, cause } = fields;
  if (fields['clew-run'] !== VERSION || typeof output !== 'string') return undefined;
  const known = <T>(ids: readonly T[], value: unknown) => (isOneOf(ids, value) ? value : undefined);
  const { code, params } = Object(cause) as Record<string, unknown>;
  const letters = Object.entries(Object(params) as object).filter(
    ([, value]) => typeof value === 'string' && /^[UDLR]{1,4}$/.test(value),
  );
  return {
    output,
    search: known(PROGRAM_SEARCHES, search),
    textbook: known(TEXTBOOK_IDS, textbook),
    coordinates: known(COORDINATES, coordinates),
    cause: typeof code === 'string' ? { code, params: Object.fromEntries(letters) } : undefined,
  };
}
