// The files that every contestant reads. They are the same in every run.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { png } from '../../test/support/png.js';

const TILE = 16;
const TILESET_COLUMNS = 16;
const TILE_COUNT = 256;
const PERCENT_FILLED = { ground: 100, details: 35, tops: 15 };
const OBJECTS_A_MAP = 50;
// A short walk ends before anybody's garbage is collected, and its medians do not repeat.
const MAPS_IN_A_ROW = 42;

/** Each world's maps. Those in a row stand apart, so that they are brought in one at a time. */
export const WORLDS = {
  small: row('small', 64),
  large: row('large', 256),
  block: [0, 1, 2, 3].map((index) => place('block', index, 64, index % 2, index >> 1)),
};

function row(world, cells) {
  const placeApart = (_, index) => place(world, index, cells, 2 * index, 0);
  return Array.from({ length: MAPS_IN_A_ROW }, placeApart);
}

function place(world, index, cells, across, down) {
  const size = cells * TILE;
  const fileName = `${world}-${index}.tmj`;
  return { fileName, x: across * size, y: down * size, width: size, height: size };
}

/** The content of each file, by name. */
export function workloadFiles() {
  const generator = xoroshiro128plus(0x5eed1e55);
  const below = (limit) => uniformInt(generator, 0, limit - 1);
  const files = new Map(Object.entries(tilesetFiles()));
  for (const [name, maps] of Object.entries(WORLDS)) {
    files.set(`${name}.world`, JSON.stringify({ type: 'world', maps }));
    for (const { fileName, width } of maps) {
      files.set(fileName, JSON.stringify(randomMap(width / TILE, below)));
    }
  }
  return files;
}

export function tilesetFiles() {
  return { 'tiles.png': tilesetImage(), 'tiles.tsj': JSON.stringify(tileset()) };
}

/** Every tile has its own colour and is lopsided, with holes through which lower layers show. */
function tilesetImage() {
  const size = TILESET_COLUMNS * TILE;
  return png(size, size, (x, y) => {
    const isHole = x % TILE < 5 && y % TILE < 9;
    return isHole ? [0, 0, 0, 0] : [x, y, (x * 7 + y * 13) % 256];
  });
}

function tileset() {
  return {
    type: 'tileset',
    name: 'tiles',
    image: 'tiles.png',
    imagewidth: TILESET_COLUMNS * TILE,
    imageheight: TILESET_COLUMNS * TILE,
    tilewidth: TILE,
    tileheight: TILE,
    tilecount: TILE_COUNT,
    columns: TILESET_COLUMNS,
    margin: 0,
    spacing: 0,
  };
}

function randomMap(cells, below) {
  const anyTile = () => 1 + below(TILE_COUNT);
  const common = { x: 0, y: 0, opacity: 1, visible: true };
  const tileLayers = Object.entries(PERCENT_FILLED).map(([name, percent]) => {
    const data = Array.from({ length: cells ** 2 }, () => (below(100) < percent ? anyTile() : 0));
    return { ...common, type: 'tilelayer', name, width: cells, height: cells, data };
  });
  const objects = Array.from({ length: OBJECTS_A_MAP }, (_, index) => ({
    id: index + 1,
    gid: anyTile(),
    name: '',
    type: 'Thing',
    x: below((cells - 1) * TILE),
    y: TILE + below((cells - 1) * TILE),
    width: TILE,
    height: TILE,
    rotation: 0,
    visible: true,
  }));
  const things = { ...common, type: 'objectgroup', name: 'things', draworder: 'topdown', objects };
  return {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width: cells,
    height: cells,
    tilewidth: TILE,
    tileheight: TILE,
    tilesets: [{ firstgid: 1, source: 'tiles.tsj' }],
    layers: [...tileLayers, things].map((layer, index) => ({ ...layer, id: index + 1 })),
  };
}
