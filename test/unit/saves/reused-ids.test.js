// A destroyed entity whose last hooks a save holds, and whose id another entity has taken.
import { describe, expect, test } from 'vitest';
import { component } from '../../../src/node.ts';
import { drawCamp, middle, openCamp } from '../../support/camp.js';
import { fakeSource, middleOf, openTestWorld } from '../../support/fake-source.js';
import { Health, openVillage, villageZones } from '../../support/village.js';

const Spill = component(
  'Spill',
  {},
  {
    despawn(_, { world, state, x, y }) {
      if (state === 'destroyed') world.spawn('Loot', { x, y });
    },
  },
);
const prefabs = { Box: [Spill], Orc: [Health], Player: [Spill] };

const lootIn = (world) => world.query([], { type: 'Loot' }).map(({ x }) => x);

/** Opens a save as a game that keeps its own objects by id. `heard` is what it is told of one id. */
async function openWith(restore, id) {
  const heard = [];
  const hear = (what) => (entity) => {
    if (entity.id === id) heard.push(`${what} ${entity.type} ${entity.x}`);
  };
  const plugins = [{ spawn: hear('spawn'), despawn: hear('despawn') }];
  const source = fakeSource(villageZones());
  const { world } = await openTestWorld({ source, prefabs, plugins, restore });
  world.on('destroyed', hear('destroyed'));
  return { world, heard };
}

async function withDestroyedBox() {
  const village = await openVillage({ prefabs });
  const box = village.world.spawn('Box', { x: 5, y: 5, id: 'box' });
  await village.world.settled();
  box.destroy();
  return village;
}

const LAST_OF_BOX = ['spawn Box 5', 'destroyed Box 5', 'despawn Box 5'];

test.each([
  ['where it died', '0,0', 50],
  ['far away', '7,0', 750],
])('a dead player drops its loot before a trip spawns the next %s', async (_, start, x) => {
  const eye = { ...middleOf(0), id: 'eye', player: 'Player' };
  const village = await openVillage({ prefabs });
  const first = village.world.observe(eye);
  await Promise.all([first.travel('0,0', { at: { x: 30, y: 30 } }), village.world.settled()]);
  first.player.destroy();

  const { world, heard } = await openWith(village.world.snapshot(), 'eye.player');
  const camera = world.observe(eye);
  world.on('travelled', () => heard.push('travelled'));
  camera.travel(start);
  await world.settled();
  const last = ['spawn Player 30', 'destroyed Player 30', 'despawn Player 30'];
  expect(heard).toEqual([...last, `spawn Player ${x}`, 'travelled']);
  camera.travel('0,0');
  await world.settled();
  expect([lootIn(world), camera.player.state]).toEqual([[30], 'attached']);
});

describe('an id that was used again before the save', () => {
  test.each([
    ['in the same zone', { x: 9 }, ['spawn Orc 9']],
    ['by one that outlives zones', { x: 709, outlivesZones: true }, ['spawn Orc 709']],
    ['in a zone that stays unloaded', { x: 709 }, []],
  ])('%s keeps the order of a game that goes on', async (_, options, ofOrc) => {
    const village = await withDestroyedBox();
    village.world.spawn('Orc', { y: 5, id: 'box', ...options }).get(Health).hp = 3;
    const { world, heard } = await openWith(village.world.snapshot(), 'box');
    expect(heard).toEqual([]);
    world.observe(middleOf(0));
    await Promise.all([world.settled(), village.world.settled()]);
    expect([heard, lootIn(world)]).toEqual([[...LAST_OF_BOX, ...ofOrc], [5]]);
    expect(world.snapshot().zones).toEqual(village.world.snapshot().zones);
  });

  test('gives the loot once at each respawn', async () => {
    const { world } = await withDestroyedBox();
    world.spawn('Orc', { x: 9, y: 5, id: 'box' });
    world.checkpoint();
    for (let life = 0; life < 2; life++) {
      await world.respawn();
      expect([lootIn(world), world.entity('box').type]).toEqual([[5], 'Orc']);
    }
  });
});

describe('an id that is used again after the restore', () => {
  test('by one that is destroyed at once costs no loot', async () => {
    const { world } = await openWith((await withDestroyedBox()).world.snapshot(), 'box');
    world.spawn('Orc', { x: 9, y: 5, id: 'box' }).destroy();
    await world.settled();
    world.observe(middleOf(0));
    await world.settled();
    expect(lootIn(world)).toEqual([5]);
  });

  test('by one that the last hooks destroy is not announced', async () => {
    const { world, heard } = await openWith((await withDestroyedBox()).world.snapshot(), 'box');
    world.on('destroyed', ({ id }) => world.entity(id)?.destroy());
    world.spawn('Orc', { x: 9, y: 5, id: 'box', outlivesZones: true });
    await world.settled();
    expect(heard).toEqual([...LAST_OF_BOX, 'destroyed Orc 9']);
  });
});

test('a gatherer that is hired out of sight, under a dead one’s id, outlasts those hooks', async () => {
  const camp = drawCamp(['B.T|...|...|B.T']);
  const { world, run } = await openCamp(camp);
  const hire = (column) => world.spawn('Forager', { ...middle(column, 0), id: 'hand' });
  world.on('destroyed', () => {});
  const old = hire(1);
  await run(100);
  old.destroy();
  hire(10);
  const later = await openCamp(camp, { world: { restore: world.snapshot() } });
  await later.run(1000);
  expect(later.work.gatherer('hand')).toMatchObject({ base: camp.ids.B[1] });
});
