import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { rooms, seamless } from '../../../src/node.ts';
import { Body } from '../../../src/physics/planck/index.ts';
import { baked } from '../../../src/sources/baked/node.ts';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { bake } from '../../../src/tools/bake/bake.ts';
import { countReads } from '../../support/count-reads.js';
import { fakeSource, frames } from '../../support/fake-source.js';
import { map } from '../../support/painted-world.js';
import {
  drawnMap,
  fixturesIn,
  GRAVITY,
  gated,
  openPhysics,
  STEP,
  shut,
  solid,
  worldFile,
} from '../../support/physics.js';

/** 160 pixels wide, with a floor at 48. */
const FLOOR = ['..........', '..........', '..........', '##########'];
const AIR = Array(4).fill('.'.repeat(10));
const strip = (count, objects = []) =>
  Array.from({ length: count }, () => drawnMap(FLOOR, objects));
const SMALL = { x: 70, y: 20, width: 20, height: 20 };
const FALLING = { physics: { gravity: GRAVITY } };
const AT_ONCE = { camera: SMALL, policy: seamless({ detachDelayMs: 0 }) };

test('a player who teleports to a zone that takes 2 s arrives only once its colliders exist', async () => {
  const gate = {};
  const spawn = { type: 'PlayerSpawn', x: 80, y: 42, point: true };
  const source = gated(tiled(worldFile(strip(9, [spawn]))), gate);
  const { world, physics, observer, put, run } = await openPhysics([], {
    source,
    ...AT_ONCE,
    ...FALLING,
    frameBudgetMs: 0,
  });
  const player = put('Player', 80, 42);
  observer.player = player;
  const landing = { x: (8 * 160 + 80) / 32, y: 50 / 32 };
  const hasFloor = () =>
    fixturesIn(physics.worldOf(player.zone.space)).some((it) => it.testPoint(landing));
  const arrivals = [];
  world.on('travelled', () => arrivals.push(hasFloor()));
  const open = shut(gate);
  observer.travel('maps/8');
  run(120);
  expect([player.zone.id, hasFloor(), arrivals]).toEqual(['maps/0', false, []]);
  open();
  for (let after = 0; after < 60; after += arrivals.length) {
    await frames(world, 1);
    run(1);
    expect(player.y).toBeCloseTo(42, 0);
  }
  expect([player.x, arrivals]).toEqual([8 * 160 + 80, [true]]);
});

test('a player who outruns the loading waits for the ground', async () => {
  const gate = {};
  const source = gated(tiled(worldFile(strip(9))), gate);
  const { world, observer, put, run } = await openPhysics([], { source, ...AT_ONCE, ...FALLING });
  const player = put('Player', 80, 42);
  const open = shut(gate);
  player.moveTo(1000, 20);
  observer.moveTo(990, 20);
  run(60);
  expect(player.y).toBe(20);
  open();
  await world.settled();
  run(60);
  expect(player.y).toBeCloseTo(42, 0);
});

test('a player walks on from room to room, wherever its anchor is', async () => {
  const { world, observer, put, run } = await openPhysics(strip(2), {
    camera: SMALL,
    policy: rooms(),
    ...FALLING,
  });
  const player = put('Player', 120, 42, { vx: 60 });
  run(90, () => observer.moveTo(player.x - 15, 20));
  expect([player.x, player.y]).toEqual([expect.closeTo(210), expect.closeTo(42, 0)]);
  expect(world.zones.get('maps/0').state).toBe('loaded');
});

test.each([
  ['tiles', drawnMap(Array(4).fill('#.........'))],
  ['objects', drawnMap(FLOOR, [{ x: 0, y: 0, width: 16, height: 48, properties: solid() }])],
])('a zone’s solid %s block only while it is attached', async (_, walled) => {
  const { world, put, run } = await openPhysics([drawnMap(FLOOR), walled], {
    camera: SMALL,
    policy: rooms(),
  });
  const next = world.zones.get('maps/1');
  const crate = put('Crate', 148, 20);
  const reach = () => {
    crate.moveTo(148, 20);
    run(10, () => Object.assign(crate.get(Body), { vx: 60 }));
    return [next.state, Math.round(crate.x)];
  };
  expect(reach()).toEqual(['loaded', 158]);
  const unpin = next.pin('attached');
  expect(reach()).toEqual(['attached', 154]);
  unpin();
  expect(reach()).toEqual(['loaded', 158]);
});

test('a crate that stands on the top row of the zone below stays there while that is detached', async () => {
  const crate = { type: 'Crate', x: 40, y: 40, width: 12, height: 12 };
  const maps = [drawnMap(AIR, [crate]), drawnMap(FLOOR.toReversed())];
  const layout = { down: true };
  const { world, run } = await openPhysics(maps, {
    camera: SMALL,
    policy: rooms(),
    layout,
    ...FALLING,
  });
  for (let round = 0; round < 2; round++) {
    const unpin = world.zones.get('maps/1').pin('attached');
    run(60);
    unpin();
    run(60);
    expect(world.entity('maps/0#1').y).toBeCloseTo(52.2, 0);
  }
});

const UPPER_ROOM = { camera: SMALL, policy: rooms(), layout: { down: true }, ...FALLING };

test('feet that rest on the top row of the zone below stay in the zone above', async () => {
  const crate = { type: 'Crate', gid: 1, x: 40, y: 60, width: 12, height: 12 };
  const maps = [drawnMap(AIR, [crate]), drawnMap(FLOOR.toReversed())];
  const { world, run } = await openPhysics(maps, UPPER_ROOM);
  world.zones.get('maps/1').pin('attached');
  run(30);
  const { y, zone } = world.entity('maps/0#1');
  expect([y, zone.id]).toEqual([expect.closeTo(64.16), 'maps/0']);
});

test.each([
  ['on its top row', 0],
  ['partly in it', 1],
])('a stack keeps its order while the zone below is detached: %s', async (_, floorRow) => {
  const below = drawnMap(AIR.with(floorRow, '##########'));
  const { world, put, run } = await openPhysics([drawnMap(AIR), below], UPPER_ROOM);
  const heights = [58, 46.8, 35.6, 24.4].map((y) => y + 16 * floorRow);
  const stack = heights.map((y, id) => put('Crate', 80, y, { id: `crate ${id}` }));
  const beside = put('Crate', 91.5, 20, { id: 'beside' });
  for (let round = 0; round < 2; round++) {
    run(60);
    expect(stack.map(({ y }, at) => Math.abs(y - heights[at]) < 1)).not.toContain(false);
    world.zones.get('maps/1').pin('attached');
  }
  expect(beside.y).toBeGreaterThan(57);
  stack[0].destroy();
  run(60);
  expect(stack[1].y).toBeCloseTo(heights[0], 0);
});

test('a stack stops all at once, also if its top was made first', async () => {
  const below = drawnMap(AIR.with(0, '##########'));
  const { put, run } = await openPhysics([drawnMap(AIR), below], UPPER_ROOM);
  const heights = [13.2, 24.4, 35.6, 46.8, 58];
  const stack = heights.map((y, id) => put('Crate', 80, y, { id: `crate ${id}` }));
  run(10);
  expect(stack.map(({ y }) => y)).toEqual(heights);
});

test('a crate and the balloon under it do not keep each other waiting', async () => {
  const { world, put, run } = await openPhysics(strip(2), { ...FALLING, ...AT_ONCE });
  put('Crate', 200, 10);
  const balloon = put('Crate', 200, 21.5, { id: 'balloon', gravityScale: -0.5 });
  run(5);
  world.zones.get('maps/1').pin('attached');
  run(60);
  expect(balloon.y).toBeCloseTo(42, 0);
});

test.each([
  ['is moved', (under) => under.moveTo(20, 66)],
  ['is destroyed', (under) => under.destroy()],
  ['cannot be made', (under) => Object.assign(under.get(Body), { mass: 0 })],
])('a crate goes on when the paused body under it %s', async (_, change) => {
  const below = drawnMap(AIR.with(1, '##########'));
  const { world, put, run, errors } = await openPhysics([drawnMap(AIR), below], UPPER_ROOM);
  const under = put('Crate', 80, 66, { id: 'under', size: 20 });
  const crate = put('Crate', 80, 50.5);
  run(10);
  expect(crate.y).toBe(50.5);
  change(under);
  world.zones.get('maps/1').pin('attached');
  run(40);
  expect(crate.y).toBeCloseTo(74, 0);
  for (const error of errors.splice(0)) expect(error.message).toMatch('a mass above 0');
});

test('the player walks on the floor of a zone that is not attached, seams and all', async () => {
  const maps = [drawnMap(AIR), drawnMap(['#~#~#~#~#~', ...AIR.slice(1)])];
  const { physics, put, run } = await openPhysics(maps, UPPER_ROOM);
  const player = put('Player', 20, 50);
  run(60, () => Object.assign(player.get(Body), { vx: 90 }));
  expect([player.x, player.y]).toEqual([expect.closeTo(110, 0), expect.closeTo(58.3, 0)]);
  expect(physics.collisionsOf(player).map(({ side }) => side)).toEqual(['bottom']);
});

test('the player passes the walls of a detached zone that overlaps an attached one', async () => {
  const walls = tiled(worldFile([drawnMap(Array(4).fill('#.........'))], { origin: 95 }));
  const source = [fakeSource([{ id: 'yard', x: 0, y: 0 }]), walls];
  const { world, put, run } = await openPhysics([], { source, camera: SMALL, policy: rooms() });
  const player = put('Player', 80, 20, { vx: 60 });
  run(15);
  expect([world.zones.get('maps/0').state, player.x]).toEqual(['loaded', expect.closeTo(95)]);
});

/** A source whose third map is at `place`. */
function withThirdAt(place, maps, layout) {
  const file = worldFile(maps, layout);
  const json = JSON.parse(readFileSync(file, 'utf8'));
  Object.assign(json.maps[2], place);
  writeFileSync(file, JSON.stringify(json));
  return tiled(file);
}

test('the floor of a loaded zone holds the player up to a later one that overlaps it', async () => {
  const floor = drawnMap(AIR.with(0, '##########'));
  const source = withThirdAt({ x: 128, y: 64 }, [drawnMap(AIR), floor, floor], { down: true });
  const { put, run } = await openPhysics([], { ...UPPER_ROOM, source });
  const player = put('Player', 60, 58);
  run(90, () => Object.assign(player.get(Body), { vx: 60 }));
  expect([player.x, player.y]).toEqual([expect.closeTo(150, 0), expect.closeTo(58, 0)]);
});

test('the player enters the last of two rooms in one place, through the other’s wall', async () => {
  const maps = [drawnMap(AIR), drawnMap(Array(4).fill('#.........')), drawnMap(AIR)];
  const options = { source: withThirdAt({ x: 160 }, maps), camera: SMALL, policy: rooms() };
  const { world, observer, put, run } = await openPhysics([], options);
  const player = put('Player', 120, 30, { vx: 60 });
  run(90, () => observer.moveTo(player.x - 10, 20));
  expect([world.zones.get('maps/2').state, player.x]).toEqual(['attached', expect.closeTo(210)]);
});

/** A zone of air over one whose top row is the floor. `reloadFloor` gives what lets that load end. */
async function openAirOverFloor() {
  const gate = {};
  const maps = [drawnMap(AIR), drawnMap(FLOOR.toReversed())];
  const source = gated(tiled(worldFile(maps, { down: true })), gate);
  const opened = await openPhysics([], { source, ...FALLING });
  function reloadFloor() {
    const open = shut(gate);
    opened.world.refresh([opened.world.zones.get('maps/1').file]);
    return open;
  }
  return { ...opened, reloadFloor };
}

test.each(['Crate', 'Player'])(
  'a %s stays on the top row of a zone that loads anew',
  async (type) => {
    const { world, put, run, reloadFloor } = await openAirOverFloor();
    const body = put(type, 40, 58);
    run(10);
    const open = reloadFloor();
    run(60);
    expect(body.y).toBeCloseTo(58, 0);
    open();
    await world.settled();
    run(30, () => Object.assign(body.get(Body), { vx: 60 }));
    expect([body.x, body.y]).toEqual([expect.closeTo(70, 0), expect.closeTo(58, 0)]);
  },
);

test.each(['Crate', 'Player'])(
  'a %s whose body reaches below its bounds waits for the ground under that body',
  async (type) => {
    const { put, run, reloadFloor } = await openAirOverFloor();
    // As a player that a trip has spawned, it has no size but its body's.
    const body = put(type, 40, 40, { size: 0, box: { x: -6, y: -24, width: 12, height: 48 } });
    run(10);
    const open = reloadFloor();
    run(60);
    expect(body.y).toBeCloseTo(40, 0);
    open();
  },
);

test.each(['Crate', 'Player'])(
  'a %s that falls fast lands on the top row of a zone that loads late',
  async (type) => {
    const { world, put, run, reloadFloor } = await openAirOverFloor();
    const open = reloadFloor();
    const body = put(type, 40, 20, { vy: 1900 });
    run(10);
    open();
    await world.settled();
    run(30);
    expect(body.y).toBeCloseTo(58, 0);
  },
);

test('a crate that falls fast lands on its own floor, over that of a detached zone', async () => {
  const maps = [drawnMap(FLOOR), drawnMap(FLOOR.toReversed())];
  const options = { camera: SMALL, policy: rooms(), layout: { down: true }, ...FALLING };
  const { put, run } = await openPhysics(maps, options);
  const crate = put('Crate', 40, 36, { vy: 1900 });
  run(10);
  expect(crate.y).toBeCloseTo(42, 0);
});

test.each([{ kinematic: true }, { gravityScale: 0 }])(
  'a body with %j needs no ground, and rises from a detached floor',
  async (fields) => {
    const maps = [drawnMap(AIR), drawnMap(FLOOR.toReversed())];
    const options = { camera: SMALL, policy: rooms(), layout: { down: true }, ...FALLING };
    const { put, run } = await openPhysics(maps, options);
    const lift = put('Crate', 40, 58, { vy: -60, ...fields });
    run(30);
    expect(lift.y).toBeCloseTo(28);
  },
);

test('a player does not run into the wall of a zone that is loading, and can turn back', async () => {
  const gate = {};
  const maps = [drawnMap(AIR), drawnMap(Array(4).fill('#.........'))];
  const source = gated(tiled(worldFile(maps)), gate);
  const { world, put, run } = await openPhysics([], { source });
  const open = shut(gate);
  world.refresh([world.zones.get('maps/1').file]);
  const player = put('Player', 100, 20);
  const runAt = (vx, steps) => run(steps, () => Object.assign(player.get(Body), { vx }));
  runAt(600, 20);
  runAt(-600, 2);
  expect(player.x).toBeCloseTo(130);
  runAt(600, 20);
  open();
  await world.settled();
  runAt(600, 20);
  expect(player.x).toBeCloseTo(154, 0);
});

test.each(['Crate', 'Player'])(
  'a long frame takes no %s deep into a detached zone',
  async (type) => {
    const { world, put } = await openPhysics(strip(2), { camera: SMALL, policy: rooms() });
    const body = put(type, 140, 20, { vx: 360 });
    world.update(250);
    expect(body.x).toBeCloseTo(170);
  },
);

test('colliders are made in slices, and attaching makes none', async () => {
  const checkers = drawnMap(
    Array.from({ length: 10 }, (_, row) => (row % 2 ? '#.' : '.#').repeat(5)),
  );
  const { world, physics } = await openPhysics([checkers], { camera: false, frameBudgetMs: 0 });
  const [zone] = world.zones.values();
  const counts = [0];
  zone.pin();
  while (zone.state === 'unloaded') {
    await frames(world, 1);
    counts.push(fixturesIn(physics.worldOf(zone.space)).length);
  }
  expect(Math.max(...counts.slice(1).map((count, at) => count - counts[at]))).toBe(1);
  zone.pin('attached');
  await world.settled();
  expect([counts.at(-1), fixturesIn(physics.worldOf(zone.space)).length]).toEqual([50, 50]);
});

test('spaces do not collide, have their own gravity, and a trip takes the body along', async () => {
  const wall = {
    id: 'wall',
    x: 60,
    box: { x: 0, y: 0, width: 10, height: 100 },
    props: { solid: true },
  };
  const source = fakeSource([
    { id: 'up', x: 0, y: 0, space: 'up' },
    { id: 'down', x: 0, y: 0, space: 'down', objects: [wall] },
  ]);
  const gravity = (space) => (space === 'down' ? { x: 500, y: 0 } : undefined);
  const { world, physics, observer, put, run, log } = await openPhysics([], {
    source,
    camera: SMALL,
    physics: { gravity },
  });
  world.zones.get('down').pin('attached');
  await world.settled();
  const player = put('Player', 20, 20, { vx: 120 });
  put('Coin', 40, 20, { space: 'down' });
  put('Coin', 95, 20, { id: 'portal' }).on('collisionStart', () => observer.travel('down'));
  observer.player = player;
  run(30);
  expect([player.x, log]).toEqual([expect.closeTo(80), []]);
  run(5);
  await world.settled();
  run(60);
  expect([player.zone.id, player.x, player.y]).toEqual(['down', expect.closeTo(54, 0), 50]);
  expect(physics.collisionsOf(player).map(({ other }) => other.id)).toEqual(['wall']);
  expect(physics.bodyOf(player).getWorld()).toBe(physics.worldOf('down'));
});

test('velocity and place survive a pause, unloading and a save', async () => {
  const crate = { type: 'Crate', x: 10, y: 10, width: 8, height: 8 };
  const maps = [drawnMap(FLOOR, [crate]), ...strip(8)];
  const { world, observer, run } = await openPhysics(maps, { camera: SMALL, policy: rooms() });
  world.entity('maps/0#1').get(Body).vx = 60;
  for (const [x, state] of [
    [160, 'loaded'],
    [8 * 160, 'unloaded'],
  ]) {
    run(30);
    observer.moveTo(x + 70, 20);
    await world.settled();
    expect(world.zones.get('maps/0').state).toBe(state);
    run(30);
    observer.moveTo(70, 20);
    await world.settled();
  }
  const later = await openPhysics(maps, { ...AT_ONCE, restore: world.snapshot() });
  later.run(30);
  expect(later.world.entity('maps/0#1').x).toBeCloseTo(100);
});

/** A zone of two pages, at x = 0 and 102,400, in which some rows of 16 cells are solid. */
async function pagedSource(...rows) {
  const size = { width: 16, height: 16 };
  const data = Array.from({ length: 256 }, (_, at) => (rows.includes(at >> 4) ? 1 : 0));
  const chunks = [0, 6400].map((x) => ({ x, y: 0, ...size, data }));
  const file = worldFile([
    map(16, [{ type: 'tilelayer', name: 'Ground', ...size, chunks }], { infinite: true }),
  ]);
  const out = join(dirname(file), 'out');
  await bake(file, out);
  return baked(out);
}

test('a body waits on the page of a neighbouring zone', async () => {
  const source = [await pagedSource(0), fakeSource([{ id: 'sky', x: 102_400, y: -100 }])];
  const { world, put, run } = await openPhysics([], { source, camera: SMALL, ...FALLING });
  world.zones.get('sky').pin('attached');
  await world.settled();
  const crate = put('Crate', 102_450, -6);
  run(60);
  expect(crate.y).toBe(-6);
});

test('a player on a page walks up to a detached zone that overlaps it', async () => {
  const source = [await pagedSource(0, 15), fakeSource([{ id: 'hut', x: 150, y: 100 }])];
  const { observer, put, run } = await openPhysics([], { source, camera: { ...SMALL, y: 130 } });
  const player = put('Player', 80, 140, { vx: 60 });
  run(120, () => observer.moveTo(player.x - 10, 130));
  expect(player.x).toBeCloseTo(200);
});

test('colliders come and go with pages, edits included, and a body waits for its page', async () => {
  const camera = { ...SMALL, y: 230 };
  const { world, physics, observer, put, run } = await openPhysics([], {
    source: await pagedSource(15),
    camera,
    ...FALLING,
  });
  const [zone] = world.zones.values();
  const [near, far] = [
    put('Crate', 100, 234, { id: 'near' }),
    put('Crate', 102_500, 200, { id: 'far' }),
  ];
  const lefts = () =>
    fixturesIn(physics.worldOf(zone.space))
      .filter((it) => it.getBody().isStatic())
      .map((it) => Math.min(...it.getShape().m_vertices.map(({ x }) => x * 32)));
  zone.setTile(8, 248, 'Ground', null);
  run(30);
  expect([lefts(), far.y]).toEqual([[16], 200]);
  for (const [x, left] of [
    [102_500, 102_400],
    [70, 16],
  ]) {
    observer.moveTo(x, 230);
    await world.settled();
    run(30);
    expect(lefts()).toEqual([left]);
    expect([near.y, far.y]).toEqual([expect.closeTo(234, 0), expect.closeTo(234, 0)]);
  }
});

test('every start has one end, and nothing is left, whatever comes and goes', async () => {
  const things = ['Crate', 'Ball', 'Coin', 'Coin', ''].map((type, at) => ({
    type,
    x: 150 - at * 9,
    y: 38,
    width: 10,
    height: 10,
    properties: solid(!type),
  }));
  const file = worldFile(strip(6, things));
  const actions = fc.array(
    fc.tuple(fc.constantFrom('look', 'kick', 'destroy', 'spawn', 'restore'), fc.nat(959)),
    { minLength: 25 },
  );
  let starts = 0;
  const play = async (script) => {
    const { world, physics, observer, put } = await openPhysics([], {
      source: tiled(file),
      ...AT_ONCE,
      ...FALLING,
    });
    const { space } = observer;
    const planckWorlds = new Set();
    const under = new Set();
    physics.on('collisionStart', (collision) => {
      starts++;
      under.add(collision);
    });
    physics.on('collisionEnd', (collision) => expect(under.delete(collision)).toBe(true));
    for (const [index, [action, number]] of script.entries()) {
      const bodies = world.query(Body);
      const body = bodies[number % bodies.length];
      if (action === 'look') observer.moveTo(number, 20);
      if (action === 'kick' && body) body.get(Body).vx = number - 480;
      if (action === 'destroy') body?.destroy();
      if (action === 'spawn')
        put(number % 2 ? 'Player' : 'Ball', observer.x, 40, { id: `n${index}`, vx: 200 });
      if (action === 'restore') await world.restore(world.snapshot());
      await world.settled();
      world.update(6 * STEP);
      planckWorlds.add(physics.worldOf(space));
      for (const { entity, other } of under) {
        expect(world.entity(entity.id)).toBe(entity);
        if (other) expect(physics.collisionsOf(other).map((it) => it.other)).toContain(entity);
      }
    }
    world.dispose();
    expect([under.size, physics.worldOf(space)]).toEqual([0, undefined]);
    for (const left of planckWorlds) expect(left.getBodyCount() + left.getContactCount()).toBe(0);
  };
  await fc.assert(fc.asyncProperty(actions, play), { seed: 3, numRuns: 8, endOnFailure: true });
  expect(starts).toBeGreaterThan(300);
});

test('zones that attach together wake each body beside them once', async () => {
  const maps = strip(20, [{ type: 'Crate', x: 146, y: 36, width: 12, height: 12 }]);
  const { world, physics, observer, run } = await openPhysics(maps, { camera: SMALL });
  run(60);
  const body = physics.bodyOf(world.entity('maps/0#1'));
  expect(body.isAwake()).toBe(false);
  const wake = vi.spyOn(body, 'setAwake');
  observer.resize(3200, 20);
  await world.settled();
  run(1);
  expect(body.isAwake()).toBe(true);
  expect(wake.mock.calls.length).toBeLessThan(4);
});

const CRATE = { type: 'Crate', x: 70, y: 36, width: 12, height: 12 };

test('a body sleeps on when a zone attaches elsewhere', async () => {
  const { world, physics, run } = await openPhysics(strip(3, [CRATE]), { ...FALLING, ...AT_ONCE });
  run(60);
  world.zones.get('maps/1').pin('attached');
  run(1);
  expect(world.entity('maps/1#1').state).toBe('attached');
  expect(physics.bodyOf(world.entity('maps/0#1')).isAwake()).toBe(false);
});

test('a body that sleeps on another zone’s ledge falls when that zone detaches', async () => {
  const ledge = { x: -100, y: 20, width: 110, height: 4, properties: solid() };
  const maps = [drawnMap(FLOOR, [{ ...CRATE, y: 8 }]), drawnMap(FLOOR, [ledge])];
  const { world, physics, run } = await openPhysics(maps, { ...FALLING, ...AT_ONCE });
  const unpin = world.zones.get('maps/1').pin('attached');
  const crate = world.entity('maps/0#1');
  run(60);
  expect([Math.round(crate.y), physics.bodyOf(crate).isAwake()]).toEqual([8, false]);
  unpin();
  run(60);
  expect(crate.y).toBeCloseTo(36, 0);
});

test('a step looks at no entity of a paused zone, until one leaves or the zone attaches', async () => {
  const maps = strip(2, [{ ...CRATE, y: 0 }, { ...CRATE, x: 100, y: 0 }, { type: 'Tree' }]);
  const { world, run } = await openPhysics(maps, { ...FALLING, ...AT_ONCE });
  const paused = world.zones.get('maps/1');
  const [leaver, stayer] = paused.entities;
  run(1);
  const reads = countReads(paused.entities, 'x');
  run(10);
  expect(reads.count).toBe(0);

  leaver.moveTo(20, 0);
  run(60);
  expect([leaver.y, stayer.y].map(Math.round)).toEqual([36, 0]);
  paused.pin('attached');
  run(60);
  expect(stayer.y).toBeCloseTo(36, 0);
});

test('a body that was paused asleep falls if it was moved into the air meanwhile', async () => {
  const { world, run } = await openPhysics(strip(2, [CRATE]), { ...FALLING, ...AT_ONCE });
  const [zone, crate] = [world.zones.get('maps/1'), world.entity('maps/1#1')];
  const unpin = zone.pin('attached');
  run(60);
  unpin();
  run(60);
  crate.moveTo(crate.x, 0);
  run(1);
  zone.pin('attached');
  run(60);
  expect(crate.y).toBeCloseTo(36, 0);
});
