import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CoefficientCombineRule, ColliderDesc, RigidBodyDesc } from '@dimforge/rapier3d-compat';
import { Document, NodeIO } from '@gltf-transform/core';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { expect, test } from 'vitest';
import { writeFiles } from '../../support/folder.js';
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
import { ballAt, bodyAt, openRapier, play } from '../../support/rapier.js';

test('colliders are on while their zone is attached, and go when it unloads', async () => {
  const { world, physics, groundAt } = await openRapier(rooms3d([1, 1, 5]));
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

test('colliders that are made between steps are off until their zone attaches', async () => {
  const nodes = Array.from({ length: 200 }, () => ({ box: cube(0.1), translation: [5, 1, 5] }));
  const { world, plugin, groundAt } = await openRapier(
    rooms3d([1, 1, 2], (id) => id === '0,0,1' && { nodes }),
    {},
    { frameBudgetMs: 0 },
  );
  const observer = world.observe(personIn(0, 0, 0));
  const zone = world.zones.get('0,0,1');
  while (zone.state !== 'loaded') await play(world, 1);
  expect(plugin.bodyOf(zone).numColliders()).toBeGreaterThan(10);
  expect(groundAt(5, 15)).toBe(null);
  walkTo(observer, 0, 0, 1);
  await world.settled();
  expect(groundAt(5, 15)).toBe(1.1);
});

test('`solid` may be a number, and as text it is ignored, as in 2D', async () => {
  const block = (x, solid) => ({ box: cube(0.4), translation: [x, 1, 1], extras: { solid } });
  const nodes = [
    block(1, 0),
    block(2, ''),
    { extras: { solid: false }, children: [block(3, 1), block(4, 'false')] },
  ];
  const { world, groundAt } = await openRapier(rooms3d([1, 1, 1], () => ({ nodes })));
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
  const { world, groundAt } = await openRapier(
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
  const { world, groundAt } = await openRapier(files);
  world.observe(personIn(0, 0, 0));
  await world.settled();
  expect([0, 1, 4, 8].map((x) => groundAt(x, 1))).toEqual([0.1, 1.14, null, 8.42]);
});

test('a body that sleeps falls to a floor that the author has lowered', async () => {
  const { world, physics, folder } = await openRapier(rooms3d([1, 1, 1]));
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

test('a Meshopt model is solid with three’s decoder, and without it says what to pass', async () => {
  const files = {
    ...rooms3d([1, 1, 1]),
    '0,0,0.glb': readFileSync('test/fixtures/compressed/meshopt.glb'),
  };
  const { world, groundAt } = await openRapier(files, { meshoptDecoder: MeshoptDecoder });
  const { world: without, physics } = await openRapier(files);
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
  const { world, physics } = await openRapier(rooms3d([1, 1, 1]));
  world.observe(personIn(0, 0, 0));
  await world.settled();
  physics.free();
  expect(() => world.dispose()).not.toThrow();
});

test('a listener can dispose of the world and free Rapier’s', async () => {
  const { world, physics } = await openRapier(rooms3d([1, 1, 1]));
  const reported = [];
  world.on('error', (error) => reported.push(error));
  world.observe(personIn(0, 0, 0));
  await world.settled();
  world.on('spawned', () => {
    world.dispose();
    physics.free();
  });
  world.spawn('GameOver', { x: 1, y: 1, z: 1 });
  world.update(16);
  expect([physics.bodies, reported]).toEqual([undefined, []]);
});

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
  const { world, physics } = await openRapier(files);
  world.observe({ x: 0, y: 0, z: 0, width: 10, height: 4, depth: 20 });
  await world.settled();
  const slippery = ColliderDesc.cuboid(0.5, 0.5, 0.5).setFriction(0);
  slippery.setFrictionCombineRule(CoefficientCombineRule.Min);
  const crate = bodyAt(physics, RigidBodyDesc.dynamic(), slippery, [-4, 0.5, 1]);
  await play(world, 10);
  crate.setLinvel({ x: 4, y: 0, z: 8 }, true);
  await play(world, 120);
  const { x, y, z } = crate.translation();
  expect([x, y, z]).toEqual([4, 0.5, 17].map((metres) => expect.closeTo(metres, 1)));
});

/** Two triangles between two rows of corners, each given as a height and a place along z. */
function sheet([nearY, nearZ], [farY, farZ]) {
  return stripOf([0, nearY, nearZ, 10, nearY, nearZ, 0, farY, farZ, 10, farY, farZ]);
}

test.each([
  ['a crack', sheet([1, 0], [1, 9.9999]), sheet([1, 0.0001], [1, 10])],
  ['a gap', sheet([1, 0], [1, 9.99]), sheet([1, 0.01], [1, 10])],
  ['a ridge', sheet([0, 0], [1, 10]), sheet([1, 0], [0, 10])],
])('a ball does not fall through %s where two zones meet', async (_, near, far) => {
  const files = { ...rooms3d([1, 1, 2]), '0,0,0.glb': await near, '0,0,1.glb': await far };
  const { world, physics } = await openRapier(files);
  world.observe({ x: 0, y: 0, z: 0, width: 10, height: 4, depth: 20 });
  await world.settled();
  const ball = ballAt(physics, 5, 2, 10);
  await play(world, 60);
  expect(ball.translation().y).toBeCloseTo(1.5, 1);
});
