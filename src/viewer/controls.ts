import type { Camera } from './camera.ts';

const PIXELS_A_MS = 0.7;
const FAST = 4;
const ZOOM_STEP = Math.SQRT2;

/** Pans by keys or by dragging, and zooms by wheel or keys. Returns what to call each frame. */
export function steer(camera: Camera, canvas: HTMLCanvasElement): (ms: number) => void {
  const held = new Set<string>();
  addEventListener('keydown', (event) => {
    if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey) return;
    held.add(event.code);
    if (event.key === '+' || event.key === '=') camera.zoomBy(ZOOM_STEP);
    if (event.key === '-') camera.zoomBy(1 / ZOOM_STEP);
    if (event.key === '0') camera.zoomBy(1 / camera.zoom);
  });
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('blur', () => held.clear());

  canvas.addEventListener('pointerdown', ({ pointerId }) => canvas.setPointerCapture(pointerId));
  canvas.addEventListener('pointermove', ({ pointerId, movementX, movementY }) => {
    if (canvas.hasPointerCapture(pointerId)) camera.pan(-movementX, -movementY);
  });
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    const fromMiddle = { x: event.clientX - innerWidth / 2, y: event.clientY - innerHeight / 2 };
    camera.zoomBy(2 ** (-event.deltaY / 400), fromMiddle);
  });

  const isHeld = (...codes: string[]) => (codes.some((code) => held.has(code)) ? 1 : 0);
  return (ms) => {
    const distance = ms * PIXELS_A_MS * (isHeld('ShiftLeft', 'ShiftRight') ? FAST : 1);
    const across = isHeld('ArrowRight', 'KeyD') - isHeld('ArrowLeft', 'KeyA');
    const down = isHeld('ArrowDown', 'KeyS') - isHeld('ArrowUp', 'KeyW');
    camera.pan(across * distance, down * distance);
  };
}
