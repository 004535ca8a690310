// Cuts the island into Tiled maps, and lists them in a world file.
import { deflateSync } from 'node:zlib';
import { TERRAINS, TILE } from './art/terrain.js';
import { MAP_CELLS, MAPS_ACROSS } from './land.js';
import { TILESET_REFERENCES, tileNamed } from './tilesets.js';
import { element, xmlFile } from './xml.js';

const MAP_PIXELS = MAP_CELLS * TILE;
const TILE_LAYERS = [...TERRAINS.map(({ name }) => name), 'details', 'obstacles'];
const SIZE = { width: MAP_CELLS, height: MAP_CELLS };

export function* mapFiles(rows) {
  const maps = [];
  for (let down = 0; down < MAPS_ACROSS; down++) {
    for (let across = 0; across < MAPS_ACROSS; across++) {
      const cells = slice(rows, down).flatMap((row) => slice(row, across));
      const isStart = cells.some(({ thing }) => thing?.type === 'PlayerSpawn');
      const fileName = `maps/${isStart ? 'start' : `${across}-${down}`}.tmx`;
      const place = { x: across * MAP_PIXELS, y: down * MAP_PIXELS };
      maps.push({ fileName, ...place, width: MAP_PIXELS, height: MAP_PIXELS });
      yield [fileName, xmlFile(mapOf(cells))];
    }
  }
  const world = { maps, onlyShowAdjacentMaps: false, type: 'world' };
  yield ['island.world', `${JSON.stringify(world, null, 2)}\n`];
}

function slice(line, map) {
  return line.slice(map * MAP_CELLS, (map + 1) * MAP_CELLS);
}

function mapOf(cells) {
  const objects = cells.filter(({ thing }) => thing).map(objectOf);
  const things = element('objectgroup', { id: TILE_LAYERS.length + 1, name: 'things' }, objects);
  const attributes = {
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    ...SIZE,
    tilewidth: TILE,
    tileheight: TILE,
    infinite: 0,
    nextlayerid: TILE_LAYERS.length + 2,
    nextobjectid: objects.length + 1,
  };
  const layers = TILE_LAYERS.map((name, index) => layerOf(cells, name, index + 1));
  return element('map', attributes, [...TILESET_REFERENCES, ...layers, things]);
}

function layerOf(cells, name, id) {
  const gids = Uint32Array.from(cells, ({ tiles }) => tiles[name] ?? 0);
  const text = deflateSync(gids).toString('base64');
  const data = element('data', { encoding: 'base64', compression: 'zlib' }, [text]);
  const hidden = name === 'obstacles' && { visible: 0 };
  return element('layer', { id, name, ...SIZE, ...hidden }, [data]);
}

/** A tile object stands on the middle of its cell's bottom edge. */
function objectOf({ x, y, thing: { type, tile } }, index) {
  const identity = { id: index + 1, ...(type && { type }) };
  const centre = { x: ((x % MAP_CELLS) + 0.5) * TILE, y: ((y % MAP_CELLS) + 0.5) * TILE };
  if (!tile) return element('object', { ...identity, ...centre }, [element('point', {})]);
  const { gid, ...size } = tileNamed(tile);
  return element('object', { ...identity, gid, x: centre.x, y: centre.y + TILE / 2, ...size });
}
