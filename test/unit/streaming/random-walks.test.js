import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openWorld, seamless } from '../../../src/node.ts';
import {
  blindView,
  fakeSource,
  frames,
  gridOfZones,
  ZONE_SIZE,
} from '../../support/fake-source.js';

const SIDE = 6;
const DELAY_MS = 1000;

const zones = gridOfZones(SIDE, SIDE, (id) => ({
  images: [`https://game.test/${id.at(0)}.png`, 'https://game.test/common.png'],
  objects: [{ id: `${id}#1` }],
}));

const coordinate = fc.integer({ min: -150, max: SIDE * ZONE_SIZE + 50 });
const stride = fc.integer({ min: -120, max: 120 });
const who = fc.nat(2);
const action = fc.oneof(
  { weight: 4, arbitrary: fc.record({ kind: fc.constant('walk'), who, x: stride, y: stride }) },
  fc.record({ kind: fc.constant('jump'), who, x: coordinate, y: coordinate }),
  fc.record({ kind: fc.constant('leave'), who }),
  {
    weight: 2,
    arbitrary: fc.record({
      kind: fc.constant('travel'),
      who,
      which: fc.nat(),
      releaseFirst: fc.boolean(),
    }),
  },
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('wait'), ms: fc.nat(700) }) },
  { weight: 8, arbitrary: fc.record({ kind: fc.constant('finish'), which: fc.nat() }) },
  fc.record({ kind: fc.constant('fail'), which: fc.nat() }),
  fc.record({ kind: fc.constant('settle') }),
);

/** The streaming rules, worked out the slow way from the zones' positions alone. */
class Rules {
  stoodIn = new Map();
  leftAt = new Map();
  travelling = new Set();
  nowMs = 0;

  get held() {
    return new Set([...this.stoodIn.values()].flat());
  }

  follow(observers, wasAttached) {
    const before = this.held;
    const stoodIn = new Map();
    for (const box of observers) {
      const overlaps = ({ x, y }) =>
        box.x < x + ZONE_SIZE &&
        x < box.x + box.width &&
        box.y < y + ZONE_SIZE &&
        y < box.y + box.height;
      const inside = zones.filter(overlaps);
      stoodIn.set(box, inside.length > 0 ? inside : (this.stoodIn.get(box) ?? []));
    }
    this.stoodIn = stoodIn;
    const { held } = this;
    for (const zone of before) {
      if (held.has(zone)) continue;
      if (wasAttached(zone)) this.leftAt.set(zone, this.nowMs);
      else this.leftAt.delete(zone);
    }
  }

  stateOf(zone) {
    const { held } = this;
    const isAttached = (other) => held.has(other) || this.nowMs < this.leftAt.get(other) + DELAY_MS;
    const touches = ({ x, y }) => Math.max(Math.abs(x - zone.x), Math.abs(y - zone.y)) <= ZONE_SIZE;
    if (isAttached(zone)) return 'attached';
    return zones.filter(touches).some(isAttached) ? 'loaded' : 'unloaded';
  }
}

const NEXT_EVENTS = {
  none: ['loaded', 'failed'],
  failed: ['loaded', 'failed'],
  unloaded: ['loaded', 'failed'],
  loaded: ['attached', 'unloading'],
  attached: ['detached'],
  detached: ['attached', 'unloading'],
  unloading: ['unloaded'],
};

async function play(actions, frameBudgetMs) {
  const source = fakeSource(zones, { gated: true });
  const policy = seamless({ detachDelayMs: DELAY_MS });
  const world = await openWorld({
    source,
    policy,
    view: blindView(),
    frameBudgetMs,
    cacheBytes: 0,
  });
  const rules = new Rules();
  const observers = new Map();
  const lastEvent = new Map();
  const errors = [];
  world.on('error', (error) => errors.push(error));
  for (const event of new Set(Object.values(NEXT_EVENTS).flat())) {
    world.on(event, ({ id }) => {
      expect(NEXT_EVENTS[lastEvent.get(id) ?? 'none']).toContain(event);
      lastEvent.set(id, event);
    });
  }

  const trips = [];
  function travel(observer, { id }, releaseFirst) {
    // One that is nowhere yet is starting a game, which the travel tests cover.
    if (!rules.stoodIn.get(observer)?.length) return;
    trips.push(observer.travel(id, { releaseFirst }));
    rules.travelling.add(observer);
  }
  world.on('travelled', (zone, _, observer) => {
    expect([zone.state, observer.x + observer.width / 2]).toEqual([
      'attached',
      zone.bounds.x + ZONE_SIZE / 2,
    ]);
  });

  const follow = () =>
    rules.follow(observers.values(), ({ id }) => world.zones.get(id).state === 'attached');

  /** A trip cuts delays short at a moment that the rules do not model, so all delays are let run out. */
  async function forgetTheJourneys() {
    for (const observer of rules.travelling) {
      if (world.zonesAt(observer).length === 0) observer.moveTo(1, 1);
    }
    rules.travelling.clear();
    follow();
    rules.nowMs += DELAY_MS;
    world.update(DELAY_MS);
    await world.settled();
  }

  async function settleAndCompare() {
    follow();
    source.gated = false;
    for (const request of source.requests.filter(({ isOpen }) => isOpen)) request.finish();
    await world.settled();
    expect(trips.filter(({ state }) => state === 'loading')).toEqual([]);
    if (rules.travelling.size > 0) await forgetTheJourneys();
    source.gated = true;
    for (const drawn of zones) {
      const zone = world.zones.get(drawn.id);
      const wanted = zone.status === 'failed' ? 'unloaded' : rules.stateOf(drawn);
      expect(`${zone.id} ${zone.state}`).toBe(`${zone.id} ${wanted}`);
      expect(world.entity(`${zone.id}#1`) !== undefined).toBe(wanted !== 'unloaded');
    }
    const holders = new Set(world.assets.list().flatMap((asset) => asset.holders));
    const resident = [...world.zones.values()].filter((zone) => zone.state !== 'unloaded');
    expect(holders).toEqual(new Set(resident.map((zone) => zone.id)));
  }

  for (const { kind, who, x, y, ms = 0, which, releaseFirst } of actions) {
    const observer = observers.get(who);
    const open = source.requests.filter(({ isOpen }) => isOpen);
    if (!observer && x !== undefined) {
      observers.set(who, world.observe({ x, y, width: 30 + 50 * who, height: 30 }));
    } else if (kind === 'walk') observer.moveTo(observer.x + x, observer.y + y);
    else if (kind === 'jump') observer.moveTo(x, y);
    else if (kind === 'travel') travel(observer, zones[which % zones.length], releaseFirst);
    else if (kind === 'finish') open[which % open.length]?.finish();
    else if (kind === 'fail') open[which % open.length]?.fail(new Error('broken'));
    else if (kind === 'settle') await settleAndCompare();
    else if (kind === 'leave') {
      observer?.dispose();
      observers.delete(who);
    }
    follow();
    rules.nowMs += ms;
    world.update(ms);
    await frames(world, 1);
  }

  await settleAndCompare();
  for (const observer of observers.values()) observer.dispose();
  world.update(DELAY_MS);
  await world.settled();
  expect(world.assets.list()).toEqual([]);
  expect(source.images.filter((image) => !image.isClosed)).toEqual([]);
  world.dispose();
  expect(errors).toEqual([]);
}

test('any walks and trips, with loads that end in any order or fail, settle to what the rules give', async () => {
  const actions = fc.array(action, { minLength: 20, maxLength: 120, size: 'max' });
  // A budget of nothing runs one slice a frame, which stops loads at every possible point.
  const budgets = fc.constantFrom(0, Infinity);
  await fc.assert(fc.asyncProperty(actions, budgets, play), { seed: 1, numRuns: 200 });
});
