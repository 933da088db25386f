import { NO_CELL } from '../../worker/maze/grid.js';
import { Store } from './store.js';

/** The cell that the user is pointing at, on the maze or in a panel. Both light it. */
export class Pointer extends Store<{ cell: number }> {
  constructor() {
    super({ cell: NO_CELL });
  }

  pointAt(cell: number): void {
    this.set({ cell });
  }
}
