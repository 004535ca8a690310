import { expect, test } from 'vitest';
import { finish } from '../../../src/base/job.ts';
import { ZoneScene } from '../../../src/views/shared/zone-scene.ts';

/** The depth of the layers of a zone with these bounds in the world. */
function depthOf([x, y, width, height], origin = { x, y }) {
  const content = { layers: [{ kind: 'image', visible: true }] };
  const zone = { origin, bounds: { x, y, width, height }, content, scope: { defer() {} } };
  let depth;
  const image = (_zone, _layer, given) => {
    depth = given;
  };
  finish(new ZoneScene(zone, [{}]).addLayers({ image }));
  return depth;
}

/** The bounds of a square isometric map, whose top cell is at a column and row of the world. */
function diamond(column, row, side) {
  return [(column - row - side) * 16, (column + row) * 8, side * 32, side * 16];
}

test.each([
  ['below it', [0, 0, 640, 640], [-320, 640, 64, 64]],
  ['right of it', [0, 0, 64, 64], [64, 0, 64, 64]],
  ['that is a large diamond before a small one', diamond(-6, 12, 6), diamond(0, 0, 18)],
  ['that is a small diamond before a large one', diamond(0, 0, 18), diamond(18, -5, 6)],
])('a zone’s tall tiles are covered by those of one %s', (_, behind, inFront) => {
  expect(depthOf(behind)).toBeLessThan(depthOf(inFront));
});

test('infinite maps with one origin are ordered by where their tiles are', () => {
  const origin = { x: 0, y: 0 };
  expect(depthOf(diamond(0, 0, 8), origin)).toBeLessThan(depthOf(diamond(0, 8, 8), origin));
});
