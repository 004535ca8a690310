import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { component } from '../../../src/node.ts';
import { frames, gridOfZones, moveInto } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { Health, idsOf, Lid, openVillage, Poison, villageZones } from '../../support/village.js';

const withObject = (object) =>
  villageZones((id) => (id === '0,0' ? [{ id: 'it', type: 'Thing', ...object }] : []));

function logged(name = 'Logged') {
  const log = [];
  const hooks = ['spawn', 'attach', 'update', 'detach', 'despawn'].map((hook) => [
    hook,
    () => log.push(hook),
  ]);
  return { log, Logged: component(name, {}, Object.fromEntries(hooks)) };
}

describe('an entity', () => {
  test('has the editor’s anchor and box in world coordinates', async () => {
    const box = { x: 0, y: -8, width: 16, height: 8 };
    const zones = villageZones((id) => [
      { id: `${id}#3`, type: 'Sign', x: 30, y: 40, box, rotation: 90 },
    ]);
    const { world } = await openVillage({ zones });
    expect(world.entity('1,0#3')).toMatchObject({
      type: 'Sign',
      x: 130,
      y: 40,
      z: 0,
      state: 'loaded',
      bounds: { x: 130, y: 40, width: 8, height: 16 },
    });
    expect(world.entity('2,0#3')).toBeUndefined();
  });

  test('exists while its zone is loaded, and updates only while it is attached', async () => {
    const { log, Logged } = logged();
    const { world, goTo } = await openVillage({
      zones: withObject(),
      prefabs: { Thing: [Logged] },
    });
    for (const column of [0, 1, 0, 5]) {
      await goTo(column);
      world.update(16);
    }
    expect(log.join(' ')).toBe('spawn attach update detach attach update detach despawn');
  });

  test('is not seen by the game until its whole zone is there, nor once that begins to go', async () => {
    const many = Array.from({ length: 200 }, (_, index) => ({ id: `many#${index}` }));
    const zones = villageZones((id) => (id === '5,0' ? many : []));
    const { world, camera } = await openVillage({ zones, frameBudgetMs: 0 });
    const zone = world.zones.get('5,0');
    const seen = new Set();
    for (const column of [5, 0]) {
      moveInto(camera, column);
      for (let frame = 0; frame < 150; frame++) {
        await frames(world, 1);
        seen.add(
          `${zone.state !== 'unloaded'} ${[...zone.entities].length} ${!!world.entity('many#99')}`,
        );
      }
    }
    expect([...seen]).toEqual(['false 0 false', 'true 202 true']);
  });

  test('shares what `add` is given with no other, unless the component is unsaved', async () => {
    const Bag = component('Bag', { items: [] });
    const Follow = component('Follow', { target: {} }, { saved: false });
    const { world } = await openVillage({ components: [Bag] });
    const given = { items: ['key'], target: { x: 1 } };
    const [chest, orc] = [world.entity('0,0#1'), world.entity('0,0#2')];
    orc.add(Bag, { items: given.items });
    chest.add(Bag, { items: given.items }).items.push('gem');
    expect([given.items, orc.get(Bag).items]).toEqual([['key'], ['key']]);
    expect(orc.add(Follow, { target: given.target }).target).toBe(given.target);
  });

  test('has events of its own, whose listeners go with it', async () => {
    const { world, leaveAndReturn } = await openVillage();
    const heard = [];
    world.entity('0,0#2').on('hit', (damage) => heard.push(damage));
    world.entity('0,0#2').emit('hit', 3);
    world.entity('0,0#1').emit('hit', 4);
    await leaveAndReturn();
    world.entity('0,0#2').emit('hit', 5);
    expect(heard).toEqual([3]);
  });

  test('that was unloaded refuses a move that would be lost, and can still be destroyed', async () => {
    const { world, goTo } = await openVillage();
    const orc = world.entity('0,0#2');
    await goTo(8);
    expect(() => orc.moveTo(1, 1)).toThrow('world.entity(id)');
    orc.destroy();
    await goTo(0);
    expect(idsOf(world.zones.get('0,0').entities)).toEqual(['0,0#1']);
  });

  test('plays an animation on game time, once or looping', async () => {
    const timed = (name) => ({ frame: { name }, durationMs: 100 });
    const fall = { frames: [timed('a'), timed('b')], durationMs: 200, loops: true };
    const atlas = { animations: new Map([['fall', fall]]) };
    const { world } = await openVillage();
    const [once, looping] = [world.entity('0,0#1'), world.entity('0,0#2')];
    const ended = [];
    for (const entity of [once, looping])
      entity.on('animationEnd', (name) => ended.push([entity.id, name]));
    once.play(atlas, 'fall', { loop: false });
    const shown = [];
    for (let step = 0; step < 4; step++) {
      looping.play(atlas, 'fall');
      shown.push(once.animation.frame.name + looping.animation.frame.name);
      world.update(100);
    }
    expect(shown).toEqual(['aa', 'bb', 'ba', 'bb']);
    expect(ended).toEqual([['0,0#1', 'fall']]);
    expect(() => once.play(atlas, 'fly')).toThrow('no animation "fly"; it has fall');
  });
});

describe('prefabs', () => {
  test('give each entity its own copy of the defaults', async () => {
    const { world } = await openVillage();
    world.entity('0,0#1').get(Lid).loot.push('gem');
    expect(world.entity('1,0#1').get(Lid).loot).toEqual(['coin']);
    expect(() => world.entity('0,0#1').get(Health)).toThrow('"0,0#1" has no Health');
  });

  test('take defaults, then the prefab’s values, its config file’s, and the object’s properties', async () => {
    const Stats = component('Stats', { a: 0, b: 0, c: 0, d: 0, e: 0, f: 0 });
    const folder = folderWith({ 'thing.json': { Stats: { c: 2, d: 2, e: 2, f: 2 } } });
    const prefabs = {
      Base: [Stats.with({ b: 1, c: 1 }), Lid],
      Thing: { extends: 'Base', config: join(folder, 'thing.json') },
    };
    const zones = withObject({ props: { d: 3, Stats: { e: 4 }, f: null, open: true } });
    const { world } = await openVillage({ zones, prefabs });
    expect(world.entity('it').get(Stats)).toEqual({ a: 0, b: 1, c: 2, d: 3, e: 4, f: 2 });
    expect(world.entity('it').get(Lid).open).toBe(true);
  });

  test('can be functions of the properties', async () => {
    const prefabs = { Thing: ({ level }) => [Health.with({ hp: level * 5 })] };
    const { world } = await openVillage({ zones: withObject({ props: { level: 3 } }), prefabs });
    expect(world.entity('it').get(Health).hp).toBe(15);
  });

  test('report a property of the wrong kind, by file and entity, and keep the default', async () => {
    const zones = withObject({ type: 'Orc', props: { hp: 'lots' } });
    const { world, errors } = await openVillage({ zones });
    expect(errors.splice(0).map(({ message }) => message)).toEqual([
      'https://game.test/0,0.map, entity "it": Health.hp takes a number, not "lots"; the property is ignored',
    ]);
    expect(world.entity('it').get(Health).hp).toBe(10);
  });

  test.each([
    [{ Health: { hp: '9' } }, 'orc.json, Health.hp: Health.hp takes a number'],
    [{ Health: { hitPoints: 9 } }, 'Health has no field "hitPoints"'],
    [{ Helth: {} }, 'orc.json, Helth: is not a component'],
    ['{"Health": ', 'orc.json: is not valid JSON'],
  ])('refuse a config file of %j at opening', async (content, message) => {
    const config = join(folderWith({ 'orc.json': content }), 'orc.json');
    await expect(
      openVillage({ prefabs: { Orc: { components: [Health], config } } }),
    ).rejects.toThrow(message);
  });

  test.each([
    [{ A: { extends: 'B' }, B: { extends: 'A' } }, 'extends itself'],
    [{ A: { extends: 'C' } }, '"C", which is not a prefab'],
    [{ A: [Lid], B: [component('Lid', {})] }, 'two components are named "Lid"'],
  ])('that cannot work are an error at opening: %#', async (prefabs, message) => {
    await expect(openVillage({ prefabs })).rejects.toThrow(message);
  });
});

describe('queries', () => {
  test('by component find attached entities, and paused ones on request', async () => {
    const { world } = await openVillage();
    world.entity('0,0#2').add(Poison);
    world.entity('1,0#1').add(Poison);
    expect(idsOf(world.query(Health))).toEqual(['0,0#2']);
    expect(idsOf(world.query(Health, { paused: true }))).toEqual(['0,0#2', '1,0#2']);
    expect(idsOf(world.query([Poison, Lid], { paused: true }))).toEqual(['1,0#1']);
    expect(idsOf(world.query([], { type: 'Chest' }))).toEqual(['0,0#1']);
    world.entity('0,0#2').remove(Poison);
    expect(world.query(Poison)).toEqual([]);
  });

  test('by area go by bounds, and follow a move at once', async () => {
    const { world } = await openVillage();
    expect(idsOf(world.entitiesAt({ x: 13, y: 13 }))).toEqual(['0,0#1']);
    expect(idsOf(world.entitiesAt({ x: 14, y: 14, width: 6, height: 6 }))).toEqual([]);
    world.entity('0,0#2').moveTo(-500, -500);
    expect(idsOf(world.entitiesAt({ x: -499, y: -499 }))).toEqual(['0,0#2']);
    expect(world.entitiesAt({ x: -499, y: -499, space: 'other' })).toEqual([]);
  });

  test('a reference gives the zone now, the entity once loaded, and tells unloaded from destroyed', async () => {
    const key = { $ref: 'iid-7', zone: '7,0' };
    const zones = villageZones(
      (id) => ({ '0,0': [{ id: 'door', props: { key } }], '7,0': [{ id: 'iid-7' }] })[id] ?? [],
    );
    const { world, goTo } = await openVillage({ zones });
    const id = world.entity('door').props.key;
    const zone = world.zones.get('7,0');
    expect(world.locate(id)).toEqual({ state: 'unloaded', zone });
    expect(world.locate('7,0#1')).toEqual({ state: 'unloaded', zone });
    await goTo(7);
    expect(world.locate(id).entity).toBe(world.entity('iid-7'));
    expect(world.locate('7,0#99')).toEqual({ state: 'missing' });
    world.entity(id).destroy();
    await goTo(0);
    expect(world.locate(id)).toEqual({ state: 'destroyed' });
  });
});

describe('spawning and destroying', () => {
  test('a spawned entity can be used at once, and joins its zone in the next update', async () => {
    const { world } = await openVillage();
    const orc = world.spawn('Orc', { x: 50, y: 50, width: 8, height: 4, props: { hp: 3 } });
    expect(world.entity(orc.id).get(Health).hp).toBe(3);
    expect(orc.bounds).toEqual({ x: 46, y: 48, width: 8, height: 4 });
    world.update(0);
    expect(idsOf(world.zones.get('0,0').entities)).toContain(orc.id);
    expect(() => world.spawn('Orc', { x: 0, y: 0, id: orc.id })).toThrow('is taken');
  });

  test.each(['spawn', 'attach', 'update', 'detach', 'despawn'])(
    'are safe in the %s hook',
    async (hook) => {
      const { log, Logged } = logged();
      const Splits = component(
        'Splits',
        {},
        {
          [hook](_, entity) {
            if (entity.state === 'destroyed') return;
            entity.world.spawn('Orc', { x: 50, y: 50, name: 'half' });
            entity.world.entity('0,0#2')?.destroy();
            entity.destroy();
          },
        },
      );
      const zones = gridOfZones(9, 1, (id) => ({
        objects:
          id === '0,0'
            ? [
                { id: 'it', type: 'Thing' },
                { id: '0,0#2', type: 'Orc' },
              ]
            : [],
      }));
      const prefabs = { Thing: [Logged, Splits], Orc: [Health] };
      const { world, leaveAndReturn } = await openVillage({ zones, prefabs });
      world.update(16);
      await leaveAndReturn();
      expect([...world.zones.get('0,0').entities].map(({ name }) => name)).toEqual(['half']);
      const count = (name) => log.filter((line) => line === name).length;
      expect([count('spawn'), count('despawn'), count('attach') - count('detach')]).toEqual([
        1, 1, 0,
      ]);
    },
  );

  test('destroying twice tells listeners once', async () => {
    const { world } = await openVillage();
    const orc = world.entity('0,0#2');
    const heard = [];
    orc.on('destroyed', () => heard.push('own'));
    world.on('destroyed', ({ id }) => heard.push(id));
    orc.destroy();
    expect(world.entity(orc.id)).toBeUndefined();
    world.update(0);
    orc.destroy();
    world.update(0);
    expect(heard).toEqual(['own', '0,0#2']);
  });

  test('a hook that throws is reported, and the other entities go on', async () => {
    const { log, Logged } = logged();
    const update = () => JSON.parse('{');
    const prefabs = { Chest: [component('Broken', {}, { update })], Orc: [Logged] };
    const { world, errors } = await openVillage({ prefabs });
    world.update(16);
    expect(errors.splice(0)).toEqual([expect.any(SyntaxError)]);
    expect(log.at(-1)).toBe('update');
  });
});

describe('a zone', () => {
  test('remembers the components that it is given, and those taken from it', async () => {
    const { world, leaveAndReturn, reopen } = await openVillage();
    const zone = world.zones.get('0,0');
    expect(zone.has(Poison)).toBe(false);
    zone.add(Poison, { turns: 9 });
    await leaveAndReturn();
    expect(zone.get(Poison).turns).toBe(9);
    expect((await reopen()).world.zones.get('0,0').get(Poison).turns).toBe(9);
    zone.remove(Poison);
    await leaveAndReturn();
    expect(zone.has(Poison)).toBe(false);
  });

  test('carries components by its class, with its properties, and events', async () => {
    const Weather = component(
      'Weather',
      { rain: 0, fallen: 0 },
      {
        update(weather, { zone }, ms) {
          weather.fallen += weather.rain * ms;
          zone.emit('rained', weather.fallen);
        },
      },
    );
    const zones = gridOfZones(9, 1, () => ({ type: 'Marsh', props: { rain: 2 } }));
    const { world, leaveAndReturn } = await openVillage({ zones, prefabs: { Marsh: [Weather] } });
    const zone = world.zones.get('0,0');
    const heard = [];
    zone.on('rained', (fallen) => heard.push(fallen));
    zone.on('detached', () => heard.push('detached'));
    world.update(10);
    await leaveAndReturn();
    world.update(10);
    expect(heard).toEqual([20, 'detached']);
    expect(zone.get(Weather).fallen).toBe(40);
    expect(world.query(Weather)).toEqual([]);
    expect(() => world.zones.get('5,0').data).toThrow('not loaded');
  });

  test('is told how much game time passed while it was away, across a save too', async () => {
    const { world, goTo, reopen } = await openVillage();
    world.zones.get('0,0').data.planted = true;
    world.update(100);
    await goTo(8);
    world.update(5000);
    const later = await reopen();
    await goTo(0);
    expect(world.zones.get('0,0').awayMs).toBe(5000);
    expect(later.world.zones.get('0,0').awayMs).toBe(5000);
  });
});
