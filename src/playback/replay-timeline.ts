import type { Moment, Trace } from '../../worker/programs/protocol.js';
import type { Replay } from '../../worker/referee/replay.js';
import type { Cursor } from './cursor.js';
import { Profile } from './profile.js';
import { PLAY_SECONDS, type Timeline } from './timeline.js';

/** Visits a second. These mazes are small, and are watched to find a fault. */
const GENTLE_SPEED = 4;

/** How many of a lane's visits have been made at each position. With a trace, a position is a line of the program. */
function visitCounts({ lanes }: Replay, trace?: Trace): number[] {
  // A lane leaves out the entries that the program takes and discards.
  const shown = [0];
  for (const cell of trace?.visits ?? [])
    shown.push(shown[shown.length - 1] + Number(lanes[0].visits[shown[shown.length - 1]] === cell));
  const counts = trace ? trace.moments.map(({ visits }) => shown[visits]) : [0];
  const most = Math.max(...lanes.map(({ visits }) => visits.length));
  while (counts[counts.length - 1] < most) counts.push(counts[counts.length - 1] + 1);
  return counts;
}

/** A student's run and the correct one in step: first a visit or a line at a time, and then a cell of the path at a time. */
export class ReplayTimeline implements Timeline {
  position = 0;
  readonly length: number;
  readonly complete = true;
  readonly rewindable = true;
  readonly profiles: Profile[];
  /** The last position at which the two are the same. Undefined if they never part. */
  readonly parting: number | undefined;
  private readonly counts: number[];
  /** The position at which the searches end and the paths begin. */
  private readonly searched: number;

  /** @param onParting Called when playing arrives there. */
  constructor(
    private readonly replay: Replay,
    private readonly cursors: readonly Cursor[],
    private readonly onParting: () => void,
    private readonly trace?: Trace,
  ) {
    const { lanes, parting } = replay;
    const counts = (this.counts = visitCounts(replay, trace));
    this.searched = counts.length - 1;
    this.length = this.searched + Math.max(...lanes.map(({ path }) => path.length));
    // A traced run waits on the line that makes its first wrong visit, or else on its last.
    const wrongLine = counts.findIndex(
      (count, at) => count > (parting?.after ?? 0) || at === (trace?.moments.length ?? 0) - 1,
    );
    this.parting =
      parting && (parting.in === 'path' ? this.searched + parting.after : trace ? wrongLine : parting.after);
    this.profiles = lanes.map(({ stops }, lane) => {
      const profile = new Profile();
      while ((counts[profile.due] ?? Infinity) < stops.length) {
        cursors[lane].seek(stops[counts[profile.due]]);
        profile.add(cursors[lane].board.frontier);
      }
      return profile;
    });
    this.seek(0);
  }

  get naturalSpeed(): number {
    return Math.max(this.trace ? 2 * GENTLE_SPEED : GENTLE_SPEED, this.length / PLAY_SECONDS);
  }

  get visits(): number {
    return this.counts[Math.min(this.position, this.searched)];
  }

  /** The line that a traced program has just run, with its frontier then. */
  get moment(): Required<Moment> | undefined {
    const moments = this.trace?.moments ?? [];
    const now = Math.min(this.position, moments.length - 1);
    const changed = moments.findLast(({ frontier }, at) => at <= now && frontier);
    return now < 0 ? undefined : { ...moments[now], frontier: changed?.frontier ?? [] };
  }

  /** How many cells of each path are shown. */
  get pathCells(): number {
    return Math.max(0, this.position - this.searched);
  }

  seek(position: number): void {
    this.position = Math.max(0, Math.min(this.length, position));
    for (const [lane, { stops }] of this.replay.lanes.entries())
      this.cursors[lane].seek(stops[Math.min(this.visits, stops.length - 1)]);
  }

  move(count: number): void {
    const { position, parting = Infinity } = this;
    const arrives = position < parting && position + count >= parting;
    this.seek(arrives ? parting : position + count);
    if (arrives) this.onParting();
  }

  moveToLandmark(): void {
    this.seek(
      Math.min(...[this.parting ?? Infinity, this.searched, this.length].filter((at) => at > this.position)),
    );
  }
}
