import { png } from './png.js';

export const TILE = 16;

/** The flat colour of each tile of `SHEET`, by gid. Gid 4 is a gradient, to show flips and shifts. */
export const COLORS = { 1: [0, 160, 0, 255], 2: [0, 0, 200, 255], 3: [220, 0, 0, 255] };

export const SHEET = png(4 * TILE, TILE, (x, y) => {
  return COLORS[Math.floor(x / TILE) + 1] ?? [(x % TILE) * 16, y * 16, 128];
});

export const TILESET = {
  type: 'tileset',
  name: 'land',
  image: 'land.png',
  imagewidth: 4 * TILE,
  imageheight: TILE,
  tilewidth: TILE,
  tileheight: TILE,
};

export function tileLayer(size, gidAt, fields) {
  const data = Array.from({ length: size * size }, (_, at) =>
    gidAt(at % size, Math.floor(at / size)),
  );
  return { type: 'tilelayer', name: 'Ground', width: size, height: size, data, ...fields };
}

export function objectLayer(objects, fields) {
  return { type: 'objectgroup', name: 'Things', objects, ...fields };
}

export function map(size, layers, fields) {
  const grid = { orientation: 'orthogonal', tilewidth: TILE, tileheight: TILE };
  const tilesets = [{ firstgid: 1, source: '../art/land.tsj' }];
  return { type: 'map', width: size, height: size, ...grid, tilesets, layers, ...fields };
}

/** The files of `land.world`: square maps named `column_row`, with the first one at `origin`. */
export function paintedWorld({ columns = 1, rows = 1, size = 40, origin = 0, mapAt }) {
  const files = { 'art/land.png': SHEET, 'art/land.tsj': TILESET };
  const side = size * TILE;
  const maps = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const fileName = `maps/${column}_${row}.tmj`;
      files[fileName] = mapAt?.(column, row) ?? map(size, [tileLayer(size, () => 1)]);
      const [x, y] = [origin + column * side, origin + row * side];
      maps.push({ fileName, x, y, width: side, height: side });
    }
  }
  return { ...files, 'land.world': { type: 'world', maps } };
}

/** Every tile of the sheet, and an object near the bottom right corner. */
export function busyMap() {
  return map(40, [
    tileLayer(40, (column, row) => 1 + ((column * 7 + row * 3) % 4)),
    objectLayer([{ id: 1, gid: 4, x: 600, y: 620, width: 32, height: 32 }]),
  ]);
}
