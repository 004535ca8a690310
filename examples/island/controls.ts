import type { Point } from 'zonekit';

/** A pointer this near the hero, who is in the middle of the window, is no direction. */
const DEAD_ZONE = 16;

/** Returns a function that gives the direction in which the player steers, of any length. */
export function steering(canvas: HTMLCanvasElement): () => Point {
  const keys = new Set<string>();
  addEventListener('keydown', ({ code }) => keys.add(code));
  addEventListener('keyup', ({ code }) => keys.delete(code));
  addEventListener('blur', () => keys.clear());
  const held = (...codes: string[]) => Number(codes.some((code) => keys.has(code)));

  let pull: Point | undefined;
  function followPointer({ buttons, clientX, clientY }: PointerEvent): void {
    const x = clientX - innerWidth / 2;
    const y = clientY - innerHeight / 2;
    pull = buttons === 1 && Math.hypot(x, y) > DEAD_ZONE ? { x, y } : undefined;
  }
  canvas.addEventListener('pointerdown', ({ pointerId }) => canvas.setPointerCapture(pointerId));
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, followPointer);
  }

  return () =>
    pull ?? {
      x: held('ArrowRight', 'KeyD') - held('ArrowLeft', 'KeyA'),
      y: held('ArrowDown', 'KeyS') - held('ArrowUp', 'KeyW'),
    };
}
