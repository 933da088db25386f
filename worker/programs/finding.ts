/** A diagnosis as the report gives it. */
import { write } from '../formats/write.js';
import { spell, type Coordinates } from '../maze/coordinates.js';
import { NO_CELL, type Size } from '../maze/grid.js';
import type { RecordedSearch } from '../referee/recording.js';
import { replayOf, type Replay } from '../referee/replay.js';
import type { FoundCause } from './diagnose.js';
import { rulingOn } from './faults.js';
import { partsIn, printedIn } from './printed.js';
import type { Example, Finding, OutputFormat, Task } from './protocol.js';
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
  format: OutputFormat,
): Replay {
  const printed = printedIn({ maze, execution, parts: partsIn(maze, execution) }, format, search);
  const expected = { algorithm: search, textbook: search && textbook };
  return replayOf(maze, expected, printed.route, rulingOn(maze, printed, expected, format));
}

export function findingOf(
  { cause, more = [], example: trial, inVisits, criteria }: FoundCause,
  task: Task,
): Finding {
  const { maze, execution, route } = trial;
  const { spelling } = criteria.format;
  const example = exampleOf(trial, inVisits && trial.faults.visits);
  const [own, right] = replayOfExample(trial, task, criteria.format).lanes;
  const summary = (lane: RecordedSearch, otherwise: string) =>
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
