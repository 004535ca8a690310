// Level 1: what stands on the first isle, as a Tiled world.
import { DETAILS } from '../../island/make/art/details.js';
import { PROPS } from '../../island/make/art/props.js';
import { TILE } from '../../island/make/art/terrain.js';
import { namedSet, Tilesets } from '../../island/make/tiled/tilesets.js';
import { worldFiles } from '../../island/make/tiled/world.js';
import { element } from '../../island/make/tiled/xml.js';
import { BUILDINGS } from './art/buildings.js';
import { CAMP, FIXTURES, TIMBER } from './art/camp.js';
import { HEARTH } from './art/effects.js';
import { CRAG, GRASS, randomFrom } from './art/kit.js';
import { GROUND_DETAILS, ORE, STONE_PILE, SUMMER_TREES } from './art/nature.js';
import { boat } from './art/seafaring.js';
import { cliffTiles, SUMMER_TERRAINS } from './art/terrain.js';
import { Landscape } from './landscape.js';
import {
  CELLS,
  COVERS,
  cleared,
  inHighlands,
  inland,
  MAP_CELLS,
  SITES,
  toRoad,
} from './summer-land.js';
import {
  buildCamp,
  buildCrypt,
  buildFarm,
  buildManor,
  buildWayside,
  stone,
  tree,
} from './summer-sites.js';

const STANDING = { objectalignment: 'bottom' };

/** Tiles for objects. Each has a collision shape at its foot, up to which a gatherer walks. */
function standingSet(name, art, width = TILE, height = TILE) {
  const tiles = Object.values(art).map((picture, id) => {
    const foot = {
      id: 1,
      x: (picture.width - width) / 2,
      y: picture.height - height,
      width,
      height,
    };
    return element('tile', { id }, [
      element('objectgroup', { draworder: 'index' }, [element('object', foot)]),
    ]);
  });
  return namedSet(name, art, STANDING, tiles);
}

const TILESETS = new Tilesets(SUMMER_TERRAINS, [
  namedSet('cliffs', cliffTiles(CRAG, [GRASS[0], GRASS[2], GRASS[3], GRASS[5]])),
  namedSet('details', { ...DETAILS, ...GROUND_DETAILS, ...TIMBER }),
  standingSet('trees', SUMMER_TREES),
  standingSet('props', { ...PROPS, ...FIXTURES, stone: STONE_PILE, ore: ORE, hearth: HEARTH }),
  standingSet('camp', CAMP, 3 * TILE, 2 * TILE),
  namedSet('buildings', { ...BUILDINGS, wreck: boat({ isMended: false }) }, STANDING),
]);

const random = randomFrom(21);
const [conifers, blooms] = [30, 10].map(random.noise);

/** For each ground: how often something is there, and what. */
const GROWTH = {
  sand: [0.07, 'palm', 'palm', 'palm', 'rocks'],
  grass: [0.045, 'bush', 'bush', 'berryBush', 'stone', 'oak', 'beech'],
  woods: [0.36, 'oak', 'beech', 'oak', 'beech', 'bush'],
  conifers: [0.36, 'pine', 'pine', 'youngPine'],
  autumn: [0.24, 'maple', 'maple', 'rowan'],
  litter: [0.3, 'maple', 'rowan'],
  bog: [0.12, 'snag', 'gnarl'],
  moor: [0.08, 'snag', 'gnarl', 'snag', 'gnarl', 'grave', 'pillar', 'boulder'],
  scree: [0.09, 'stone', 'ore', 'rocks', 'youngPine'],
  cliffs: [0.14, 'pine', 'youngPine', 'bush'],
};
const LITTER = {
  sand: [0.06, 'starfish', 'shell', 'pebbles'],
  grass: [0.07, 'tuft'],
  woods: [0.1, 'tuft', 'tuft', 'toadstool'],
  autumn: [0.2, 'leaves', 'leaves', 'leaves', 'toadstool'],
  moor: [0.14, 'heather', 'heather', 'pebbles'],
  scree: [0.1, 'pebbles'],
};

const sometimes = ([chance = 0, ...tiles] = []) => random.chance(chance) && random.pick(tiles);

function thingOn({ x, y, ground }) {
  // A crown hides what is behind it, so the south side of a road is kept clearer.
  if (Math.min(toRoad(x, y), toRoad(x, y - 1)) < 2.4 || cleared(x, y) > 0) return undefined;
  const isConiferous =
    ground === 'woods' && (inHighlands(x, y) || conifers(x, y) + random.between(-0.5, 0.5) > 0.2);
  const tile = sometimes(GROWTH[isConiferous ? 'conifers' : ground]);
  if (ground === 'cliffs') return tile && { tile };
  if (['oak', 'beech', 'pine', 'youngPine'].includes(tile)) return tree(tile);
  return ['stone', 'ore'].includes(tile) ? stone(tile) : tile && { tile };
}

function detailOn({ x, y, ground }) {
  if (ground === 'sea') return inland(x, y) > 12 && sometimes([0.09, 'lily']);
  const bloom = blooms(x, y);
  if (ground !== 'grass' || !random.chance(Math.abs(bloom) * 0.7 - 0.15))
    return sometimes(LITTER[ground]);
  return bloom > 0 ? 'daisies' : random.pick(['poppies', 'clover']);
}

export function* summerFiles() {
  const land = new Landscape(CELLS, TILESETS, COVERS, random);
  for (const build of [buildCamp, buildManor, buildCrypt, buildFarm, buildWayside]) build(land);
  land.scatter(thingOn, detailOn);
  for (const { x, y, isSolid } of land.rows.flat())
    if (isSolid) land.lay(x, y, 'obstacles', 'obstacle');
  const obstacles = { name: 'obstacles', hidden: true, props: { solid: true } };
  const holds = (cells, [x, y]) => cells.includes(land.rows[y][x]);
  yield* TILESETS.files();
  yield* worldFiles('summer.world', land.rows, {
    mapCells: MAP_CELLS,
    tilesets: TILESETS,
    layers: [...SUMMER_TERRAINS, { name: 'cliffs' }, { name: 'details' }, obstacles],
    nameOf: (cells) => Object.keys(SITES).find((name) => holds(cells, SITES[name])),
  });
}
