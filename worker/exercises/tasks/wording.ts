/** What each task is called and what it asks, on screen and on paper. */
import { msg, str } from '@lit/localize';
import { hasKeys } from '../../referee/variants.js';
import { settled } from '../../solvers/rules.js';
import type { TaskId } from '../assignment.js';
import type { Question, TracedRules } from '../question.js';

export const taskNames: Record<TaskId, () => string> = {
  'dfs-trace': () => msg('DFS trace'),
  'bfs-trace': () => msg('BFS trace'),
  path: () => msg('Shortest path'),
  'dfs-next': () => msg('DFS: next cell'),
  'bfs-next': () => msg('BFS: next cell'),
  'dfs-frontier': () => msg('DFS: the stack'),
  'bfs-frontier': () => msg('BFS: the queue'),
};

export const whichIsNext = ({ algorithm }: TracedRules): string =>
  hasKeys(algorithm) ? msg('Which cell is taken next?') : msg('Which cell is marked next?');

/** Where cells are written down as they come out, a question is asked before the neighbours go in. */
export const beforeNeighbours = (rules: TracedRules): string[] =>
  hasKeys(rules.algorithm) || settled(rules).marking === 'pop'
    ? [msg('Its neighbours have not gone in yet.')]
    : [];

const stopped = ({ rules, given }: Question, question: string) =>
  [
    msg(str`The numbers show the order of marking, with A as 1. Cell ${given.length} has just been marked.`),
    ...beforeNeighbours(rules),
    question,
  ].join(' ');

const inOrder = () =>
  msg(
    'A is marked first. Give the other cells, B included, in the order that they are marked, until the search stops.',
  );

const prompts: Record<Question['kind'], (question: Question) => string> = {
  trace: inOrder,
  worksheet: inOrder,
  path: () => msg('Give a shortest path, cell by cell, from the one after A as far as B.'),
  next: (question) => stopped(question, whichIsNext(question.rules)),
  frontier: (question) =>
    stopped(
      question,
      question.rules.algorithm === 'dfs'
        ? msg('Which cells are on the stack? Give them from the bottom.')
        : msg('Which cells are in the queue? Give them from the front.'),
    ),
};

export const promptOf = (question: Question): string => prompts[question.kind](question);
