import fc from 'fast-check';
import { expect, test } from 'vitest';
import { badFile } from '../../../src/base/errors.ts';
import { waitFor } from '../../../src/base/job.ts';
import { component, openWorld, seamless } from '../../../src/node.ts';
import { joinParts } from '../../../src/saves/parts.ts';
import {
  blindView,
  fakeSource,
  frames,
  gridOfZones,
  middleOf,
  moveInto,
} from '../../support/fake-source.js';
import { Health, Lid, Poison, PREFABS } from '../../support/village.js';

const COLUMNS = 6;

/** The first zone has more entities than one slice takes, so that changes land in mid-load. */
const zones = gridOfZones(COLUMNS, 1, (id) => ({
  objects: Array.from({ length: id === '0,0' ? 20 : 3 }, (_, index) => ({
    id: `${id}#${index}`,
    type: id === '2,0' && index === 0 ? 'Player' : ['Orc', 'Chest'][index % 2],
    // Some are drawn outside their zone, over the next one.
    x: index === 2 ? 130 : index * 4,
    y: 10,
  })),
}));

const drawnAt = new Map(zones.flatMap((zone) => zone.objects.map(({ id, x }) => [id, zone.x + x])));

/** Takes a snapshot from its hooks, which must disturb nothing. */
const snap = (_, { id, world }) => id.endsWith('#1') && world.snapshot();
const hooks = { spawn: snap, attach: snap, detach: snap, despawn: snap };
const prefabs = { ...PREFABS, Chest: [Lid, component('Snapping', {}, hooks)] };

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
  kind('count', { pick, value: fc.nat(2) }),
  kind('checkpoint', {}, 1),
  kind('respawn', { savesAtOnce: fc.boolean() }),
  kind('break', { pick }, 1),
  kind('save', {}),
);

const ON_AN_ENTITY = {
  change(entity, { value }) {
    if (entity.has(Lid)) entity.get(Lid).loot.splice(value % 2, 1, value);
    if (entity.has(Health)) entity.get(Health).hp = value;
  },
  count: (entity, { value }, { counts }) => counts.set(entity.id, value),
  move: (entity, { x }) => entity.moveTo(x, entity.y),
  goHome: (entity) => entity.moveTo(drawnAt.get(entity.id) ?? 0, entity.y),
  destroy: (entity) => entity.destroy(),
  toggle(entity) {
    for (const part of [Poison, Health]) {
      if (entity.has(part)) entity.remove(part);
      else entity.add(part);
    }
  },
};

/** A game's own objects: a number for each entity. */
function countingPlugin(counts) {
  return {
    name: 'counts',
    spawn(entity, saved) {
      expect(counts.has(entity.id)).toBe(false);
      counts.set(entity.id, saved ?? 0);
    },
    capture: (entity) => counts.get(entity.id),
    despawn: (entity) => expect(counts.delete(entity.id)).toBe(true),
  };
}

/** Takes a frame over its looks, as the 3D view does, and wants one for each entity while it is there. */
function makingView() {
  const holders = new Map();
  function hold(object, scope) {
    holders.set(object, (holders.get(object) ?? 0) + 1);
    scope.defer(() => holders.set(object, holders.get(object) - 1));
  }
  function check({ id, look }) {
    if (drawnAt.has(id)) expect(holders.get(look.object)).toBeGreaterThan(0);
  }
  return {
    ...blindView(),
    *makeLooks(_home, _content, objects, scope) {
      yield* waitFor(Promise.resolve());
      for (const object of objects) hold(object, scope);
    },
    holdLook(entity, scope) {
      check(entity);
      hold(entity.look.object, scope);
    },
    spawn: check,
  };
}

function breakableSource(broken) {
  const reader = fakeSource(zones).open();
  async function zone(entry, signal) {
    if (broken.has(entry.id)) throw badFile(entry.file, 'is broken');
    return reader.zone(entry, signal);
  }
  return { open: () => ({ ...reader, zone }) };
}

async function open(options) {
  const [counts, broken, errors] = [new Map(), new Set(), []];
  const world = await openWorld({
    source: breakableSource(broken),
    policy: seamless({ detachDelayMs: 0, neighbourDepth: 0 }),
    prefabs,
    components: [Poison],
    plugins: [countingPlugin(counts)],
    ...options,
  });
  world.on('failed', () => {});
  world.on('error', (error) => error.reason === 'is broken' || errors.push(error));
  const camera = world.observe({ ...middleOf(0), id: 'camera' });
  const journal = world.journal();
  const stored = new Map();
  /** The snapshot that a store has which was only ever given what changed. */
  function save() {
    for (const [name, part] of journal.take()) stored.set(name, structuredClone(part));
    return joinParts(stored);
  }
  return { world, camera, counts, broken, errors, save };
}

async function loadAll({ world, broken }) {
  const mustReload = broken.size > 0;
  broken.clear();
  for (const zone of world.zones.values()) {
    if (mustReload) zone.reload();
    zone.pin('attached');
  }
  await world.settled();
}

function everythingIn({ world, counts }) {
  const entities = world.query([], { paused: true }).map((entity) => ({
    id: entity.id,
    at: [entity.x, entity.y, entity.zone.id],
    parts: [Lid, Health, Poison].map((part) => entity.has(part) && entity.get(part)),
    count: counts.get(entity.id),
  }));
  entities.sort((a, b) => (a.id < b.id ? -1 : 1));
  const tiles = [...world.zones.values()].map((zone) => zone.tileAt(zone.bounds.x, 0)?.id);
  return structuredClone({ entities, tiles });
}

/** Makes one change to the game and to the reference alike. */
function changeBoth(step, game, reference) {
  const inMemory = game.world.query([], { paused: true });
  const id = inMemory[step.pick % inMemory.length]?.id;
  const zone = game.world.zones.get(`${step.pick % COLUMNS},0`);
  // A plugin hears of a new entity only in an update.
  if (step.kind === 'count' && !(game.counts.has(id) && reference.counts.has(id))) return;
  for (const each of [game, reference]) {
    const { world } = each;
    if (id) ON_AN_ENTITY[step.kind]?.(world.entity(id), step, each);
    if (step.kind === 'spawn') {
      world.spawn('Orc', { x: step.x, y: 3, outlivesZones: step.outlivesZones });
    }
    if (step.kind === 'tile' && zone.content) {
      const tile = step.id ? { id: step.id } : null;
      world.zones.get(zone.id).setTile(zone.bounds.x, 0, 'ground', tile);
    }
  }
}

async function play(actions, frameBudgetMs, viewOf = () => undefined) {
  const reference = await open({});
  await loadAll(reference);
  let game = await open({ frameBudgetMs, view: viewOf() });
  await game.world.settled();
  let atCheckpoint;

  for (const step of actions) {
    const { world, camera, errors } = game;
    const zone = world.zones.get(`${step.pick % COLUMNS},0`);
    changeBoth(step, game, reference);
    if (step.kind === 'walk') moveInto(camera, step.column);
    if (step.kind === 'break') game.broken.add(zone.id);
    if (step.kind === 'reload') zone.reload();
    if (step.kind === 'save') expect(game.save()).toEqual(world.snapshot());
    if (step.kind === 'restore') await world.restore(world.snapshot());
    if (step.kind === 'reopen') {
      const restore = JSON.parse(JSON.stringify(game.save()));
      world.dispose();
      game = await open({ frameBudgetMs, restore, view: viewOf() });
    }
    // Both worlds judge which zone an entity is in at the same moments.
    if (['wait', 'restore', 'reopen', 'checkpoint'].includes(step.kind)) reference.world.update(0);
    if (step.kind === 'wait') await frames(world, step.count + 1);
    if (step.kind === 'checkpoint') {
      world.update(0);
      world.checkpoint();
      reference.world.checkpoint();
      atCheckpoint = everythingIn(reference);
    }
    if (step.kind === 'respawn' && atCheckpoint) {
      const respawning = Promise.all([world.respawn(), reference.world.respawn()]);
      if (step.savesAtOnce) expect(game.save()).toEqual(world.snapshot());
      await respawning;
      expect(game.save()).toEqual(world.snapshot());
      expect(everythingIn(reference)).toEqual(atCheckpoint);
    }
    expect(errors).toEqual([]);
  }

  await Promise.all([loadAll(game), reference.world.settled()]);
  expect(everythingIn(game)).toEqual(everythingIn(reference));
  for (const { world, counts, errors } of [game, reference]) {
    world.dispose();
    expect([counts.size, errors]).toEqual([0, []]);
  }
}

const actions = fc.array(action, { minLength: 10, maxLength: 80, size: 'max' });
const budgets = fc.constantFrom(0, Infinity);

test('any changes, moves, unloads, failures and restores end as in a world where nothing was unloaded', async () => {
  await fc.assert(fc.asyncProperty(actions, budgets, play), { seed: 4, numRuns: 400 });
});

test('so they do with a view that makes looks, and no entity comes without its own', async () => {
  const playWithView = (steps, budget) => play(steps, budget, makingView);
  await fc.assert(fc.asyncProperty(actions, budgets, playWithView), { seed: 5, numRuns: 50 });
});
