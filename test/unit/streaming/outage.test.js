import { join } from 'node:path';
import { Group } from 'three';
import { expect, onTestFinished, test, vi } from 'vitest';
import { gathering } from '../../../src/gathering/index.ts';
import { ZonekitError } from '../../../src/node.ts';
import { baked } from '../../../src/sources/baked/node.ts';
import { bake } from '../../../src/tools/bake/bake.ts';
import { StandIns } from '../../../src/views/three/stand-ins.ts';
import { campSource, drawCamp, middle } from '../../support/camp.js';
import {
  fakeSource,
  gridOfZones,
  idsIn,
  keepSettling,
  middleOf,
  openTestWorld,
} from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { map, objectLayer, paintedWorld, TILE } from '../../support/painted-world.js';

const FRAME_MS = 500;
const STALL_MS = 10_000;

/** A running game on a fake clock. A download stalls while `network.isDown(file)` says so. */
async function gameOn(source, box, plugins = []) {
  const network = { isDown: () => false, stallMs: STALL_MS, firstStalls: [] };
  function open() {
    const reader = source.open();
    async function zone(entry, ...rest) {
      if (!network.isDown(entry.file)) return reader.zone(entry, ...rest);
      const stallMs = network.firstStalls.shift() ?? network.stallMs;
      await new Promise((resolve) => setTimeout(resolve, stallMs));
      throw new ZonekitError({ code: 'network', reason: 'stalled', transient: true });
    }
    return { ...reader, zone };
  }
  const { world, errors } = await openTestWorld({
    source: { open },
    plugins,
    frameBudgetMs: Infinity,
  });
  const camera = world.observe(box);
  await world.settled();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());

  async function play(seconds, isOver = () => false) {
    for (let ms = 0; ms < seconds * 1000 && !isOver(); ms += FRAME_MS) {
      world.update(FRAME_MS);
      await vi.advanceTimersByTimeAsync(FRAME_MS);
      errors.length = 0;
    }
  }
  async function endsWithin(seconds, promise) {
    let hasEnded = false;
    promise.then(() => (hasEnded = true));
    await play(seconds, () => hasEnded);
    return hasEnded;
  }
  return { world, camera, network, play, endsWithin };
}

/** Two zones have failed, and one of them is always being tried again. */
async function outOfStep(source = fakeSource(gridOfZones(9))) {
  const game = await gameOn(source, middleOf(0));
  game.network.isDown = (file) => /[58],0/.test(file);
  for (const id of ['5,0', '8,0']) {
    game.world.zones.get(id).pin();
    await game.play(25);
  }
  await game.play(20);
  return game;
}

/** One map, with a page at its origin, and far away an entry between two more. */
async function pagedSource() {
  const size = { width: 16, height: 16 };
  const chunks = [0, 6384, 6400].map((x) => ({ x, y: 0, ...size, data: Array(256).fill(1) }));
  const gate = { id: 1, type: 'Entry', name: 'gate', x: 6400 * TILE, y: TILE };
  const layers = [{ type: 'tilelayer', name: 'Ground', ...size, chunks }, objectLayer([gate])];
  const folder = folderWith(paintedWorld({ mapAt: () => map(16, layers, { infinite: true }) }));
  await bake(join(folder, 'land.world'), join(folder, 'out'));
  return baked(join(folder, 'out'));
}

async function sourceWithStandIns(count) {
  const reader = fakeSource(gridOfZones(count)).open();
  const withStandIn = (entry) => ({ ...entry, standIn: `${entry.file}.far` });
  const entries = (await reader.index()).map(withStandIn);
  return { open: () => ({ ...reader, index: async () => entries }) };
}

/** As the three.js view does. */
function followWithStandIns(world, distance) {
  const standIns = new StandIns(world, undefined, new Group());
  onTestFinished(() => standIns.dispose());
  const update = world.update.bind(world);
  world.update = (ms) => {
    standIns.update(ms);
    standIns.review(distance, []);
    update(ms);
  };
  world.update(0);
}

test('settled() resolves between the tries of zones that fail out of step', async () => {
  const { world, endsWithin } = await outOfStep();
  expect(await endsWithin(60, world.settled())).toBe(true);
  expect(['5,0', '8,0'].map((id) => world.zones.get(id).status)).toEqual(['failed', 'failed']);
});

test('so does respawn()', async () => {
  const { world, endsWithin } = await outOfStep();
  world.checkpoint();
  expect(await endsWithin(60, world.respawn())).toBe(true);
});

test('a trip ends though the two pages where it lands fail out of step', async () => {
  const { camera, network, play } = await gameOn(await pagedSource(), middleOf(0));
  network.isDown = () => true;
  network.firstStalls = [3 * STALL_MS];
  const trip = camera.travel('maps/0_0', { entry: 'gate' });
  await play(300, () => trip.state !== 'loading');
  expect([trip.state, trip.error?.code]).toEqual(['failed', 'network']);
});

test('pages come back after an outage', async () => {
  const { world, camera, network, play } = await gameOn(await pagedSource(), middleOf(0));
  network.isDown = () => true;
  camera.moveTo(6400 * TILE - 5, 0);
  await play(100);
  expect(world.isReady(camera)).toBe(false);
  network.isDown = () => false;
  await play(25);
  vi.useRealTimers();
  await world.settled();
  expect(world.isReady(camera)).toBe(true);
});

test('zones come back after an outage, though something keeps settled() waiting', async () => {
  const { world, network, play } = await outOfStep();
  keepSettling(world);
  await play(60);
  network.isDown = () => false;
  await play(30);
  expect(idsIn(world, 'loaded')).toEqual(['1,0', '5,0', '8,0']);
});

test("a neighbour that waits for its turn on a busy server holds up no other zone's try", async () => {
  const { world, network, play } = await gameOn(fakeSource(gridOfZones(30)), middleOf(0));
  const [neighbour, underfoot] = ['3,0', '6,0'].map((id) => world.zones.get(id));
  network.isDown = (file) => file === neighbour.file || file === underfoot.file;
  network.stallMs = 0;
  neighbour.pin();
  await play(3);
  keepSettling(world);
  network.isDown = (file) => /\/(2\d|6),0/.test(file);
  network.firstStalls = Array(6).fill(1000 * STALL_MS);
  for (let column = 20; column < 26; column++) world.zones.get(`${column},0`).pin();
  await play(10);
  underfoot.pin('attached');
  await play(3);
  expect([neighbour.status, underfoot.status]).toEqual(['queued', 'failed']);
  network.isDown = () => false;
  await play(16);
  expect([neighbour.status, underfoot.state]).toEqual(['queued', 'attached']);
});

test('while nobody waits, a zone that stalls does not hold up the next try of another', async () => {
  const { world, network, play } = await outOfStep();
  const [early, late] = ['5,0', '8,0'].map((id) => world.zones.get(id));
  await play(60, () => early.status === 'failed');
  network.isDown = (file) => file === late.file;
  late.reload();
  await play(16);
  expect([early.state, late.status]).toEqual(['loaded', 'loading']);
});

test('settled() resolves between the tries of stand-ins that fail out of step', async () => {
  const { world, network, endsWithin } = await gameOn(await sourceWithStandIns(12), middleOf(0));
  network.isDown = (file) => file.endsWith('.far');
  followWithStandIns(world, 2000);
  expect(await endsWithin(300, world.settled())).toBe(true);
});

test('stand-ins do not take turns with zones', async () => {
  const { world, network, endsWithin } = await outOfStep(await sourceWithStandIns(9));
  network.isDown = () => true;
  followWithStandIns(world, 10);
  expect(await endsWithin(120, world.settled())).toBe(true);
});

test("settled() resolves between the tries of a gatherer's zones that fail out of step", async () => {
  const work = gathering();
  const source = campSource(drawCamp(['B.|..|.T|.T']).files);
  const game = await gameOn(source, { x: 1, y: 1, width: 1, height: 1 }, [work]);
  game.network.isDown = () => true;
  game.network.stallMs = 4 * STALL_MS;
  game.network.firstStalls = [STALL_MS];
  game.world.spawn('Forager', middle(1, 0));
  await game.play(1);
  expect(await game.endsWithin(600, game.world.settled())).toBe(true);
});

test("a gatherer's zones do not take turns with the world's", async () => {
  const source = campSource(drawCamp([`B.|..|.T${'|..'.repeat(60)}`]).files);
  const game = await gameOn(source, { x: 1, y: 1, width: 1, height: 1 }, [gathering()]);
  const zones = [...game.world.zones.values()];
  const [inRange, farAway] = [zones[2], zones.at(-1)];
  game.network.isDown = (file) => file === inRange.file || file === farAway.file;
  farAway.pin();
  await game.play(340);
  game.world.spawn('Forager', middle(1, 0));
  await game.play(1);
  expect(await game.endsWithin(200, game.world.settled())).toBe(true);
});

test("settled() resolves though a round of a gatherer's zones takes minutes to fail", async () => {
  const source = campSource(drawCamp([`B.${'|.'.repeat(24)}`]).files);
  const game = await gameOn(source, { x: 1, y: 1, width: 1, height: 1 }, [gathering()]);
  game.network.isDown = () => true;
  game.world.spawn('Forager', middle(1, 0));
  await game.play(1);
  expect(await game.endsWithin(600, game.world.settled())).toBe(true);
});
