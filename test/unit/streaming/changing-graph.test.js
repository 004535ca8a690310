import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { SetsByKey } from '../../../src/base/sets-by-key.ts';
import { TwoWayIndex } from '../../../src/base/two-way-index.ts';
import { Demand } from '../../../src/streaming/demand.ts';
import { floors } from '../../../src/streaming/floors.ts';
import { TrackedObserver } from '../../../src/streaming/observer.ts';
import { Observers } from '../../../src/streaming/observers.ts';
import { seamless } from '../../../src/streaming/seamless.ts';
import { ZoneGraph } from '../../../src/streaming/zone-graph.ts';
import { countReads } from '../../support/count-reads.js';

const IDS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
const NONE_BORROWED = { near: () => [], withId: () => undefined };

const squareAt = (column) => ({ x: column * 10, y: 0, width: 10, height: 10 });

function shapeOf({ column, links = [] }) {
  const bounds = squareAt(column);
  return { bounds, triggers: [bounds], links };
}

/** Demand for observers that stand in these columns of the space `ground`. */
function demandFor(graph, policy, columns) {
  const onOtherZones = vi.fn();
  const context = { graph, policyOf: () => policy, onChange() {}, onOtherZones };
  const demand = new Demand(graph, context.policyOf, context.onChange);
  const observers = new Observers({ ...context, demand });
  for (const column of columns) {
    const box = { x: column * 10 + 4, y: 4, width: 2, height: 2, space: 'ground' };
    observers.add((onChange) => new TrackedObserver(box, onChange));
  }
  const follow = () => {
    observers.follow(0);
    demand.expire(0);
  };
  follow();
  return { demand, observers, follow, onOtherZones };
}

function graphOfGround(columns) {
  const graph = new ZoneGraph(NONE_BORROWED);
  const zones = columns.map((column) => ({
    id: `at ${column}`,
    space: 'ground',
    ...shapeOf({ column }),
  }));
  graph.load(zones);
  return { graph, zones };
}

const edit = fc.record({
  id: fc.constantFrom(...IDS),
  space: fc.constantFrom('ground', 'ground', 'upstairs', 'attic'),
  column: fc.nat(9),
  links: fc.uniqueArray(fc.constantFrom(...IDS, 'at 1', 'at 7'), { maxLength: 2 }),
  removes: fc.boolean(),
});

test.each([
  ['seamless', seamless({ neighbourDepth: 2, detachDelayMs: 0 })],
  ['floors', floors()],
])('as zones come, go and change, %s wants what it would in a new world', (_, policy) => {
  const staysTrue = fc.property(fc.array(edit, { minLength: 10 }), (edits) => {
    const { graph, zones } = graphOfGround([1, 7]);
    const { demand, follow } = demandFor(graph, policy, [1, 7]);
    const added = new Map();
    for (const { id, space, removes, ...shape } of edits) {
      const zone = added.get(id);
      if (!zone) {
        added.set(id, { id, space, ...shapeOf(shape) });
        graph.insert(added.get(id));
      } else if (removes) {
        added.delete(id);
        graph.remove(Object.assign(zone, { isRemoved: true }));
      } else {
        graph.revise(zone, () => Object.assign(zone, shapeOf(shape)));
      }
      follow();
      const anew = demandFor(graph, policy, [1, 7]).demand;
      const all = [...zones, ...added.values()];
      expect(all.map((one) => demand.stateOf(one))).toEqual(all.map((one) => anew.stateOf(one)));
    }
  });
  fc.assert(staysTrue, { seed: 5, numRuns: 300 });
});

test('a change has the policy asked again only about the zones near it', () => {
  const columns = [0, 10, 20, 30];
  const { graph } = graphOfGround(columns);
  const policy = seamless();
  const { follow } = demandFor(graph, policy, columns);
  const preload = vi.spyOn(policy, 'preload');

  graph.insert({ id: 'new', space: 'ground', ...shapeOf({ column: 21 }) });
  follow();
  expect(preload.mock.calls.map(([zone]) => zone.id)).toEqual(['at 20']);
});

test('spaces with a policy each are not all gone through for each of them', () => {
  const graph = new ZoneGraph(NONE_BORROWED);
  const policies = new Map(Array.from({ length: 100 }, (_, index) => [`home ${index}`, floors()]));
  const zones = [...policies.keys()].map((id) => ({ id, space: id, ...shapeOf({ column: 0 }) }));
  graph.load(zones);
  const policyOf = vi.fn((space) => policies.get(space));
  const demand = new Demand(graph, policyOf, () => {});
  for (const zone of zones) demand.hold(zone, {});
  expect(policyOf.mock.calls.length).toBeLessThanOrEqual(200);
});

test('of a hub with many links, only the zone that is new is looked at again', () => {
  const { graph, zones } = graphOfGround([0]);
  const build = (id) => graph.insert({ id, space: id, ...shapeOf({ column: 0, links: ['at 0'] }) });
  for (const id of IDS) build(id);
  const [policy, onChange] = [seamless(), vi.fn()];
  const demand = new Demand(graph, () => policy, onChange);
  demand.hold(zones[0], {});
  onChange.mockClear();
  build('new');
  demand.refresh(graph.takeChanges());
  expect(onChange.mock.calls.map(([zone]) => zone.id)).toEqual(['new']);
});

test('a zone’s triggers are not compared with each other, nor again with a known neighbour’s', () => {
  const graph = new ZoneGraph(NONE_BORROWED);
  const [one, other] = ['one', 'other'].map((id) => {
    const triggers = Array.from({ length: 200 }, (_, column) => squareAt(2 * column));
    return { id, space: 'ground', ...shapeOf({ column: 0 }), triggers };
  });
  graph.load([one, other]);
  const reads = countReads([...one.triggers, ...other.triggers], 'x');
  expect([...graph.neighboursOf(one)]).toEqual([other]);
  expect(reads.count).toBeLessThan(20 * 200);
});

test('who stays at a hub keeps no note of the private spaces that have come and gone', () => {
  const { graph, zones } = graphOfGround([0]);
  const policy = seamless({ neighbourDepth: 2, detachDelayMs: 0 });
  const attach = () => [...policy.preload(zones[0], graph)];
  const { follow } = demandFor(graph, { ...policy, attach }, [0]);
  const add = vi.spyOn(TwoWayIndex.prototype, 'add');
  const gone = new SetsByKey();
  for (const id of IDS) {
    const zone = { id, space: id, ...shapeOf({ column: 0, links: ['at 0'] }) };
    graph.insert(zone);
    follow();
    graph.remove(Object.assign(zone, { isRemoved: true }));
    follow();
    gone.add(id, zone);
  }
  const indexes = [...new Set(add.mock.contexts)];
  add.mockRestore();
  expect(indexes.map((index) => index.underAny(gone.keys()).size)).toEqual([0, 0]);
});

test('an observer that is withdrawn as it is placed still hears that its zone has gone', () => {
  const { graph, zones } = graphOfGround([0, 5]);
  const { observers, follow } = demandFor(graph, seamless(), [0]);
  const [observer] = observers;
  observers.place(observer, 'ground', { x: 54, y: 4 }, zones[1]);
  observers.withdraw(observer);
  follow();
  graph.remove(Object.assign(zones[1], { isRemoved: true }));
  follow();
  expect([observers.zoneOf(observer), observers.zonesOf(observer)]).toEqual([undefined, []]);
});

test('a walk above the ground of one zone is no news of other zones', () => {
  const graph = new ZoneGraph(NONE_BORROWED);
  const bounds = { x: 0, y: 0, z: 0, width: 100, height: 0, depth: 100 };
  graph.load([{ id: 'field', space: 'ground', bounds, triggers: [bounds], links: [] }]);
  const { observers, follow, onOtherZones } = demandFor(graph, seamless(), []);
  const box = { x: 1, y: 5, z: 1, width: 1, height: 1, depth: 1, space: 'ground' };
  const observer = observers.add((onChange) => new TrackedObserver(box, onChange));
  for (let x = 1; x < 20; x++) {
    observer.moveTo(x, 5, 1);
    follow();
  }
  expect(onOtherZones).toHaveBeenCalledTimes(1);
});

test('a 3D space that has gone leaves no mark on a flat one of the same name', () => {
  const graph = new ZoneGraph(NONE_BORROWED);
  const zoneIn = (id, bounds) => ({ id, space: 'copy', bounds, triggers: [bounds], links: [] });
  const hall = zoneIn('hall', { ...squareAt(0), z: 0, depth: 10 });
  graph.insert(hall);
  graph.remove(hall);
  const column = IDS.map((id, row) => zoneIn(id, { ...squareAt(0), y: row * 20 }));
  for (const zone of column) graph.insert(zone);
  const farBounds = column.slice(1).map(({ bounds }) => bounds);
  const reads = countReads(farBounds, 'x');
  expect([graph.near('copy', squareAt(0)), reads.count]).toEqual([[column[0]], 0]);
});
