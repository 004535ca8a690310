import { expect, test } from 'vitest';
import { Pose } from '../../../src/views/shared/entity-picture.ts';

/** Where the corner of a frame of 20 by 30 is drawn, for an entity anchored at the middle of its cell. */
function cornerOf(pivot, flipX) {
  const matrix = { a: 20, b: 0, c: 0, d: 30, tx: 0, ty: 0 };
  const frame = { image: 'hero.png', width: 20, height: 30, matrix, pivot };
  const look = { object: { box: { x: -8, y: -8, width: 16, height: 16 } } };
  const [quad] = new Pose({ animation: { frame, flipX }, look }, { revision: 0 }).change(0);
  return [quad.matrix.tx, quad.matrix.ty];
}

test('a frame stands on its pivot, mirrored too, or else on the middle of its bottom', () => {
  expect(cornerOf({ x: 6, y: 24 }, false)).toEqual([-6, -16]);
  expect(cornerOf({ x: 6, y: 24 }, true)).toEqual([6, -16]);
  expect(cornerOf({ x: 0, y: 0 }, false)).toEqual([-10, -22]);
});
