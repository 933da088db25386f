import type { Timeline } from '../playback/timeline.js';
import { Store } from './store.js';
import type { Workspace } from './workspace.js';

/** A frame that comes later than this, as after a hidden tab, does not make up the lost time. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Jumping to the newest step redraws everything. Done each frame, it would slow the recording that it waits for. */
const CATCH_UP_MILLISECONDS = 250;

interface PlayerState {
  timeline: Timeline | undefined;
  playing: boolean;
}

/** The clock that moves along a timeline. It asks for frames only while something is changing. */
export class Player extends Store<PlayerState> {
  /** A position to go to as soon as it has been recorded. */
  private awaited: number | undefined;
  /** The fraction of a move that is due. */
  private due = 0;
  private lastFrame: number | undefined;
  private lastCatchUp = 0;
  private frameRequested = false;

  constructor(private readonly workspace: Pick<Workspace, 'requestFrame' | 'settings'>) {
    super({ timeline: undefined, playing: false });
  }

  /** Takes up a timeline: playing from its start, or paused at a position. */
  load(timeline: Timeline | undefined, position?: number): void {
    this.awaited = position;
    this.due = 1;
    this.set({ timeline, playing: timeline !== undefined && position === undefined });
    this.wake();
  }

  get atEnd(): boolean {
    const { timeline } = this.state;
    return timeline !== undefined && timeline.complete && timeline.position === timeline.length;
  }

  play(): void {
    if (this.atEnd) this.state.timeline?.seek(0);
    this.load(this.state.timeline);
  }

  pause(): void {
    this.pauseAfter(() => undefined);
  }

  seek(position: number): void {
    this.pauseAfter((timeline) => timeline.seek(position));
    if (!this.state.timeline?.complete) this.awaited = position;
  }

  move(count: number): void {
    // Until the first steps arrive there is nothing to move along, so the move waits for them.
    if (this.state.timeline?.length === 0) this.seek(Math.max(0, (this.awaited ?? 0) + count));
    else this.pauseAfter((timeline) => timeline.move(count));
  }

  moveToLandmark(): void {
    this.pauseAfter((timeline) => timeline.moveToLandmark());
  }

  /** Tells the player that the timeline has grown, or is complete. */
  wake(): void {
    if (this.frameRequested) return;
    this.frameRequested = true;
    this.workspace.requestFrame((now) => this.frame(now));
  }

  /** Goes at once to where it is waiting to be. A hidden tab gets no frames, and a result should not wait for one. */
  catchUp(): void {
    const { timeline, playing } = this.state;
    const target = playing && this.workspace.settings.state.speed === 'instant' ? Infinity : this.awaited;
    if (target !== undefined) timeline?.seek(target);
    if (timeline?.complete) this.awaited = undefined;
    this.set({ playing: playing && !this.atEnd });
  }

  private pauseAfter(action: (timeline: Timeline) => void): void {
    this.awaited = undefined;
    if (this.state.timeline) action(this.state.timeline);
    this.set({ playing: false });
  }

  private frame(now: number): void {
    this.frameRequested = false;
    const { timeline, playing } = this.state;
    const { speed } = this.workspace.settings.state;
    if (timeline && playing && speed !== 'instant') {
      const seconds = Math.min((now - (this.lastFrame ?? now)) / 1000, LONGEST_FRAME_SECONDS);
      this.due += seconds * (speed === 'auto' ? timeline.naturalSpeed : speed);
      const moves = Math.floor(this.due);
      this.due -= moves;
      if (moves > 0) timeline.move(moves);
      if (moves > 0 || !timeline.complete || this.atEnd) this.catchUp();
    } else if (timeline?.complete !== false || now - this.lastCatchUp > CATCH_UP_MILLISECONDS) {
      this.catchUp();
      this.lastCatchUp = performance.now();
    }
    this.lastFrame = this.state.playing ? now : undefined;
    if (this.state.playing) this.wake();
  }
}
