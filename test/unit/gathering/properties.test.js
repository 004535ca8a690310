import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Gatherer, ResourceNode } from '../../../src/gathering/index.ts';
import { cell, drawCamp, GRASS, middle, openCamp, WALL } from '../../support/camp.js';

const SETTINGS = { seed: 6, numRuns: Number(process.env.ZONEKIT_RUNS ?? 25) };
const [WIDTH, HEIGHT] = [7, 6];
const ZONES = ['0', '1', '2', '3'];
const LEGEND = {
  t: { type: 'Tree', wood: 25, solid: true },
  s: { type: 'Stone', stone: 7, metal: 9 },
  r: { type: 'Tree', wood: 3, regrowMs: 9000 },
  c: { type: 'Crate', solid: true },
};

const camps = (letters) =>
  fc
    .array(fc.constantFrom(...`${'.'.repeat(44)}#######${letters}`), {
      minLength: WIDTH * HEIGHT * ZONES.length,
      maxLength: WIDTH * HEIGHT * ZONES.length,
    })
    .map((cells) => {
      const rows = cells.join('').match(new RegExp(`.{${WIDTH * ZONES.length}}`, 'g'));
      return rows.map((row) => row.match(new RegExp(`.{${WIDTH}}`, 'g')).join('|'));
    });

const deeds = (kinds) =>
  fc.record({
    kind: fc.constantFrom(...kinds),
    column: fc.nat(WIDTH * ZONES.length - 1),
    row: fc.nat(HEIGHT - 1),
    pick: fc.nat(),
  });

const stretches = (kinds) =>
  fc.array(
    fc.record({
      ms: fc.oneof(fc.integer({ min: 1, max: 3000 }), fc.integer({ min: 1, max: 30_000 })),
      deed: deeds(kinds),
      watched: fc.subarray(ZONES),
      interruption: fc.constantFrom('none', 'none', 'restore', 'reopen'),
      isHurried: fc.boolean(),
    }),
    { minLength: 5, maxLength: 14 },
  );

const configOf = (range) => ({ gatherers: { Worker: { range } } });
const ranges = fc.integer({ min: 5, max: 30 });
const HARMLESS = ['none', 'none', 'send', 'join', 'stop', 'resume', 'hire', 'wall', 'clear'];
const ALL = [...HARMLESS, 'plant', 'build', 'destroy', 'move', 'upgrade', 'refill'];

/** Does to a game what a player might. `load` makes sure that zones are there to do it in. */
async function perform({ kind, column, row, pick }, game, load) {
  const { world, work, ids } = game;
  const among = (letters) => {
    const all = [...letters].flatMap((letter) => ids[letter] ?? []);
    return all[pick % all.length];
  };
  const [gatherer, place] = [among('FMW'), middle(column, row)];
  const isThere = gatherer && world.locate(gatherer).state !== 'destroyed';
  const spawned = { hire: 'Worker', plant: 'Tree', build: 'Base' }[kind];
  if (spawned) world.spawn(spawned, { ...place, id: `${spawned} ${world.timeMs}` });
  if (kind === 'send' && isThere) work.order(gatherer, place);
  if (kind === 'stop' && isThere) work.stop(gatherer);
  if (kind === 'resume' && isThere) work.resume(gatherer);
  if (kind === 'join' && isThere && ids.B && world.locate(among('B')).state !== 'destroyed') {
    work.order(gatherer, among('B'));
  }
  if (!['wall', 'clear', 'destroy', 'move', 'upgrade', 'refill'].includes(kind)) return;

  await load();
  const [zone] = world.zonesAt(place);
  const { x, y } = cell(column, row);
  if (kind === 'wall' || kind === 'clear') {
    zone.setTile(place.x, place.y, 'ground', kind === 'wall' ? WALL : GRASS);
  }
  if (kind === 'destroy') world.entity(among('FMtTcB'))?.destroy();
  if (kind === 'move') world.entity(among('FMtTcB'))?.moveTo(x, y);
  if (kind === 'upgrade' && isThere) world.entity(gatherer).get(Gatherer).capacity += 3;
  const node = kind === 'refill' && world.entity(among('tTs'));
  if (node) node.get(ResourceNode).amounts.wood = 11;
}

/** All that a player can see, once every zone is loaded. */
async function outcomeOf({ world, work, watch }) {
  await watch(...ZONES);
  const byId = (a, b) => (a.id < b.id ? -1 : 1);
  const entities = [...world.zones.values()].flatMap((zone) => [...zone.entities]).sort(byId);
  return {
    stock: work.stock(),
    gatherers: [...work.gatherers()].sort(byId),
    entities: entities.map((entity) => ({
      ...{ id: entity.id, x: entity.x, y: entity.y, zone: entity.zone.id },
      amounts: entity.has(ResourceNode) && entity.get(ResourceNode).amounts,
      gatherer: entity.has(Gatherer) && entity.get(Gatherer),
    })),
  };
}

async function playWatched(camp, config, plan) {
  const game = await openCamp(camp, { zones: ZONES, config });
  for (const { ms, deed } of plan) {
    await perform(deed, game, () => {});
    await game.run(ms, 500);
  }
  return { ...(await outcomeOf(game)), events: game.events };
}

/** Hurried stretches are not waited for, so that the next deed or save finds the simulation behind. */
async function playDistracted(camp, config, plan) {
  let game = await openCamp(camp, { zones: ZONES, config });
  const events = [];
  for (const { ms, deed, watched, interruption, isHurried } of plan) {
    await perform(deed, game, () => game.watch(...ZONES));
    game.pin(...watched);
    game.world.update(ms);
    if (!isHurried) await game.world.settled();
    if (interruption === 'none') continue;
    const restore = JSON.parse(JSON.stringify(game.world.snapshot()));
    if (interruption === 'restore') {
      await game.world.restore(restore);
    } else {
      events.push(...game.events);
      game.world.dispose();
      game = await openCamp(camp, { zones: watched, config, world: { restore } });
    }
  }
  return { ...(await outcomeOf(game)), events: [...events, ...game.events] };
}

test('a run that is watched equals one that is unloaded, saved and restored at random', async () => {
  let deposits = 0;
  const inputs = [camps('BFMWTTtSsrc'), ranges, stretches(ALL)];
  const property = fc.asyncProperty(...inputs, async (rows, range, plan) => {
    const camp = drawCamp(rows, LEGEND);
    const watched = await playWatched(camp, configOf(range), plan);
    expect(await playDistracted(camp, configOf(range), plan)).toEqual(watched);
    deposits += watched.events.filter(({ name }) => name === 'deposited').length;
  });
  await fc.assert(property, SETTINGS);
  expect(deposits).toBeGreaterThan(5 * SETTINGS.numRuns);
});

test('nodes, cargo and stock add up to the same for each resource', async () => {
  const totalsOf = ({ stock, gatherers, entities }) => {
    const all = [stock, ...gatherers.map(({ cargo }) => cargo), ...entities.map((e) => e.amounts)];
    const sum = (kind) => all.reduce((total, amounts) => total + (amounts[kind] ?? 0), 0);
    return ['wood', 'stone', 'metal'].map(sum);
  };
  let stocked = 0;
  const inputs = [camps('BFMWTTtSsc'), ranges, stretches(HARMLESS)];
  const property = fc.asyncProperty(...inputs, async (rows, range, plan) => {
    const camp = drawCamp(rows, LEGEND);
    const count = (letter) => camp.ids[letter]?.length ?? 0;
    const outcome = await playDistracted(camp, configOf(range), plan);
    expect(totalsOf(outcome)).toEqual([
      6 * count('T') + 25 * count('t'),
      3 * count('S') + 7 * count('s'),
      9 * count('s'),
    ]);
    stocked += outcome.stock.metal;
  });
  await fc.assert(property, SETTINGS);
  expect(stocked).toBeGreaterThan(SETTINGS.numRuns);
});
