import { expect, test } from 'vitest';
import {
  fakeSource,
  frames,
  gridOfZones,
  middleOf,
  openTestWorld,
} from '../../support/fake-source.js';

test.each([
  ['a place', { x: Number.NaN }],
  ['a size', { stated: { width: undefined } }],
])('an entry with %s that is no number is refused, with the others', async (_, fault) => {
  const { world } = await openTestWorld({ source: fakeSource(gridOfZones(1)) });
  const cave = { id: 'cave', space: 'below', x: 0, y: 0 };
  const source = fakeSource([cave, { ...cave, id: 'pit', ...fault }]);
  const entries = await source.open().index();
  expect(() => world.addZones(source, entries)).toThrow('needs finite numbers');
  expect([...world.zones.keys()]).toEqual(['0,0']);
});

test.each(['id', 'file', 'origin', 'bounds'])('an entry with no %s is refused', async (field) => {
  const { world } = await openTestWorld({ source: fakeSource(gridOfZones(1)) });
  const source = fakeSource(gridOfZones(2), { name: 'cave' });
  const entries = await source.open().index();
  delete entries[1][field];
  const reason = expect.stringMatching(`entry 1 .*"${field}"`);
  expect(() => world.addZones(source, entries)).toThrow(
    expect.objectContaining({ code: 'usage', reason }),
  );
  expect([...world.zones.keys()]).toEqual(['0,0']);
});

test('so is what is no entry, no list or no source', async () => {
  const { world } = await openTestWorld({ source: fakeSource(gridOfZones(1)) });
  const source = fakeSource(gridOfZones(1), { name: 'cave' });
  const index = source.open().index();
  const entries = await index;
  expect(() => world.addZones(source, [null])).toThrow('entry 0');
  expect(() => world.addZones(source, index)).toThrow('takes a source and a list');
  expect(() => world.addZones(source.open(), entries)).toThrow('takes a source and a list');
});

test('an entity whose id is in use in another zone is reported', async () => {
  const objects = [{ id: 'hall#1', type: 'Orc' }];
  const source = fakeSource(gridOfZones(2, 1, () => ({ objects })));
  const { world, errors } = await openTestWorld({ source });
  for (const zone of world.zones.values()) {
    zone.pin();
    await world.settled();
  }
  const reason = expect.stringContaining('"0,0"');
  expect(errors.splice(0)).toMatchObject([
    { code: 'duplicate-id', file: 'https://game.test/1,0.map', place: 'entity "hall#1"', reason },
  ]);
});

/** An LDtk entity keeps its id when the author drags it to another level. */
async function openWithMovableOrc() {
  const zones = gridOfZones(2, 1, () => ({ objects: [] }));
  const crowd = Array.from({ length: 300 }, (_, index) => ({ id: `rat ${index}` }));
  zones[1].objects = [...crowd, { id: 'orc', type: 'Orc' }];
  const { world, errors } = await openTestWorld({ source: fakeSource(zones), frameBudgetMs: 0 });
  for (const zone of world.zones.values()) zone.pin();
  await world.settled();
  async function moveOrc() {
    zones[0].objects.push(zones[1].objects.pop());
    world.refresh([...world.zones.values()].map(({ file }) => file));
    await frames(world, 100);
    await world.settled();
  }
  return { world, errors, moveOrc };
}

test('an entity that the author moves to another zone is no duplicate at a live reload', async () => {
  const { world, errors, moveOrc } = await openWithMovableOrc();
  world.observe(middleOf(0));
  await moveOrc();
  expect(errors.splice(0)).toEqual([]);
});

test('nor is a player, which stays in memory through it', async () => {
  const { world, errors, moveOrc } = await openWithMovableOrc();
  const orc = world.entity('orc');
  world.observe(middleOf(1)).player = orc;
  await moveOrc();
  expect([world.entity('orc') === orc, errors.splice(0)]).toEqual([true, []]);
});
