import { ColliderDesc, JointData, RigidBodyDesc } from '@dimforge/rapier3d-compat';
import { describe, expect, test } from 'vitest';
import { personIn, rooms3d } from '../../support/gltf.js';
import { bodyAt, characterAt, openRapier, play, playUntilAttached } from '../../support/rapier.js';

const AXLE = { x: 1, y: 0, z: 0 };
const CENTRE = { x: 0, y: 0, z: 0 };
const POINT = { width: 0, height: 0, depth: 0 };

function ballAt(physics, place, desc = RigidBodyDesc.dynamic()) {
  return bodyAt(physics, desc, ColliderDesc.ball(0.4), place);
}

describe.each(['createImpulseJoint', 'createMultibodyJoint'])('by %s', (create) => {
  function wheelOn(physics, frame, [x, y, z]) {
    const at = frame.translation();
    const wheel = ballAt(physics, [at.x + x, at.y + y, at.z + z]);
    physics[create](JointData.revolute({ x, y, z }, CENTRE, AXLE), frame, wheel, true);
    return wheel;
  }

  /** Its wheels are `reach` ahead of its frame's middle, and behind. */
  function carAt({ physics }, z, reach) {
    const shape = ColliderDesc.cuboid(0.6, 0.1, 1);
    const frame = bodyAt(physics, RigidBodyDesc.dynamic(), shape, [5, 0.6, z]);
    const corners = [-1.1, 1.1].flatMap((x) => [-reach, reach].map((ahead) => [x, 0, ahead]));
    const wheels = corners.map((corner) => wheelOn(physics, frame, corner));
    const offsets = () => wheels.map((wheel) => wheel.translation().z - frame.translation().z);
    const whole = corners.map(([, , ahead]) => expect.closeTo(ahead, 1));
    return { frame, parts: [frame, ...wheels], offsets, whole };
  }

  test('the player’s car waits in one piece at ground that is loading', async () => {
    const game = await openRapier(rooms3d([1, 1, 3]));
    const { world, plugin } = game;
    const release = game.hold('0,0,1');
    const { frame, parts, offsets, whole } = carAt(game, 5, 1.2);
    const observer = world.observe({ ...frame.translation(), ...POINT });
    const follow = () => observer.moveTo(5, 0.6, frame.translation().z);
    await playUntilAttached(world, '0,0,0');
    frame.addForce({ x: 0, y: 0, z: 10 }, true);
    await play(world, 180, follow);
    expect(parts.filter((part) => plugin.isHeld(part))).toHaveLength(5);
    expect(offsets()).toEqual(whole);
    release();
    await world.settled();
    await play(world, 60, follow);
    expect(frame.translation().z).toBeGreaterThan(12);
    expect(offsets()).toEqual(whole);
  });

  test('a lorry beside the player stays where it is parked, and solid, across a border', async () => {
    const game = await openRapier(rooms3d([1, 1, 2]));
    const { world, plugin } = game;
    characterAt(game, [6, 1.12, 14]);
    await world.settled();
    const { frame, parts, offsets, whole } = carAt(game, 14, 5);
    await play(world, 120);
    expect([frame.translation().z, ...offsets()]).toEqual([expect.closeTo(14, 1), ...whole]);
    expect(parts.filter((part) => plugin.isHeld(part))).toHaveLength(0);
  });
});

test('a chain that touches the player is not held by a crate that its far end lies against', async () => {
  const game = await openRapier(rooms3d([1, 1, 2]));
  const { world, physics, plugin } = game;
  characterAt(game, [5.8, 1.12, 3]);
  await world.settled();
  const crate = ballAt(physics, [5, 0.6, 9.7]);
  const ends = [3, 8.85].map((z) => ballAt(physics, [5, 0.6, z]));
  physics.createImpulseJoint(JointData.rope(6, CENTRE, CENTRE), ...ends, true);
  await play(world, 30);
  expect([crate, ...ends].map((body) => plugin.isHeld(body))).toEqual([true, false, false]);
});

test('all the links of a multibody wait for one, across a fixed root too', async () => {
  const { world, physics, plugin } = await openRapier(rooms3d([1, 1, 2]));
  world.observe(personIn(0, 0, 0));
  await world.settled();
  const post = ballAt(physics, [1, 3, 9], RigidBodyDesc.fixed());
  const arms = [2, -2].map((z) => {
    const arm = ballAt(physics, [1, 3, 9 + z]);
    physics.createMultibodyJoint(JointData.revolute(CENTRE, { ...CENTRE, z: -z }, AXLE), post, arm);
    return arm;
  });
  await play(world, 30);
  expect(arms.map((arm) => plugin.isHeld(arm))).toEqual([true, true]);
});

test('a player on a wagon waits with it, while the engine waits for ground', async () => {
  const game = await openRapier(rooms3d([1, 1, 3]));
  const { world, physics, plugin } = game;
  const release = game.hold('0,0,1');
  const [wagon, engine] = [3, 7].map((z) =>
    bodyAt(physics, RigidBodyDesc.dynamic(), ColliderDesc.cuboid(1, 0.5, 1), [5, 0.71, z]),
  );
  physics.createImpulseJoint(JointData.rope(7, CENTRE, CENTRE), wagon, engine, true);
  const { body, walk } = characterAt(game, [5, 2.2, 3]);
  await playUntilAttached(world, '0,0,0');
  engine.addForce({ x: 0, y: 0, z: 40 }, true);
  await play(world, 120, () => walk(0, 0));
  expect(plugin.isHeld(wagon)).toBe(true);
  expect(body.translation().y).toBeCloseTo(2.12, 1);
  release();
  await world.settled();
  await play(world, 5, () => walk(0, 0));
  expect([plugin.isHeld(wagon), plugin.isHeld(body)]).toEqual([false, false]);
  expect(body.translation().y).toBeCloseTo(2.12, 1);
});
