// A Tiled world of colonies whose ranges overlap, all started and then unloaded.
import { join } from 'node:path';
import { openWorld } from 'zonekit';
import { gathering } from 'zonekit/gathering';
import { tiled } from 'zonekit/tiled';
import { randomFrom } from '../../examples/island/make/random.js';
import { withFolder } from '../with-folder.js';

const TILE = 16;
const SIDE = 64;
const CAMP_RADIUS = 5;
export const GATHERERS_A_ZONE = 100;
export const NODES_A_ZONE = 200;
export const WALL_SHARE = 0.08;

function mapOfColony(random) {
  const cells = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);
  const placeOf = (cell) => ({ x: (cell % SIDE) * TILE, y: Math.floor(cell / SIDE) * TILE });
  const isInCamp = (cell) =>
    Object.values(placeOf(cell)).every((at) => Math.abs(at / TILE - SIDE / 2) <= CAMP_RADIUS);
  const data = cells.map((cell) => Number(!isInCamp(cell) && random.chance(WALL_SHARE)));
  const camp = cells.filter(isInCamp);
  const wild = cells.filter((cell) => !isInCamp(cell) && !data[cell]);
  const properties = [{ name: 'solid', type: 'bool', value: true }];
  const objectOn = (cell, type) => ({ type, ...placeOf(cell), width: TILE, height: TILE });
  const objects = [
    { ...objectOn((SIDE * SIDE + SIDE) / 2, 'Base'), properties },
    ...camp
      .slice(0, GATHERERS_A_ZONE)
      .map((cell, at) => objectOn(cell, at % 4 ? 'Forager' : 'Miner')),
    ...Array.from({ length: NODES_A_ZONE }, (_, at) => ({
      ...objectOn(wild.splice(random.below(wild.length), 1)[0], at % 4 ? 'Tree' : 'Stone'),
      properties,
    })),
  ].map((object, index) => ({ id: index + 1, ...object }));
  const [size, tiles] = [
    { width: SIDE, height: SIDE },
    { tilewidth: TILE, tileheight: TILE },
  ];
  const image = { image: 'wall.png', imagewidth: TILE, imageheight: TILE };
  return {
    ...{ type: 'map', orientation: 'orthogonal', ...size, ...tiles },
    tilesets: [{ firstgid: 1, name: 'wall', columns: 1, tilecount: 1, ...tiles, ...image }],
    layers: [
      { type: 'tilelayer', name: 'walls', ...size, data, properties },
      { type: 'objectgroup', name: 'things', objects },
    ],
  };
}

/** Runs `work` with the path of a world of `across` × `across` zones, each a colony. */
export function withColonies(across, work) {
  const random = randomFrom(6);
  const size = SIDE * TILE;
  const maps = Array.from({ length: across * across }, (_, index) => ({
    fileName: `${index}.tmj`,
    ...{ x: (index % across) * size, y: Math.floor(index / across) * size },
    ...{ width: size, height: size },
  }));
  const files = Object.fromEntries(maps.map(({ fileName }) => [fileName, mapOfColony(random)]));
  return withFolder({ ...files, 'colonies.world': { type: 'world', maps } }, (folder) =>
    work(join(folder, 'colonies.world')),
  );
}

/** `tally.harvests` counts what has been done since. */
export async function startAndLeave(file, config) {
  const work = gathering({ config });
  const world = await openWorld({ source: tiled(file), plugins: [work] });
  const zones = [...world.zones.values()];
  const unpins = zones.map((zone) => zone.pin());
  await world.settled();
  for (const unpin of unpins) unpin();
  await world.settled();
  const started = [...work.gatherers()].length;
  if (started !== zones.length * GATHERERS_A_ZONE) throw new Error(`${started} gatherers started`);
  if (zones.some(({ state }) => state !== 'unloaded')) throw new Error('a zone is still loaded');
  const tally = { harvests: 0 };
  work.on('harvested', () => tally.harvests++);
  return { world, work, tally };
}
