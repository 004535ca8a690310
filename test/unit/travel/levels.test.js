import { expect, test } from 'vitest';
import {
  blindView,
  fakeSource,
  frames,
  gridOfZones,
  middleOf,
  moveInto,
  openTestWorld,
} from '../../support/fake-source.js';
import { Lid, PREFABS } from '../../support/village.js';

const land = (space, image) =>
  gridOfZones(6, 1, (id) => ({
    id: `${space} ${id}`,
    space,
    images: [`https://game.test/${image}`, 'https://game.test/shared.png'],
    objects: [{ id: `${space} ${id}#1`, type: 'Chest' }],
  }));

async function openGame({ arrange = (list) => list, breaks = [], beforeArrival, ...options } = {}) {
  const sounds = [];
  const broken = new Set(breaks);
  async function load({ url, scope }) {
    const name = url.split('/').at(-1);
    if (broken.delete(name)) throw new Error('it is broken');
    sounds.push(`load ${name}`);
    scope.defer(() => sounds.push(`free ${name}`));
    return { value: name, bytes: 1 };
  }
  const loader = { name: 'tune', load };
  const sound = (url) => ({ url, loader });
  const levels = {
    common: { click: sound('click.ogg') },
    list: [
      {
        name: 'Meadow',
        zones: ['meadow'],
        assets: { music: sound('birds.ogg'), step: sound('step.ogg') },
      },
      {
        name: 'Desert',
        zones: ['desert'],
        assets: { music: sound('wind.ogg'), step: sound('step.ogg') },
      },
    ],
  };
  const source = fakeSource([...land('meadow', 'grass.png'), ...land('desert', 'sand.png')]);
  const opened = await openTestWorld({
    source,
    view: blindView(),
    levels: { ...levels, list: arrange(levels.list) },
    prefabs: PREFABS,
    ...options,
  });
  const { world } = opened;
  const camera = world.observe({ ...middleOf(0), id: 'camera', player: 'Player' });
  camera.travel();
  beforeArrival?.(world);
  await world.settled();
  const inMemory = () =>
    source.images.filter(({ isClosed }) => !isClosed).map(({ url }) => url.slice(18));
  return { ...opened, source, camera, sounds, broken, inMemory };
}

test('the next level loads only what is missing, and frees what only the old one used', async () => {
  const { world, camera, sounds, inMemory, source } = await openGame();
  expect(sounds.splice(0)).toEqual(['load click.ogg', 'load birds.ogg', 'load step.ogg']);
  expect([world.levels.current.name, world.levels.asset('music')]).toEqual(['Meadow', 'birds.ogg']);
  world.levels.enter(camera);
  await world.settled();
  expect(sounds).toEqual(['load wind.ogg', 'free birds.ogg']);
  expect([world.levels.asset('music'), world.levels.asset('click')]).toEqual([
    'wind.ogg',
    'click.ogg',
  ]);
  expect([inMemory(), source.images.length]).toEqual([['shared.png', 'sand.png'], 3]);
  expect(world.assets.list().filter(({ url }) => url.includes('meadow'))).toEqual([]);
  expect(() => world.levels.enter(camera)).toThrow('no next level');
});

test('an asset that fails fails the trip by name, and the old level plays on', async () => {
  const { world, camera, broken } = await openGame();
  broken.add('wind.ogg');
  const trip = world.levels.enter(camera, 'Desert');
  await world.settled();
  expect([trip.error.file, world.levels.asset('music')]).toEqual([
    expect.stringContaining('wind.ogg'),
    'birds.ogg',
  ]);
  trip.retry();
  await world.settled();
  expect(world.levels.current.name).toBe('Desert');
});

test('a saved game opens with the assets of the level that it is in', async () => {
  const { world, camera } = await openGame();
  camera.travel('desert 3,0');
  await world.settled();
  const later = await openGame({ restore: world.snapshot() });
  expect(later.sounds).toEqual(['load click.ogg', 'load wind.ogg', 'load step.ogg']);
});

test('a level that was fetched ahead is entered with no download to wait for', async () => {
  const { world, camera, source, sounds } = await openGame();
  world.levels.prefetch();
  await world.settled();
  source.gated = true;
  const trip = world.levels.enter(camera);
  world.update(16);
  await new Promise(setImmediate);
  world.update(16);
  expect([trip.state, sounds.filter((line) => line === 'load wind.ogg').length]).toEqual([
    'arrived',
    1,
  ]);
});

test('a prefetch outlasts the first trip, which is no change of level', async () => {
  const beforeArrival = (world) => world.levels.prefetch('Desert');
  const { world } = await openGame({ beforeArrival });
  expect(world.zones.get('desert 0,0').state).toBe('loaded');
});

test('a prefetch of the first level ends on arrival there', async () => {
  const beforeArrival = (world) => world.levels.prefetch('Meadow');
  const { world, camera } = await openGame({ beforeArrival });
  camera.travel('meadow 4,0');
  await world.settled();
  expect(world.zones.get('meadow 0,0').state).toBe('unloaded');
});

test('respawn and replay download nothing again', async () => {
  const { world, camera, source, sounds } = await openGame();
  const walkTo = (column) => {
    moveInto(camera, column);
    camera.player.moveTo(column * 100 + 50, 50);
    world.update(5000);
    return world.settled();
  };
  const isOpen = () => world.entity('meadow 1,0#1').get(Lid).open;
  world.entity('meadow 1,0#1').get(Lid).open = true;
  for (const column of [1, 2, 3, 4, 5]) {
    await walkTo(column);
    if (column === 2) world.checkpoint();
  }
  const downloads = [source.requests.length, sounds.length];

  for (const [how, x, open] of [
    ['respawn', 250, true],
    ['replay', 50, false],
    ['respawn', 250, true],
  ]) {
    const trip = await world.levels[how](camera);
    await world.settled();
    expect([trip.state, camera.player.x, isOpen()]).toEqual(['arrived', x, open]);
  }
  expect([source.requests.length, sounds.length]).toEqual(downloads);
});

test('a level that lists something unknown is an error at opening', async () => {
  const levels = { list: [{ name: 'One', zones: ['medow'] }] };
  await expect(openGame({ levels })).rejects.toThrow('level "One" lists "medow"');
});

test('a level whose zones are all in earlier levels is an error at opening', async () => {
  const boss = { name: 'Boss', zones: ['meadow 5,0'] };
  await expect(openGame({ arrange: (list) => [...list, boss] })).rejects.toThrow(
    'level "Boss" cannot be entered, since earlier levels have all its zones',
  );
  const { world } = await openGame({ arrange: (list) => [boss, ...list] });
  expect(world.levels.current.name).toBe('Boss');
});

test('a level whose pattern fits only zones of earlier levels cannot be entered', async () => {
  const source = fakeSource(gridOfZones(2, 1, (id) => ({ id: `caves/${id}`, space: 'below' })));
  const list = [
    { name: 'Below', zones: ['below'] },
    { name: 'Caves', zones: ['caves/*'] },
  ];
  const { world } = await openTestWorld({ source, levels: { list } });
  const camera = world.observe(middleOf(0));
  expect(() => world.levels.enter(camera, 'Caves')).toThrow('level "Caves" cannot be entered');
});

test.each([[['below']], [['caves/*']], [['caves/0,0', 'caves/1,0']]])(
  'the level of %j does not start in a zone that an earlier level has',
  async (zones) => {
    const source = fakeSource(gridOfZones(3, 1, (id) => ({ id: `caves/${id}`, space: 'below' })));
    const list = [
      { name: 'Boss', zones: ['caves/0,0'] },
      { name: 'Caves', zones },
    ];
    const { world } = await openTestWorld({ source, levels: { list } });
    const camera = world.observe({ ...middleOf(0), player: 'Player' });
    world.levels.enter(camera, 'Caves');
    await world.settled();
    expect([world.levels.current.name, camera.player.zone.id]).toEqual(['Caves', 'caves/1,0']);
  },
);

test('a new game starts in the first level, wherever its zones are in the source', async () => {
  const { world } = await openGame({ arrange: (list) => list.toReversed() });
  expect(world.levels.current.name).toBe('Desert');
});

test('a saved game that opens outside every level has the common assets', async () => {
  const arrange = ([meadow]) => [meadow];
  const { world, camera } = await openGame({ arrange });
  camera.travel('desert 0,0');
  await world.settled();
  expect(world.levels.asset('music')).toBe('birds.ogg');
  const later = await openGame({ arrange, restore: world.snapshot() });
  expect(later.world.levels.asset('click')).toBe('click.ogg');
});

test('a game that is in no level has none to replay, and keeps the first one’s changes', async () => {
  const arrange = ([meadow]) => [meadow];
  const { world, camera } = await openGame({ arrange });
  world.entity('meadow 0,0#1').destroy();
  camera.travel('desert 0,0');
  await world.settled();
  const later = await openGame({ arrange, restore: world.snapshot() });
  await expect(later.world.levels.replay(later.camera)).rejects.toThrow('no current level');
  expect(later.world.locate('meadow 0,0#1').state).toBe('destroyed');
});

test('each of two observers arrives with its level’s assets', async () => {
  const { world, camera } = await openGame();
  const heard = [];
  world.on('travelled', () => heard.push(world.levels.asset('music')));
  world.observe(middleOf(0)).travel('meadow 4,0', { fade: () => first.done });
  const first = world.levels.enter(camera);
  await world.settled();
  expect(heard).toEqual(['wind.ogg', 'birds.ogg']);
});

test('a respawn into an earlier level attaches nothing before that level’s assets are there', async () => {
  const { world, camera } = await openGame({ frameBudgetMs: Infinity });
  world.checkpoint();
  world.levels.enter(camera);
  await world.settled();
  const heard = [];
  world.on('attached', () => heard.push(world.levels.asset('music')));
  const trip = await world.levels.respawn(camera);
  expect(trip.progress).toBeLessThan(1);
  await trip.done;
  expect([heard, camera.player.zone.id]).toEqual([['birds.ogg'], 'meadow 0,0']);
  await frames(world);
  expect(world.assets.list().filter(({ url }) => /desert|sand|wind/.test(url))).toEqual([]);
});

test('a respawn needs a checkpoint, and an observer with an id', async () => {
  const { world, camera } = await openGame();
  await expect(world.levels.respawn(camera)).rejects.toThrow('no checkpoint');
  world.checkpoint();
  await expect(world.levels.respawn(world.observe(middleOf(0)))).rejects.toThrow('with an id');
});

test('a replay brings back what has wandered out of the level', async () => {
  const arrange = ([meadow]) => [{ ...meadow, zones: ['meadow 0,0'] }];
  const { world, camera } = await openGame({ arrange });
  world.entity('meadow 0,0#1').moveTo(150, 50);
  await world.settled();
  await (await world.levels.replay(camera)).done;
  expect(world.entity('meadow 0,0#1')).toMatchObject({ x: 0, y: 0 });
});

test("a saved game whose level's assets fail stays out of its zones until a retry", async () => {
  const { world: first, camera: traveller } = await openGame();
  traveller.travel('desert 3,0');
  await first.settled();
  const { world, camera } = await openGame({ restore: first.snapshot(), breaks: ['wind.ogg'] });
  const attached = () => [...world.zones.values()].filter(({ state }) => state === 'attached');
  world.update(16);
  expect([attached(), world.timeMs]).toEqual([[], first.timeMs]);
  expect(world.snapshot().world.observers).toEqual(first.snapshot().world.observers);
  camera.travel();
  await world.settled();
  expect(attached().map(({ id }) => id)).toEqual(['desert 3,0']);
  world.update(16);
  expect([world.levels.asset('music'), world.timeMs]).toEqual(['wind.ogg', first.timeMs + 16]);
});

test.each([
  ['restore', ({ world }, save) => world.restore(save), 'meadow 3,0'],
  ['trip', ({ camera }) => camera.travel('desert 2,0'), 'desert 2,0'],
])('a later %s replaces a replay that is not awaited', async (_, ask, expected) => {
  const game = await openGame();
  const { world, camera } = game;
  camera.travel('meadow 3,0');
  await world.settled();
  const save = world.snapshot();
  const replaying = world.levels.replay(camera);
  ask(game, save);
  await world.settled();
  expect([(await replaying).state, camera.player.zone.id]).toEqual(['replaced', expected]);
});

test('asking again for the trip of a respawn gives that trip', async () => {
  const { world, camera } = await openGame();
  world.checkpoint();
  const trip = await world.levels.respawn(camera);
  expect(camera.travel()).toBe(trip);
});

test('a pattern that fits no zone is an error at opening, unless its zones come later', async () => {
  const withPart = (part) => (list) => [...list, { name: 'Maze', zones: [part] }];
  await expect(openGame({ arrange: withPart('mzae/*') })).rejects.toThrow(
    `level "Maze" lists "mzae/*", which is no zone, space or source; if it is added later, list { later: 'mzae/*' }`,
  );
  const { world, camera } = await openGame({ arrange: withPart({ later: 'maze' }) });
  const maze = fakeSource(gridOfZones(1), { name: 'maze' });
  world.addZones(maze, await maze.open().index());
  world.levels.enter(camera, 'Maze');
  await world.settled();
  expect(world.levels.current.name).toBe('Maze');
});

test('a replay that takes away the zones of its level fails its trip', async () => {
  const { world, camera } = await openGame({
    arrange: (list) => [...list, { name: 'Maze', zones: [{ later: 'maze/*' }] }],
  });
  const maze = fakeSource(gridOfZones(1), { name: 'maze' });
  world.addZones(maze, await maze.open().index());
  world.levels.enter(camera, 'Maze');
  await world.settled();
  const trip = await world.levels.replay(camera);
  await expect(trip.done).rejects.toThrow('level "Maze" lists "maze/*"');
});

test('game time stands still behind the fade of a first trip that releases first', async () => {
  const levels = { list: [{ name: 'One', zones: ['0,0'] }] };
  const { world } = await openTestWorld({ source: fakeSource(gridOfZones(1)), levels });
  const fade = () => new Promise(() => {});
  world.observe(middleOf(0)).travel(undefined, { releaseFirst: true, fade });
  world.update(16);
  expect(world.timeMs).toBe(0);
});

test('before any trip game time runs, and an asset that is asked for says what to do', async () => {
  const list = [{ name: 'One', zones: ['0,0'], assets: { tune: 'la.ogg' } }];
  const { world } = await openTestWorld({ source: fakeSource(gridOfZones(1)), levels: { list } });
  world.update(16);
  expect(world.timeMs).toBe(16);
  expect(() => world.levels.asset('tune')).toThrow('call travel()');
});

test('a save from before the first trip was asked for starts a new game', async () => {
  const { world } = await openTestWorld({ source: fakeSource(gridOfZones(4)) });
  const camera = world.observe({ ...middleOf(3), id: 'camera', player: 'Player' });
  await world.restore(world.snapshot());
  camera.travel();
  await world.settled();
  expect(camera.player.zone.id).toBe('0,0');
});

test('a player who dies on a door respawns at the checkpoint', async () => {
  const door = { id: 'door', type: 'Exit', x: 10, y: 10, props: { to: '3,0' } };
  const source = fakeSource(gridOfZones(4, 1, (id) => ({ objects: id === '0,0' ? [door] : [] })));
  const trap = { update: () => camera.player.x === 11 && world.respawn() };
  const { world } = await openTestWorld({ source, plugins: [trap] });
  const camera = world.observe({ ...middleOf(0), id: 'camera', player: 'Player' });
  camera.travel();
  await world.settled();
  world.checkpoint();
  camera.player.moveTo(11, 11);
  world.update(16);
  await world.settled();
  expect(camera.player).toMatchObject({ x: 50, zone: { id: '0,0' } });
});

test('going on from a save, asked for during a switch, stays with the player', async () => {
  const { world, camera } = await openGame();
  await world.restore(world.snapshot());
  const stop = world.on('attached', () => {
    stop();
    camera.travel();
  });
  world.levels.enter(camera);
  await world.settled();
  expect([camera.space, camera.player.zone.space]).toEqual(['desert', 'desert']);
});
