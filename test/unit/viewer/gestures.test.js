import { expect, test } from 'vitest';
import { onGestures } from '../../../src/viewer/gestures.ts';

/** `total` adds up the gestures that the events given to `send` have made. */
function listen() {
  const canvas = Object.assign(new EventTarget(), { setPointerCapture() {} });
  const total = { dx: 0, dy: 0, zoom: 1 };
  onGestures(canvas, {
    drag(dx, dy) {
      total.dx += dx;
      total.dy += dy;
    },
    zoom(factor, { x, y }) {
      total.zoom *= factor;
      total.about = [x, y];
    },
  });
  const send = (type, fields) => canvas.dispatchEvent(Object.assign(new Event(type), fields));
  const point = (type, pointerId, clientX, clientY) => send(type, { pointerId, clientX, clientY });
  return { total, send, point };
}

test('two fingers zoom about their middle, and the one that stays drags on with no jump', () => {
  const { total, point } = listen();
  point('pointerdown', 1, 100, 50);
  point('pointerdown', 2, 200, 50);
  point('pointermove', 1, 50, 50);
  point('pointermove', 2, 350, 50);
  expect(total).toEqual({ dx: 50, dy: 0, zoom: 3, about: [200, 50] });

  point('lostpointercapture', 1);
  point('pointermove', 1, 0, 0);
  point('pointermove', 2, 360, 70);
  expect(total).toMatchObject({ dx: 60, dy: 20, zoom: 3 });
});

test('fingers that meet leave the zoom a number', () => {
  const { total, point } = listen();
  point('pointerdown', 1, 100, 50);
  point('pointerdown', 2, 200, 50);
  for (const x of [100, 200]) point('pointermove', 2, x, 50);
  expect(total.zoom).toBe(1);
});

test.each([
  ['a notch in pixels', { deltaY: -100 }, 2 ** 0.25],
  ['a notch in lines', { deltaY: -3, deltaMode: 1 }, 2 ** 0.25],
  ['a page', { deltaY: 1, deltaMode: 2 }, 0.5],
  ['a trackpad’s pinch', { deltaY: -100 * Math.log(1.1), ctrlKey: true }, 1.1],
  ['a notch with Ctrl', { deltaY: -100, ctrlKey: true }, 2 ** 0.25],
])('the wheel zooms by %s', (_, wheel, factor) => {
  const { total, send } = listen();
  send('wheel', { deltaMode: 0, ...wheel });
  expect(total.zoom).toBeCloseTo(factor);
});
