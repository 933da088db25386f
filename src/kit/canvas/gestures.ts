import type { Viewport } from '../../render/viewport.js';

export type StrokePhase = 'start' | 'move' | 'end' | 'cancel';

/** What the gestures act on. Coordinates are the canvas's device pixels. */
export interface GestureTarget {
  viewport: Viewport;
  /** Whether one finger, or the main button, draws instead of panning. */
  draws(x: number, y: number): boolean;
  moved(): void;
  hover(x: number, y: number): void;
  /** `isSecond` for the second press of a double click or a double tap. */
  tap(x: number, y: number, isSecond: boolean): void;
  stroke(phase: StrokePhase, x: number, y: number): void;
}

/** In CSS pixels: a press that moves less than this is a tap. */
const TAP_SLOP = 6;
const DOUBLE_TAP_MILLISECONDS = 350;
const ZOOM_PER_WHEEL_PIXEL = 0.002;
const PIXELS_PER_WHEEL_LINE = 33;

/** Turns pointer and wheel events into panning, zooming, taps and strokes. */
export function attachGestures(canvas: HTMLCanvasElement, target: GestureTarget): void {
  const { viewport } = target;
  const pointers = new Map<number, [number, number]>();
  let drawing = false;
  let travelled = 0;
  let clicks = 0;
  let lastRelease = -Infinity;

  const locate = ({ clientX, clientY }: MouseEvent): [number, number] => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [((clientX - left) * canvas.width) / width, ((clientY - top) * canvas.height) / height];
  };
  const grip = () => {
    const [[x1, y1], [x2, y2] = [x1, y1]] = pointers.values();
    return { x: (x1 + x2) / 2, y: (y1 + y2) / 2, spread: Math.hypot(x1 - x2, y1 - y2) };
  };

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, locate(event));
    if (drawing) target.stroke('cancel', ...locate(event));
    const alone = pointers.size === 1 && event.button === 0;
    travelled = alone ? 0 : Infinity;
    drawing = alone && target.draws(...locate(event));
    if (drawing) target.stroke('start', ...locate(event));
  });

  canvas.addEventListener('pointermove', (event) => {
    if (!pointers.has(event.pointerId)) {
      target.hover(...locate(event));
      return;
    }
    if (drawing) {
      target.stroke('move', ...locate(event));
      return;
    }
    const before = grip();
    pointers.set(event.pointerId, locate(event));
    const { x, y, spread } = grip();
    travelled += Math.hypot(x - before.x, y - before.y);
    viewport.pan(x - before.x, y - before.y);
    if (before.spread > 0) viewport.zoom(spread / before.spread, x, y);
    target.moved();
  });

  // The system counts a mouse's clicks, but tells only mouse events. A finger's come too late, so its taps are timed.
  canvas.addEventListener('mousedown', ({ detail }) => (clicks = detail));
  const isSecondPress = ({ pointerType, timeStamp }: PointerEvent) =>
    pointerType === 'mouse' ? clicks > 1 : timeStamp - lastRelease < DOUBLE_TAP_MILLISECONDS;

  const release = (event: PointerEvent) => {
    if (!pointers.delete(event.pointerId)) return;
    if (drawing) target.stroke(event.type === 'pointerup' ? 'end' : 'cancel', ...locate(event));
    else if (event.type === 'pointerup' && travelled < TAP_SLOP * devicePixelRatio)
      target.tap(...locate(event), isSecondPress(event));
    lastRelease = event.timeStamp;
    drawing = false;
  };
  canvas.addEventListener('pointerup', release);
  canvas.addEventListener('pointercancel', release);
  // The right button pans where the left one draws.
  canvas.addEventListener('contextmenu', (event) => target.draws(...locate(event)) && event.preventDefault());
  // A finger that comes down on something to carry must not scroll the page.
  canvas.addEventListener('touchstart', (event) => drawing && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  canvas.addEventListener('pointerleave', () => target.hover(-Infinity, -Infinity));

  canvas.addEventListener(
    'wheel',
    (event) => {
      // With nothing left to zoom out of, the wheel scrolls the page.
      if (viewport.fitted && event.deltaY > 0 && !event.ctrlKey) return;
      event.preventDefault();
      const pixels =
        event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
      // A touchpad's pinch arrives as a wheel with Ctrl, in much smaller amounts.
      viewport.zoom(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL * (event.ctrlKey ? 4 : 1)), ...locate(event));
      target.moved();
    },
    { passive: false },
  );
}
