// A body that is suddenly inside what is solid.
import { RevoluteJoint } from 'planck';
import { expect, test } from 'vitest';
import { rooms } from '../../../src/node.ts';
import { Body } from '../../../src/physics/planck/index.ts';
import { drawnMap, GRAVITY, openPhysics, solid } from '../../support/physics.js';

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

test('a body that is paused in a pit comes out on top of the tile that has filled it', async () => {
  const camera = { x: 100, y: 0, width: 20, height: 20 };
  const settings = { physics, camera, policy: rooms() };
  const { put, run } = await openPhysics([drawnMap(PIT), drawnMap(PIT)], settings);
  const buried = put('Crate', 40, 52, { box: TALL });
  run(2);
  buried.zone.setTile(40, 56, 'Ground', BLOCK);
  run(2);
  buried.zone.pin('attached');
  run(30);
  expect([buried.x, buried.y]).toEqual(at(40, 36));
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

test('a body that has stood up in a low passage is still in it after a restore', async () => {
  const rows = ['.', '.', '#', '.', '#'].map((cell) => cell.repeat(10));
  const { world, put, run } = await openPhysics([drawnMap(rows)], { physics });
  const crate = put('Crate', 80, 58);
  run(2);
  crate.get(Body).box = TALL;
  run(10);
  await world.restore(world.snapshot());
  await world.settled();
  run(10);
  expect(world.entity('crate').y).toBeCloseTo(56, -1);
});

test('a body steps aside from a tile that is set onto its head', async () => {
  const { put, run } = await openPhysics([drawnMap(['....', '....', '####'])], { physics });
  const crate = put('Crate', 38, 20, { box: TALL });
  run(2);
  crate.zone.setTile(40, 8, 'Ground', BLOCK);
  run(30);
  expect([crate.x, crate.y]).toEqual(at(26, 20));
});

/** A crate at (50, 58) on a floor, and what moves a solid object by so much in each step. */
async function openWithObject(rows, box) {
  const maps = [drawnMap(rows, [{ ...box, properties: solid() }])];
  const { world, put, run } = await openPhysics(maps, { physics });
  const [crate, object] = [put('Crate', 50, 58), world.entity('maps/0#1')];
  run(2);
  return { crate, run, moveBy: (x, y) => object.moveTo(object.x + x, object.y + y) };
}

test('a body that a solid object presses against a wall does not come out behind it', async () => {
  const rows = ['......', '#####.', '....#.', '....#.', '######'];
  const piston = { x: 16, y: 32, width: 16, height: 32 };
  const { crate, run, moveBy } = await openWithObject(rows, piston);
  run(12, () => moveBy(2, 0));
  run(20);
  expect([crate.x, crate.y]).toEqual(at(60, 58));
});

test('a body walks on a solid object that rises', async () => {
  const lift = { x: 0, y: 64, width: 96, height: 16 };
  const { crate, run, moveBy } = await openWithObject(Array(5).fill('......'), lift);
  run(20, () => {
    moveBy(0, -2);
    crate.get(Body).vx = 60;
  });
  expect(crate.x).toBeCloseTo(70, 0);
});

test('a body stays inside a piece that the game lets it through', async () => {
  const game = await openPhysics([drawnMap(PIT)]);
  const crate = game.put('Crate', 8, 56);
  game.physics.worldOf(crate.zone.space).on('pre-solve', (contact) => contact.setEnabled(false));
  game.run(5);
  expect([crate.x, crate.y]).toEqual([8, 56]);
});

test('a body that is pinned inside the ceiling stays on its pin', async () => {
  const game = await openPhysics([drawnMap(['########', '........'])], { physics });
  const lantern = game.put('Crate', 40, 12);
  game.world.update(0);
  const body = game.physics.bodyOf(lantern);
  const pin = body.getWorld().createBody();
  body.getWorld().createJoint(new RevoluteJoint({}, pin, body, body.getPosition()));
  game.run(10);
  expect([lantern.x, lantern.y]).toEqual(at(40, 12));
});

test('a body that is drawn a little in the floor is not buried by a one-way platform', async () => {
  const platform = { x: 0, y: 24, width: 64, height: 6, properties: solid() };
  const game = await openPhysics([drawnMap(['....', '....', '####'], [platform])], { physics });
  const crate = game.put('Crate', 32, 28);
  const isPlatform = (fixture) => fixture.testPoint({ x: 1 / 32, y: 25 / 32 });
  game.physics.worldOf(crate.zone.space).on('pre-solve', (contact) => {
    if ([contact.getFixtureA(), contact.getFixtureB()].some(isPlatform)) contact.setEnabled(false);
  });
  game.run(5);
  expect([crate.x, crate.y]).toEqual(at(32, 26));
});
