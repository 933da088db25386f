import { msg } from '@lit/localize';
import { css, html } from 'lit';
import type { Diagonals } from '../../../worker/maze/diagonals.js';
import { wayName } from '../../i18n/words/structures.js';
import { iconButton } from '../../ui/controls.js';
import { ARROWS } from '../../ui/keys.js';
import { NARROW } from '../../ui/styles.js';

const WAY_ICONS = ['up', 'right', 'down', 'left'] as const;
/** For ways 4 to 7. */
const DIAGONAL_AREAS = ['ne', 'se', 'sw', 'nw'];

export const padStyles = css`
  .pad {
    display: grid;
    grid-template-areas: '. up .' 'left down right';
    gap: 6px;
    justify-content: center;
    --control: 52px;
  }
  .up {
    grid-area: up;
  }
  .right {
    grid-area: right;
  }
  .down {
    grid-area: down;
  }
  .left {
    grid-area: left;
  }
  .pad.eight {
    grid-template-areas: 'nw up ne' 'left . right' 'sw down se';
  }
  .ne {
    grid-area: ne;
  }
  .se {
    grid-area: se;
  }
  .sw {
    grid-area: sw;
  }
  .nw {
    grid-area: nw;
  }
  .slanted svg {
    rotate: 45deg;
  }
  @media ${NARROW} {
    .pad.eight {
      grid-template-areas: 'nw up down ne' 'sw left right se';
      --control: 44px;
    }
    .pad {
      grid-template-areas: 'left up down right';
    }
  }
`;

/** Four buttons that stand for the arrow keys, and with diagonals four more. */
export function movePad(
  diagonals: Diagonals,
  onSlant: (way: number) => unknown,
  onArrow: (key: string) => unknown,
) {
  const slants = diagonals === 'none' ? [] : DIAGONAL_AREAS;
  return html`<div class="pad ${slants.length > 0 ? 'eight' : ''}" role="group" aria-label=${msg('Move')}>
    ${Object.keys(ARROWS).map((key, way) => iconButton(WAY_ICONS[way], wayName(way), () => onArrow(key), { look: WAY_ICONS[way] }))}
    ${slants.map((area, at) => iconButton(WAY_ICONS[at], wayName(4 + at), () => onSlant(4 + at), { look: `slanted ${area}` }))}
  </div>`;
}
