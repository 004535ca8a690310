import { expect, onTestFinished, test, vi } from 'vitest';
import { Enemy, rooms } from '../../../src/node.ts';
import { DungeonProgress } from '../../../src/rooms/dungeon-progress.ts';
import { dungeon } from '../../../src/rooms/node.ts';
import { countReads } from '../../support/count-reads.js';
import { fakeSource, gridOfZones, middleOf, openTestWorld } from '../../support/fake-source.js';

const ROOMS = 100;

async function openDungeon() {
  const crypt = dungeon();
  const source = fakeSource(gridOfZones(ROOMS));
  const prefabs = { Rat: [Enemy] };
  const { world } = await openTestWorld({ source, prefabs, policy: rooms(), plugins: [crypt] });
  return { world, crypt };
}

test('neither a room’s load nor an update looks at what is no enemy', async () => {
  const { world } = await openDungeon();
  const player = world.spawn('Hero', { x: 50, y: 50, outlivesZones: true });
  await world.settled();
  const reads = countReads([player], 'zone');
  for (const room of world.zones.values()) room.pin();
  await world.settled();
  world.update(16);
  expect(reads.count).toBe(0);
});

test('looking into every room does not go through them all for each', async () => {
  const { world, crypt } = await openDungeon();
  const known = vi.spyOn(DungeonProgress.prototype, 'known');
  onTestFinished(() => known.mockRestore());
  world.observe(middleOf(0));
  await world.settled();
  world.update(16);
  await world.settled();
  world.update(16);
  expect(crypt.isCompleted).toBe(true);
  expect(known.mock.calls.length).toBeLessThan(10 * ROOMS);
});

test.each([false, true])(
  'a room is cleared as its entity gains and loses Enemy (outlivesZones: %s)',
  async (outlivesZones) => {
    const { world } = await openDungeon();
    world.observe(middleOf(0));
    const guard = world.spawn('Guard', { x: 50, y: 50, outlivesZones });
    await world.settled();
    guard.add(Enemy);
    expect(guard.zone.isCleared).toBe(false);
    guard.remove(Enemy);
    expect(guard.zone.isCleared).toBe(true);
  },
);
