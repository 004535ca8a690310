// Tiled worlds on disk for the headless suites.
import { component } from 'zonekit';
import { withFolder } from '../with-folder.js';

export const ZONE_SIZE = 1024;
export const Health = component('Health', { hp: 10, max: 10 });
const Loot = component('Loot', { items: ['coin'] });
export const PREFABS = { Orc: [Health, Loot] };

export function mapOfOrcs(count) {
  const objects = Array.from({ length: count }, (_, index) => ({
    id: index + 1,
    type: 'Orc',
    x: (index * 37) % ZONE_SIZE,
    y: (index * 91) % ZONE_SIZE,
    width: 16,
    height: 16,
    properties: [{ name: 'max', type: 'int', value: 10 + (index % 5) }],
  }));
  const grid = { orientation: 'orthogonal', width: 64, height: 64, tilewidth: 16, tileheight: 16 };
  return { type: 'map', ...grid, layers: [{ type: 'objectgroup', name: 'things', objects }] };
}

/** Runs `work` with a folder that holds `land.world`: a row of maps, `0.tmj` onwards, set apart. */
export function withWorld(zones, map, work) {
  const maps = Array.from({ length: zones }, (_, index) => ({
    fileName: `${index}.tmj`,
    x: 2 * index * ZONE_SIZE,
    y: 0,
    width: ZONE_SIZE,
    height: ZONE_SIZE,
  }));
  const files = Object.fromEntries(maps.map(({ fileName }) => [fileName, map]));
  return withFolder({ ...files, 'land.world': { type: 'world', maps } }, work);
}
