/** All that can be said of one pasted output: its verdicts, its likely cause, its replay, and what to try next. */
import { groundOf, partsOf, type Ground } from '../analysis/answer.js';
import type { Part } from '../analysis/answers/parts.js';
import { checkOutput, type ChosenParts, type OutputCheck } from '../analysis/check-output.js';
import type { PathCheck } from '../analysis/check-path.js';
import type { VisitCheck, VisitOptions } from '../analysis/check-visit-order.js';
import type { Note } from '../maze/errors.js';
import type { CheckedSearch } from '../maze/format-options.js';
import { isSquare } from '../maze/grid.js';
import type { Maze } from '../maze/maze.js';
import { sameWalls } from '../maze/walls.js';
import { firstRepeat, floorVisits, type Standard } from './faults.js';
import { repeatsIn } from './habits.js';
import { likeliestToBreak, offerOf, REPEATS_RISK, risksIn, tellsApart } from './next-maze.js';
import { asEvidence, causesOf } from './pasted-causes.js';
import { judgeFreely, type JudgedVisits } from './pasted-visits.js';
import { routesIn, visitsIn, walkOf, type Printed } from './printed.js';
import { MOST_REPLAYED_CELLS, weighsCosts, type InputForm, type ProgramSearch } from './protocol.js';
import type { Demands } from './replay.js';
import { replayOf, type Replay } from './replay.js';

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

function passes(path: PathCheck | null, search: string | undefined): boolean {
  if (!path) return true;
  return search === 'dfs' ? path.legal : search === 'bfs' ? path.shortest : path.cheapest;
}

/** Clew's own searches are compared with the visits only where one of them can be meant. */
const exactOptions = ({ search, ...options }: PasteOptions): VisitOptions =>
  search === 'dijkstra' || search === 'astar'
    ? { ...options, marking: undefined, pushes: undefined }
    : { ...options, search };

const fixesVariant = ({ textbook, order, marking, pushes, stop }: PasteOptions) =>
  (textbook ?? order ?? marking ?? pushes ?? stop) !== undefined;

/** The program was given the maze as Check offers it, where each wall takes a square. */
function ranOnTiles(
  { costs, goals, walls }: Maze,
  { path, visits }: OutputCheck,
  { coordinates }: PasteOptions,
): boolean {
  const countsTiles = [path, visits].some((check) => check?.coordinates?.startsWith('tiles'));
  return (
    countsTiles && !coordinates && !costs && goals.length === 1 && walls.length * 5 <= MOST_REPLAYED_CELLS
  );
}

/** The cells of the parts that were taken, and how they are printed. */
function readingOf(
  maze: Ground,
  parts: Part[],
  output: OutputCheck,
  { search }: PasteOptions,
  knownCause = '',
) {
  const { taken } = output;
  const spelling = {
    path: output.path?.coordinates ?? 'row-col-0',
    visits: output.visits?.coordinates ?? 'row-col-0',
  } as const;
  const routes = taken.path === null ? [] : routesIn(maze, parts[taken.path], spelling.path);
  const legal = routes.find((route) => route.cells.length > 0 && !walkOf(maze, route).fault);
  const printed: Printed = {
    route: legal ?? routes.at(0) ?? { form: 'none', cells: [] },
    visits: taken.visits === null ? undefined : visitsIn(maze, parts[taken.visits], spelling.visits),
  };
  const isKnownToRepeat = knownCause.startsWith('expands') && firstRepeat(floorVisits(maze, printed)) >= 0;
  const isExplained = output.visits?.valid && !weighsCosts(search);
  const repeats = isKnownToRepeat
    ? 'expanded'
    : isExplained
      ? 'none'
      : repeatsIn(maze, printed.visits?.cells ?? [], 'finished');
  const habits = { spelling, draws: false, visits: printed.visits ? 'judged' : 'none', repeats } as const;
  return { printed, habits };
}

/** Visits that fail a fixed variant are replayed beside that variant. */
function demandsFor(
  options: PasteOptions,
  visits: VisitCheck | null,
  search: ProgramSearch | undefined,
): Demands {
  const countsRepeats = visits?.verdict.code === 'visit-repeated';
  if (weighsCosts(options.search)) return { search, countsRepeats, textbook: options.textbook };
  if (visits?.valid !== false || !fixesVariant(options)) return { search, countsRepeats };
  const { order, pushes, marking } = visits.variant;
  return {
    search: search ?? (visits.variant.search === 'dfs' ? 'dfs' : 'bfs'),
    countsRepeats,
    order: order ?? undefined,
    pushes,
    marking,
  };
}

/** The maze that tells rival causes apart, or else rules out the most faults that are still possible. */
function nextAfter(
  maze: Ground,
  { search, habits }: Standard,
  causes: Note[],
  cleared: string[],
  form?: InputForm,
) {
  // Repeats that are in doubt come before all else, and without visits none can be seen.
  const repeatsWorth = habits.repeats === 'harmless' ? 100 : Number(habits.visits === 'judged');
  const worthOf = (risk: string) => (cleared.includes(risk) ? 0 : risk === REPEATS_RISK ? repeatsWorth : 1);
  return likeliestToBreak({ ...form, search }, (other) => {
    if (sameWalls(other, maze) && other.start === maze.start) return 0;
    return causes.length > 1
      ? tellsApart(other, causes)
      : risksIn(other, search).reduce((sum, risk) => sum + worthOf(risk), 0);
  });
}

export function examineOutput(
  given: Maze,
  text: string,
  options: PasteOptions,
  context: Context = {},
): PastedRun {
  const { chosen, cleared = [], form, knownCause } = context;
  const parts = partsOf(groundOf(given, options), text);
  const output = checkOutput(given, text, exactOptions(options), chosen, parts);
  if (ranOnTiles(given, output, options)) {
    const { maze } = offerOf(given, {});
    return { ...examineOutput(maze, text, options, context), maze };
  }
  const { path } = output;
  const { start = given.start, goals = given.goals } = path ?? output.visits ?? {};
  const asked = options.search === 'flood' ? 'bfs' : options.search;
  if (given.walls.length > MOST_REPLAYED_CELLS || goals.length === 0)
    return {
      ...output,
      visits: weighsCosts(asked) ? null : output.visits,
      pathPasses: passes(path, asked),
      causes: [],
      cleared,
    };

  const maze = { ...groundOf(given, options), start, goals };
  const { printed, habits } = readingOf(maze, parts, output, options, knownCause);
  const demands = { isFixed: fixesVariant(options), textbook: options.textbook };
  const judged: Partial<JudgedVisits> = output.visits
    ? judgeFreely(maze, printed, output.visits, { search: asked, habits }, demands)
    : {};
  const visits = judged.check ?? null;
  const standard: Standard = { search: asked ?? judged.search, habits };
  const pathPasses = passes(path, standard.search);

  const isUnsure = [path, visits].some((check) => check?.notes.some(({ code }) => code === 'ambiguous'));
  const isWrong = !isUnsure && (!pathPasses || visits?.valid === false);
  const causes = isWrong ? causesOf(maze, printed, standard) : [];
  const provesMuch =
    !isWrong && !isUnsure && !judged.isInDoubt && options.endpoints !== 'answer' && isSquare(maze);
  const risks = provesMuch
    ? risksIn(maze, standard.search).filter((risk) => printed.visits ?? risk !== REPEATS_RISK)
    : [];
  const known = [...new Set([...cleared, ...risks])];
  return {
    ...output,
    visits: visits && (causes.length > 0 || knownCause ? asEvidence(maze, visits) : visits),
    search: judged.search,
    pathPasses,
    visitsInDoubt: judged.isInDoubt,
    causes,
    replay: replayOf(
      maze,
      judged.isFromGoal ? { route: printed.route } : printed,
      demandsFor(options, visits, standard.search),
    ),
    cleared: known,
    next: isWrong && causes.length < 2 ? undefined : nextAfter(maze, standard, causes, known, form),
  };
}
