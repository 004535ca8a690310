// Saves that are taken after destroy(), and before the update in which its hooks run.
import { describe, expect, test } from 'vitest';
import { component } from '../../../src/node.ts';
import { undoChanges } from '../../../src/saves/undo-changes.ts';
import { openSaves } from '../../../src/slots/node.ts';
import { drawCamp, openCamp } from '../../support/camp.js';
import { fakeSource, middleOf, openTestWorld } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { drawnMap, fixturesIn, openPhysics } from '../../support/physics.js';
import { Health, idsOf, Lid, openVillage, PREFABS, villageZones } from '../../support/village.js';

const Spill = component(
  'Spill',
  {},
  {
    despawn(_, chest) {
      const { world, state, x, y } = chest;
      if (state !== 'destroyed') return;
      for (const name of chest.get(Lid).loot) world.spawn('Loot', { x, y, name });
    },
  },
);
const prefabs = { ...PREFABS, Chest: [Lid, Spill] };

const lootIn = (world) => world.query([], { type: 'Loot' }).map(({ name, x }) => `${name} ${x}`);

describe('the loot of a despawn hook', () => {
  test.each([
    ['drawn', (world) => world.entity('0,0#1')],
    ['drawn in another zone', (world) => world.entity('1,0#1')],
    ['spawned', (world) => world.spawn('Chest', { x: 5, y: 5 })],
    ['given an id', (world) => world.spawn('Chest', { x: 5, y: 5, id: 'box' })],
    ['the world’s own', (world) => world.spawn('Chest', { x: 5, y: 5, outlivesZones: true })],
  ])('comes once from a snapshot, of a chest that was %s', async (_, find) => {
    const village = await openVillage({ prefabs });
    const chest = find(village.world);
    await village.world.settled();
    chest.get(Lid).loot = ['key'];
    chest.moveTo(30, 30);
    chest.destroy();
    const later = await village.reopen();
    await village.world.settled();
    expect(later.world.snapshot()).toEqual(village.world.snapshot());
    await later.leaveAndReturn();
    for (const { world } of [village, later, await later.reopen()])
      expect([lootIn(world), world.locate(chest.id).state]).toEqual([['key 30'], 'destroyed']);
  });

  test('comes at each respawn, and what followed the checkpoint is undone', async () => {
    const { world } = await openVillage({ prefabs });
    world.entity('0,0#1').destroy();
    world.checkpoint();
    world.entity('0,0#2').get(Health).hp = 0;
    for (let life = 0; life < 2; life++) {
      await world.respawn();
      expect([lootIn(world), world.entity('0,0#2').get(Health).hp]).toEqual([['coin 10'], 10]);
    }
  });

  test.each([
    ['a save', (saves, world) => saves.save('slot', world)],
    ['the autosave of a world that ends', (_, world) => world.dispose()],
  ])('comes from %s', async (_, save) => {
    const saves = await openSaves(folderWith({}));
    const { world } = await openVillage({ prefabs });
    saves.autosave('slot', world);
    world.entity('0,0#1').destroy();
    await save(saves, world);
    const { snapshot: restore } = await saves.load('slot');
    expect(lootIn((await openVillage({ prefabs, restore })).world)).toEqual(['coin 10']);
  });

  test('is not doubled by a checkpoint that is taken among the hooks', async () => {
    const { world } = await openVillage({ prefabs });
    const stop = world.on('destroyed', ({ id }) => id === '0,0#1' && world.checkpoint());
    world.entity('0,0#1').destroy();
    world.entity('1,0#1').moveTo(30, 30);
    world.entity('1,0#1').destroy();
    world.snapshot();
    await world.settled();
    stop();
    await world.respawn();
    expect(lootIn(world)).toEqual(['coin 10', 'coin 30']);
  });

  test('waits for its zone to attach, through loads and saves', async () => {
    const village = await openVillage({ prefabs });
    await village.goTo(1);
    village.world.entity('1,0#1').destroy();
    const later = await village.reopen();
    expect(later.world.locate('1,0#1').state).toBe('destroyed');
    await later.leaveAndReturn();
    expect(later.world.query([], { type: 'Loot', paused: true })).toEqual([]);
    for (const { world, goTo } of [await later.reopen(), later]) {
      await goTo(1);
      expect(lootIn(world)).toEqual(['coin 110']);
    }
  });
});

test('plugins and listeners hear of it as of any entity, and find its neighbours attached', async () => {
  const heard = [];
  const hear = (what) => (entity, saved) => {
    const neighbours = entity.world.query(Health).length;
    if (entity.id === '0,0#1') heard.push([what, entity.state, neighbours, saved]);
  };
  let gold = 0;
  const plugin = { name: 'ecs', spawn: hear('spawn'), despawn: hear('despawn') };
  const { world } = await openVillage({ plugins: [{ ...plugin, capture: () => gold }] });
  world.on('spawned', (entity) => entity.on('destroyed', () => hear('its own')(entity)));
  world.on('destroyed', hear('the world’s'));
  gold = 7;
  world.entity('0,0#1').destroy();
  world.checkpoint();
  await world.settled();
  heard.length = 0;
  await world.respawn();
  expect(heard).toEqual([
    ['spawn', 'destroyed', 1, 7],
    ['its own', 'destroyed', 1, undefined],
    ['the world’s', 'destroyed', 1, undefined],
    ['despawn', 'destroyed', 1, undefined],
  ]);
});

test('a value that cannot be saved is no obstacle in a destroyed entity', async () => {
  const { world, reopen } = await openVillage({ prefabs });
  world.entity('0,0#1').get(Lid).open = new Map();
  world.entity('0,0#1').destroy();
  expect(lootIn((await reopen()).world)).toEqual(['coin 10']);
});

test('an entity that takes the id of a destroyed one has nothing of its state', async () => {
  const given = [];
  const givenToDead = [];
  let gold = 0;
  const spawn = ({ id, state }, saved) =>
    id === 'box' && (state === 'destroyed' ? givenToDead : given).push(saved);
  const { world, reopen } = await openVillage({
    plugins: [{ name: 'ecs', spawn, capture: () => gold }],
  });
  const old = world.spawn('Chest', { x: 5, y: 5, id: 'box' });
  old.on('destroyed', () => {});
  await world.settled();
  gold = 7;
  old.destroy();
  world.snapshot();
  world.spawn('Orc', { x: 5, y: 5, id: 'box' });
  const later = await reopen();
  await world.settled();
  expect([later.world.entity('box').type, world.entity('box').type]).toEqual(['Orc', 'Orc']);
  expect(given).toEqual([undefined, undefined, undefined]);
  expect(givenToDead).toEqual([7]);
});

test('hooks run though the id has been used again far away, and leave nothing in saves', async () => {
  const village = await openVillage({ prefabs });
  const old = village.world.spawn('Chest', { x: 5, y: 5, id: 'box' });
  await village.world.settled();
  old.destroy();
  const restore = village.world.snapshot();
  const { world } = await openTestWorld({ source: fakeSource(villageZones()), prefabs, restore });
  world.spawn('Orc', { x: 705, y: 5, id: 'box' });
  world.observe(middleOf(0));
  await world.settled();
  expect([lootIn(world), JSON.stringify(world.snapshot()).includes('dying')]).toEqual([
    ['coin 5'],
    false,
  ]);
});

test('a spawn hook that had yet to run does its work once after a restore', async () => {
  function spawn(nest, { world, x, y }) {
    if (!nest.hasLaid) world.spawn('Loot', { x, y, name: 'egg' });
    nest.hasLaid = true;
  }
  const Nest = [component('Nest', { hasLaid: false }, { spawn })];
  const village = await openVillage({ prefabs: { Nest } });
  village.world.spawn('Nest', { x: 5, y: 5 });
  const later = await village.reopen();
  expect([lootIn(later.world), lootIn((await later.reopen()).world)]).toEqual([
    ['egg 5'],
    ['egg 5'],
  ]);
});

describe('a death that is pending', () => {
  const listener = () => {};

  test.each([
    ['nothing', false, () => {}],
    ['a listener that has left', false, ({ world }) => world.on('destroyed', listener)()],
    ['a hook of a component that has yet to spawn', false, (orc) => orc.add(Spill)],
    ['a listener of its own', true, (orc) => orc.on('destroyed', listener)],
    ['a listener of the world’s', true, ({ world }) => world.on('destroyed', listener)],
  ])('with %s to hear of it, adds to a snapshot: %s', async (_, isHeard, listen) => {
    const { world } = await openVillage({ prefabs });
    listen(world.entity('0,0#2'));
    world.entity('0,0#2').destroy();
    const before = JSON.stringify(world.snapshot());
    await world.settled();
    expect(before !== JSON.stringify(world.snapshot())).toBe(isHeard);
  });

  test('is not saved for the gathering plugin’s sake', async () => {
    const { world, ids } = await openCamp(drawCamp(['B.F.T']));
    world.entity(ids.T[0]).destroy();
    const before = world.snapshot().zones;
    await world.settled();
    expect(before).toEqual(world.snapshot().zones);
  });
});

describe('one that died away from home stays dead', () => {
  test('when the zone that it died in is removed', async () => {
    const cave = fakeSource([{ id: 'cave', x: 0, y: 100 }]);
    const entries = await cave.open().index();
    const village = await openVillage({ prefabs });
    const added = village.world.addZones(cave, entries);
    added.zones[0].pin();
    village.world.entity('0,0#1').moveTo(50, 150);
    await village.world.settled();
    village.world.entity('0,0#1').destroy();
    village.world.snapshot();
    added.remove();
    const later = await village.reopen();
    expect(later.world.locate('0,0#1').state).toBe('destroyed');
  });

  test('when the level that it died in is replayed, which undoes its loot', async () => {
    const { world } = await openVillage({ prefabs });
    world.entity('1,0#1').moveTo(30, 30);
    world.entity('1,0#1').destroy();
    const snapshot = world.snapshot();
    undoChanges(snapshot, (key) => key === world.zones.get('0,0').key);
    await world.restore(snapshot);
    expect([world.locate('1,0#1').state, lootIn(world)]).toEqual(['destroyed', []]);
  });
});

describe('a zone that is removed with a pending death in it', () => {
  const orc = { id: 'den#orc', type: 'Orc', x: 5, y: 5 };
  const den = { id: 'den', x: 0, y: 100, objects: [orc] };
  const cave = { id: 'cave', x: 100, y: 100 };

  async function add(world, ...zones) {
    const source = fakeSource(zones);
    return world.addZones(source, await source.open().index());
  }

  async function killInCave(world) {
    for (const id of ['den', 'cave']) world.zones.get(id).pin();
    await world.settled();
    world.on('destroyed', () => {});
    world.entity(orc.id).moveTo(150, 150);
    world.entity(orc.id).destroy();
    world.snapshot();
  }

  test('keeps it for a home that a restored game has yet to add', async () => {
    const village = await openVillage();
    await add(village.world, den, cave);
    await killInCave(village.world);
    const { world } = await village.reopen();
    (await add(world, cave)).remove();
    await add(world, den);
    expect(world.locate(orc.id).state).toBe('destroyed');
  });

  test.each([
    ['first', [den, cave]],
    ['last', [cave, den]],
  ])('keeps nothing of a home that goes with it, listed %s', async (_, zones) => {
    const { world } = await openVillage();
    const added = await add(world, ...zones);
    await killInCave(world);
    added.remove();
    expect(world.snapshot().zones).toEqual({});
  });

  test('keeps nothing if it is the home', async () => {
    const { world } = await openVillage();
    const added = await add(world, den);
    await add(world, cave);
    await killInCave(world);
    added.remove();
    expect(world.snapshot().zones).toEqual({});
  });

  test('keeps the loot of a spawned chest that had just left it', async () => {
    const village = await openVillage({ prefabs });
    const added = await add(village.world, den);
    const chest = village.world.spawn('Chest', { x: 5, y: 105, id: 'box' });
    await village.world.settled();
    chest.moveTo(30, 30);
    chest.destroy();
    added.remove();
    expect(lootIn((await village.reopen()).world)).toEqual(['coin 30']);
  });

  test('leaves its hooks to run when its home is added after a restore', async () => {
    const village = await openVillage();
    await add(village.world, den, cave);
    await killInCave(village.world);
    const { world } = await village.reopen();
    const heard = [];
    world.on('destroyed', ({ id }) => heard.push(id));
    (await add(world, cave)).zones[0].pin();
    world.observe(middleOf(1, 1));
    await world.settled();
    await add(world, den);
    await world.settled();
    expect(heard).toEqual([orc.id]);
  });
});

describe('hooks wait only until the zone is as it was', () => {
  test('so one that outlives zones is heard of without a visit, and after the opening', async () => {
    const village = await openVillage();
    village.world.on('destroyed', () => {});
    const pet = village.world.spawn('Player', { x: 705, y: 5 });
    await village.world.settled();
    pet.destroy();
    const restore = village.world.snapshot();
    const source = fakeSource(villageZones());
    const { world } = await openTestWorld({ source, prefabs: PREFABS, restore });
    const heard = [];
    world.on('destroyed', ({ id }) => heard.push(id));
    await world.settled();
    expect(heard).toEqual([pet.id]);
    world.observe(middleOf(7));
    await world.settled();
    expect(heard).toEqual([pet.id]);
    await world.restore(restore);
    expect(heard).toEqual([pet.id, pet.id]);
  });

  test('so the loot of one in a paused zone comes when that has loaded', async () => {
    const village = await openVillage({ prefabs });
    village.world.entity('1,0#1').destroy();
    const { world } = await village.reopen();
    expect(world.zones.get('1,0').state).toBe('loaded');
    expect(world.query([], { type: 'Loot', paused: true })).toHaveLength(1);
  });

  test('and a zone that fails to load loses none', async () => {
    const village = await openVillage({ prefabs });
    village.world.entity('0,0#1').destroy();
    let isBroken = true;
    function* prepare() {
      yield;
      if (isBroken) throw new Error('broken');
    }
    const later = await village.reopen({ plugins: [{ prepare }] });
    expect(later.world.zones.get('0,0').status).toBe('failed');
    isBroken = false;
    await later.leaveAndReturn();
    expect(lootIn(later.world)).toEqual(['coin 10']);
  });
});

test.each([
  ['deleted', (zones) => zones.slice(1)],
  ['renamed', ([first, ...rest]) => [{ ...first, id: 'new', objects: [] }, ...rest]],
])('a death outlasts the zone that it was in, which the author has %s', async (_, edit) => {
  const village = await openVillage({ prefabs });
  village.world.entity('1,0#1').moveTo(30, 30);
  village.world.entity('1,0#1').destroy();
  const later = await village.reopen({ zones: edit(villageZones()) });
  await later.goTo(1);
  const { entities } = later.world.zones.get('1,0');
  expect([later.world.locate('1,0#1').state, idsOf(entities)]).toEqual(['destroyed', ['1,0#2']]);
});

test('a slot that is saved before the hooks and after them gives the loot once', async () => {
  const saves = await openSaves(folderWith({}));
  const { world } = await openVillage({ prefabs });
  await saves.save('slot', world);
  world.entity('1,0#1').moveTo(30, 30);
  world.entity('1,0#1').destroy();
  for (let round = 0; round < 2; round++) {
    await saves.save('slot', world);
    const { snapshot: restore } = await saves.load('slot');
    expect(JSON.stringify(restore).includes('dying')).toBe(round === 0);
    expect(lootIn((await openVillage({ prefabs, restore })).world)).toEqual(['coin 30']);
    await world.settled();
  }
});

test('the body of one that is back for its hooks leaves nothing in the physics', async () => {
  const { world, physics, put, run, log } = await openPhysics([drawnMap(['....', '####'])]);
  const count = () => fixturesIn(physics.worldOf(world.spaces[0])).length;
  put('Ball', 24, 8);
  run(5);
  const before = count();
  const crate = put('Crate', 24, 8);
  world.update(0);
  const heard = [];
  world.on('destroyed', ({ id }) => heard.push(id));
  crate.destroy();
  world.checkpoint();
  await world.respawn();
  log.length = 0;
  run(5);
  expect([count(), heard, log.filter((line) => line.includes('crate'))]).toEqual([
    before,
    ['crate', 'crate'],
    [],
  ]);
});

test('an observer is not put on a dying player in another space', async () => {
  const zones = [...villageZones(), { id: 'cave', x: 0, y: 0, space: 'cave' }];
  const village = await openVillage({ zones });
  const camera = { ...middleOf(0), id: 'one', player: 'Player' };
  const observer = village.world.observe(camera);
  observer.travel('cave');
  await village.world.settled();
  village.world.on('destroyed', () => {});
  observer.player.destroy();
  const restore = village.world.snapshot();
  restore.world.observers.one = { ...middleOf(0), space: 'main' };
  const { world } = await openVillage({ zones, restore });
  expect(world.observe(camera).space).toBe('main');
});
