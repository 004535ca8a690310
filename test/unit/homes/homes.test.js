import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { depths } from '../../../src/homes/node.ts';
import { floors } from '../../../src/node.ts';
import { ldtk } from '../../../src/sources/ldtk/node.ts';
import { idsIn, openTestWorld } from '../../support/fake-source.js';
import { folderWith, writeFiles } from '../../support/folder.js';
import { level, project } from '../../support/ldtk.js';
import { HOUSE_FILES, kitchen, Lid, openGame, plan } from '../../support/plans.js';

const THREE = { floors: 3, door: { to: 'yard' } };
const statesOf = (home) => home.floors.map(({ state }) => state);
const designOf = (world) => world.snapshot().world.plugins.homes[0].floors;
const chestOn = (world, id) => world.entity(`${id}#chest`).get(Lid);

async function openHouse(options) {
  const folder = folderWith(HOUSE_FILES);
  const game = await openGame(folder, options);
  return { ...game, folder, home: await game.houses.create('house', THREE) };
}

test('a door leads in, stairs lead up and down, and the front door leads out', async () => {
  const { world, home, camera, walkOnto, warnings } = await openHouse();
  expect(await walkOnto('')).toBe('house/0');
  chestOn(world, 'house/0').open = true;
  expect(await walkOnto('up')).toBe('house/1');
  expect(statesOf(home)).toEqual(['loaded', 'attached', 'loaded']);
  expect(world.query(Lid).map(({ id }) => id)).toEqual(['house/1#chest']);
  const stairs = world.entity('house/1#down');
  expect(Math.hypot(camera.player.x - stairs.x, camera.player.y - stairs.y)).toBe(16);

  expect(await walkOnto('up')).toBe('house/2');
  expect(await walkOnto('up')).toBe('house/2');
  await walkOnto('down');
  expect(await walkOnto('down')).toBe('house/0');
  expect(chestOn(world, 'house/0').open).toBe(true);
  expect(await walkOnto('door')).toBe('main');
  expect(home.indexOf(camera)).toBeUndefined();
  expect(warnings).toEqual([]);
});

test('a switch by index arrives by the stairs, and a bad index is an error', async () => {
  const { world, home, camera, arrive } = await openHouse();
  await arrive(home.switchTo(camera, 2));
  await arrive(home.switchTo(camera, 0));
  expect(statesOf(home)).toEqual(['attached', 'loaded', 'loaded']);
  const { x, y } = world.entity('house/0#up');
  expect(Math.hypot(camera.player.x - x, camera.player.y - y)).toBe(16);
  for (const index of [3, -1, 0.5, Number.NaN, '1']) {
    expect(() => home.switchTo(camera, index)).toThrow('has no floor');
    await expect(home.removeFloor(index)).rejects.toThrow('an index is from 0 to 2');
  }
  await expect(home.addFloor({ index: 4 })).rejects.toThrow('from 0 to 3, not 4');
});

test('a given plan is the ground floor, and creating a home again keeps its floors', async () => {
  const folder = folderWith({
    ...HOUSE_FILES,
    'manor #1.json': plan('#D....#', { rooms: [], doorways: '' }),
  });
  const { world, houses } = await openGame(folder);
  const given = { plan: join(folder, 'manor #1.json') };
  const both = [houses.create('__proto__', given), houses.create('__proto__', THREE)];
  const [home, again] = await Promise.all(both);
  expect(again).toBe(home);
  expect(houses.get('__proto__')).toBe(home);
  expect(designOf(world).map((floor) => floor.plan)).toEqual(['../manor #1.json']);
  await expect(home.removeFloor(0)).rejects.toThrow('must keep one floor');
  await expect(houses.create('hut', { plan: join(folder, 'no.json') })).rejects.toThrow('missing');
  expect(houses.get('hut')).toBeUndefined();
});

test('stairs follow floors that come and go, and a new floor inherits nothing', async () => {
  const { world, home, camera, arrive, walkOnto } = await openHouse();
  await arrive(home.switchTo(camera, 2));
  expect((await home.addFloor()).id).toBe('house/3');
  expect(await walkOnto('up')).toBe('house/3');
  chestOn(world, 'house/3').open = true;
  world.spawn('Cat', { x: 40, y: 80, space: 'house/3', id: 'cat', outlivesZones: true });
  await arrive();

  await home.removeFloor(3);
  expect([home.indexOf(camera), camera.player.zone.id]).toEqual([2, 'house/2']);
  expect(world.entity('cat')).toBeUndefined();
  await home.removeFloor(1);
  expect(await walkOnto('down')).toBe('house/0');
  await home.addFloor({ index: 1 });
  expect(home.spaces).toEqual(['house/0', 'house/4', 'house/2']);
  expect(await walkOnto('up')).toBe('house/4');
  expect(chestOn(world, 'house/4').open).toBe(false);
  expect(JSON.stringify(world.snapshot())).not.toMatch(/house\/[13]/);
});

test('the seed decides plans and templates', async () => {
  const folder = folderWith(HOUSE_FILES);
  const designs = [];
  for (const seed of [1, 1, 2, 3, 4, 5, 6, 7]) {
    const { world, houses } = await openGame(folder, { seed });
    await houses.create('house', THREE);
    designs.push(designOf(world));
  }
  const seen = (index, read) => [...new Set(designs.map((all) => read(all[index])))].sort();
  expect(designs[1]).toEqual(designs[0]);
  expect(seen(0, (floor) => floor.plan)).toEqual(['ground.json']);
  expect(seen(1, (floor) => floor.plan)).toEqual(['a.json', 'b.json', 'c.json']);
  expect(seen(0, (floor) => floor.templates.kitchen)).toEqual(['left.json', 'right.json']);
});

test('a save brings back the same house, though it moved and has new plans and templates', async () => {
  const { world, home, camera, arrive } = await openHouse();
  await arrive(home.switchTo(camera, 1));
  chestOn(world, 'house/2').open = true;
  const idsOf = ({ floors: all }) => all.flatMap((zone) => [...zone.entities].map(({ id }) => id));
  const restore = JSON.parse(JSON.stringify(world.snapshot()));

  const folder = folderWith(HOUSE_FILES);
  for (let n = 0; n < 20; n++) {
    const template = kitchen('#..P..#');
    writeFiles(folder, { [`plans/${n}.json`]: plan(), [`plans/templates/${n}.json`]: template });
  }
  const later = await openGame(folder, { restore });
  const same = await later.houses.create('house', THREE);
  expect(designOf(later.world)).toEqual(designOf(world));
  expect(idsOf(same)).toEqual(idsOf(home));
  expect(statesOf(same)).toEqual(['loaded', 'attached', 'loaded']);
  expect(chestOn(later.world, 'house/2').open).toBe(true);
  expect(await later.walkOnto('down')).toBe('house/0');
});

test('a template that is gone is replaced, and that choice is saved', async () => {
  const { world, folder } = await openHouse();
  const gone = designOf(world)[0].templates.kitchen;
  rmSync(join(folder, 'plans/templates', gone));
  const later = await openGame(folder, { restore: world.snapshot() });
  expect(await later.walkOnto('')).toBe('house/0');
  const left = gone === 'left.json' ? 'right.json' : 'left.json';
  expect(designOf(later.world)[0].templates).toEqual({ kitchen: left });
});

test('a respawn brings back a removed floor with its state', async () => {
  const { world, home, camera, arrive } = await openHouse();
  await arrive(home.switchTo(camera, 2));
  chestOn(world, 'house/2').open = true;
  world.checkpoint();
  await home.removeFloor(2);
  await world.respawn();
  expect(statesOf(home)).toEqual(['loaded', 'loaded', 'attached']);
  expect(chestOn(world, 'house/2').open).toBe(true);
});

test('invalid plans are passed over with one warning each, and listed if none is valid', async () => {
  const bad = { 'cut.json': '{ "grid": [', 'ragged.json': plan('#') };
  const folder = folderWith({ ...HOUSE_FILES, 'plans/templates/odd.json': [1] });
  writeFiles(join(folder, 'plans'), bad);
  const { houses, warnings } = await openGame(folder);
  await houses.create('house', THREE);
  expect(warnings.map((text) => /(\w+)\.json/.exec(text)[1])).toEqual(['cut', 'ragged', 'odd']);

  const none = await openGame(folder, { plans: folderWith(bad) });
  await expect(none.houses.create('house')).rejects.toThrow(
    /no valid floor plan. \(1\) .*cut.json: is not valid JSON.* \(2\) .*ragged.json, grid, row 6: has 1 char/,
  );
});

test('the depths of an LDtk project switch by index, straight up and down', async () => {
  const levels = [0, 1, -1].map((worldDepth) => level(`At${worldDepth}`, { worldDepth }));
  const folder = folderWith({ 'keep.ldtk': project({ levels }) });
  const source = ldtk(join(folder, 'keep.ldtk'));
  const { world } = await openTestWorld({ source, policy: floors() });
  const camera = world.observe({ x: 5, y: 7, width: 10, height: 10 });
  const walk = vi.spyOn(world.zones, 'values');
  const keep = depths(world);
  // That would make every zone of a baked world.
  expect(walk).not.toHaveBeenCalled();
  expect([keep.spaces, keep.indexOf(camera)]).toEqual([['depth -1', 'main', 'depth 1'], 1]);

  keep.switchTo(camera, 0);
  await world.settled();
  expect([camera.space, camera.x, camera.y]).toEqual(['depth -1', 5, 7]);
  expect([idsIn(world, 'attached'), idsIn(world, 'loaded')]).toEqual([['At-1'], ['At0', 'At1']]);
  expect(() => keep.switchTo(camera, 3)).toThrow('has no floor 3');
});

test('with no level straight above, a switch of depth goes to the nearest', async () => {
  const above = (name, worldX) => level(name, { worldDepth: 1, worldX });
  const levels = [level('Hall'), above('Far', 5000), above('Near', -1000)];
  const source = ldtk(join(folderWith({ 'keep.ldtk': project({ levels }) }), 'keep.ldtk'));
  const { world } = await openTestWorld({ source, policy: floors() });
  const camera = world.observe({ x: 5, y: 7, width: 10, height: 10 });
  depths(world).switchTo(camera, 1);
  await world.settled();
  expect(idsIn(world, 'attached')).toContain('Near');
  expect(world.zonesAt(camera).map(({ id }) => id)).toEqual(['Near']);
});

test('a switch to the floor that the player is on leaves it where it stands', async () => {
  const { world, home, camera, walkOnto } = await openHouse();
  await walkOnto('');
  camera.player.moveTo(camera.player.x + 3, camera.player.y);
  const { x, y } = camera.player;
  home.switchTo(camera, 0);
  await world.settled();
  expect([camera.space, camera.player.x, camera.player.y]).toEqual(['house/0', x, y]);
});

test('a restore during addFloor() rejects it, and adds nothing to the restored game', async () => {
  const { world, home } = await openHouse();
  const saved = world.snapshot();
  const adding = home.addFloor();
  await Promise.resolve();
  await Promise.all([world.restore(saved), expect(adding).rejects.toThrow('a restore came')]);
  expect(home.spaces).toHaveLength(3);
});

test('each floor is picked among the plans of the type that it asks for', async () => {
  const folder = folderWith({
    ...HOUSE_FILES,
    'plans/hall.json': plan('#U...D#', { type: 'ground' }),
    'plans/loft.json': plan('#V...U#', { type: 'attic' }),
  });
  const { world, houses } = await openGame(folder);
  const home = await houses.create('house', { floors: ['ground', 'attic', 'attic'] });
  await home.addFloor({ type: 'attic' });
  const plans = designOf(world).map((floor) => floor.plan);
  expect(plans).toEqual(['hall.json', 'loft.json', 'loft.json', 'loft.json']);
  await expect(home.addFloor({ type: 'cellar' })).rejects.toThrow('has the type "cellar"');
  await expect(houses.create('hut', { floors: [] })).rejects.toThrow('floors, not 0');
});

test("a game that opens in a home has the assets of the home's level", async () => {
  const folder = folderWith({ ...HOUSE_FILES, 'motto.txt': 'Welcome' });
  const assets = { motto: join(folder, 'motto.txt') };
  const levels = { list: [{ name: 'Village', zones: ['yard', { later: 'house/*' }], assets }] };
  const first = await openGame(folder, { levels });
  await first.houses.create('house', THREE);
  await first.walkOnto('');
  const { world, camera } = await openGame(folder, { levels, restore: first.world.snapshot() });
  expect(camera.space).toBe('house/0');
  expect(world.levels.asset('motto')).toBe('Welcome');
});
