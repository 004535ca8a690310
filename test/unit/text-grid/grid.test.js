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
