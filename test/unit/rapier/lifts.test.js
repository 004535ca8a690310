import { ColliderDesc, RigidBodyDesc } from '@dimforge/rapier3d-compat';
import { describe, expect, test } from 'vitest';
import { FLOOR, personIn, rooms3d } from '../../support/gltf.js';
import {
  ballAt,
  bodyAt,
  boxAt,
  FRAME_MS,
  openRapier,
  play,
  playUntilAttached,
} from '../../support/rapier.js';

test('a lift does not throw its load when an update takes several steps', async () => {
  const { world, physics } = await openRapier(rooms3d([1, 1, 1]));
  const platform = ColliderDesc.cuboid(1, 0.1, 1);
  const lift = bodyAt(physics, RigidBodyDesc.kinematicPositionBased(), platform, [5, 1, 5]);
  const crate = boxAt(physics, 0.25, 5, 1.35, 5);
  world.observe(personIn(0, 0, 0));
  await world.settled();
  await play(world, 5);
  let radians = 0;
  function rise() {
    radians += 0.05;
    lift.setNextKinematicTranslation({ x: 5, y: lift.translation().y + 0.1, z: 5 });
    lift.setNextKinematicRotation({
      x: 0,
      y: Math.sin(radians / 2),
      z: 0,
      w: Math.cos(radians / 2),
    });
  }
  await play(world, 10, rise, 3 * FRAME_MS);
  const seen = [lift.translation().y, crate.translation().y, lift.angvel().y];
  expect(seen).toEqual([2, 2.35, 1].map((value) => expect.closeTo(value, 1)));
});

test.each(['kinematicPositionBased', 'kinematicVelocityBased'])(
  'a %s lift waits with its load under a storey that is loading',
  async (kind) => {
    const shaft = { floor: { ...FLOOR, scale: [0.1, 1, 0.1] } };
    const { world, physics, hold } = await openRapier(rooms3d([1, 2, 1], () => shaft));
    const release = hold('0,1,0');
    const lift = bodyAt(physics, RigidBodyDesc[kind](), ColliderDesc.cuboid(1, 0.1, 1), [5, 1, 5]);
    const upright = RigidBodyDesc.dynamic().lockRotations();
    const rider = bodyAt(physics, upright, ColliderDesc.capsule(0.6, 0.3), [5, 2, 5]);
    world.observe(personIn(0, 0, 0)).resize(1, 3, 1);
    await playUntilAttached(world, '0,0,0');
    lift.setLinvel({ x: 0, y: 1.2, z: 0 }, true);
    const rise = () =>
      kind === 'kinematicPositionBased' &&
      lift.setNextKinematicTranslation({ x: 5, y: lift.translation().y + 0.02, z: 5 });
    const heights = () => [lift, rider].map((body) => body.translation().y);
    await play(world, 120, rise);
    expect(heights()).toEqual([2, 3].map((height) => expect.closeTo(height, 1)));

    release();
    await world.settled();
    await play(world, 50, rise);
    expect(heights()).toEqual([3, 4].map((height) => expect.closeTo(height, 1)));
  },
);

test('a character that passes under a held ball is not taken for its lift', async () => {
  const { world, physics, plugin } = await openRapier(rooms3d([1, 1, 2]));
  const ball = ballAt(physics, 7, 2.5, 9.6);
  const standing = RigidBodyDesc.kinematicPositionBased();
  const guard = bodyAt(physics, standing, ColliderDesc.capsule(0.6, 0.3), [5, 1.12, 9.3]);
  world.observe(personIn(0, 0, 0));
  await world.settled();
  await play(world, 2);
  const at = () => guard.translation();
  await play(world, 40, () => guard.setNextKinematicTranslation({ ...at(), x: at().x + 0.1 }));
  expect([plugin.isHeld(ball), at().x]).toEqual([true, expect.closeTo(9)]);
});

/** Two crates on a platform, all at one velocity, which meet a zone that is loading and then go on. */
async function offsetsAfterWait(files, late, kind, [x, y, z]) {
  const { world, physics, plugin, hold } = await openRapier(files);
  const release = hold(late);
  world.observe({ x: 1, y: 1, z: 1, width: 8, height: 1, depth: 8 });
  await playUntilAttached(world, '0,0,0');
  await play(world, 2);
  const lift = bodyAt(physics, RigidBodyDesc[kind](), ColliderDesc.cuboid(1, 0.1, 2), [5, 1, 5]);
  const crates = [1.35, 1.85].map((height) => boxAt(physics, 0.25, 5, height, 5));
  for (const body of [lift, ...crates]) body.setLinvel({ x, y, z }, true);
  function move() {
    if (kind !== 'kinematicPositionBased') return;
    const at = lift.translation();
    lift.setNextKinematicTranslation({ x: at.x + x / 60, y: at.y + y / 60, z: at.z + z / 60 });
  }
  await play(world, 90, move);
  expect([lift, ...crates].map((body) => plugin.isHeld(body))).toEqual([true, true, true]);
  release();
  await world.settled();
  await play(world, 30, move);
  expect(plugin.isHeld(lift)).toBe(false);
  const at = lift.translation();
  return crates.flatMap((crate) => [crate.translation().y - at.y, crate.translation().z - at.z]);
}

describe.each(['kinematicPositionBased', 'kinematicVelocityBased'])('on a %s platform', (kind) => {
  const stacked = [0.35, 0, 0.85, 0].map((offset) => expect.closeTo(offset, 1));

  test('a stack does not slide off as that waits at a border', async () => {
    expect(await offsetsAfterWait(rooms3d([1, 1, 2]), '0,0,1', kind, [0, 0, 4])).toEqual(stacked);
  });

  test('a stack is not crushed as its top waits under a storey', async () => {
    const shaft = rooms3d([1, 2, 1], () => ({ floor: { ...FLOOR, scale: [0.1, 1, 0.1] } }));
    expect(await offsetsAfterWait(shaft, '0,1,0', kind, [0, 2, 0])).toEqual(stacked);
  });
});

test('a walkway of thin plates does not stop because its far end is held', async () => {
  const { world, physics, plugin } = await openRapier(rooms3d([1, 1, 2]));
  world.observe({ x: 1, y: 1, z: 1, width: 0, height: 0, depth: 0 });
  await world.settled();
  await play(world, 1);
  const plates = [9.5, 8.5, 7.5, 6.5].map((z) => {
    const moving = RigidBodyDesc.kinematicVelocityBased().setLinvel(0, 0, 1);
    return bodyAt(physics, moving, ColliderDesc.cuboid(0.5, 0.05, 0.5), [8, 1, z]);
  });
  await play(world, 3);
  expect([plates[0], plates[3]].map((plate) => plugin.isHeld(plate))).toEqual([true, false]);
});
