import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Body } from '../../../src/physics/planck/index.ts';
import { drawnMap, GRAVITY, openPhysics, polygon, solid } from '../../support/physics.js';

/** Wider than a chunk, so that a run of two maps has seams between chunks and between zones. */
const LENGTH = 40;
const SPEEDS = [7, 23, 60, 97, 240, 611];
const TYPES = ['Crate', 'Ball'];

const line = (pattern) => pattern.repeat(LENGTH / pattern.length);
const turned = (rows) => [...rows[0]].map((_, at) => rows.map((row) => row[at]).join(''));

/** How far the speed along a surface ever fell below what was asked, and the most that it left it by. */
function slide({ put, run }, type, { from, to, speed, along, press }) {
  const entity = put(type, from.x, from.y, { id: `${type} ${speed}` });
  const body = entity.get(Body);
  const [forward, across] = along === 'x' ? ['vx', 'vy'] : ['vy', 'vx'];
  const push = () => Object.assign(body, { [forward]: speed }, press && { [across]: press });
  run(20, () => press && Object.assign(body, { [across]: press }));
  const worst = { loss: 0, lift: 0 };
  const steps = Math.ceil((Math.abs(to - from[along]) / Math.abs(speed)) * 60);
  for (let step = 0; step < steps; step++) {
    run(1, push);
    worst.loss = Math.max(worst.loss, Math.abs(speed - body[forward]));
    worst.lift = Math.max(worst.lift, -body[across]);
  }
  const end = { x: entity.x, y: entity.y };
  entity.destroy();
  return { ...worst, end };
}

/** Each speed both ways over the border at 640; the faster ones over a chunk's edge at 512 too. */
function expectSmooth(game, type, { along, level, press, origin = 0, within = 0.5 }) {
  for (const speed of SPEEDS) {
    const [low, high] = [origin + (speed < 60 ? 628 : 490), origin + (speed < 60 ? 652 : 700)];
    for (const [start, to, way] of [
      [low, high, 1],
      [high, low, -1],
    ]) {
      const from = along === 'x' ? { x: start, y: level - 1 } : { x: level - 1, y: start };
      const { loss, lift, end } = slide(game, type, { from, to, speed: way * speed, along, press });
      expect(Math.max(loss, lift), `at ${way * speed} px/s`).toBeLessThan(0.01);
      expect(way * (end[along] - to)).toBeGreaterThan(-0.01);
      expect(Math.abs(end[along === 'x' ? 'y' : 'x'] - level)).toBeLessThan(within);
    }
  }
}

describe.each(TYPES)('a %s slides at full speed over the borders of chunks and zones', (type) => {
  // The ragged underside keeps the floor from merging into one box.
  const rows = [line('.'), line('.'), line('#'), line('#.')];
  const floors = [drawnMap(rows), drawnMap(rows)];

  test('on a floor, under gravity', async () => {
    const game = await openPhysics(floors, { physics: { gravity: GRAVITY } });
    expectSmooth(game, type, { along: 'x', level: 26 });
  });

  test('a million pixels from the origin', async () => {
    const layout = { origin: 1e6 };
    const game = await openPhysics(floors, { physics: { gravity: GRAVITY }, layout });
    expectSmooth(game, type, { along: 'x', level: 26, ...layout });
  });

  test.each([undefined, GRAVITY])('pressed to a wall, with gravity %j', async (gravity) => {
    const walls = [drawnMap(turned(rows)), drawnMap(turned(rows))];
    const game = await openPhysics(walls, { layout: { down: true }, physics: { gravity } });
    const put = (kind, x, y, more) => game.put(kind, x, y, { ...more, gravityScale: 0 });
    expectSmooth({ ...game, put }, type, { along: 'y', level: 26, press: 80 });
  });

  test('on lines, a tile long each', async () => {
    const lines = drawnMap([line('.'), line('.'), line('_')]);
    const game = await openPhysics([lines, lines], { physics: { gravity: GRAVITY } });
    expectSmooth(game, type, { along: 'x', level: 25.5 });
  });

  test('from tiles onto solid objects', async () => {
    const blocks = [0, 1, 2].map((at) => ({
      x: at * 8,
      y: 32,
      width: 8,
      height: 9,
      properties: solid(),
    }));
    const bridge = drawnMap([line('.'), line('.'), `.${line('#').slice(1)}`], blocks);
    const game = await openPhysics([floors[0], bridge], { physics: { gravity: GRAVITY } });
    expectSmooth(game, type, { along: 'x', level: 26 });
  });

  test('falling along a wall that it is pressed to', async () => {
    const walls = [drawnMap(turned(rows)), drawnMap(turned(rows))];
    const game = await openPhysics(walls, {
      layout: { down: true },
      physics: { gravity: GRAVITY },
    });
    for (const y of [500, 505.9, 630, 633.9]) {
      const entity = game.put(type, 26, y, { id: `from ${y}` });
      game.run(40, () => Object.assign(entity.get(Body), { vx: 200 }));
      expect(entity.get(Body).vy).toBeCloseTo(600, 3);
      entity.destroy();
    }
  });
});

test('a box is not stopped by shapes that were drawn a little off', async () => {
  const sloppy = drawnMap([line('.'), line('.'), line('~~#~')]);
  const { put, run } = await openPhysics([sloppy, sloppy], { physics: { gravity: GRAVITY } });
  for (const speed of [23, 60, 240]) {
    const crate = put('Crate', 600, 26, { id: `at ${speed}` });
    run(240, () => Object.assign(crate.get(Body), { vx: speed }));
    expect(Math.abs(crate.x - 600 - 4 * speed)).toBeLessThan(0.5);
    crate.destroy();
  }
});

test.each(TYPES)('a %s slides down a slope of many tiles as down one', async (type) => {
  const rows = Array.from({ length: 12 }, (_, row) => `${'.'.repeat(11 - row)}/${'#'.repeat(row)}`);
  const { put, run } = await openPhysics([drawnMap(rows)], { physics: { gravity: GRAVITY } });
  const entity = put(type, 170, 9);
  run(10);
  for (let step = 0; step < 35; step++) {
    const { vx } = entity.get(Body);
    run(1);
    expect(entity.get(Body).vx - vx).toBeCloseTo(-7.5, 2);
  }
  expect(entity.x).toBeLessThan(60);
});

test.each(TYPES)('a %s runs up a gentle ramp, over its top and down again', async (type) => {
  const ramp = (x, ...corners) => ({ x, y: 48, ...polygon(...corners), properties: solid() });
  const hill = [
    ramp(100, [0, 0], [80, -12], [80, 0]),
    ramp(180, [0, 0], [0, -12], [30, -12], [30, 0]),
    ramp(210, [0, 0], [0, -12], [80, 0]),
  ];
  const maps = [drawnMap([line('.'), line('.'), line('.'), line('#')], hill)];
  const { put, run } = await openPhysics(maps, { physics: { gravity: GRAVITY } });
  for (const speed of [23, 41, 60, 97, 240]) {
    const entity = put(type, 80, 42, { id: `at ${speed}` });
    while (entity.x < 310) {
      const { x } = entity;
      run(1, () => Object.assign(entity.get(Body), { vx: speed }));
      expect((entity.x - x) * 60).toBeGreaterThan(0.8 * speed);
    }
    entity.destroy();
  }
});

test('a body as wide as a tile goes through a gap of one tile, and stands in a pit of one', async () => {
  const { put, run } = await openPhysics([drawnMap(['...', '#.#', '#.#', '###'])], {
    physics: { gravity: GRAVITY },
  });
  const crate = put('Crate', 24, 4, { size: 16 });
  run(90);
  expect([crate.x, crate.y].map(Math.round)).toEqual([24, 40]);
});

test.each(['orthogonal', 'isometric', 'hexagonal'])(
  'no seam of an %s room lets a body out, however it is driven',
  async (orientation) => {
    const rows = [
      '########',
      '#......#',
      '#.#....#',
      '#......#',
      '#......#',
      '#....#.#',
      '#......#',
      '########',
    ];
    const hexagons = { staggeraxis: 'y', staggerindex: 'odd', hexsidelength: 8 };
    const size = orientation === 'isometric' ? { tilewidth: 32 } : {};
    const room = drawnMap(rows, [], { orientation, ...hexagons, ...size });
    const { world, put, run } = await openPhysics([room]);
    const zone = world.zones.get('maps/0');
    const middle = { x: zone.bounds.width / 2, y: zone.bounds.height / 2 };
    const speed = fc.oneof(fc.integer({ min: -1500, max: 1500 }), fc.constantFrom(-300, 0, 300));
    const legs = fc.array(fc.record({ vx: speed, vy: speed }), { minLength: 6, maxLength: 6 });
    const drive = (type, size, velocities) => {
      const entity = put(type, middle.x, middle.y, { size });
      for (const velocity of velocities) {
        run(20, () => {
          Object.assign(entity.get(Body), velocity);
          if (zone.isSolidAt(entity.x, entity.y)) throw new Error('it is in a wall');
        });
      }
      expect(world.zonesAt(entity)).toEqual([zone]);
      entity.destroy();
      run(1);
    };
    const runs = fc.property(fc.constantFrom(...TYPES), fc.constantFrom(4, 8, 12), legs, drive);
    fc.assert(runs, { seed: 6, numRuns: 40, endOnFailure: true });
  },
);

test.each(TYPES)(
  'a wall holds a %s that jumps along it through a one-way platform',
  async (type) => {
    const rows = [...Array(11).fill('........#.'), '##########'];
    const platform = { x: 64, y: 144, width: 64, height: 16, properties: solid() };
    const { physics, put, run, log } = await openPhysics([drawnMap(rows, [platform])], {
      physics: { gravity: GRAVITY },
    });
    const entity = put(type, 110, 170);
    const press = () => Object.assign(entity.get(Body), { vx: 200 });
    run(20, press);
    const inPlatform = { x: 100 / 32, y: 150 / 32 };
    physics.worldOf(entity.zone.space).on('pre-solve', (contact) => {
      const pair = [contact.getFixtureA(), contact.getFixtureB()];
      const isBelow = entity.y > 139;
      if (isBelow && pair.some((fixture) => fixture.testPoint(inPlatform)))
        contact.setEnabled(false);
    });
    entity.get(Body).vy = -320;
    run(60, () => {
      press();
      expect(entity.x).toBeCloseTo(122, 0);
    });
    expect(entity.y).toBeCloseTo(138, 0);
    expect(log.filter((line) => line.endsWith('right'))).toHaveLength(1);
  },
);
