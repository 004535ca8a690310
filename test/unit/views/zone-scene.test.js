import { expect, test } from 'vitest';
import { finish } from '../../../src/base/job.ts';
import { ZoneScene } from '../../../src/views/shared/zone-scene.ts';

/** The depth of the layers of a zone with these bounds in the world. */
function depthOf([x, y, width, height], orientation, origin = { x, y }) {
  const tiles = { kind: 'tiles', grid: { orientation } };
  const content = { layers: [{ kind: 'image', visible: true }, tiles] };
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
  ['below it', 'orthogonal', [0, 0, 640, 640], [-320, 640, 64, 64]],
  ['right of it', 'orthogonal', [0, 0, 64, 64], [64, 0, 64, 64]],
  ['that lies on its upper half', 'orthogonal', [0, 0, 640, 640], [64, 64, 64, 64]],
  [
    'that is a large diamond before a small one',
    'isometric',
    diamond(-6, 12, 6),
    diamond(0, 0, 18),
  ],
  [
    'that is a small diamond before a large one',
    'isometric',
    diamond(0, 0, 18),
    diamond(18, -5, 6),
  ],
])('a zone’s tall tiles are covered by those of one %s', (_, orientation, behind, inFront) => {
  expect(depthOf(behind, orientation)).toBeLessThan(depthOf(inFront, orientation));
});

test('infinite maps with one origin are ordered by where their tiles are', () => {
  const depthAt = (row) => depthOf(diamond(0, row, 8), 'isometric', { x: 0, y: 0 });
  expect(depthAt(0)).toBeLessThan(depthAt(8));
});
