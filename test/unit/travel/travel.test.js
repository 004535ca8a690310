import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ATTEMPTS } from '../../../src/base/retry.ts';
import { component, floors, rooms, ZonekitError } from '../../../src/node.ts';
import {
  blindView,
  fakeSource,
  frames,
  gridOfZones,
  idsIn,
  middleOf,
  openTestWorld,
} from '../../support/fake-source.js';

const marker = (id, type, name, x, y) => ({ id: `${id}#${name}`, type, name, x, y });

/** Nine zones in a row and a cellar below. Markers are 4 wide, so each middle is 2 further on. */
const ZONES = [
  ...gridOfZones(9, 1, (id) => ({
    objects:
      id === '4,0'
        ? []
        : [marker(id, 'PlayerSpawn', 'spawn', 18, 18), marker(id, 'Entry', 'gate', 68, 28)],
  })),
  { id: 'cellar', x: 0, y: 0, space: 'below', type: 'Cellar' },
];

async function startedGame({ zones = ZONES, observer, ...options } = {}) {
  const source = fakeSource(zones);
  const opened = await openTestWorld({ source, ...options });
  const { world, log } = opened;
  world.on('travelled', (to, from) => log.push(`travelled ${to.id} from ${from?.id}`));
  const camera = world.observe({
    x: 500,
    y: 0,
    width: 10,
    height: 10,
    id: 'camera',
    player: 'Hero',
    ...observer,
  });
  const trip = camera.travel();
  await world.settled();
  const atStart = log.splice(0);
  return { ...opened, source, camera, trip, atStart };
}

const placeOf = ({ x, y }) => [x, y];

describe('starting', () => {
  test('a game starts at the first zone’s PlayerSpawn, with a player from a prefab', async () => {
    const Health = component('Health', { hp: 3 });
    const { camera, trip, atStart, source } = await startedGame({ prefabs: { Hero: [Health] } });
    expect(trip).toMatchObject({ state: 'arrived', progress: 1 });
    expect([placeOf(camera.player), placeOf(camera)]).toEqual([
      [20, 20],
      [15, 15],
    ]);
    expect(camera.player.get(Health).hp).toBe(3);
    expect(atStart).toContain('travelled 0,0 from undefined');
    expect(source.requested()).toEqual(['0,0', '1,0']);
  });

  test('a saved game goes on where it was, with the one player that it had', async () => {
    const { world, camera } = await startedGame();
    camera.travel('cellar');
    await world.settled();
    camera.player.moveTo(7, 8);
    const later = await startedGame({ restore: world.snapshot() });
    expect(later.atStart).toContain('travelled cellar from undefined');
    expect(later.world.query([], { type: 'Hero' })).toMatchObject([
      { x: 7, y: 8, zone: { id: 'cellar' } },
    ]);
    expect(later.camera).toMatchObject({ x: 45, y: 45, space: 'below' });
  });

  test('a saved game goes on in its own room in a window of another size', async () => {
    const policy = rooms();
    const { world, camera } = await startedGame({ policy });
    camera.travel('4,0');
    await world.settled();
    const observer = { width: 300, height: 60 };
    const later = await startedGame({ policy, observer, restore: world.snapshot() });
    expect(idsIn(later.world, 'attached')).toEqual(['4,0']);
    expect(placeOf(later.camera)).toEqual([300, 20]);
  });

  test('a respawn keeps the middle of an observer that has been resized since', async () => {
    const { world, camera } = await startedGame({ policy: rooms() });
    world.checkpoint();
    camera.resize(300, 60);
    await world.respawn();
    expect(idsIn(world, 'attached')).toEqual(['0,0']);
    expect(placeOf(camera)).toEqual([-130, -10]);
  });

  test('a game saved in a space that is gone goes on from the start, with its player as it was', async () => {
    const Health = component('Health', { hp: 3 });
    const prefabs = { Hero: [Health] };
    const { world, camera } = await startedGame({ prefabs });
    camera.travel('cellar');
    await world.settled();
    camera.player.get(Health).hp = 1;
    const zones = ZONES.filter(({ id }) => id !== 'cellar');
    const later = await startedGame({ prefabs, zones, restore: world.snapshot() });
    expect(later.world.query(Health)).toHaveLength(1);
    expect(later.camera.player).toMatchObject({ x: 20, y: 20, zone: { id: '0,0' } });
    expect(later.camera.player.get(Health).hp).toBe(1);
  });

  describe.each(['at opening', 'just before the trip'])('a save that is restored %s', (when) => {
    async function goOnIn(zones) {
      const { world, camera } = await startedGame();
      camera.travel('5,0');
      await world.settled();
      const restore = world.snapshot();
      if (when === 'at opening') return (await startedGame({ zones, restore })).camera;
      const later = await startedGame({ zones });
      await Promise.all([later.world.restore(restore), later.camera.travel().done]);
      return later.camera;
    }

    test('goes on from the start if its zone is gone', async () => {
      const camera = await goOnIn(ZONES.filter(({ id }) => id !== '5,0'));
      expect(camera.player).toMatchObject({ x: 20, y: 20, zone: { id: '0,0' } });
    });

    test('goes on where it was if another zone has taken that one’s place', async () => {
      const renamed = (zone) => (zone.id === '5,0' ? { ...zone, id: 'new', objects: [] } : zone);
      const camera = await goOnIn(ZONES.map(renamed));
      expect(camera.player).toMatchObject({ x: 520, y: 20, zone: { id: 'new' } });
    });
  });

  test('a save made before the first trip arrives is a new game', async () => {
    const { world } = await openTestWorld({ source: fakeSource(ZONES) });
    world.observe({ ...middleOf(5), id: 'camera' }).travel();
    const { camera } = await startedGame({ restore: world.snapshot() });
    expect(placeOf(camera.player)).toEqual([20, 20]);
  });
});

describe('a trip', () => {
  test.each([
    ['5,0', 'gate', [570, 30]],
    ['5,0', 'nowhere', [520, 20]],
    ['4,0', undefined, [450, 50]],
  ])(
    'to %s at %s ends at the Entry, else the PlayerSpawn, else the middle',
    async (id, entry, place) => {
      const { world, camera } = await startedGame();
      camera.travel(id, { entry });
      await world.settled();
      expect([camera.x + 5, camera.y + 5]).toEqual(place);
      expect(placeOf(camera.player)).toEqual(place);
    },
  );

  test('switches within one update, in order', async () => {
    const seen = [];
    let game;
    const note = (what) =>
      seen.push(`${what}: player in ${game.camera.player.zone.id}, camera in ${game.camera.space}`);
    const Echo = component(
      'Echo',
      {},
      { arrive: (_, __, from) => note(`component, from ${from.id}`) },
    );
    game = await startedGame({ prefabs: { Cellar: [Echo] } });
    const { world, camera } = game;
    world.zones.get('cellar').pin();
    await world.settled();
    for (const event of ['detached', 'attached', 'travelled'])
      world.on(event, ({ id }) => note(`${event} ${id}`));
    camera.travel('cellar');
    expect(seen).toEqual([]);
    world.update(16);
    expect(seen).toEqual([
      'detached 0,0: player in 0,0, camera in main',
      'attached cellar: player in 0,0, camera in main',
      'component, from 0,0: player in cellar, camera in below',
      'travelled cellar: player in cellar, camera in below',
    ]);
  });

  test('tells what outlives zones in the zone too, and then the zone’s listeners', async () => {
    const seen = [];
    const Echo = component('Echo', {}, { arrive: (_, { type }) => seen.push(type) });
    const { world, camera } = await startedGame({ prefabs: { Hero: [Echo], Ghost: [Echo] } });
    expect(seen.splice(0)).toEqual(['Hero']);
    world.spawn('Ghost', { x: 5, y: 5, outlivesZones: true });
    world.zones.get('1,0').on('travelled', () => seen.push('zone'));
    camera.travel('1,0');
    await world.settled();
    expect(seen).toEqual(['Hero', 'zone']);
  });

  test('runs no arrive hook of a component that an earlier one has removed', async () => {
    const seen = [];
    const note = (name) => () => seen.push(name);
    const Curse = component('Curse', {}, { arrive: note('arrive'), despawn: note('despawn') });
    const Cure = component('Cure', {}, { arrive: (_, hero) => hero.remove(Curse) });
    await startedGame({ prefabs: { Hero: [Cure, Curse] } });
    expect(seen).toEqual(['despawn']);
  });

  test('asked for twice in one frame is one switch and one event', async () => {
    const { world, camera, log } = await startedGame();
    expect(camera.travel('5,0')).toBe(camera.travel('5,0'));
    await world.settled();
    expect(log.filter((line) => /^(travelled|attached)/.test(line))).toEqual([
      'attached 5,0',
      'travelled 5,0 from 0,0',
    ]);
  });

  test('to a slow zone arrives only once its colliders exist, and those of all on screen', async () => {
    const colliders = new Set();
    const physics = {
      *prepare({ id }) {
        yield;
        colliders.add(id);
      },
    };
    const { world, camera, source } = await startedGame({
      plugins: [physics],
      observer: { width: 60 },
    });
    let atArrival;
    world.on('travelled', () => {
      atArrival = [colliders.has('5,0'), colliders.has('4,0'), idsIn(world, 'attached')];
    });
    source.gated = true;
    const trip = camera.travel('5,0');
    for (const id of ['5,0', '4,0']) {
      await frames(world);
      world.update(1000);
      expect([trip.state, placeOf(camera.player), idsIn(world, 'attached')]).toEqual([
        'loading',
        [20, 20],
        ['0,0'],
      ]);
      source.last(id).finish();
    }
    await frames(world);
    expect(atArrival).toEqual([true, true, ['4,0', '5,0']]);
  });

  test.each([false, true])(
    'that fails leaves the player in place, and can be retried (releaseFirst: %s)',
    async (releaseFirst) => {
      const { world, camera, source } = await startedGame();
      source.gated = true;
      const trip = camera.travel('5,0', { releaseFirst });
      await frames(world);
      expect(world.zones.get('0,0').state).toBe(releaseFirst ? 'unloaded' : 'attached');
      source.gated = false;
      source.last('5,0').fail(new Error('no such luck'));
      await world.settled();
      await expect(trip.done).rejects.toThrow('5,0.map: no such luck');
      expect([placeOf(camera.player), idsIn(world, 'attached')]).toEqual([[20, 20], ['0,0']]);

      const again = trip.retry();
      await world.settled();
      expect([again.state, idsIn(world, 'attached')]).toEqual(['arrived', ['5,0']]);
    },
  );

  test('arrives between two neighbours that keep failing, and never at the same time', async () => {
    const { world, camera, source } = await startedGame();
    const outage = new ZonekitError({ code: 'network', reason: 'down', transient: true });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    async function failForNow(id) {
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        source.last(id).fail(outage);
        await vi.advanceTimersByTimeAsync(1000);
      }
      await frames(world);
    }
    source.gated = true;
    camera.resize(150, 10);
    await frames(world);
    const trip = camera.travel('4,0');
    await frames(world);
    source.last('4,0').finish();
    await frames(world);

    await failForNow('3,0');
    world.update(2000);
    await frames(world);
    expect([world.zones.get('3,0').status, trip.state]).toEqual(['loading', 'loading']);
    await failForNow('5,0');
    expect(trip.state).toBe('arrived');
  });

  test('is refused for anything but an id', async () => {
    const { world, camera } = await startedGame();
    for (const goal of [world.zones.get('5,0'), { entry: 'gate' }, null, 5])
      expect(() => camera.travel(goal)).toThrow('travel() takes a zone’s id');
  });

  test('to no zone fails, and leaves the trip under way alone', async () => {
    const { world, camera, errors } = await startedGame();
    const real = camera.travel('5,0');
    await expect(camera.travel('atlantis').done).rejects.toThrow('"atlantis"');
    await world.settled();
    expect([real.state, errors.splice(0).length]).toEqual(['arrived', 1]);
  });

  test.each([
    ['a newer trip', ({ camera }) => camera.travel('8,0')],
    ['a restore', ({ world }) => world.restore(world.snapshot())],
    ['disposing of the observer', ({ camera }) => camera.dispose()],
    ['disposing of the world', ({ world }) => world.dispose()],
  ])('is replaced by %s: its promise settles and its download stops', async (_, interrupt) => {
    const game = await startedGame();
    game.source.gated = true;
    const trip = game.camera.travel('5,0');
    await frames(game.world);
    game.source.gated = false;
    interrupt(game);
    await Promise.all([game.world.settled(), trip.done]);
    expect([trip.state, game.source.last('5,0').signal.aborted]).toEqual(['replaced', true]);
  });

  test('loads behind a fade, and switches once that is dark', async () => {
    const { world, camera, log } = await startedGame();
    let darken;
    const fade = (direction) => {
      log.push(`fade ${direction}`);
      return new Promise((resolve) => {
        darken ??= resolve;
      });
    };
    camera.travel('cellar', { fade });
    await frames(world);
    expect(log).toEqual(['fade out', 'loaded cellar']);
    darken();
    await world.settled();
    expect(log.filter((line) => /^(fade|travelled)/.test(line)).slice(1)).toEqual([
      'travelled cellar from 0,0',
      'fade in',
    ]);
  });
});

describe('a trip that is asked for', () => {
  test.each(['detached', 'attached', 'exited', 'entered'])(
    'again by a listener of %s in its own switch is still one switch',
    async (event) => {
      const { world, camera, log } = await startedGame();
      const trip = camera.travel('cellar');
      const again = [];
      world.on(event, () => again.push(camera.travel('cellar')));
      await world.settled();
      expect(again).toEqual([trip]);
      expect(log.filter((line) => /^travelled/.test(line))).toEqual(['travelled cellar from 0,0']);
    },
  );

  test('in the switch that starts the game comes from the first zone', async () => {
    const { world } = await openTestWorld({ source: fakeSource(ZONES) });
    const camera = world.observe(middleOf(0));
    const froms = [];
    world.on('travelled', (_, from) => froms.push(from?.id));
    world.on('attached', ({ id }) => id === '0,0' && camera.travel('cellar'));
    camera.travel();
    await world.settled();
    expect(froms).toEqual([undefined, '0,0']);
  });

  test('while the world is disposed, or afterwards, ends', async () => {
    const { world, camera } = await startedGame();
    const trips = [];
    world.on('detached', () => trips.push(camera.travel('5,0')));
    world.dispose();
    trips.push(camera.travel('8,0'));
    expect(trips.map(({ state }) => state)).toEqual(['replaced', 'replaced']);
  });

  test.each([
    [undefined, 'cellar'],
    ['5,0', '5,0'],
  ])('just after a restore comes after it (to %s)', async (id, expected) => {
    const { world, camera } = await startedGame();
    camera.travel('cellar');
    await world.settled();
    const save = world.snapshot();
    camera.travel('8,0');
    await world.settled();
    void world.restore(save);
    const trip = camera.travel(id);
    await trip.done;
    expect([trip.state, camera.player.zone.id]).toEqual(['arrived', expected]);
    expect(idsIn(world, 'attached')).toEqual([expected]);
  });

  test('with no zone, in a new game that follows a saved one, goes to the start', async () => {
    const blank = (await openTestWorld({ source: fakeSource(ZONES) })).world.snapshot();
    const { world, camera } = await startedGame();
    camera.travel('cellar');
    await world.settled();
    await world.restore(world.snapshot());
    await world.restore(blank);
    camera.travel();
    await world.settled();
    expect(camera.player).toMatchObject({ x: 20, y: 20, zone: { id: '0,0' } });
  });
});

describe('the player', () => {
  const knight = marker('0,0', 'Knight', 'knight', 40, 40);
  const zones = ZONES.map((zone) => (zone.id === '0,0' ? { ...zone, objects: [knight] } : zone));

  async function asDrawnKnight() {
    const game = await startedGame({ zones, observer: { player: undefined } });
    game.camera.player = game.world.entity(knight.id);
    return game;
  }

  test.each([false, true])(
    'that was drawn comes along (releaseFirst: %s)',
    async (releaseFirst) => {
      const { world, camera } = await asDrawnKnight();
      for (const id of ['5,0', 'cellar', '0,0']) {
        camera.travel(id, { releaseFirst });
        await world.settled();
        expect(world.query([], { type: 'Knight', paused: true })).toMatchObject([{ zone: { id } }]);
      }
      camera.player = undefined;
      expect(world.entity(knight.id).outlivesZones).toBe(false);
    },
  );

  test.each(['drawn', 'spawned'])(
    'that was %s outlives zones through a restore, and only while it is the player',
    async (kind) => {
      const { world, camera } = await asDrawnKnight();
      if (kind === 'spawned') camera.player = world.spawn('Squire', { x: 40, y: 40 });
      const { id } = camera.player;
      await world.restore(world.snapshot());
      await world.settled();
      expect(world.entity(id).outlivesZones).toBe(true);
      camera.player = undefined;
      expect(world.entity(id).outlivesZones).toBe(false);
    },
  );

  test('that was drawn goes back to its zone once its observer is disposed of', async () => {
    const { world, camera } = await asDrawnKnight();
    camera.dispose();
    world.update(5000);
    await world.settled();
    expect(world.locate(knight.id)).toMatchObject({ state: 'unloaded', zone: { id: '0,0' } });
  });

  test('of two observers outlives zones until both have let go', async () => {
    const { world, camera } = await asDrawnKnight();
    const second = world.observe(middleOf(0));
    second.player = camera.player;
    camera.player = undefined;
    expect(world.entity(knight.id).outlivesZones).toBe(true);
    second.dispose();
    expect(world.entity(knight.id).outlivesZones).toBe(false);
  });

  test('that was spawned is an ordinary entity in a game that has not made it the player', async () => {
    const { world, camera } = await asDrawnKnight();
    camera.player = world.spawn('Squire', { id: 'squire', x: 40, y: 40 });
    const snapshot = world.snapshot();
    camera.player = undefined;
    await world.restore(snapshot);
    await world.settled();
    expect(world.entity('squire').outlivesZones).toBe(false);
  });

  test('that a restore has yet to bring back is waited for', async () => {
    const { world, camera, source } = await asDrawnKnight();
    camera.travel('5,0');
    await world.settled();
    source.gated = true;
    void world.restore(world.snapshot());
    const trip = camera.travel('cellar');
    await frames(world);
    source.last('cellar').finish();
    await frames(world);
    source.gated = false;
    for (const request of source.pending()) request.finish();
    await trip.done;
    expect(camera.player.zone.id).toBe('cellar');
  });

  test('arrives after a restore only once a companion that outlives zones is back too', async () => {
    const arrive = vi.fn();
    const components = [component('Greeter', {}, { arrive })];
    const prefabs = { Player: [], Knight: { components, outlivesZones: true } };
    const { world, camera, source } = await startedGame({ zones, prefabs });
    camera.travel('5,0');
    await world.settled();
    world.entity(knight.id).moveTo(camera.player.x, camera.player.y);
    world.update(5000);
    await world.settled();
    arrive.mockClear();
    source.gated = true;
    void world.restore(world.snapshot());
    const trip = camera.travel();
    await frames(world);
    source.gated = false;
    const home = source.last('0,0');
    for (const request of source.pending()) if (request !== home) request.finish();
    await frames(world);
    home.finish();
    await Promise.all([trip.done, world.settled()]);
    expect(arrive).toHaveBeenCalledOnce();
  });

  test('whose own zone’s file cannot be had at a respawn is back once it can', async () => {
    const { world, camera, source } = await asDrawnKnight();
    camera.travel('cellar');
    await world.settled();
    world.checkpoint();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    source.gated = true;
    let failure;
    world.respawn().catch((error) => (failure = error));
    const offline = new ZonekitError({ code: 'network', reason: 'offline', transient: true });
    while (!failure) {
      for (const request of source.pending()) request.fail(request.id === '0,0' ? offline : null);
      await vi.advanceTimersByTimeAsync(1000);
    }
    vi.useRealTimers();
    expect([failure, camera.player]).toEqual([offline, undefined]);

    source.gated = false;
    world.update(2000);
    await world.settled();
    expect(camera.player).toMatchObject({ id: knight.id, zone: { id: 'cellar' } });
  });

  test('whose prefab throws is reported, and the trip arrives', async () => {
    const fault = new Error('no such size');
    const Hero = () => {
      throw fault;
    };
    const { trip, errors } = await startedGame({ prefabs: { Hero } });
    expect(trip.state).toBe('arrived');
    expect(errors.splice(0).map(({ cause }) => cause)).toEqual([fault]);
  });

  test('is its own for each of two observers with no id', async () => {
    const { world, camera } = await startedGame({ observer: { id: undefined } });
    const second = world.observe({ ...middleOf(0), player: 'Hero' });
    second.travel('cellar');
    await world.settled();
    expect([camera.player.zone.id, second.player.zone.id]).toEqual(['0,0', 'cellar']);
  });

  test('starts at the PlayerSpawn from a save that was made after a failed start', async () => {
    const source = fakeSource(ZONES, { gated: true });
    const { world } = await openTestWorld({ source });
    world.observe({ ...middleOf(5), id: 'camera', player: 'Hero' }).travel();
    await frames(world);
    source.last('0,0').fail(new Error('no such luck'));
    await frames(world);
    const { camera } = await startedGame({ restore: world.snapshot() });
    expect(placeOf(camera.player)).toEqual([20, 20]);
  });
});

describe('a fade', () => {
  test('of a replaced trip comes in, also where the newer trip has another', async () => {
    const { world, camera, source } = await startedGame();
    const calls = [];
    const fadeNamed = (name) => (direction) => void calls.push(`${name} ${direction}`);
    source.gated = true;
    camera.travel('5,0', { fade: fadeNamed('first') });
    await frames(world);
    source.gated = false;
    camera.travel('8,0', { fade: fadeNamed('second') });
    await world.settled();
    expect(calls).toEqual(['first out', 'second out', 'first in', 'second in']);
  });

  test('comes in only once it is out, where the trip fails sooner', async () => {
    const { world, camera, source } = await startedGame();
    let darken;
    const dark = new Promise((resolve) => {
      darken = resolve;
    });
    let screen = 'clear';
    const fade = async (direction) => {
      if (direction === 'out') await dark;
      screen = direction === 'out' ? 'dark' : 'clear';
    };
    source.gated = true;
    const trip = camera.travel('5,0', { fade });
    await frames(world);
    source.last('5,0').fail(new Error('no such luck'));
    await frames(world);
    darken();
    await frames(world);
    expect([trip.state, screen]).toEqual(['failed', 'clear']);
  });

  test('that throws is reported, and the trip arrives', async () => {
    const { world, camera, errors } = await startedGame();
    const fade = (direction) =>
      direction === 'out' ? Promise.reject(new Error('stuck')) : undefined;
    const trip = camera.travel('5,0', { fade });
    await world.settled();
    expect([trip.state, errors.splice(0)]).toEqual(['arrived', [new Error('stuck')]]);
  });
});

describe('progress', () => {
  const images = Array.from({ length: 10 }, (_, index) => `https://game.test/${index}.png`);

  test('never falls when a zone reveals ten more files, and waits at less than 1 until all is usable', async () => {
    let isDecoding = false;
    const slow = {
      *prepare() {
        while (isDecoding) yield;
      },
    };
    const zones = ZONES.map((zone) => (zone.id === 'cellar' ? { ...zone, images } : zone));
    const { world, camera, source } = await startedGame({
      zones,
      view: blindView(),
      plugins: [slow],
    });
    source.gated = isDecoding = true;
    const trip = camera.travel('cellar');
    const seen = [];
    trip.on('progress', (progress) => seen.push(progress));
    for (const file of ['cellar', ...images]) {
      await frames(world);
      source.last(file).finish();
    }
    await frames(world);
    expect(seen.length).toBeGreaterThan(10);
    expect(trip.progress).toBeLessThan(0.99);
    isDecoding = false;
    await frames(world);
    expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b));
    expect(seen.at(-1)).toBe(1);
  });
});

describe('policies', () => {
  test('rooms() attaches exactly one room, whatever the observer overlaps, and a door takes one frame', async () => {
    const { world, camera, log } = await startedGame({ policy: rooms(), observer: { width: 400 } });
    expect([idsIn(world, 'attached'), idsIn(world, 'loaded')]).toEqual([['0,0'], ['1,0']]);
    camera.travel('1,0');
    world.update(16);
    expect(log).toEqual([
      'detached 0,0',
      'attached 1,0',
      'exited 0,0',
      'entered 1,0',
      'travelled 1,0 from 0,0',
    ]);
  });

  test('floors() attaches one floor, and keeps the others loaded', async () => {
    const zones = [0, 1, 2].map((floor) => ({
      id: `floor ${floor}`,
      space: `${floor}`,
      x: 0,
      y: 0,
    }));
    const { world, camera, source } = await startedGame({ zones, policy: floors() });
    camera.travel('floor 2');
    world.update(16);
    await world.settled();
    expect([idsIn(world, 'attached'), idsIn(world, 'loaded')]).toEqual([
      ['floor 2'],
      ['floor 0', 'floor 1'],
    ]);
    expect(source.requests).toHaveLength(3);
  });
});
