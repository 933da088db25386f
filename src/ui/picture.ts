import { html, nothing, svg } from 'lit';
import { BASELINE, round, type Shape } from '../render/shapes.js';

/** In a turned picture the text is turned back, so that it reads the same way up as the page. */
const element = (shape: Shape, isTurned: boolean) =>
  'text' in shape
    ? svg`<text transform=${isTurned ? `rotate(-90 ${round(shape.x)} ${round(shape.y)})` : nothing} x=${round(shape.x)} y=${round(shape.y + shape.size * BASELINE)} font-size=${round(shape.size)} fill=${shape.fill} font-weight=${shape.bold ? 700 : 400}>${shape.text}</text>`
    : svg`<path d=${shape.d} fill=${shape.fill ?? 'none'} stroke=${shape.stroke ?? 'none'} stroke-width=${shape.width ?? nothing} stroke-dasharray=${shape.dots ? `0 ${shape.dots}` : nothing}></path>`;

/** Shapes as an inline SVG. Without a label it is decoration. */
export const picture = (
  shapes: readonly Shape[],
  { width, height }: { width: number; height: number },
  label?: string,
  isTurned = false,
) =>
  html`<svg
    class="picture"
    viewBox=${isTurned ? `0 0 ${height} ${width}` : `0 0 ${width} ${height}`}
    role=${label ? 'img' : nothing}
    aria-label=${label ?? nothing}
    aria-hidden=${label ? nothing : 'true'}
    stroke-linecap="round"
    stroke-linejoin="round"
    text-anchor="middle"
  >
    ${isTurned ? svg`<g transform="translate(${height}) rotate(90)">${shapes.map((shape) => element(shape, true))}</g>` : shapes.map((shape) => element(shape, false))}
  </svg>`;
