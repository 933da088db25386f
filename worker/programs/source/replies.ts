/** What to type for a program that asks questions, though its maze is in its source or in a file. */
import type { Note } from '../../maze/errors.js';
import type { Intake } from '../calibration/intake.js';
import { MAZE_FILE, type Runner, type Task } from '../protocol.js';
import { remark } from '../remarks.js';
import { searchesNamedIn } from './files.js';
import type { Roles } from './template.js';

/** Only the likeliest choices of wall and ends are tried with every reply. */
const MOST_ASKED = 4;
const MENU_ITEM = /(?<=["'\s[(]|\\[nt])(\d)\s*[-.):\]、．：）]([^\d"'\n;]*)/g;

/** The number that a menu in the source gives the search, or else its first. */
const choiceIn = (source: string, { search = 'bfs' }: Task): string =>
  Array.from(source.matchAll(MENU_ITEM)).find(([, , label]) =>
    searchesNamedIn(label).includes(search),
  )?.[1] ?? '1';

/** Its ends, the name of a search, or a choice from a menu. */
function keysFor({ ends }: Roles, task: Task, source: string): string[] {
  const [search, choice] = [task.search ?? 'bfs', choiceIn(source, task)];
  const typed = (between: string, base = 0) =>
    ends.map((place) => place.map((at) => at + base).join(between)).join('\n');
  const [keys, chosen] = [
    [typed(' '), typed(','), typed(' ', 1), search.toUpperCase(), search],
    [`${choice}\n0`, `${choice}\n${typed(' ')}\n0`],
  ];
  return (choice === '1' ? [...keys, ...chosen] : [...chosen, ...keys]).map((reply) => `${reply}\n`);
}

/** What a program is given besides its maze. */
export interface Reply {
  keys: string;
  /** Its arguments, where they are more than the name of the maze's file. */
  words?: string[];
}

/** The most arguments that the source reads by their number. */
const argumentCountIn = (source: string): number =>
  Math.max(
    0,
    ...Array.from(
      source.matchAll(/(process\.)?\barg([sv])\s*\[\s*(\d)/g),
      ({ 1: node, 2: name, 3: at }) => Number(at) + Number(name === 's') - Number(Boolean(node)),
    ),
  );

/** Its ends or the name of a search, beside the maze's file. */
function argumentsFor({ ends }: Roles, { search = 'bfs' }: Task, source: string): string[][] {
  const count = argumentCountIn(source);
  const places = [ends, ends.map((place) => place.toReversed())].map((each) => each.flat().map(String));
  const others =
    count >= 4
      ? places
      : count === 3
        ? places.map((all) => all.slice(0, 2))
        : count === 2
          ? [[search], [search.toUpperCase()]]
          : [];
  return others.flatMap((words) =>
    count === 4
      ? [words]
      : [
          [MAZE_FILE, ...words],
          [...words, MAZE_FILE],
        ],
  );
}

/**
 * An intake for each choice of roles with silence, and with each reply that the source may want.
 * A reply may lead to another search than the one meant, so the report gives it.
 */
export const withReplies = (
  all: Roles[],
  task: Task,
  { source, asks }: { source: string; asks: boolean },
  intakeFor: (roles: Roles, reply: Reply) => Intake,
): Intake[] =>
  all.flatMap((roles, at) => {
    const noted = (reply: Reply, note: Note) => {
      const intake = intakeFor(roles, reply);
      return { ...intake, notes: [...intake.notes, note] };
    };
    const replies = [
      ...argumentsFor(roles, task, source).map((words) =>
        noted({ keys: '', words }, remark('passed-arguments', { words: words.join(' ') })),
      ),
      ...(asks ? keysFor(roles, task, source) : []).map((keys) =>
        noted({ keys }, remark('typed', { keys: keys.trim().replaceAll('\n', ' ⏎ ') })),
      ),
    ];
    return [intakeFor(roles, { keys: '' }), ...(at < MOST_ASKED ? replies : [])];
  });

/** The input goes only into the maze's file, and the keys to standard input. */
export const typing =
  (runner: Runner, keys: string): Runner =>
  (input, limits, _changes, words) =>
    runner(keys, limits, [{ name: MAZE_FILE, text: input }], words);
