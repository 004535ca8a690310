import { describe, expect, test } from 'vitest';
import { fakeSource, gridOfZones, openTestWorld } from '../../support/fake-source.js';

const ZONES = gridOfZones(4);
const without = (id) => ZONES.filter((zone) => zone.id !== id);

async function openGame(zones, restore) {
  const { world } = await openTestWorld({ source: fakeSource(zones), restore });
  const view = { x: 0, y: 0, width: 60, height: 60 };
  return { world, camera: world.observe({ ...view, id: 'camera', player: 'Hero' }) };
}

async function goOn(zones, restore) {
  const game = await openGame(zones, restore);
  game.camera.travel();
  await game.world.settled();
  return game;
}

/** The player has just walked into `3,0`, and the camera's middle is still in `2,0`. */
async function savedAtBorder() {
  const { world, camera } = await goOn(ZONES);
  camera.player.moveTo(310, 50);
  camera.moveTo(260, 20);
  await world.settled();
  return world.snapshot();
}

describe('a save whose camera lags behind its player', () => {
  test('is as it was if nothing is edited', async () => {
    const { camera } = await goOn(ZONES, await savedAtBorder());
    expect([camera.player.x, camera.x]).toEqual([310, 260]);
  });

  test('goes to the start if the player’s zone is gone', async () => {
    const { camera } = await goOn(without('3,0'), await savedAtBorder());
    expect(camera.player).toMatchObject({ x: 50, y: 50, zone: { id: '0,0' } });
  });

  test('goes on where it was if only the zone behind the player is gone', async () => {
    const { camera } = await goOn(without('2,0'), await savedAtBorder());
    expect(camera.player).toMatchObject({ x: 310, y: 50, zone: { id: '3,0' } });
  });

  test('follows the player’s zone when that is moved', async () => {
    const zones = [...without('3,0'), { id: '3,0', x: 1300, y: 0 }];
    const { camera } = await goOn(zones, await savedAtBorder());
    expect([camera.player.x, camera.x]).toEqual([1310, 1260]);
    expect(camera.player.zone.state).toBe('attached');
  });
});

describe('a game whose player’s zone is gone', () => {
  const zones = without('3,0');

  async function savedInLastZone() {
    const { world, camera } = await goOn(ZONES);
    camera.travel('3,0');
    await world.settled();
    return world.snapshot();
  }

  test('still goes to the start if it was saved again on the way there', async () => {
    const loading = await openGame(zones, await savedInLastZone());
    loading.camera.travel();
    const { camera } = await goOn(zones, loading.world.snapshot());
    expect(camera.player).toMatchObject({ x: 50, y: 50, zone: { id: '0,0' } });
  });

  test('goes on from a later save that is made in a jump over the top of a map', async () => {
    const jumping = await goOn(zones, await savedInLastZone());
    jumping.camera.player.moveTo(150, -10);
    jumping.camera.moveTo(120, -40);
    const { camera } = await goOn(zones, jumping.world.snapshot());
    expect(camera.player).toMatchObject({ x: 150, y: -10 });
  });
});
