import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { component, Flip } from '../../../src/node.ts';
import { blindView, frames, middleOf, moveInto } from '../../support/fake-source.js';
import {
  Health,
  idsOf,
  Lid,
  openVillage,
  Poison,
  PREFABS,
  villageZones,
} from '../../support/village.js';

const withPlayer = villageZones((id) =>
  id === '0,0' ? [{ id: 'hero', type: 'Player', x: 50, y: 50 }] : [],
);

/** Runs a check after an unload, and again after a save and a reload of the page. */
async function expectToLast(village, check) {
  const fromLoaded = await village.reopen();
  await village.goTo(8);
  const fromUnloaded = await village.reopen();
  await village.goTo(0);
  for (const { world } of [village, fromLoaded, fromUnloaded]) check(world);
}

describe('what survives unloading and saving', () => {
  test('changed components, props and positions', async () => {
    const village = await openVillage();
    const chest = village.world.entity('0,0#1');
    chest.get(Lid).open = true;
    chest.get(Lid).loot.pop();
    chest.props.label = 'empty';
    chest.moveTo(0.1 + 0.2, 7, 2);
    await expectToLast(village, (world) => {
      expect(world.entity('0,0#1').get(Lid)).toEqual({ open: true, loot: [] });
      expect(world.entity('0,0#1')).toMatchObject({
        x: 0.1 + 0.2,
        y: 7,
        z: 2,
        props: { label: 'empty' },
      });
    });
  });

  test.each(['the defaults', 'a save'])('keys that were sorted anew since %s', async (since) => {
    const Bag = component('Bag', { counts: { wood: 1, axe: 1 } });
    const village = await openVillage({ prefabs: { Chest: [Bag] } });
    const bag = village.world.entity('0,0#1').get(Bag);
    if (since === 'a save') bag.counts.wood++;
    village.world.snapshot();
    bag.counts = Object.fromEntries(Object.entries(bag.counts).sort());
    await expectToLast(village, (world) => {
      expect(Object.keys(world.entity('0,0#1').get(Bag).counts)).toEqual(['axe', 'wood']);
    });
  });

  test('components that were added or removed, and fields that were deleted', async () => {
    const village = await openVillage();
    village.world.entity('0,0#2').add(Poison, { turns: 1 });
    village.world.entity('0,0#2').remove(Health);
    delete village.world.entity('0,0#1').get(Lid).loot;
    await expectToLast(village, (world) => {
      expect(world.entity('0,0#2').get(Poison)).toEqual({ turns: 1 });
      expect(world.entity('0,0#2').has(Health)).toBe(false);
      expect(world.entity('0,0#1').get(Lid)).toEqual({ open: false });
    });
    expect(() => village.world.entity('0,0#2').add(component('Stray'))).toThrow('{ components }');
  });

  test('a killed monster stays dead, and a spawned one stays', async () => {
    const village = await openVillage();
    village.world.entity('0,0#2').destroy();
    const { id } = village.world.spawn('Orc', { x: 5, y: 6, name: 'Grub', props: { max: 4 } });
    village.world.entity(id).get(Health).hp = 1;
    await expectToLast(village, (world) => {
      expect(idsOf(world.zones.get('0,0').entities)).toEqual(['0,0#1', id]);
      expect(world.entity(id)).toMatchObject({ x: 5, y: 6, name: 'Grub' });
      expect(world.entity(id).get(Health)).toEqual({ hp: 1, max: 4 });
      expect(world.spawn('Orc', { x: 500, y: 0 }).id).not.toBe(id);
    });
  });

  test('edited tiles, and a zone’s data', async () => {
    const village = await openVillage();
    const zone = village.world.zones.get('0,0');
    zone.setTile(5, 5, 'ground', null);
    zone.setTile(55, 75, 'ground', { id: 2, flips: Flip.vertical });
    zone.data.visits = 1;
    await expectToLast(village, (world) => {
      const back = world.zones.get('0,0');
      expect(back.tileAt(5, 5)).toBeUndefined();
      expect(back.tileAt(55, 75)).toMatchObject({ id: 2, flips: Flip.vertical, type: 'Wall' });
      expect(back.data).toEqual({ visits: 1 });
      expect(world.zones.get('1,0').tileAt(105, 5)).toMatchObject({ id: 0 });
    });
    expect(() => zone.setTile(5, 5, 'sky', null)).toThrow('no tile layer "sky"; it has ground');
    expect(() => zone.setTile(5, 5, 'ground', { id: 1, tileset: 'sea' })).toThrow(
      '(land), not sea',
    );
  });

  test('no edit that was meant for the next zone, though one where no zone is', async () => {
    const { world } = await openVillage();
    const zone = world.zones.get('0,0');
    expect(() => zone.setTile(105, 5, 'ground', null)).toThrow('in the zone "1,0", not "0,0"');
    zone.setTile(5, -5, 'ground', { id: 2 });
    expect(world.snapshot().zones['0,0'].cells).toMatchObject([{ column: 0, row: -1 }]);
  });

  test('the clock, the seed, the game’s data, plugins’ state and observers with an id', async () => {
    let restored;
    const weather = {
      name: 'weather',
      save: () => ({ wind: 4 }),
      restore: (state) => {
        restored = state;
      },
    };
    const { world, reopen } = await openVillage({ plugins: [weather], seed: 77 });
    world.observe({ ...middleOf(6), id: 'camera' });
    world.data.gold = 12;
    world.update(1234);
    const { world: later } = await reopen({ seed: 5 });
    expect(later).toMatchObject({ timeMs: 1234, seed: 77, data: { gold: 12 } });
    expect(restored).toEqual({ wind: 4 });
    expect(later.observe({ ...middleOf(0), id: 'camera' })).toMatchObject(middleOf(6));
  });

  test('names that mean something to JavaScript are only names', async () => {
    const village = await openVillage();
    const odd = JSON.parse('{"__proto__": {"polluted": 1}, "constructor": 2}');
    village.world.spawn('constructor', { x: 1, y: 1, id: '__proto__', props: odd });
    village.world.zones.get('0,0').data.odd = odd;
    await expectToLast(village, (world) => {
      expect(JSON.stringify(world.entity('__proto__').props)).toBe(JSON.stringify(odd));
      expect(JSON.stringify(world.zones.get('0,0').data.odd)).toBe(JSON.stringify(odd));
    });
    expect({}.polluted).toBeUndefined();
  });

  test('a game with its own objects needs only spawn, capture and despawn', async () => {
    const games = [];
    const ownObjects = () => {
      const objects = new Map();
      games.push(objects);
      return {
        name: 'ecs',
        spawn: (entity, saved) => objects.set(entity.id, { mood: 'calm', ...saved, x: entity.x }),
        capture(entity) {
          const { mood, x } = objects.get(entity.id);
          entity.moveTo(x, entity.y);
          return { mood };
        },
        despawn: (entity) => objects.delete(entity.id),
      };
    };
    const { world, goTo, reopen } = await openVillage({ prefabs: {}, plugins: [ownObjects()] });
    Object.assign(games[0].get('0,0#2'), { mood: 'angry', x: 820 });
    await goTo(8);
    expect(games[0].get('0,0#2')).toEqual({ mood: 'angry', x: 820 });
    expect(games[0].has('0,0#1')).toBe(false);
    expect(Object.keys(world.snapshot().zones)).toEqual(['8,0']);
    await (await reopen({ plugins: [ownObjects()] })).goTo(8);
    expect(games[1].get('0,0#2')).toEqual({ mood: 'angry', x: 820 });
  });
});

describe('what does not', () => {
  test('a zone that nothing changed costs no bytes, nor does what came and went', async () => {
    const { world, goTo } = await openVillage();
    world.entity('0,0#1').get(Lid).open = true;
    expect(world.entity('0,0#2').props).toEqual({});
    world.spawn('Orc', { x: 0, y: 0 }).destroy();
    world.snapshot();
    world.entity('0,0#1').get(Lid).open = false;
    for (let column = 0; column < 9; column++) await goTo(column);
    expect(world.snapshot().zones).toEqual({});
  });

  test('a component that opts out starts anew, and may hold anything', async () => {
    const Cache = component('Cache', { seen: new Set(), draw: null }, { saved: false });
    const village = await openVillage({ prefabs: { Orc: [Cache] } });
    village.world.entity('0,0#2').get(Cache).seen.add(1);
    village.world.entity('0,0#2').get(Cache).draw = () => {};
    expect(village.world.entity('1,0#2').get(Cache).seen.size).toBe(0);
    await expectToLast(village, (world) => {
      expect(world.entity('0,0#2').get(Cache)).toEqual({ seen: new Set(), draw: null });
    });
  });

  test('plain data from another realm, such as an iframe, is saved', async () => {
    const village = await openVillage();
    village.world.entity('0,0#1').get(Lid).loot = runInNewContext('[{ gems: 2 }]');
    await expectToLast(village, (world) => {
      expect(world.entity('0,0#1').get(Lid).loot).toEqual([{ gems: 2 }]);
    });
  });

  const loop = [];
  loop.push(loop);
  test.each([
    [new Map(), 'Lid.loot is a Map'],
    [[new Date()], 'Lid.loot[0] is a Date'],
    [{ chance: Number.NaN }, 'Lid.loot.chance is NaN'],
    [[undefined], 'Lid.loot[0] is undefined'],
    [new Array(1), 'Lid.loot[0] is undefined'],
    [() => {}, 'Lid.loot is a function'],
    [10n, 'Lid.loot is a bigint'],
    [loop, 'Lid.loot[0] is a value that contains itself'],
  ])(
    'a value that cannot be saved is an error that names entity and field: %#',
    async (loot, message) => {
      const { world, errors, leaveAndReturn } = await openVillage();
      Object.assign(world.entity('0,0#1').get(Lid), { open: true, loot });
      expect(() => world.snapshot()).toThrow(`entity "0,0#1": ${message}`);
      await leaveAndReturn();
      expect(errors.splice(0)).toMatchObject([
        { code: 'unsaveable', message: expect.stringContaining(message) },
      ]);
      expect(world.entity('0,0#1').get(Lid)).toEqual({ open: true, loot: ['coin'] });
    },
  );

  test('a field that can no longer be saved keeps its last saved value', async () => {
    const { world, errors, leaveAndReturn } = await openVillage();
    world.entity('0,0#1').get(Lid).loot = ['gem'];
    await leaveAndReturn();
    world.entity('0,0#1').get(Lid).loot = new Set();
    await leaveAndReturn();
    expect(errors.splice(0)).toMatchObject([{ code: 'unsaveable' }]);
    expect(world.entity('0,0#1').get(Lid).loot).toEqual(['gem']);
  });

  test('a plugin whose capture throws keeps what it last gave, and the rest is saved', async () => {
    const moods = new Map();
    const ecs = {
      name: 'ecs',
      spawn: ({ id }, saved) => moods.set(id, saved),
      capture({ id }) {
        if (moods.get(id) === 'broken') throw new Error('no mood');
        return moods.get(id);
      },
    };
    const { world, errors, leaveAndReturn } = await openVillage({ plugins: [ecs] });
    moods.set('0,0#2', 'sad');
    await leaveAndReturn();
    moods.set('0,0#2', 'broken');
    world.entity('0,0#2').get(Health).hp = 3;
    await leaveAndReturn();
    expect(errors.splice(0)).toMatchObject([{ message: expect.stringContaining('no mood') }]);
    expect([moods.get('0,0#2'), world.entity('0,0#2').get(Health).hp]).toEqual(['sad', 3]);
  });
});

describe('crossing borders', () => {
  test('an entity belongs to the zone that it moved to, and is not born again at home', async () => {
    const { world, goTo, reopen } = await openVillage();
    const orc = world.entity('0,0#2');
    orc.moveTo(150, 20);
    world.update(0);
    expect(orc).toMatchObject({ zone: world.zones.get('1,0'), state: 'loaded' });
    orc.moveTo(650, 20);
    const later = await reopen();
    for (const game of [{ world, goTo }, later]) {
      await game.goTo(8);
      await game.goTo(0);
      expect(game.world.locate('0,0#2')).toEqual({
        state: 'unloaded',
        zone: game.world.zones.get('6,0'),
      });
      await game.goTo(6);
      expect(idsOf(game.world.zones.get('6,0').entities)).toEqual(['0,0#2', '6,0#1', '6,0#2']);
      expect(game.world.entity('0,0#2').get(Health).hp).toBe(10);
    }
  });

  test('a hoard from many zones waits for six files at a time, and not for each in turn', async () => {
    const { world, goTo, camera, source } = await openVillage({ cacheBytes: 0 });
    const homes = [0, 1, 2, 3, 4, 5, 6];
    for (const home of homes) {
      await goTo(home);
      world.entity(`${home},0#1`).moveTo(850, home);
    }
    camera.dispose();
    await world.settled();
    source.gated = true;
    world.zones.get('8,0').pin();
    const rounds = [];
    for (await frames(world); source.pending().length > 0; await frames(world)) {
      rounds.push(source.pending().length);
      for (const request of source.pending()) request.finish();
    }
    expect(rounds).toEqual([1, 6, 1]);
    expect(world.query(Lid, { paused: true })).toHaveLength(homes.length + 1);
    expect(world.assets.list().map(({ holders }) => holders)).toEqual([['8,0']]);
  });

  test.each([true, false])(
    'a player drawn in A who walks A, B, C, A is exactly one throughout (outlivesZones: %s)',
    async (outlivesZones) => {
      const prefabs = { Player: { components: [Health], outlivesZones } };
      const { world, camera } = await openVillage({ zones: withPlayer, prefabs, frameBudgetMs: 0 });
      const hero = world.entity('hero');
      for (const column of [4, 8, 0]) {
        hero.moveTo(column * 100 + 50, 50);
        moveInto(camera, column);
        for (let frame = 0; frame < 100; frame++) {
          await frames(world, 1);
          expect(world.query(Health, { paused: true })).toEqual([hero]);
        }
        expect(hero).toMatchObject({ state: 'attached', zone: world.zones.get(`${column},0`) });
      }
    },
  );

  test('an entity of the world’s outlives every zone, and is there as soon as a save opens', async () => {
    const { world, goTo, reopen } = await openVillage({ zones: withPlayer });
    world.entity('hero').moveTo(450, 50);
    world.spawn('Orc', { x: 450, y: 0, id: 'pet', outlivesZones: true });
    await goTo(8);
    expect(idsOf(world.query(Health))).toEqual(['8,0#2', 'hero', 'pet']);
    const atOpening = [];
    const plugins = [{ spawn: (entity) => atOpening.push(`${entity.id} ${entity.x}`) }];
    await reopen({ plugins });
    expect(atOpening.slice(0, 2).sort()).toEqual(['hero 450', 'pet 450']);
    expect(atOpening.filter((line) => line.startsWith('hero'))).toHaveLength(1);
  });

  test('an entity takes its picture’s image along, and lets go of it at last', async () => {
    const quads = [{ image: 'https://game.test/orc.png' }];
    const zones = villageZones((id) => (id === '0,0' ? [{ id: 'boss', quads }] : []));
    zones[0].images = [quads[0].image];
    const { world, goTo, source } = await openVillage({ zones, view: blindView(), cacheBytes: 0 });
    world.entity('boss').moveTo(150, 0);
    await goTo(2);
    expect(world.zones.get('0,0').state).toBe('unloaded');
    expect(source.images.map(({ isClosed }) => isClosed)).toEqual([false]);
    await goTo(8);
    await goTo(2);
    expect(source.images.map(({ isClosed }) => isClosed)).toEqual([true, false]);
  });
});

describe('restoring in place', () => {
  test('respawn() goes back to the checkpoint, again and again, and downloads nothing', async () => {
    const village = await openVillage({ zones: withPlayer });
    const { world, source, goTo } = village;
    await expect(world.respawn()).rejects.toThrow('no checkpoint');
    world.entity('0,0#1').get(Lid).open = true;
    world.update(500);
    world.checkpoint();
    const { checkpoint: _, ...atCheckpoint } = world.snapshot();
    await goTo(5);
    world.entity('5,0#2').destroy();
    await goTo(0);

    for (const game of [village, village, await village.reopen()]) {
      game.world.entity('hero').get(Health).hp = 0;
      game.world.entity('0,0#1').destroy();
      game.world.zones.get('0,0').setTile(5, 5, 'ground', null);
      game.world.data.lost = true;
      game.world.update(900);
      const requests = source.requests.length;
      await game.world.respawn();
      expect(game.world.snapshot()).toEqual({ ...atCheckpoint, checkpoint: expect.anything() });
      expect(game.world.zones.get('0,0').tileAt(5, 5)).toBeDefined();
      expect(game.world.entity('hero').get(Health).hp).toBe(10);
      expect(source.requests).toHaveLength(requests);
    }
  });

  test('can be asked for inside a hook, and the next snapshot is already the restored one', async () => {
    let restoring;
    const Trap = component(
      'Trap',
      {},
      {
        update(_, { world }) {
          restoring ??= world.restore(start);
        },
      },
    );
    const { world } = await openVillage({ prefabs: { ...PREFABS, Orc: [Trap] } });
    const start = world.snapshot();
    world.entity('0,0#1').destroy();
    world.update(16);
    expect(world.snapshot()).toEqual(start);
    await restoring;
    expect(world.entity('0,0#1').state).toBe('attached');
  });

  test.each([
    [() => 'text', 'bad-save', 'not a zonekit snapshot'],
    [(good) => ({ ...good, version: 2 }), 'newer-save', 'format version 2'],
    [(good) => ({ ...good, zones: { a: { space: 'main' } } }), 'bad-save', 'zones.a.origin'],
  ])('a snapshot that is refused changes nothing: %#', async (spoil, code, message) => {
    const { world } = await openVillage();
    const orc = world.entity('0,0#2');
    const refusal = world.restore(spoil(world.snapshot()));
    await expect(refusal).rejects.toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
    expect(orc.state).toBe('attached');
  });
});
