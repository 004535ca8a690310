import { expect, onTestFinished, test, vi } from 'vitest';
import { badFile } from '../../../src/base/errors.ts';
import { component } from '../../../src/node.ts';
import { roomsFile } from '../../../src/rooms/node.ts';
import { Pump } from '../../../src/world/pump.ts';
import { corridor, pathOf, playRooms, rat } from '../../support/rooms.js';

const middleOf = ({ origin }) => ({ x: origin.x + 56, y: origin.y + 40 });
const Fleeting = component('Fleeting', {}, { despawn: (_, entity) => entity.destroy() });
const withFar = (far) => corridor({ hall: [rat()], a: [], b: [], far });

/** A game that goes on from a save which knew `far`, after the author has changed its spawns. */
async function afterEdit(before, after) {
  const first = await playRooms(withFar(before));
  await first.crypt.checkCleared('far');
  await first.pass();
  return playRooms(withFar(after), { restore: first.world.snapshot() });
}

/** The rooms, of which `far` waits for `gate()` and fails if that does. */
function gated(json, gate) {
  const source = roomsFile(pathOf(json));
  function open() {
    const reader = source.open();
    return {
      index: (signal) => reader.index(signal),
      dispose: () => reader.dispose(),
      async zone(entry, signal) {
        if (entry.id === 'far') await gate();
        return reader.zone(entry, signal);
      },
    };
  }
  return { open };
}

test('an enemy that the author adds to a cleared room holds completion back', async () => {
  const { events, killAll, pass, go } = await afterEdit([], [rat()]);
  killAll();
  await pass();
  expect(events).toEqual(['cleared hall']);
  await go('far');
  killAll();
  await pass();
  expect(events).toEqual(['cleared hall', 'cleared far', 'completed']);
});

test('an enemy that the author removes no longer does', async () => {
  const { crypt, killAll, pass } = await afterEdit([rat()], []);
  killAll();
  await pass();
  expect(crypt.isCompleted).toBe(true);
});

test('checkCleared looks at a room that only the save knows', async () => {
  const { crypt } = await afterEdit([], [rat()]);
  expect(await crypt.checkCleared('far')).toBe(false);
});

test('a save made just after a spawn into an unloaded room does not complete', async () => {
  const { world, crypt, killAll, pass } = await playRooms(withFar([]));
  await crypt.checkCleared('far');
  await pass();
  killAll();
  world.spawn('Enemy', middleOf(crypt.rooms.get('far')));
  const later = await playRooms(withFar([]), { restore: world.snapshot() });
  expect(later.events).toEqual(['cleared hall']);
});

test('an enemy that flees to a room that is still loading counts there', async () => {
  let gate;
  const source = gated(withFar([]), () => gate);
  const { world, crypt, events, pass } = await playRooms(undefined, { source, cacheBytes: 0 });
  await Promise.all(['b', 'far'].map((id) => crypt.checkCleared(id)));
  await pass();
  gate = new Promise(() => {});
  const far = crypt.rooms.get('far');
  far.pin();
  const { x, y } = middleOf(far);
  world.entity('hall#spawn:rat').moveTo(x, y);
  world.update(16);
  expect([far.state, crypt.isCleared('far'), events]).toEqual([
    'unloaded',
    false,
    ['cleared hall'],
  ]);
});

test('an enemy that goes as its room unloads does not hold completion back', async () => {
  const json = corridor({ hall: [rat()], a: [], b: [], far: [] });
  const { crypt, go, pass } = await playRooms(json, { prefabs: { Enemy: [Fleeting] } });
  await go('far');
  await pass();
  expect(crypt.isCompleted).toBe(true);
});

test('an enemy that each load makes anew does not keep its room loading', async () => {
  const { world, crypt, go, pass } = await playRooms(withFar([]), { components: [Fleeting] });
  const far = crypt.rooms.get('far');
  let loads = 0;
  world.on('loaded', (zone) => {
    if (zone !== far) return;
    loads++;
    world.spawn('Enemy', middleOf(far)).add(Fleeting);
  });
  await go('far');
  await go('hall');
  world.entity('hall#spawn:rat').destroy();
  await pass();
  await pass();
  expect([loads, crypt.isCompleted]).toEqual([2, false]);
});

test('checkCleared tries a room again that failed in the search for enemies', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  let isBroken = true;
  const source = gated(withFar([]), () => {
    if (isBroken) throw badFile('rooms.json', 'is being written');
  });
  const { crypt, killAll, pass } = await playRooms(undefined, { source });
  killAll();
  await pass();
  await expect(crypt.checkCleared('far')).rejects.toThrow('is being written');
  isBroken = false;
  expect(await crypt.checkCleared('far')).toBe(true);
  await pass();
  expect(crypt.isCompleted).toBe(true);
});

test('a fade can wait for an answer about another room', { timeout: 3000 }, async () => {
  const { crypt, camera, world } = await playRooms(withFar([rat()]));
  const answers = [];
  const fade = async () => answers.push(await crypt.checkCleared('far'));
  const trip = camera.travel('a', { fade });
  await world.settled();
  expect([trip.state, answers[0]]).toEqual(['arrived', false]);
});

test('a question that the end of the world cuts short is rejected', async () => {
  const source = gated(withFar([]), () => new Promise(() => {}));
  const { crypt, world } = await playRooms(undefined, { source });
  const answer = crypt.checkCleared('far');
  world.dispose();
  await expect(answer).rejects.toThrow('the world ended');
});

test('an enemy that is relocated between unloaded rooms counts where it is', async () => {
  const json = corridor({ hall: [], a: [], b: [], far: [rat()] });
  const { world, crypt, pass } = await playRooms(json);
  const cleared = () => Promise.all(['b', 'far'].map((id) => crypt.checkCleared(id)));
  expect(await cleared()).toEqual([true, false]);
  await pass();
  world.relocate('far#spawn:rat', middleOf(world.zones.get('b')));
  expect(await cleared()).toEqual([false, true]);
});

test('a dungeon that is replayed can be completed again', async () => {
  const levels = { list: [{ name: 'Crypt', zones: ['main'] }] };
  const json = corridor({ hall: [rat()] });
  const { world, crypt, camera, events, pass, killAll } = await playRooms(json, { levels });
  killAll();
  await pass();
  await world.levels.replay(camera);
  await pass();
  expect([crypt.isCompleted, crypt.isCleared('hall')]).toEqual([false, false]);
  killAll();
  await pass();
  expect(events).toEqual(['cleared hall', 'completed', 'cleared hall', 'completed']);
});

test.each(['hall', 'far'])(
  'checkCleared(%s) comes after a restore that is not awaited',
  async (id) => {
    const { world, crypt, killAll, go } = await playRooms(withFar([rat()]));
    world.checkpoint();
    for (const room of ['far', 'hall']) {
      await go(room);
      killAll();
    }
    expect(await crypt.checkCleared(id)).toBe(true);
    world.respawn();
    expect(await crypt.checkCleared(id)).toBe(false);
  },
);

test('however late that restore takes effect', async () => {
  const { world, crypt, killAll } = await playRooms(withFar([]));
  world.checkpoint();
  killAll();
  const { settle } = Pump.prototype;
  const late = vi.spyOn(Pump.prototype, 'settle').mockImplementation(async function () {
    await new Promise(setImmediate);
    return settle.call(this);
  });
  onTestFinished(() => late.mockRestore());
  world.respawn();
  expect(await crypt.checkCleared('hall')).toBe(false);
});

test('so does startPoint', async () => {
  const { world, crypt } = await playRooms(withFar([]));
  const save = world.snapshot();
  world.entity('hall#start').moveTo(24, 24);
  world.restore(save);
  expect(await crypt.startPoint()).toMatchObject({ x: 56, y: 40 });
});

test('a renamed room keeps its state, its player and its checkpoint, as the manual says', async () => {
  const before = await playRooms(corridor({ hall: [rat()], a: [], b: [], den: [rat()] }));
  await before.go('den');
  before.killAll();
  before.world.checkpoint();
  await before.go('hall');
  const text = JSON.stringify(before.world.snapshot()).replace(/"den(?=["#])/g, '"lair');

  const edited = corridor({ hall: [rat()], new: [], a: [], b: [], lair: [rat()] });
  const { world, crypt, camera } = await playRooms(edited, { restore: JSON.parse(text) });
  expect(crypt.isCleared('lair')).toBe(true);
  await (await world.levels.respawn(camera)).done;
  expect([camera.player.zone.id, camera.player.zone.isCleared]).toEqual(['lair', true]);
});
