/** A diagnosis as the report gives it. */
import { write } from '../formats/write.js';
import { spell, type Coordinates } from '../maze/coordinates.js';
import { NO_CELL, type Size } from '../maze/grid.js';
import type { Diagnosis } from './diagnose.js';
import { partsIn, printedIn, uncut } from './printed.js';
import type { Example, Finding, Habits, Task } from './protocol.js';
import type { Lane } from './recorder.js';
import { replayOf, type Replay } from './replay.js';
import { runLinkText } from './run-link.js';
import { symptomOf, type Trial } from './trials.js';
import { CAUSE_CODES, hints, type CauseId } from './wording.js';

const MOST_LISTED = 24;

function listed(label: string, maze: Size, cells: readonly number[], spelling: Coordinates): string {
  const names = cells
    .slice(0, MOST_LISTED)
    .map((cell) => (cell === NO_CELL ? '(outside)' : spell(maze, cell, spelling)));
  return [label, ...names, ...(cells.length > MOST_LISTED ? [`… (${cells.length} cells)`] : [])].join(' ');
}

export const exampleOf = (trial: Trial, symptom = symptomOf(trial)): Example => {
  const { maze, input, execution } = trial;
  return { maze, input, execution, symptom };
};

export function replayOfExample(
  { maze, execution }: Example,
  { search, textbook }: Task,
  habits: Habits,
): Replay {
  const { route, visits } = printedIn(maze, partsIn(maze, execution), habits);
  const countsRepeats = habits.repeats === 'expanded' || habits.repeats === 'start';
  return replayOf(
    maze,
    { route: uncut(maze, route, execution), visits: habits.visits === 'judged' ? visits : undefined },
    { search, textbook: search && textbook, countsRepeats },
  );
}

export function findingOf(
  { cause, more = [], example: trial, inVisits, standard }: Diagnosis,
  task: Task,
): Finding {
  const { maze, execution, route } = trial;
  const { spelling } = standard.habits;
  const example = exampleOf(trial, inVisits && trial.faults.visits);
  const [own, right] = replayOfExample(trial, task, standard.habits).lanes;
  const summary = (lane: Lane, otherwise: string) =>
    [
      ...(own.visits.length > 0 ? [listed('visits', maze, lane.visits, spelling.visits)] : []),
      lane.path.length > 0 ? listed('path', maze, lane.path, spelling.path) : otherwise,
    ].join('\n');
  const id = cause.code as CauseId;
  const evidence = `On this ${maze.rows} x ${maze.cols} maze ${example.symptom?.message ?? ''}.`;
  return {
    ...example,
    code: CAUSE_CODES[id],
    cause,
    message: [cause.message, ...more.map(({ message }) => message), evidence, hints[id]()].join(' '),
    expected: summary(right, 'no path'),
    got: summary(own, route.form === 'no-path' ? 'no path' : '(no answer)'),
    link: {
      maze: write(maze),
      run: runLinkText({
        output: execution.output,
        search: task.search,
        textbook: task.textbook,
        coordinates: spelling.path,
        cause: { code: cause.code, params: cause.params },
      }),
    },
  };
}
