import type { GridId } from '../../../worker/maze/ids.js';
import type { Remedy } from '../../../worker/generators/outlines/one-piece.js';
import type { Outline } from '../../state/dialogs.js';
import { Store } from '../../state/store.js';
import type { FigureId } from './figures.js';
import { HALF_INK, type Ink } from './ink.js';
import type { InkThreshold } from './sample.js';

export const SIZE_RANGE = { min: 12, max: 150 };

export interface OutlineChoices extends InkThreshold {
  source: 'figure' | 'letters' | 'picture';
  figure: FigureId;
  letters: string;
  picture?: Ink;
  shape: GridId;
  size: number;
  remedy: Remedy;
  /** An outline from Edit, which takes the place of the source until the dialog closes. */
  painted?: Outline;
}

/** What the outline dialog shows. It outlives the dialog, so that a second try begins from the first. */
export class OutlineDraft extends Store<OutlineChoices> {
  constructor() {
    super({
      source: 'figure',
      figure: 'heart',
      letters: 'Clew',
      threshold: HALF_INK,
      isInverted: false,
      shape: 'square',
      size: 36,
      remedy: 'bridge',
    });
  }

  change(changes: Partial<OutlineChoices>): void {
    this.set(changes);
  }
}
