// Tiled worlds for gatherers, drawn as text.
import { gathering } from '../../src/gathering/index.ts';
import { seamless } from '../../src/node.ts';
import { decoderReader } from '../../src/platform/decoder-reader.ts';
import { tiledDecoder } from '../../src/sources/tiled/decoder.ts';
import { openTestWorld } from './fake-source.js';
import { memoryFiles, ROOT, tmj } from './tiled.js';

export const TILE = 16;
export const [GRASS, WALL] = [{ id: 0 }, { id: 1 }];

const CLASSES = { B: 'Base', F: 'Forager', M: 'Miner', W: 'Worker', T: 'Tree', S: 'Stone' };
const TILESET = {
  ...{ firstgid: 1, name: 'land', tilewidth: TILE, tileheight: TILE, columns: 2, tilecount: 2 },
  ...{ image: 'land.png', imagewidth: 2 * TILE, imageheight: TILE },
  tiles: [{ id: WALL.id, properties: propertiesOf({ solid: true }) }],
};

function propertiesOf(props) {
  const types = { boolean: 'bool', number: 'float', string: 'string' };
  return Object.entries(props).map(([name, value]) => ({ name, type: types[typeof value], value }));
}

/**
 * The files of a row of zones, `0` onwards, which `|` divides. `#` is a wall, and a letter an object:
 * one of `BFMWTS`, or what `legend` gives as `{ type, ...props }`. `ids` lists each letter's objects.
 */
export function drawCamp(rows, legend = {}) {
  const files = { 'camp.world': { type: 'world', maps: [] } };
  const ids = {};
  let left = 0;
  for (const zone of rows[0].split('|').keys()) {
    const lines = rows.map((row) => [...row.split('|')[zone]]);
    const size = { width: lines[0].length, height: lines.length };
    const objects = [];
    for (const [cell, letter] of lines.flat().entries()) {
      const { type = CLASSES[letter], ...props } = legend[letter] ?? {};
      if (!type) continue;
      const at = { x: (cell % size.width) * TILE, y: Math.floor(cell / size.width) * TILE };
      const box = { ...at, width: TILE, height: TILE };
      objects.push({ id: cell + 1, type, ...box, properties: propertiesOf(props) });
      ids[letter] = [...(ids[letter] ?? []), `${zone}#${cell + 1}`];
    }
    const data = lines.flat().map((letter) => 1 + (letter === '#' ? WALL : GRASS).id);
    const layers = [
      { type: 'tilelayer', name: 'ground', ...size, data },
      { type: 'objectgroup', name: 'things', objects },
    ];
    files[`${zone}.tmj`] = tmj({ ...size, tilesets: [TILESET], layers });
    const bounds = { x: left, y: 0, width: size.width * TILE, height: size.height * TILE };
    files['camp.world'].maps.push({ fileName: `${zone}.tmj`, ...bounds });
    left += bounds.width;
  }
  return { files, ids };
}

/** `before(zoneId)` is awaited before each read of a zone, and may throw. */
export function campSource(files, before = () => {}) {
  const requested = [];
  function open() {
    const reader = decoderReader(tiledDecoder, {
      url: `${ROOT}camp.world`,
      files: memoryFiles(files),
    });
    async function zone(entry, ...rest) {
      requested.push(entry.id);
      await before(entry.id);
      return reader.zone(entry, ...rest);
    }
    return { ...reader, zone };
  }
  return { open, requested };
}

const EVENTS = ['harvested', 'depleted', 'regrown', 'deposited', 'stateChanged'];

/** Opens a camp in which only the zones that `watch` names are loaded, at first `zones`. */
export async function openCamp({ files, ids }, options = {}) {
  const {
    zones = ['0'],
    plugins = [],
    config,
    atlas,
    before,
    source = campSource(files, before),
  } = options;
  const work = gathering({ config, atlas });
  const events = [];
  for (const name of EVENTS) work.on(name, (event) => events.push({ name, ...event }));
  const { world, errors } = await openTestWorld({
    ...{
      source,
      plugins: [work, ...plugins],
      policy: seamless({ detachDelayMs: 0 }),
      cacheBytes: 0,
    },
    ...options.world,
  });
  let unpins = [];
  function pin(...wanted) {
    const old = unpins;
    unpins = wanted.map((id) => world.zones.get(id).pin('attached'));
    for (const unpin of old) unpin();
  }
  async function watch(...wanted) {
    pin(...wanted);
    await world.settled();
  }
  async function run(ms, stepMs = ms) {
    for (let left = ms; left > 0; left -= stepMs) world.update(Math.min(left, stepMs));
    await world.settled();
  }
  await watch(...zones);
  const heard = (wanted) => events.filter(({ name }) => name === wanted);
  return { world, work, ids, source, errors, events, heard, pin, watch, run };
}

/** Opens a camp's first zone, and adds its second while playing. `added` removes that. */
export async function openCampWithAnnex({ files }) {
  const source = campSource(files);
  const [, entry] = await source.open().index(new AbortController().signal);
  const alone = { ...files, 'camp.world': { maps: files['camp.world'].maps.slice(0, 1) } };
  const camp = await openCamp({ files: alone });
  return { ...camp, added: camp.world.addZones(source, [entry]) };
}

/** The corner of a cell, which is where these objects are anchored. */
export const cell = (column, row) => ({ x: column * TILE, y: row * TILE });
export const middle = (column, row) => cell(column + 0.5, row + 0.5);
