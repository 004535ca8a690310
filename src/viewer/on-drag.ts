export function onDrag(
  canvas: HTMLCanvasElement,
  listener: (dx: number, dy: number) => void,
): void {
  canvas.addEventListener('pointerdown', ({ pointerId }) => canvas.setPointerCapture(pointerId));
  canvas.addEventListener('pointermove', ({ pointerId, movementX, movementY }) => {
    if (canvas.hasPointerCapture(pointerId)) listener(movementX, movementY);
  });
}
