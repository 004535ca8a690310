// Nodes that are used up out of sight, in numbers.
import { expect, test } from 'vitest';
import { ZonekitError } from '../../../src/base/errors.ts';
import { drawCamp, middle, openCamp } from '../../support/camp.js';
import { atlasOf } from '../../support/camp-atlas.js';
import { frames, idsIn } from '../../support/fake-source.js';

const HOUR = 3_600_000;
const GROVE = drawCamp([`BF${'T'.repeat(40)}`]);
const savedNodesOf = (world) =>
  world.snapshot().world.plugins.gathering.things.filter(({ role }) => role === 'node');

test('a save does not grow with the nodes that are used up out of sight', async () => {
  const { world, work, heard, watch } = await openCamp(drawCamp(['BF.T']));
  await watch();
  work.on('depleted', () => world.spawn('Tree', middle(3, 0)));
  work.advance(HOUR);
  await world.settled();
  expect(heard('depleted').length).toBeGreaterThan(400);
  expect(JSON.stringify(world.snapshot()).length).toBeLessThan(3000);
  expect(idsIn(world, 'unloaded')).toEqual(['0']);
});

test('they leave the same stumps and events as those that were watched', async () => {
  const atlas = atlasOf(['tree_idle', 'tree_stump']);
  async function play(...zones) {
    const { world, events, run, watch } = await openCamp(GROVE, { atlas });
    const destroyed = [];
    world.on('destroyed', ({ id, type }) => destroyed.push(`${type} ${id}`));
    await watch(...zones);
    await run(HOUR);
    expect([savedNodesOf(world), destroyed.length]).toEqual([[], 40]);
    await watch();
    expect(world.assets.list().flatMap(({ holders }) => holders)).toEqual([]);
    await watch('0');
    const stumps = world.query([], { type: 'Stump' });
    const shown = stumps.map(({ x, y, animation }) => `${animation.name} ${x} ${y}`);
    return { events, destroyed: destroyed.sort(), shown: shown.sort() };
  }
  const watched = await play('0');
  expect(watched.shown).toHaveLength(40);
  expect(await play()).toEqual(watched);
});

test('a visit or a restore at any moment of clearing them leaves one stump of each', async () => {
  const atlas = atlasOf(['tree_stump']);
  for (let steps = 0; steps < 8; steps++) {
    for (const isRestored of [false, true]) {
      const { world, work, watch } = await openCamp(GROVE, { atlas });
      await watch();
      world.update(HOUR);
      await frames(world, steps);
      if (isRestored) await world.restore(world.snapshot());
      await watch('0');
      expect(world.query([], { type: 'Stump' })).toHaveLength(40);
      expect([work.stock().wood, savedNodesOf(world)]).toEqual([240, []]);
    }
  }
});

test('a zone that cannot be read keeps them, quietly, until a restore can read it', async () => {
  let isDown = false;
  const before = () => {
    if (isDown) throw new ZonekitError({ code: 'bad-file', reason: 'cut short' });
  };
  const { world, errors, run, watch } = await openCamp(GROVE, { before });
  await watch();
  isDown = true;
  await run(HOUR);
  expect([savedNodesOf(world).length, errors]).toEqual([40, []]);
  const later = await openCamp(GROVE, { zones: [], world: { restore: world.snapshot() } });
  expect(savedNodesOf(later.world)).toEqual([]);
});

test('a base is demolished from afar through a peek', async () => {
  const { world, work, ids, run, watch } = await openCamp(drawCamp(['BF.T']));
  await watch();
  await run(30_000);
  function* demolish(id) {
    const { entities } = yield* world.peek(world.locate(id).zone);
    entities.find((entity) => entity.id === id).destroy();
  }
  world.run(demolish(ids.B[0]));
  await world.settled();
  await run(100);
  expect([work.stock().wood, work.gatherer(ids.F[0]).reason]).toEqual([0, 'no-base']);
});
