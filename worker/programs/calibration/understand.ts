/** Tries one way after another to get a maze into a program, until its output follows the maze. */
import { weighsCosts } from '../../referee/variants.js';
import { Patience } from '../patience.js';
import type { Runner, Speech, Task } from '../protocol.js';
import { areaOf, inputOf, suited, WALL } from '../tiles.js';
import { Tester, type TiledRun } from '../trials.js';
import { remark } from '../remarks.js';
import { failsOnFinding, showsItsMaze, speechOf } from './calibrate.js';
import { cutsCorners, slipsThrough } from './diagonal-signs.js';
import type { Intake, Shape } from './intake.js';
import { inputIntakes } from './layouts.js';
import { limitsOf, listsEveryPath } from './limits.js';
import { FEW_PATHS } from './rooms.js';
import { probesFor, type Probes } from './probes.js';

/** The ways in that are worth trying, a group at a time. A program that keeps hanging ends only its group. */
export type Intakes = (own: Intake) => AsyncIterable<Intake[]> | Iterable<Intake[]>;

export interface Understanding {
  tester: Tester;
  /** Absent for a program that reads Clew's own input, but is too faulty to show more. */
  speech?: Speech;
}

/** A program that is slow to start cannot be tried in every layout. */
const [GROUP_MILLISECONDS, ALL_MILLISECONDS] = [15_000, 40_000];
const MENU_CHARACTERS = 30_000;
const REPEATED_CHARACTERS = 200;

const unquoted = (symbol: string) => symbol.replace(/^(['"])(.*)\1$/, '$2');

export function ownIntake(task: Task, runner: Runner): Intake {
  const write: Intake['write'] = (tiles) => inputOf(suited(tiles, task), task);
  return {
    write,
    run: (tiles, limits) => runner(write(tiles), limits),
    notes: [],
    understood: { inlet: 'input' },
  };
}

/** Clew's own input and then, unless the task fixes that, the layouts that other programs read. */
export const byInput =
  (task: Task, runner: Runner): Intakes =>
  (own) =>
    [task.matrix, task.headless, task.corners].includes(true)
      ? [[own]]
      : [[own], inputIntakes(runner, weighsCosts(task.search))];

/** A menu that is given no more input may show itself for ever. Its answer is at the beginning. */
function heardOnce(intake: Intake): Intake {
  const run: Intake['run'] = async (tiles, limits) => {
    const execution = await intake.run(tiles, {
      ...limits,
      characters: Math.max(MENU_CHARACTERS, 20 * areaOf(tiles)),
    });
    return execution.ending === 'flooded'
      ? { ...execution, output: withoutRepeatedEnd(execution.output), ending: 'finished' }
      : execution;
  };
  return { ...intake, run, notes: [...intake.notes, remark('goes-on', {})] };
}

/** Cuts where the lines that it ends with first came round again. */
function withoutRepeatedEnd(output: string): string {
  const end = output.slice(-REPEATED_CHARACTERS);
  return output.slice(0, output.indexOf(end) + REPEATED_CHARACTERS);
}

async function understandingOf(
  probing: Tester,
  given: Shape,
  probes: Probes,
): Promise<Understanding | undefined> {
  const { task, patience } = probing;
  // If it hung on its own maze, it has had its long wait.
  if (probing.intake.standsAlone && given.original) await probing.run(given.original);
  const isMenu = (await probing.run(probes.corridors[0])).execution.ending === 'flooded';
  const tester = isMenu ? new Tester(task, heardOnce(probing.intake), patience) : probing;
  const speech = await speechOf(tester, probes);
  // Yes and no cannot show moves that only cut a corner short.
  if (!speech || (given.diagonals === 'clear' && speech.gives === 'reach')) return undefined;
  const shape = await limitsOf(tester, speech, given, probes);
  if (speech.gives === 'path' && !task.corrections?.gives && (await listsEveryPath(tester, shape)))
    speech.gives = 'paths';
  if (speech.gives === 'paths') shape.mostPaths = FEW_PATHS;
  return {
    speech,
    tester: new Tester(task, { ...tester.intake, shape }, tester.hasHung ? patience.shortened() : undefined),
  };
}

async function ownUnderstanding(tester: Tester): Promise<Understanding | undefined> {
  const probes = probesFor({ isCornered: tester.task.corners });
  const speech = await speechOf(tester, probes);
  const readsIt =
    speech ?? (showsItsMaze(await tester.run(probes.corridors[0])) || (await failsOnFinding(tester, probes)));
  return readsIt ? { tester, speech } : undefined;
}

/** The same way in, for a program that has shown diagonal moves. */
function withDiagonals(intake: Intake, { tester: { runs }, speech }: Understanding): Intake[] {
  const { shape, notes } = intake;
  const shows = (run: TiledRun) => cutsCorners(run) || (speech && slipsThrough(run, speech));
  // Once in many runs may be chance.
  const isShown = shape && !shape.diagonals && runs.filter(shows).length > runs.length / 50;
  return (isShown ? (['any', 'clear'] as const) : []).map((diagonals) => ({
    ...intake,
    shape: { ...shape, diagonals },
    notes: [...notes, remark('moves-eight-ways', {})],
  }));
}

/** Tries each way in until `isOver` says so, or until the end of a group after which the matter `isSettled`. */
export async function* understandings(
  own: Tester,
  candidates: Intakes,
  { isOver, isSettled }: Record<'isOver' | 'isSettled', () => boolean>,
): AsyncGenerator<Understanding | { misunderstood: Tester }> {
  const { task } = own;
  const { wall } = task.corrections ?? {};
  // Hundreds of layouts share a few shapes.
  const known = new Map<string, Probes>();
  const probesOnce = (shape: Shape, key = JSON.stringify(shape)) => {
    const probes = known.get(key) ?? probesFor(shape);
    known.set(key, probes);
    return probes;
  };
  let hasHung = false;
  const end = performance.now() + ALL_MILLISECONDS;
  for await (const intakes of candidates(own.intake)) {
    let isFound = false;
    const deadline = Math.min(end, performance.now() + GROUP_MILLISECONDS);
    // The first run of all shows how long the program takes to start.
    const probing: Patience = own.runs.length > 0 || hasHung ? own.patience.shortened() : new Patience(task);
    const waiting = intakes.filter(
      ({ understood }) => wall === undefined || unquoted(understood.wall ?? WALL) === unquoted(wall),
    );
    for (let intake; (intake = waiting.shift());) {
      if (isOver() && !intake.shape?.diagonals) return;
      const tester: Tester = intake.shape ? new Tester(task, intake, probing) : own;
      const understanding = await (intake.shape
        ? understandingOf(tester, intake.shape, probesOnce(intake.shape))
        : ownUnderstanding(own));
      yield understanding ?? { misunderstood: tester };
      waiting.unshift(...withDiagonals(intake, understanding ?? { tester }));
      hasHung ||= tester.hasHung;
      isFound ||= understanding !== undefined;
      if (probing.isThin || (!isFound && performance.now() > deadline)) break;
    }
    if (isSettled()) return;
  }
}
