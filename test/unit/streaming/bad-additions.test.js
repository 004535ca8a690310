import { expect, test } from 'vitest';
import { fakeSource, gridOfZones, openTestWorld } from '../../support/fake-source.js';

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
