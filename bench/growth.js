// Whether anything grows faster than its job: each command, and the unbaked path, at ten times the size.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openWorld } from 'zonekit';
import { tiled } from 'zonekit/tiled';
import { bake } from '../dist/tools/bake/bake.js';
import { check } from '../dist/tools/check/check.js';
import { play } from '../dist/tools/play/server.js';
import { render } from '../dist/tools/render/render.js';
import { writeFiles } from '../test/support/folder.js';
import { workloadFiles } from './maps/workload.js';

const ROUNDS = 3;
const TILE = 16;

/** Each makes a world at a size of 1 or 10. */
const WORLDS = {
  '100 maps': (size) => worldOf(100 * size, 32, 10),
  'a map of 256×256': (size) => worldOf(1, Math.round(256 * Math.sqrt(size)), 10),
  'a map of 2,000 objects': (size) => worldOf(1, 32, 2000 * size),
};

const JOBS = {
  async 'load all'(file) {
    const world = await openWorld({ source: tiled(file) });
    for (const zone of world.zones.values()) zone.pin();
    await world.settled();
    world.dispose();
  },
  check: (file) => check(file),
  render: (file) => render(file, { scale: 0.25 }),
  async bake(file) {
    await bake(file, `${file}.baked`);
    rmSync(`${file}.baked`, { recursive: true });
  },
  play: async (file) => (await play(file, 0)).close(),
};

export async function growth() {
  const root = mkdtempSync(join(tmpdir(), 'zonekit-bench-'));
  const workload = workloadFiles();
  const art = { 'tiles.png': workload.get('tiles.png'), 'tiles.tsj': workload.get('tiles.tsj') };
  const measures = [];
  for (const [world, filesAt] of Object.entries(WORLDS)) {
    const [usual, large] = [1, 10].map((size) => {
      const folder = join(root, `${world} ${size}`);
      writeFiles(folder, { ...art, ...filesAt(size) });
      return join(folder, 'land.world');
    });
    for (const [job, run] of Object.entries(JOBS)) {
      const figures = {
        '10×': await leastMs(() => run(large)),
        usual: await leastMs(() => run(usual)),
      };
      measures.push({ name: `${job}: ${world}`, figures });
    }
  }
  rmSync(root, { recursive: true });
  const notes = ['CPU ms in Node, the least of three. A ratio of 10 is in step with the job.'];
  return { notes, measures, baseline: 'the usual size' };
}

async function leastMs(work) {
  let least = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    least = Math.min(least, (user + system) / 1000);
  }
  return least;
}

function worldOf(count, cells, objects) {
  const side = cells * TILE;
  const across = Math.ceil(Math.sqrt(count));
  const maps = Array.from({ length: count }, (_, index) => ({
    fileName: `${index}.tmj`,
    x: (index % across) * side,
    y: Math.floor(index / across) * side,
    width: side,
    height: side,
  }));
  const map = JSON.stringify(mapOf(cells, objects));
  return {
    ...Object.fromEntries(maps.map(({ fileName }) => [fileName, map])),
    'land.world': { maps },
  };
}

function mapOf(cells, objectCount) {
  const size = { width: cells, height: cells };
  const data = Array.from({ length: cells ** 2 }, (_, cell) => 1 + ((cell * 7) % 256));
  const objects = Array.from({ length: objectCount }, (_, index) => ({
    id: index + 1,
    gid: 1 + (index % 256),
    type: 'Thing',
    x: (index * 37) % (cells * TILE),
    y: (index * 91) % (cells * TILE),
    width: TILE,
    height: TILE,
  }));
  return {
    type: 'map',
    orientation: 'orthogonal',
    ...size,
    tilewidth: TILE,
    tileheight: TILE,
    tilesets: [{ firstgid: 1, source: 'tiles.tsj' }],
    layers: [
      { type: 'tilelayer', name: 'ground', ...size, data },
      { type: 'objectgroup', name: 'things', objects },
    ],
  };
}
