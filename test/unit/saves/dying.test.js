// Saves that are taken after destroy(), and before the update in which its hooks run.
import { describe, expect, test } from 'vitest';
import { component } from '../../../src/node.ts';
import { undoChanges } from '../../../src/saves/undo-changes.ts';
import { openSaves } from '../../../src/slots/node.ts';
import { drawCamp, openCamp } from '../../support/camp.js';
import { fakeSource } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { Health, Lid, openVillage, PREFABS } from '../../support/village.js';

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
  let gold = 0;
  const spawn = ({ id }, saved) => id === 'box' && given.push(saved);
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

  test('when the level that it died in is replayed', async () => {
    const { world } = await openVillage({ prefabs });
    world.entity('1,0#1').moveTo(30, 30);
    world.entity('1,0#1').destroy();
    const snapshot = world.snapshot();
    undoChanges(snapshot, (key) => key === world.zones.get('0,0').key);
    await world.restore(snapshot);
    expect(world.locate('1,0#1').state).toBe('destroyed');
  });
});
