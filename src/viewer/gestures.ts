import type { Point } from '../core.ts';

/** By `deltaMode`: pixels, lines and pages. */
const WHEEL_UNITS_A_DOUBLING = [400, 12, 1];
/** A trackpad's pinch comes as Ctrl and a wheel of -100 × ln(scale) pixels, in small steps. */
const PINCH_PIXELS = 100;
/** A larger step is the notch of a mouse. */
const LARGEST_PINCH_STEP = 40;

/** In the window's pixels. */
export interface Gestures {
  drag(dx: number, dy: number): void;
  zoom(factor: number, about: Point): void;
}

/** Dragging, the wheel, and a pinch on a screen or a trackpad. */
export function onGestures(canvas: HTMLCanvasElement, { drag, zoom }: Gestures): void {
  const pointers = new Map<number, Point>();
  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
  });
  canvas.addEventListener('lostpointercapture', ({ pointerId }) => pointers.delete(pointerId));
  canvas.addEventListener('pointermove', (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = gripOf(pointers);
    pointers.set(event.pointerId, placeOf(event));
    const after = gripOf(pointers);
    drag(after.x - before.x, after.y - before.y);
    if (before.spread > 0 && after.spread > 0) zoom(after.spread / before.spread, after);
  });
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    zoom(factorOf(event), placeOf(event));
  });
}

function placeOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

/** The middle of the first two pointers, and how far apart they are. */
function gripOf(pointers: Map<number, Point>): Point & { spread: number } {
  const [a = { x: 0, y: 0 }, b = a] = pointers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

function factorOf({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const isPinch = ctrlKey && deltaMode === 0 && Math.abs(deltaY) <= LARGEST_PINCH_STEP;
  if (isPinch) return Math.exp(-deltaY / PINCH_PIXELS);
  return 2 ** (-deltaY / (WHEEL_UNITS_A_DOUBLING[deltaMode] ?? 1));
}
