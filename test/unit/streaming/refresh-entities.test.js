import { describe, expect, test } from 'vitest';
import { fakeSource, frames, gridOfZones, openTestWorld } from '../../support/fake-source.js';
import { Health, openVillage, PREFABS, villageZones } from '../../support/village.js';

/** Enough that a zone takes many frames to unload. */
const crowdIn = (zone) => Array.from({ length: 300 }, (_, rat) => ({ id: `${zone}#${rat}` }));

/** Three zones in memory, and a wounded orc that is drawn in the last. Its id names no zone, as in LDtk. */
async function openWithOrc() {
  const drawn = gridOfZones(3, 1, (id) => ({ objects: id === '0,0' ? [] : crowdIn(id) }));
  const source = fakeSource(drawn);
  const draw = (column, fields) =>
    drawn[column].objects.push({ id: 'orc', type: 'Orc', x: 9, y: 9, ...fields });
  const erase = (column) => drawn[column].objects.pop();
  draw(2);
  const opened = await openTestWorld({ source, prefabs: PREFABS, frameBudgetMs: 0 });
  const { world, log } = opened;
  for (const zone of world.zones.values()) zone.pin();
  world.observe({ x: 45, y: 45, width: 10, height: 10 });
  await world.settled();
  world.entity('orc').get(Health).hp = 1;

  async function save(...columns) {
    log.length = 0;
    world.refresh(columns.map((column) => world.zones.get(`${column},0`).file));
    await frames(world, 100);
    await world.settled();
  }

  async function walkTo(x) {
    world.entity('orc').moveTo(x, 50);
    await world.settled();
  }

  function orc() {
    const entity = world.entity('orc');
    return entity && { zone: entity.zone.id, x: entity.x, ...entity.get(Health) };
  }

  const reloaded = () => log.filter((line) => line.startsWith('loaded')).sort();
  return { ...opened, draw, erase, save, walkTo, orc, reloaded };
}

describe('an entity that the author moves to another zone', () => {
  const MOVED = { zone: '0,0', x: 9, hp: 1, max: 10 };

  test('is there after one reload of each', async () => {
    const { draw, erase, save, orc, reloaded } = await openWithOrc();
    erase(2);
    draw(0);
    await save(0, 2);
    expect(orc()).toEqual(MOVED);
    expect(reloaded()).toEqual(['loaded 0,0', 'loaded 2,0']);
  });

  test('is there though its new zone is saved before its old one', async () => {
    const { draw, erase, save, orc, errors } = await openWithOrc();
    draw(0);
    await save(0);
    expect(errors.splice(0)).toMatchObject([{ code: 'duplicate-id' }]);
    erase(2);
    await save(2);
    expect(orc()).toEqual(MOVED);
  });

  test.each([[[0, 2]], [[0, 1, 2]]])('is there though it had walked off (%j)', async (saved) => {
    const { draw, erase, save, walkTo, orc } = await openWithOrc();
    await walkTo(150);
    erase(2);
    draw(0);
    await save(...saved);
    expect(orc()).toEqual(MOVED);
  });
});

describe('an entity that has walked to another zone', () => {
  const WALKED = { zone: '1,0', x: 150, hp: 1, max: 10 };

  test('takes what the author changes, and no third zone reloads', async () => {
    const { draw, erase, save, walkTo, orc, reloaded } = await openWithOrc();
    await walkTo(150);
    erase(2);
    draw(2, { props: { max: 50 } });
    await save(2);
    expect(orc()).toEqual({ ...WALKED, max: 50 });
    expect(reloaded()).toEqual(['loaded 1,0', 'loaded 2,0']);
  });

  test('goes when the author erases it, and is back when that is undone', async () => {
    const { draw, erase, save, walkTo, orc } = await openWithOrc();
    await walkTo(150);
    erase(2);
    await save(1, 2);
    expect(orc()).toBeUndefined();
    draw(2);
    await save(2);
    expect(orc()).toEqual(WALKED);
  });

  test('reloads no other zone if it is a player, which stays in memory', async () => {
    const { world, save, walkTo, reloaded } = await openWithOrc();
    const [camera] = world.observers;
    camera.player = world.entity('orc');
    await walkTo(150);
    world.snapshot();
    await save(2);
    expect(reloaded()).toEqual(['loaded 2,0']);
  });
});

describe('an entity that is between zones at a refresh takes what the author changes', () => {
  async function openWithEdit() {
    const zones = villageZones();
    const village = await openVillage({ zones });
    const { world } = village;
    const orc = world.entity('0,0#2');
    orc.get(Health).hp = 1;
    function save() {
      zones[0].objects[1].props = { max: 50 };
      world.refresh([world.zones.get('0,0').file]);
    }
    async function outcome() {
      await world.settled();
      const entity = world.entity(orc.id);
      return { zone: entity.zone.id, ...entity.get(Health) };
    }
    return { ...village, orc, save, outcome };
  }

  test('while its new zone downloads', async () => {
    const { world, source, orc, save, outcome } = await openWithEdit();
    source.gated = true;
    world.zones.get('5,0').pin();
    await frames(world);
    orc.moveTo(550, 50);
    await frames(world);
    source.gated = false;
    save();
    expect(await outcome()).toEqual({ zone: '5,0', hp: 1, max: 50 });
  });

  test.each(['before', 'after'])('if it crosses a border just %s that', async (when) => {
    const { orc, save, outcome } = await openWithEdit();
    if (when === 'after') save();
    orc.moveTo(150, 50);
    if (when === 'before') save();
    expect(await outcome()).toEqual({ zone: '1,0', hp: 1, max: 50 });
  });
});

describe('a file that was read only for an entity that has left its zone', () => {
  async function withOrcFromAfar(options) {
    const zones = villageZones();
    const village = await openVillage({ zones, ...options });
    const { world } = village;
    world.relocate('8,0#2', { x: 50, y: 50 });
    await world.settled();
    const isKept = () => world.assets.list().some(({ url }) => url.includes('8,0.map'));
    return { ...village, zones, isKept };
  }

  test('is read anew after a refresh', async () => {
    const { world, zones, isKept } = await withOrcFromAfar();
    expect(isKept()).toBe(true);
    zones[8].objects[1].props = { max: 50 };
    world.refresh([world.zones.get('8,0').file]);
    await world.settled();
    expect(world.entity('8,0#2').get(Health).max).toBe(50);
  });

  test('goes when its zone next unloads', async () => {
    const { goTo, isKept } = await withOrcFromAfar();
    await goTo(8);
    await goTo(4);
    expect(isKept()).toBe(false);
  });

  test('goes when the cache is full', async () => {
    const { world, isKept } = await withOrcFromAfar({ cacheBytes: 0 });
    expect(world.entity('8,0#2')).toBeDefined();
    expect(isKept()).toBe(false);
  });
});
