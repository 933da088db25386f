/** What a teacher sets, and its text in a link. That text is a stored format, and holds no student and no answer. */
import { fnv1a } from '../maze/digest.js';
import { isOneOf } from '../maze/ids.js';
import { TEXTBOOK_IDS, type TextbookId } from '../solvers/textbooks.js';
import { fromBase32, toBase32 } from './base-32.js';

/** What a teacher can set: a kind of task, its search, and the points for each of its questions. */
export const TASKS = {
  'dfs-trace': { kind: 'trace', algorithm: 'dfs', points: 10 },
  'bfs-trace': { kind: 'trace', algorithm: 'bfs', points: 10 },
  path: { kind: 'path', algorithm: 'bfs', points: 5 },
  'dfs-next': { kind: 'next', algorithm: 'dfs', points: 2 },
  'bfs-next': { kind: 'next', algorithm: 'bfs', points: 2 },
  'dfs-frontier': { kind: 'frontier', algorithm: 'dfs', points: 4 },
  'bfs-frontier': { kind: 'frontier', algorithm: 'bfs', points: 4 },
} as const;
export type TaskId = keyof typeof TASKS;
export const TASK_IDS = Object.keys(TASKS) as readonly TaskId[];
export const SIDES = [5, 6, 7, 8] as const;
export const LONGEST_TITLE = 60;

export interface Assignment {
  title: string;
  /** Absent for Clew's own rules. */
  textbook?: TextbookId;
  side: (typeof SIDES)[number];
  tasks: readonly TaskId[];
  seed: number;
}

const VERSION = '1';

/** Seven characters, which show whether a text has changed. */
export const checkOf = (text: string): string => fnv1a(text).toString(36).padStart(7, '0');

const fieldsOf = ({ title, textbook, side, tasks, seed }: Assignment) =>
  [VERSION, seed, side, textbook ?? 'clew', tasks.join('~'), toBase32(title)].join('.');

/** Any change to an assignment gives it another id. */
export const idOf = (assignment: Assignment): string => checkOf(fieldsOf(assignment));

export const assignmentText = (assignment: Assignment): string =>
  `${fieldsOf(assignment)}.${idOf(assignment)}`;

export function assignmentIn(text: string): Assignment | 'newer' | 'damaged' {
  // A link at the end of a sentence takes the full stop along.
  const fields = text.replace(/\W+$/, '').split('.');
  const [version, seed, side, textbook, tasks, title] = fields;
  if (/^\d+$/.test(version) && Number(version) > Number(VERSION)) return 'newer';
  if (fields.length !== 7 || checkOf(fields.slice(0, -1).join('.')) !== fields[6]) return 'damaged';
  const ids = tasks.split('~').filter(Boolean);
  const size = Number(side);
  const known = TASK_IDS.filter((id) => ids.includes(id));
  if (
    !isOneOf(SIDES, size) ||
    known.length < ids.length ||
    (textbook !== 'clew' && !isOneOf(TEXTBOOK_IDS, textbook))
  )
    return 'newer';
  const assignment = {
    title: fromBase32(title),
    textbook: textbook === 'clew' ? undefined : textbook,
    side: size,
    tasks: known,
    seed: Number(seed),
  };
  return idOf(assignment) === fields[6] ? assignment : 'damaged';
}
