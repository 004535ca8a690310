import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { baked } from '../../../src/sources/baked/node.ts';
import { bake } from '../../../src/tools/bake/bake.ts';
import {
  fakeSource,
  frames,
  gridOfZones,
  middleOf,
  openTestWorld,
} from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { map, objectLayer, paintedWorld, TILE } from '../../support/painted-world.js';
import { serve } from '../../support/server.js';

const FAR = 6400;
const MEGABYTE = 2 ** 20;

/** A map that is baked into pages. Its far door has a wall on the side that is tried first. */
async function pagedGame(options) {
  const size = { width: 16, height: 16 };
  const data = Array.from({ length: 256 }, (_, at) => (at % 16 < 8 || at % 16 === 15 ? 1 : 0));
  const chunks = [0, FAR].map((x) => ({ x, y: 0, ...size, data }));
  const solid = [{ name: 'solid', type: 'bool', value: true }];
  const door = { id: 2, type: 'Exit', name: 'far', x: (FAR + 7) * TILE, y: 16, ...size };
  const layers = [
    { type: 'tilelayer', name: 'Walls', ...size, chunks, properties: solid },
    objectLayer([{ id: 1, type: 'PlayerSpawn', x: 200, y: 100 }, door]),
  ];
  const folder = folderWith(paintedWorld({ mapAt: () => map(16, layers, { infinite: true }) }));
  await bake(join(folder, 'land.world'), join(folder, 'out'));
  const server = { isDown: false, onRequest: () => {} };
  const origin = await serve(({ url }, response) => {
    server.onRequest();
    if (server.isDown) return response.writeHead(404).end();
    response.end(readFileSync(join(folder, url)));
  });
  const opened = await openTestWorld({ source: baked(`${origin}/out/`), ...options });
  const camera = opened.world.observe({ ...middleOf(0), player: 'Hero' });
  return { ...opened, camera, server, zone: opened.world.zones.get('maps/0_0') };
}

test('a trip into pages arrives on free ground, and its bar keeps room for them', async () => {
  const { world, camera, server, zone } = await pagedGame();
  camera.travel();
  await world.settled();
  const trip = camera.travel(zone.id, { entry: 'far' });
  const atRequests = [];
  server.onRequest = () => atRequests.push(trip.progress);
  await world.settled();
  expect(camera.player).toMatchObject({ x: (FAR + 8.5) * TILE, y: 24 });
  expect(atRequests[0]).toBeLessThan(0.5);
});

test('a page that is missing at the destination fails the trip, until it is there', async () => {
  const { world, camera, server, zone, errors } = await pagedGame();
  camera.travel();
  await world.settled();
  server.isDown = true;
  const trip = camera.travel(zone.id, { entry: 'far' });
  await world.settled();
  expect([trip.error, camera.player.x]).toEqual([errors.splice(0)[0], 200]);
  server.isDown = false;
  const again = trip.retry();
  await world.settled();
  expect([trip.state, again.state]).toEqual(['failed', 'arrived']);
});

test('a size from the index counts behind a server that compresses', async () => {
  const reader = fakeSource(gridOfZones(1)).open();
  const index = async () => [{ ...(await reader.index())[0], bytes: 100 * MEGABYTE }];
  const zone = (_entry, _signal, onDownload) =>
    new Promise(() => onDownload({ received: 50 * MEGABYTE, expected: undefined }));
  const { world } = await openTestWorld({ source: { open: () => ({ ...reader, index, zone }) } });
  const trip = world.observe(middleOf(0)).travel();
  await frames(world);
  expect(trip.progress).toBeCloseTo(0.43, 2);
});

/** A first level whose files have these sizes. `progressAt` reports so many bytes of each. */
async function downloading(sizes) {
  const reporters = [];
  const load = ({ onDownload }) => new Promise(() => reporters.push(onDownload));
  const assets = Object.fromEntries(
    sizes.map((_, index) => [index, { url: `${index}.ogg`, loader: { name: 'tune', load } }]),
  );
  const levels = { list: [{ name: 'One', zones: ['0,0'], assets }] };
  const { world } = await openTestWorld({ source: fakeSource(gridOfZones(1)), levels });
  const trip = world.observe(middleOf(0)).travel();
  return async function progressAt(...amounts) {
    world.update(0);
    for (const [index, received] of amounts.entries())
      reporters[index]({ received, expected: sizes[index] });
    await frames(world);
    return trip.progress;
  };
}

test('progress is weighted by bytes', async () => {
  const progressAt = await downloading([10 * MEGABYTE, 90 * MEGABYTE]);
  await progressAt(0, 0);
  // Decoding has the rest.
  expect(await progressAt(10 * MEGABYTE, 0)).toBeCloseTo(0.086, 2);
  expect(await progressAt(10 * MEGABYTE, 40 * MEGABYTE)).toBeCloseTo(0.43, 2);
});

test('files that wait their turn are taken to be as large as the others of their kind', async () => {
  const progressAt = await downloading(Array(10).fill(MEGABYTE));
  await progressAt(0, 0);
  expect(await progressAt(MEGABYTE, MEGABYTE)).toBeCloseTo(0.18, 2);
});

test('a large file of unknown size leaves the bar room to move', async () => {
  const progressAt = await downloading([undefined]);
  const seen = [];
  for (let tenths = 1; tenths <= 20; tenths++)
    seen.push(await progressAt((tenths * MEGABYTE) / 10));
  expect(seen[19]).toBeGreaterThan(seen[9] + 0.02);
  expect(seen[19]).toBeLessThan(0.85);
});

test('a page beside the observer that was missing is tried again by a trip to it', async () => {
  const { world, camera, server, zone, errors } = await pagedGame();
  camera.travel();
  await world.settled();
  server.isDown = true;
  camera.moveTo(FAR * TILE, 0);
  await world.settled();
  expect(errors.splice(0)).toHaveLength(1);
  server.isDown = false;
  const trip = camera.travel(zone.id, { entry: 'far' });
  await world.settled();
  expect(trip.state).toBe('arrived');
});

test('a wall in a page that is not loaded is solid', async () => {
  const { world, camera } = await pagedGame();
  camera.travel();
  await world.settled();
  const solidAt = (column) => world.isSolidAt({ x: column * TILE + 1, y: 1 });
  expect([0, 9, FAR].map(solidAt)).toEqual([true, false, true]);
});

test('a first trip loads no page for where the observer was made', async () => {
  const { world, camera, server, zone } = await pagedGame();
  let requests = 0;
  server.onRequest = () => requests++;
  camera.travel(zone.id, { entry: 'far' });
  await world.settled();
  // The zone, and the page that is arrived in.
  expect(requests).toBe(2);
});

test('a level that is fetched ahead does not bring all its pages', async () => {
  const levels = { list: [{ name: 'One', zones: ['main'] }] };
  const { world, camera, server } = await pagedGame({ levels });
  let requests = 0;
  server.onRequest = () => requests++;
  world.levels.prefetch();
  world.levels.enter(camera);
  await world.settled();
  expect(requests).toBe(2);
});

/** A level with three tunes, each of which downloads until the test finishes it. */
async function levelOfTunes() {
  const downloads = [];
  const load = ({ scope: { signal } }) =>
    new Promise((resolve) => downloads.push({ signal, finish: () => resolve({ bytes: 1 }) }));
  const tune = (url) => ({ url, loader: { name: 'tune', load } });
  const assets = { a: tune('a.ogg'), b: tune('b.ogg'), c: tune('c.ogg') };
  const list = [
    { name: 'Tunes', zones: ['0,0', '4,0'], assets },
    { name: 'Silence', zones: ['8,0'] },
  ];
  const { world } = await openTestWorld({ source: fakeSource(gridOfZones(9)), levels: { list } });
  const camera = world.observe({ ...middleOf(0), id: 'camera' });
  async function aborted() {
    await frames(world);
    return downloads.map(({ signal }) => signal.aborted);
  }
  return { world, camera, downloads, aborted };
}

test('a prefetch downloads one asset at a time, however often it is asked for', async () => {
  const { world, downloads, aborted } = await levelOfTunes();
  world.levels.prefetch('Tunes');
  expect(await aborted()).toEqual([false]);
  world.levels.prefetch('Tunes');
  downloads[0].finish();
  expect(await aborted()).toEqual([false, false]);
  world.levels.prefetch('Silence');
  expect(await aborted()).toEqual([false, true]);
});

test.each([
  ['another trip', () => {}],
  ['a restore and a trip', (world) => void world.restore(world.snapshot())],
])('a level’s downloads go on through %s, if that needs them too', async (_, interrupt) => {
  const { world, camera, aborted } = await levelOfTunes();
  camera.travel();
  await frames(world);
  interrupt(world);
  camera.travel('4,0');
  expect(await aborted()).toEqual([false, false, false]);
  camera.travel('8,0');
  expect(await aborted()).toEqual([true, true, true]);
});
