// A player that joints make of several bodies: a bike whose wheels stick out beyond its frame.
import { Circle, WheelJoint } from 'planck';
import { describe, expect, test } from 'vitest';
import { rooms, seamless } from '../../../src/node.ts';
import { Body } from '../../../src/physics/planck/index.ts';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { drawnMap, GRAVITY, gated, openPhysics, shut, worldFile } from '../../support/physics.js';

/** 320 pixels wide, with a floor at 80. */
const ROAD = [...Array(5).fill('.'.repeat(20)), '#'.repeat(20)];
const AXLES = [-30, 30];
const SPRING = { frequencyHz: 6, dampingRatio: 0.7 };
const MOTOR = { enableMotor: true, motorSpeed: 15, maxMotorTorque: 20 };
const prefabs = {
  Frame: { components: [Body], outlivesZones: true },
  Wheel: { components: [Body.with({ round: true, friction: 1 })], outlivesZones: true },
};

function ownWheel({ physics }, frame, x) {
  const planckWorld = physics.bodyOf(frame).getWorld();
  const wheel = planckWorld.createDynamicBody({ x: x / 32, y: 72 / 32 });
  wheel.createFixture(new Circle(8 / 32), { density: 5, friction: 1 });
  return wheel;
}

function entityWheel({ world, physics, put }, _, x) {
  const entity = put('Wheel', x, 72, { id: `wheel ${x}`, size: 16 });
  world.update(0);
  physics.bodyOf(entity).setFixedRotation(false);
  return physics.bodyOf(entity);
}

async function openBike(makeWheel, policy) {
  const gate = {};
  const source = gated(tiled(worldFile(Array(4).fill(drawnMap(ROAD)))), gate);
  const camera = { x: 90, y: 40, width: 20, height: 20 };
  const settings = { source, camera, policy, prefabs, physics: { gravity: GRAVITY } };
  const game = await openPhysics([], settings);
  const frame = game.put('Frame', 100, 60, { mass: 5 });
  game.world.update(0);
  const body = game.physics.bodyOf(frame);
  body.setFixedRotation(false);
  const wheels = AXLES.map((axle) => makeWheel(game, frame, frame.x + axle));
  for (const wheel of wheels) {
    const joint = new WheelJoint({ ...SPRING, ...MOTOR }, body, wheel, wheel.getPosition(), {
      x: 0,
      y: 1,
    });
    body.getWorld().createJoint(joint);
  }

  /** Checks at each step that the wheels are on their axles and on the road. */
  function drive(steps) {
    game.run(steps, () => {
      game.observer.moveTo(frame.x - 10, 40);
      const places = wheels.map((wheel) => wheel.getPosition());
      const axles = places.map((place) => body.getLocalPoint(place).x * 32);
      expect(axles).toEqual(AXLES.map((axle) => expect.closeTo(axle, 0)));
      for (const { y } of places) expect(y * 32).toBeLessThan(73);
    });
  }
  return { ...game, gate, frame, wheels, drive };
}

describe.each([
  ['the game’s own bodies', ownWheel],
  ['entities that outlive zones', entityWheel],
])('a bike whose wheels are %s', (_, makeWheel) => {
  test('drives from room to room', async () => {
    const { frame, drive } = await openBike(makeWheel, rooms());
    drive(200);
    expect(frame.x).toBeGreaterThan(450);
  });

  test('waits in one piece before a zone that is loading, and goes on', async () => {
    const { world, gate, frame, drive } = await openBike(makeWheel, seamless());
    const open = shut(gate);
    drive(400);
    expect(frame.x).toBeGreaterThan(595);
    expect(frame.x).toBeLessThan(602);
    open();
    await world.settled();
    drive(60);
    expect(frame.x).toBeGreaterThan(700);
  });

  test('waits while all of it is in a zone that is not attached', async () => {
    const { observer, frame, run } = await openBike(makeWheel, rooms());
    observer.moveTo(400, 40);
    run(30);
    expect([frame.x, frame.y]).toEqual([100, 60]);
  });
});

test('a wheel of the game’s own causes no collision, and once off is no longer the player’s', async () => {
  const { physics, put, run, log, frame, wheels, drive } = await openBike(ownWheel, rooms());
  const post = put('Frame', 150, 74, { id: 'post' });
  drive(60);
  expect(post.x).toBeGreaterThan(160);
  expect(log.filter((line) => line.includes('post'))).toEqual(['+body post bottom']);
  const [, front] = wheels;
  physics.bodyOf(frame).getWorld().destroyJoint(front.getJointList().joint);
  front.setPosition({ x: 400 / 32, y: 72 / 32 });
  run(20);
  expect(front.getPosition().y * 32).toBeGreaterThan(100);
});
