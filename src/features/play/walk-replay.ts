import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Walk } from './walk.js';

const REPLAY_TICK_MILLISECONDS = 80;
/** A long walk replays in about this many ticks. */
const REPLAY_TICKS = 200;

/** Walks a finished walk again, a few moves a tick. */
export class WalkReplay implements ReactiveController {
  /** As far as it has come. */
  walk: Walk | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  start({ maze, moves, diagonals }: Walk): void {
    this.stop();
    const again = (this.walk = new Walk(maze, [], diagonals));
    this.timer = setInterval(() => {
      if (again.solved) {
        this.stop();
        return;
      }
      for (const way of moves.slice(again.moves.length).slice(0, Math.ceil(moves.length / REPLAY_TICKS)))
        again.move(way);
      this.host.requestUpdate();
    }, REPLAY_TICK_MILLISECONDS);
  }

  stop(): void {
    clearInterval(this.timer);
    this.walk = undefined;
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.stop();
  }
}
