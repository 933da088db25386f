/** Settles how a program prints from all its runs together, so that no verdict rests on a guess from one small maze. */
import type { Use } from '../answers/output.js';
import { sequencesOf } from '../answers/sequences.js';
import { COORDINATES, type Coordinates } from '../maze/coordinates.js';
import { walkOf } from '../referee/paths.js';
import { extentOf } from '../referee/referee.js';
import { repeatsIn } from '../referee/repeats.js';
import { graphOf, isFloor } from '../referee/space.js';
import type { SearchId } from '../referee/variants.js';
import { givesPaths, lengthStatedIn } from './calibration/speech.js';
import { floorVisits, orphansIn, printedIn, type Printed, type ProgramRun } from './printed.js';
import type { OutputFormat } from './protocol.js';

/** Fewer visits than this show no order. */
const TELLING_VISITS = 5;
/** A larger maze tells no more of a program's format, and takes longer. */
const TELLING_CELLS = 400;

/** A number is taken for the length only if it follows this many different ones. */
const TELLING_LENGTHS = 3;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function outputFormatOf(
  all: ProgramRun[],
  search?: SearchId,
  known: Pick<OutputFormat, 'speech' | 'isForeign'> = {},
  told?: Coordinates,
): OutputFormat {
  const runs = all.filter(({ maze }) => maze.walls.length <= TELLING_CELLS);
  const isListless =
    known.speech &&
    (!givesPaths(known.speech) || known.speech.onlyDraws) &&
    !known.speech.listsVisits &&
    known.isForeign &&
    runs.every(({ parts }) => parts.every(({ label }) => label !== 'visits'));
  const spelling = told
    ? { path: told, visits: told }
    : spellingOf(isListless ? [] : runs, known.isForeign ? known.speech?.spellings : []);
  const printed = runs.map((run) => ({
    ...run,
    ...printedIn(run, { ...known, spelling, draws: false }, search),
  }));
  const repeats = printed.map(({ maze, visits, execution: { ending } }) =>
    repeatsIn(graphOf(maze), visits?.cells ?? [], ending === 'timeout' || ending === 'flooded'),
  );
  return {
    ...known,
    spelling,
    draws: printed.some(({ route }) => route.form === 'drawing'),
    visits: orderOf(printed, known),
    repeats: (['expanded', 'harmless', 'start'] as const).find((kind) => repeats.includes(kind)) ?? 'none',
    length: lengthStatedIn(printed.flatMap(walked), TELLING_LENGTHS),
  };
}

function walked({ maze, route, execution }: ProgramRun & Printed) {
  const { mistake, moves } = route.cells.length > 0 ? walkOf(maze, route) : { mistake: true, moves: 0 };
  return mistake ? [] : [{ execution, moves }];
}

/** From 0 to 1: how well a run's lists begin and end in a spelling. Undefined if it has no list for that use. */
function fitOf({ maze, parts }: ProgramRun, use: Use, coordinates: Coordinates): number | undefined {
  const own = parts.filter(({ form, label }) => form === 'cells' && (label ?? use) === use);
  const labelled = own.filter(({ label }) => label);
  const fits = (labelled.length > 0 ? labelled : own)
    .slice(-3)
    .flatMap((part) => (part.form === 'cells' ? sequencesOf(maze, part, { coordinates }) : []))
    .map(({ cells }) => {
      const ends = [cells[0], cells[cells.length - 1]];
      // Ends on the diagonal fit both orders of row and column, and then only the walls tell.
      const onFloor = cells.filter((cell) => isFloor(maze, cell)).length / cells.length;
      if (use === 'path')
        return (
          (Number(ends.includes(maze.start)) + Number(ends.includes(maze.goals[0]))) / 2 - (1 - onFloor) / 10
        );
      const strange = orphansIn(maze, cells).length + cells.filter((cell) => !isFloor(maze, cell)).length;
      return (Number(cells[0] === maze.start) + Math.max(0, 1 - strange / cells.length)) / 2;
    });
  return own.length > 0 ? Math.max(0, ...fits) : undefined;
}

/** One spelling serves both uses, unless another explains one of them better, and nearly in full. */
function spellingOf(runs: ProgramRun[], calibrated: Coordinates[] = []): OutputFormat['spelling'] {
  const sharesOf = (use: Use) =>
    COORDINATES.map((id) => {
      const fits = runs.flatMap((run) => fitOf(run, use, id) ?? []);
      if (use === 'path' && calibrated.length > 0 && !calibrated.includes(id)) return -1;
      return sum(fits) / Math.max(1, fits.length);
    });
  const best = (shares: number[]) => shares.indexOf(Math.max(...shares));
  const [path, visits] = [sharesOf('path'), sharesOf('visits')];
  const joint = best(path.map((share, at) => share + visits[at]));
  const own = (shares: number[]) =>
    COORDINATES[
      shares[joint] === 0 || (shares[best(shares)] > 0.95 && shares[joint] < 0.9)
        ? Math.max(...shares) > 0
          ? best(shares)
          : joint
        : joint
    ];
  return { path: own(path), visits: own(visits) };
}

/** A set, a search from both ends and a list of finished cells do not grow from the start. */
function orderOf(
  runs: (ProgramRun & Printed)[],
  { speech, isForeign }: Pick<OutputFormat, 'speech' | 'isForeign'>,
): OutputFormat['visits'] {
  const telling = runs.flatMap(({ visits, ...run }) =>
    visits && new Set(visits.cells).size >= TELLING_VISITS ? { ...run, visits } : [],
  );
  if (telling.length === 0) return 'none';
  const scattered = telling.filter(
    ({ maze, visits }) => visits.cells[0] !== maze.start || orphansIn(maze, visits.cells).length > 0,
  );
  if (scattered.length * 2 > telling.length || telling.every(({ visits }) => visits.mayBeSet))
    return 'unordered';
  if (isForeign && telling.some(({ visits }) => visits.part.label !== 'visits')) return 'unordered';
  // A list that is not called visits is taken for them only if it is some search's order.
  const isSearch = (run: (typeof telling)[number]) =>
    (run.visits.part.label === 'visits' && !speech?.listsVisits) ||
    extentOf(graphOf(run.maze), {}, floorVisits(run.maze, run)) !== 'none';
  return telling.every(isSearch) ? 'judged' : 'unordered';
}
