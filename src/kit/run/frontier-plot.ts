import { css, html, svg } from 'lit';
import type { Timeline } from '../../playback/timeline.js';
import { polyline } from '../../render/shapes.js';

const [WIDTH, HEIGHT] = [1000, 30];

export const plotStyles = css`
  .plot {
    position: absolute;
    inset: 2px 8px auto;
    width: calc(100% - 16px);
    height: 31px;
    overflow: visible;
  }
  .plot path {
    vector-effect: non-scaling-stroke;
    fill: none;
    stroke-width: 1.5;
  }
  .plot .area {
    fill: var(--sunken);
  }
  .plot .rail {
    stroke: var(--field-edge);
    stroke-width: 3;
  }
  .plot .past .area {
    fill: var(--frontier);
  }
  .plot .past :is(.rail, .lane-0) {
    stroke: var(--thread);
  }
  .plot .past .lane-1 {
    stroke: var(--pointer);
    stroke-dasharray: 5 3;
  }
`;

/** The frontier's size along a timeline, in colour as far as the position. A race shows only what has happened. */
export function frontierPlot(timeline: Timeline | undefined) {
  const { profiles = [], position = 0, length = 0 } = timeline ?? {};
  const across = (at: number) => (at * WIDTH) / Math.max(1, length);
  const highest = Math.max(1, ...profiles.flatMap(({ sizes }) => sizes));
  const lines = profiles.map(({ points }) =>
    polyline(...points.map(([at, size]) => [across(at), HEIGHT - (size * HEIGHT) / highest] as const)),
  );
  const drawing = svg`${lines.map((line, lane) =>
    lines.length > 1
      ? svg`<path class="lane-${lane}" d=${line}></path>`
      : svg`<path class="area" d="${line}V${HEIGHT}z"></path>`,
  )}<path class="rail" d="M0 ${HEIGHT + 1}H${WIDTH}"></path>`;
  return html`<svg
    class="plot"
    viewBox="0 0 ${WIDTH} ${HEIGHT + 1}"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    <clipPath id="past"><rect y="-4" width=${across(position)} height=${HEIGHT + 10}></rect></clipPath>
    ${drawing}
    <g class="past" clip-path="url(#past)">${drawing}</g>
  </svg>`;
}
