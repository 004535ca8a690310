import { expect, test } from 'vitest';
import { rooms3d } from '../../support/gltf.js';
import { ballAt, openRapier, play, playUntilAttached } from '../../support/rapier.js';

/** A ball that has been in play in the first room, whose neighbour at z = 10 stays loading. */
async function ballBeforeBorder() {
  const game = await openRapier(rooms3d([1, 1, 2]));
  const release = game.hold('0,0,1');
  game.world.observe({ x: 5, y: 1, z: 5, width: 0, height: 0, depth: 0 });
  await playUntilAttached(game.world, '0,0,0');
  await play(game.world, 1);
  const ball = ballAt(game.physics, 5, 0.7, 8);
  await play(game.world, 2);
  const push = (x, y, z) => {
    const mass = ball.mass();
    ball.applyImpulse({ x: x * mass, y: y * mass, z: z * mass }, true);
  };
  async function driveToBorder(drive) {
    while (!game.plugin.isHeld(ball)) await play(game.world, 1, drive);
  }
  return { ...game, ball, release, push, driveToBorder };
}

test.each([
  ['gentle impulses', ({ push }) => push(0, 0, 0.02)],
  ['hard impulses', ({ push }) => push(0, 0, 0.5)],
  ['spin', ({ ball }) => ball.applyTorqueImpulse({ x: 0.02, y: 0, z: 0 }, true)],
  ['a jump to its very edge', ({ ball }) => ball.setTranslation({ x: 5, y: 0.7, z: 9.45 }, true)],
])('a ball that came to a loading border by %s is backed out by impulses', async (_, drive) => {
  const game = await ballBeforeBorder();
  await game.driveToBorder(() => drive(game));
  await play(game.world, 10, () => drive(game));
  const { world, plugin, ball, push } = game;
  for (let frame = 0; frame < 240 && ball.translation().z > 8; frame++)
    await play(world, 1, () => push(0, 0, -0.1));
  expect(ball.translation().z).toBeLessThan(8);
  expect([plugin.isHeld(ball), ball.translation().y]).toEqual([false, expect.closeTo(0.7, 1)]);
});

test('a ball that rolled up fast does not spin its way into the zone as it is backed out', async () => {
  const { world, ball, push, driveToBorder } = await ballBeforeBorder();
  ball.setLinvel({ x: 0, y: 0, z: 20 }, true);
  ball.setAngvel({ x: 40, y: 0, z: 0 }, true);
  await driveToBorder();
  for (let frame = 0; frame < 2000 && ball.translation().z > 8; frame++)
    await play(world, 1, () => push(0, 0, -0.04));
  expect(ball.translation().z).toBeLessThan(8);
});

test('a ball that reaches over the border is not let go by a push', async () => {
  const { world, ball, push } = await ballBeforeBorder();
  ball.setTranslation({ x: 5, y: 0.7, z: 9.9 }, true);
  await play(world, 30, () => push(0, 0, -0.1));
  expect(ball.translation().z).toBeCloseTo(9.9);
});

test.each([
  ['an impulse', ({ push }) => push(8, 0, 0), 9],
  ['a new velocity', ({ ball }) => ball.setLinvel({ x: 8, y: 0, z: 0 }, true), 8],
])('a paused ball that has been nudged is still thrown by %s', async (_, throwIt, speed) => {
  const game = await ballBeforeBorder();
  const { world, ball, push } = game;
  ball.setTranslation({ x: 5, y: 2, z: 9.9 }, true);
  await play(world, 2);
  push(1, 0, 0);
  await play(world, 2);
  throwIt(game);
  await play(world, 2);
  expect(ball.linvel().x).toBeCloseTo(speed);
});

test('a paused ball that is steered takes a jump, but only one of many', async () => {
  const { world, ball, push, driveToBorder } = await ballBeforeBorder();
  const steer = () => push(0, 0, 0.1);
  await driveToBorder(steer);
  const before = ball.linvel().y;
  for (let jump = 0; jump < 10; jump++) {
    await play(world, 20, steer);
    push(0, 5, 0);
  }
  await play(world, 1);
  expect(ball.linvel().y - before).toBeCloseTo(5);
});

test('a paused ball takes a weaker push after a throw', async () => {
  const { world, ball, push } = await ballBeforeBorder();
  ball.setTranslation({ x: 5, y: 2, z: 9.9 }, true);
  await play(world, 2);
  for (const strength of [8, 6, 2]) await play(world, 1, () => push(strength, 0, 0));
  expect(ball.linvel().x).toBeCloseTo(16);
});
