// Whether anything grows faster than its job: each command, and the unbaked path, at ten times the size.
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { openWorld } from 'zonekit';
import { tiled } from 'zonekit/tiled';
import { bake } from '../dist/tools/bake/bake.js';
import { check } from '../dist/tools/check/check.js';
import { indexModels } from '../dist/tools/index-models.js';
import { play } from '../dist/tools/play/server.js';
import { render } from '../dist/tools/render/render.js';
import { cube, glb } from '../test/support/gltf.js';
import { tilesetFiles } from './maps/workload.js';
import { withFolder } from './with-folder.js';

const ROUNDS = 3;
const TILE = 16;

/** Each makes the files of a world at a size of 1 or 10. */
const TILED_WORLDS = {
  '100 maps': (size) => worldOf(100 * size, 32, 10),
  'a map of 256×256': (size) => worldOf(1, Math.round(256 * Math.sqrt(size)), 10),
  'a map of 2,000 objects': (size) => worldOf(1, 32, 2000 * size),
};

const MODEL_FOLDERS = {
  '100 models with stand-ins': (size) => modelsOf(100 * size, 10),
  'a model of 500 meshes': (size) => modelsOf(1, 500 * size),
};

/** Each takes the path of a world file. */
const TILED_JOBS = {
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

const MODEL_JOBS = {
  async index(file) {
    await indexModels(dirname(file), file);
    rmSync(file);
  },
};

export async function growth() {
  const measures = [
    ...(await measureAll(TILED_WORLDS, TILED_JOBS, 'land.world')),
    ...(await measureAll(MODEL_FOLDERS, MODEL_JOBS, 'world.json')),
  ];
  const notes = ['CPU ms in Node, the least of three. A ratio of 10 is in step with the job.'];
  return { notes, measures, baseline: 'the usual size' };
}

async function measureAll(worlds, jobs, worldFile) {
  const measures = [];
  for (const [world, filesAt] of Object.entries(worlds)) {
    for (const [job, run] of Object.entries(jobs)) {
      const figures = await withFolder(filesAt(10), (large) =>
        withFolder(filesAt(1), (usual) =>
          leastMs({ '10×': large, usual }, (folder) => run(join(folder, worldFile))),
        ),
      );
      measures.push({ name: `${job}: ${world}`, figures });
    }
  }
  return measures;
}

/** The sizes take turns, or the first would pay for compiling the code that both run. */
async function leastMs(folders, work) {
  const least = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [size, folder] of Object.entries(folders)) {
      const start = process.cpuUsage();
      await work(folder);
      const { user, system } = process.cpuUsage(start);
      least[size] = Math.min(least[size] ?? Infinity, (user + system) / 1000);
    }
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
    ...tilesetFiles(),
    ...Object.fromEntries(maps.map(({ fileName }) => [fileName, map])),
    'land.world': { maps },
  };
}

function modelsOf(count, meshes) {
  const nodeAt = (_, index) => ({
    name: `Rock ${index}`,
    box: cube(1),
    translation: [index, 0, 0],
  });
  const model = glb(Array.from({ length: meshes }, nodeAt));
  const standIn = glb([{ box: cube(1) }]);
  const files = Array.from({ length: count }, (_, index) => [
    [`${index}.glb`, model],
    [`${index}.standin.glb`, standIn],
  ]);
  return Object.fromEntries(files.flat());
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
