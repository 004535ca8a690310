import { writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import * as urls from '../../../src/base/files.ts';
import { roomsFile } from '../../../src/rooms/node.ts';
import {
  blindView,
  fakeSource,
  gridOfZones,
  middleOf,
  openTestWorld,
} from '../../support/fake-source.js';
import { corridor, pathOf, playRooms, rat } from '../../support/rooms.js';

async function openGame(options) {
  const drawn = gridOfZones(2);
  const { world } = await openTestWorld({ source: fakeSource(drawn), ...options });
  const camera = world.observe(middleOf(0));
  camera.travel();
  await world.settled();
  return { world, camera, drawn, zone: world.zones.get('0,0') };
}

test('a changed tileset reaches a zone that its level keeps in the cache', async () => {
  const levels = { list: [{ name: 'One', zones: ['main'] }] };
  const { world, drawn, zone } = await openGame({ levels });
  drawn[0].props = { season: 'winter' };
  world.refresh(['https://game.test/land.tsx']);
  await world.settled();
  expect(zone.props).toEqual({ season: 'winter' });
});

test('a changed file reaches the asset that was made from it', async () => {
  const { world, zone } = await openGame();
  const files = { 'https://game.test/sheet': 'old' };
  const sheet = { name: 'sheet', load: async ({ url }) => ({ value: files[url], bytes: 1 }) };
  const load = async (atlas) => ({ value: await atlas.load(url, sheet), bytes: 1 });
  const [url] = Object.keys(files);
  await zone.load('atlas', { name: 'atlas', load });
  files[url] = 'new';
  world.refresh([url]);
  await world.settled();
  expect(await zone.load('atlas', { name: 'atlas', load })).toBe('new');
});

test.each(['sand+sea.png', 'land [2].png', 'a;b|c.png'])(
  'a changed %s is found, though a page and a map escape its name differently',
  async (name) => {
    const image = urls.resolvePath('https://game.test/', name);
    const source = fakeSource(gridOfZones(1, 1, () => ({ images: [image] })));
    const { world } = await openTestWorld({ source, view: blindView() });
    world.observe(middleOf(0));
    await world.settled();
    world.refresh([`https://game.test/${name}`]);
    await world.settled();
    expect(source.images.map(({ isClosed }) => isClosed)).toEqual([true, false]);
  },
);

test('a changed map reloads alone, however its name is escaped', async () => {
  const { world } = await openGame();
  const refreshed = [];
  world.on('refreshed', ({ id }) => refreshed.push(id));
  world.refresh(['https://game.test/1%2c0.map']);
  expect(refreshed).toEqual(['1,0']);
});

test('a trip waits for a destination that is about to reload', async () => {
  const { world, camera } = await openGame();
  const states = [];
  world.on('travelled', ({ state }) => states.push(state));
  world.refresh(['https://game.test/1,0.map']);
  camera.travel('1,0');
  await world.settled();
  expect(states).toEqual(['attached']);
});

test.each(['detached', 'attached'])(
  'a refresh from a listener of "%s" waits until the trip has arrived',
  async (event) => {
    const drawn = [
      { id: 'hall', x: 0, y: 0 },
      { id: 'cave', x: 0, y: 0, space: 'below' },
    ];
    const { world } = await openTestWorld({ source: fakeSource(drawn) });
    const camera = world.observe(middleOf(0));
    await world.settled();
    const cave = world.zones.get('cave');
    const stop = world.on(event, () => {
      stop();
      drawn[1].props = { lit: true };
      world.refresh([cave.file]);
    });
    const states = [];
    world.on('travelled', ({ state }) => states.push(state));
    camera.travel('cave');
    await world.settled();
    expect(states).toEqual(['attached']);
    expect(cave).toMatchObject({ state: 'attached', props: { lit: true } });
  },
);

test('an enemy that is drawn into an unloaded room counts', async () => {
  const withLast = (spawns) => corridor({ hall: [rat()], passage: [], den: spawns });
  const path = pathOf(withLast([]));
  const { world, crypt, pass } = await playRooms(undefined, { source: roomsFile(path) });
  expect(await crypt.checkCleared('den')).toBe(true);
  await pass();
  writeFileSync(path, JSON.stringify(withLast([rat()])));
  world.refresh([path]);
  expect(await crypt.checkCleared('den')).toBe(false);
});

test('forgetting a file looks at no other asset', async () => {
  const { world } = await openTestWorld({ source: fakeSource(gridOfZones(100)) });
  for (const zone of world.zones.values()) zone.pin();
  await world.settled();
  const looks = vi.spyOn(urls, 'fileKeyOf');
  world.refresh(['https://game.test/land.tsx']);
  expect(looks.mock.calls.length).toBeGreaterThan(100);
  expect(looks.mock.calls.length).toBeLessThan(500);
  looks.mockRestore();
});
