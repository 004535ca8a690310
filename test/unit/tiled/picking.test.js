import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openWorld } from '../../../src/node.ts';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { folderWith } from '../../support/folder.js';
import { csvLayer, sheet, tmx } from '../../support/tiled.js';

const hexagons = { orientation: 'hexagonal', hexsidelength: 8, staggerindex: 'odd' };

test.each([
  [{ orientation: 'isometric', tilewidth: 32 }, 32, 16],
  [{ orientation: 'staggered', staggeraxis: 'y', staggerindex: 'even' }, 32, 0],
  [{ ...hexagons, staggeraxis: 'x' }, 24, 0],
  [{ ...hexagons, staggeraxis: 'y' }, 0, 24],
])('where maps of %j overlap, only that with the cell is picked and edited', async (grid, x, y) => {
  const map = tmx(sheet() + csvLayer('1,1,1,1'), grid);
  const maps = [
    { fileName: 'a.tmx', x: 0, y: 0 },
    { fileName: 'b.tmx', x, y },
  ];
  const folder = folderWith({ 'w.world': { maps }, 'a.tmx': map, 'b.tmx': map });
  const world = await openWorld({ source: tiled(join(folder, 'w.world')) });
  onTestFinished(() => world.dispose());
  world.observe({ x: 0, y: 0, width: 100, height: 100 });
  await world.settled();

  const picked = new Set();
  for (let at = 0; at < 2500; at++) {
    const point = { x: 2 * (at % 50) + 0.3, y: 2 * Math.floor(at / 50) + 0.6 };
    const zones = world.zonesAt(point);
    const owner = zones.find((zone) => zone.tileAt(point.x, point.y));
    if (!owner || zones.length < 2) continue;
    picked.add(owner.id);
    expect(zones[0].id).toBe(owner.id);
    expect(() => zones[1].setTile(point.x, point.y, 'Ground', null)).toThrow(`zone "${owner.id}"`);
  }
  expect([...picked].sort()).toEqual(['a', 'b']);
});

test('an infinite map can be built on beside a map that lacks the layer', async () => {
  const grid = { orientation: 'isometric', tilewidth: 32 };
  const chunk = '<chunk x="0" y="0" width="2" height="2">1,1,1,0</chunk>';
  const walls = `<layer name="Walls" width="2" height="2"><data encoding="csv">${chunk}</data></layer>`;
  const maps = [
    { fileName: 'a.tmx', x: 0, y: 0 },
    { fileName: 'b.tmx', x: 32, y: 16 },
  ];
  const folder = folderWith({
    'w.world': { maps },
    'a.tmx': tmx(sheet() + walls, { ...grid, infinite: 1 }),
    'b.tmx': tmx(sheet() + csvLayer('1,1,1,1'), grid),
  });
  const world = await openWorld({ source: tiled(join(folder, 'w.world')) });
  onTestFinished(() => world.dispose());
  world.observe({ x: 0, y: 0, width: 100, height: 100 });
  await world.settled();

  const zone = world.zones.get('a');
  zone.setTile(36, 24, 'Walls', { id: 0 });
  expect(zone.tileAt(36, 24, 'Walls')).toMatchObject({ column: 1, row: 1 });
});

test('an infinite map’s empty cell can be built on beside a map that is not loaded', async () => {
  const chunk = '<chunk x="0" y="0" width="2" height="2">1,1,1,0</chunk>';
  const walls = `<layer name="Walls" width="2" height="2"><data encoding="csv">${chunk}</data></layer>`;
  const grid = { orientation: 'isometric', tilewidth: 32 };
  const size = { width: 64, height: 32 };
  const maps = [
    { fileName: 'endless.tmx', x: 0, y: 0, ...size },
    { fileName: 'finite.tmx', x: 32, y: 16, ...size },
  ];
  const folder = folderWith({
    'w.world': { maps },
    'endless.tmx': tmx(sheet() + walls, { ...grid, infinite: 1 }),
    'finite.tmx': tmx(sheet() + csvLayer('1,1,1,1', { name: 'Walls' }), grid),
  });
  const world = await openWorld({ source: tiled(join(folder, 'w.world')) });
  onTestFinished(() => world.dispose());
  const [endless, finite] = world.zones.values();
  const unpin = endless.pin();
  await world.settled();
  endless.setTile(36, 24, 'Walls', { id: 0 });
  expect(endless.tileAt(36, 24, 'Walls')).toMatchObject({ column: 1, row: 1 });
  expect(() => endless.setTile(70, 32, 'Walls', null)).toThrow('zone "finite"');

  unpin();
  finite.pin();
  await world.settled();
  expect(() => finite.setTile(36, 24, 'Walls', null)).toThrow('zone "endless"');
});
