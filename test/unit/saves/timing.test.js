import { describe, expect, test } from 'vitest';
import { component, seamless } from '../../../src/node.ts';
import { joinParts } from '../../../src/saves/parts.ts';
import { frames, middleOf, moveInto } from '../../support/fake-source.js';
import { Health, idsOf, Lid, openVillage, PREFABS } from '../../support/village.js';

/** A village with a snapshot, `earlier`, from which it has since gone on. */
async function villageWithAPast(options) {
  const village = await openVillage(options);
  const { world } = village;
  world.entity('0,0#2').destroy();
  world.data.when = 'earlier';
  const earlier = world.snapshot();
  world.entity('1,0#1').get(Lid).open = true;
  world.data.when = 'later';
  return { ...village, earlier };
}

describe('from the moment that a restore is asked for', () => {
  test('a save is of the restored state, and later saves follow on from it', async () => {
    const { world, earlier } = await villageWithAPast();
    const later = world.snapshot();
    const journal = world.journal();
    const stored = journal.take();
    function save() {
      for (const [name, part] of journal.take()) stored.set(name, part);
      return joinParts(stored);
    }
    const first = world.restore(earlier);
    expect(save()).toEqual(earlier);
    await Promise.all([first, world.restore(later)]);
    expect(world.data.when).toBe('later');
    expect(save()).toEqual(world.snapshot());
  });

  test('a listener that hears of the unloading sees only the restored state', async () => {
    const seen = [];
    const plugins = [{ restore: () => seen.push(world.snapshot()) }];
    const { world, earlier } = await villageWithAPast({ plugins });
    const stop = world.on('unloaded', () => seen.push(world.snapshot()));
    await world.restore(earlier);
    stop();
    expect(seen).toEqual([earlier, earlier, earlier]);
  });

  test('a checkpoint and a respawn are the restored state’s', async () => {
    const { world, earlier } = await villageWithAPast();
    world.checkpoint();
    const restoring = world.restore(earlier);
    expect(world.hasCheckpoint).toBe(false);
    world.checkpoint();
    await Promise.all([restoring, world.respawn()]);
    expect([world.data.when, world.hasCheckpoint]).toEqual(['earlier', true]);
  });
});

describe('a restore', () => {
  test('leaves the entities of before it with no power over those after', async () => {
    const { world, leaveAndReturn } = await openVillage();
    world.checkpoint();
    const unloaded = world.entity('0,0#1');
    await leaveAndReturn();
    const stale = [unloaded, world.entity('0,0#2'), world.spawn('Orc', { x: 1, y: 1 })];
    await world.respawn();
    world.spawn('Chest', { x: 1, y: 1 });
    for (const entity of stale) entity.destroy();
    await world.settled();
    expect(idsOf(world.zones.get('0,0').entities)).toEqual(['0,0#1', '0,0#2', 'spawned#1']);
  });

  test('does not load again the place that it takes an observer from', async () => {
    const { world, camera, log } = await openVillage({ policy: seamless() });
    camera.dispose();
    const saved = world.observe({ ...middleOf(0), id: 'camera' });
    world.checkpoint();
    moveInto(saved, 8);
    await world.settled();
    log.length = 0;
    await world.respawn();
    expect(log.filter((line) => line.startsWith('loaded')).sort()).toEqual([
      'loaded 0,0',
      'loaded 1,0',
    ]);
  });

  test('ends, although a despawn hook spawns another of its kind', async () => {
    let count = 0;
    const despawn = (_, { world }) => ++count < 100 && world.spawn('Phoenix', { x: 1, y: 1 });
    const Phoenix = { components: [component('Reborn', {}, { despawn })], outlivesZones: true };
    const { world, earlier } = await villageWithAPast({ prefabs: { ...PREFABS, Phoenix } });
    world.spawn('Phoenix', { x: 1, y: 1 });
    await world.settled();
    await world.restore(earlier);
    expect([count, world.query([], { type: 'Phoenix' })]).toEqual([1, []]);
  });

  test('rejects if a plugin cannot take its state, which a save would then write over', async () => {
    const restore = () => JSON.parse('{');
    const village = await openVillage({ plugins: [{ name: 'stock', save: () => 7, restore }] });
    await expect(village.reopen()).rejects.toMatchObject({
      code: 'bad-save',
      message: expect.stringContaining('the plugin "stock"'),
    });
  });

  test('to a checkpoint, in a later run, tells a zone that it has not been away', async () => {
    const village = await openVillage();
    village.world.entity('0,0#2').destroy();
    village.world.checkpoint();
    village.world.update(500);
    const { world } = await village.reopen();
    await world.respawn();
    expect(world.zones.get('0,0').awayMs).toBe(0);
  });
});

describe('a snapshot that a listener takes while the world is disposed', () => {
  test('has every change', async () => {
    const { world, reopen } = await openVillage();
    let restore;
    world.on('unloaded', () => {
      restore ??= world.snapshot();
    });
    for (const id of ['0,0#2', '1,0#2']) world.entity(id).get(Health).hp = 1;
    world.dispose();
    const { world: next } = await openVillage({ restore });
    expect(['0,0#2', '1,0#2'].map((id) => next.entity(id).get(Health).hp)).toEqual([1, 1]);
    expect(reopen).toThrow('disposed');
  });

  test('throws for a value that cannot be saved', async () => {
    const { world, errors } = await openVillage();
    world.on('unloaded', () => world.snapshot());
    world.entity('0,0#2').get(Health).hp = Number.NaN;
    world.dispose();
    expect(errors.splice(0).map(({ code }) => code)).toEqual(['unsaveable', 'unsaveable']);
  });
});

describe('a plugin keeps what it had captured', () => {
  function keeper(beforeSpawn = () => {}) {
    const states = new Map();
    function spawn({ id }, saved = 0) {
      beforeSpawn();
      states.set(id, saved);
    }
    return { name: 'keeper', states, spawn, capture: ({ id }) => states.get(id) };
  }

  async function savedVillage() {
    const plugin = keeper();
    const village = await openVillage({ plugins: [plugin] });
    plugin.states.set('0,0#1', 7);
    return village;
  }

  test('if an earlier plugin takes a snapshot as the entity spawns', async () => {
    const plugin = keeper();
    const eager = { spawn: ({ world }) => world.snapshot() };
    await (await savedVillage()).reopen({ plugins: [eager, plugin] });
    expect(plugin.states.get('0,0#1')).toBe(7);
  });

  test('if it throws as the entity spawns', async () => {
    const plugin = keeper();
    const failing = await (await savedVillage()).reopen({
      plugins: [keeper(() => JSON.parse('{'))],
    });
    expect(failing.errors.splice(0)).toHaveLength(4);
    await failing.reopen({ plugins: [plugin] });
    expect(plugin.states.get('0,0#1')).toBe(7);
  });
});

describe('an entity is not left behind', () => {
  test.each([
    ['that is loaded', 820],
    ['that is not', 420],
  ])('when its despawn hook moves it to a zone %s', async (_, post) => {
    const despawn = (_, orc) => orc.id === '0,0#2' && orc.moveTo(post, 20);
    const prefabs = { Orc: [component('Homing', {}, { despawn })] };
    const { world, goTo } = await openVillage({ prefabs });
    world.zones.get('8,0').pin();
    await world.settled();
    await goTo(8);
    await goTo(Math.floor(post / 100));
    expect(world.entity('0,0#2')).toMatchObject({ x: post, state: 'attached' });
  });

  test('when it enters a half-loaded zone that for a moment nobody wants', async () => {
    let duringUpdate = () => {};
    let hasEntities = false;
    function* prepare({ id }) {
      hasEntities = id === '5,0';
      for (let slice = 0; slice < 5; slice++) yield;
    }
    const plugins = [{ prepare, update: () => duringUpdate() }];
    const { world } = await openVillage({ plugins, frameBudgetMs: 0 });
    const zone = world.zones.get('5,0');
    const unpin = zone.pin();
    while (!hasEntities) await frames(world, 1);
    duringUpdate = () => {
      unpin();
      world.entity('0,0#2').moveTo(550, 20);
    };
    world.update(0);
    zone.pin();
    await world.settled();
    expect(idsOf(zone.entities)).toContain('0,0#2');
  });
});
