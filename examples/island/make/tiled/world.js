// Cuts rows of cells into Tiled maps, and lists them in a world file.
import { deflateSync } from 'node:zlib';
import { TILE } from '../art/terrain.js';
import { blocksOf } from '../cells.js';
import { element, properties, xmlFile } from './xml.js';

/**
 * `layers` are those of tiles, from the back, each a `name` with any `props` and `hidden`.
 * `nameOf(cells)` may name a map, which is otherwise known by its place.
 */
export function* worldFiles(file, rows, options) {
  const { mapCells, nameOf } = options;
  const side = mapCells * TILE;
  const maps = [];
  for (const { across, down, cells } of blocksOf(rows, mapCells)) {
    const fileName = `maps/${nameOf(cells) ?? `${across}-${down}`}.tmx`;
    maps.push({ fileName, x: across * side, y: down * side, width: side, height: side });
    yield [fileName, xmlFile(mapOf(cells, options))];
  }
  const world = { maps, onlyShowAdjacentMaps: false, type: 'world' };
  yield [file, `${JSON.stringify(world, null, 2)}\n`];
}

function mapOf(cells, options) {
  const { mapCells, layers, tilesets } = options;
  const size = { width: mapCells, height: mapCells };
  const objects = cells
    .filter(({ thing }) => thing)
    .map((cell, index) => objectOf(cell, index + 1, options));
  const attributes = {
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    ...size,
    tilewidth: TILE,
    tileheight: TILE,
    infinite: 0,
    nextlayerid: layers.length + 2,
    nextobjectid: objects.length + 1,
  };
  return element('map', attributes, [
    ...tilesets.sets.map(({ name, firstGid }) =>
      element('tileset', { firstgid: firstGid, source: `../art/${name}.tsx` }),
    ),
    ...layers.map((layer, index) => layerOf(cells, layer, index + 1, size)),
    element('objectgroup', { id: layers.length + 1, name: 'things' }, objects),
  ]);
}

function layerOf(cells, { name, props, hidden }, id, size) {
  const gids = Uint32Array.from(cells, ({ tiles }) => tiles[name] ?? 0);
  const text = deflateSync(gids).toString('base64');
  const data = element('data', { encoding: 'base64', compression: 'zlib' }, [text]);
  const attributes = { id, name, ...size, ...(hidden && { visible: 0 }) };
  return element('layer', attributes, [...properties(props), data]);
}

/** A tile object stands on the middle of its cell's bottom edge. An `area` covers the cell. */
function objectOf({ x, y, thing }, id, { mapCells, tilesets }) {
  const { name, type, tile, area, props } = thing;
  const corner = { x: (x % mapCells) * TILE, y: (y % mapCells) * TILE };
  const centre = { x: corner.x + TILE / 2, y: corner.y + TILE / 2 };
  const object = (shape, ...children) => {
    const identity = { id, ...(name && { name }), ...(type && { type }) };
    return element('object', { ...identity, ...shape }, [...properties(props), ...children]);
  };
  if (area) return object({ ...corner, width: TILE, height: TILE });
  if (!tile) return object(centre, element('point', {}));
  const { gid, ...size } = tilesets.tileNamed(tile);
  return object({ gid, x: centre.x, y: corner.y + TILE, ...size });
}
