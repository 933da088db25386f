/** Vector drawing as data, so that the canvas, SVG files and printed sheets share one drawing. */

export interface PathShape {
  /** SVG path data. Strokes have round ends and corners. */
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
  /** Makes the stroke a row of dots, this far apart. Only printed sheets use it. */
  dots?: number;
}

/** Text centred on a point. */
export interface TextShape {
  text: string;
  x: number;
  y: number;
  size: number;
  fill: string;
  bold?: boolean;
}

export type Shape = PathShape | TextShape;

export const FONT = 'Inter, system-ui, sans-serif';
/** How far below its middle a line of digits or capitals has its baseline, as a share of the size. */
export const BASELINE = 0.36;

export const round = (value: number): number => Math.round(value * 100) / 100;

export const rectangle = (x: number, y: number, width: number, height: number): string =>
  `M${round(x)} ${round(y)}h${round(width)}v${round(height)}h${round(-width)}z`;

export function circle(x: number, y: number, radius: number): string {
  const r = round(radius);
  return `M${round(x - r)} ${round(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

export const polyline = (...points: (readonly [number, number])[]): string =>
  `M${points.map(([x, y]) => `${round(x)} ${round(y)}`).join('L')}`;

export type Surface = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export function paintShapes(context: Surface, shapes: readonly Shape[]): void {
  context.lineCap = context.lineJoin = 'round';
  context.textAlign = 'center';
  let font = '';
  for (const shape of shapes) {
    if (shape.fill) context.fillStyle = shape.fill;
    if ('text' in shape) {
      const wanted = `${shape.bold ? 700 : 400} ${shape.size}px ${FONT}`;
      if (wanted !== font) context.font = font = wanted;
      context.fillText(shape.text, shape.x, shape.y + shape.size * BASELINE);
      continue;
    }
    const path = new Path2D(shape.d);
    if (shape.fill) context.fill(path);
    if (shape.stroke) {
      context.strokeStyle = shape.stroke;
      context.lineWidth = shape.width ?? 1;
      context.stroke(path);
    }
  }
}
