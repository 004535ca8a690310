import { onGestures } from '../gestures.ts';
import { Keys, onKey } from '../keys.ts';
import type { Camera } from './camera.ts';

const PIXELS_A_MS = 0.7;
const ZOOM_STEP = Math.SQRT2;

/** Pans by keys or by dragging, and zooms by wheel, pinch or keys. Returns what to call each frame. */
export function steer(camera: Camera, canvas: HTMLCanvasElement): (ms: number) => void {
  const keys = new Keys();
  onKey(({ key }) => {
    if (key === '+' || key === '=') camera.zoomBy(ZOOM_STEP);
    if (key === '-') camera.zoomBy(1 / ZOOM_STEP);
    if (key === '0') camera.zoomBy(1 / camera.zoom);
  });
  onGestures(canvas, {
    drag: (dx, dy) => camera.pan(-dx, -dy),
    zoom: (factor, { x, y }) =>
      camera.zoomBy(factor, { x: x - innerWidth / 2, y: y - innerHeight / 2 }),
  });
  return (ms) => camera.pan(keys.right * ms * PIXELS_A_MS, keys.back * ms * PIXELS_A_MS);
}
