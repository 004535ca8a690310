import { describe, expect, test } from 'vitest';
import { memoryStore } from '../../../src/platform/web/memory-store.ts';
import { Saves } from '../../../src/slots/saves.ts';
import { openVillage } from '../../support/village.js';

const CONFLICT = { code: 'save-conflict' };

/** A page that has gone on from the slot. `tick` is its autosave's timer. */
async function openTab(store) {
  const timers = new Set();
  const saves = new Saves(store, (save) => {
    timers.add(save);
    return () => timers.delete(save);
  });
  const village = await openVillage({ restore: (await saves.load('one'))?.snapshot });
  async function tick() {
    for (const save of timers) save();
    await saves.list();
  }
  function saveWith(gold) {
    village.world.data.gold = gold;
    return saves.save('one', village.world);
  }
  return { ...village, saves, tick, saveWith };
}

const goldIn = async (store) => (await openTab(store)).world.data.gold;

/** A tab that has loaded, and not restored, the 100 gold that another has saved since. */
async function previewing(play = (tab) => tab.saveWith(1)) {
  const store = memoryStore();
  const tab = await openTab(store);
  tab.world.checkpoint();
  await play(tab);
  await (await openTab(store)).saveWith(100);
  return { ...tab, store, newer: (await tab.saves.load('one')).snapshot };
}

describe('a save that is loaded only to be shown', () => {
  test.each([
    ['has saved', undefined],
    ['has yet to save', () => {}],
  ])('is not written over by a game that %s', async (_, play) => {
    const { saveWith, store } = await previewing(play);
    await expect(saveWith(2)).rejects.toMatchObject(CONFLICT);
    expect(await goldIn(store)).toBe(100);
  });

  test.each([
    ['a respawn', ({ world }) => world.respawn()],
    ['a restore of another snapshot', ({ world }) => world.restore(world.snapshot())],
    ['a second autosave', ({ world, saves }) => saves.autosave('one', world)],
  ])('is not written over by autosave after %s', async (_, act) => {
    const tab = await previewing(({ world, saves }) => saves.autosave('one', world));
    await act(tab);
    tab.world.data.gold = 2;
    await tab.tick();
    expect(await goldIn(tab.store)).toBe(100);
    expect(tab.errors.splice(0).at(-1)).toMatchObject(CONFLICT);
  });
});

describe('a game that goes on from another tab’s save', () => {
  test('can save, though it restored an edited copy and has respawned since', async () => {
    const { world, newer, saveWith, store } = await previewing();
    await world.restore(JSON.parse(JSON.stringify(newer).replaceAll('gold', 'coins')));
    await world.respawn();
    await saveWith(101);
    expect(await goldIn(store)).toBe(101);
  });

  test('cannot if that tab has saved again', async () => {
    const { world, newer, saveWith, store } = await previewing();
    await (await openTab(store)).saveWith(200);
    await world.restore(newer);
    await expect(saveWith(101)).rejects.toMatchObject(CONFLICT);
  });

  test('in a new world is not written over by the old one', async () => {
    const { saves, newer, saveWith, store } = await previewing();
    const { world } = await openVillage({ restore: newer });
    await saves.save('one', world);
    await expect(saveWith(2)).rejects.toMatchObject(CONFLICT);
    expect(await goldIn(store)).toBe(100);
  });

  test('in a new world is not written over by an old one that has only ever been refused', async () => {
    const { saves, newer, saveWith, store } = await previewing(() => {});
    await expect(saveWith(2)).rejects.toMatchObject(CONFLICT);
    await saves.save('one', (await openVillage({ restore: newer })).world);
    await expect(saveWith(2)).rejects.toMatchObject(CONFLICT);
    expect(await goldIn(store)).toBe(100);
  });

  test('can go back to the old world, by restoring it there', async () => {
    const { world: old, saves, newer, saveWith, store } = await previewing();
    await saves.save('one', (await openVillage({ restore: newer })).world);
    await old.restore((await saves.load('one')).snapshot);
    await saveWith(101);
    expect(await goldIn(store)).toBe(101);
  });

  test('can save after deleting it and importing it again', async () => {
    const { world, saves, saveWith, store } = await previewing();
    const text = await saves.export('one');
    await saves.delete('one');
    await saves.import('one', text);
    await world.restore((await saves.load('one')).snapshot);
    await saveWith(101);
    expect(await goldIn(store)).toBe(101);
  });

  test('leaves the slot to that tab while it stands still', async () => {
    const { world, saves, newer, tick, store } = await previewing();
    const other = await openTab(store);
    await world.restore(newer);
    saves.autosave('one', world);
    await tick();
    await other.saveWith(200);
    expect(await goldIn(store)).toBe(200);
  });
});

test('a tab that stands still does not take a deleted slot from the new game in it', async () => {
  const store = memoryStore();
  const idle = await openTab(store);
  idle.saves.autosave('one', idle.world);
  await idle.saveWith(1);
  await (await openTab(store)).saves.delete('one');
  const fresh = await openTab(store);
  await idle.tick();
  await fresh.saveWith(7);
  expect(await goldIn(store)).toBe(7);
});

describe.each([
  ['a change', 3, true],
  ['a whole revision', 31, false],
])('a tab that closes as it writes %s', (_, earlierSaves, hasParent) => {
  test.each([0, 1, 2, earlierSaves, 40])(
    'does not spoil a slot that was deleted, and saved %i times',
    async (count) => {
      const store = memoryStore();
      let onClosed;
      // A closing page commits its write, and never hears the answer.
      async function add(write) {
        const cursor = await store.add(write);
        return onClosed ? new Promise(() => onClosed(write.text)) : cursor;
      }
      const closing = await openTab({ ...store, add });
      for (let saved = 0; saved < earlierSaves; saved++) await closing.saveWith(saved);
      await (await openTab(store)).saves.delete('one');
      const fresh = await openTab(store);
      for (let saved = 0; saved < count; saved++) await fresh.saveWith(50);
      const late = await new Promise((resolve) => {
        onClosed = resolve;
        closing.saveWith(-1);
      });
      expect(late.includes('"parent"')).toBe(hasParent);

      const slots = await (await openTab(store)).saves.list();
      expect(slots).toMatchObject(count > 0 ? [{ error: undefined }] : []);
      expect(await goldIn(store)).toBe(count > 0 ? 50 : undefined);
      for (const gold of [51, 52, 53, 54, 55]) {
        await fresh.saveWith(gold);
        expect(await goldIn(store)).toBe(gold);
      }
    },
  );
});

test.each([
  ['its first save', 0, 2],
  ['a whole revision', 31, 4],
])(
  'a tab that is frozen as it writes %s leaves what others build on it',
  async (_, earlier, later) => {
    const store = memoryStore();
    let meanwhile;
    async function add(write) {
      const cursor = await store.add(write);
      await meanwhile?.();
      return cursor;
    }
    const frozen = await openTab({ ...store, add });
    for (let saved = 0; saved < earlier; saved++) await frozen.saveWith(saved);
    meanwhile = async () => {
      const other = await openTab(store);
      for (let saved = 1; saved <= later; saved++) await other.saveWith(100 + saved);
    };
    await frozen.saveWith(-1).catch(({ code }) => expect(code).toBe('save-conflict'));
    expect(await frozen.saves.list()).toMatchObject([{ error: undefined }]);
    expect(await goldIn(store)).toBe(100 + later);
  },
);

test('an autosave of a world that went meanwhile is reported, and ends', async () => {
  const { world, saves, tick } = await openTab(memoryStore());
  const reported = [];
  world.report = ({ message }) => reported.push(message);
  world.dispose();
  await new Promise(setImmediate);
  saves.autosave('one', world);
  await tick();
  await new Promise(setImmediate);
  expect(reported).toEqual(['the world has been disposed']);
  expect(await saves.list()).toEqual([]);
});

test('a first save that another tab’s deletion has passed by is made again', async () => {
  const store = memoryStore();
  let isFirst = true;
  async function add(...write) {
    if (!isFirst) return store.add(...write);
    isFirst = false;
    const other = await openTab(store);
    await other.saveWith(1);
    const cursor = await store.add(...write);
    await other.saves.delete('one');
    return cursor;
  }
  await (await openTab({ ...store, add })).saveWith(7);
  expect(await goldIn(store)).toBe(7);
});
