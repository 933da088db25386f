/** How an algorithm describes itself to the panels. Data only: the words are in the page's catalogue. */

export type Structure =
  | 'stack'
  | 'queue'
  | 'two-queues'
  | 'wave'
  | 'priority-queue'
  | 'thread'
  | 'list'
  | 'frontier'
  | 'walk'
  | 'run'
  | 'sets'
  | 'row-sets'
  | 'chambers'
  | 'none';

/** A line of pseudo-code: its name, its indent, and the operations that light it. */
export type CodeLine = readonly [name: string, indent: number, ...ops: number[]];

export interface About {
  readonly structure: Structure;
  readonly code: readonly CodeLine[];
  /** A solver's default neighbour order. Absent where the order plays no part. */
  readonly order?: string;
  /** It moves on to each cell that it adds, so that its structure is one unbroken line. */
  readonly worksAtNewest?: true;
  /** A solver that enters a cell in many rounds, and so lists for itself the cells that it has taken. */
  readonly entersAgain?: true;
  /** It works along the rows of a square grid, and so serves no other. */
  readonly needsRows?: true;
  /** A solver that follows or fills along walls, and so makes no diagonal moves. */
  readonly straightOnly?: true;
  /** A solver whose cells are reached from afar: from the cell that was taken last, in a straight line. */
  readonly jumps?: true;
  /** A solver that chalks a passage each time it walks it. */
  readonly chalks?: true;
  /** A generator that adds walls to an open room, where the others knock them down. */
  readonly addsWalls?: true;
  /** An algorithm in which no cell is reached from another, so that there are no arrows to draw. */
  readonly noParents?: true;
}

/** Whether an algorithm has steps of this kind. */
export const records = ({ code }: About, op: number): boolean => code.some((line) => line.includes(op, 2));
