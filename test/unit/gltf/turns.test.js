import { join } from 'node:path';
import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { baked } from '../../../src/sources/baked/node.ts';
import { gltf } from '../../../src/sources/gltf/node.ts';
import { bake } from '../../../src/tools/bake/bake.ts';
import { openTestWorld } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { FLOOR, glb } from '../../support/gltf.js';

const turn = (...degrees) =>
  new Quaternion().setFromEuler(new Euler(...degrees.map((each) => (each * Math.PI) / 180)));
const door = (fields) => ({ name: 'Door', extras: { class: 'Door' }, ...fields });

function hallWith(node, rotation) {
  return folderWith({
    'world.json': { zones: [{ id: 'hall', file: 'hall.glb', rotation }] },
    'hall.glb': glb([FLOOR, node]),
  });
}

async function doorsTurnIn(source) {
  const { world } = await openTestWorld({ source });
  world.zones.get('hall').pin();
  await world.settled();
  return new Quaternion().fromArray(world.entity('hall#Door').look.object.quaternion);
}

const doorsTurn = (node, rotation) =>
  doorsTurnIn(gltf(join(hallWith(node, rotation), 'world.json')));

function expectSame(actual, expected) {
  expect(actual.length()).toBeCloseTo(1, 9);
  expect(actual.angleTo(expected)).toBeCloseTo(0, 6);
}

test.each([
  [0, 0, 0],
  [20, 30, 40],
  [180, 0, 0],
  [0, 180, 0],
  [0, 0, 180],
  [160, 20, -30],
  [20, 160, -30],
  [-30, 20, 160],
])('an entity has the turn of its node: %i°, %i°, %i°', async (...degrees) => {
  const authored = turn(...degrees);
  expectSame(await doorsTurn(door({ rotation: authored.toArray() })), authored);
});

test('the turns of its zone and its parents come on top, in a baked world too', async () => {
  const [parents, own] = [turn(40, 0, 0), turn(0, 0, 25)];
  const wall = { rotation: parents.toArray(), children: [door({ rotation: own.toArray() })] };
  const folder = hallWith(wall, 90);
  const whole = turn(0, 90, 0).multiply(parents).multiply(own);
  expectSame(await doorsTurnIn(gltf(join(folder, 'world.json'))), whole);
  await bake(join(folder, 'world.json'), join(folder, 'out'));
  expectSame(await doorsTurnIn(baked(join(folder, 'out/'))), whole);
});

test.each([
  [2, 3, 0.1],
  [-1, 1, 1],
  [1, 1, 0],
  [0, 0, 0],
])('a scale of %d, %d, %d does not change it', async (...scale) => {
  const authored = turn(20, 30, 40);
  expectSame(await doorsTurn(door({ rotation: authored.toArray(), scale })), authored);
});

test('a node that is placed by a matrix has a turn too', async () => {
  const authored = turn(20, 30, 40);
  const matrix = new Matrix4().compose(new Vector3(1, 2, 3), authored, new Vector3(2, 3, 4));
  expectSame(await doorsTurn(door({ matrix: matrix.toArray() })), authored);
});

test('under a stretched parent it faces as it is drawn', async () => {
  const wall = {
    scale: [Math.sqrt(3), 1, 1],
    children: [door({ rotation: turn(0, 45, 0).toArray() })],
  };
  expectSame(await doorsTurn(wall), turn(0, 60, 0));
});

test('under a parent of no size it is not turned', async () => {
  expectSame(await doorsTurn({ scale: [0, 0, 0], children: [door()] }), turn(0, 0, 0));
});
