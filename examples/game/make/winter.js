// Level 2: the frozen isle, as an LDtk project.
import { namedSet, Tilesets } from '../../island/make/tiled/tilesets.js';
import { TIMBER } from './art/camp.js';
import { BEACON, FLOE, HEARTH } from './art/effects.js';
import { ICE, randomFrom, range, SNOW, standing } from './art/kit.js';
import { WINTER_MONSTERS } from './art/monsters.js';
import { CRYSTAL, FROSTED_BOULDER, WINTER_TREES } from './art/nature.js';
import { boat, lighthouse } from './art/seafaring.js';
import { cliffTiles, WINTER_TERRAINS } from './art/terrain.js';
import { distanceTo, inside, Landscape } from './landscape.js';
import { ldtkFiles } from './ldtk/project.js';

const LEVEL_CELLS = 24;
const SITES = { Landing: [60, 92], West: [36, 60], East: [84, 60], Cape: [60, 34] };

const small = {
  Boulder: FROSTED_BOULDER,
  Crystal: CRYSTAL,
  Fire: HEARTH,
  Beacon: BEACON,
  Floe: FLOE.frames[0],
};
const foes = { Slime: WINTER_MONSTERS.slime.frames[0], Wisp: WINTER_MONSTERS.wisp.frames[0] };
const things = Object.entries({ ...WINTER_TREES, ...small, ...foes });
const TILESETS = new Tilesets(WINTER_TERRAINS, [
  namedSet('cliffs', cliffTiles([ICE[2], SNOW[0], ...ICE.slice(3)], SNOW.slice(2))),
  namedSet('details', TIMBER),
  namedSet(
    'things',
    Object.fromEntries(things.map(([name, art]) => [name, standing(art, 48, 56)])),
  ),
  namedSet('landmarks', { Lighthouse: lighthouse(false), Sloop: boat({ isMended: true }) }),
]);

const random = randomFrom(9);
const [coves, edges, forests] = [14, 6, 15].map(random.noise);

// biome-ignore format: a table
const toPath = distanceTo(
  [[60, 94], [60, 84], [52, 78], [46, 70], [36.5, 68], [36.5, 61]],
  [[59, 83], [70, 80], [76, 70], [84.5, 68], [84.5, 61]],
  [[44, 70], [47, 56], [60, 50], [73, 56], [77, 70]],
  [[60.5, 52], [58, 44], [60.5, 40], [60.5, 34]],
);
// biome-ignore format: a table
const LOBES = [[60, 68, 29, 26], [36, 62, 15], [84, 62, 15], [60, 42, 13, 14]];
// biome-ignore format: a table
const MESAS = [[51, 86, 4.5, 2.6], [36, 53, 7, 3], [85, 53, 6, 3], [68, 46, 4, 3], [78, 80, 5, 3], [50, 46, 3.5, 2.6], [38, 75, 5, 2.6]];
const toLake = (x, y) => -inside(x, y, [61, 66, 9, 6]) + edges(x, y);
const inland = (x, y) =>
  Math.max(...LOBES.map((lobe) => inside(x, y, lobe))) +
  Math.min(1.6, Math.abs(y - 94) / 8) * coves(x, y);
const isClear = (x, y) =>
  toPath(x, y) < 2.4 ||
  toPath(x, y - 1) < 2.4 ||
  Object.values(SITES).some((site) => inside(x, y, [...site, 3.5]) > 0);
const isSnowy = (x, y) => inland(x, y) > 2 + edges(x, y) && toLake(x, y) > 0;

const COVERS = {
  sea: (x, y) => inland(x, y) > -3 + edges(y, x),
  ice: (x, y) => inland(x, y) > 0 && toLake(x, y) > -2.6,
  snow: isSnowy,
  woods: (x, y) => inland(x, y) > 4 && toLake(x, y) > 2 && forests(x, y) > -0.4,
  paths: (x, y) => isSnowy(x, y) && toPath(x, y) < 0.85,
  cliffs: (x, y) => MESAS.some((mesa) => inside(x, y, mesa) + 0.6 * edges(x, y) > 0),
};

const GROWTH = {
  sea: [0.04, 'Floe'],
  ice: [0.07, 'Crystal'],
  snow: [0.13, 'Sapling', 'Boulder', 'Crystal', 'Snag'],
  woods: [0.42, 'Fir', 'Fir', 'Fir', 'Sapling', 'Sapling', 'Snag'],
  cliffs: [0.2, 'Sapling', 'Crystal'],
};

function thingOn({ x, y, ground }) {
  const [chance = 0, ...types] = GROWTH[ground] ?? [];
  const mayHold = inland(x, y) > -12 && inside(x, y, [62, 96, 6]) < 0;
  return mayHold && !isClear(x, y) && random.chance(chance) && { type: random.pick(types) };
}

function buildSites(land) {
  const [x, y] = SITES.Landing;
  for (const [across, tile] of ['jettyWest', 'jettyEast'].entries()) {
    for (const down of range(3)) {
      land.lay(x - 1 + across, y + 1 + down, 'details', tile);
      Object.assign(land.rows[y + 1 + down][x - 1 + across], { isSolid: false, ground: undefined });
    }
    land.lay(x - 1 + across, y + 4, 'details', 'piles');
  }
  land.mark(x, y - 1, { type: 'PlayerSpawn' });
  land.stand(x + 3, y + 4, { type: 'Sloop' });
  land.stand(x - 3, y - 4, { type: 'Fire' });
  land.stand(63, 49, { type: 'Fire' });
  land.stand(...SITES.West, { type: 'Beacon', props: { gift: 'west' } });
  land.stand(...SITES.East, { type: 'Beacon', props: { gift: 'east' } });
  land.stand(...SITES.Cape, { type: 'Lighthouse' }, 3, 2);
  for (const place of [
    [49, 74],
    [73, 75],
    [48, 57],
    [72, 56],
  ])
    land.mark(...place, { type: 'Slime' });
  for (const place of [
    [34, 62],
    [38, 61],
    [82, 62],
    [86, 61],
    [58, 38],
    [62, 37],
  ])
    land.mark(...place, { type: 'Wisp' });
}

export function winterFiles() {
  const land = new Landscape(LEVEL_CELLS * 5, TILESETS, COVERS, random);
  for (const cell of land.rows.flat()) {
    if (cell.tiles.sea) cell.isSolid = true;
    // The levels' own colour is that of calm, deep water.
    if (
      [0, 1].some(
        (variant) => cell.tiles.sea === TILESETS.terrainGid(WINTER_TERRAINS[0], 0, variant),
      ) ||
      inland(cell.x, cell.y) < -12
    )
      cell.tiles.sea = 0;
  }
  buildSites(land);
  land.scatter(thingOn, () => undefined);
  const holds = (cells, [x, y]) => cells.includes(land.rows[y][x]);
  return ldtkFiles('winter', land.rows, {
    levelCells: LEVEL_CELLS,
    tilesets: TILESETS,
    color: ICE[0],
    layers: [
      ...WINTER_TERRAINS.map(({ name }) => ({ name, set: 'terrain' })),
      { name: 'cliffs', set: 'cliffs' },
      { name: 'details', set: 'details' },
    ],
    nameOf: (cells) => Object.keys(SITES).find((name) => holds(cells, SITES[name])),
  });
}
