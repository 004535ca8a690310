import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ZonekitError } from '../../../src/node.ts';
import { baked } from '../../../src/sources/baked/node.ts';
import { ldtk } from '../../../src/sources/ldtk/node.ts';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { bake } from '../../../src/tools/bake/bake.ts';
import { drawCamp, GRASS, middle, openCamp, WALL } from '../../support/camp.js';
import { folderWith } from '../../support/folder.js';
import { entity, field, layer, level, project } from '../../support/ldtk.js';
import { paintedWorld } from '../../support/painted-world.js';
import { tmj } from '../../support/tiled.js';

test('LDtk entities work across levels, around IntGrid walls, whatever their pivot', async () => {
  const standing = (type, px, more) => entity(type, { px, __pivot: [0.5, 1], ...more });
  const levelOf = (name, worldX, entityInstances, intGridCsv) => {
    const layerInstances = [
      layer('Entities', { entityInstances }),
      layer('IntGrid', { intGridCsv }),
    ];
    return level(name, { uid: worldX, worldX, layerInstances });
  };
  const tree = standing('Tree', [56, 16], { fieldInstances: [field('wood', 'Int', 500)] });
  const levels = [
    levelOf(
      'West',
      0,
      [standing('Base', [8, 16]), standing('Forager', [24, 16])],
      Array(12).fill(0),
    ),
    levelOf('East', 64, [tree], [0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]),
  ];
  const layerDef = { intGridValues: [{ value: 1, identifier: 'wall', color: '#000000' }] };
  const folder = folderWith({ 'world.ldtk': project({ levels, layerDef }) });
  const source = ldtk(join(folder, 'world.ldtk'));
  const { world, work, run, watch } = await openCamp({}, { source, zones: ['West'] });
  await watch();
  await run(1600);
  await watch('East');
  expect(world.entity('iid-Forager')).toMatchObject({ y: 48, zone: { id: 'East' } });
  await run(16_000);
  expect(work.stock().wood).toBe(10);
});

/** A base, a forager beside it and a tree 40 tiles away, as points on tiles of 32 units. */
const BARE = Object.entries({ Base: 16, Forager: 48, Tree: 16 + 40 * 32 });
const BARE_MAPS = {
  Tiled() {
    const objects = BARE.map(([type, x], id) => ({ id: id + 1, type, x, y: 16, point: true }));
    const size = { width: 50, height: 1, tilewidth: 32, tileheight: 32 };
    const map = tmj({ ...size, layers: [{ type: 'objectgroup', name: 'things', objects }] });
    return tiled(join(folderWith({ 'bare.tmj': map }), 'bare.tmj'));
  },
  LDtk() {
    const point = { __pivot: [0.5, 0.5], width: 1, height: 1 };
    const entityInstances = BARE.map(([type, x]) => entity(type, { px: [x, 16], ...point }));
    const layerInstances = [layer('Entities', { __gridSize: 32, entityInstances })];
    const levels = [level('bare', { pxWid: 50 * 32, pxHei: 32, layerInstances })];
    return ldtk(join(folderWith({ 'bare.ldtk': project({ levels }) }), 'bare.ldtk'));
  },
};

test.each(Object.keys(BARE_MAPS))('%s objects with no tiles go by the map’s grid', async (name) => {
  const { work, run } = await openCamp({}, { source: BARE_MAPS[name](), zones: ['bare'] });
  await run(1000);
  expect([...work.gatherers()][0].x).toBeCloseTo(48 + 3 * 32, 1);
  await run(40_000);
  expect(work.stock().wood).toBe(6);
});

test('a baked zone in pages: only those in range are read, with the game’s edits', async () => {
  const { files, ids } = drawCamp(['BF..#..T', '....#...', '........']);
  const [ground] = files['0.tmj'].layers;
  const { width, height, data } = ground;
  ground.chunks = [0, 6400].map((x) => ({ x, y: 0, width, height, data }));
  delete ground.data;
  Object.assign(files['0.tmj'], { infinite: true });
  const art = Object.entries(paintedWorld({})).find(([name]) => name.endsWith('.png'))[1];
  const folder = folderWith({ ...files, 'land.png': art });
  await bake(join(folder, 'camp.world'), join(folder, 'out'));
  const source = baked(join(folder, 'out'));
  const { world, work, run, heard } = await openCamp(
    {},
    { source, zones: [], world: { cacheBytes: 1e9 } },
  );
  const camera = world.observe({ x: 0, y: 0, width: 9, height: 9 });
  await world.settled();
  await run(4000);
  const zone = world.zones.get('0');
  // Far out of its range, so it goes on harvesting.
  zone.setTile(6400 * 16, 0, 'ground', WALL);
  await run(16_000);
  expect(heard('deposited').map(({ amounts }) => amounts.wood)).toEqual([6]);
  const read = world.assets.list().map(({ url }) => url.split('#')[0]);
  expect(zone.content.pages.map(({ file }) => read.includes(file))).toEqual([true, false]);

  camera.moveTo(6400 * 16, 0);
  await world.settled();
  // Around the forager, on a page that is no longer in memory.
  for (const [column, row] of [
    [2, 0],
    [1, 1],
    [0, 1],
    [0, 0],
  ]) {
    zone.setTile(...Object.values(middle(column, row)), 'ground', WALL);
  }
  world.spawn('Tree', middle(6, 0));
  await run(20_000);
  expect(work.gatherer(ids.F[0]).reason).toBe('no-route');
});

test.each([
  ['isometric', {}],
  ['staggered', { staggeraxis: 'y', staggerindex: 'odd' }],
  ['staggered', { staggeraxis: 'x', staggerindex: 'even' }],
  ['hexagonal', { staggeraxis: 'y', staggerindex: 'even', hexsidelength: 8 }],
])(
  'on a %s map %j it finds the gap in a wall, and stays off the wall',
  async (orientation, more) => {
    const wall = '.....##.....';
    const camp = drawCamp([...Array(7).fill(wall), ...Array(3).fill('............'), wall, wall]);
    Object.assign(camp.files['0.tmj'], { orientation, ...more });
    const { world, work, run } = await openCamp(camp);
    const zone = world.zones.get('0');
    const pointOn = (column, row) => {
      for (let y = 0; y < zone.bounds.height; y++) {
        for (let x = 0; x < zone.bounds.width; x++) {
          const { bounds, ...tile } = zone.tileAt(x, y) ?? {};
          if (tile.column === column && tile.row === row)
            return { x: bounds.x + 8, y: bounds.y + 8 };
        }
      }
    };
    world.spawn('Base', pointOn(2, 2));
    world.spawn('Tree', pointOn(9, 2));
    const forager = world.spawn('Forager', pointOn(2, 3));
    await run(1);
    for (let step = 0; step < 1000; step++) {
      world.update(25);
      expect(zone.isSolidAt(forager.x, forager.y)).toBe(false);
    }
    expect(work.stock().wood).toBe(6);
  },
);

test('a gatherer does not get around a wall by leaving the diamond of an isometric map', async () => {
  const camp = drawCamp(Array(7).fill('...#...'));
  camp.files['0.tmj'].orientation = 'isometric';
  const { world, work, run } = await openCamp(camp);
  const pointOn = (column, row) => ({ x: 8 * (7 + column - row), y: 8 * (1 + column + row) });
  world.spawn('Base', pointOn(0, 0));
  world.spawn('Tree', pointOn(6, 6));
  const { id } = world.spawn('Forager', pointOn(1, 3));
  await run(60_000);
  expect(work.gatherer(id).reason).toBe('no-route');
  const gap = pointOn(3, 6);
  world.zones.get('0').setTile(gap.x, gap.y, 'ground', GRASS);
  await run(60_000);
  expect(work.stock().wood).toBe(6);
});

test('a gatherer and its order follow an LDtk level that is renamed and moved', async () => {
  function open(name, worldY, restore) {
    const entityInstances = [entity('Base'), entity('Forager', { px: [16, 0] })];
    const layerInstances = [layer('Entities', { entityInstances })];
    const levels = [level(name, { iid: 'iid-camp', worldY, layerInstances })];
    const source = ldtk(join(folderWith({ 'world.ldtk': project({ levels }) }), 'world.ldtk'));
    return openCamp({}, { source, zones: [name], world: { restore } });
  }
  const first = await open('Camp', 0);
  first.work.order('iid-Forager', middle(3, 2));
  await first.run(100);
  const { world, work, run } = await open('Village', 1600, first.world.snapshot());
  await run(5000);
  expect(work.gatherer('iid-Forager')).toMatchObject({ reason: 'stopped', x: 48, y: 1632 });
  expect(world.entity('iid-Forager').zone.id).toBe('Village');
});

test('a gatherer and its order follow a map that is moved, though its stated size is wrong', async () => {
  function open(x, restore) {
    const camp = drawCamp(['BF..', '....']);
    Object.assign(camp.files['camp.world'].maps[0], { x, width: 160 });
    return openCamp(camp, { world: { restore } });
  }
  const first = await open(0);
  first.work.order('0#2', middle(2, 1));
  await first.run(100);
  const { work, run } = await open(-16, first.world.snapshot());
  await run(5000);
  expect(work.gatherer('0#2')).toMatchObject({ reason: 'stopped', x: 16, y: 16 });
});

test('a gatherer and its order stay in an LDtk level that has grown at its top', async () => {
  function open(growth, restore) {
    const entityInstances = [
      entity('Base', { px: [0, growth] }),
      entity('Forager', { px: [16, growth] }),
    ];
    const layerInstances = [layer('Entities', { entityInstances })];
    const levels = [level('Camp', { worldY: -growth, pxHei: 48 + growth, layerInstances })];
    const source = ldtk(join(folderWith({ 'world.ldtk': project({ levels }) }), 'world.ldtk'));
    return openCamp({}, { source, zones: ['Camp'], world: { restore } });
  }
  const first = await open(0);
  first.work.order('iid-Forager', middle(3, 2));
  await first.run(100);
  const { work, run } = await open(160, first.world.snapshot());
  await run(5000);
  expect(work.gatherer('iid-Forager')).toMatchObject({ reason: 'stopped', x: 48, y: 32 });
});

/** A camp whose first map has grown, as an infinite one does, since the world file stated its size. */
function outgrownCamp(row) {
  const camp = drawCamp(['.'.repeat(80) + row], { t: { type: 'Tree', wood: 500 } });
  camp.files['camp.world'].maps[0].width = 160;
  return camp;
}

test.each([[[]], [['0']]])(
  'a camp beyond its map’s stated size works on after a save, with %j loaded',
  async (zones) => {
    const camp = outgrownCamp('BF.t');
    const first = await openCamp(camp);
    await first.run(20_000);
    const later = await openCamp(camp, { zones, world: { restore: first.world.snapshot() } });
    first.events.length = 0;
    await Promise.all([first.run(60_000), later.run(60_000)]);
    expect(later.work.stock().wood).toBe(60);
    expect(later.events).toEqual(first.events);
  },
);

test.each(['loads', 'is tried again', 'is saved without and restored'])(
  'a camp beyond the stated size of a map that fails at a restore works on once that %s',
  async (how) => {
    const camp = outgrownCamp('BF.t');
    const first = await openCamp(camp);
    await first.run(20_000);
    let isDown = true;
    function before() {
      // Not a transient fault, whose first retries wait in real time.
      if (isDown) throw new ZonekitError({ code: 'missing-file', reason: 'lost' });
    }
    const open = ({ world }) =>
      openCamp(camp, { zones: [], before, world: { restore: world.snapshot() } });
    const failed = await open(first);
    await failed.run(40_000, 1000);
    isDown = false;
    const later = how.startsWith('is saved') ? await open(failed) : failed;
    if (how === 'loads') await later.watch('0');
    await later.run(16_000, 1000);
    await later.run(60_000);
    failed.errors.length = 0;
    expect(later.work.gatherer(camp.ids.F[0]).reason).toBe(null);
    expect(later.work.stock().wood).toBeGreaterThan(50);
  },
);

test('a map whose true size reaches into a range is worked once it has loaded', async () => {
  const { work, run, watch } = await openCamp(outgrownCamp('t|BF'), { zones: ['1'] });
  await run(1000);
  await watch('0');
  await watch();
  await run(20_000);
  expect(work.stock().wood).toBe(10);
});

test('edits on a page that is not in memory give the same work as in the unbaked map', async () => {
  const rows = ['BF...t', 'M.....', '......'].map((row) => row.padEnd(1100, '.'));
  const { files } = drawCamp(rows, { t: { type: 'Tree', wood: 500 } });
  const art = Object.entries(paintedWorld({})).find(([name]) => name.endsWith('.png'))[1];
  const folder = folderWith({ ...files, 'land.png': art });
  await bake(join(folder, 'camp.world'), join(folder, 'out'));

  async function eventsIn(source) {
    const { world, work, events, run } = await openCamp({}, { source, zones: [] });
    world.observe({ ...middle(1099, 0), width: 1, height: 1 });
    await run(0);
    const zone = world.zones.get('0');
    for (let turn = 0; turn < 40; turn++) {
      // A field that is dug and sown, and a gate in the forager's way.
      zone.setTile(8, 40, 'ground', turn % 2 ? GRASS : null);
      zone.setTile(56, 8, 'ground', turn % 3 ? GRASS : WALL);
      await run(700);
    }
    world.spawn('Stone', middle(2, 2));
    await run(10_000);
    expect(work.stock()).toMatchObject({ wood: 20, stone: 3 });
    return events;
  }
  const unbaked = await eventsIn(tiled(join(folder, 'camp.world')));
  expect(await eventsIn(baked(join(folder, 'out')))).toEqual(unbaked);
});
