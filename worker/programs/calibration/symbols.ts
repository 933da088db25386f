/** The symbols in which a program may want its maze. */
import { FLOOR, GOAL, START, WALL } from '../tiles.js';

export interface Symbols {
  wall: string;
  floor: string;
  /** Where these are absent, an end is floor. */
  start?: string;
  goal?: string;
  /** Floor is a digit, which is its cost. */
  hasCosts?: boolean;
}

/** What a program's source suggests. It only decides what is tried, and in which order. */
export interface Hints {
  /** Its literals of one character. */
  characters: string[];
  /** Those of them that it compares with something. */
  compared: string[];
  /** The sides of its small arrays. */
  sides: number[];
  /** It reads two numbers with a comma between. */
  readsCommas: boolean;
  /** It reads digits that have nothing between them. */
  readsDigits: boolean;
  /** Its sample has only two or three numbers on each line. */
  listsPlaces: boolean;
  /** It evaluates its input. */
  readsLiterals: boolean;
  /** It reads words, so that a line end is as good as a space. */
  readsWords: boolean;
  /** How many single values it reads, where its reading statements show that. */
  valuesRead?: number;
  /** It splits at line ends, so a last one would give it an empty row. */
  splitsLines: boolean;
}

export type Marks = Pick<Symbols, 'start' | 'goal'>;

const [WALLS, FLOORS] = ['#*Xx%W+@█', '. Oo-_'];
const [STARTS, GOALS] = ['SAsaP@MmRBIoOe', 'EBGTebDgFtXCcx$'];

/** Among zeros and ones, the ends may be other digits. */
export const DIGIT_MARKS: Marks[] = [
  { start: '2', goal: '3' },
  { goal: '2' },
  { goal: '3' },
  { goal: '9' },
  { start: '8', goal: '9' },
];

export const symbolFor = (square: string, { wall, floor, start = floor, goal = floor }: Symbols): string =>
  ({ [WALL]: wall, [FLOOR]: floor, [START]: start, [GOAL]: goal })[square] ?? square;

export const digitsFor = (weighsCosts: boolean): Symbols[] => [
  { wall: '1', floor: '0' },
  { wall: '0', floor: '1', hasCosts: weighsCosts },
];

const among = (usual: string, { characters, compared }: Hints, most: number) =>
  Array.from(usual)
    .filter((own) => characters.includes(own))
    .sort((a, b) => Number(compared.includes(b)) - Number(compared.includes(a)))
    .slice(0, most);

/** Whether it compares something with a symbol that is usually a wall. */
export const namesAWall = ({ compared }: Hints): boolean => compared.some((own) => WALLS.includes(own));

/** Letters for the start and the goal, or for the goal alone. */
export function marksIn(hints?: Hints): Marks[] {
  if (!hints) return ['SE', 'SG', 'ST', 'AB'].map(([start, goal]) => ({ start, goal }));
  const goals = among(GOALS, hints, 3);
  const pairs = among(STARTS, hints, 3).flatMap((start) =>
    goals.flatMap((goal) => (goal === start ? [] : { start, goal })),
  );
  const isCompared = ({ start = '', goal = '' }: Marks) =>
    Array.from(start + goal).every((own) => hints.compared.includes(own));
  return [...pairs, ...goals.slice(0, 2).map((goal) => ({ goal }))].sort(
    (a, b) => Number(isCompared(b)) - Number(isCompared(a)),
  );
}

/** Walls and floor that are no digits. A program may name only one of the two, and in a letter of its own. */
export function lettersIn(hints?: Hints): Symbols[] {
  if (!hints) return ['#.', '# ', '*.', '* '].map(([wall, floor]) => ({ wall, floor }));
  const [walls, floors] = [among(WALLS, hints, 2), among(FLOORS, hints, 2)];
  const others = hints.characters
    .filter((own) => /\p{L}/u.test(own) && ![...walls, ...floors].includes(own))
    .slice(0, 4);
  if (walls.length + floors.length + others.length === 0) return [];
  const usual = [...new Set([...walls, '#'])].flatMap((wall) =>
    [...new Set([...floors, '.', ' '])].slice(0, 2).map((floor) => ({ wall, floor })),
  );
  return [
    ...usual,
    ...(floors.length > 0 ? [] : others.map((floor) => ({ wall: walls.at(0) ?? '#', floor }))),
    ...(walls.length > 0
      ? []
      : [...floors, ...others]
          .map((wall) => ({ wall, floor: floors.find((floor) => floor !== wall) ?? ' ' }))
          .filter(({ wall, floor }) => wall !== floor)),
  ];
}
