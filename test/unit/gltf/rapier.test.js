import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import RAPIER from '@dimforge/rapier3d-compat';
import { Document, NodeIO } from '@gltf-transform/core';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { beforeAll, expect, test } from 'vitest';
import { seamless } from '../../../src/node.ts';
import { rapier } from '../../../src/physics/rapier/index.ts';
import { gltf } from '../../../src/sources/gltf/node.ts';
import { idsIn, openTestWorld } from '../../support/fake-source.js';
import { folderWith, writeFiles } from '../../support/folder.js';
import {
  cube,
  FLOOR,
  glb,
  glbOf,
  modelOfOneMaterial,
  personIn,
  rooms3d,
  walkTo,
} from '../../support/gltf.js';

beforeAll(() => RAPIER.init());

const FRAME_MS = 1000 / 60;

/** `hold(id)` keeps a zone's file from arriving, until what it returns is called. */
async function open(files, options) {
  const physics = new RAPIER.World({ x: 0, y: -10, z: 0 });
  const plugin = rapier(physics, options);
  const folder = folderWith(files);
  const reader = gltf(join(folder, 'world.json')).open();
  const gates = new Map();
  const zone = async (entry, ...rest) => (await gates.get(entry.id)) ?? reader.zone(entry, ...rest);
  const source = { open: () => ({ ...reader, zone }) };
  const policy = seamless({ detachDelayMs: 0 });
  const { world } = await openTestWorld({ source, policy, plugins: [plugin] });

  function hold(id) {
    let release;
    gates.set(
      id,
      new Promise((resolve) => {
        release = resolve;
      }),
    );
    return release;
  }

  /** The height of what is solid under a point. */
  function groundAt(x, z) {
    world.update(FRAME_MS);
    const hit = physics.castRay(new RAPIER.Ray({ x, y: 50, z }, { x: 0, y: -1, z: 0 }), 99, true);
    return hit && Math.round(100 * (50 - hit.timeOfImpact)) / 100;
  }
  return { world, physics, plugin, folder, hold, groundAt };
}

function ballAt(physics, x, y, z) {
  const ball = physics.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y, z));
  physics.createCollider(RAPIER.ColliderDesc.ball(0.5), ball);
  return ball;
}

async function play(world, frames, onFrame, ms = FRAME_MS) {
  for (let frame = 0; frame < frames; frame++) {
    onFrame?.();
    world.update(ms);
    await new Promise(setImmediate);
  }
}

test('colliders are on while their zone is attached, and go when it unloads', async () => {
  const { world, physics, groundAt } = await open(rooms3d([1, 1, 5]));
  const observer = world.observe(personIn(0, 0, 0));
  await world.settled();
  expect([5, 15].map((z) => groundAt(5, z))).toEqual([0.2, null]);
  walkTo(observer, 0, 0, 4);
  await world.settled();
  expect([5, 35, 45].map((z) => groundAt(5, z))).toEqual([null, null, 0.2]);
  expect(physics.bodies.len()).toBe(2);
  world.dispose();
  expect([physics.bodies.len(), physics.colliders.len()]).toEqual([0, 0]);
});

test('`solid` may be a number, and as text it is ignored, as in 2D', async () => {
  const block = (x, solid) => ({ box: cube(0.4), translation: [x, 1, 1], extras: { solid } });
  const nodes = [
    block(1, 0),
    block(2, ''),
    { extras: { solid: false }, children: [block(3, 1), block(4, 'false')] },
  ];
  const { world, groundAt } = await open(rooms3d([1, 1, 1], () => ({ nodes })));
  world.observe(personIn(0, 0, 0));
  await world.settled();
  expect([1, 2, 3, 4].map((x) => groundAt(x, 1))).toEqual([0.2, 1.4, 1.4, 0.2]);
});

test('scenery and Collider nodes are solid; entities, triggers and `solid: false` are not', async () => {
  const block = (x, fields) => ({ box: cube(0.4), translation: [x, 1, 1], ...fields });
  const nodes = [
    block(1),
    { extras: { solid: false }, children: [block(2, { name: 'Collider.001' })] },
    block(3, { name: 'Crate', extras: { class: 'Crate' } }),
    block(4, { name: 'ZoneTrigger' }),
    { extras: { solid: false }, children: [block(5), block(6, { extras: { solid: true } })] },
    block(7, {
      copiesAt: [
        [1, 1, 0],
        [2, 2, 0],
      ],
    }),
  ];
  const { world, groundAt } = await open(
    rooms3d([1, 1, 1], () => ({ nodes, rotation: -90, position: [10, 0, 0] })),
  );
  world.observe(personIn(0, 0, 0));
  await world.settled();
  const heights = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((z) => groundAt(9, z));
  expect(heights).toEqual([1.4, 1.4, 0.2, 0.2, 0.2, 1.4, 0.2, 2.4, 3.4]);
});

test('meshes that are batched are solid where each of them is', async () => {
  const stairs = Array.from({ length: 9 }, (_, step) => ({
    box: cube(0.1 + step / 25),
    translation: [step, step, 1],
    extras: { solid: step !== 4 },
  }));
  const files = { ...rooms3d([1, 1, 1]), '0,0,0.glb': glbOf(modelOfOneMaterial(stairs)) };
  const { world, groundAt } = await open(files);
  world.observe(personIn(0, 0, 0));
  await world.settled();
  expect([0, 1, 4, 8].map((x) => groundAt(x, 1))).toEqual([0.1, 1.14, null, 8.42]);
});

test('a character waits at ground that is still loading, and then walks on', async () => {
  const { world, physics, plugin, hold } = await open(rooms3d([1, 1, 3]));
  const release = hold('0,0,1');
  const desc = RAPIER.RigidBodyDesc.kinematicPositionBased().setTranslation(5, 1.15, 5);
  const body = physics.createRigidBody(desc);
  const collider = physics.createCollider(RAPIER.ColliderDesc.capsule(0.6, 0.3), body);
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
  const { world, physics } = await open(rooms3d([1, 1, 5]));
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

test('a zone that has failed is a wall, which a character beside it can walk away from', async () => {
  const { world, physics } = await open({ ...rooms3d([1, 1, 2]), '0,0,1.glb': 'broken' });
  const desc = RAPIER.RigidBodyDesc.kinematicPositionBased().setTranslation(5, 1.15, 9.5);
  const body = physics.createRigidBody(desc);
  physics.createCollider(RAPIER.ColliderDesc.capsule(0.6, 0.3), body);
  world.observe(personIn(0, 0, 0));
  await world.settled();
  // With no controller it sinks into any wall, but its middle stays outside.
  async function walk(step) {
    const at = () => body.translation();
    await play(world, 20, () => body.setNextKinematicTranslation({ ...at(), z: at().z + step }));
    return at().z;
  }
  expect([await walk(0.1), await walk(-0.1)]).toEqual([expect.closeTo(9.9), expect.closeTo(7.9)]);
});

test('a body stays in its space while another is solid, unless the game moves it there', async () => {
  const cave = { space: 'cave', position: [100, 0, 0] };
  const { world, physics } = await open(rooms3d([2, 1, 1], (id) => id === '1,0,0' && cave));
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

test.each(['trip', 'restore'])('a body holds no zone that a %s has left', async (way) => {
  const { world, physics } = await open(rooms3d([1, 1, 5]));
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
  const { world, physics, hold } = await open(rooms3d([1, 1, 5]));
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

test('a body that sleeps falls to a floor that the author has lowered', async () => {
  const { world, physics, folder } = await open(rooms3d([1, 1, 1]));
  const ball = ballAt(physics, 2, 0.7, 2);
  world.observe(personIn(0, 0, 0));
  await world.settled();
  await play(world, 300);
  expect(ball.isSleeping()).toBe(true);
  writeFiles(folder, { '0,0,0.glb': glb([{ ...FLOOR, translation: [0, -2, 0] }]) });
  world.refresh([join(folder, '0,0,0.glb')]);
  await world.settled();
  await play(world, 120);
  expect(ball.translation().y).toBeCloseTo(-1.3, 1);
});

test('a body is compared only with the observers that are near it', async () => {
  const { world, physics } = await open(rooms3d([1, 1, 1]));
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

test('a Meshopt model is solid with three’s decoder, and without it says what to pass', async () => {
  const files = {
    ...rooms3d([1, 1, 1]),
    '0,0,0.glb': readFileSync('test/fixtures/compressed/meshopt.glb'),
  };
  const { world, groundAt } = await open(files, { meshoptDecoder: MeshoptDecoder });
  const { world: without, physics } = await open(files);
  for (const each of [world, without]) {
    each.observe(personIn(0, 0, 0));
    await each.settled();
  }
  expect([groundAt(9.9, 0.1), groundAt(10.1, 0.1)]).toEqual([10, null]);
  expect(without.zones.get('0,0,0').error.message).toMatch(
    /compressed with Meshopt.*meshoptDecoder/,
  );
  expect(physics.bodies.len()).toBe(0);
});

test('a world can be disposed after Rapier’s', async () => {
  const { world, physics } = await open(rooms3d([1, 1, 1]));
  world.observe(personIn(0, 0, 0));
  await world.settled();
  physics.free();
  expect(() => world.dispose()).not.toThrow();
});

function boxAt(physics, half, x, y, z) {
  const box = physics.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y, z));
  physics.createCollider(RAPIER.ColliderDesc.cuboid(half, half, half), box);
  return box;
}

test('what rests on a held body waits with it, and what flies past does not', async () => {
  const { world, physics, plugin } = await open(rooms3d([1, 1, 2]));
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
  const { world, physics, plugin, hold } = await open(rooms3d([1, 1, 2]));
  hold('0,0,1');
  const bodies = [boxAt(physics, 0.5, 2, 0.7, 9.5), ballAt(physics, 2, 0.7, 8.4)];
  world.observe({ x: 2, y: 0.7, z: 8.4, width: 0, height: 0, depth: 0 });
  await playUntilAttached(world, '0,0,0');
  await play(world, 10);
  expect(bodies.map((body) => plugin.isHeld(body))).toEqual([true, false]);
});

test('a crate that the player stands on is not held by one beside it', async () => {
  const { world, physics, plugin, hold } = await open(rooms3d([1, 1, 2]));
  hold('0,0,1');
  const crates = [boxAt(physics, 0.5, 2, 0.7, 9.5), boxAt(physics, 0.5, 2, 0.7, 8.4)];
  const player = boxAt(physics, 0.5, 2, 1.7, 8.4);
  world.observe({ x: 2, y: 1.8, z: 8.4, width: 0, height: 0, depth: 0 });
  await playUntilAttached(world, '0,0,0');
  await play(world, 30);
  expect(crates.map((crate) => plugin.isHeld(crate))).toEqual([true, false]);
  expect(player.translation().y).toBeCloseTo(1.7, 1);
});

const { ColliderDesc, RigidBodyDesc } = RAPIER;

function bodyAt(physics, desc, shape, [x, y, z]) {
  const body = physics.createRigidBody(desc.setTranslation(x, y, z));
  physics.createCollider(shape, body);
  return body;
}

/** `walk(x, z)` asks for a move and a fall, and takes an observer of no size along. */
function characterAt({ world, physics }, [x, y, z]) {
  const standing = RigidBodyDesc.kinematicPositionBased();
  const body = bodyAt(physics, standing, ColliderDesc.capsule(0.6, 0.3), [x, y, z]);
  const controller = physics.createCharacterController(0.02);
  const observer = world.observe({ x, y, z, width: 0, height: 0, depth: 0 });
  function walk(right, ahead) {
    const { x, y, z } = body.translation();
    observer.moveTo(x, y, z);
    const fall = controller.computedGrounded() ? 0.001 : 0.05;
    controller.computeColliderMovement(body.collider(0), { x: right, y: -fall, z: ahead });
    const step = controller.computedMovement();
    body.setNextKinematicTranslation({ x: x + step.x, y: y + step.y, z: z + step.z });
  }
  return { body, observer, walk };
}

async function playUntilAttached(world, id) {
  while (world.zones.get(id).state !== 'attached') await play(world, 1);
}

/** A model of one triangle strip, with a node for each scale. */
function stripOf(corners, scales = [[1, 1, 1]]) {
  const document = new Document();
  const positions = document.createAccessor().setType('VEC3').setArray(Float32Array.from(corners));
  const strip = document.createPrimitive().setMode(5);
  strip.setAttribute('POSITION', positions.setBuffer(document.createBuffer()));
  const mesh = document.createMesh().addPrimitive(strip);
  const scene = document.createScene();
  for (const scale of scales) scene.addChild(document.createNode().setMesh(mesh).setScale(scale));
  return new NodeIO().writeBinary(document);
}

test('a crate slides over flat ground without tripping on its triangles or its borders', async () => {
  // Exporters join strips by repeating corners.
  const corners = [0, 2, 4, 4, 6, 8, 10].flatMap((z) => [0, 0, z, 5, 0, z]);
  const ground = await stripOf(corners, [
    [1, 1, 1],
    [-1, 1, 1],
  ]);
  const files = { ...rooms3d([1, 1, 2]), '0,0,0.glb': ground, '0,0,1.glb': ground };
  const { world, physics } = await open(files);
  world.observe({ x: 0, y: 0, z: 0, width: 10, height: 4, depth: 20 });
  await world.settled();
  const slippery = ColliderDesc.cuboid(0.5, 0.5, 0.5).setFriction(0);
  slippery.setFrictionCombineRule(RAPIER.CoefficientCombineRule.Min);
  const crate = bodyAt(physics, RigidBodyDesc.dynamic(), slippery, [-4, 0.5, 1]);
  await play(world, 10);
  crate.setLinvel({ x: 4, y: 0, z: 8 }, true);
  await play(world, 120);
  const { x, y, z } = crate.translation();
  expect([x, y, z]).toEqual([4, 0.5, 17].map((metres) => expect.closeTo(metres, 1)));
});

test('a body that is teleported attaches only the zone that it is put in', async () => {
  const game = await open(rooms3d([1, 1, 6]));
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
  const { world, physics } = await open(rooms3d([1, 2, 1]));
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
  const { world, physics } = await open(rooms3d([1, 1, 2]));
  const corners = [-3, 0].flatMap((x) => [0, 1].flatMap((y) => [x, y, -0.5, x, y, 0.5]));
  const noseAlongZ = { x: 0, y: Math.SQRT1_2, z: 0, w: Math.SQRT1_2 };
  const flying = RigidBodyDesc.dynamic().setGravityScale(0).setRotation(noseAlongZ);
  const hull = ColliderDesc.convexHull(Float32Array.from(corners));
  const car = bodyAt(physics, flying.setLinvel(0, 0, 6), hull, [9, 1, 5]);
  world.observe({ x: 1, y: 1, z: 1, width: 0, height: 0, depth: 0 });
  await world.settled();
  await play(world, 60);
  expect(car.translation().z).toBeCloseTo(6.85, 0);
});

test('a player does not walk through a crate that is held at a border', async () => {
  const game = await open(rooms3d([1, 1, 2]));
  const heavy = ColliderDesc.cuboid(0.5, 1, 0.5).setDensity(1e6);
  bodyAt(game.physics, RigidBodyDesc.dynamic(), heavy, [6, 1.2, 9.5]);
  const { body, walk } = characterAt(game, [1, 1.12, 9.3]);
  await game.world.settled();
  await play(game.world, 60, () => walk(0.1, 0));
  expect(body.translation().x).toBeCloseTo(5.18, 1);
});

test('a lift does not throw its load when an update takes several steps', async () => {
  const { world, physics } = await open(rooms3d([1, 1, 1]));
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
    const { world, physics, hold } = await open(rooms3d([1, 2, 1], () => shaft));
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

test('a character slides along a zone that has failed, and goes in once it is mended', async () => {
  const files = rooms3d([1, 1, 2]);
  const game = await open({ ...files, '0,0,1.glb': 'broken' });
  const { body, walk } = characterAt(game, [2, 1.12, 9]);
  await game.world.settled();
  await play(game.world, 60, () => walk(0.1, 0.1));
  const { x, z } = body.translation();
  expect([x, z]).toEqual([expect.closeTo(7.7, 0), expect.closeTo(9.68, 1)]);

  writeFiles(game.folder, { '0,0,1.glb': files['0,0,1.glb'] });
  game.world.zones.get('0,0,1').reload();
  await game.world.settled();
  await play(game.world, 30, () => walk(0, 0.1));
  expect(body.translation().z).toBeGreaterThan(12);
});

test('a character that lands on flat ground that has failed can walk back', async () => {
  const flat = { triggers: [{ min: [0, 0.2, 0], max: [10, 0.2, 10] }] };
  const files = rooms3d([1, 1, 2], (id) => id === '0,0,1' && flat);
  const game = await open({ ...files, '0,0,1.glb': 'broken' });
  const { body, walk } = characterAt(game, [5, 2.5, 9]);
  await game.world.settled();
  await play(game.world, 40, () => walk(0, 0.1));
  await play(game.world, 60, () => walk(0, -0.1));
  const { y, z } = body.translation();
  expect([y, z]).toEqual([expect.closeTo(1.12, 1), expect.closeTo(7, 0)]);
});

test('a ball that is thrown at a zone that has failed falls down beside it', async () => {
  const { world, physics } = await open({ ...rooms3d([1, 1, 2]), '0,0,1.glb': 'broken' });
  world.observe(personIn(0, 0, 0));
  await world.settled();
  const ball = ballAt(physics, 5, 3, 8);
  ball.setLinvel({ x: 0, y: 0, z: 20 }, true);
  await play(world, 90);
  expect(ball.translation().y).toBeCloseTo(0.7, 1);
  expect(ball.translation().z).toBeLessThan(9.6);
  world.dispose();
  expect(physics.colliders.len()).toBe(1);
});

/** Two triangles between two rows of corners, each given as a height and a place along z. */
function sheet([nearY, nearZ], [farY, farZ]) {
  return stripOf([0, nearY, nearZ, 10, nearY, nearZ, 0, farY, farZ, 10, farY, farZ]);
}

test.each([
  ['a crack', sheet([1, 0], [1, 9.9999]), sheet([1, 0.0001], [1, 10])],
  ['a ridge', sheet([0, 0], [1, 10]), sheet([1, 0], [0, 10])],
])('a ball does not fall through %s where two zones meet', async (_, near, far) => {
  const files = { ...rooms3d([1, 1, 2]), '0,0,0.glb': await near, '0,0,1.glb': await far };
  const { world, physics } = await open(files);
  world.observe({ x: 0, y: 0, z: 0, width: 10, height: 4, depth: 20 });
  await world.settled();
  const ball = ballAt(physics, 5, 2, 10);
  await play(world, 60);
  expect(ball.translation().y).toBeCloseTo(1.5, 1);
});
