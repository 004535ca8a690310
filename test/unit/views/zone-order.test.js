import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orthogonalGrid } from '../../../src/content/grid.ts';
import { backToFront } from '../../../src/views/shared/zone-order.ts';

const ISOMETRIC = {
  orientation: 'isometric',
  cellWidth: 32,
  origin: { x: -16, y: 0 },
  columnStep: { x: 16, y: 8 },
  rowStep: { x: -16, y: 8 },
};
const STAGGERED = { orientation: 'staggered', stagger: { axis: 'y' } };

function zoneOf([x, y, width, height], grid = orthogonalGrid(16, 16), extent = undefined) {
  const content = { layers: [{ kind: 'image' }, { kind: 'tiles', grid }], extent };
  return { zone: { id: '', bounds: { x, y, width, height }, content } };
}

/** An isometric map, whose top cell is at a column and row of the world. */
function diamond(column, row, columns, rows = columns) {
  const sides = columns + rows;
  const bounds = [(column - row - rows) * 16, (column + row) * 8, sides * 16, sides * 8];
  return zoneOf(bounds, ISOMETRIC, { left: 0, top: 0, right: columns - 1, bottom: rows - 1 });
}

/** The same as an infinite map, whose origin is the world's. */
function infinite(left, top, columns, rows = columns) {
  const get = (column, row) =>
    Number(column >= left && column < left + columns && row >= top && row < top + rows);
  const layer = { kind: 'tiles', grid: ISOMETRIC, planes: [{ get }], palette: { at: () => ({}) } };
  const placed = { left, top, right: left + columns - 1, bottom: top + rows - 1 };
  const content = { layers: [layer], tilesets: [], placed };
  return { zone: { ...diamond(left, top, columns, rows).zone, origin: { x: 0, y: 0 }, content } };
}

function named(id, { zone }) {
  return { zone: { ...zone, id } };
}

test.each([
  ['below it', zoneOf([0, 0, 640, 640]), zoneOf([-320, 640, 64, 64])],
  ['right of it', zoneOf([0, 0, 64, 64]), zoneOf([64, 0, 64, 64])],
  ['that lies on its upper half', zoneOf([0, 0, 640, 640]), zoneOf([64, 64, 64, 64])],
  ['that lies on its corner', zoneOf([0, 0, 640, 640]), zoneOf([0, 0, 64, 64])],
  ['with its bounds and a later id', named('a', diamond(0, 0, 4)), named('b', diamond(0, 0, 4))],
  ['that is a large diamond before a small one', diamond(-6, 12, 6), diamond(0, 0, 18)],
  ['that is a small diamond before a large one', diamond(0, 0, 18), diamond(18, -5, 6)],
  ['that is a small diamond on its upper half', diamond(0, 0, 18), diamond(1, 1, 3)],
  ['that is a long diamond, and higher up', diamond(10, 0, 3), diamond(0, 3, 14, 2)],
  ['that is a large diamond over its last column', diamond(-5, 12, 6), diamond(0, 0, 18)],
  ['that is infinite too, and has its origin', infinite(0, 0, 8), infinite(0, 8, 8)],
  ['that is infinite too, and long', infinite(17, -6, 6), infinite(0, 0, 40, 10)],
  ['that is infinite too, and lies on it', infinite(0, 0, 18), infinite(1, 1, 3)],
  [
    'that is staggered, and lies on its upper half',
    zoneOf([0, 0, 640, 640], STAGGERED),
    zoneOf([64, 64, 64, 64], STAGGERED),
  ],
])('a zone’s tall tiles are covered by those of one %s', (_, behind, inFront) => {
  expect(backToFront([behind, inFront])).toEqual([behind, inFront]);
  expect(backToFront([inFront, behind])).toEqual([behind, inFront]);
});

test.each([
  ['along its edge', diamond(16, 16, 4), diamond(20, 8, 12), diamond(20, 11, 3)],
  ['over its edge', diamond(20, 4, 4, 8), diamond(12, 12, 12, 4), diamond(13, 11, 3)],
])('a map behind a large one does not pull under it one that lies %s', (_, ...maps) => {
  const order = backToFront(maps.toReversed());
  expect(order.map((map) => maps.indexOf(map))).toEqual([0, 1, 2]);
});

test.each([
  ['finite', diamond],
  ['infinite', infinite],
])('however %s isometric maps are cut, each cell is drawn after those behind it', (_, mapOf) => {
  const place = fc.integer({ min: 0, max: 11 });
  const size = fc.integer({ min: 1, max: 9 });
  const cuts = fc.array(fc.tuple(place, place, size, size), { minLength: 20, maxLength: 40 });
  const holds = (pieces) => {
    const cells = [];
    const maps = [];
    for (const [left, top, columns, rows] of pieces) {
      const map = mapOf(left, top, columns, rows);
      const own = Array.from({ length: columns * rows }, (_, at) => {
        return { map, x: left + (at % columns), y: top + Math.floor(at / columns) };
      });
      if (own.some((a) => cells.some((b) => a.x === b.x && a.y === b.y))) continue;
      cells.push(...own);
      maps.push(map);
    }
    const order = backToFront(maps);
    const isWrong = (a, b) =>
      a.x <= b.x && a.y <= b.y && order.indexOf(a.map) > order.indexOf(b.map);
    return !cells.some((a) => cells.some((b) => isWrong(a, b)));
  };
  fc.assert(fc.property(cuts, holds), { seed: 1, numRuns: 100 });
});
