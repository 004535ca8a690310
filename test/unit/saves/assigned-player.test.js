import { expect, test } from 'vitest';
import { blindView } from '../../support/fake-source.js';
import { Health, openVillage } from '../../support/village.js';

const ORC = '0,0#2';

/** An orc that is the player, far from where it was drawn. */
async function playAsOrc() {
  const village = await openVillage();
  const { world, camera, goTo } = village;
  camera.player = world.entity(ORC);
  camera.player.get(Health).hp = 3;
  camera.player.moveTo(550, 50);
  await goTo(5);
  world.checkpoint();
  return village;
}

test('after a reload it is built once, with the zone that it was saved in', async () => {
  let built = 0;
  const view = {
    ...blindView(),
    makeLooks(_zone, _content, objects) {
      built += objects.filter(({ id }) => id === ORC).length;
      return [];
    },
  };
  const { world, goTo } = await (await playAsOrc()).reopen({ view });
  expect([built, world.entity(ORC)]).toEqual([0, undefined]);
  await goTo(5);
  const orc = world.entity(ORC);
  expect([built, orc.x, orc.get(Health).hp, orc.outlivesZones]).toEqual([1, 550, 3, false]);
});

test('once assigned again, it is the player at a checkpoint from before the reload', async () => {
  const { world, camera, goTo } = await (await playAsOrc()).reopen();
  await goTo(5);
  camera.player = world.entity(ORC);
  await goTo(0);
  await world.respawn();
  expect(camera.player).toMatchObject({ x: 550, outlivesZones: true });
});
