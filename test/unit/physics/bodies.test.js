import { describe, expect, test } from 'vitest';
import { Hitbox, hitboxesTouch, openWorld } from '../../../src/node.ts';
import { Body, planck } from '../../../src/physics/planck/index.ts';
import { fakeSource, gridOfZones } from '../../support/fake-source.js';
import { drawnMap, GRAVITY, openPhysics, polygon, STEP, solid } from '../../support/physics.js';

/** Its inside runs from 16 to 304 across, and from 16 to 80 down. */
const ROOM = ['#'.repeat(20), ...Array(4).fill(`#${'.'.repeat(18)}#`), '#'.repeat(20)];
const openRoom = (objects, options) => openPhysics([drawnMap(ROOM, objects)], options);
const DOOR = { x: 100, y: 16, width: 8, height: 64, properties: solid() };

describe('a body', () => {
  test.each([30, 60, 144, 47.3])(
    'moves evenly, with no lag, at %s frames a second',
    async (rate) => {
      const { world, put } = await openRoom();
      const crate = put('Crate', 40, 40, { vx: 90 });
      for (let frame = 1; frame <= rate; frame++) {
        world.update(1000 / rate);
        expect(crate.x).toBeCloseTo(40 + (90 * frame) / rate, 6);
      }
      expect(crate.y).toBe(40);
    },
  );

  test('bounces to the same place at any frame rate', async () => {
    const ends = [];
    for (const ms of [4, 25, 200]) {
      const { world, put } = await openRoom([], { physics: { gravity: GRAVITY } });
      const ball = put('Ball', 40, 30, { vx: 333, bounce: 0.9 });
      while (world.timeMs < 2000) world.update(ms);
      ends.push([ball.x.toFixed(6), ball.y.toFixed(6)]);
    }
    expect(ends).toEqual([ends[0], ends[0], ends[0]]);
  });

  test.each(['Crate', 'Ball'])('stands flush with a wall, however fast a %s came', async (type) => {
    const { put, run } = await openRoom();
    const entity = put(type, 40, 40, { vx: 3000 });
    run(60);
    expect(entity.x).toBeCloseTo(298.2, 0);
    expect(entity.get(Body)).toMatchObject({ vx: expect.closeTo(0), vy: 0 });
  });

  test('has mass, friction and damping, and takes impulses', async () => {
    const { put, run, physics } = await openRoom([], { physics: { gravity: GRAVITY } });
    const rough = put('Crate', 40, 74, { id: 'rough', vx: 200, friction: 0.2 });
    const drifting = put('Crate', 40, 30, { id: 'drifting', gravityScale: 0, damping: 1, mass: 4 });
    run(1);
    physics.bodyOf(drifting).applyLinearImpulse({ x: 4, y: 0 }, { x: 0, y: 0 });
    run(59);
    expect(rough.get(Body).vx).toBeCloseTo(200 - 0.2 * 900, 0);
    expect(drifting.get(Body).vx).toBeCloseTo(32 / Math.E, 0);
  });

  test.each([
    ['vx', { x: 0, y: 1 }, { vx: 10, vy: 32 }],
    ['vy', { x: 1, y: 0 }, { vx: 32, vy: 10 }],
  ])('keeps an impulse across when its %s is set before the step', async (field, push, wanted) => {
    const { put, run, physics } = await openRoom();
    const crate = put('Crate', 40, 40);
    run(1);
    physics.bodyOf(crate).applyLinearImpulse(push, { x: 0, y: 0 });
    crate.get(Body)[field] = 10;
    run(1);
    expect(crate.get(Body)).toMatchObject(wanted);
  });

  test('that is kinematic pushes others and passes walls', async () => {
    const { put, run } = await openRoom();
    const ram = put('Crate', 5, 40, { id: 'ram', kinematic: true, vx: 60 });
    const crate = put('Crate', 40, 40);
    run(60);
    expect(ram.x).toBeCloseTo(65);
    expect(crate.x).toBeGreaterThan(75);
  });

  test('is blocked only by the layers that it meets, which can change', async () => {
    const { put, run } = await openRoom([DOOR]);
    put('Crate', 60, 40, { id: 'post', kinematic: true });
    const ghost = put('Crate', 40, 40, { meets: ['solid'] });
    const push = () => Object.assign(ghost.get(Body), { vx: 120 });
    run(60, push);
    expect(ghost.x).toBeCloseTo(94, 0);
    ghost.get(Body).meets.pop();
    run(20, push);
    expect(ghost.x).toBeCloseTo(134, 0);
  });

  test('follows moveTo, also between two steps, and can be added and removed', async () => {
    const { world, physics, put, run } = await openRoom();
    const coin = put('Coin', 40, 40);
    run(1);
    coin.add(Body, { vx: 60 });
    world.update(4);
    coin.moveTo(200, 50);
    world.update(4);
    expect([coin.x, coin.y]).toEqual([200, 50]);
    run(30);
    expect(coin.x).toBeCloseTo(229.5, 1);
    coin.remove(Body);
    run(30);
    expect([Math.floor(coin.x), physics.bodyOf(coin)]).toEqual([229, undefined]);
  });

  test('stands on the ledge that one short moveTo helps it onto as it falls', async () => {
    const ledge = [...Array(3).fill('....'), '..##', ...Array(4).fill('....')];
    const { world, put, run } = await openPhysics([drawnMap(ledge)]);
    const crate = put('Crate', 25, 44, { vy: 480 });
    world.update(1);
    crate.moveTo(29, 42);
    run(5);
    expect([crate.x, crate.y].map(Math.round)).toEqual([29, 42]);
  });

  /** Only a move that follows another is a nudge. These two leave it where it was. */
  function startNudging(entity) {
    for (const by of [1, -1]) {
      entity.moveTo(entity.x + by, entity.y);
      entity.world.update(0);
    }
  }

  test.each([30, 144, 47.3])(
    'keeps its speed though moveTo nudges it in each of %s frames a second',
    async (rate) => {
      const { world, put } = await openRoom();
      const blown = put('Crate', 40, 30, { id: 'blown', vx: 90 });
      const clamped = put('Crate', 40, 60, { id: 'clamped', vx: 90, vy: 30 });
      startNudging(blown);
      startNudging(clamped);
      world.update(3);
      for (let frame = 1; frame <= rate; frame++) {
        blown.moveTo(blown.x + 20 / rate, blown.y);
        clamped.moveTo(clamped.x, Math.min(clamped.y, 60));
        world.update(1000 / rate);
        expect(blown.x).toBeCloseTo(40.27 + (110 * frame) / rate, 6);
        expect(clamped.x).toBeCloseTo(40.27 + (90 * frame) / rate, 6);
      }
    },
  );

  test.each([
    ['stopped', 0, 48],
    ['turned back', -60, 38],
  ])('goes on from just where a nudge put it, if it was %s', async (_, vx, wanted) => {
    const { world, put, run } = await openRoom();
    const crate = put('Crate', 47, 40, { vx: 90 });
    startNudging(crate);
    world.update(3);
    crate.moveTo(48, 40);
    crate.get(Body).vx = vx;
    world.update(STEP - 3);
    run(10);
    expect(crate.x).toBeCloseTo(wanted, 6);
  });

  test('at rest is no change to save', async () => {
    const crate = { type: 'Crate', x: 40.1, y: 30.7, width: 9, height: 9 };
    const { world, run } = await openRoom([crate], { physics: { pixelsPerMetre: 23 } });
    run(60);
    expect(JSON.stringify(world.snapshot())).not.toContain('maps/0#1');
  });

  test('that is drawn with a tile takes the box of its collision shapes', async () => {
    const crate = { type: 'Crate', gid: 4, x: 40, y: 40, width: 16, height: 16 };
    const { world, run } = await openRoom([crate], { physics: { gravity: GRAVITY } });
    run(60);
    // The tile's shape is a line along its top.
    expect(world.entity('maps/0#1').y).toBeCloseTo(95.5, 0);
  });

  test('takes that box though it is not solid, and that of a tile that it shows later', async () => {
    const box = { type: 'Crate', y: 40, width: 16, height: 16 };
    const crates = [
      { ...box, gid: 4, x: 40, properties: solid(false) },
      { ...box, gid: 1, x: 80 },
    ];
    const { world, run } = await openRoom(crates, { physics: { gravity: GRAVITY } });
    const [unsolid, changed] = [1, 2].map((id) => world.entity(`maps/0#${id}`));
    run(60);
    changed.showTile(3);
    run(60);
    expect([unsolid.y, changed.y]).toEqual([expect.closeTo(95.5, 0), expect.closeTo(95.5, 0)]);
  });
});

test('a solid object blocks until it is moved, opened or destroyed', async () => {
  const { world, put, run } = await openRoom([DOOR, { ...DOOR, x: 200 }]);
  const [door, gate] = [1, 2].map((id) => world.entity(`maps/0#${id}`));
  const crate = put('Crate', 40, 40);
  const stops = [
    () => {},
    () => door.moveTo(150, 16),
    () => Object.assign(door.props, { solid: false }),
    () => gate.destroy(),
  ].map((change) => {
    change();
    run(40, () => Object.assign(crate.get(Body), { vx: 200 }));
    return Math.round(crate.x);
  });
  expect(stops).toEqual([94, 144, 194, 298]);
});

test('a body that sleeps falls when its tile is dug away, and no sooner', async () => {
  const rows = ['....', '####', '....', '####'];
  const { world, physics, put, run, log } = await openPhysics([drawnMap(rows)], {
    physics: { gravity: GRAVITY },
  });
  const zone = world.zones.get('maps/0');
  const crate = put('Crate', 8, 10);
  run(60);
  expect(physics.bodyOf(crate).isAwake()).toBe(false);
  zone.setTile(56, 24, 'Ground', null);
  run(60);
  expect(log).toEqual(['+body crate bottom']);
  zone.setTile(8, 24, 'Ground', null);
  run(60);
  expect(crate.y).toBeCloseTo(42, 0);
});

describe('collisions', () => {
  test('with tiles are one for each side, however many shapes a body passes', async () => {
    const rows = ['.'.repeat(40), `${'.'.repeat(39)}#`, '#'.repeat(40), '#.'.repeat(20)];
    const { physics, put, run, log } = await openPhysics([drawnMap(rows)], {
      physics: { gravity: GRAVITY },
    });
    const crate = put('Crate', 400, 10);
    run(120, () => Object.assign(crate.get(Body), { vx: 200 }));
    expect(physics.collisionsOf(crate).map(({ side }) => side)).toEqual(['bottom', 'right']);
    crate.get(Body).vx = -50;
    run(5);
    expect(log).toEqual(['+body crate bottom', '+body crate right', '-body crate right']);
  });

  test('with one object are one for each side that it blocks at once', async () => {
    const outline = polygon([0, 48], [100, 48], [100, 0], [120, 0], [120, 60], [0, 60]);
    const cave = { x: 0, y: 0, properties: solid(), ...outline };
    const maps = [drawnMap(Array(4).fill('.'.repeat(10)), [cave])];
    const { world, physics, put, run, log } = await openPhysics(maps, {
      physics: { gravity: GRAVITY },
    });
    const sidesOf = (entity) => physics.collisionsOf(entity).map(({ side }) => side);
    const [crate, ground] = [put('Crate', 60, 42), world.entity('maps/0#1')];
    run(60, () => Object.assign(crate.get(Body), { vx: 90 }));
    expect(sidesOf(crate)).toEqual(['bottom', 'right']);
    expect(sidesOf(ground)).toEqual(['top', 'left']);
    run(5, () => Object.assign(crate.get(Body), { vx: -90 }));
    expect(sidesOf(crate)).toEqual(['bottom']);
    run(30, () => Object.assign(crate.get(Body), { vx: 90 }));
    crate.destroy();
    world.update(0);
    expect(sidesOf(ground)).toEqual([]);
    expect(log.map(([sign]) => sign).join('')).toBe('++++--++----');
  });

  test('with a round object start once for a hit on its diagonal', async () => {
    const bumper = { x: 44, y: 44, width: 32, height: 32, ellipse: true, properties: solid() };
    const { put, run, log } = await openPhysics([drawnMap(Array(8).fill('........'), [bumper])]);
    for (let x = 84; x <= 96; x++) {
      const ball = put('Ball', x, 90, { vx: -200, vy: -200, bounce: 1 });
      run(15);
      ball.destroy();
      run(1);
      expect(log.splice(0).filter((line) => line.startsWith('+body ball'))).toHaveLength(1);
    }
  });

  test.each([
    [65, 98, { vx: 652, vy: 57 }],
    [138, 68, { vx: -29, vy: 162 }],
    [67, 94, { vx: 794, vy: 202, bounce: 1 }],
  ])('with a round object start once for a box from (%i, %i)', async (x, y, body) => {
    const bumper = { x: 96, y: 96, width: 32, height: 32, ellipse: true, properties: solid() };
    const { put, run, log } = await openPhysics([
      drawnMap(Array(14).fill('.'.repeat(14)), [bumper]),
    ]);
    put('Crate', x, y, body);
    run(20);
    expect(log.filter((line) => line.startsWith('+body crate'))).toHaveLength(1);
  });

  test.each(['Crate', 'Ball'])('keep a %s on the ground at the foot of a cliff', async (type) => {
    const outline = polygon([-80, 0], [0, 0], [40, -30], [50, -80], [80, -80], [80, 20], [-80, 20]);
    const hill = { x: 100, y: 100, properties: solid(), ...outline };
    const maps = [drawnMap(Array(14).fill('.'.repeat(14)), [hill])];
    const { physics, put, run } = await openPhysics(maps, { physics: { gravity: GRAVITY } });
    const climber = put(type, 80, 94);
    run(200, () => Object.assign(climber.get(Body), { vx: 40 }));
    expect(climber.x).toBeCloseTo(134.3, 0);
    expect(physics.collisionsOf(climber).map(({ side }) => side)).toEqual(['bottom']);
  });

  test('with an object go on as a ball rolls round its corner', async () => {
    const ledge = { x: 0, y: 32, width: 64, height: 64, properties: solid() };
    const { physics, put, run, log } = await openRoom([ledge]);
    const ball = put('Ball', 64, 26);
    const sides = new Set();
    run(50, () => {
      // Pressed to the corner at (64, 32), and carried clockwise round it.
      const [x, y] = [ball.x - 64, ball.y - 32];
      Object.assign(ball.get(Body), { vx: -10 * x - 1.5 * y, vy: -10 * y + 1.5 * x });
      for (const { side } of physics.collisionsOf(ball)) sides.add(side);
    });
    expect([...sides]).toEqual(['bottom', 'left']);
    expect(log.filter((line) => line.startsWith('+body ball'))).toHaveLength(1);
  });

  test('are heard for both walls of a corner that a ball leaves within one step', async () => {
    const { put, run, log } = await openRoom();
    const ball = put('Ball', 295, 68, { vx: 600, vy: 600, bounce: 1 });
    run(1);
    expect(ball.get(Body)).toMatchObject({ vx: expect.closeTo(-600), vy: expect.closeTo(-600) });
    expect(log.sort()).toEqual(['+body ball bottom', '+body ball right']);
  });

  test('of hitboxes block nothing, heed layers, and reach the entity too', async () => {
    const { put, run, log } = await openRoom();
    const crate = put('Crate', 40, 40, { vx: 120 });
    const heard = [];
    crate.on('collisionStart', (collision) => heard.push(collision));
    crate.on('collisionEnd', (collision) => heard.push(collision));
    const coin = put('Coin', 80, 40);
    put('Coin', 120, 40, { id: 'secret' }).get(Hitbox).meets = ['player'];
    run(60);
    expect(log).toEqual([
      '+hitbox crate coin',
      '+hitbox coin crate',
      '-hitbox crate coin',
      '-hitbox coin crate',
    ]);
    expect(heard.map(({ other }) => other)).toEqual([coin, coin]);
    expect(heard[0]).toBe(heard[1]);
    expect(crate.x).toBeCloseTo(160);
  });

  test.each(['Crate', 'Ball'])(
    'a %s that a solid object stops touches its hitbox',
    async (type) => {
      const { world, put, run, log } = await openRoom([{ ...DOOR, type: 'Coin' }]);
      const entity = put(type, 40, 40, { id: 'it' });
      run(200, () => Object.assign(entity.get(Body), { vx: 37 }));
      expect(hitboxesTouch(entity, world.entity('maps/0#1'))).toBe(true);
      expect(log.filter((line) => line.endsWith('#1')).sort()).toEqual([
        '+body it maps/0#1',
        '+hitbox it maps/0#1',
      ]);
    },
  );

  test('a bullet that its first hit destroys hits nothing else, and both sides hear the end', async () => {
    const { put, run, log } = await openRoom();
    const bullet = put('Ball', 40, 40, { vx: 300 });
    put('Coin', 100, 30, { id: 'a' });
    put('Coin', 100, 50, { id: 'b' });
    bullet.on('collisionStart', () => bullet.destroy());
    run(30);
    expect(log).toEqual(['+hitbox ball a', '+hitbox a ball', '-hitbox ball a', '-hitbox a ball']);
  });

  test('a listener may spawn, move, dig, save, throw and dispose', async () => {
    const { world, physics, put, run, errors, log } = await openRoom();
    const crate = put('Crate', 290, 40, { vx: 300 });
    const stop = physics.on('collisionStart', () => {
      stop();
      put('Ball', 290, 60, { vx: 300 }).on('collisionStart', () => world.dispose());
      crate.moveTo(40, 40);
      crate.zone.setTile(310, 40, 'Ground', null);
      world.snapshot();
      throw new Error('oops');
    });
    world.update(100);
    expect([crate.x, errors.splice(0).map(String)]).toEqual([40, ['Error: oops']]);
    run(10);
    expect(log).toEqual([
      '+body crate right',
      '-body crate right',
      '+body ball right',
      '-body ball right',
    ]);
  });
});

describe('bad input', () => {
  test.each([
    [{ size: 0 }, 'a size'],
    [{ box: { width: 4, height: 4 } }, 'a size'],
    [{ mass: 0 }, 'a mass above 0, not 0'],
    [{ friction: -1 }, 'friction'],
    [{ layers: 'enemy' }, 'lists'],
    [{ vx: Number.NaN }, 'a finite velocity'],
  ])('%o is reported once, and stops nothing else', async (fields, need) => {
    const { put, run, errors } = await openRoom();
    const bad = put('Crate', 40, 60, { id: 'bad', ...fields });
    const good = put('Crate', 40, 30, { vx: 60 });
    run(30);
    expect(errors.splice(0).map(({ message }) => message)).toEqual([
      expect.stringMatching(`entity "bad" needs .*${need}`),
    ]);
    expect([bad.x, good.x]).toEqual([40, expect.closeTo(70)]);
  });

  test.each([{ meets: 'player' }, { box: 5 }])(
    'a Hitbox with %j is reported once, and others work',
    async (fields) => {
      const { put, run, errors, log } = await openRoom();
      Object.assign(put('Coin', 40, 40, { id: 'bad' }).get(Hitbox), fields);
      put('Coin', 40, 40);
      put('Crate', 40, 40);
      run(3);
      expect(errors.splice(0).map(String)).toEqual([
        expect.stringContaining('Hitbox of entity "bad"'),
      ]);
      expect(log.sort()).toEqual(['+hitbox coin crate', '+hitbox crate coin']);
    },
  );

  test('options are checked, and a plugin serves one world', async () => {
    expect(() => planck({ stepMs: 0 })).toThrow('stepMs must be a number above 0');
    expect(() => planck({ gravity: 900 })).toThrow('gravity must be like');
    const { physics } = await openRoom();
    const second = openWorld({ source: fakeSource(gridOfZones(1)), plugins: [physics] });
    await expect(second).rejects.toThrow('a planck() of its own');
  });
});
