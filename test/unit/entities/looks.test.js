// A view may take any time over a look, and the game goes on meanwhile.
import fc from 'fast-check';
import { Group } from 'three';
import { expect, test } from 'vitest';
import { waitFor } from '../../../src/node.ts';
import { Figures } from '../../../src/views/three/figures.ts';
import {
  blindView,
  fakeSource,
  frames,
  gridOfZones,
  openTestWorld,
} from '../../support/fake-source.js';

const COLUMNS = 3;
const IDS = ['0,0#a', '0,0#b', '1,0#a'];

/** The 3D view's own figures, with nodes that are made when the test says so. */
function slowView() {
  let figures;
  const view = {
    ...blindView(),
    underWay: [],
    nodes: new Set(),
    bare: [],
    start(world) {
      figures = new Figures(world, new Group());
    },
    *makeLooks(_home, _content, objects, scope) {
      const orders = objects.map(({ node }) => figures.orderFor(node, scope));
      for (const order of orders) {
        view.nodes.add(order);
        order.scope.defer(() => view.nodes.delete(order));
      }
      yield* waitFor(new Promise((resolve) => view.underWay.push(resolve)));
      for (const { deliver } of orders) deliver(new Group());
    },
    holdLook: (entity, scope) => figures.hold(entity, scope),
    spawn(entity) {
      figures.add(entity);
      if (!view.hasNode(entity)) view.bare.push(entity.id);
    },
    despawn: (entity) => figures.remove(entity),
    hasNode: (entity) => figures.groupOf(entity).children.length === 1,
    draw: () => figures.show('main'),
  };
  return view;
}

const column = fc.nat(COLUMNS - 1);
const id = fc.constantFrom(...IDS);
const action = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(fc.constant('togglePin'), column) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('relocate'), id, column) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('finishLook'), fc.nat(2)) },
  fc.tuple(fc.constant('reload'), column),
  fc.tuple(fc.constant('refresh'), column),
  fc.tuple(fc.constant('destroy'), id),
  fc.tuple(fc.constant('play'), id),
  fc.tuple(fc.constant('restore')),
);

async function play(steps) {
  const objectsIn = (zone) =>
    IDS.filter((id) => id.startsWith(zone)).map((id) => ({ id, x: 9, y: 9, node: {} }));
  const source = fakeSource(gridOfZones(COLUMNS, 1, (zone) => ({ objects: objectsIn(zone) })));
  const view = slowView();
  const { world, errors } = await openTestWorld({ source, view, frameBudgetMs: 1000 });
  const zones = [...world.zones.values()];
  const columnOf = new Map(IDS.map((id) => [id, Number.parseInt(id, 10)]));
  const pins = new Map();
  const actions = {
    togglePin(column) {
      pins.get(column)?.();
      if (!pins.delete(column)) pins.set(column, zones[column].pin());
    },
    relocate(id, column) {
      if (world.isRestorePending) return;
      world.relocate(id, { x: 100 * column + 50, y: 50 });
      if (columnOf.has(id)) columnOf.set(id, column);
    },
    destroy(id) {
      if (world.isRestorePending || !world.entity(id)) return;
      world.entity(id).destroy();
      columnOf.delete(id);
    },
    play(id) {
      if (world.isRestorePending || !world.entity(id)) return;
      camera.player = camera.player ? undefined : world.entity(id);
    },
    finishLook: (which) => view.underWay.splice(which % view.underWay.length, 1)[0]?.(),
    reload: (column) => zones[column].reload(),
    refresh: (column) => world.refresh([zones[column].file]),
    restore: () => void world.restore(world.snapshot()),
  };
  const camera = world.observe({ id: 'c', x: 250, y: 50, width: 1, height: 1 });
  async function finishAll() {
    view.underWay.push = (finish) => finish();
    for (const finish of view.underWay) finish();
    await world.settled();
    view.draw();
  }
  for (const [[name, ...args], frameCount] of steps) {
    actions[name](...args);
    await frames(world, frameCount);
  }
  await finishAll();
  for (const id of IDS) {
    const entity = world.entity(id);
    const zone = zones[columnOf.get(id)];
    const isDue = zone !== undefined && (zone.state !== 'unloaded' || camera.playerId === id);
    expect(entity?.zone.id, id).toBe(isDue ? zone.id : undefined);
    if (entity) expect(view.hasNode(entity), id).toBe(true);
  }
  const members = zones.flatMap(({ entities }) => [...entities].map(({ id }) => id));
  expect(members).toEqual([...new Set(members)]);
  expect([view.bare, errors]).toEqual([[], []]);
  world.dispose();
  expect(view.nodes.size).toBe(0);
}

test('no entity is missing, doubled or without its node, and no node is left over', async () => {
  const steps = fc.array(fc.tuple(action, fc.nat(3)), { maxLength: 30, size: 'max' });
  await fc.assert(fc.asyncProperty(steps, play), { seed: 7, numRuns: 150 });
});
