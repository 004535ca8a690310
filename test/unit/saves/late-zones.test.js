// Zones that a game adds again only after a restore, or not at all.
import { describe, expect, test } from 'vitest';
import { fakeSource, idsIn, middleOf, openTestWorld } from '../../support/fake-source.js';

const CAT = 'field#cat';

/** A cat that is drawn in a field has been carried into a cave, which is an added zone. */
async function catInCave(space, plugins) {
  const later = fakeSource([{ id: 'cave', x: 500, y: 0, space }]);
  const entries = await later.open().index();
  const source = fakeSource([{ id: 'field', x: 0, y: 0, objects: [{ id: CAT, x: 10, y: 10 }] }]);
  const { world } = await openTestWorld({ source, plugins });
  const addCave = () => world.addZones(later, entries).zones[0];
  world.observe(middleOf(0));
  addCave();
  await world.settled();
  const porter = Object.assign(world.observe(middleOf(0)), { player: world.entity(CAT) });
  porter.travel('cave', { at: { x: 550, y: 50 } });
  await world.settled();
  porter.dispose();
  await world.settled();
  world.checkpoint();
  return { world, addCave };
}

async function expectCatIn(cave, world) {
  await world.settled();
  expect(world.entity(CAT)).toBeUndefined();
  cave.pin('attached');
  await world.settled();
  expect(world.entity(CAT)).toMatchObject({ zone: { id: 'cave' }, x: 548, y: 48 });
}

test.each(['', 'below'])(
  'a visitor is back in a zone of the space %j that is added after its own has loaded',
  async (space) => {
    const { world, addCave } = await catInCave(space);
    await world.respawn();
    await expectCatIn(addCave(), world);
  },
);

test('a visitor is back in a zone that a plugin adds again, and that loads after its own', async () => {
  const { world, addCave } = await catInCave('below', [{ name: 'cave', restore: () => addCave() }]);
  await world.respawn();
  await expectCatIn(world.zones.get('cave'), world);
});

test('a visitor that the game has moved meanwhile stays where it is', async () => {
  const { world, addCave } = await catInCave('below');
  await world.respawn();
  world.entity(CAT).moveTo(20, 20);
  addCave().pin('attached');
  await world.settled();
  expect(world.entity(CAT)).toMatchObject({ zone: { id: 'field' }, x: 20 });
});

test('an observer with no id goes to its player if a restore takes its space', async () => {
  const { world } = await openTestWorld({ source: fakeSource([{ id: 'field', x: 0, y: 0 }]) });
  const camera = world.observe({ ...middleOf(0), player: 'Player' });
  camera.travel('field', { at: { x: 20, y: 30 } });
  await world.settled();
  world.checkpoint();
  const later = fakeSource([{ id: 'cave', x: 500, y: 0, space: 'below' }]);
  world.addZones(later, await later.open().index());
  camera.travel('cave');
  await world.settled();
  await world.respawn();
  expect(camera).toMatchObject({ space: 'main', x: 15, y: 25 });
  expect(idsIn(world, 'attached')).toEqual(['field']);
});

test('an observer with no player waits in a space that is added again after a restore', async () => {
  const { world, addCave } = await catInCave('below');
  world.observe({ ...middleOf(0), id: 'host' });
  const guest = world.observe({ ...middleOf(5), id: 'guest', space: 'below' });
  await world.settled();
  await world.restore(world.snapshot());
  addCave();
  await world.settled();
  expect(guest).toMatchObject({ ...middleOf(5), space: 'below' });
  expect(idsIn(world, 'attached')).toEqual(['field', 'cave']);
});

test('an entity that the author has moved out of a zone is not recalled when that is added', async () => {
  async function open(home, restore) {
    const objectsIn = (id) => (id === home ? [{ id: 'iid-cat', x: 10, y: 10 }] : []);
    const later = fakeSource([{ id: 'cave', x: 500, y: 0, objects: objectsIn('cave') }]);
    const source = fakeSource([{ id: 'field', x: 0, y: 0, objects: objectsIn('field') }]);
    const { world } = await openTestWorld({ source, restore });
    world.observe(middleOf(0));
    await world.settled();
    world.addZones(later, await later.open().index()).zones[0].pin('attached');
    await world.settled();
    return world;
  }
  const before = await open('cave');
  before.entity('iid-cat').moveTo(550, 50);
  const world = await open('field', before.snapshot());
  expect(world.entity('iid-cat')).toMatchObject({ zone: { id: 'field' }, x: 10 });
});

describe('a save that is made before a visitor’s zone is added again', () => {
  async function savedMeanwhile(change) {
    const { world, addCave } = await catInCave('below');
    await world.respawn();
    change?.(world.entity(CAT));
    return { world, addCave, saved: world.snapshot() };
  }

  test('does not cost the visitor its place in the running game', async () => {
    const { world, addCave } = await savedMeanwhile();
    await expectCatIn(addCave(), world);
  });

  test('has the visitor’s place, and what has changed meanwhile', async () => {
    const { world, addCave, saved } = await savedMeanwhile((cat) => {
      cat.props.isFed = true;
    });
    await world.restore(saved);
    await expectCatIn(addCave(), world);
    expect(world.entity(CAT).props.isFed).toBe(true);
  });

  test('has the new place of a visitor that the game has moved', async () => {
    const { world, addCave, saved } = await savedMeanwhile((cat) => cat.moveTo(20, 20));
    await world.restore(saved);
    addCave().pin('attached');
    await world.settled();
    expect(world.entity(CAT)).toMatchObject({ zone: { id: 'field' }, x: 20 });
  });
});

describe('a visitor that is not in memory, and whose zone the world lacks', () => {
  async function withoutCave() {
    const { world } = await catInCave('below');
    for (const observer of world.observers) observer.dispose();
    await world.respawn();
    expect(world.entity(CAT)).toBeUndefined();
    return { world, field: world.zones.get('field') };
  }

  test('is located in the zone that it will start in', async () => {
    const { world, field } = await withoutCave();
    expect(world.locate(CAT)).toEqual({ state: 'unloaded', zone: field });
  });

  test('can be relocated', async () => {
    const { world, field } = await withoutCave();
    world.relocate(CAT, { x: 30, y: 40 });
    field.pin('attached');
    await world.settled();
    expect(world.entity(CAT)).toMatchObject({ zone: field, x: 30, y: 40 });
  });
});
