// What a game does with planck's own bodies and world, and what must hold when zones come and go.
import { Box, Circle, RevoluteJoint, RopeJoint, WeldJoint } from 'planck';
import { describe, expect, test } from 'vitest';
import { component, rooms } from '../../../src/node.ts';
import { Body } from '../../../src/physics/planck/index.ts';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { drawnMap, GRAVITY, openPhysics, STEP, worldFile } from '../../support/physics.js';

/** 160 pixels wide, with a floor at 48. */
const FLOOR = ['..........', '..........', '..........', '##########'];
const FALLING = { physics: { gravity: GRAVITY } };
const openFloor = (options) => openPhysics([drawnMap(FLOOR)], options);

describe('a joint to a paused body', () => {
  async function openTwoRooms() {
    const camera = { x: 70, y: 20, width: 20, height: 20 };
    const maps = [drawnMap(FLOOR), drawnMap(FLOOR)];
    const opened = await openPhysics(maps, { camera, policy: rooms(), ...FALLING });
    const next = opened.world.zones.get('maps/1');
    return { ...opened, next, planckWorld: opened.physics.worldOf(next.space) };
  }

  async function openHanging(type) {
    const opened = await openTwoRooms();
    const { physics, planckWorld, put, run } = opened;
    const hook = put('Crate', 170, 6, { id: 'hook', kinematic: true });
    const load = put(type, 140, 20);
    await opened.world.settled();
    const [a, b] = [physics.bodyOf(hook), physics.bodyOf(load)];
    const joint = planckWorld.createJoint(new WeldJoint({}, a, b, a.getPosition()));
    run(30);
    return { ...opened, hook, load, joint };
  }

  test.each([
    ['the joint', ({ planckWorld, joint }) => planckWorld.destroyJoint(joint)],
    ['that body', ({ hook }) => hook.destroy()],
  ])('keeps its other end still, until %s goes', async (_, cut) => {
    const opened = await openHanging('Crate');
    expect(opened.load.y).toBe(20);
    cut(opened);
    opened.run(30);
    expect(opened.load.y).toBeCloseTo(42, 0);
  });

  test('keeps what stands on its other end there too', async () => {
    const { put, run } = await openHanging('Crate');
    const rider = put('Crate', 140, 8.6, { id: 'rider' });
    run(30);
    expect(rider.y).toBe(8.6);
  });

  test('lets go of a body with no fixture when the zone attaches', async () => {
    const { physics, planckWorld, hook, next, run } = await openHanging('Crate');
    const anchor = physics.bodyOf(hook);
    const pivot = planckWorld.createDynamicBody(anchor.getPosition());
    planckWorld.createJoint(new RevoluteJoint({}, anchor, pivot, anchor.getPosition()));
    run(1);
    expect(pivot.isActive()).toBe(false);
    next.pin('attached');
    run(2);
    expect(pivot.isActive()).toBe(true);
  });

  test('attaches its zone and bears the player, until the player lets go', async () => {
    const { load, next, planckWorld, joint, run } = await openHanging('Player');
    expect([load.y, next.state]).toEqual([expect.closeTo(20, 0), 'attached']);
    planckWorld.destroyJoint(joint);
    run(30);
    expect([load.y, next.state]).toEqual([expect.closeTo(42, 0), 'loaded']);
  });

  test('keeps a chain of the game’s own bodies from falling, and it goes on with the zone', async () => {
    const { physics, planckWorld, next, put, run } = await openTwoRooms();
    const unpin = next.pin('attached');
    const cart = put('Crate', 200, 42);
    run(1);
    let last = physics.bodyOf(cart);
    for (const x of [220, 240]) {
      const wheel = planckWorld.createDynamicBody({ x: x / 32, y: 42 / 32 });
      wheel.createFixture(new Circle(6 / 32), { density: 10 });
      planckWorld.createJoint(new RevoluteJoint({}, last, wheel, wheel.getPosition()));
      last = wheel;
    }
    unpin();
    run(60);
    expect(last.getPosition().y * 32).toBeCloseTo(42, 0);
    next.pin('attached');
    run(30, () => Object.assign(cart.get(Body), { vx: 60 }));
    expect(last.getPosition().x * 32).toBeGreaterThan(255);
  });
});

describe.each(['first', 'second'])('a rope whose %s end is on the ceiling', (end) => {
  async function openRoped(rows, length) {
    const opened = await openPhysics([drawnMap(rows)], FALLING);
    const player = opened.put('Player', 8, 24);
    opened.world.update(0);
    const body = opened.physics.bodyOf(player);
    let ceiling;
    body.getWorld().rayCast(body.getPosition(), { x: 8 / 32, y: 0 }, (fixture) => {
      ceiling = fixture.getBody();
      return 0;
    });
    const ends = [
      [ceiling, { x: 8 / 32, y: 16 / 32 }],
      [body, { x: 0, y: 0 }],
    ];
    const [[bodyA, localAnchorA], [bodyB, localAnchorB]] = end === 'first' ? ends : ends.reverse();
    const rope = new RopeJoint({
      bodyA,
      bodyB,
      localAnchorA,
      localAnchorB,
      maxLength: length / 32,
    });
    body.getWorld().createJoint(rope);
    return { ...opened, player };
  }

  test('lets the player stand on the floor', async () => {
    const { player, run } = await openRoped(['##', '..', '..', '##'], 100);
    run(60);
    expect(player.y).toBeCloseTo(42, 0);
  });

  test('holds when another tile of the ceiling is dug out', async () => {
    const { player, run } = await openRoped(['##', '..', '..', '..'], 20);
    player.zone.setTile(24, 8, 'Ground', null);
    run(60);
    expect(player.y).toBeCloseTo(36, 0);
  });
});

describe.each([
  ['alone', false],
  ['with a part that is joined to it', true],
])('a player that waits %s', (_, hasPart) => {
  async function openWaiting() {
    const camera = { x: 70, y: 20, width: 20, height: 20 };
    const maps = [drawnMap(FLOOR), drawnMap(FLOOR)];
    const { world, physics, put, run } = await openPhysics(maps, { camera, policy: rooms() });
    const player = put('Player', 200, 20);
    world.update(0);
    const body = physics.bodyOf(player);
    body.setFixedRotation(false);
    if (hasPart) {
      const part = body.getWorld().createDynamicBody(body.getPosition());
      body.getWorld().createJoint(new RevoluteJoint({}, body, part, body.getPosition()));
    }
    run(1);
    expect(body.isActive()).toBe(false);
    const push = (x) => body.applyLinearImpulse({ x: x / 32, y: 0 }, body.getWorldCenter(), true);
    return { player, body, push, run, speed: () => body.getLinearVelocity().x * 32 };
  }

  test('takes a throw, but is not launched by an impulse in each frame', async () => {
    const { body, push, run, speed } = await openWaiting();
    run(60, () => {
      push(10);
      body.applyAngularImpulse(body.getInertia());
    });
    expect([speed(), body.getAngularVelocity()]).toEqual([expect.closeTo(10), expect.closeTo(1)]);
    run(1, () => push(100));
    expect(speed()).toBeCloseTo(110);
    run(60, () => push(-10));
    expect(speed()).toBe(0);
  });

  test('takes a weaker push after a throw, and one as hard in another direction', async () => {
    const { body, push, run, speed } = await openWaiting();
    for (const strength of [100, 80, 30]) run(1, () => push(strength));
    body.applyLinearImpulse({ x: 0, y: 100 / 32 }, body.getWorldCenter(), true);
    run(1);
    expect([speed(), body.getLinearVelocity().y * 32]).toEqual([expect.closeTo(210), 100]);
  });

  test('is not launched by a held key in uneven frames, and then still takes a throw', async () => {
    const { push, run, speed } = await openWaiting();
    for (const strength of [10, 8, 12, 14, 7, 6, 17, 5]) run(1, () => push(strength));
    expect(speed()).toBeCloseTo(30);
    run(1, () => push(100));
    expect(speed()).toBeCloseTo(130);
  });

  test('takes any velocity that is set in its Body', async () => {
    const { player, push, run, speed } = await openWaiting();
    run(2, () => push(100));
    player.get(Body).vx = 120;
    run(2, () => push(100));
    expect(speed()).toBeCloseTo(120);
  });
});

test('a body that is paused with its zone is not launched by an impulse in each frame', async () => {
  const camera = { x: 70, y: 20, width: 20, height: 20 };
  const maps = [drawnMap(FLOOR), drawnMap(FLOOR)];
  const { physics, put, run } = await openPhysics(maps, { camera, policy: rooms() });
  const crate = put('Crate', 200, 20);
  run(2);
  run(60, () => physics.bodyOf(crate).applyLinearImpulse({ x: 10 / 32, y: 0 }, { x: 0, y: 0 }));
  crate.zone.pin('attached');
  run(2);
  expect(crate.get(Body).vx).toBeCloseTo(10);
});

test('a body that is let turn keeps its mass, and its angle through moves and changes', async () => {
  const { physics, put, run } = await openFloor();
  const crate = put('Crate', 80, 20, { mass: 5 });
  run(1);
  const body = physics.bodyOf(crate);
  body.setFixedRotation(false);
  body.applyAngularImpulse(body.getInertia());
  run(30);
  expect([body.getMass(), body.getAngle()]).toEqual([expect.closeTo(5), expect.closeTo(0.5)]);
  crate.moveTo(40, 20);
  crate.get(Body).mass = 2;
  run(30);
  expect([body.getMass(), body.getAngle()]).toEqual([expect.closeTo(2), expect.closeTo(1)]);
});

test('a change that is not of shape keeps the fixture and its contacts, and takes effect', async () => {
  const { physics, put, run } = await openFloor(FALLING);
  const crate = put('Crate', 20, 42, { vx: 60 });
  run(5);
  const body = physics.bodyOf(crate);
  body.getFixtureList().setUserData('mine');
  let ends = 0;
  body.getWorld().on('end-contact', () => ends++);
  Object.assign(crate.get(Body), { gravityScale: 2, friction: 1, mass: 3 });
  run(5);
  expect([body.getFixtureList().getUserData(), ends]).toEqual(['mine', 0]);
  expect(crate.get(Body).vx).toBeCloseTo(0);
});

test('a body that sleeps on another falls when that no longer meets it', async () => {
  const { put, run } = await openFloor(FALLING);
  const [under, over] = [put('Crate', 80, 42), put('Ball', 80, 30)];
  run(90);
  under.get(Body).meets = ['solid'];
  run(30);
  expect(over.y).toBeCloseTo(42, 0);
});

test('a fixture that the game adds has its body’s layers and collisions, and a sensor has none', async () => {
  const { physics, put, run, log } = await openPhysics([drawnMap(Array(4).fill('#........#'))]);
  put('Crate', 90, 20, { id: 'post', kinematic: true });
  const ghost = put('Crate', 40, 20, { meets: ['solid'] });
  run(1);
  physics.bodyOf(ghost).createFixture(new Circle(10 / 32));
  physics.bodyOf(ghost).createFixture(new Box(1, 0.1), { isSensor: true });
  run(90, () => Object.assign(ghost.get(Body), { vx: 90 }));
  expect([ghost.x, log]).toEqual([expect.closeTo(134, 0), ['+body crate right']]);
});

describe('bodyOf gives the body as the game has left its entity', () => {
  test.each([
    ['stopped', { vx: 64 }, { vx: 0 }],
    ['let go', { kinematic: true }, { kinematic: false }],
    ['made lighter', { mass: 10 }, { mass: 1 }],
  ])('so an impulse counts on one that was just %s', async (_, before, change) => {
    const { physics, put, run } = await openFloor();
    const crate = put('Crate', 80, 20, before);
    run(1);
    Object.assign(crate.get(Body), change);
    physics.bodyOf(crate).applyLinearImpulse({ x: -1, y: 0 }, { x: 0, y: 0 }, true);
    run(1);
    expect(crate.get(Body).vx).toBeCloseTo(-32);
  });

  test('and motion between steps stays even', async () => {
    const { world, physics, put } = await openFloor();
    const crate = put('Crate', 40, 20, { vx: 240 });
    for (let frame = 1; frame <= 12; frame++) {
      world.update(STEP / 4);
      physics.bodyOf(crate);
      expect(crate.x).toBeCloseTo(40 + frame);
    }
  });

  const [from, to] = [
    { x: 0, y: 20 / 32 },
    { x: 5, y: 20 / 32 },
  ];
  describe.each([
    ['a ray cast', (world, visit) => world.rayCast(from, to, visit)],
    ['a query', (world, visit) => world.queryAABB({ lowerBound: from, upperBound: to }, visit)],
  ])('but leaves it alone during %s, which finds all the others', (_, search) => {
    test.each([
      ['moved', (crate) => crate.moveTo(crate.x, -100)],
      ['rounded', (crate) => Object.assign(crate.get(Body), { round: true })],
    ])('when one was just %s', async (_, change) => {
      const { physics, put, run } = await openFloor();
      const crates = [10, 30, 50, 70, 90, 110, 130].map((x) => put('Crate', x, 20, { id: `${x}` }));
      for (const changed of crates) {
        run(1);
        const planckWorld = physics.worldOf(changed.zone.space);
        const expected = crates.filter((crate) => crate !== changed && crate.y === 20);
        const found = [];
        change(changed);
        search(planckWorld, (fixture) => {
          if (fixture.getBody() !== physics.bodyOf(changed)) found.push(fixture);
          return 1;
        });
        expect(found).toHaveLength(expected.length);
      }
    });
  });

  async function openTwoSpaces(hooks) {
    const source = ['town', 'cave'].map((name) =>
      tiled(worldFile([drawnMap(FLOOR), drawnMap(FLOOR)]), { name }),
    );
    const components = [Body, component('Hooks', {}, hooks)];
    const prefabs = { Player: { components, outlivesZones: true } };
    const opened = await openPhysics([], { source, prefabs });
    const player = opened.put('Player', 20, 42);
    opened.observer.player = player;
    opened.run(1);
    return { ...opened, player, zones: [...opened.world.zones.values()] };
  }

  test.each([
    ['its own', 1],
    ['another', 3],
  ])('on arriving from a trip to %s space', async (_, index) => {
    const arrive = (_, entity) => {
      const body = physics.bodyOf(entity);
      body.setUserData([body.getWorld(), body.getPosition().x * 32]);
    };
    const { world, physics, observer, player, zones, run } = await openTwoSpaces({ arrive });
    observer.travel(zones[index].id);
    await world.settled();
    run(1);
    const [planckWorld, x] = physics.bodyOf(player).getUserData() ?? [];
    expect([planckWorld === physics.worldOf(zones[index].space), x]).toEqual([true, 240]);
  });

  test('and may be asked by a listener that the old body’s going calls', async () => {
    const { world, physics, observer, player, zones, run } = await openTwoSpaces({});
    const old = physics.bodyOf(player);
    const heard = [];
    old.getWorld().on('remove-fixture', (fixture) => {
      if (fixture.getBody() === physics.bodyOf(player)) heard.push('player');
    });
    observer.travel(zones[3].id);
    await world.settled();
    run(1);
    expect(heard).toEqual(['player']);
  });
});

describe('a listener of planck’s own', () => {
  async function landWith(listener) {
    const opened = await openFloor(FALLING);
    const crate = opened.put('Crate', 80, 40);
    opened.run(1);
    const planckWorld = opened.physics.bodyOf(crate).getWorld();
    planckWorld.on('begin-contact', function once() {
      planckWorld.off('begin-contact', once);
      listener(crate, opened);
    });
    opened.run(15);
    return { ...opened, crate };
  }

  test('may set a velocity', async () => {
    const { crate } = await landWith((crate) => Object.assign(crate.get(Body), { vy: -200 }));
    expect(crate.y).toBeLessThan(25);
  });

  test('that throws is reported, and the world goes on', async () => {
    const { world, run, errors } = await landWith((_, { put }) => {
      put('Ball', 20, 20);
      throw new Error('oops');
    });
    run(30);
    expect(errors.splice(0).map(String)).toEqual(['Error: oops']);
    expect(world.entity('ball').y).toBeCloseTo(42, 0);
  });
});
