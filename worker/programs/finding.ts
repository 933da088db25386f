/** A diagnosis as the report gives it. */
import { write } from '../formats/write.js';
import { spell, type Coordinates } from '../maze/coordinates.js';
import { NO_CELL, type Size } from '../maze/grid.js';
import type { RecordedSearch } from '../referee/recording.js';
import { referee } from '../referee/referee.js';
import { graphOf } from '../referee/space.js';
import { replayOf, type Replay } from '../referee/replay.js';
import type { FoundCause } from './diagnose.js';
import { rulingOn } from './faults.js';
import { foreignPartsIn } from './foreign-parts.js';
import { partsIn, printedIn } from './printed.js';
import type { Example, Finding, OutputFormat, Task } from './protocol.js';
import { runLinkText } from './run-link.js';
import { symptomOf, type Trial } from './trials.js';
import { CAUSE_CODES, hints, type CauseId } from './wording.js';

const MOST_LISTED = 24;
/** The symptoms that a search in the wrong order can lead to. */
const OF_THE_SEARCH = [
  'path-too-long',
  'length-too-great',
  'path-costs-more',
  'finds-no-path',
  'runs-on',
  'prints-on',
  'book-path',
];

function listed(label: string, maze: Size, cells: readonly number[], spelling: Coordinates): string {
  const names = cells
    .slice(0, MOST_LISTED)
    .map((cell) => (cell === NO_CELL ? '(outside)' : spell(maze, cell, spelling)));
  return [label, ...names, ...(cells.length > MOST_LISTED ? [`… (${cells.length} cells)`] : [])].join(' ');
}

const lastLinesOf = (output: string) => output.trim().split('\n').slice(-3).join('\n') || '(nothing)';

export const exampleOf = (trial: Trial, symptom = symptomOf(trial)): Example => {
  const { maze, input, execution } = trial;
  return { maze, input, execution, symptom };
};

export function replayOfExample(
  { maze, execution, trace, symptom }: Example,
  { search, textbook }: Task,
  format: OutputFormat,
): Replay {
  const printed = printedIn(
    { maze, execution, parts: (format.isForeign ? foreignPartsIn : partsIn)(maze, execution) },
    format,
    search,
  );
  const expected = { algorithm: search, textbook: search && textbook };
  if (!trace) return replayOf(maze, expected, printed.route, rulingOn(maze, printed, expected, format));
  const ruling = referee(graphOf(maze), expected, trace.visits);
  // A trace may explain a failure that the output shows, but must not suggest one of its own.
  const explains =
    ruling.verdict !== 'wrong' || (search !== undefined && OF_THE_SEARCH.includes(symptom?.code ?? ''));
  return replayOf(maze, expected, printed.route, explains ? ruling : { ...ruling, verdict: 'unsure' });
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
  const evidence = example.symptom
    ? [`On this ${maze.rows} x ${maze.cols} maze ${example.symptom.message}.`]
    : [];
  return {
    ...example,
    code: CAUSE_CODES[id],
    cause,
    message: [cause.message, ...more.map(({ message }) => message), ...evidence, hints[id]()].join(' '),
    expected: summary(right, 'no path'),
    got:
      CAUSE_CODES[id] === 'unreadable' || trial.claim
        ? lastLinesOf(execution.output)
        : summary(own, route.form === 'no-path' ? 'no path' : '(no answer)'),
    link: {
      maze: write(maze),
      diagonals: maze.diagonals,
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
