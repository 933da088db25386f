import { LIGHT, type Palette } from '../render/palette.js';
import { Store } from './store.js';

/** The colours that mazes are drawn in. */
export class Theme extends Store<{ palette: Palette }> {
  constructor() {
    super({ palette: LIGHT });
  }

  use(palette: Palette): void {
    this.set({ palette });
  }
}
