/** All that can be said of one pasted output: its verdicts, its likely cause, its replay, and what to try next. */
import { groundOf, partsOf, type Ground } from '../analysis/answer.js';
import { coordinateNotes } from '../analysis/answers/sequences.js';
import { checkOutput, type ChosenParts, type OutputCheck } from '../analysis/check-output.js';
import type { PathCheck } from '../analysis/check-path.js';
import type { VisitCheck, VisitOptions } from '../analysis/check-visit-order.js';
import { spell } from '../maze/coordinates.js';
import type { Note } from '../maze/errors.js';
import type { CheckedSearch } from '../maze/format-options.js';
import { isSquare } from '../maze/grid.js';
import type { Maze } from '../maze/maze.js';
import { bestIn, firstRepeat, floorVisits, pathFault, visitsFault, type Standard } from './faults.js';
import { repeatsIn } from './habits.js';
import { likeliestToBreak, offerOf, REPEATS_RISK, risksIn } from './next-maze.js';
import { judgeFreely, type JudgedVisits } from './pasted-visits.js';
import { routesIn, visitsIn, walkOf, type Printed } from './printed.js';
import { MOST_REPLAYED_CELLS, weighsCosts, type InputForm, type ProgramSearch } from './protocol.js';
import { replayOf, type Replay } from './replay.js';
import { fitsSearch, hasWalls, keepsBranches, searchesToTheEnd } from './signs.js';
import { suspectsIn } from './suspects.js';
import { cause, remark } from './wording.js';

export type PasteOptions = Omit<VisitOptions, 'search'> & { search?: CheckedSearch | ProgramSearch };

export interface PastedRun extends OutputCheck {
  /** The maze in tiles, where that is what the program was run on. */
  maze?: Maze;
  /** The search that the visits are, if they are valid. */
  search?: ProgramSearch;
  /** A DFS need not find the shortest path, nor a BFS the cheapest. */
  pathPasses: boolean;
  visitsInDoubt?: boolean;
  /** One is the cause. Several each explain what was seen. */
  causes: Note[];
  replay?: Replay;
  /** The faults that have been ruled out, by this maze and those before. */
  cleared: string[];
  next?: ReturnType<typeof likeliestToBreak>;
}

interface Context {
  chosen?: ChosenParts;
  cleared?: string[];
  form?: InputForm;
  /** The id of a cause that other mazes have shown. */
  knownCause?: string;
}

/** More than these say nothing. */
const MOST_SUSPECTS = 3;

function passes(path: PathCheck | null, search: string | undefined): boolean {
  if (!path) return true;
  return search === 'dfs'
    ? path.legal
    : search === 'bfs' || search === 'flood'
      ? path.shortest
      : path.cheapest;
}

export function examineOutput(
  given: Maze,
  text: string,
  options: PasteOptions,
  context: Context = {},
): PastedRun {
  const { chosen, cleared = [], form, knownCause } = context;
  const { search: asked, textbook, order, marking, pushes, stop } = options;
  const exactOptions: VisitOptions =
    asked === 'dijkstra' || asked === 'astar'
      ? { ...options, search: undefined, marking: undefined, pushes: undefined }
      : { ...options, search: asked };
  const parts = partsOf(groundOf(given, options), text);
  const output = checkOutput(given, text, exactOptions, chosen, parts);
  const { path, taken } = output;
  const isOnTiles = [path, output.visits].some((check) => check?.coordinates?.startsWith('tiles'));
  if (
    isOnTiles &&
    !options.coordinates &&
    !given.costs &&
    given.goals.length === 1 &&
    given.walls.length * 5 <= MOST_REPLAYED_CELLS
  ) {
    const { maze } = offerOf(given, {});
    return { ...examineOutput(maze, text, options, context), maze };
  }
  const { start = given.start, goals = given.goals } = path ?? output.visits ?? {};
  if (given.walls.length > MOST_REPLAYED_CELLS || goals.length === 0) {
    const visits = weighsCosts(asked) ? null : output.visits;
    return { ...output, visits, pathPasses: passes(path, asked), causes: [], cleared };
  }

  const maze = { ...groundOf(given, options), start, goals };
  const spelling = {
    path: path?.coordinates ?? 'row-col-0',
    visits: output.visits?.coordinates ?? 'row-col-0',
  } as const;
  const routes = taken.path === null ? [] : routesIn(maze, parts[taken.path], spelling.path);
  const printed: Printed = {
    route: routes.find((route) => route.cells.length > 0 && !walkOf(maze, route).fault) ??
      routes.at(0) ?? { form: 'none', cells: [] },
    visits: taken.visits === null ? undefined : visitsIn(maze, parts[taken.visits], spelling.visits),
  };
  const isKnownToRepeat = knownCause?.startsWith('expands') && firstRepeat(floorVisits(maze, printed)) >= 0;
  const repeats = isKnownToRepeat
    ? 'expanded'
    : output.visits?.valid && !weighsCosts(asked)
      ? 'none'
      : repeatsIn(maze, printed.visits?.cells ?? [], 'finished');
  const demanded = asked === 'flood' ? 'bfs' : asked;
  const standard: Standard = {
    search: demanded,
    habits: { spelling, draws: false, visits: printed.visits ? 'judged' : 'none', repeats },
  };
  const isFixed = (textbook ?? order ?? marking ?? pushes ?? stop) !== undefined;
  const judged: Partial<JudgedVisits> = output.visits
    ? judgeFreely(maze, printed, output.visits, standard, { isFixed, textbook })
    : {};
  const visits = judged.check ?? null;
  const search = demanded ?? judged.search;
  const pathPasses = passes(path, search);

  const isUnsure = [path, visits].some((check) => check?.notes.some(({ code }) => code === 'ambiguous'));
  const isRight = pathPasses && visits?.valid !== false;
  const causes = isRight || isUnsure ? [] : causesOf(maze, printed, { ...standard, search });
  const isCleared = isRight && !isUnsure && !judged.isInDoubt && options.endpoints !== 'answer';
  const risks =
    isCleared && isSquare(maze)
      ? risksIn(maze, search).filter((risk) => printed.visits ?? risk !== REPEATS_RISK)
      : [];
  const known = [...new Set([...cleared, ...risks])];
  const worth = (risk: string) =>
    risk === REPEATS_RISK ? (repeats === 'harmless' ? 100 : Number(printed.visits !== undefined)) : 1;
  const scoreOf = (other: Maze) =>
    other.walls.join() === maze.walls.join() && other.start === start
      ? 0
      : causes.length > 1
        ? tellsApart(other, causes)
        : risksIn(other, search).reduce((sum, risk) => sum + (known.includes(risk) ? 0 : worth(risk)), 0);
  const { variant } =
    visits?.valid === false && isFixed && !weighsCosts(asked) ? visits : { variant: undefined };
  return {
    ...output,
    visits: visits && (causes.length > 0 || knownCause ? asEvidence(maze, visits) : visits),
    search: judged.search,
    pathPasses,
    visitsInDoubt: judged.isInDoubt,
    causes,
    replay: replayOf(maze, judged.isFromGoal ? { route: printed.route } : printed, {
      search: search ?? (variant && (variant.search === 'dfs' ? 'dfs' : 'bfs')),
      ...(variant
        ? { order: variant.order ?? undefined, pushes: variant.pushes, marking: variant.marking }
        : weighsCosts(asked) && { textbook }),
      countsRepeats: visits?.verdict.code === 'visit-repeated',
    }),
    cleared: known,
    next:
      causes.length === 1 || (!isRight && causes.length === 0 && !isUnsure)
        ? undefined
        : likeliestToBreak({ ...form, search }, scoreOf),
  };
}

/** Under a named cause, the nearest variant is beside the point. */
function asEvidence(maze: Maze, check: VisitCheck): VisitCheck {
  const { verdict, coordinates, notes } = check;
  const due = verdict.code === 'visit-unexpected' ? verdict.cells?.at(1) : undefined;
  return {
    ...check,
    verdict:
      due === undefined
        ? verdict
        : remark(
            'visit-due',
            { step: Number(verdict.params.step), due: spell(maze, due, coordinates ?? 'row-col-0') },
            verdict.cells,
          ),
    notes: check.valid ? notes : coordinateNotes(coordinates),
  };
}

/** How many of these slips a maze tells apart, and a little more the further each lets a search go. */
function tellsApart(maze: Maze, causes: Note[]): number {
  const suspects = suspectsIn(maze).filter((suspect) =>
    causes.some(({ message }) => message === suspect.cause.message),
  );
  // Only a search that runs to its end shows all that it can reach.
  const ends = suspects.map(({ world }) => bestIn(world)).filter(({ outcome }) => outcome !== 'solved');
  const reaches = ends.map(({ visited }) => visited.toSorted().join());
  return (
    new Set(reaches).size +
    Math.min(maze.walls.length, ...ends.map(({ visited }) => visited.length)) / maze.walls.length
  );
}

function causesOf(maze: Ground, printed: Printed, standard: Standard): Note[] {
  const { search, habits } = standard;
  const run = { ...printed, maze };
  if (habits.repeats === 'expanded') return [cause('expands-again', {})];
  if (habits.repeats === 'start') return [cause('expands-start-again', {})];

  const faultIn = (world: Ground) =>
    printed.route.form === 'none' ? undefined : pathFault(world, printed.route, search, habits.spelling.path);
  const searches = search ? [search] : (['bfs', 'dfs'] as const);
  const searchesRightly = (world: Ground) =>
    searches.some(
      (id) =>
        !visitsFault(world, printed, { ...standard, search: id }) &&
        searchesToTheEnd({ ...printed, maze: world }, id),
    );
  const fault = faultIn(maze);
  if (fault && keepsBranches(run) && fault.code !== 'path-from-nothing')
    return [cause('keeps-dead-ends', {})];
  if (
    printed.visits &&
    printed.route.cells.length > 0 &&
    searchesRightly(maze) &&
    !hasWalls(maze, printed.visits.cells)
  )
    return fault ? [cause('traces-wrongly', {})] : [];
  if (fault?.code === 'path-leaves') return [cause('passes-edge', {})];
  if (fault?.code === 'path-hits-wall' && hasWalls(maze, printed.route.cells))
    return [cause('enters-walls', {})];

  // A path that is merely longer may be so for any reason.
  if (!printed.visits && fault?.code !== 'finds-no-path') return [];
  const slips = (isSquare(maze) ? suspectsIn(maze) : [])
    .filter(({ world }) => !faultIn(world) && (!printed.visits || searchesRightly(world)))
    .map((suspect) => suspect.cause);
  // Two edges are named only where one is not enough.
  const isOneEdge = ({ params }: Note) => 'edges' in params && String(params.edges).length === 1;
  const causes = slips.some(isOneEdge)
    ? slips.filter((slip) => isOneEdge(slip) || slip.code !== 'misses-edge')
    : slips;
  const other = search === 'dfs' ? 'bfs' : search === 'bfs' ? 'dfs' : undefined;
  const answersRightly = !fault || fault.code === 'path-too-long';
  if (search && other && answersRightly && !fitsSearch(run, search) && searchesToTheEnd(run, other))
    causes.unshift(cause(search === 'bfs' ? 'stack-for-queue' : 'queue-for-stack', {}));
  return causes.length <= MOST_SUSPECTS && (printed.visits ?? causes.length > 1) ? causes : [];
}
