/** Four arrow keys cannot name a hexagon's six ways, or a ring cell's. So those have a digit and a button each. */
import { css, html } from 'lit';
import { hasWay, type Grid } from '../../../worker/maze/grid.js';
import { allWays, topologyOf } from '../../../worker/maze/topology.js';
import { wayNameAt } from '../../i18n/words/ways.js';
import { directionOf } from '../../render/pointing.js';
import { icon } from '../../ui/icons.js';

export const hasNumberedWays = ({ grid }: Grid): boolean => grid === 'hex' || grid === 'polar';

/** Shortcuts, by digit. */
export const wayKeys = (grid: Grid | undefined, onWay: (way: number) => unknown) =>
  grid && hasNumberedWays(grid)
    ? Object.fromEntries(allWays(topologyOf(grid)).map((way) => [way + 1, () => onWay(way)]))
    : {};

export const wayPadStyles = css`
  .ways {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 4px;
  }
  .ways button {
    flex-direction: column;
    gap: 0;
    min-width: 0;
    height: 52px;
    padding: 0;
    font-size: var(--text-1);
  }
  .ways span {
    display: flex;
  }
  .ways [aria-disabled='true'] {
    opacity: 0.4;
  }
`;

/** Each arrow points as its way does from this cell. A button keeps its place and the focus though its way comes and goes. */
export function wayPad(
  grid: Grid,
  cell: number,
  label: string,
  usable: number,
  onWay: (way: number) => unknown,
) {
  const topology = topologyOf(grid);
  const wayButton = (way: number) => {
    const isThere = hasWay(topology.sidesOf(cell), way);
    const { x, y } = directionOf(grid, cell, way);
    const name = isThere ? `${way + 1}: ${wayNameAt(grid, cell, way)}` : `${way + 1}`;
    return html`<button
      type="button"
      class="repeats"
      aria-label=${name}
      title=${name}
      aria-disabled=${!hasWay(usable, way)}
      @click=${() => onWay(way)}
    >
      <span .style=${isThere ? `rotate: ${Math.atan2(x, -y)}rad` : 'visibility: hidden'}>${icon('up')}</span
      >${way + 1}
    </button>`;
  };
  return html`<div class="ways" role="group" aria-label=${label}>${allWays(topology).map(wayButton)}</div>`;
}
