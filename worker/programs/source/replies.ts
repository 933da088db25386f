/** What to type for a program that asks questions, though its maze is in its source or in a file. */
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
function repliesFor({ ends }: Roles, task: Task, source: string): string[] {
  const [search, choice] = [task.search ?? 'bfs', choiceIn(source, task)];
  const typed = (between: string, base = 0) =>
    ends.map((place) => place.map((at) => at + base).join(between)).join('\n');
  const [keys, chosen] = [
    [typed(' '), typed(','), typed(' ', 1), search.toUpperCase(), search],
    [`${choice}\n0`, `${choice}\n${typed(' ')}\n0`],
  ];
  return (choice === '1' ? [...keys, ...chosen] : [...chosen, ...keys]).map((reply) => `${reply}\n`);
}

/**
 * An intake for each choice of roles with silence and, if the program asks, with each reply.
 * A reply may lead to another search than the one meant, so the report gives it.
 * @param asking The source, if it asks.
 */
export const withReplies = (
  all: Roles[],
  task: Task,
  asking: string | undefined,
  intakeFor: (roles: Roles, reply: string) => Intake,
): Intake[] =>
  all.flatMap((roles, at) => [
    intakeFor(roles, ''),
    ...(asking !== undefined && at < MOST_ASKED ? repliesFor(roles, task, asking) : []).map((reply) => {
      const intake = intakeFor(roles, reply);
      const keys = reply.trim().replaceAll('\n', ' ⏎ ');
      return { ...intake, notes: [...intake.notes, remark('typed', { keys })] };
    }),
  ]);

/** The input goes only into the maze's file, and the reply to standard input. */
export const replying =
  (runner: Runner, reply: string): Runner =>
  (input, limits) =>
    runner(reply, limits, [{ name: MAZE_FILE, text: input }]);
