import type { Replay } from '../../worker/referee/replay.js';
import type { Cursor } from './cursor.js';
import { Profile } from './profile.js';
import { PLAY_SECONDS, type Timeline } from './timeline.js';

/** Visits a second. These mazes are small, and are watched to find a fault. */
const GENTLE_SPEED = 4;

/** A student's run and the correct one in step: first a visit at a time, and then a cell of the path at a time. */
export class ReplayTimeline implements Timeline {
  position = 0;
  readonly length: number;
  readonly complete = true;
  readonly rewindable = true;
  readonly profiles: Profile[];
  /** The last position at which the two are the same. Undefined if they never part. */
  readonly parting: number | undefined;
  private readonly visits: number;

  /** @param onParting Called when playing arrives there. */
  constructor(
    private readonly replay: Replay,
    private readonly cursors: readonly Cursor[],
    private readonly onParting: () => void,
  ) {
    const { lanes, parting } = replay;
    this.visits = Math.max(...lanes.map(({ visits }) => visits.length));
    this.length = this.visits + Math.max(...lanes.map(({ path }) => path.length));
    this.parting = parting && parting.after + (parting.in === 'path' ? this.visits : 0);
    this.profiles = lanes.map(({ stops }, lane) => {
      const profile = new Profile();
      while (profile.due < stops.length) {
        cursors[lane].seek(stops[profile.due]);
        profile.add(cursors[lane].board.frontier);
      }
      return profile;
    });
    this.seek(0);
  }

  get naturalSpeed(): number {
    return Math.max(GENTLE_SPEED, this.length / PLAY_SECONDS);
  }

  /** How many cells of each path are shown. */
  get pathCells(): number {
    return Math.max(0, this.position - this.visits);
  }

  seek(position: number): void {
    this.position = Math.max(0, Math.min(this.length, position));
    for (const [lane, { stops }] of this.replay.lanes.entries())
      this.cursors[lane].seek(stops[Math.min(this.position, stops.length - 1)]);
  }

  move(count: number): void {
    const { position, parting = Infinity } = this;
    const arrives = position < parting && position + count >= parting;
    this.seek(arrives ? parting : position + count);
    if (arrives) this.onParting();
  }

  moveToLandmark(): void {
    this.seek(
      Math.min(...[this.parting ?? Infinity, this.visits, this.length].filter((at) => at > this.position)),
    );
  }
}
