// A game that opens its new world before it disposes of the old one, so as to show no empty screen.
import { describe, expect, test, vi } from 'vitest';
import { memoryStore } from '../../../src/platform/web/memory-store.ts';
import { openSaves } from '../../../src/slots/node.ts';
import { Saves } from '../../../src/slots/saves.ts';
import { fakeSource, gridOfZones, openTestWorld } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';

async function gameCalled(name) {
  const { world } = await openTestWorld({ source: fakeSource(gridOfZones(1)) });
  world.data.name = name;
  return world;
}

async function withOldGame(store) {
  const saves = store ? new Saves(store, () => () => {}) : await openSaves(folderWith());
  async function autosaving(name) {
    const world = await gameCalled(name);
    saves.autosave('auto', world);
    return world;
  }
  const old = await autosaving('old');
  await saves.save('auto', old);
  const savedName = async () => (await saves.load('auto')).snapshot.world.data.name;
  return { saves, old, autosaving, savedName };
}

test('the old game does not autosave over one that has replaced it', async () => {
  const { saves, old, savedName } = await withOldGame();
  await saves.save('auto', await gameCalled('new'), { replace: true });
  old.dispose();
  expect(await savedName()).toBe('new');
});

test('the old game does not autosave over one that autosaves there now', async () => {
  const { saves, old, autosaving, savedName } = await withOldGame();
  const world = await autosaving('new');
  await saves.save('auto', world);
  old.dispose();
  expect(await savedName()).toBe('new');
  world.data.name = 'later';
  world.dispose();
  expect(await savedName()).toBe('later');
});

test('a game that replaces its own save goes on autosaving', async () => {
  const { saves, old, savedName } = await withOldGame();
  await saves.save('auto', old, { replace: true });
  old.data.name = 'later';
  old.dispose();
  expect(await savedName()).toBe('later');
});

test('a game goes on autosaving after a world that came later has ended', async () => {
  const { old, autosaving, savedName } = await withOldGame();
  const unmounted = await autosaving('unmounted');
  unmounted.dispose();
  old.data.name = 'later';
  old.dispose();
  expect(await savedName()).toBe('later');
});

test('the old game, ending last, does not write over a later one that was played', async () => {
  const { old, autosaving, savedName } = await withOldGame();
  const world = await autosaving('new');
  for (const game of [old, world]) game.update(16);
  world.dispose();
  old.dispose();
  expect(await savedName()).toBe('new');
});

test('a game that is played on is saved, though a later one ran for a frame', async () => {
  const { old, autosaving, savedName } = await withOldGame();
  const unmounted = await autosaving('unmounted');
  unmounted.update(16);
  unmounted.dispose();
  old.update(16);
  old.dispose();
  expect(await savedName()).toBe('old');
});

test('a later world that was never played is saved at its end only if no other autosaves there', async () => {
  const { saves, old, savedName } = await withOldGame();
  const [unmounted, next] = [await gameCalled('unmounted'), await gameCalled('next')];
  saves.autosave('auto', unmounted);
  unmounted.dispose();
  expect(await savedName()).toBe('old');
  saves.autosave('auto', next);
  old.dispose();
  next.dispose();
  expect(await savedName()).toBe('next');
});

test('a paused game that was played is saved at its end, though its autosave was started again', async () => {
  const { saves, savedName } = await withOldGame();
  const world = await gameCalled('new');
  const stop = saves.autosave('auto', world);
  world.update(16);
  stop();
  saves.autosave('auto', world);
  world.dispose();
  expect(await savedName()).toBe('new');
});

test('a paused game that was saved before its autosave began is saved at its end', async () => {
  const { saves, savedName } = await withOldGame();
  const world = await gameCalled('new');
  await saves.save('auto', world);
  saves.autosave('auto', world);
  world.data.name = 'later';
  world.dispose();
  expect(await savedName()).toBe('later');
});

test.each([
  ['starts its autosave again', (saves, old) => saves.autosave('auto', old)],
  ['restores the slot', async (saves, old) => old.restore((await saves.load('auto')).snapshot)],
])('a paused game that another was saved over autosaves once it %s', async (_, takeSlotBack) => {
  const { saves, old, savedName } = await withOldGame();
  await saves.save('auto', await gameCalled('new'));
  await takeSlotBack(saves, old);
  old.data.name = 'later';
  old.dispose();
  expect(await savedName()).toBe('later');
});

describe.each([
  ['another game’s save', 'new', (saves, { other }) => saves.save('auto', other)],
  ['a replacement', 'new', (saves, { other }) => saves.save('auto', other, { replace: true })],
  ['an import', 'new', (saves, { text }) => saves.import('auto', text)],
  ['a deletion', undefined, (saves) => saves.delete('auto')],
])('%s', (_, nameAfter, write) => {
  async function withRival() {
    const store = memoryStore();
    const game = await withOldGame(store);
    const other = await gameCalled('new');
    await game.saves.save('other', other);
    return { ...game, store, rival: { other, text: await game.saves.export('other') } };
  }

  test('that fails leaves a paused game ready to autosave as its page closes', async () => {
    const { saves, store, old, rival, savedName } = await withRival();
    const failing = ['add', 'removeSlot'].map((name) => vi.spyOn(store, name));
    for (const call of failing) call.mockRejectedValue(new Error('disk full'));
    await expect(write(saves, rival)).rejects.toMatchObject({ code: 'storage' });
    for (const call of failing) call.mockRestore();
    await new Promise(setImmediate);

    const add = vi.spyOn(store, 'add');
    old.data.name = 'later';
    old.dispose();
    expect(add).toHaveBeenCalledTimes(1);
    expect(await savedName()).toBe('later');
  });

  test('is not undone by a game that ends while it is under way', async () => {
    const { saves, old, rival } = await withRival();
    const written = write(saves, rival);
    old.data.name = 'later';
    old.dispose();
    await written;
    expect((await saves.load('auto'))?.snapshot.world.data.name).toBe(nameAfter);
  });
});

test('a replacement that cannot be saved leaves the old game’s autosave running', async () => {
  const { saves, old, savedName } = await withOldGame();
  const replaced = saves.save('auto', await gameCalled(new Map()), { replace: true });
  await expect(replaced).rejects.toMatchObject({ code: 'unsaveable' });
  old.data.name = 'later';
  old.dispose();
  expect(await savedName()).toBe('later');
});

test('a game that ends while it replaces a later one’s save keeps its last changes', async () => {
  const { saves, old, autosaving, savedName } = await withOldGame();
  await autosaving('new');
  const replaced = saves.save('auto', old, { replace: true });
  old.data.name = 'later';
  old.dispose();
  await replaced;
  expect(await savedName()).toBe('later');
});

test('an autosave whose first read of the slot fails is ready as its page closes', async () => {
  const store = memoryStore();
  const { world, errors } = await openTestWorld({ source: fakeSource(gridOfZones(1)) });
  vi.spyOn(store, 'readAll').mockRejectedValueOnce(new Error('connection lost'));
  new Saves(store, () => () => {}).autosave('auto', world);
  await new Promise(setImmediate);
  expect(errors.splice(0)).toMatchObject([{ code: 'storage' }]);

  const add = vi.spyOn(store, 'add');
  world.dispose();
  expect(add).toHaveBeenCalledTimes(1);
});

test('a game that has replaced an autosaving one can save as its page closes', async () => {
  const store = memoryStore();
  const { saves } = await withOldGame(store);
  const world = await gameCalled('new');
  await saves.save('auto', world, { replace: true });
  const add = vi.spyOn(store, 'add');
  const saved = saves.save('auto', world);
  expect(add).toHaveBeenCalledTimes(1);
  await saved;
});
