import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { check } from '../../../src/tools/check/check.ts';
import { folderWith, writeFiles } from '../../support/folder.js';
import { HOUSE_FILES, kitchen, openGame, plan } from '../../support/plans.js';

const DOOR = { to: 'yard' };
const PLACE_UPSTAIRS = { x: 40, y: 72, space: 'house/1' };
const homesIn = (world) => world.snapshot().world.plugins.homes;

async function openHouse(floors, files = {}) {
  const folder = folderWith({ ...HOUSE_FILES, ...files });
  const game = await openGame(folder);
  const home = await game.houses.create('house', { floors, door: DOOR });
  await game.arrive(home.switchTo(game.camera, 0));
  return { ...game, folder, home };
}

test('removing a floor ends when the world is disposed under it', async () => {
  const { world, home } = await openHouse(2);
  // An endless loop of promises would starve the test's own timeout.
  const switchTo = home.switchTo.bind(home);
  const spy = vi.spyOn(home, 'switchTo').mockImplementation((...args) => {
    if (spy.mock.calls.length > 100) throw new Error('it never ends');
    return switchTo(...args);
  });
  const removal = home.removeFloor(0);
  world.dispose();
  await expect(removal).rejects.toThrow('the world has been disposed');
});

test.each([
  ['addFloor', ({ home }, plan) => home.addFloor({ plan })],
  ['create', ({ houses }, plan) => houses.create('shed', { plan })],
])('%s says so when the world is disposed under it', async (_, change) => {
  const game = await openHouse(1);
  const changing = change(game, join(game.folder, 'yard.json'));
  // By then its plan is being read.
  await new Promise(process.nextTick);
  game.world.dispose();
  await expect(changing).rejects.toMatchObject({
    code: 'usage',
    message: 'the world has been disposed',
  });
});

test('a door that no save could bring back is refused', async () => {
  const { world, houses } = await openGame(folderWith(HOUSE_FILES));
  for (const door of [null, false, 'yard', { ...DOOR, entry: null }, { ...DOOR, entry: 1 }]) {
    await expect(houses.create('house', { door })).rejects.toThrow('a door is {');
  }
  await houses.create('house', { door: { ...DOOR, onOpen() {} } });
  await world.restore(world.snapshot());
  expect(homesIn(world)[0].door).toEqual(DOOR);
});

test.each([
  ['has', undefined, 'house/1'],
  ['lacks', undefined, 'house/1'],
  ['has', 'house/0', 'house/0'],
  ['lacks', 'house/0', 'house/0'],
])(
  'a trip that follows a restore finds its floor, where the game %s the home (to %s)',
  async (how, id, expected) => {
    const saved = await openHouse(2);
    await saved.arrive(saved.home.switchTo(saved.camera, 1));
    const { world, camera } = how === 'has' ? saved : await openGame(saved.folder);
    const restoring = world.restore(saved.world.snapshot());
    const trip = camera.travel(id);
    await restoring;
    expect(trip).toMatchObject({ state: 'arrived', zone: { id: expected } });
    expect(camera.player.zone.id).toBe(expected);
  },
);

test('a trip to a floor that the restore before it takes away fails, and can be retried', async () => {
  const { world, errors, camera, folder, arrive } = await openHouse(1);
  const withHome = world.snapshot();
  const restoring = world.restore((await openGame(folder)).world.snapshot());
  const trip = camera.travel('house/0');
  await restoring;
  expect(errors.splice(0)).toMatchObject([{ reason: expect.stringMatching('no such zone') }]);
  expect([trip.state, camera.player.zone.id, camera.isWithdrawn]).toEqual([
    'failed',
    'yard',
    false,
  ]);
  await world.restore(withHome);
  const again = trip.retry();
  await arrive(again);
  expect(again.state).toBe('arrived');
});

test('a home that is being built during a restore follows the restored seed', async () => {
  const folder = folderWith(HOUSE_FILES);
  for (const seed of [2, 3, 4]) {
    const other = await openGame(folder, { seed });
    const empty = other.world.snapshot();
    await other.houses.create('house', { floors: 3 });

    const { world, houses } = await openGame(folder);
    await Promise.all([houses.create('house', { floors: 3 }), world.restore(empty)]);
    expect(homesIn(world)).toEqual(homesIn(other.world));
  }
});

test('a floor that comes to need stairs or a door that it lacks is warned of', async () => {
  const { home, warnings } = await openHouse(1, { 'plans/ground.json': plan('#....D#') });
  expect(warnings).toEqual([]);
  await home.addFloor();
  expect(warnings).toEqual(['ground.json is a floor of "house", and lacks an Exit named "up"']);
  await home.removeFloor(0);
  expect(warnings.slice(1)).toEqual([expect.stringContaining('lacks an Exit named "door"')]);
});

test('files that were spoilt since the save are warned of as the floor loads', async () => {
  const { world, folder } = await openHouse(2);
  const chosen = homesIn(world)[0].floors[0].templates.kitchen;
  writeFiles(join(folder, 'plans'), {
    [`templates/${chosen}`]: '{',
    'ground.json': plan('#....D#'),
  });
  const { warnings } = await openGame(folder, { restore: world.snapshot() });
  expect(warnings).toEqual([
    expect.stringContaining(`${chosen}: is not valid JSON`),
    expect.stringContaining('lacks an Exit named "up"'),
  ]);
});

test('a template with a slip in its first row is not mistaken for one of another size', async () => {
  const slip = { ...kitchen(), grid: kitchen().grid.with(0, '######') };
  const { warnings, folder } = await openHouse(1, { 'plans/templates/slip.json': slip });
  expect(warnings).toEqual([expect.stringContaining('slip.json, grid, row 1: has 7 characters')]);
  const { problems } = await check(join(folder, 'plans'));
  expect(problems.map(({ file }) => file)).toEqual([expect.stringContaining('slip.json')]);
});

test('a floor whose plan is gone gets another of its type, and the player there stands clear of its walls', async () => {
  const attic = (hall) => plan(hall, { type: 'attic' });
  const { world, home, camera, folder, arrive } = await openHouse(['', 'attic'], {
    'plans/old.json': attic('#V....#'),
  });
  await arrive(home.switchTo(camera, 1, { at: { x: 88, y: 104 } }));
  const restore = world.snapshot();
  rmSync(join(folder, 'plans/old.json'));
  writeFiles(join(folder, 'plans'), { 'new.json': attic('#V..###') });

  const later = await openGame(folder, { restore });
  expect(later.warnings).toEqual(['old.json is gone, so the floor "house/1" becomes new.json']);
  for (const again of [false, true]) {
    if (again) await later.world.restore(restore);
    const { x, y, zone } = later.camera.player;
    expect([zone.id, zone.state, zone.isSolidAt(x, y)]).toEqual(['house/1', 'attached', false]);
    expect(homesIn(later.world)[0].floors[1].plan).toBe('new.json');
  }
  later.world.update(16);
  expect(await later.walkOnto('down')).toBe('house/0');
});

test('so does one for whom a wall is built in the same plan', async () => {
  const attic = (hall) => plan(hall, { type: 'attic' });
  const { world, home, camera, folder, arrive } = await openHouse(['', 'attic'], {
    'plans/attic.json': attic('#V....#'),
  });
  await arrive(home.switchTo(camera, 1, { at: { x: 88, y: 104 } }));
  writeFiles(join(folder, 'plans'), { 'attic.json': attic('#V..###') });

  const later = await openGame(folder, { restore: world.snapshot() });
  const { x, y, zone } = later.camera.player;
  expect([zone.id, zone.state, zone.isSolidAt(x, y)]).toEqual(['house/1', 'attached', false]);
});

test('a floor whose plan from outside the folder is missing fails, and keeps that plan', async () => {
  const folder = folderWith({
    ...HOUSE_FILES,
    'own.json': plan('#....D#', { rooms: [], doorways: '' }),
  });
  const { world, houses } = await openGame(folder);
  await houses.create('house', { plan: join(folder, 'own.json') });
  rmSync(join(folder, 'own.json'));
  const later = await openGame(folder, { restore: world.snapshot() });
  await expect(later.arrive(later.camera.travel('house/0'))).rejects.toThrow('own.json');
  expect(homesIn(later.world)[0].floors[0].plan).toBe('../own.json');
});

test('what was carried off a floor goes with it at once, and not at its next unload', async () => {
  const { world, camera, home, arrive } = await openHouse(2);
  const hero = camera.player;
  camera.player = world.entity('house/1#chest');
  await arrive(camera.travel('yard'));
  camera.player = hero;
  expect(world.entity('house/1#chest').zone.id).toBe('yard');
  await home.removeFloor(1);
  expect(world.entity('house/1#chest')).toBeUndefined();
});

test.each(['house/0', 'yard'])(
  'what was carried onto a floor goes with it, and is not back where it was drawn (from %s)',
  async (standpoint) => {
    const { world, camera, home, arrive } = await openHouse(2);
    const hero = camera.player;
    camera.player = world.entity('house/0#chest');
    await arrive(camera.travel('house/1'));
    camera.player = hero;
    await arrive(camera.travel(standpoint));
    await home.removeFloor(1);
    await world.restore(world.snapshot());
    expect(world.locate('house/0#chest').state).toBe('destroyed');
  },
);

test('spawned furniture goes with its floor as drawn furniture does, and drops no loot there', async () => {
  const { world, home, errors } = await openHouse(2);
  const place = { x: 40, y: 72, space: home.spaces[1] };
  world.spawn('Sofa', { ...place, id: 'sofa' }).on('destroyed', () => world.spawn('Wood', place));
  await world.settled();
  await home.removeFloor(1);
  await world.settled();
  expect([errors, world.locate('sofa').state]).toEqual([[], 'missing']);
});

test.each([
  ['was carried onto it', 'house/0#chest', () => {}],
  ['the game has just destroyed', 'house/1#chest', (chest) => chest.destroy()],
])('the loot of what %s goes with a floor', async (_, id, before) => {
  const { world, camera, home, errors, arrive } = await openHouse(2);
  const [hero, chest] = [camera.player, world.entity(id)];
  camera.player = chest;
  await arrive(camera.travel('house/1'));
  camera.player = hero;
  await arrive(camera.travel('house/0'));
  const dropLoot = vi.fn(() => world.spawn('Wood', { ...PLACE_UPSTAIRS, id: 'loot' }));
  chest.on('destroyed', dropLoot);
  before(chest);
  await home.removeFloor(1);
  await world.settled();
  expect(dropLoot).toHaveReturnedTimes(1);
  expect([errors, world.locate('loot').state]).toEqual([[], 'missing']);
  expect(world.snapshot().zones).not.toHaveProperty(['house/1']);
});

test('an observer that comes to a floor as that is being emptied is taken off it', async () => {
  const { world, camera, home } = await openHouse(2);
  const pet = world.spawn('Pet', { ...PLACE_UPSTAIRS, outlivesZones: true });
  pet.on('destroyed', () => home.switchTo(camera, 1));
  await world.settled();
  await home.removeFloor(1);
  await world.settled();
  expect([camera.space, camera.player.zone.id]).toEqual(['house/0', 'house/0']);
});

test('a fade can wait for the removal of a floor that is unloaded and cannot load', async () => {
  const { world, camera, folder, home, arrive } = await openHouse(2);
  await arrive(camera.travel('yard'));
  for (const name of ['a', 'b', 'c']) writeFiles(folder, { [`plans/${name}.json`]: '{' });
  world.refresh([join(folder, 'plans', homesIn(world)[0].floors[1].plan)]);
  const failed = [];
  world.on('failed', ({ id }) => failed.push(id));
  await arrive(camera.travel('yard', { fade: (way) => way === 'out' && home.removeFloor(1) }));
  expect([failed, home.spaces]).toEqual([['house/1'], ['house/0']]);
});

test('a game that starts by a switch to the floor where its observer was made starts at the door', async () => {
  const { world, camera, home, arrive } = await openHouse(1);
  const box = { x: 0, y: 0, width: 8, height: 8 };
  const second = world.observe({ ...box, space: home.spaces[0], player: 'Player' });
  await arrive(home.switchTo(second, 0));
  expect(second.player.bounds).toEqual(camera.player.bounds);
});

test('a home can be a level of its own, though it is built after the world has opened', async () => {
  const list = [
    { name: 'Yard', zones: ['yard'] },
    { name: 'House', zones: [{ later: 'house/*' }] },
  ];
  const game = await openGame(folderWith(HOUSE_FILES), { levels: { list } });
  const { world, houses, camera, arrive } = game;
  expect(() => world.levels.enter(camera)).toThrow('level "House" lists "house/*"');
  await houses.create('house', { floors: 2, door: DOOR });
  await arrive(world.levels.enter(camera));
  expect([world.levels.current.name, camera.space]).toEqual(['House', 'house/0']);
});

test('a restore keeps the order of floors in world.zones, by which a level starts', async () => {
  const { world, home } = await openHouse(2);
  await home.addFloor({ index: 0 });
  await world.restore(world.snapshot());
  expect([...world.zones.keys()].slice(-3)).toEqual(['house/0', 'house/1', 'house/2']);
  expect(home.spaces).toEqual(['house/2', 'house/0', 'house/1']);
});

test('a level that only a restore brings can be entered without awaiting that', async () => {
  const saved = await openHouse(1);
  const list = [
    { name: 'Yard', zones: ['yard'] },
    { name: 'House', zones: [{ later: 'house/*' }] },
  ];
  const { world, camera, arrive } = await openGame(saved.folder, { levels: { list } });
  world.restore(saved.world.snapshot());
  await arrive(world.levels.enter(camera, 'House'));
  expect(camera.player.zone.id).toBe('house/0');
});

test("a restored floor of a level has the save's templates, and not the last game's", async () => {
  const levels = { list: [{ name: 'All', zones: ['yard', { later: 'house/*' }] }] };
  const { world, houses, camera, arrive } = await openGame(folderWith(HOUSE_FILES), { levels });
  const home = await houses.create('house');
  await arrive(home.switchTo(camera, 0));
  const save = world.snapshot();
  const { templates } = save.world.plugins.homes[0].floors[0];
  templates.kitchen = templates.kitchen === 'left.json' ? 'right.json' : 'left.json';
  await world.restore(save);
  expect(home.floors[0].props.templates).toEqual(templates);
});

test('a player whose observer is away outlasts the removal of its floor', async () => {
  const { world, camera, home, folder } = await openHouse(2);
  camera.player.props.gold = 5;
  camera.dispose();
  await home.removeFloor(0);
  const { player } = (await openGame(folder, { restore: world.snapshot() })).camera;
  expect([player.zone.id, player.props.gold]).toEqual(['yard', 5]);
});

test('a saved door that leads nowhere gives way to the one that create() is given, in the checkpoint too', async () => {
  const folder = folderWith(HOUSE_FILES);
  const old = await openGame(folder);
  await old.houses.create('house', { door: { to: 'renamed' } });
  old.world.checkpoint();

  const game = await openGame(folder, { restore: old.world.snapshot() });
  const home = await game.houses.create('house', { door: DOOR });
  async function wayOut() {
    await game.arrive(home.switchTo(game.camera, 0));
    return game.world.entity('house/0#door').props.to;
  }
  expect(await wayOut()).toBe('yard');
  await game.world.respawn();
  expect(await wayOut()).toBe('yard');
});

test('a door that leads somewhere stays, whatever create() is given', async () => {
  const { world, houses } = await openHouse(1);
  await houses.create('house', { door: { to: 'house/0' } });
  await world.restore(world.snapshot());
  expect(homesIn(world)[0].door).toEqual(DOOR);
});

test('what went with a removed floor is missing', async () => {
  const { world, home } = await openHouse(2);
  world.spawn('Sofa', { id: 'sofa', x: 40, y: 88, space: 'house/1' });
  await world.settled();
  const states = () => ['house/1#chest', 'sofa'].map((id) => world.locate(id).state);
  await home.removeFloor(1);
  await world.settled();
  expect(states()).toEqual(['missing', 'missing']);
});

test('a removal that could not take a late observer off the floor has destroyed nothing', async () => {
  const { world, camera, folder, home, arrive } = await openHouse(2);
  const pet = world.spawn('Pet', { ...PLACE_UPSTAIRS, outlivesZones: true });
  const stop = pet.on('destroyed', () => home.switchTo(camera, 1));
  await arrive(camera.travel('yard'));
  world.on('failed', () => {});
  writeFiles(folder, { 'plans/ground.json': '{' });
  world.refresh([join(folder, 'plans/ground.json')]);
  await arrive();
  await expect(home.removeFloor(1)).rejects.toThrow('ground.json');
  expect([pet.state, home.spaces]).toEqual(['attached', ['house/0', 'house/1']]);
  stop();
  pet.destroy();
  await arrive();
  await home.removeFloor(1);
  expect(home.spaces).toEqual(['house/0']);
});

test('an onWarning that throws is reported, and fails no change that has been made', async () => {
  const { home, warnings, errors } = await openHouse(1, { 'plans/ground.json': plan('#....D#') });
  warnings.push = (message) => JSON.parse(message);
  await home.addFloor();
  await home.removeFloor(0);
  expect([home.spaces, errors.splice(0).length]).toEqual([['house/1'], 2]);
});
