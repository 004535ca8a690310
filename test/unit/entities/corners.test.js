import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ZonekitError } from '../../../src/base/errors.ts';
import { component, rooms } from '../../../src/node.ts';
import { fakeSource, frames } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { Health, Lid, openVillage } from '../../support/village.js';

test('entities do not share a component whose defaults are an instance of a class', async () => {
  class Stats {
    speed = 1;
  }
  const Fast = component('Fast', new Stats());
  const { world } = await openVillage({ components: [Fast] });
  world.entity('0,0#1').add(Fast, { speed: 9 });
  expect(world.entity('0,0#2').add(Fast)).toEqual({ speed: 1 });
});

test.each([-1, 0.5, Number.NaN, '2'])('showTile(%j) throws, and leaves the tile', async (id) => {
  const objects = [{ id: 'sign', tile: { tileset: 0, id: 1, flips: 0 } }];
  const { world } = await openVillage({ zones: [{ id: '0,0', x: 0, y: 0, objects }] });
  const sign = world.entity('sign');
  expect(() => sign.showTile(id)).toThrow('id must be a whole number');
  expect(sign.look.object.tile.id).toBe(1);
});

test('a component that only a prefab’s function gives cannot be added to others', async () => {
  const { world } = await openVillage({ prefabs: { Orc: () => [Health] } });
  expect(() => world.entity('0,0#1').add(Health)).toThrow('openWorld({ components })');
  const orc = world.entity('0,0#2');
  orc.remove(Health);
  expect(orc.add(Health).hp).toBe(10);
});

test('prefabs share a config file, each taking its own components’ values', async () => {
  const values = { Health: { hp: 3 }, Lid: { open: true } };
  const config = join(folderWith({ 'all.json': values }), 'all.json');
  const prefabs = { Orc: { components: [Health], config }, Chest: { components: [Lid], config } };
  const { world } = await openVillage({ prefabs });
  expect(world.entity('0,0#2').get(Health).hp).toBe(3);
  expect(world.entity('0,0#1').get(Lid).open).toBe(true);
});

test('an entity is destroyed once, however many of its old objects are told to', async () => {
  const { world, goTo, leaveAndReturn } = await openVillage();
  const heard = [];
  world.on('destroyed', ({ id }) => heard.push(id));
  const old = [world.entity('0,0#2')];
  await leaveAndReturn();
  old.push(world.entity('0,0#2'));
  await goTo(8);
  for (const orc of old) orc.destroy();
  await world.settled();
  expect(heard).toEqual(['0,0#2']);
});

test.each([
  ['loaded', 0],
  ['unloaded', 8],
])(
  'an old object destroys its own %s entity, and no later one of its id',
  async (state, column) => {
    const { world, goTo, leaveAndReturn } = await openVillage();
    const spawnBoss = () => world.spawn('Orc', { id: 'boss', x: 5, y: 5 });
    const first = spawnBoss();
    await leaveAndReturn();
    world.entity('boss').destroy();
    const second = spawnBoss();
    await leaveAndReturn();
    await goTo(column);
    first.destroy();
    expect(world.locate('boss').state).toBe(state);
    second.destroy();
    expect(world.locate('boss').state).toBe('destroyed');
  },
);

test.each([
  ['loaded', 0],
  ['unloaded', 8],
])('an old object knows its %s entity after all but a restore', async (state, column) => {
  const { world, goTo, leaveAndReturn } = await openVillage();
  world.spawn('Orc', { id: 'boss', x: 5, y: 5 }).get(Health).hp = 1;
  await leaveAndReturn();
  const old = world.entity('boss');
  world.checkpoint();
  old.moveTo(130, 5);
  await goTo(8);
  world.snapshot();
  world.journal().take();
  world.relocate('boss', { x: 5, y: 5 });
  world.run(world.peek(old.zone));
  await goTo(0);
  world.refresh([world.entity('boss').zone.file]);
  await world.settled();
  await goTo(column);
  expect(world.locate('boss').state).toBe(state);
  old.destroy();
  expect(world.locate('boss').state).toBe('destroyed');
});

test('where zones overlap, an entity that is back where it was drawn is its own zone’s', async () => {
  const zones = [
    { id: 'a', x: 0, y: 0, objects: [{ id: 'orc', x: 80, y: 5 }] },
    { id: 'b', x: 60, y: 0 },
  ];
  const { world } = await openVillage({ zones });
  const orc = world.entity('orc');
  for (const [x, zone] of [
    [120, 'b'],
    [80, 'a'],
  ]) {
    orc.moveTo(x, 5);
    await world.settled();
    expect(orc.zone.id).toBe(zone);
  }
});

test('a property named as something that every object has can be deleted for good', async () => {
  const zones = [{ id: 'a', x: 0, y: 0, objects: [{ id: 'wall', props: { constructor: 'Bo' } }] }];
  const { world, reopen } = await openVillage({ zones });
  delete world.entity('wall').props.constructor;
  expect(Object.keys((await reopen()).world.entity('wall').props)).toEqual([]);
});

test('a query from the hook of a component that is being removed no longer finds its entity', async () => {
  const found = [];
  const despawn = (_, { world }) => found.push(world.query(Glow).length);
  const Glow = component('Glow', {}, { despawn });
  const { world } = await openVillage({ prefabs: { Orc: [Glow] } });
  world.entity('0,0#2').remove(Glow);
  expect(found).toEqual([0]);
});

test('spawn() refuses the iid of an LDtk entity that is not loaded, and takes a random UUID', async () => {
  const { world } = await openVillage();
  const iid = 'a315ac10-66b0-11ec-9cd7-99f223ad6ade';
  for (const id of [iid, `caves/${iid}`]) {
    expect(() => world.spawn('Orc', { x: 5, y: 5, id })).toThrow(`the id "${id}" is taken`);
  }
  const id = 'a315ac10-66b0-41ec-9cd7-99f223ad6ade';
  expect(world.spawn('Orc', { x: 5, y: 5, id }).id).toBe(id);
});

test('a spawned entity whose id is drawn later stays what it was, and the clash is reported', async () => {
  const zones = [{ id: 'a', x: 0, y: 0, objects: [] }];
  const { world, errors } = await openVillage({ zones });
  world.spawn('Orc', { x: 5, y: 5, id: 'guard' });
  await world.settled();
  zones[0].objects.push({ id: 'guard', type: 'Chest' });
  world.refresh([world.zones.get('a').file]);
  await world.settled();
  expect(world.entity('guard').type).toBe('Orc');
  expect(errors.splice(0)).toMatchObject([{ code: 'duplicate-id', place: 'entity "guard"' }]);
});

test('an entity that outlives zones is still saved once the zone under it is removed', async () => {
  const { world, reopen } = await openVillage();
  const source = fakeSource([{ id: 'raft', x: 0, y: 100 }]);
  const added = world.addZones(source, await source.open().index());
  world.spawn('Player', { id: 'pet', x: 50, y: 150 });
  await world.settled();
  added.remove();
  const later = await reopen();
  expect(later.world.entity('pet')).toMatchObject({ x: 50, y: 150 });
});

test('a relocated entity is on its way, not missing, until its own zone’s file has come', async () => {
  const { world, source, errors } = await openVillage();
  const heard = [];
  source.gated = true;
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  world.relocate('7,0#2', { x: 50, y: 50 });
  for (let attempt = 0; attempt < 4; attempt++) {
    await frames(world);
    heard.push(world.locate('7,0#2').state);
    source
      .last('7,0')
      .fail(new ZonekitError({ code: 'network', reason: 'offline', transient: true }));
    await vi.advanceTimersByTimeAsync(1000);
  }
  await frames(world);
  vi.useRealTimers();
  expect([heard, errors.splice(0).length]).toEqual([Array(4).fill('unloaded'), 1]);
  source.gated = false;
  world.update(2000);
  await world.settled();
  expect(world.locate('7,0#2').state).toBe('loaded');
});

test.each([
  [{ name: null }, 'name'],
  [{ layer: 2 }, 'layer'],
  [{ width: null }, 'width'],
  [{ props: [1] }, 'props'],
  [{ outlivesZones: 1 }, 'outlivesZones'],
  [{ id: 7 }, 'id'],
  [{ id: '' }, 'id'],
])('spawn() refuses %j, which no save could bring back', async (options, field) => {
  const { world, reopen } = await openVillage();
  expect(() => world.spawn('Orc', { x: 5, y: 5, ...options })).toThrow(
    expect.objectContaining({ code: 'usage', reason: expect.stringContaining(field) }),
  );
  await reopen();
});

test('whatever else would spoil a save is refused where it enters', async () => {
  const { world } = await openVillage();
  const box = { x: 0, y: 0, width: 1, height: 1 };
  expect(() => world.spawn(undefined, box)).toThrow('type');
  expect(() => world.observe({ ...box, id: 7 })).toThrow('id must be text');
  expect(() => world.observe({ ...box, player: null })).toThrow('player must be text');
  expect(() => component('Purse', {}, { version: 1.1 })).toThrow('whole number');
  await expect(openVillage({ seed: Infinity })).rejects.toThrow('seed');
});

test('each entity gets its own Map and Set, and shares the functions and instances in them', async () => {
  class Sword {}
  const [sword, greet] = [new Sword(), () => 'hello'];
  const defaults = {
    byName: new Map(Object.entries({ sword, greet, coins: [1] })),
    carried: new Set([sword]),
  };
  const Kit = component('Kit', defaults, { saved: false });
  const { world } = await openVillage({ prefabs: { Orc: [Kit] } });
  const [mine, yours] = ['0,0#2', '1,0#2'].map((id) => world.entity(id).get(Kit));
  expect(mine.byName.get('sword')).toBe(sword);
  expect(mine.byName.get('greet')).toBe(greet);
  mine.byName.get('coins').push(2);
  expect(mine.carried.delete(sword)).toBe(true);
  expect([yours.byName.get('coins'), yours.carried.size]).toEqual([[1], 1]);
});

test.each([
  ['a component with no name', () => component(''), 'needs a name'],
  ['a misspelt option', () => component('Lid', {}, { save: false }), 'has no option "save"'],
  ['a tile for a shape', (world) => world.entity('0,0#1').showTile(2), 'not drawn with a Tiled'],
  [
    'a tile for a spawned entity',
    (world) => world.spawn('Orc', { x: 0, y: 0 }).showTile(2),
    'view.show() or entity.play()',
  ],
  ['a spawn in no space', (world) => world.spawn('Orc', { x: 0, y: 0, space: 'moon' }), '"moon"'],
  [
    'a tile id that is no whole number',
    (world) => world.zones.get('0,0').setTile(0, 0, 'ground', { id: 0.5 }),
    'id must be a whole number',
  ],
  [
    'a value for a layer that has none',
    (world) => world.zones.get('0,0').setValue(0, 0, 'ground', 1),
    'layer "ground" is not an IntGrid',
  ],
  [
    'two observers with one id',
    (world) => [1, 2].map(() => world.observe({ x: 0, y: 0, width: 1, height: 1, id: 'eye' })),
    'already an observer with the id "eye"',
  ],
])('%s is refused with its cause', async (_, misuse, reason) => {
  const { world } = await openVillage();
  expect(() => misuse(world)).toThrow(
    expect.objectContaining({ code: 'usage', reason: expect.stringContaining(reason) }),
  );
});

test.each([
  [{ prefab: {} }, 'openWorld() has no option "prefab"; it takes source, view,'],
  [{ view: { stage: {} } }, 'view takes what a call such as pixiView(app) gives'],
  [{ plugins: [() => ({})] }, 'plugins takes a list of what calls such as gathering() give'],
  [{ plugins: { name: 'mine' } }, 'plugins takes a list of what calls'],
  [{ plugins: [null] }, 'plugins takes a list of what calls'],
  [{ policy: { main: undefined } }, 'policy takes what a call such as rooms() gives'],
  [{ prefabs: { Chest: undefined } }, 'prefab "Chest" takes a list'],
  [{ policy: rooms }, 'policy takes what a call such as rooms() gives'],
  [{ policy: { main: rooms } }, 'policy takes what a call such as rooms() gives'],
  [{ prefabs: { Chest: Lid } }, 'prefab "Chest" takes a list'],
  [{ prefabs: { Chest: Lid.with({ open: true }) } }, 'prefab "Chest" takes a list'],
  [{ prefabs: { Chest: { component: [Lid] } } }, 'prefab "Chest" has no option "component"'],
  [{ restore: { snapshot: {} } }, 'as world.snapshot() and save.snapshot are'],
])('a slip in the options of openWorld() is named at opening (%#)', async (options, reason) => {
  await expect(openVillage(options)).rejects.toThrow(reason);
});

test('an observer’s id is free once it is disposed of, and stays its successor’s', async () => {
  const { world } = await openVillage();
  const observe = () => world.observe({ x: 0, y: 0, width: 1, height: 1, id: 'eye' });
  observe().dispose();
  observe();
  world.update(0);
  expect(observe).toThrow('already an observer');
});

test('a hook that calls update() is reported, and the world goes on', async () => {
  const Eager = component('Eager', {}, { update: (_, { world }) => world.update(1) });
  const { world, errors } = await openVillage({ prefabs: { Orc: [Eager] } });
  world.update(10);
  expect(errors.splice(0)).toMatchObject([{ code: 'usage' }]);
  expect(world.timeMs).toBe(10);
});

test('an entity whose zone the world lacks is missing, and so is one that was drawn there', async () => {
  const { world } = await openVillage();
  const objects = [
    { id: 'cave#orc', type: 'Orc' },
    { id: 'cave#rat', type: 'Orc' },
  ];
  const cave = fakeSource([{ id: 'cave', x: 900, y: 0, objects }]);
  world.addZones(cave, await cave.open().index());
  world.relocate('cave#orc', { x: 850, y: 50 });
  world.relocate('cave#rat', { x: 950, y: 50 });
  const states = () => objects.map(({ id }) => world.locate(id).state);
  expect(states()).toEqual(['unloaded', 'unloaded']);
  await world.restore(world.snapshot());
  expect(states()).toEqual(['missing', 'missing']);
});

test.each(['a3030e7b-66b0-11ec-9cd7-81a9b1cce297', 'keep/12#7@16,32'])(
  'the LDtk entity %s may be in any zone that is unloaded',
  async (id) => {
    const { world } = await openVillage();
    expect(world.locate(id)).toEqual({ state: 'unloaded' });
  },
);

test('feet that are relocated onto a map’s bottom edge are in that map, whichever is loaded', async () => {
  const tree = { id: 'far#tree', x: 50, y: 50, box: { x: 0, y: -8, width: 8, height: 8 } };
  const zones = [
    { id: 'start', x: 0, y: 0 },
    { id: 'upper', x: 1000, y: 0 },
    { id: 'lower', x: 1000, y: 100 },
    { id: 'far', x: 5000, y: 0, objects: [tree] },
  ];
  const { world, reopen } = await openVillage({ zones });
  world.relocate(tree.id, { x: 1050, y: 100 });
  const later = await reopen();
  await world.settled();
  expect(world.locate(tree.id)).toMatchObject({ state: 'unloaded', zone: { id: 'upper' } });
  await later.goTo(10);
  expect(later.world.entity(tree.id)).toMatchObject({ state: 'attached', zone: { id: 'upper' } });
});

test('locate() gives the zone that an entity has just moved into', async () => {
  const { world } = await openVillage();
  world.entity('0,0#2').moveTo(150, 20);
  expect(world.locate('0,0#2').zone.id).toBe('1,0');
});
