import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { blindView, fakeSource, gridOfZones, openTestWorld } from '../../support/fake-source.js';
import { folderWith, writeFiles } from '../../support/folder.js';

const open = (options) => openTestWorld({ source: fakeSource(gridOfZones(1)), ...options });

/** A loader of 100-byte sounds that logs what it loads and frees. */
function soundLoader() {
  const log = [];
  const load = async ({ url, scope }) => {
    const name = url.split('/').at(-1);
    log.push(`load ${name}`);
    scope.defer(() => log.push(`free ${name}`));
    return { value: name, bytes: 100 };
  };
  return { name: 'sound', extensions: ['ogg'], load, log };
}

test('one file under two spellings loads once, and lists both holders', async () => {
  const folder = folderWith({ 'a.json': { gold: 3 } });
  const { world } = await open();
  const zone = world.zones.get('0,0');
  zone.pin();
  await world.settled();
  const [own, shared] = await Promise.all([
    zone.load(join(folder, 'a.json')),
    world.assets.lease(pathToFileURL(`${folder}/x/../a.json`)).ready,
  ]);
  expect(own).toEqual({ gold: 3 });
  expect(shared).toBe(own);
  expect(world.assets.list().at(-1)).toMatchObject({ kind: 'json', holders: ['0,0', 'game'] });
});

test('what nobody holds is evicted over the budget, oldest first, and never what is held', async () => {
  const { world } = await open({ cacheBytes: 250 });
  const loader = soundLoader();
  world.assets.register(loader);
  const leases = ['a.ogg', 'b.ogg', 'c.OGG'].map((name) => world.assets.lease(name));
  await Promise.all(leases.map((lease) => lease.ready));
  world.update(0);
  expect(world.assets.bytes).toBe(300);

  leases[1].release();
  leases[0].release();
  world.update(0);
  expect(await world.assets.lease('a.ogg').ready).toBe('a.ogg');
  expect(loader.log.slice(3)).toEqual(['free b.ogg']);
});

test('releasing a lease twice does not take away another’s', async () => {
  const { world } = await open({ cacheBytes: 0 });
  const loader = soundLoader();
  const [first, second] = [1, 2].map(() => world.assets.lease('a.ogg', loader));
  await second.ready;
  first.release();
  first.release();
  world.update(0);
  expect(loader.log).toEqual(['load a.ogg']);
});

test('an asset holds what its loader loads, for as long as it lives', async () => {
  const { world } = await open({ cacheBytes: 0 });
  const sounds = soundLoader();
  const load = async (context) => ({ value: await context.load('drum.ogg', sounds), bytes: 1 });
  const lease = world.assets.lease('song.list', { name: 'playlist', load });
  expect(await lease.ready).toBe('drum.ogg');
  lease.release();
  world.update(0);
  expect(sounds.log).toEqual(['load drum.ogg', 'free drum.ogg']);
});

test('a load that everybody gives up rejects, and what it makes late is freed', async () => {
  const { world } = await open();
  let finish;
  let isFreed = false;
  async function load({ scope }) {
    await new Promise((resolve) => {
      finish = resolve;
    });
    scope.defer(() => {
      isFreed = true;
    });
    return { value: 1, bytes: 1 };
  }
  const lease = world.assets.lease('slow.bin', { name: 'slow', load });
  lease.release();
  await expect(lease.ready).rejects.toMatchObject({ name: 'AbortError' });
  finish();
  await new Promise(setImmediate);
  expect(isFreed).toBe(true);
  expect(world.assets.bytes).toBe(0);
});

test('a failure names the file and is not cached', async () => {
  const folder = folderWith({ 'a.json': '{"gold": ' });
  const path = join(folder, 'a.json');
  const { world } = await open();
  await expect(world.assets.lease(path).ready).rejects.toThrow(`${path}: is not valid JSON`);
  writeFiles(folder, { 'a.json': '\ufeff{"gold": 1}' });
  expect(await world.assets.lease(path).ready).toEqual({ gold: 1 });
});

test('a file with no loader says how to add one', async () => {
  const { world } = await open();
  expect(() => world.assets.lease('a.mod')).toThrow('assets.register()');
});

test('a loader that gives no size fails, and does not spoil the count of the others', async () => {
  const { world } = await open();
  const lease = world.assets.lease('a.yarn', { name: 'yarn', load: async () => ({ value: 1 }) });
  await expect(lease.ready).rejects.toThrow('bytes must be a number');
  expect(world.assets.bytes).toBe(0);
});

test('a loader that gives no size is named, with the file', async () => {
  const { world } = await open();
  const lease = world.assets.lease('a.yarn', { name: 'yarn', load: async () => ({ value: 1 }) });
  await expect(lease.ready).rejects.toThrow(/a\.yarn.*"yarn"/);
});

async function openWithIncludes(files) {
  const folder = folderWith(files);
  const { world } = await open();
  async function load({ url, load }) {
    const names = (await load(url, 'text')).match(/\S+/g) ?? [];
    const value = await Promise.all(names.map((name) => load(new URL(name, url).href)));
    return { value, bytes: 1 };
  }
  world.assets.register({ name: 'list', extensions: ['list'], load });
  return { world, lease: (name) => world.assets.lease(join(folder, name)).ready };
}

test.each([
  ['itself', { 'a.list': 'a.list' }],
  ['a file that needs it', { 'a.list': 'b.list', 'b.list': 'c.list', 'c.list': 'a.list' }],
])('a file that needs %s fails, and leaves nothing loading', async (_, files) => {
  const { world, lease } = await openWithIncludes(files);
  await expect(lease('a.list')).rejects.toMatchObject({ code: 'bad-file' });
  expect(world.assets.list().filter(({ kind }) => kind === 'list')).toEqual([]);
});

test('two files may need the same third', async () => {
  const files = { 'a.list': 'b.list c.list', 'b.list': 'c.list', 'c.list': '' };
  const { lease } = await openWithIncludes(files);
  expect(await lease('a.list')).toEqual([[[]], []]);
});

test('a circle is found though a load of the same files has just been given up', async () => {
  const { world } = await open();
  async function load({ url, load }) {
    if (url.endsWith('b.list')) await new Promise(setImmediate);
    const other = new URL(url.endsWith('a.list') ? 'b.list' : 'a.list', url);
    return { value: await load(other.href), bytes: 1 };
  }
  world.assets.register({ name: 'list', extensions: ['list'], load });
  world.assets.lease('a.list').release();
  await expect(world.assets.lease('a.list').ready).rejects.toMatchObject({ code: 'bad-file' });
});

test('files that share what they need, many deep, load', async () => {
  const { world } = await open();
  async function load({ url, load }) {
    const depth = Number(url.match(/(\d+)\.list$/)[1]);
    if (depth === 40) await new Promise(setImmediate);
    const names = depth === 40 ? [] : [`a${depth + 1}.list`, `b${depth + 1}.list`];
    await Promise.all(names.map((name) => load(new URL(name, url).href)));
    return { value: depth, bytes: 1 };
  }
  world.assets.register({ name: 'list', extensions: ['list'], load });
  expect(await world.assets.lease('a0.list').ready).toBe(0);
});

test('an old asset is evicted with what it loaded, ahead of newer ones', async () => {
  const { world } = await open({ cacheBytes: 250 });
  const sounds = soundLoader();
  const load = async (context) => ({ value: await context.load('drum.ogg', sounds), bytes: 1 });
  const leases = [
    world.assets.lease('song.list', { name: 'playlist', load }),
    world.assets.lease('a.ogg', sounds),
    world.assets.lease('b.ogg', sounds),
  ];
  await Promise.all(leases.map((lease) => lease.ready));
  for (const lease of leases) lease.release();
  world.update(0);
  expect(sounds.log.slice(3)).toEqual(['free drum.ogg']);
});

test('what an evicted asset loaded stays while another holds it, and after', async () => {
  const { world } = await open({ cacheBytes: 100 });
  const sounds = soundLoader();
  const load = async (context) => ({ value: await context.load('drum.ogg', sounds), bytes: 1 });
  const song = world.assets.lease('song.list', { name: 'playlist', load });
  const drum = world.assets.lease('drum.ogg', sounds);
  await song.ready;
  for (const lease of [song, drum]) {
    lease.release();
    world.update(0);
  }
  expect(sounds.log).toEqual(['load drum.ogg']);
});

test.each([
  ['.yarn', 'inn.yarn'],
  ['YARN', 'inn.yarn'],
  ['talk.json', 'inn.talk.json'],
])('a loader of the extension %s takes %s, and no other file', async (extension, name) => {
  const folder = folderWith({ 'smalltalk.json': [1] });
  const { world } = await open();
  world.assets.register({ ...soundLoader(), extensions: [extension] });
  expect(await world.assets.lease(name).ready).toBe(name);
  expect(await world.assets.lease(join(folder, 'smalltalk.json')).ready).toEqual([1]);
});

test.each([
  ['has no name', { load: soundLoader().load }],
  ['is only a function', soundLoader().load],
  ['is a level’s entry', { loader: 'music' }],
  ['is null', null],
])('a loader that %s is refused', async (_, loader) => {
  const { world } = await open();
  const rule = 'a loader must be an object with a name and a load()';
  expect(() => world.assets.lease('a.ogg', loader)).toThrow(`a.ogg: ${rule}`);
  expect(() => world.assets.register(loader)).toThrow(rule);
});

test('a loader that returns nothing is named', async () => {
  const { world } = await open();
  const lease = world.assets.lease('a.yarn', { name: 'yarn', async load() {} });
  await expect(lease.ready).rejects.toThrow(/a\.yarn: the "yarn" loader's bytes/);
});

test('a loader and what it gives may be of classes, with getters', async () => {
  class Script {
    value = 'Hello';
    get bytes() {
      return this.value.length;
    }
  }
  class ScriptLoader {
    get name() {
      return 'script';
    }
    async load() {
      return new Script();
    }
  }
  const { world } = await open();
  expect(await world.assets.lease('a.yarn', new ScriptLoader()).ready).toBe('Hello');
  expect(world.assets.bytes).toBe(5);
});

test('a loader that rejects with an event, as an image does, is named with the file', async () => {
  const { world } = await open();
  const cause = new Event('error');
  const lease = world.assets.lease('a.png', { name: 'texture', load: () => Promise.reject(cause) });
  await expect(lease.ready).rejects.toThrow('a.png: the "texture" loader failed');
  await expect(lease.ready).rejects.toMatchObject({ code: 'unexpected', cause });
});

const OWN_IMAGE_LOADER = { name: 'image', load: async () => ({ value: 'texture', bytes: 1 }) };

test('a world with a view refuses a loader that would take its images', async () => {
  const { world } = await open({ view: blindView() });
  const advice = 'give yours another name';
  expect(() => world.assets.register(OWN_IMAGE_LOADER)).toThrow(advice);
  expect(() => world.assets.lease('a.png', OWN_IMAGE_LOADER)).toThrow(advice);

  const sheet = { name: 'sheet', load: ({ load }) => load('a.png', OWN_IMAGE_LOADER) };
  await expect(world.assets.lease('a.sheet', sheet).ready).rejects.toThrow(advice);
});

test('a headless world may read images with a loader of its own', async () => {
  const { world } = await open();
  world.assets.register(OWN_IMAGE_LOADER);
  expect(await world.assets.lease('a.png', 'image').ready).toBe('texture');
});
