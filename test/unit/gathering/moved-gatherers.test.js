// A save that is opened after the author has moved a gatherer to another LDtk level.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Gatherer } from '../../../src/gathering/index.ts';
import { ldtk } from '../../../src/sources/ldtk/node.ts';
import { openCamp } from '../../support/camp.js';
import { folderWith } from '../../support/folder.js';
import { entity, layer, level, project } from '../../support/ldtk.js';

const ID = 'iid-Forager';
const LEFT_EDGES = { West: 0, East: 6400 };
const BEFORE = { West: ['Base', 'Forager', 'Tree'], East: [] };
const AFTER = { West: ['Base', 'Tree'], East: ['Forager'] };

/** `drawn` has the classes in each level, which stand in a row. */
function open(drawn, zones, restore, options) {
  const levels = Object.entries(drawn).map(([name, types], uid) => {
    const entityInstances = types.map((type, column) => entity(type, { px: [16 * column, 0] }));
    const layerInstances = [layer('Entities', { entityInstances })];
    return level(name, { uid, worldX: LEFT_EDGES[name], layerInstances });
  });
  const source = ldtk(join(folderWith({ 'world.ldtk': project({ levels }) }), 'world.ldtk'));
  return openCamp({}, { source, zones, world: { restore, ...options } });
}

async function savedWithUpgrade() {
  const { world, work, run } = await open(BEFORE, ['West']);
  work.configure(ID, { capacity: 25 });
  await run(3000);
  expect(work.gatherer(ID).cargo).toEqual({ wood: 4 });
  return world.snapshot();
}

function expectInEast({ world, work }) {
  expect(world.entity(ID)).toMatchObject({ x: 6400, y: 0, zone: { id: 'East' } });
  expect(world.entity(ID).get(Gatherer)).toMatchObject({ capacity: 25, cargo: { wood: 4 } });
  expect(work.gatherer(ID)).toMatchObject({ x: 6400, reason: 'no-base' });
}

test.each([[['East']], [['West']], [['West', 'East']], [['East', 'West']]])(
  'it keeps its upgrades and cargo, and starts where it is drawn, with %j loaded first',
  async (zones) => {
    const game = await open(AFTER, zones, await savedWithUpgrade());
    await game.watch('East');
    await game.run(100);
    expectInEast(game);
    await game.watch('West');
    await game.run(100);
    expect(game.work.gatherer(ID)).toMatchObject({ x: 6400 });
    expect(game.errors).toEqual([]);
  },
);

test('it keeps them through a save that is made before its new level has been seen', async () => {
  const { world, work } = await open(AFTER, ['West'], await savedWithUpgrade());
  expect(work.gatherer(ID)).toBeUndefined();
  const game = await open(AFTER, ['East'], world.snapshot());
  await game.run(100);
  expectInEast(game);
});

test('it keeps them where its old level has been deleted', async () => {
  const game = await open({ East: ['Forager'] }, ['East'], await savedWithUpgrade());
  await game.run(100);
  expectInEast(game);
});

test('it does not go with its old level while the work is still catching up', async () => {
  // With one slice an update, it stays behind however fast the machine is.
  const { world, work, pin, run } = await open(AFTER, [], await savedWithUpgrade(), {
    frameBudgetMs: 0,
  });
  const isCatchingUp = [];
  world.spawn('Tree', { x: 48, y: 16, props: { wood: 1e9 } });
  work.advance(2e8);
  for (const id of ['East', 'West']) {
    pin(id);
    while (world.zones.get(id).state !== 'attached') {
      world.update(1);
      await new Promise(setImmediate);
    }
    isCatchingUp.push(work.progress < 1);
  }
  expect(isCatchingUp).toEqual([true, true]);
  await run(100);
  expect(work.gatherer(ID)).toMatchObject({ x: 6400 });
});
