// A map in three bands with walls around each: open sky, floors with low walls, and pillars.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import {
  map,
  objectLayer,
  paintedWorld,
  TILE,
  tileLayer,
} from '../../test/support/painted-world.js';

const BANDS = ['sky', 'floors', 'pillars'];
const BAND_ROWS = 32;
const CELLS = BANDS.length * BAND_ROWS;
const ENTITIES = 50;
const SOLID = { properties: [{ name: 'solid', type: 'bool', value: true }] };

const bandOf = (row) => BANDS[Math.floor(row / BAND_ROWS)];

function isWall(column, row) {
  if (column === 0 || column === CELLS - 1 || row === CELLS - 1) return true;
  if (row % BAND_ROWS === 0) return true;
  if (bandOf(row) === 'floors') return row % 8 === 0 || (row % 8 > 5 && (column + row) % 24 < 2);
  return bandOf(row) === 'pillars' && column % 6 > 3 && (row + 2 * Math.floor(column / 6)) % 7 > 3;
}

/** The level's files by name, its entities, and where `count` bodies start in each band. */
export function arcadeLevel(count) {
  const generator = xoroshiro128plus(0x5eed1e55);
  const below = (limit) => uniformInt(generator, 0, limit - 1);
  const taken = new Set();

  function freeCell(inBand) {
    const column = below(CELLS);
    const row = BANDS.indexOf(inBand) * BAND_ROWS + below(BAND_ROWS);
    if (isWall(column, row) || taken.has(row * CELLS + column)) return freeCell(inBand);
    taken.add(row * CELLS + column);
    return { x: column * TILE, y: row * TILE };
  }

  const things = Array.from({ length: ENTITIES }, (_, index) => {
    const cell = freeCell(BANDS[index % BANDS.length]);
    return { id: index + 1, type: 'Thing', ...cell, width: TILE, height: TILE };
  });
  const walls = tileLayer(CELLS, (column, row) => Number(isWall(column, row)), SOLID);
  const mapAt = () => map(CELLS, [walls, objectLayer(things)]);
  const files = new Map();
  for (const [name, content] of Object.entries(paintedWorld({ size: CELLS, mapAt }))) {
    files.set(name, content instanceof Uint8Array ? content : JSON.stringify(content));
  }
  const startIn = (band) => ({ ...freeCell(band), angle: below(360) });
  const startsIn = (band) => Array.from({ length: count }, () => startIn(band));
  return { files, things, starts: new Map(BANDS.map((band) => [band, startsIn(band)])) };
}
