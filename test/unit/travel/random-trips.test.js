import fc from 'fast-check';
import { expect, test } from 'vitest';
import { badFile } from '../../../src/base/errors.ts';
import { MOMENTS, nextTask, TENTS, TwoPlayerGame, ZONES } from '../../support/two-player-game.js';

const IDS = [...ZONES, ...TENTS].map(({ id }) => id);
const PAST_EVERY_DELAY_MS = 5000;

const oneOf = (list, pick) => list[pick % list.length];
const levelName = (isSecond) => (isSecond ? 'cave' : 'meadow');

/** What a game may do at any moment. `camera` is one player's, and `other` is the other's. */
const ACTIONS = {
  travel({ game, camera, who, pick, flag }) {
    const fade = who === 0 && pick % 2 === 0 ? game.fade : undefined;
    game.follow(camera.travel(oneOf(IDS, pick), { releaseFirst: flag, fade }));
  },
  goOn: ({ game, camera }) => game.follow(camera.travel()),
  enter: ({ game, world, camera, flag }) =>
    game.follow(world.levels.enter(camera, levelName(flag))),
  prefetch: ({ world, flag }) => world.levels.prefetch(levelName(flag)),
  retry({ game }) {
    const failed = game.trips.findLast(({ state }) => state === 'failed');
    if (failed) game.follow(failed.retry());
  },
  leadOrc({ world, pick }) {
    const orc = oneOf(world.query([], { type: 'Orc' }), pick);
    if (orc?.zone.space !== 'tent') orc?.moveTo((orc.x + 100) % 300, orc.y);
  },
  die: ({ camera }) => camera.player?.destroy(),
  leave: ({ camera }) => camera.dispose(),
  save: ({ world, saves }) => saves.push(world.snapshot()),
  restore({ game, world, saves, pick, flag }) {
    if (saves.length === 0) return undefined;
    const restoring = world.restore(oneOf(saves, pick));
    // Whoever is in a tent must leave it, since a restore removes added zones.
    if (flag || game.added) for (const camera of game.cameras) game.follow(camera.travel());
    return restoring;
  },
  checkpoint: ({ world }) => world.checkpoint(),
  async respawn({ game, world, camera, other }) {
    if (!world.hasCheckpoint) return;
    const respawning = world.levels.respawn(camera);
    game.follow(other.travel());
    game.follow(await respawning);
  },
  async replay({ game, world, camera, other }) {
    if (!world.levels.current) return;
    const replaying = world.levels.replay(camera);
    game.follow(other.travel());
    game.follow(await replaying);
  },
  pitchTents({ game, world, tentEntries }) {
    if (!world.zones.has(TENTS[0].id)) game.added = world.addZones(game.tents, tentEntries);
  },
  reload: ({ world, pick }) => world.zones.get(oneOf(IDS, pick))?.reload(),
  refresh: ({ world, pick }) => world.refresh([`https://game.test/${oneOf(IDS, pick)}.map`]),
  finish: ({ game, pick }) => oneOf(game.pending, pick)?.finish(),
  fail: ({ game, pick }) => oneOf(game.pending, pick)?.fail(badFile('file', 'is broken')),
  quit({ game, world, flag }) {
    game.hasQuit ||= flag;
    if (flag) world.dispose();
  },
};

/** What happens only between updates. */
const PAUSES = {
  async wait(game, { pick, flag: downloadsEnd }) {
    for (let frame = 0; frame <= 2 * pick; frame++) {
      if (downloadsEnd) game.finishPending();
      game.world.update(20);
      await nextTask();
    }
  },
  walk(game, { who, pick, flag: isOntoExit }) {
    const camera = game.cameras[who];
    const { player, space, isDisposed, isWithdrawn } = camera;
    if (game.hasQuit || isDisposed || isWithdrawn || player?.zone.space !== space) return;
    const y = isOntoExit ? 82 : 50;
    player.moveTo((pick % 3) * 100 + y, y);
    camera.moveTo(player.x - 5, y - 5);
  },
  strikeTents(game) {
    const isInTent = ({ space, player }) => [space, player?.zone.space].includes('tent');
    if (!game.hasQuit && !game.cameras.some(isInTent)) game.added?.remove();
  },
  rejoin(game, { who }) {
    if (game.cameras[who].isDisposed && !game.hasQuit) game.cameras[who] = game.join(who);
  },
};

const weighted = (weight, values) => ({ weight, arbitrary: fc.constantFrom(...values) });
const step = fc.record({
  kind: fc.oneof(
    weighted(6, Object.keys({ ...ACTIONS, ...PAUSES })),
    weighted(4, ['travel', 'walk', 'save', 'fail', 'rejoin']),
    weighted(4, ['wait']),
  ),
  moment: fc.oneof(weighted(3, ['now']), weighted(2, MOMENTS)),
  who: fc.nat(1),
  pick: fc.nat(17),
  flag: fc.boolean(),
});

async function play(steps, frameBudgetMs, hasStarted) {
  const game = await new TwoPlayerGame().open({ frameBudgetMs });
  const shared = { game, world: game.world, saves: [] };
  shared.tentEntries = await game.tents.open().index();
  async function act(step) {
    const [camera, other] = [game.cameras[step.who], game.cameras[1 - step.who]];
    try {
      if (!game.hasQuit) await ACTIONS[step.kind]({ ...shared, ...step, camera, other });
    } catch (error) {
      game.note(error);
    }
  }

  if (hasStarted) await game.settle();
  for (const step of steps) {
    if (step.kind in PAUSES) await PAUSES[step.kind](game, step);
    else if (step.moment === 'now') act(step);
    else game.plan(step.moment, () => act(step));
  }
  await game.settle();
  expect([game.isDark, game.trips.some(({ state }) => state === 'loading')]).toEqual([
    false,
    false,
  ]);
  if (!game.hasQuit) {
    await expectToPlayOn(game);
    await expectToLetGo(game);
  }
  expectToEnd(game);
  for (const restore of shared.saves.slice(-2)) await expectToGoOnFrom(restore);
}

function expectOnPlayer({ space, x, y, player, isWithdrawn }) {
  expect([isWithdrawn, space, x + 5, y + 5]).toEqual([
    false,
    player.zone.space,
    player.x,
    player.y,
  ]);
  if (!player.zone.error) expect(player.zone.state).toBe('attached');
}

async function expectToPlayOn(game) {
  for (const who of [0, 1]) {
    PAUSES.rejoin(game, { who });
    await game.settle();
    const camera = game.cameras[who];
    const isLast = ({ observer, state }) => observer === camera && state !== 'replaced';
    if (camera.player && game.trips.findLast(isLast)?.state !== 'failed') expectOnPlayer(camera);

    const trip = camera.travel(IDS[4 * who]);
    await game.settle();
    expect([trip.state, camera.player.zone]).toEqual(['arrived', trip.zone]);
    expect(game.world.levels.current.name).toBe(trip.zone.space);
  }
}

/** No trip has left a pin or a lease behind, and no entity is lost. */
async function expectToLetGo(game) {
  const { world, cameras } = game;
  for (const camera of cameras) camera.dispose();
  // It takes the place of any earlier prefetch.
  world.levels.prefetch('meadow');
  world.update(0);
  world.update(PAST_EVERY_DELAY_MS);
  await game.settle();
  const holders = new Set(world.assets.list().flatMap(({ holders }) => holders));
  expect([...holders].sort()).toEqual(['cave', 'meadow 0,0', 'meadow, fetched ahead']);

  for (const { id } of ZONES) world.zones.get(id).pin();
  await game.settle();
  const orcs = world.query([], { paused: true, type: 'Orc' }).map(({ id }) => id);
  expect(orcs.sort()).toEqual(ZONES.map(({ id }) => `${id}#1`).sort());
}

function expectToEnd(game) {
  game.world.dispose();
  expect([game.errors, game.living, game.pending, game.world.assets.list()].flat()).toEqual([]);
}

async function expectToGoOnFrom(restore) {
  const game = new TwoPlayerGame();
  game.source.gated = false;
  await game.open({ restore });
  await game.settle();
  for (const { space, player, isWithdrawn } of game.cameras)
    expect([isWithdrawn, space]).toEqual([false, player.zone.space]);
  expectToEnd(game);
}

test('whatever two players do, from any hook or listener, each trip ends and the game plays on', async () => {
  const steps = fc.array(step, { minLength: 1, maxLength: 60, size: 'max' });
  const property = fc.asyncProperty(steps, fc.constantFrom(Infinity, 0), fc.boolean(), play);
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
