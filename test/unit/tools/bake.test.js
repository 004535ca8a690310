import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import RBush from 'rbush';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { finish } from '../../../src/base/job.ts';
import { unpackZone } from '../../../src/content/packed-zone.ts';
import { baked } from '../../../src/sources/baked/node.ts';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { bake } from '../../../src/tools/bake/bake.ts';
import { render } from '../../../src/tools/render/render.ts';
import { WorldFiles } from '../../../src/tools/world-files.ts';
import { aseprite, imageCel, layerChunk } from '../../support/aseprite.js';
import { idsIn, openTestWorld } from '../../support/fake-source.js';
import { folderWith, writeFiles } from '../../support/folder.js';
import { map, objectLayer, paintedWorld, TILESET, tileLayer } from '../../support/painted-world.js';
import { HOUSE_FILES } from '../../support/plans.js';
import { png } from '../../support/png.js';
import { serve } from '../../support/server.js';

const flat = (gid) => map(40, [tileLayer(40, () => gid)]);

async function bakedFrom(files, world = 'land.world') {
  const folder = folderWith(files);
  const out = join(folder, 'out');
  const again = () => bake(join(folder, world), out);
  await again();
  return { folder, out, again };
}

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'hex')]),
  );

describe('a baked world', () => {
  const objects = [
    { id: 1, type: 'Door', x: 5, y: 6, properties: [{ name: 'key', type: 'object', value: 2 }] },
    { id: 2, type: 'ZoneTrigger', x: -10, y: 0, width: 700, height: 50 },
  ];
  const mapAt = (column) => map(40, [tileLayer(40, () => column + 1), objectLayer(objects)]);

  test('has the same zones, entities and pixels as its source, and needs none of its files', async () => {
    const { folder, out } = await bakedFrom(paintedWorld({ columns: 3, origin: -640, mapAt }));
    async function describeWorld(source) {
      const { world } = await openTestWorld({ source });
      for (const zone of world.zones.values()) zone.pin();
      await world.settled();
      return [...world.zones.values()].map(({ id, space, bounds, triggers, entities }) => {
        const drawn = [...entities].map(({ id, type, x, y, props }) => ({ id, type, x, y, props }));
        return { id, space, bounds, triggers, drawn };
      });
    }
    const original = await describeWorld(tiled(join(folder, 'land.world'), { name: 'isle' }));
    const picture = await render(join(folder, 'land.world'), {});
    for (const name of ['land.world', 'maps', 'art'])
      rmSync(join(folder, name), { recursive: true });

    expect(original[1].drawn[0]).toMatchObject({
      id: 'isle/maps/1_0#1',
      props: { key: 'isle/maps/1_0#2' },
    });
    expect(await describeWorld(baked(out, { name: 'isle' }))).toEqual(original);
    expect(Buffer.compare((await render(out, {})).data, picture.data)).toBe(0);
  });

  test('stores no mosaics, and has them again once it is read', async () => {
    const { out } = await bakedFrom(paintedWorld({ mapAt }));
    const files = new WorldFiles(out);
    const [entry] = await files.index();
    const stored = Uint8Array.from(gunzipSync(await files.read(entry.file)));
    expect(finish(unpackZone(stored.buffer, entry.file)).layers[0].mosaic).toBeUndefined();
    const { content } = await files.zone(entry);
    expect(content.layers[0].mosaic.sheets).toEqual([{ tileset: 0, lastId: 0 }]);
  });

  test('has an exact index: true bounds, triggers and byte sizes', async () => {
    const files = paintedWorld({ mapAt });
    files['land.world'].maps[0].width = 7;
    const { out } = await bakedFrom(files);
    const { world } = await openTestWorld({ source: baked(join(out, 'baked.json')) });
    expect(world.zones.get('maps/0_0')).toMatchObject({
      bounds: { x: 0, y: 0, width: 640, height: 640 },
      triggers: [{ x: -10, y: 0, width: 700, height: 50 }],
    });
    const { file, bytes } = world.zones.get('maps/0_0').entry;
    expect(readFileSync(new URL(file))).toHaveLength(bytes);
  });

  test('comes from patterns, and mends an image in the wrong letter case', async () => {
    const { 'art/land.png': sheet, 'art/land.tsj': tileset } = paintedWorld({});
    const patterns = [{ regexp: '(\\d+)_(\\d+)\\.tmj', multiplierX: 640, multiplierY: 640 }];
    const files = { 'art/Land.PNG': sheet, 'art/land.tsj': tileset, 'maps/2_1.tmj': flat(2) };
    const { out } = await bakedFrom({ ...files, 'maps/a.world': { patterns } }, 'maps/a.world');
    const { world } = await openTestWorld({ source: baked(out) });
    world.observe({ x: 1300, y: 650, width: 1, height: 1 });
    await world.settled();
    expect(readFileSync(new URL(world.zones.get('2_1').content.images[0]))).toEqual(sheet);
  });

  describe('goes by an image’s content, not its name', () => {
    const TEAL = [0, 128, 128, 255];

    async function storedImage(name, bytes) {
      const tileset = { ...TILESET, image: name };
      const files = { ...paintedWorld({}), 'art/land.tsj': tileset, [`art/${name}`]: bytes };
      const { out } = await bakedFrom(files);
      const world = new WorldFiles(out);
      const { content } = await world.zone((await world.index())[0]);
      return new URL(content.images[0]);
    }

    test.each(['land.png', 'land.aseprite'])(
      'an Aseprite file, %s, becomes a PNG',
      async (name) => {
        const stored = await storedImage(name, aseprite({}, [layerChunk(), imageCel(0, [TEAL])]));
        expect(stored.pathname).toMatch(/\.png$/);
        expect([...(await sharp(readFileSync(stored)).raw().toBuffer())]).toEqual(TEAL);
      },
    );

    test.each(['land.png', 'land.jfif'])('a JPEG, %s, is copied as a JPEG', async (name) => {
      const dot = png(1, 1, () => TEAL);
      const jpeg = await sharp(dot).jpeg().toBuffer();
      const stored = await storedImage(name, jpeg);
      expect(stored.pathname).toMatch(/\.jpeg$/);
      expect(readFileSync(stored)).toEqual(jpeg);
    });
  });

  test('names a zone’s file that is damaged, and an index that is newer', async () => {
    const { out } = await bakedFrom(paintedWorld({}));
    const index = JSON.parse(readFileSync(join(out, 'baked.json')));
    const name = `${index.hashes.slice(0, 16)}.bin`;
    writeFiles(out, { [name]: readFileSync(join(out, name)).subarray(0, -9) });
    await expect(render(out, {})).rejects.toThrow(`${name}: is damaged or cut short`);
    writeFiles(out, { 'baked.json': { ...index, version: 2 } });
    await expect(render(out, {})).rejects.toThrow('baked.json: has format version 2');
    writeFiles(out, { 'baked.json': { ...index, numbers: index.numbers.slice(1) } });
    await expect(render(out, {})).rejects.toThrow('baked.json: is damaged');
  });

  test.each([
    ['of another kind', (bytes) => bytes.fill(0, 0, 4), 'is not a file that `zonekit bake` wrote'],
    ['newer', (bytes) => bytes.fill(2, 4, 5), 'has format version 2, which needs a newer zonekit'],
    ['shorter than it says', (bytes) => bytes.subarray(0, 100), 'has 100 bytes where'],
  ])('names a zone’s file that is %s', async (_, spoil, reason) => {
    const { out } = await bakedFrom(paintedWorld({}));
    const name = `${JSON.parse(readFileSync(join(out, 'baked.json'))).hashes.slice(0, 16)}.bin`;
    writeFiles(out, { [name]: gzipSync(spoil(gunzipSync(readFileSync(join(out, name))))) });
    await expect(render(out, {})).rejects.toThrow(`${name}: ${reason}`);
  });
});

describe('the output folder', () => {
  test('renames only what changed, and deletes only what an earlier bake listed', async () => {
    const { folder, out, again } = await bakedFrom(
      paintedWorld({ columns: 2, mapAt: (x) => flat(x + 1) }),
    );
    const mine = { 'readme.txt': 'mine', '0123456789abcdef.png': 'mine too' };
    const list = readFileSync(join(out, 'baked-files.txt'), 'utf8');
    writeFiles(out, { ...mine, 'baked-files.txt': `${list}\n../land.world\nreadme.txt` });
    const before = readdirSync(out);
    writeFiles(folder, { 'maps/1_0.tmj': flat(3) });
    await again();
    const after = readdirSync(out);
    expect(before.filter((name) => !after.includes(name))).toEqual([
      expect.stringMatching(/\.bin$/),
    ]);
    expect(after.filter((name) => !before.includes(name))).toEqual([
      expect.stringMatching(/\.bin$/),
    ]);
    expect(existsSync(join(folder, 'land.world'))).toBe(true);
  });

  test.each([
    ['a broken map', { 'maps/1_0.tmj': '{' }, '1_0.tmj'],
    ['a world with no maps', { 'land.world': { maps: [] } }, 'land.world: the world has no zones'],
    ['a broken image', { 'art/land.png': 'not a picture' }, 'land.png'],
  ])('is left whole by a bake that fails on %s', async (_, broken, name) => {
    const { folder, out, again } = await bakedFrom(paintedWorld({ columns: 2 }));
    const before = contentsOf(out);
    writeFiles(folder, { 'maps/0_0.tmj': flat(3), ...broken });
    await expect(again()).rejects.toThrow(name);
    expect(contentsOf(out)).toEqual(before);
    await expect(bake(join(folder, 'land.world'), join(folder, 'new/out'))).rejects.toThrow(name);
    expect(existsSync(join(folder, 'new'))).toBe(false);
  });

  test('is left as it was by a bake that is stopped', async () => {
    const { folder, out } = await bakedFrom(paintedWorld({ columns: 2 }));
    const before = contentsOf(out);
    writeFiles(folder, { 'maps/0_0.tmj': flat(3) });
    const controller = new AbortController();
    const stop = () => controller.abort(new Error('stopped'));
    const baking = bake(join(folder, 'land.world'), out, stop, controller.signal);
    await expect(baking).rejects.toThrow('stopped');
    expect(contentsOf(out)).toEqual(before);
  });

  test.each(['new/other/baked.json', 'new/out/notes.txt'])(
    'keeps %s, which came while a bake that fails ran in folders of its own making',
    async (name) => {
      const folder = folderWith({ ...paintedWorld({ columns: 2 }), 'maps/1_0.tmj': '{' });
      const writeMeanwhile = () => writeFiles(folder, { [name]: 'kept' });
      const baking = bake(join(folder, 'land.world'), join(folder, 'new/out'), writeMeanwhile);
      await expect(baking).rejects.toThrow('1_0.tmj');
      expect(readFileSync(join(folder, name), 'utf8')).toBe('kept');
      expect(readdirSync(join(folder, 'new'), { recursive: true })).toHaveLength(2);
    },
  );

  test.each([
    ['a world', paintedWorld({}), 'land.world'],
    ['floor plans', HOUSE_FILES, '.'],
  ])('of %s loses what a killed bake left, and keeps a running one’s', async (_, files, world) => {
    const killed = `.baking-${spawnSync(process.execPath, ['--version']).pid}-abc123`;
    const running = `.baking-${process.pid}-abc123`;
    const out = folderWith({ [`${killed}/a.bin`]: '', [`${running}/a.bin`]: '' });
    await bake(join(folderWith(files), world), out);
    expect(readdirSync(out).filter((name) => name.startsWith('.'))).toEqual([running]);
  });

  test('keeps a baked.json that is the user’s own', async () => {
    const folder = folderWith({ ...paintedWorld({}), 'out/baked.json': { bread: 2 } });
    await expect(bake(join(folder, 'land.world'), join(folder, 'out'))).rejects.toThrow(
      'not from an earlier bake',
    );
    expect(readdirSync(join(folder, 'out'))).toEqual(['baked.json']);
  });

  test('does not need a tileset that no map uses', async () => {
    const unused = { ...TILESET, firstgid: 100, name: 'spare', image: 'gone.png' };
    const drawn = flat(1);
    drawn.tilesets.push(unused);
    const { out } = await bakedFrom(paintedWorld({ mapAt: () => drawn }));
    expect(readdirSync(out).filter((name) => name.endsWith('.png'))).toHaveLength(1);
  });
});

describe('pages', () => {
  const PLACES = [-16, 160, 3200, 6400];
  const chunks = PLACES.map((at, index) => ({
    x: at,
    y: -16,
    width: 16,
    height: 16,
    data: Array(256).fill(index + 1),
  }));
  const endless = map(16, [{ type: 'tilelayer', name: 'Ground', width: 16, height: 16, chunks }], {
    infinite: true,
  });
  const idsAt = (zone) => PLACES.map((column) => zone.tileAt(column * 16, -1)?.id);

  async function pagedWorld() {
    const { out } = await bakedFrom(paintedWorld({ mapAt: () => endless }));
    const opened = await openTestWorld({ source: baked(out) });
    return { ...opened, out, zone: opened.world.zones.get('maps/0_0') };
  }

  test('of a very large map load by distance, within its one zone', async () => {
    const { world, zone, log } = await pagedWorld();
    const observer = world.observe({ x: -100, y: -100, width: 90, height: 90 });
    let onAttach;
    world.on('attached', () => {
      onAttach = idsAt(zone);
    });
    await world.settled();
    expect(onAttach).toEqual([0, undefined, undefined, undefined]);
    expect(world.isReady({ x: 6400 * 16, y: -1 })).toBe(false);

    observer.moveTo(6400 * 16, -100);
    await world.settled();
    expect(idsAt(zone)).toEqual([undefined, undefined, undefined, 3]);
    expect(world.isReady({ x: 6400 * 16, y: -1 })).toBe(true);
    expect(world.assets.list()).toHaveLength(2);
    expect(log).toEqual(['entered maps/0_0', 'loaded maps/0_0', 'attached maps/0_0']);
  });

  test('stay while any observer is near, and go with the last', async () => {
    const { world, zone } = await pagedWorld();
    const at = (column) => ({ x: column * 16, y: -100, width: 90, height: 90 });
    const [first, second, far] = [-16, -16, 6400].map((column) => world.observe(at(column)));
    await world.settled();
    first.moveTo(at(3200).x, -100);
    await world.settled();
    expect(idsAt(zone)).toEqual([0, undefined, 2, 3]);
    second.dispose();
    far.dispose();
    await world.settled();
    expect(idsAt(zone)).toEqual([undefined, undefined, 2, undefined]);
  });

  test('go when an observer that saw them all has shrunk', async () => {
    const { world, zone } = await pagedWorld();
    const observer = world.observe({ x: -100, y: -100, width: 6500 * 16, height: 90 });
    await world.settled();
    expect(idsAt(zone)).toEqual([0, 1, 2, 3]);
    observer.resize(90, 90);
    observer.moveTo(3200 * 16, -100);
    await world.settled();
    expect(idsAt(zone)).toEqual([undefined, undefined, 2, undefined]);
  });

  test('are there half a page ahead of a slow walk, whose steps mostly search for none', async () => {
    const { world, zone } = await pagedWorld();
    const observer = world.observe({ x: 0, y: -100, width: 90, height: 90 });
    await world.settled();
    const { bounds } = zone.content.pages[1];
    const search = vi.spyOn(RBush.prototype, 'search');
    onTestFinished(() => search.mockRestore());
    let steps = 0;
    for (; observer.x + 90 < bounds.x - bounds.width / 2; steps++) {
      observer.moveTo(observer.x + 2, -100);
      await world.settled();
    }
    const forPages = search.mock.contexts.filter((tree) => tree.all()[0]?.page);
    expect(forPages.length).toBeLessThan(steps / 4);
    expect(idsAt(zone)).toEqual([undefined, 1, undefined, undefined]);
  });

  test('are all there in a pinned zone, and for the commands', async () => {
    const { world, zone, out } = await pagedWorld();
    zone.pin();
    await world.settled();
    expect(idsAt(zone)).toEqual([0, 1, 2, 3]);
    const { data } = await render(out, { scale: 1 / 16 });
    expect(data.filter((alpha, at) => at % 4 === 3 && alpha > 0)).toHaveLength(4 * 256);
  });

  test('that fail are reported by name, and the zone stays', async () => {
    const { world, zone, errors } = await pagedWorld();
    const observer = world.observe({ x: -100, y: -100, width: 90, height: 90 });
    await world.settled();
    const { file } = zone.content.pages.at(-1);
    rmSync(new URL(file));
    observer.moveTo(6400 * 16, -100);
    await world.settled();
    expect(errors.splice(0)).toMatchObject([{ code: 'missing-file', file }]);
    expect(idsIn(world, 'attached')).toEqual(['maps/0_0']);
  });

  test('that the network fails are asked for again, after a wait', async () => {
    const { out } = await bakedFrom(paintedWorld({ mapAt: () => endless }));
    let isDown = false;
    const origin = await serve(({ url }, response) =>
      isDown ? response.writeHead(500).end() : response.end(readFileSync(join(out, url))),
    );
    const { world, errors } = await openTestWorld({ source: baked(`${origin}/`) });
    const observer = world.observe({ x: -100, y: -100, width: 90, height: 90 });
    await world.settled();
    isDown = true;
    observer.moveTo(6400 * 16, -100);
    await world.settled();
    expect(errors.splice(0)).toMatchObject([{ code: 'network' }]);
    isDown = false;
    const isReadyAfter = async (ms) => {
      world.update(ms);
      await world.settled();
      return world.isReady({ x: 6400 * 16, y: -1 });
    };
    expect([await isReadyAfter(100), await isReadyAfter(2000)]).toEqual([false, true]);
  });
});

describe('floor plans', () => {
  test('are baked again over a copy whose list was written in place', async () => {
    const folder = folderWith(HOUSE_FILES);
    const [plans, out] = [join(folder, 'plans'), join(folder, 'out')];
    await bake(plans, out);
    await bake(out, out);
    rmSync(join(plans, 'a.json'));
    await bake(plans, out);
    expect(readdirSync(out)).not.toContain('a.json');
  });

  test('are not written by a bake that is stopped', async () => {
    const folder = folderWith(HOUSE_FILES);
    const stopped = AbortSignal.abort(new Error('stopped'));
    const baking = bake(join(folder, 'plans'), join(folder, 'out'), undefined, stopped);
    await expect(baking).rejects.toThrow('stopped');
    expect(readdirSync(folder)).not.toContain('out');
  });
});

describe('a bake that fails', () => {
  const { 'maps/1_0.tmj': second, ...rest } = paintedWorld({ columns: 2 });
  const withTileset = (tileset) => ({ ...second, tilesets: [{ firstgid: 1, ...tileset }] });

  test.each([
    ['gone.tsj', { source: 'gone.tsj' }],
    ['gone.png', { ...TILESET, image: 'gone.png' }],
  ])('names the zone that needs %s', async (name, tileset) => {
    await expect(
      bakedFrom({ ...rest, 'maps/1_0.tmj': withTileset(tileset) }),
    ).rejects.toMatchObject({
      code: 'missing-file',
      file: expect.stringContaining(name),
      message: expect.stringContaining('(needed by zone "maps/1_0")'),
    });
  });

  test('names a zone’s own file once', async () => {
    await expect(bakedFrom(rest)).rejects.toThrow(/1_0\.tmj: the file is missing[^(]*$/);
  });
});
