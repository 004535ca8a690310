// A baked world makes its zones only as they are needed, and must answer as if it had them all.
import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packZone } from '../../../src/content/packed-zone.ts';
import { seamless } from '../../../src/node.ts';
import { dungeon } from '../../../src/rooms/node.ts';
import { baked } from '../../../src/sources/baked/node.ts';
import { writeIndex } from '../../../src/tools/bake/write-index.ts';
import { contentOf, openTestWorld } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';

const HASH = '8bae07e133fabea3';
const packed = readFileSync(`test/fixtures/version-1/baked/${HASH}.bin`);

function gridOf(side, prefix = '') {
  return Array.from({ length: side * side }, (_, index) => {
    const origin = { x: (index % side) * 64, y: Math.floor(index / side) * 64 };
    const bounds = { ...origin, width: 64, height: 64 };
    return { id: `${prefix}${index}`, space: '', origin, bounds, file: `${HASH}.bin` };
  });
}

function bakedOf(entries, options) {
  const folder = folderWith({ 'baked.json': writeIndex(entries), [`${HASH}.bin`]: packed });
  return baked(folder, options);
}

function listOf(entries, name) {
  return { name, open: () => ({ index: async () => entries, dispose() {} }) };
}

const idsOf = (zones) => [...zones].map(({ id }) => id);

/** A source of 10,000 zones. `made` counts those that have become objects. */
async function countedSource() {
  const reader = bakedOf(gridOf(100, 'land/')).open();
  const catalogue = await reader.catalogue(new AbortController().signal);
  const entryAt = (position) => {
    source.made++;
    return catalogue.entryAt(position);
  };
  const source = {
    made: 0,
    open: () => ({ ...reader, catalogue: async () => ({ ...catalogue, entryAt }) }),
  };
  return source;
}

test('only the zones around an observer are made', async () => {
  const source = await countedSource();
  const { world } = await openTestWorld({ source });
  expect(world.zones.size).toBe(10_000);
  expect(idsOf(world.zonesAt({ x: 3230, y: 3230, width: 64, height: 1 }))).toEqual([
    'land/5050',
    'land/5051',
  ]);
  expect(world.zones.get('land/9999').bounds).toMatchObject({ x: 6336, y: 6336 });
  expect(world.zones.has('land/10000')).toBe(false);
  await world.restore(world.snapshot());
  expect(source.made).toBeLessThan(70);
});

test('a dungeon and levels beside it, the list of ids and the stats make no more', async () => {
  const [source, crypt] = [await countedSource(), dungeon({ space: 'crypt' })];
  const list = ['land/*', 'crypt', 'crypt/*'].map((name) => ({ name, zones: [name] }));
  const { world } = await openTestWorld({
    source: [source, bakedOf(gridOf(2), { name: 'crypt' })],
    plugins: [crypt],
    levels: { list },
  });
  expect([...crypt.rooms.keys()]).toEqual(['crypt/0', 'crypt/1', 'crypt/2', 'crypt/3']);
  expect([...world.zones.keys()]).toHaveLength(10_004);
  world.zones.get('land/5000').pin();
  await world.settled();
  expect(idsOf(world.stats.inUse)).toEqual(['land/5000']);
  expect(source.made).toBeLessThan(70);
});

test('an observer gets its neighbours, and a linked zone far away', async () => {
  const entries = gridOf(20);
  entries[399].links = ['0'];
  const { world } = await openTestWorld({ source: bakedOf(entries) });
  world.observe({ x: 10, y: 10, width: 1, height: 1 });
  world.update(0);
  expect(idsOf(world.stats.queue).sort()).toEqual(['0', '1', '20', '21', '399']);
});

test('zones keep the files’ order and their identity, among other sources', async () => {
  const [before, after] = [gridOf(2, 'a'), gridOf(2, 'z')];
  const source = [listOf(before), bakedOf(gridOf(9)), bakedOf(gridOf(3, 'b')), listOf(after)];
  const { world } = await openTestWorld({ source });
  const late = world.zones.get('80');
  expect(idsOf(world.zonesAt({ x: 70, y: 70 }))).toEqual(['a3', '10', 'b4', 'z3']);
  expect([...world.zones.keys()]).toEqual(
    idsOf([...before, ...gridOf(9), ...gridOf(3, 'b'), ...after]),
  );
  expect(new Map(world.zones).get('80')).toBe(late);
});

test.each([0, 1])('an id that a catalogue has too is an error at opening (%i)', async (turn) => {
  const source = [bakedOf(gridOf(9)), listOf([gridOf(9)[70]])];
  const opening = openTestWorld({ source: turn ? source.reverse() : source });
  await expect(opening).rejects.toThrow('two zones have the id "70"');
});

test('a named source’s zones are found by their prefixed ids alone', async () => {
  const { world } = await openTestWorld({ source: bakedOf(gridOf(9), { name: 'land' }) });
  expect(world.zones.get('70')).toBeUndefined();
  expect(world.zones.get('land/70').space).toBe('land');
  expect(idsOf(world.zonesAt({ x: 330, y: 330, space: 'land' }))).toEqual(['land/50']);
});

test('any scatter of zones answers as the plain list does', async () => {
  const place = fc.integer({ min: -500, max: 500 });
  const side = fc.integer({ min: 1, max: 200 });
  const box = fc.record({ x: place, y: place, width: side, height: side });
  const ids = fc.uniqueArray(fc.string({ minLength: 1 }), { minLength: 60, maxLength: 60 });
  const boxes = fc.array(box, { minLength: 1, maxLength: 60, size: 'max' });
  const answersAlike = fc.asyncProperty(ids, boxes, boxes, async (names, zones, places) => {
    const entries = zones.map((bounds, index) => ({ ...gridOf(1)[0], id: names[index], bounds }));
    const { world: lazy } = await openTestWorld({ source: bakedOf(entries) });
    const { world: plain } = await openTestWorld({ source: listOf(entries) });
    for (const at of places) expect(idsOf(lazy.zonesAt(at))).toEqual(idsOf(plain.zonesAt(at)));
    for (const { id, bounds } of entries) expect(lazy.zones.get(id).bounds).toEqual(bounds);
  });
  await fc.assert(answersAlike, { seed: 7, numRuns: 30 });
});

describe('a zone that has been left behind', () => {
  setFlagsFromString('--expose-gc');
  const gc = runInNewContext('gc');

  /** A weak reference holds its target until the task that used it ends. */
  async function collect() {
    await setImmediate();
    gc();
  }

  /** `visit` stands in a zone for a second. */
  async function openWalk(entries = gridOf(20), change = (content) => content, levels) {
    const content = (entry) => change(contentOf({ ...entry, ...entry.bounds }), entry.id);
    const reader = bakedOf(entries).open();
    const zone = async (entry) => packZone(content(entry));
    const source = { open: () => ({ ...reader, zone }) };
    const policy = seamless({ detachDelayMs: 0 });
    const { world } = await openTestWorld({ source, policy, levels });
    const observer = world.observe({ x: 10, y: 10, width: 1, height: 1 });
    async function visit(...ids) {
      for (const id of ids) {
        observer.moveTo(entries[id].bounds.x + 10, entries[id].bounds.y + 10);
        await world.settled();
        world.update(1000);
      }
    }
    return { world, visit };
  }

  test('is forgotten', async () => {
    const { world, visit } = await openWalk();
    const seen = [];
    world.on('loaded', (zone) => seen.push(new WeakRef(zone)));
    await visit(105, 106, 107, 108, 109, 110, 315);
    await collect();
    const kept = seen.flatMap((reference) => reference.deref() ?? []);
    expect(seen).toHaveLength(33);
    expect(idsOf(kept).sort().join(' ')).toBe('294 295 296 314 315 316 334 335 336');
  });

  test('is not held by its file, which a level keeps in the cache', async () => {
    const levels = { list: [{ name: 'all', zones: ['main'] }] };
    const { world, visit } = await openWalk(undefined, undefined, levels);
    world.levels.enter([...world.observers][0]);
    await world.settled();
    await visit(105);
    const zone = new WeakRef(world.zones.get('105'));
    await visit(315);
    await collect();
    expect(world.assets.list().filter(({ url }) => url.endsWith('#105'))).toHaveLength(1);
    expect(zone.deref()?.id).toBeUndefined();
  });

  test('stays the same object while the game holds it', async () => {
    const { world, visit } = await openWalk();
    const held = world.zones.get('105');
    await visit(105, 315);
    await collect();
    expect(world.zones.get('105')).toBe(held);
    await visit(105);
    expect(held.state).toBe('attached');
  });

  test('is not held by a disposed observer, nor that by a world that is only settled', async () => {
    const { world } = await openWalk();
    const observer = new WeakRef(world.observe({ x: 330, y: 330, width: 1, height: 1 }));
    await world.settled();
    const zone = new WeakRef(world.zones.get('105'));
    expect(zone.deref().state).toBe('attached');
    observer.deref().dispose();
    await world.settled();
    await collect();
    expect([observer.deref(), zone.deref()]).toEqual([undefined, undefined]);
  });

  test('knows how long it was away, until a restore', async () => {
    const { world, visit } = await openWalk();
    const start = world.snapshot();
    await visit(315, 105, 315, 315);
    const left = new WeakRef(world.zones.get('105'));
    await collect();
    expect(left.deref()).toBeUndefined();
    expect(world.zones.get('105').awayMs).toBe(1000);
    await visit(315, 105);
    expect(world.zones.get('105').awayMs).toBe(3000);

    await visit(315);
    await collect();
    await world.restore(start);
    await visit(315, 105);
    expect(world.zones.get('105').awayMs).toBe(1000);
  });

  test('keeps what was saved of it', async () => {
    const { world, visit } = await openWalk();
    await visit(105);
    world.zones.get('105').data.isSearched = true;
    await visit(315);
    const saved = world.snapshot();
    await collect();
    expect(world.snapshot()).toEqual(saved);
    await visit(105);
    expect(world.zones.get('105').data).toEqual({ isSearched: true });
  });

  test('keeps its error', async () => {
    const { world, visit } = await openWalk(gridOf(20), (content, id) => {
      if (id === '105') throw new Error('torn');
      return content;
    });
    await visit(105, 315);
    await collect();
    expect(world.zones.get('105').status).toBe('failed');
    expect(world.zones.get('105').error.message).toContain('torn');
  });

  test('keeps the bounds that its file corrected, and its place in the order', async () => {
    const bounds = { x: 32, y: 0, width: 64, height: 64 };
    const { world, visit } = await openWalk(gridOf(20), (content, id) =>
      id === '105' ? { ...content, bounds } : content,
    );
    await visit(104, 315);
    await collect();
    expect(idsOf(world.zonesAt({ x: 330, y: 330 }))).toEqual([]);
    expect(idsOf(world.zonesAt({ x: 360, y: 330 }))).toEqual(['105']);
    expect(idsOf(world.zonesAt({ x: 390, y: 330 }))).toEqual(['105', '106']);
  });
});
