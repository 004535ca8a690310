import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openWorld, seamless } from '../../../src/node.ts';
import { fakeSource, frames, gridOfZones, middleOf, moveInto } from '../../support/fake-source.js';
import { Health, Lid, Poison, PREFABS } from '../../support/village.js';

const COLUMNS = 6;

/** The first zone has more entities than one slice takes, so that changes land in mid-load. */
const zones = gridOfZones(COLUMNS, 1, (id) => ({
  objects: Array.from({ length: id === '0,0' ? 20 : 3 }, (_, index) => ({
    id: `${id}#${index}`,
    type: id === '2,0' && index === 0 ? 'Player' : ['Orc', 'Chest'][index % 2],
    x: index * 4,
    y: 10,
  })),
}));

const x = fc.integer({ min: -300, max: COLUMNS * 1000 + 300 }).map((tenths) => tenths / 10);
const pick = fc.nat();
const kind = (name, fields, weight = 2) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(name), ...fields }),
});
const action = fc.oneof(
  kind('change', { pick, value: fc.nat(12) }, 3),
  kind('move', { pick, x }, 5),
  kind('goHome', { pick }),
  kind('toggle', { pick }),
  kind('destroy', { pick }, 1),
  kind('spawn', { x, outlivesZones: fc.boolean() }),
  kind('tile', { pick, id: fc.nat(3) }, 1),
  kind('walk', { column: fc.nat(COLUMNS - 1) }, 4),
  kind('wait', { count: fc.nat(25) }, 6),
  kind('reopen', {}, 1),
  kind('restore', {}, 1),
  kind('reload', { pick }, 1),
);

const ON_AN_ENTITY = {
  change(entity, { value }) {
    if (entity.has(Lid)) entity.get(Lid).loot.splice(value % 2, 1, value);
    if (entity.has(Health)) entity.get(Health).hp = value;
  },
  move: (entity, { x }) => entity.moveTo(x, entity.y),
  goHome: (entity) => entity.moveTo(Number.parseInt(entity.id, 10) * 100 || 0, entity.y),
  destroy: (entity) => entity.destroy(),
  toggle(entity) {
    for (const part of [Poison, Health]) {
      if (entity.has(part)) entity.remove(part);
      else entity.add(part);
    }
  },
};

async function open(options) {
  const policy = seamless({ detachDelayMs: 0, neighbourDepth: 0 });
  const source = fakeSource(zones);
  const world = await openWorld({
    source,
    policy,
    prefabs: PREFABS,
    components: [Poison],
    ...options,
  });
  const errors = [];
  world.on('error', (error) => errors.push(error));
  return { world, errors, camera: world.observe({ ...middleOf(0), id: 'camera' }) };
}

async function loadAll(world) {
  for (const zone of world.zones.values()) zone.pin('attached');
  await world.settled();
}

function everythingIn(world) {
  const entities = world.query([]).map((entity) => ({
    id: entity.id,
    at: [entity.x, entity.y, entity.zone.id],
    parts: [Lid, Health, Poison].map((part) => entity.has(part) && entity.get(part)),
  }));
  const tiles = [...world.zones.values()].map((zone) => zone.tileAt(zone.bounds.x, 0)?.id);
  return { entities: entities.sort((a, b) => (a.id < b.id ? -1 : 1)), tiles };
}

async function play(actions, frameBudgetMs) {
  const { world: reference } = await open({});
  await loadAll(reference);
  let game = await open({ frameBudgetMs });
  await game.world.settled();

  for (const step of actions) {
    const { world, camera, errors } = game;
    const inMemory = world.query([], { paused: true });
    const id = inMemory[step.pick % inMemory.length]?.id;
    const zone = world.zones.get(`${step.pick % COLUMNS},0`);
    for (const each of [world, reference]) {
      if (id) ON_AN_ENTITY[step.kind]?.(each.entity(id), step);
      if (step.kind === 'spawn')
        each.spawn('Orc', { x: step.x, y: 3, outlivesZones: step.outlivesZones });
      if (step.kind === 'tile' && zone.content) {
        each.zones
          .get(zone.id)
          .setTile(zone.bounds.x, 0, 'ground', step.id ? { id: step.id } : null);
      }
    }
    if (step.kind === 'walk') moveInto(camera, step.column);
    if (step.kind === 'reload') zone.reload();
    if (step.kind === 'restore') await world.restore(world.snapshot());
    if (step.kind === 'reopen') {
      const restore = JSON.parse(JSON.stringify(world.snapshot()));
      world.dispose();
      game = await open({ frameBudgetMs, restore });
    }
    // Both worlds judge which zone an entity is in at the same moments.
    if (['wait', 'restore', 'reopen'].includes(step.kind)) reference.update(0);
    if (step.kind === 'wait') await frames(world, step.count + 1);
    expect(errors).toEqual([]);
  }

  await Promise.all([loadAll(game.world), reference.settled()]);
  expect(everythingIn(game.world)).toEqual(everythingIn(reference));
  expect(game.errors).toEqual([]);
  game.world.dispose();
  reference.dispose();
}

test('any changes, moves, unloads and restores end as in a world where nothing was unloaded', async () => {
  const actions = fc.array(action, { minLength: 10, maxLength: 80, size: 'max' });
  const budgets = fc.constantFrom(0, Infinity);
  await fc.assert(fc.asyncProperty(actions, budgets, play), { seed: 4, numRuns: 400 });
});
