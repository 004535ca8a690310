import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { fakeSource, frames, moveInto } from '../../support/fake-source.js';
import { openVillage } from '../../support/village.js';

setFlagsFromString('--expose-gc');
const gc = runInNewContext('gc');

const chest = { id: 'cave#chest', type: 'Chest', x: 10, y: 10 };

async function goIn({ world, camera }) {
  moveInto(camera, 0, 1);
  await world.settled();
}

test.each([
  ['had never loaded', () => {}],
  [
    'was loading',
    async ({ world }, source) => {
      source.gated = true;
      await frames(world);
    },
  ],
  ['was loaded', ({ world }) => world.settled()],
  ['had an observer in it', goIn],
  [
    'had been changed and saved',
    async (village) => {
      await goIn(village);
      village.world.checkpoint();
      village.world.entity(chest.id).moveTo(20, 120);
      village.world.snapshot();
    },
  ],
])('a removed zone that %s is forgotten', async (_, play) => {
  const village = await openVillage();
  const source = fakeSource([{ id: 'cave', x: 0, y: 100, objects: [chest] }]);
  async function addAndRemove() {
    const added = village.world.addZones(source, await source.open().index());
    await play(village, source);
    added.remove();
    return new WeakRef(added.zones[0]);
  }
  const zone = await addAndRemove();
  await village.world.settled();
  // The test's own source keeps each request, and with it whoever waited for that.
  source.requests.length = 0;
  // A weak reference holds its target until the task that used it ends.
  await setImmediate();
  gc();
  expect(zone.deref()?.id).toBeUndefined();
});
