import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { examine } from '../formats/examine.js';
import { write } from '../formats/write.js';
import { generate } from '../generators/generate.js';
import { buildWall, wayBetween } from '../maze/square.js';
import { anyMaze, check } from '../testing/arbitrary.js';
import {
  countDeadEnds,
  distancesFrom,
  isLegalPath,
  neighbours,
  shortestMoves,
  tileMaze,
} from '../testing/reference.js';
import { diagnose } from './diagnose.js';
import { inspect } from './inspect.js';
import { survey } from '../survey.js';

describe('inspect', () => {
  it('counts open cells only', () => {
    const figures = {
      openCells: 7,
      passages: 6,
      regions: 2,
      loops: 1,
      deadEnds: 2,
      perfect: false,
      shortest: 3,
    };
    expect(inspect(tileMaze('A.#.', '..B#', '#.##'))).toEqual(figures);
  });

  it('agrees with a plain search', () => {
    check(
      fc.property(anyMaze, (maze) => {
        const open = [...maze.walls.keys()].filter((cell) => maze.walls[cell] < 128);
        const regions = new Set(open.map((cell) => Math.min(...distancesFrom(maze, cell).keys()))).size;
        expect(inspect(maze)).toMatchObject({
          regions,
          deadEnds: countDeadEnds(maze),
          shortest: shortestMoves(maze),
        });
      }),
      40,
    );
  });
});

describe('diagnose', () => {
  it('names passages whose closing leaves no loop and cuts nothing off', () => {
    check(
      fc.property(anyMaze, (maze) => {
        const { loopPassages, regions } = diagnose(maze);
        const mended = { ...maze, walls: maze.walls.slice() };
        for (let at = 0; at < loopPassages.length; at += 2)
          buildWall(mended, loopPassages[at], wayBetween(maze, loopPassages[at], loopPassages[at + 1]));
        expect(inspect(mended)).toMatchObject({ loops: 0, regions });
      }),
    );
  });

  it('finds what is sealed, the junctions, the shortest path and the farthest cell', () => {
    check(
      fc.property(anyMaze, (maze) => {
        const found = diagnose(maze);
        const distances = distancesFrom(maze, maze.start);
        const cells = [...maze.walls.keys()];
        expect(cells.filter((cell) => found.sealed[cell])).toEqual(
          cells.filter((cell) => maze.walls[cell] < 128 && !distances.has(cell)),
        );
        expect(Math.max(...found.sealed)).toBe(found.sealedAreas);
        expect(found.unreachableGoals).toEqual(maze.goals.filter((goal) => !distances.has(goal)));
        expect([...found.junctionCells]).toEqual(cells.filter((cell) => neighbours(maze, cell).length > 2));
        expect(found.farthest.distance).toBe(Math.max(...distances.values()));
        expect(distances.get(found.farthest.cell)).toBe(found.farthest.distance);
        expect(isLegalPath(maze, found.shortestPath) ? found.shortestPath.length - 1 : null).toBe(
          shortestMoves(maze),
        );
      }),
    );
  });
});

describe('survey', () => {
  it('gives one digest to one maze in any format, and another to another', () => {
    const digest = (seed, format) => survey(examine(write(generate({ seed }), format))).digest;
    expect(digest(1, 'wall-list')).toBe(digest(1, 'line-art'));
    expect(digest(1, 'clew')).not.toBe(digest(2, 'clew'));
  });

  it('judges a path that is drawn or written in the file', () => {
    expect(survey(examine('A.B\n+#+\n+++\n'))).toMatchObject({
      perfect: false,
      loops: 1,
      path: { legal: true, shortest: false, moves: 6 },
    });
    expect(survey(examine('D17\nD47\n\n2,0\n0,1\nSWW\n')).path.verdict.code).toBe('through-wall');
    expect(survey(examine('A.B\n.#.\n')).path).toBeNull();
  });
});
