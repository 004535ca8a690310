import { expect, test } from 'vitest';
import { findTile, findValue } from '../../../src/content/tile-lookup.ts';
import { decodeImage } from '../../../src/platform/node/decode-image.ts';
import { parseCommentedJson } from '../../../src/sources/text-grid/commented-json.ts';
import { GridArt } from '../../../src/sources/text-grid/grid-art.ts';
import { gridContent } from '../../../src/sources/text-grid/grid-content.ts';
import { reachFrom } from '../../../src/sources/text-grid/reach.ts';
import { isOpen, readGrid } from '../../../src/sources/text-grid/text-grid.ts';

const FILE = 'file:///game/grid.json';
const gridOf = (rows, legend) => readGrid(rows, (character) => character in legend, FILE, 'hall');

function contentOf(rows, legend, tileset) {
  const art = new GridArt({ tileSize: 8, tileset }, legend, FILE);
  return gridContent({ grid: gridOf(rows, legend), legend, art, objects: [] });
}

test('comments and trailing commas are passed over, and slashes in text are not', () => {
  const bytes = new TextEncoder().encode('{ /* a */ "rows": ["//", "/*",], // b\n}');
  expect(parseCommentedJson(bytes, FILE)).toEqual({ rows: ['//', '/*'] });
});

test('a ragged row and an unknown character are errors that give the place', () => {
  expect(() => gridOf(['..', '.'], { '.': {} })).toThrow('hall, row 1: has 1 characters');
  expect(() => gridOf(['🌲.', '.x'], { '.': {}, '🌲': {} })).toThrow('row 1, column 1: "x"');
});

test('a file with no tileset draws its colours', async () => {
  const { images } = contentOf(['~'], { '~': { tile: 3, color: '#1280fe' } });
  const [url] = images;
  const { data } = await decodeImage(Buffer.from(url.split(',')[1], 'base64'), url);
  expect([...data]).toEqual([0x12, 0x80, 0xfe, 0xff]);
});

test('a tile that is both a wall and a secret door is solid only as the wall', () => {
  const legend = {
    '#': { tile: 1, solid: true },
    S: { tile: 1 },
    o: { tile: [0, 2], solid: true },
  };
  const content = contentOf(['#So'], legend, 'tiles.png');
  const cells = [4, 12, 20].map((x) => ({ x, y: 4 }));
  expect(cells.map((point) => findValue(content, point))).toEqual([1, 0, 0]);
  expect(cells.map((point) => findTile(content, point).props)).toEqual([{}, {}, { solid: true }]);
});

test('walking does not pass walls or cut corners', () => {
  const legend = { '#': { solid: true }, '.': {} };
  const grid = gridOf(['..#', '.#.'], legend);
  const isReached = reachFrom([{ column: 1, row: 0 }], (cell) => isOpen(grid, legend, cell));
  expect(isReached({ column: 0, row: 1 })).toBe(true);
  expect(isReached({ column: 2, row: 1 })).toBe(false);
});

const tilesOf = (content, columns, row) =>
  Array.from({ length: columns }, (_, column) =>
    findTile(content, { x: column * 8 + 4, y: row * 8 + 4 }),
  );

test('an auto tile joins its like and the outside, and is solid in every shape', () => {
  const legend = {
    '#': { tile: { auto: 16 }, solid: true },
    W: { tile: [{ auto: 16 }, 3], solid: true },
    '.': { tile: [0, { auto: 32 }] },
  };
  const content = contentOf(['#W#..', '#..#.', '#....'], legend, 'tiles.png');
  const [above, right, below, left] = [1, 2, 4, 8];
  expect(tilesOf(content, 5, 1).map(({ id, props }) => [id, props.solid])).toEqual([
    [16 + above + below + left, true],
    [32 + right + below, undefined],
    [32 + below + left, undefined],
    [16, true],
    [32 + above + right + below, undefined],
  ]);
  expect(tilesOf(content, 1, 0)[0].id).toBe(16 + above + right + below + left);
});

test('corners mark where two walls meet around a floor, and nowhere else', () => {
  const legend = { '#': { tile: [{ auto: 16 }, { corners: 32 }], solid: true }, '.': { tile: 0 } };
  const content = contentOf(['#####', '#.#.#', '#####', '..#..'], legend, 'tiles.png');
  const [topRight, bottomRight, bottomLeft, topLeft] = [1, 2, 4, 8];
  const cornersIn = (row) => tilesOf(content, 5, row).map(({ id }) => id - 32);
  expect(cornersIn(0)).toEqual([bottomRight, 0, bottomRight + bottomLeft, 0, bottomLeft]);
  expect(cornersIn(2)).toEqual([topRight, 0, 15, 0, topLeft]);
  expect(tilesOf(content, 5, 0).every(({ props }) => props.solid)).toBe(true);
});

test('oneOf mixes its tiles by their shares, alike at every load', () => {
  const legend = { '.': { tile: { oneOf: [5, 5, 5, 9] } } };
  const load = () =>
    tilesOf(contentOf(['.'.repeat(400)], legend, 'tiles.png'), 400, 0).map(({ id }) => id);
  expect(new Set(load())).toEqual(new Set([5, 9]));
  expect(load().filter((id) => id === 9).length / 400).toBeCloseTo(0.25, 1);
  expect(load()).toEqual(load());
});
