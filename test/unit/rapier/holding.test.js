import {
  Ball,
  ColliderDesc,
  Compound,
  JointData,
  RigidBodyDesc,
  RigidBodyType,
} from '@dimforge/rapier3d-compat';
import { expect, test, vi } from 'vitest';
import { idsIn } from '../../support/fake-source.js';
import { personIn, rooms3d, walkTo } from '../../support/gltf.js';
import {
  ballAt,
  bodyAt,
  boxAt,
  characterAt,
  openRapier,
  play,
  playUntilAttached,
} from '../../support/rapier.js';

test('a character waits at ground that is still loading, and then walks on', async () => {
  const { world, physics, plugin, hold } = await openRapier(rooms3d([1, 1, 3]));
  const release = hold('0,0,1');
  const desc = RigidBodyDesc.kinematicPositionBased().setTranslation(5, 1.15, 5);
  const body = physics.createRigidBody(desc);
  const collider = physics.createCollider(ColliderDesc.capsule(0.6, 0.3), body);
  const controller = physics.createCharacterController(0.02);
  const observer = world.observe({ x: 5, y: 1, z: 5, width: 0, height: 0, depth: 0 });
  let lowest = Infinity;
  function walk() {
    const { x, y, z } = body.translation();
    lowest = Math.min(lowest, y);
    observer.moveTo(x, y, z);
    controller.computeColliderMovement(collider, { x: 0, y: -0.5, z: 0.2 });
    const step = controller.computedMovement();
    body.setNextKinematicTranslation({ x: x + step.x, y: y + step.y, z: z + step.z });
  }
  while (body.translation().z < 8) await play(world, 1, walk);
  await play(world, 60, walk);
  expect(plugin.isHeld(body)).toBe(true);
  expect(body.translation().z).toBeLessThan(10);

  release();
  while (body.translation().z < 25) await play(world, 1, walk);
  expect(lowest).toBeGreaterThan(1.05);
});

test('a body that is left behind stays where it was, and goes on when its zone is back', async () => {
  const { world, physics } = await openRapier(rooms3d([1, 1, 5]));
  const ball = ballAt(physics, 2, 3, 42);
  const observer = world.observe(personIn(0, 0, 0));
  await play(world, 60);
  expect([ball.translation().y, world.zones.get('0,0,4').state]).toEqual([3, 'unloaded']);

  for (const row of [4, 0, 4]) {
    walkTo(observer, 0, 0, row);
    await world.settled();
    await play(world, 120);
    expect(ball.translation().y).toBeCloseTo(0.7, 1);
  }
});

test('a body stays in its space while another is solid, unless the game moves it there', async () => {
  const cave = { space: 'cave', position: [100, 0, 0] };
  const { world, physics } = await openRapier(rooms3d([2, 1, 1], (id) => id === '1,0,0' && cave));
  const [left, taken] = [2, 8].map((x) => ballAt(physics, x, 0.7, 2));
  const observer = world.observe(personIn(0, 0, 0));
  async function heightsIn(id, onArrival) {
    observer.travel(id);
    await world.settled();
    onArrival?.();
    await play(world, 90);
    return [left, taken].map((ball) => ball.translation().y);
  }
  const resting = [expect.closeTo(0.7, 1), expect.closeTo(0.7, 1)];
  expect(await heightsIn('0,0,0')).toEqual(resting);
  const take = () => taken.setTranslation({ x: 102, y: 3, z: 2 }, true);
  expect(await heightsIn('1,0,0', take)).toEqual(resting);
  expect(await heightsIn('0,0,0')).toEqual(resting);
  expect([left.isEnabled(), taken.isEnabled()]).toEqual([true, false]);
});

test('a player takes its own body to another space, and none that it walks through there', async () => {
  const cave = { space: 'cave', position: [0, -0.3, 0] };
  const { world, physics } = await openRapier(rooms3d([2, 1, 1], (id) => id === '1,0,0' && cave));
  const [player, left] = [5, 2].map((x) => ballAt(physics, x, 0.7, 5));
  const observer = world.observe({ x: 5, y: 0.7, z: 5, width: 0, height: 0, depth: 0 });
  await world.settled();
  await play(world, 5);
  observer.travel('1,0,0', { at: { x: 5, y: 0.7, z: 5 } });
  await world.settled();
  await play(world, 30);
  observer.moveTo(2, 0.7, 5);
  await play(world, 30);
  const heights = [player, left].map((ball) => ball.translation().y);
  expect(heights).toEqual([expect.closeTo(0.4, 1), expect.closeTo(0.7, 1)]);
});

test.each(['trip', 'restore'])('a body holds no zone that a %s has left', async (way) => {
  const { world, physics } = await openRapier(rooms3d([1, 1, 5]));
  const observer = world.observe({ ...personIn(0, 0, 4), id: 'eye' });
  const save = world.snapshot();
  walkTo(observer, 0, 0, 0);
  ballAt(physics, 5, 0.7, 5);
  await world.settled();
  await play(world, 3);
  if (way === 'trip') observer.travel('0,0,4');
  else await world.restore(save);
  await world.settled();
  expect(idsIn(world, 'attached')).toEqual(['0,0,4']);
});

test('a trip with releaseFirst unloads the zone under a body, which waits there', async () => {
  const { world, physics, hold } = await openRapier(rooms3d([1, 1, 5]));
  const observer = world.observe(personIn(0, 0, 0));
  const ball = ballAt(physics, 5, 0.7, 5);
  await world.settled();
  await play(world, 3);
  const release = hold('0,0,4');
  const trip = observer.travel('0,0,4', { releaseFirst: true });
  await play(world, 30);
  expect(world.zones.get('0,0,0').state).toBe('unloaded');
  expect(observer.isWithdrawn).toBe(true);
  expect(ball.translation().y).toBeCloseTo(0.7, 1);
  release();
  await world.settled();
  expect([trip.state, observer.isWithdrawn]).toEqual(['arrived', false]);
});

test('a body is compared only with the observers that are near it', async () => {
  const { world, physics } = await openRapier(rooms3d([1, 1, 1]));
  let looks = 0;
  const observers = Array.from({ length: 100 }, (_, column) => {
    ballAt(physics, 10 * column + 5, 0.7, 5);
    return world.observe(personIn(column, 0, 0));
  });
  await world.settled();
  await play(world, 2);
  for (const observer of observers) {
    const get = () => ++looks && 1;
    Object.defineProperty(observer, 'width', { get });
  }
  await play(world, 1);
  expect(looks).toBeGreaterThanOrEqual(100);
  expect(looks).toBeLessThan(1000);
});

test('what hangs from a paused body by joints waits with it, until they are cut', async () => {
  const { world, physics } = await openRapier(rooms3d([1, 1, 2]));
  world.observe(personIn(0, 0, 0));
  await world.settled();
  const chain = [11, 8, 6].map((z) => ballAt(physics, 1, 3, z));
  const centre = { x: 0, y: 0, z: 0 };
  const [joint] = [0, 1].map((at) =>
    physics.createImpulseJoint(JointData.rope(3, centre, centre), chain[at], chain[at + 1], true),
  );
  const heights = () => chain.map((ball) => Number(ball.translation().y.toFixed(1)));
  await play(world, 60);
  expect(heights()).toEqual([3, 3, 3]);
  physics.removeImpulseJoint(joint, true);
  await play(world, 90);
  expect(heights()).toEqual([3, 0.7, 0.7]);
});

test('what rests on a held body waits with it, and what flies past does not', async () => {
  const { world, physics, plugin } = await openRapier(rooms3d([1, 1, 2]));
  // Only the lowest is large enough to reach the next zone.
  const stack = [
    boxAt(physics, 0.5, 2, 0.7, 9.5),
    boxAt(physics, 0.25, 2, 1.45, 9.5),
    boxAt(physics, 0.25, 2, 1.95, 9.5),
    boxAt(physics, 0.25, 2, 2.45, 9.5),
  ];
  const heights = () => stack.map((box) => box.translation().y);
  const stacked = heights().map((height) => expect.closeTo(height, 1));
  const observer = world.observe(personIn(0, 0, 0));
  await world.settled();
  await play(world, 60);
  expect(heights()).toEqual(stacked);
  expect(stack.filter((box) => plugin.isHeld(box))).toEqual(stack);

  const shot = boxAt(physics, 0.05, 1, 1, 8.85);
  shot.setLinvel({ x: 20, y: 0, z: 0 }, true);
  await play(world, 6);
  expect(shot.translation().x).toBeCloseTo(3);

  observer.resize(1, 2, 10);
  await play(world, 60);
  expect(heights()).toEqual(stacked);
  expect(stack.filter((box) => plugin.isHeld(box))).toEqual([]);
});

test('a body at an observer’s centre is not held by one beside it', async () => {
  const { world, physics, plugin, hold } = await openRapier(rooms3d([1, 1, 2]));
  hold('0,0,1');
  const bodies = [boxAt(physics, 0.5, 2, 0.7, 9.5), ballAt(physics, 2, 0.7, 8.4)];
  world.observe({ x: 2, y: 0.7, z: 8.4, width: 0, height: 0, depth: 0 });
  await playUntilAttached(world, '0,0,0');
  await play(world, 10);
  expect(bodies.map((body) => plugin.isHeld(body))).toEqual([true, false]);
});

test('a crate that the player stands on is not held by one beside it', async () => {
  const { world, physics, plugin, hold } = await openRapier(rooms3d([1, 1, 2]));
  hold('0,0,1');
  const crates = [boxAt(physics, 0.5, 2, 0.7, 9.5), boxAt(physics, 0.5, 2, 0.7, 8.4)];
  const player = boxAt(physics, 0.5, 2, 1.7, 8.4);
  world.observe({ x: 2, y: 1.8, z: 8.4, width: 0, height: 0, depth: 0 });
  await playUntilAttached(world, '0,0,0');
  await play(world, 30);
  expect(crates.map((crate) => plugin.isHeld(crate))).toEqual([true, false]);
  expect(player.translation().y).toBeCloseTo(1.7, 1);
});

test('a body that is teleported attaches only the zone that it is put in', async () => {
  const game = await openRapier(rooms3d([1, 1, 6]));
  const { body, observer } = characterAt(game, [5, 1.12, 5]);
  await game.world.settled();
  await play(game.world, 2);
  observer.travel('0,0,5');
  await game.world.settled();
  body.setTranslation({ x: 5, y: 1.12, z: 55 }, true);
  await play(game.world, 1);
  await game.world.settled();
  expect(idsIn(game.world, 'attached')).toEqual(['0,0,5']);
});

test('bodies fall to their own floor, though the storey below is not attached', async () => {
  const { world, physics } = await openRapier(rooms3d([1, 2, 1]));
  const plank = bodyAt(
    physics,
    RigidBodyDesc.dynamic(),
    ColliderDesc.cuboid(2, 0.1, 0.2),
    [7, 5, 9],
  );
  const guard = ballAt(physics, 9, 5, 1);
  physics.createCollider(ColliderDesc.ball(8).setSensor(true).setDensity(0), guard);
  const bodies = [boxAt(physics, 0.5, 9, 5, 5), plank, guard];
  world.observe({ x: 1, y: 5, z: 5, width: 0, height: 0, depth: 0 });
  await world.settled();
  await play(world, 60);
  const heights = bodies.map((body) => body.translation().y);
  expect(heights).toEqual([4.7, 4.3, 4.7].map((height) => expect.closeTo(height, 1)));
  expect(idsIn(world, 'attached')).toEqual(['0,1,0']);
});

test('a long hull that has been turned is held before its nose is in the next zone', async () => {
  const { world, physics } = await openRapier(rooms3d([1, 1, 2]));
  const corners = [-3, 0].flatMap((x) => [0, 1].flatMap((y) => [x, y, -0.5, x, y, 0.5]));
  const noseAlongZ = { x: 0, y: Math.SQRT1_2, z: 0, w: Math.SQRT1_2 };
  const flying = RigidBodyDesc.dynamic().setGravityScale(0).setRotation(noseAlongZ);
  const hull = ColliderDesc.convexHull(Float32Array.from(corners));
  const car = bodyAt(physics, flying.setLinvel(0, 0, 6), hull, [9, 1, 5]);
  world.observe({ x: 1, y: 1, z: 1, width: 0, height: 0, depth: 0 });
  await world.settled();
  await play(world, 60);
  expect(car.translation().z).toBeCloseTo(6.85, 0);
  expect(car.translation().z).toBeLessThan(7);
});

test('a player does not walk through a crate that is held at a border', async () => {
  const game = await openRapier(rooms3d([1, 1, 2]));
  const heavy = ColliderDesc.cuboid(0.5, 1, 0.5).setDensity(1e6);
  bodyAt(game.physics, RigidBodyDesc.dynamic(), heavy, [6, 1.2, 9.5]);
  const { body, walk } = characterAt(game, [1, 1.12, 9.3]);
  await game.world.settled();
  await play(game.world, 60, () => walk(0.1, 0));
  expect(body.translation().x).toBeCloseTo(5.18, 1);
});

test.each(['KinematicVelocityBased', 'KinematicPositionBased', 'Fixed'])(
  'a body that is paused is solid again once the game makes it %s',
  async (type) => {
    const { world, physics } = await openRapier(rooms3d([1, 1, 2]));
    const ball = ballAt(physics, 9, 0.7, 9.6);
    world.observe(personIn(0, 0, 0));
    await world.settled();
    await play(world, 2);
    expect(ball.isEnabled()).toBe(false);
    ball.setBodyType(RigidBodyType[type], true);
    await play(world, 1);
    expect(ball.isEnabled()).toBe(true);
  },
);

test('pushes do not add up in a paused body, but it takes a new velocity with a new place', async () => {
  const { world, physics } = await openRapier(rooms3d([1, 1, 3]));
  world.observe(personIn(0, 0, 0));
  await world.settled();
  await play(world, 1);
  const ball = ballAt(physics, 5, 3, 5);
  await play(world, 1);
  ball.setTranslation({ x: 5, y: 0.7, z: 15 }, true);
  ball.setLinvel({ x: 2, y: 0, z: -3 }, true);
  await play(world, 1);
  ball.setLinvel({ x: 3, y: 0, z: -3 }, true);
  await play(world, 1);
  await play(world, 60, () => {
    ball.applyImpulse({ x: -0.1, y: 0.1, z: -0.1 }, true);
    ball.applyTorqueImpulse({ x: 0.1, y: 0, z: 0 }, true);
  });
  const onePush = 0.1 / ball.mass();
  const oneTwist = 0.1 / ball.principalInertia().x;
  expect([ball.linvel(), ball.angvel()]).toEqual([
    { x: 0, y: expect.closeTo(onePush), z: expect.closeTo(-3 - onePush) },
    { x: expect.closeTo(oneTwist), y: 0, z: 0 },
  ]);
  ball.setTranslation({ x: 5, y: 0.7, z: 25 }, true);
  ball.setLinvel({ x: 4, y: 0, z: 0 }, true);
  await play(world, 2);
  expect(ball.linvel()).toEqual({ x: 4, y: 0, z: 0 });
});

test('a paused body that is thrown goes on at that velocity', async () => {
  const { world, physics } = await openRapier(rooms3d([1, 1, 2]));
  const observer = world.observe(personIn(0, 0, 0));
  const ball = ballAt(physics, 5, 2, 15);
  await play(world, 2);
  ball.setLinvel({ x: 8, y: 0, z: 0 }, true);
  await play(world, 2);
  walkTo(observer, 0, 0, 1);
  await world.settled();
  await play(world, 3);
  expect([ball.isEnabled(), ball.linvel().x]).toEqual([true, 8]);
});

test('a paused body that the game switches on does not fall', async () => {
  const { world, physics } = await openRapier(rooms3d([1, 1, 3]));
  world.observe(personIn(0, 0, 0));
  const ball = ballAt(physics, 5, 3, 25);
  await play(world, 2);
  ball.setEnabled(true);
  await play(world, 30);
  expect(ball.translation().y).toBe(3);
});

test('a compound shape is held by the size of its parts', async () => {
  const { world, physics, plugin } = await openRapier(rooms3d([1, 1, 2]));
  const unturned = { x: 0, y: 0, z: 0, w: 1 };
  const dumbbell = (reach) => {
    const ends = [-reach, reach].map((z) => ({ x: 0, y: 0, z }));
    const parts = new Compound([new Ball(0.1), new Ball(0.1)], ends, [unturned, unturned]);
    return new ColliderDesc(parts);
  };
  const small = bodyAt(physics, RigidBodyDesc.dynamic(), dumbbell(0.1), [1, 1, 9.5]);
  const long = bodyAt(physics, RigidBodyDesc.dynamic(), dumbbell(3), [9, 1, 7]);
  world.observe(personIn(0, 0, 0));
  await world.settled();
  await play(world, 3);
  expect([small, long].map((body) => plugin.isHeld(body))).toEqual([false, true]);
});

test('a hull that is given other vertices is measured again', async () => {
  const { world, physics, plugin } = await openRapier(rooms3d([1, 1, 2]));
  const rod = (reach) =>
    Float32Array.from([0, 1].flatMap((x) => [0, 1].flatMap((y) => [x, y, -reach, x, y, reach])));
  const body = bodyAt(physics, RigidBodyDesc.dynamic(), ColliderDesc.convexHull(rod(1)), [1, 2, 8]);
  world.observe(personIn(0, 0, 0));
  await world.settled();
  await play(world, 3);
  expect(plugin.isHeld(body)).toBe(false);
  const collider = body.collider(0);
  collider.setShape(Object.assign(collider.shape, { vertices: rod(3) }));
  await play(world, 1);
  expect(plugin.isHeld(body)).toBe(true);
});

test('a sleeping body is not looked up again, until it is moved or its ground goes', async () => {
  const { world, physics, plugin } = await openRapier(rooms3d([1, 1, 3]));
  const [moved, left] = [2, 8].map((x) => boxAt(physics, 0.5, x, 0.7, 5));
  const observer = world.observe(personIn(0, 0, 0));
  await world.settled();
  while (!moved.isSleeping() || !left.isSleeping()) await play(world, 1);
  await play(world, 1);
  const zonesAt = vi.spyOn(world, 'zonesAt');
  await play(world, 5);
  expect(zonesAt).not.toHaveBeenCalled();
  moved.setTranslation({ x: 2, y: 0.7, z: 15 }, false);
  await play(world, 1);
  expect([moved, left].map((body) => plugin.isHeld(body))).toEqual([true, false]);
  walkTo(observer, 0, 0, 2);
  while (world.zones.get('0,0,0').state === 'attached') await play(world, 1);
  expect(plugin.isHeld(left)).toBe(true);
});
