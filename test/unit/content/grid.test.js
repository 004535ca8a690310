import { expect, test } from 'vitest';
import { Cells } from '../../../src/content/cells.ts';
import { forEachInDrawOrder } from '../../../src/content/draw-order.ts';
import { cellAt, cellBox, cellsStartingIn, orthogonalGrid } from '../../../src/content/grid.ts';

const square = orthogonalGrid(32, 16, { x: 5, y: -7 });
const lattice = (orientation, columnStep, rowStep, stagger) => ({
  ...square,
  orientation,
  columnStep: { x: columnStep[0], y: columnStep[1] },
  rowStep: { x: rowStep[0], y: rowStep[1] },
  stagger,
});
const GRIDS = {
  orthogonal: square,
  isometric: lattice('isometric', [16, 8], [-16, 8]),
  oblique: lattice('oblique', [32, 2], [4, 16]),
  staggered: lattice('staggered', [32, 0], [0, 8], { axis: 'y', parity: 1, shift: 16 }),
  hexagonal: lattice('hexagonal', [24, 0], [0, 16], { axis: 'x', parity: 0, shift: 8 }),
};
const CELLS = [-3, -2, 0, 1, 4].flatMap((column) => [-2, -1, 0, 3].map((row) => ({ column, row })));

test.each(Object.entries(GRIDS))('%s: the middle of a cell is in that cell', (_, grid) => {
  for (const cell of CELLS) {
    const { x, y } = cellBox(grid, cell.column, cell.row);
    expect(cellAt(grid, { x: x + 16, y: y + 8 })).toEqual(cell);
  }
});

test.each(Object.entries(GRIDS))('%s: a box finds each cell that starts in it', (_, grid) => {
  for (const { column, row } of CELLS) {
    const { x, y } = cellBox(grid, column, row);
    const range = cellsStartingIn(grid, { x: x - 0.5, y: y - 0.5, width: 1, height: 1 });
    expect([range.left <= column, column <= range.right]).toEqual([true, true]);
    expect([range.top <= row, row <= range.bottom]).toEqual([true, true]);
  }
});

test.each([
  ['isometric', { x: 2, y: 2 }, { column: -1, row: 0 }],
  ['staggered', { x: 30, y: 14 }, { column: 0, row: 1 }],
  ['hexagonal', { x: 30, y: 10 }, { column: 1, row: 0 }],
  ['hexagonal', { x: 30, y: 16 }, { column: 0, row: 0 }],
])('%s: a point near a corner of the box is judged by the outline', (name, point, cell) => {
  expect(cellAt(GRIDS[name], { x: point.x + 5, y: point.y - 7 })).toEqual(cell);
});

test.each([
  ['right-down', square, 'abcd'],
  ['left-up', { ...square, order: 'left-up' }, 'dcba'],
  ['isometric', GRIDS.isometric, 'acbd'],
  ['hexagonal', GRIDS.hexagonal, 'abcd'],
  ['odd columns low', { ...GRIDS.hexagonal, stagger: { axis: 'x', parity: 1, shift: 8 } }, 'badc'],
])('%s: cells are visited in the editor’s order, across chunks', (_, grid, order) => {
  const cells = new Cells();
  [...'abcd'].forEach((letter, at) => {
    cells.set((at % 2) - 1, (at >> 1) - 1, letter.charCodeAt(0));
  });
  let visited = '';
  forEachInDrawOrder(grid, cells, { left: -1, top: -1, right: 0, bottom: 0 }, (_c, _r, value) => {
    visited += String.fromCharCode(value);
  });
  expect(visited).toBe(order);
});

test('a chunk widens for a large value and keeps the others', () => {
  const cells = new Cells();
  const values = [7, 300, 70_000];
  for (const [column, value] of values.entries()) cells.set(column, 0, value);
  expect([0, 1, 2].map((column) => cells.get(column, 0))).toEqual(values);
});
