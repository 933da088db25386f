/** A diagnosis as the report gives it. */
import { write } from '../formats/write.js';
import { spell, type Coordinates } from '../maze/coordinates.js';
import { NO_CELL, type Size } from '../maze/grid.js';
import type { Diagnosis } from './diagnose.js';
import { floorVisits } from './faults.js';
import type { Example, Finding, Task } from './protocol.js';
import { replayOf, type Lane } from './replay.js';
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

export function findingOf(
  { cause, more = [], example: trial, inVisits, standard }: Diagnosis,
  task: Task,
): Finding {
  const { maze, execution, route } = trial;
  const { spelling, visits, repeats } = standard.habits;
  const example = exampleOf(trial, inVisits && trial.faults.visits);
  const printed = visits === 'judged' ? trial : { route };
  const demands = {
    search: standard.search,
    textbook: task.textbook,
    countsRepeats: repeats === 'expanded' || repeats === 'start',
  };
  const [own, right] = replayOf(maze, printed, demands).lanes;
  const summary = (lane: Lane, otherwise: string) =>
    [
      ...(floorVisits(maze, printed).length > 0
        ? [listed('visits', maze, lane.visits, spelling.visits)]
        : []),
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
