import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openWorld } from '../../../src/node.ts';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { folderWith } from '../../support/folder.js';
import { csvLayer, objectLayer, sheet, tmx } from '../../support/tiled.js';

async function zoneOf(files, restore) {
  const world = await openWorld({ source: tiled(join(folderWith(files), 'a.tmx')), restore });
  onTestFinished(() => world.dispose());
  world.observe({ x: 0, y: 0, width: 32, height: 32 });
  await world.settled();
  return { world, zone: world.zones.get('a') };
}

test('a tile is copied from its own tileset, where several have one name', async () => {
  const sheets = ['Oak', 'Elm', 'Ash'].map((type, at) =>
    sheet(`<tile id="0" type="${type}"/>`, { firstgid: 1 + 8 * at }),
  );
  const files = { 'a.tmx': tmx(sheets.join('') + csvLayer('1,9,17,0')) };
  const { world, zone } = await zoneOf(files);
  const tiles = [zone.tileAt(8, 8), zone.tileAt(24, 8), zone.tileAt(8, 24)];
  for (const tile of tiles) {
    zone.setTile(24, 24, 'Ground', tile);
    expect(zone.tileAt(24, 24).type).toBe(tile.type);
  }
  expect(tiles.map(({ tileset }) => tileset)).toEqual(['land', 'land (2)', 'land (3)']);
  expect((await zoneOf(files, world.snapshot())).zone.tileAt(24, 24).type).toBe('Ash');
});

test('the file of a tileset that an export has embedded is no second tileset to choose', async () => {
  const { zone } = await zoneOf({
    'a.tmx': tmx(sheet() + csvLayer('0,0,0,0') + objectLayer('<object id="1" template="a.tx"/>')),
    'a.tx': '<template><tileset firstgid="1" source="land.tsx"/><object gid="1"/></template>',
    'land.tsx': sheet(),
  });
  zone.setTile(8, 8, 'Ground', { id: 3 });
  expect(zone.tileAt(8, 8)).toMatchObject({ tileset: 'land', id: 3 });
});

test('a tile is edited in its own layer, where groups have layers of one name', async () => {
  const floor = (gids) => `<group>${csvLayer(gids, { name: 'Walls' })}</group>`;
  const files = { 'a.tmx': tmx(sheet() + ['1,0,0,0', '2,0,0,0', '3,0,0,0'].map(floor).join('')) };
  const { world, zone } = await zoneOf(files);
  expect(zone.tileAt(8, 8, 'Walls (3)').id).toBe(0);
  const dug = [0, 1, 2].map(() => {
    const { layer, id } = zone.tileAt(8, 8, 'Walls');
    zone.setTile(8, 8, layer, null);
    return `${layer}: ${id}`;
  });
  expect(dug).toEqual(['Walls: 2', 'Walls (2): 1', 'Walls (3): 0']);
  expect(zone.tileAt(8, 8)).toBeUndefined();
  expect((await zoneOf(files, world.snapshot())).zone.tileAt(8, 8)).toBeUndefined();
});

test('a layer that is really called "Walls (2)" hides no second "Walls"', async () => {
  const names = ['Walls', 'Walls', 'Walls (2)', 'Walls'];
  const layers = names.map((name, id) => csvLayer(`${id + 1},0,0,0`, { name }));
  const files = { 'a.tmx': tmx(sheet() + layers.join('')) };
  const { world, zone } = await zoneOf(files);
  const dug = names.map(() => {
    const { layer, id } = zone.tileAt(8, 8);
    zone.setTile(8, 8, layer, null);
    return `${layer}: ${id}`;
  });
  expect(dug).toEqual(['Walls: 3', 'Walls (2): 2', 'Walls (4): 1', 'Walls (3): 0']);
  expect((await zoneOf(files, world.snapshot())).zone.tileAt(8, 8)).toBeUndefined();
});

test('a tileset that is really called "land (2)" is told from a second "land"', async () => {
  const sheets = ['land', 'land', 'land (2)'].map((name, at) =>
    sheet(`<tile id="0" type="Tree${at}"/>`, { name, firstgid: 1 + 8 * at }),
  );
  const { zone } = await zoneOf({ 'a.tmx': tmx(sheets.join('') + csvLayer('1,9,17,0')) });
  const copies = [zone.tileAt(24, 8), zone.tileAt(8, 24)].map((tile) => {
    zone.setTile(24, 24, 'Ground', tile);
    return `${tile.tileset}: ${zone.tileAt(24, 24).type}`;
  });
  expect(copies).toEqual(['land (3): Tree1', 'land (2): Tree2']);
});
