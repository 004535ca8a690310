// A body that is suddenly inside what is solid.
import { expect, test } from 'vitest';
import { rooms } from '../../../src/node.ts';
import { Body } from '../../../src/physics/planck/index.ts';
import { drawnMap, GRAVITY, openPhysics } from '../../support/physics.js';

/** A pit from 32 to 48 along x, with its rim at 48 and its floor at 64. */
const PIT = ['.....', '.....', '.....', '##.##', '#####'];
const BLOCK = { id: 0, tileset: 'land' };
const TALL = { x: -6, y: -12, width: 12, height: 24 };
const physics = { gravity: GRAVITY };
const at = (x, y) => [expect.closeTo(x, 0), expect.closeTo(y, 0)];

test.each(['Crate', 'Ball'])('a %s steps out from under a tile, away from a wall', async (type) => {
  const { put, run } = await openPhysics([drawnMap(['#....', '#....', '#####'])], { physics });
  const buried = put(type, 23, 26);
  run(60);
  buried.zone.setTile(24, 8, 'Ground', BLOCK);
  buried.zone.setTile(24, 24, 'Ground', BLOCK);
  run(30);
  expect([buried.x, buried.y]).toEqual(at(38, 26));
});

test('a body that is paused in a pit comes out on top of the tile that has closed it', async () => {
  const camera = { x: 100, y: 0, width: 20, height: 20 };
  const settings = { physics, camera, policy: rooms() };
  const { put, run } = await openPhysics([drawnMap(PIT), drawnMap(PIT)], settings);
  const buried = put('Crate', 40, 52, { box: TALL });
  run(2);
  buried.zone.setTile(40, 40, 'Ground', BLOCK);
  run(2);
  buried.zone.pin('attached');
  run(30);
  expect([buried.x, buried.y]).toEqual(at(40, 20));
});

test('a body that is moved into the ground comes up, and does not leave the world below', async () => {
  const { put, run } = await openPhysics([drawnMap(PIT)], { physics });
  const crate = put('Crate', 8, 42);
  run(2);
  crate.moveTo(8, 72);
  run(30);
  expect([crate.x, crate.y]).toEqual(at(8, 42));
});

test('a body that stands up in a low passage stays in it, also where two pieces meet', async () => {
  const rows = ['.', '.', '#', '.', '#'].map((cell) => cell.repeat(40));
  const { put, run } = await openPhysics([drawnMap(rows)], { physics });
  const crate = put('Crate', 490, 58);
  run(2);
  crate.get(Body).box = TALL;
  run(60, () => Object.assign(crate.get(Body), { vx: 60 }));
  expect(crate.y).toBeCloseTo(56, -1);
});

test('a body stays inside a piece that the game lets it through', async () => {
  const game = await openPhysics([drawnMap(PIT)]);
  const crate = game.put('Crate', 8, 56);
  game.physics.worldOf(crate.zone.space).on('pre-solve', (contact) => contact.setEnabled(false));
  game.run(5);
  expect([crate.x, crate.y]).toEqual([8, 56]);
});
