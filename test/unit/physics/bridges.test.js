// Joined planks that lie in two zones, of which the camera may see only one.
import { Box, WeldJoint } from 'planck';
import { describe, expect, test } from 'vitest';
import { rooms, seamless } from '../../../src/node.ts';
import { Body } from '../../../src/physics/planck/index.ts';
import { drawnMap, GRAVITY, openPhysics } from '../../support/physics.js';

/** 320 pixels wide, with no floor. */
const CHASM = Array(20).fill('.'.repeat(20));
const PLANKS = [200, 240, 280, 320, 360, 400, 440];
const box = { x: -20, y: -4, width: 40, height: 8 };

function entityPlank({ world, physics, put }, x, kinematic = false) {
  const plank = put('Crate', x, 100, { id: `plank ${x}`, box, kinematic });
  world.update(0);
  return physics.bodyOf(plank);
}

function ownPlank({ physics, far }, x) {
  const plank = physics.worldOf(far.space).createDynamicBody({ x: x / 32, y: 100 / 32 });
  plank.createFixture(new Box(20 / 32, 4 / 32), { density: 3 });
  return plank;
}

/** The camera has just stopped seeing the far zone, and the player stands over the near one. */
async function openBridge(makePlank, policy) {
  const camera = { x: 310, y: 40, width: 20, height: 20 };
  const settings = { camera, policy, physics: { gravity: GRAVITY } };
  const opened = await openPhysics([drawnMap(CHASM), drawnMap(CHASM)], settings);
  const game = { ...opened, far: opened.world.zones.get('maps/1') };
  const unpins = [...game.world.zones.values()].map((zone) => zone.pin('attached'));
  await game.world.settled();
  let last = entityPlank(game, 160, true);
  const planks = [...PLANKS.map((x) => makePlank(game, x)), entityPlank(game, 480, true)];
  for (const plank of planks) {
    plank.getWorld().createJoint(new WeldJoint({}, last, plank, plank.getPosition()));
    last = plank;
  }
  const player = game.put('Player', 200, 90);
  game.run(1);
  for (const unpin of unpins) unpin();
  game.observer.moveTo(0, 40);
  return { ...game, player };
}

describe.each([
  ['entities', entityPlank, seamless({ detachDelayMs: 0 })],
  ['entities, between rooms', entityPlank, rooms()],
  ['the game’s own bodies', ownPlank, seamless({ detachDelayMs: 0 })],
])('a bridge of %s', (_, makePlank, policy) => {
  test('bears the player while its far end is out of sight', async () => {
    const { player, run } = await openBridge(makePlank, policy);
    run(120);
    expect(player.y).toBeLessThan(110);
  });

  test('lets its far zone go when the player leaves, and bears one who comes back', async () => {
    const { player, far, run } = await openBridge(makePlank, policy);
    player.get(Body).gravityScale = 0;
    player.moveTo(20, 20);
    run(120);
    expect(far.state).toBe('loaded');
    player.get(Body).gravityScale = 1;
    player.moveTo(200, 20);
    run(120);
    expect(player.y).toBeLessThan(110);
  });
});

test('a restore ends a bridge’s pins', async () => {
  const { world, far } = await openBridge(entityPlank, rooms());
  await world.restore(world.snapshot());
  await world.settled();
  expect(far.state).toBe('loaded');
});
