import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { ZonekitError } from '../../../src/base/errors.ts';
import { tiledForBrowser } from '../../../src/sources/tiled/for-browser.ts';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { folderWith } from '../../support/folder.js';
import {
  csvLayer,
  memoryFiles,
  objectLayer,
  openTiled,
  ROOT,
  readZone,
  sheet,
  tmj,
  tmx,
} from '../../support/tiled.js';

const sized = (fileName, x = 0) => ({ fileName, x, y: 0, width: 32, height: 32 });
const offline = () => {
  throw new ZonekitError({ code: 'network', reason: 'offline', transient: true });
};

describe('the index', () => {
  test('has ids, origins and bounds, and reads only the maps without a size', async () => {
    const maps = [
      sized('deep\\a.b.TMX', -32),
      { fileName: 'none.tmx', x: -10, y: 5 },
      { ...sized('zero.json'), width: 0 },
    ];
    const world = openTiled({
      'w.json': { maps },
      'none.tmx': tmx('', { width: 3 }),
      'zero.json': tmj({ height: 4 }),
    });
    expect(await world.index()).toEqual([
      {
        id: 'deep/a.b',
        space: '',
        origin: { x: -32, y: 0 },
        bounds: { x: -32, y: 0, width: 32, height: 32 },
        file: `${ROOT}deep/a.b.TMX`,
      },
      {
        id: 'none',
        space: '',
        origin: { x: -10, y: 5 },
        bounds: { x: -10, y: 5, width: 48, height: 32 },
        file: `${ROOT}none.tmx`,
      },
      {
        id: 'zero',
        space: '',
        origin: { x: 0, y: 0 },
        bounds: { x: 0, y: 0, width: 32, height: 64 },
        file: `${ROOT}zero.json`,
      },
    ]);
    expect(world.reads).toEqual(['w.json', 'none.tmx', 'zero.json']);
  });

  test('measures an infinite map by its tiles', async () => {
    const layer = {
      type: 'tilelayer',
      width: 1,
      height: 1,
      chunks: [{ x: -2, y: 0, width: 2, height: 1, data: [1, 0] }],
    };
    const world = openTiled({
      'w.world': { maps: [{ fileName: 'a.tmj', x: 100 }] },
      'a.tmj': tmj({ infinite: true, layers: [layer] }),
    });
    expect((await world.index())[0].bounds).toEqual({ x: 68, y: 0, width: 16, height: 16 });
  });

  test('may state a wrong size, which the content corrects', async () => {
    const zone = await readZone({
      'w.world': { maps: [sized('a.tmx')] },
      'a.tmx': tmx('', { width: 5 }),
    });
    expect(zone.bounds).toEqual({ x: 0, y: 0, width: 80, height: 32 });
    expect(zone.frame).toBeUndefined();
  });

  test('keeps a missing or broken map, whose zone alone then fails', async () => {
    const maps = [{ fileName: 'gone.tmx', x: 7 }, { fileName: 'cut.tmx' }, { fileName: 'a.tmx' }];
    const world = openTiled({ 'w.world': { maps }, 'cut.tmx': '<map', 'a.tmx': tmx('') });
    const [gone, cut, whole] = await world.index();
    expect(gone.bounds).toEqual({ x: 7, y: 0, width: 0, height: 0 });
    await expect(world.zone(gone)).rejects.toMatchObject({
      code: 'missing-file',
      file: `${ROOT}gone.tmx`,
    });
    await expect(world.zone(cut)).rejects.toMatchObject({
      code: 'bad-file',
      file: `${ROOT}cut.tmx`,
    });
    expect((await world.zone(whole)).bounds.width).toBe(32);
  });

  test('fails on a fault that may pass', async () => {
    const world = openTiled({ 'w.world': { maps: [{ fileName: 'a.tmx' }] }, 'a.tmx': offline });
    await expect(world.index()).rejects.toMatchObject({ transient: true });
  });

  test('keeps what it read for one use, within a few MB', async () => {
    const big = tmx(' '.repeat(3 * 2 ** 20));
    const world = openTiled({
      'w.world': { maps: [{ fileName: 'a.tmx' }, { fileName: 'b.tmx' }] },
      'a.tmx': big,
      'b.tmx': big,
    });
    const [a, b] = await world.index();
    world.reads.length = 0;
    for (const entry of [a, b, a]) await world.zone(entry);
    expect(world.reads).toEqual(['b.tmx', 'a.tmx']);
  });

  test('is read from disk by tiled()', async () => {
    const source = tiled(join(folderWith({ 'é #1%.tmx': tmx('') }), 'é #1%.tmx'), { name: 'isle' });
    expect(source.name).toBe('isle');
    expect(await source.open().index(new AbortController().signal)).toMatchObject([
      { id: 'é #1%', bounds: { width: 32 } },
    ]);
  });
});

describe('patterns', () => {
  const pattern = {
    regexp: 'm(-?\\d+)_(\\d+)\\.tmx',
    multiplierX: 32,
    multiplierY: -64,
    offsetX: 5,
  };
  const contents = {
    'w.world': { maps: [sized('m0_0.tmx', 999)], patterns: [pattern, { regexp: 'x(.)(.)' }] },
    'm1_02.tmx': '',
    'm0_0.tmx': '',
    'm-1_0.tmx': '',
  };

  test('place the files that they match', async () => {
    const world = openTiled(contents);
    expect((await world.index()).map(({ id, bounds }) => [id, ...Object.values(bounds)])).toEqual([
      ['m0_0', 999, 0, 32, 32],
      ['m-1_0', -27, 0, 32, 64],
      ['m1_02', 37, -128, 32, 64],
    ]);
    expect(world.problems).toMatchObject([{ code: 'empty-pattern', place: 'pattern x(.)(.)' }]);
  });

  test('pass over hidden files, such as macOS and editors leave beside a map', async () => {
    const world = openTiled({
      'w.world': { patterns: [{ regexp: 'm(\\d+)_(\\d+)\\.tmx' }] },
      'm0_0.tmx': tmx(''),
      '._m0_0.tmx': '',
      '.m0_0.tmx.swp': '',
    });
    expect((await world.index()).map(({ id }) => id)).toEqual(['m0_0']);
  });

  test('that are broken are served as they are, for the browser to say why', async () => {
    const broken = { 'w.world': { patterns: [{ regexp: '(' }] } };
    const files = memoryFiles(broken);
    const { signal } = new AbortController();
    expect(await tiledForBrowser({ url: `${ROOT}w.world`, files, signal })).toBeUndefined();
    const overHttp = openTiled(broken, { ...files, list: async () => undefined });
    await expect(overHttp.index()).rejects.toMatchObject({ code: 'bad-file', place: 'pattern (' });
  });

  test('expand to a world that gives the same index', async () => {
    const context = {
      url: `${ROOT}w.world`,
      files: memoryFiles(contents),
      signal: new AbortController().signal,
    };
    const expanded = openTiled({ 'w.world': await tiledForBrowser(context) });
    expect(await expanded.index()).toEqual(await openTiled(contents).index());
  });

  test('ask for baking where no folder can be listed', async () => {
    const world = openTiled(contents, { ...memoryFiles(contents), list: async () => undefined });
    await expect(world.index()).rejects.toMatchObject({
      code: 'needs-bake',
      reason: expect.stringContaining('zonekit bake'),
    });
  });

  test.each(['m(\\d+)', 'm((\\d+)(\\d+)'])('refuse %s', async (regexp) => {
    const world = openTiled({ 'w.world': { patterns: [{ regexp }] } });
    await expect(world.index()).rejects.toMatchObject({
      code: 'bad-file',
      place: `pattern ${regexp}`,
    });
  });
});

describe('tilesets and templates', () => {
  const using = (source) => tmx(`<tileset firstgid="1" source="${source}"/>${csvLayer('1,0,0,0')}`);
  const twoZones = (tileset) =>
    openTiled({
      'w.world': { maps: [sized('a.tmx'), sized('b.tmx')] },
      'a.tmx': using('t.tsx'),
      'b.tmx': using('t.tsx'),
      't.tsx': tileset,
    });
  const timesRead = (world, name) => world.reads.filter((path) => path === name).length;

  test('are found from the file that names them, in either format', async () => {
    const layers = [{ type: 'tilelayer', width: 1, height: 1, data: [1] }];
    const zone = await readZone({
      'maps/north/a.tmj': tmj({
        tilesets: [{ firstgid: 1, source: '../../art/land.json' }],
        layers,
      }),
      'art/land.json': sheet(),
    });
    expect(zone.images).toEqual([`${ROOT}art/land.png`]);
  });

  test('are read once, even if the zone that asked first is given up', async () => {
    let arrive;
    const world = twoZones(
      (signal) =>
        new Promise((resolve, reject) => {
          arrive = () => (signal.aborted ? reject(signal.reason) : resolve(sheet()));
        }),
    );
    const [a, b] = await world.index();
    const abort = new AbortController();
    const [first, second] = [world.zone(a, abort.signal), world.zone(b)];
    await vi.waitUntil(() => arrive);
    abort.abort();
    await expect(first).rejects.toThrow('aborted');
    arrive();
    expect((await second).tilesets).toHaveLength(1);
    await world.zone(a);
    expect(timesRead(world, 't.tsx')).toBe(1);
  });

  test('are read again after a failure', async () => {
    const world = twoZones(vi.fn(() => sheet()).mockImplementationOnce(offline));
    const [a] = await world.index();
    await expect(world.zone(a)).rejects.toMatchObject({ transient: true });
    expect((await world.zone(a)).tilesets).toHaveLength(1);
  });

  test('are dropped, the least recently used first, when they grow too large', async () => {
    const names = ['a', 'b', 'c'];
    const contents = { 'w.world': { maps: names.map((name) => sized(`${name}.tmx`)) } };
    for (const name of names) {
      contents[`${name}.tmx`] = using(`${name}.tsx`);
      contents[`${name}.tsx`] = sheet(' '.repeat(3 * 2 ** 20));
    }
    const world = openTiled(contents);
    const [a, b, c] = await world.index();
    for (const entry of [a, b, a, c, a, b]) await world.zone(entry);
    expect(names.map((name) => timesRead(world, `${name}.tsx`))).toEqual([1, 2, 1]);
  });

  test('that are missing fail the zone, and all are named', async () => {
    const body = `<tileset firstgid="1" source="x.tsx"/><tileset firstgid="9" source="y.tsx"/>${objectLayer('<object id="1" template="z.tx"/>')}`;
    const world = openTiled({ 'a.tmx': tmx(body) });
    await expect(world.zone((await world.index())[0])).rejects.toMatchObject({
      code: 'missing-file',
      file: `${ROOT}x.tsx`,
    });
    expect(world.problems.map(({ file }) => file)).toEqual([`${ROOT}y.tsx`, `${ROOT}z.tx`]);
  });
});
