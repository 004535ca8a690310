// Writes public/: a long valley with a camp at its west end, and the atlas.
import { mkdirSync, writeFileSync } from 'node:fs';
import { TERRAINS } from '../../island/make/art/terrain.js';
import { hasRoom, terrainRows } from '../../island/make/cells.js';
import { randomFrom } from '../../island/make/random.js';
import { namedSet, Tilesets } from '../../island/make/tiled/tilesets.js';
import { worldFiles } from '../../island/make/tiled/world.js';
import { element } from '../../island/make/tiled/xml.js';
import { atlasOf, HEIGHT, STILLS, WIDTH } from './sprites.js';

const PUBLIC = new URL('../public/', import.meta.url);
const MAP_CELLS = 24;
const CELLS = 6 * MAP_CELLS;
/** Near the corner of four maps, so that routes cross their borders. */
const CAMP = { x: 22, y: 22 };
const POND = { x: 29, y: 23 };

const CONFIG = { nodes: { Tree: { amounts: { wood: 6 }, regrowMs: 300_000 } } };

/** A collision shape makes the object solid, and is what a gatherer walks up to. */
function footOf(type, width) {
  const box = { id: 1, x: (WIDTH - width) / 2, y: HEIGHT - 16, width, height: 16 };
  const shapes = element('objectgroup', {}, [element('object', box)]);
  return element('tile', { id: Object.keys(STILLS).indexOf(type) }, [shapes]);
}

function coversOf(random) {
  const wobble = random.noise(6);
  const toPond = (x, y) => Math.hypot(x - POND.x, (y - POND.y) / 1.6) + 0.5 * wobble(x, y);
  const toCamp = (x, y) => Math.hypot(x - CAMP.x - 0.5, y - CAMP.y - 1) + wobble(x, y);
  const woods = random.noise(18);
  return {
    sea: () => true,
    sand: (x, y) => toPond(x, y) > 2,
    grass: (x, y) => toPond(x, y) > 3.2,
    woods: (x, y) => toPond(x, y) > 5 && toCamp(x, y) > 7 && woods(x, y) > -0.2,
    paths: (x, y) => toCamp(x, y) < 3,
  };
}

function thingOn({ x, y, ground }, random) {
  if (Math.hypot(x - CAMP.x, y - CAMP.y) < 6 || Math.min(x, y) < 2) return undefined;
  if (ground === 'woods' && random.chance(0.2)) return { type: 'Tree' };
  if (ground !== 'grass' || !random.chance(0.05)) return undefined;
  return { type: 'Stone', props: random.chance(0.4) ? { metal: 4, look: 'ore' } : {} };
}

export function makeValley() {
  const random = randomFrom(4);
  const feet = [footOf('Tree', 10), footOf('Stone', 16), footOf('Base', 36)];
  const things = namedSet('things', STILLS, { objectalignment: 'bottom' }, feet);
  const tilesets = new Tilesets(TERRAINS, [things]);
  const rows = terrainRows(CELLS, tilesets, coversOf(random), random);
  const stand = (cell, thing) => Object.assign(cell, { thing: { ...thing, tile: thing.type } });
  stand(rows[CAMP.y][CAMP.x], { type: 'Base' });
  for (const [index, type] of ['Forager', 'Forager', 'Miner'].entries()) {
    stand(rows[CAMP.y + 1][CAMP.x - 1 + index], { type });
  }
  for (const cell of rows.flat()) {
    const thing = thingOn(cell, random);
    if (thing && hasRoom(cell, rows)) stand(cell, thing);
  }

  const { sheet, atlas } = atlasOf('work.png');
  const layers = TERRAINS.map(({ name }) => ({
    name,
    props: name === 'sea' ? { solid: true } : {},
  }));
  const files = [
    ['art/work.png', sheet.toPng()],
    ['art/work.json', JSON.stringify(atlas)],
    ['gathering.json', JSON.stringify(CONFIG)],
    ...tilesets.files(),
    ...worldFiles('valley.world', rows, { mapCells: MAP_CELLS, tilesets, layers, nameOf() {} }),
  ];
  for (const folder of ['art', 'maps']) mkdirSync(new URL(folder, PUBLIC), { recursive: true });
  for (const [name, content] of files) writeFileSync(new URL(name, PUBLIC), content);
}
