import { expect, test, vi } from 'vitest';
import { ZonekitError } from '../../../src/base/errors.ts';
import { Links } from '../../../src/gathering/bridge/links.ts';
import { Gatherer, gathering, ResourceNode } from '../../../src/gathering/index.ts';
import { component } from '../../../src/node.ts';
import {
  campSource,
  cell,
  drawCamp,
  middle,
  openCamp,
  openCampWithAnnex,
  WALL,
} from '../../support/camp.js';
import {
  blindView,
  fakeSource,
  frames,
  gridOfZones,
  idsIn,
  openTestWorld,
} from '../../support/fake-source.js';
import { ROOT } from '../../support/tiled.js';

const RICH = { t: { type: 'Tree', wood: 500 } };
const VALLEY = drawCamp(['BF..|....|..Tt'], RICH);
const [FORAGER] = VALLEY.ids.F;

test('work goes on with no zone, tile or image in memory, and is found on return', async () => {
  const Hat = component('Hat', { colour: 'red' });
  const { world, work, ids, run, watch } = await openCamp(VALLEY, {
    world: { prefabs: { Forager: [Hat] } },
  });
  world.entity(FORAGER).get(Hat).colour = 'blue';
  await watch();
  await run(24_000);
  expect(idsIn(world, 'unloaded')).toEqual(['0', '1', '2']);
  expect(world.assets.list()).toEqual([]);
  expect(work.stock().wood).toBe(6);

  await run(500);
  await watch('1');
  const forager = world.entity(FORAGER);
  expect(forager.zone.id).toBe('1');
  expect(forager.get(Gatherer)).toMatchObject({ state: 'returning', cargo: { wood: 10 } });
  expect(forager.get(Hat).colour).toBe('blue');
  await watch('2');
  expect(world.locate(ids.T[0]).state).toBe('destroyed');
  expect(world.entity(ids.t[0]).get(ResourceNode).amounts).toEqual({ wood: 490 });
});

test('a gatherer walks out of the loaded zones and back into them', async () => {
  const { world, run } = await openCamp(VALLEY);
  const seen = [];
  for (let second = 0; second < 13; second++) {
    await run(1000);
    seen.push(world.entity(FORAGER) !== undefined);
  }
  expect(seen.filter((isSeen, at) => isSeen !== seen[at - 1])).toEqual([false, true, false]);
});

test('only the zones in range are read, none of them loads, and no image is fetched for them', async () => {
  const camp = drawCamp(['....|....|..BF|.T..|....|....|.F..']);
  const config = { gatherers: { Worker: { range: 3 } } };
  const source = campSource(camp.files);
  const images = [];
  const load = async ({ scope }) => ({ value: images.push(scope), bytes: 0 });
  const drawn = { open: () => ({ ...source.open(), imageLoader: { name: 'image', load } }) };
  const options = { config, source: drawn, zones: [], world: { view: blindView() } };
  const { world, work, run } = await openCamp(camp, options);
  world.spawn('Forager', middle(9, 0));
  await run(60_000);
  expect(new Set(source.requested)).toEqual(new Set(['1', '2', '3']));
  expect(idsIn(world, 'unloaded')).toHaveLength(7);
  expect([images.length, work.stock().wood, [...work.gatherers()].length]).toEqual([0, 6, 1]);
});

/** A camp whose last zone does not arrive until `open()`. */
async function withSlowZone(camp, options) {
  let open;
  const gate = new Promise((resolve) => {
    open = resolve;
  });
  const game = await openCamp(camp, { zones: [], before: (id) => id === '2' && gate, ...options });
  game.pin('0', '1');
  while (idsIn(game.world, 'attached').length < 2) await frames(game.world, 1);
  return { ...game, open };
}

test('a slow download, and a save made during it, change nothing that happens', async () => {
  const camp = drawCamp(['BF..|....|..Tt', '....|....|....'], RICH);
  async function play({ world, work }) {
    world.update(9000);
    world.zones.get('1').setTile(middle(5, 0).x, 8, 'ground', WALL);
    world.spawn('Tree', middle(3, 1));
    world.update(9000);
    work.order(FORAGER, middle(6, 1));
    world.update(9000);
    work.resume(FORAGER);
    world.update(60_000);
    await frames(world);
  }
  const prompt = await openCamp(camp, { zones: ['0', '1'] });
  const slow = await withSlowZone(camp);
  await play(prompt);
  await play(slow);
  expect([slow.work.progress, slow.events]).toEqual([0, []]);
  const restore = JSON.parse(JSON.stringify(slow.world.snapshot()));
  slow.open();
  await slow.world.settled();
  expect(prompt.work.stock().wood).toBeGreaterThan(20);
  expect(slow.events).toEqual(prompt.events);
  expect((await openCamp(camp, { world: { restore } })).events).toEqual(prompt.events);
});

test('zones that load at one game time give the same in either order', async () => {
  const camp = drawCamp(['F.T|B.F']);
  const logs = [];
  for (const [first, second] of ['01', '10']) {
    const { watch, run, events } = await openCamp(camp, { zones: [first] });
    await watch(second);
    await run(20_000);
    logs.push(events);
  }
  expect(logs[0].length).toBeGreaterThan(5);
  expect(logs[1]).toEqual(logs[0]);
});

test('a zone in range that fails is reported, the rest is worked, and it is tried again', async () => {
  let isDown = true;
  const before = (id) => {
    if (id === '1' && isDown) throw new ZonekitError({ code: 'bad-file', reason: 'cut short' });
  };
  const { work, errors, run, watch } = await openCamp(drawCamp(['BF.T|T...']), { before });
  await run(60_000);
  expect(errors.splice(0).map(({ reason }) => reason)).toEqual(['cut short']);
  expect(work.stock().wood).toBe(6);
  isDown = false;
  await watch('1');
  await run(60_000);
  expect(work.stock().wood).toBe(12);
});

test('time away is caught up in slices, with progress, and equals the same time played', async () => {
  const camp = drawCamp(['BFFFF.r', 'FFFFF.r'], { r: { type: 'Tree', wood: 60, regrowMs: 1000 } });
  const hours = 3 * 3_600_000;
  const [played, away] = [await openCamp(camp), await openCamp(camp)];
  await played.run(hours, 60_000);
  away.work.advance(hours);
  away.world.update(0);
  expect(away.work.progress).toBeGreaterThan(0);
  expect(away.work.progress).toBeLessThan(1);
  await away.world.settled();
  expect([away.work.progress, away.world.timeMs]).toEqual([1, 0]);
  expect(away.work.stock()).toEqual(played.work.stock());
  expect(() => away.work.advance(-1)).toThrow(/milliseconds/);
});

test('a gatherer that is destroyed from afar stops, in a save of that moment too', async () => {
  const { world, work, run, watch } = await openCamp(VALLEY);
  const forager = world.entity(FORAGER);
  await watch();
  forager.destroy();
  const other = await openCamp(VALLEY, { world: { restore: world.snapshot() } });
  await run(1);
  expect([...work.gatherers(), ...other.work.gatherers()]).toEqual([]);
});

test('a respawn sets the work back, and a save from before the plugin starts it', async () => {
  const { world, work, run } = await openCamp(VALLEY);
  await run(12_000);
  world.checkpoint();
  await run(100_000);
  await world.respawn();
  expect(work.stock().wood).toBe(6);
  const fresh = await openCamp(VALLEY, { world: { plugins: [] } });
  await world.restore(fresh.world.snapshot());
  await run(12_000);
  expect(work.stock().wood).toBe(6);
});

test('a damaged save is refused by name', async () => {
  const { world } = await openCamp(VALLEY);
  const snapshot = world.snapshot();
  snapshot.world.plugins.gathering.gatherers[0].spec.cargo = { wood: -1 };
  await expect(world.restore(snapshot)).rejects.toThrow(/"gathering".*gatherers.0.spec.cargo/);
});

test('a save follows what the author has since moved, erased and tuned', async () => {
  const camp = drawCamp(['BFF....t'], RICH);
  const { world, run } = await openCamp(camp);
  await run(500);
  const edited = drawCamp(['BF.....t'], RICH);
  edited.files['camp.world'].maps[0].y = 1600;
  const config = { gatherers: { Forager: { capacity: 4 } } };
  const later = await openCamp(edited, { config, world: { restore: world.snapshot() } });
  expect([...later.work.gatherers()]).toMatchObject([{ id: camp.ids.F[0], y: 1600, capacity: 4 }]);
  await later.run(7000);
  expect(later.work.stock().wood).toBe(4);
});

test.each([
  ['BF......', { wood: 2, gatherers: 1 }],
  ['BF.....B', { wood: 2, gatherers: 1 }],
  ['BT.....t', { wood: 0, gatherers: 0 }],
])('a save made in mid-harvest follows a map that is now %s', async (row, expected) => {
  const { world, run } = await openCamp(drawCamp(['BF.....t'], RICH));
  await run(2500);
  const later = await openCamp(drawCamp([row], RICH), { world: { restore: world.snapshot() } });
  await later.run(30_000);
  const { work, ids } = later;
  const stocks = ids.B.map((id) => work.stock(id).wood);
  const wood = stocks.reduce((total, amount) => total + amount);
  expect({ wood, gatherers: [...work.gatherers()].length }).toEqual(expected);
});

test('a gatherer that the author has since made a miner, and named, is listed as that', async () => {
  const camp = drawCamp(['BF.....t'], RICH);
  const { world, run } = await openCamp(camp);
  await run(500);
  const objects = camp.files['0.tmj'].layers.flatMap((layer) => layer.objects ?? []);
  const forager = objects.find(({ type }) => type === 'Forager');
  Object.assign(forager, { type: 'Miner', name: 'Ada' });
  const { work } = await openCamp(camp, { world: { restore: world.snapshot() } });
  expect([...work.gatherers()]).toMatchObject([{ type: 'Miner', name: 'Ada' }]);
});

test('the gatherers of a map that is renamed since a save are not there twice', async () => {
  const { files } = drawCamp(['BF.....t'], RICH);
  const { world, run } = await openCamp({ files });
  await run(500);
  files['camp.tmj'] = files['0.tmj'];
  files['camp.world'].maps[0].fileName = 'camp.tmj';
  const restore = world.snapshot();
  const { work } = await openCamp({ files }, { zones: ['camp'], world: { restore } });
  expect([...work.gatherers()].map(({ id }) => id)).toEqual(['camp#2']);
});

test('zones that are added join a range, and take their gatherers along when removed', async () => {
  const { files } = drawCamp(['BF..|T..F']);
  const source = campSource(files);
  const [, entry] = await source.open().index(new AbortController().signal);
  const alone = { ...files, 'camp.world': { maps: files['camp.world'].maps.slice(0, 1) } };
  const { world, work, run, watch } = await openCamp({ files: alone });
  await run(1000);
  const added = world.addZones(source, [entry]);
  await run(20_000);
  expect(work.stock().wood).toBe(6);
  await watch('1');
  await watch();
  added.remove();
  await run(1000);
  expect([...work.gatherers()]).toMatchObject([{ id: FORAGER, ...cell(1, 0) }]);
});

test.each([
  ['works on while it is in memory', ['0'], 6],
  ['goes with it if it is not in memory', [], 0],
])('a gatherer that has left a zone which is then removed %s', async (_, zones, wood) => {
  const camp = drawCamp(['B.T.|...F']);
  const { work, run, watch, added } = await openCampWithAnnex(camp);
  await watch('0', '1');
  work.order('1#4', middle(1, 0));
  await run(10_000, 100);
  await watch(...zones);
  added.remove();
  work.resume('1#4');
  await run(20_000, 100);
  expect(work.stock().wood).toBe(wood);
  await watch();
  expect([...work.gatherers()]).toEqual([]);
});

test('a spawned gatherer goes with the removed zone that has its entity', async () => {
  const camp = drawCamp(['B.T.|....']);
  const { world, work, run, watch, added } = await openCampWithAnnex(camp);
  await watch('1');
  const { id } = world.spawn('Forager', middle(6, 0));
  await watch();
  await run(20_000);
  expect(work.stock().wood).toBe(6);
  added.remove();
  await run(1000);
  expect([world.locate(id).state, [...work.gatherers()]]).toEqual(['destroyed', []]);
});

test('a gatherer is looked for once, however many zones are removed together', async () => {
  const { world, run, watch } = await openCamp(drawCamp(['B.T.']));
  const source = fakeSource(gridOfZones(20, 1, () => ({ y: 5000 })));
  const added = world.addZones(source, await source.open().index());
  const { id } = world.spawn('Forager', middle(1, 0));
  await run(100);
  await watch();
  const locate = vi.spyOn(world, 'locate');
  added.remove();
  await run(100);
  expect(locate.mock.calls).toEqual([[id]]);
});

test('a gatherer that starts away from its own zone is not taken for one that was erased', async () => {
  const camp = drawCamp(['F...|....|B...|....|....|....']);
  const { world, work, run, watch } = await openCamp(camp, { zones: [] });
  world.relocate('0#1', cell(9, 0));
  await watch('2', '4');
  work.order('0#1', middle(21, 0));
  await run(10_000, 100);
  await watch();
  await watch('2');
  expect(work.gatherer('0#1')).toMatchObject(cell(21, 0));
});

test('a checkpoint that an earlier plugin takes at a restore has the restored work', async () => {
  const work = gathering();
  const earlier = { start: (world) => world.on('restored', () => world.checkpoint()) };
  const source = campSource(drawCamp(['BF.T']).files);
  const { world } = await openTestWorld({ source, plugins: [earlier, work] });
  world.zones.get('0').pin('attached');
  await world.settled();
  world.checkpoint();
  world.update(30_000);
  expect(work.stock().wood).toBe(6);
  await world.respawn();
  await world.respawn();
  expect(work.stock().wood).toBe(0);
});

test('a save made in mid catch-up leaves its events for the listeners of the game that opens it', async () => {
  const first = await openCamp(VALLEY);
  first.work.advance(100_000);
  const restore = first.world.snapshot();
  await first.world.settled();
  const work = gathering();
  const source = campSource(VALLEY.files);
  const { world } = await openTestWorld({ source, plugins: [work], restore });
  const times = [];
  work.on('deposited', ({ timeMs }) => times.push(timeMs));
  expect(work.progress).toBe(0);
  await world.settled();
  expect(times).toHaveLength(6);
  expect(times).toEqual(first.heard('deposited').map(({ timeMs }) => timeMs));
});

test.each([[['0', '1']], [[]]])('a refresh reads a range again, with %j loaded', async (zones) => {
  const camp = drawCamp(['BF.|#.t.T'], RICH);
  const { world, work, ids, run, watch } = await openCamp(camp);
  async function redraw(row, legend) {
    Object.assign(camp.files, drawCamp([row], legend).files);
    world.refresh([`${ROOT}0.tmj`, `${ROOT}1.tmj`]);
    await world.settled();
    await run(60_000);
  }
  await watch(...zones);
  await run(1000);
  expect(work.gatherer(ids.F[0]).reason).toBe('no-route');
  // The wall and one tree are erased, and the other is given less.
  await redraw('BF.|..t..', { t: { type: 'Tree', wood: 9 } });
  expect(work.stock().wood).toBe(9);
  // The felled tree stays felled, and the base keeps its stock.
  await redraw('BF.|..tT.', RICH);
  expect(work.stock().wood).toBe(15);
  expect([...work.gatherers()]).toMatchObject([{ reason: 'no-work' }]);
});

test.each([0, 500])('a gatherer spawned %i ms before a save is gone with its map', async (ms) => {
  const { world, run } = await openCamp(drawCamp(['....|B..t'], RICH), { zones: ['0', '1'] });
  const [kept] = [1, 6].map((column) => world.spawn('Forager', middle(column, 0)));
  await run(ms);
  const later = await openCamp(drawCamp(['....']), { world: { restore: world.snapshot() } });
  await later.run(100);
  expect([...later.work.gatherers()].map(({ id }) => id)).toEqual([kept.id]);
});

test('a refresh of many maps does not go through every entity for each of them', async () => {
  const zones = Array.from({ length: 60 }, (_, index) => `${index}`);
  const camp = drawCamp([zones.map(() => 'BF.t....').join('|')], RICH);
  const { world, work, run } = await openCamp(camp, { zones });
  await run(100);
  const readAll = vi.spyOn(Links.prototype, 'readAll');
  world.refresh([`${ROOT}land.png`]);
  await world.settled();
  const passes = readAll.mock.calls.length;
  readAll.mockRestore();
  expect(passes).toBeLessThan(15);
  await run(30_000);
  expect(work.stock().wood).toBeGreaterThan(60);
});

test.each(['refreshed', 'added', 'removed'])(
  'a range is read once for many zones that are %s together',
  async (change) => {
    const camp = drawCamp([`BF.t${'|.'.repeat(20)}`], RICH);
    const { world, work, source, run, watch } = await openCamp(camp);
    const more = fakeSource(gridOfZones(5, 1, () => ({ y: 100 })));
    const entries = await more.open().index();
    const added = change === 'removed' && world.addZones(more, entries);
    await watch();
    await run(100);
    source.requested.length = 0;
    if (change === 'refreshed') world.refresh([`${ROOT}land.png`]);
    else if (added) added.remove();
    else world.addZones(more, entries);
    await run(30_000);
    expect([source.requested.length, work.stock().wood]).toEqual([21, 20]);
  },
);

test.each(['dispose', 'respawn'])('%s() in mid catch-up drops what is left of it', async (end) => {
  const { world, work, events } = await openCamp(VALLEY);
  world.checkpoint();
  work.advance(3_600_000);
  await world[end]();
  expect(events).toEqual([]);
});

test('a node that is relocated out of sight is worked at its new place', async () => {
  const { world, work, ids, run, watch } = await openCamp(drawCamp(['BF..|....|.#t.'], RICH));
  await watch();
  await run(1000);
  expect(work.gatherer(FORAGER).reason).toBe('no-route');
  world.relocate(ids.t[0], cell(5, 0));
  await world.settled();
  await run(30_000);
  expect([work.stock().wood, idsIn(world, 'unloaded')]).toEqual([20, ['0', '1', '2']]);
});

test('a crowd that is relocated to a zone costs one read of it', async () => {
  const camp = drawCamp(['BF..|....|rrr#t'], { ...RICH, r: { type: 'Rat' } });
  const { world, work, ids, run, watch } = await openCamp(camp);
  await watch();
  await run(1000);
  const peek = vi.spyOn(world, 'peek');
  for (const id of [...ids.r, ...ids.t]) world.relocate(id, cell(5, 0));
  await world.settled();
  expect(peek.mock.calls.map(([zone]) => zone.id)).toEqual(['1']);
  await run(30_000);
  expect(work.stock().wood).toBe(20);
});

test('a replay starts the work of its own level anew, seen or not, and no other', async () => {
  const camps = drawCamp(['BF..|..T.|#...|BF.t'], RICH);
  const list = [
    { name: 'West', zones: ['0', '1'] },
    { name: 'East', zones: ['2', '3'] },
  ];
  const { world, work, ids, run, watch } = await openCamp(camps, {
    zones: ['0', '3'],
    world: { levels: { list } },
  });
  const stocks = () => ids.B.map((id) => work.stock(id).wood);
  await watch();
  await run(30_000);
  expect(stocks()).toEqual([6, 20]);

  await world.restore(world.snapshot());
  const camera = world.observe({ x: 0, y: 0, width: 1, height: 1 });
  camera.travel();
  await world.settled();
  world.levels.replay(camera);
  await watch('0', '1');
  expect(stocks()).toEqual([0, 20]);
  expect(world.entity(ids.T[0]).get(ResourceNode).amounts).toEqual({ wood: 6 });
  expect(world.entity(ids.F[0])).toMatchObject(cell(1, 0));
  await run(30_000);
  expect(stocks()).toEqual([6, 40]);
});

test('routes follow an edit within which a listener makes another', async () => {
  const { world, work, run } = await openCamp(drawCamp(['BF#.T.']));
  const zone = world.zones.get('0');
  const mow = (column) => zone.setTile(column * 16, 0, 'ground', { id: 0 });
  world.on('editing', (_, { column }) => column === 2 && mow(5));
  await run(1000);
  mow(2);
  await run(30_000);
  expect(work.stock().wood).toBe(6);
});

test('a gatherer on the last row above a loaded zone is not fetched into it', async () => {
  const camp = drawCamp(['............|............', 'BF.........T|............']);
  Object.assign(camp.files['camp.world'].maps[1], { x: 0, y: 32 });
  const forager = camp.files['0.tmj'].layers[1].objects.find(({ type }) => type === 'Forager');
  // A tile object's anchor is at its bottom.
  Object.assign(forager, { gid: 1, y: 32 });
  const { world, run, watch } = await openCamp(camp);
  await run(100);
  await watch();
  await watch('1');
  const onStored = vi.fn();
  world.on('stored', onStored);
  for (let frame = 0; frame < 5; frame++) await run(16);
  expect(onStored).not.toHaveBeenCalled();
  await watch('0');
  await run(16);
  expect(world.entity(camp.ids.F[0]).zone.id).toBe('0');
});

test('a gatherer that stands a pixel inside a loaded zone is fetched into it, and stays', async () => {
  const camp = drawCamp(['........|........', 'BF......|........']);
  Object.assign(camp.files['camp.world'].maps[1], { x: 0, y: 32 });
  const forager = camp.files['0.tmj'].layers[1].objects.find(({ type }) => type === 'Forager');
  Object.assign(forager, { gid: 1, y: 32 });
  const { world, work, ids, run, watch } = await openCamp(camp);
  await watch();
  work.order(ids.F[0], { x: 100, y: 25 });
  await run(10_000);
  await watch('1');
  await run(16);
  expect(world.entity(ids.F[0])).toMatchObject({ y: 33, zone: { id: '1' } });
});

/** Map 1 lies below the camp, and map 2 far away with a tree whose anchor is at its bottom. */
function campAboveAMap() {
  const camp = drawCamp(['.....|..|...', 'BF.t.|..|..T'], { t: { type: 'Tree', wood: 2 } });
  const [, below, far] = camp.files['camp.world'].maps;
  Object.assign(below, { x: 0, y: 32 });
  far.x = 5000;
  Object.assign(camp.files['2.tmj'].layers[1].objects[0], { gid: 1, y: 32 });
  return camp;
}

test('a node that is relocated onto the last row above a loaded map is worked there', async () => {
  const { world, work, ids, run, watch } = await openCamp(campAboveAMap());
  await run(100);
  await watch('1');
  world.relocate(ids.T[0], { x: 16, y: 32 });
  await run(16);
  await run(30_000);
  expect([world.locate(ids.T[0]).zone.id, work.stock().wood]).toEqual(['0', 8]);
});

test.each([
  ['in memory', ['0', '2']],
  ['out of sight', []],
])('a node that is moved %s to the last row of a map is filed in that map', async (_, zones) => {
  const { world, ids, run, watch } = await openCamp(campAboveAMap());
  await run(100);
  await watch(...zones);
  world.relocate(ids.T[0], { x: 16, y: 32 });
  await run(16);
  await run(5000);
  const { things } = world.snapshot().world.plugins.gathering;
  expect(things.find(({ id }) => id === ids.T[0]).zone).toBe('0');
});

test('a gatherer that starts in a zone which is still loading is not taken for one drawn there', async () => {
  const camp = drawCamp(['F...|....|B...|....|....|....']);
  let finishLoading;
  const loading = new Promise((resolve) => {
    finishLoading = resolve;
  });
  const before = (id) => id === '2' && loading;
  const { world, work, run, watch } = await openCamp(camp, { zones: [], before });
  world.on('spawned', ({ id }) => id === '0#1' && finishLoading());
  world.relocate('0#1', cell(8, 0));
  await watch('2', '4');
  work.order('0#1', middle(21, 0));
  await run(10_000, 100);
  await watch();
  await watch('2');
  expect(work.gatherer('0#1')).toMatchObject(cell(21, 0));
});

test('a node that moves where maps overlap stays in the map that the world has it in', async () => {
  const camp = drawCamp(['BF.t|....'], { t: { type: 'Tree', wood: 500 } });
  camp.files['camp.world'].maps[1].x = 32;
  const { world, ids, run } = await openCamp(camp, { zones: ['0', '1'] });
  const tree = world.entity(ids.t[0]);
  tree.moveTo(40, 0);
  await run(5000);
  const { things } = world.snapshot().world.plugins.gathering;
  expect([tree.zone.id, things.find(({ id }) => id === tree.id).zone]).toEqual(['0', '0']);
});

test.each([[['0']], [[]]])(
  'a save in any listener is followed by all the later events, with %j loaded',
  async (zones) => {
    const camp = drawCamp(['BF.Tr'], { r: { type: 'Tree', wood: 2, regrowMs: 4000 } });
    const { world, work, events, run, watch } = await openCamp(camp);
    await watch(...zones);
    const saves = [];
    for (const name of ['harvested', 'depleted', 'regrown', 'deposited', 'stateChanged'])
      work.on(name, () => saves.push(world.snapshot()));
    await run(15_000);
    expect(events.filter(({ name }) => name === 'depleted').length).toBeGreaterThan(1);
    for (const [index, restore] of saves.entries()) {
      const later = await openCamp(camp, { zones, world: { restore } });
      expect(later.events).toEqual(events.slice(index + 1));
    }
  },
);

test('a replay that a listener asks for does not tell the rest of what it has undone', async () => {
  const camp = drawCamp(['BF.t'], { t: { type: 'Tree', wood: 2 } });
  const levels = { list: [{ name: 'Camp', zones: ['0'] }] };
  const { world, work, events, heard, run } = await openCamp(camp, { world: { levels } });
  const camera = world.observe({ x: 0, y: 0, width: 1, height: 1 });
  await Promise.all([camera.travel().done, world.settled()]);
  work.on('harvested', () => world.levels.replay(camera));
  world.on('restored', () => events.splice(0));
  await run(1000);
  expect([work.gatherer(camp.ids.F[0]).cargo, heard('depleted')]).toEqual([{}, []]);
});
