import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { IndexedDbStore } from '../../../src/platform/web/indexed-db-store.ts';
import { Saves } from '../../../src/slots/saves.ts';
import { fakeDatabase, KeyRange } from '../../support/fake-idb.js';
import { openVillage, villageZones } from '../../support/village.js';

vi.mock('idb', () => ({ openDB: vi.fn() }));

const zones = villageZones().slice(0, 1);
const idle = () => new Promise(setImmediate);
let table;

beforeEach(() => {
  table = { rows: [] };
  vi.stubGlobal('IDBKeyRange', KeyRange);
  vi.stubGlobal('addEventListener', () => {});
});
afterEach(() => vi.unstubAllGlobals());

function wipe() {
  table.rows = [];
}

/** A page that has gone on from the slot. */
async function openTab() {
  let answers = Infinity;
  let thaw;
  async function schedule(run) {
    await idle();
    try {
      return run();
    } finally {
      if (--answers < 0) await new Promise((resolve) => (thaw = resolve));
    }
  }
  openDB.mockResolvedValueOnce(fakeDatabase(table, schedule));
  const store = new IndexedDbStore('game');
  await store.open();
  const saves = new Saves(store, () => () => {});
  const { world } = await openVillage({ zones, restore: (await saves.load('one'))?.snapshot });
  return {
    saves,
    gold: world.data.gold,
    saveWith(gold) {
      world.data.gold = gold;
      return saves.save('one', world);
    },
    /** The page hears of so many transactions. Its next is made, and then it stands still. */
    async freezeAfter(count) {
      answers = count;
      thaw?.();
      for (let turn = 0; turn < count + 2; turn++) await idle();
    },
    resume() {
      answers = Infinity;
      thaw?.();
    },
  };
}

async function saveTimes(count, gold) {
  const tab = await openTab();
  for (let saved = 0; saved < count; saved++) await tab.saveWith(gold);
  return tab;
}

async function saveAndDelete() {
  await (await saveTimes(1, 50)).saves.delete('one');
}

const deleteSlot = async () => (await openTab()).saves.delete('one');

describe.each([
  ['a change', 'cleared', 3, wipe],
  ['a whole revision', 'cleared', 31, wipe],
  ['a change', 'deleted', 3, deleteSlot],
  ['a whole revision', 'deleted', 31, deleteSlot],
])('a tab that closes as it writes %s to rows that were %s', (_, __, earlier, empty) => {
  test.each([0, 1, earlier, earlier + 1])('leaves alone the %i saves made since', async (count) => {
    const closing = await saveTimes(earlier, 1);
    await empty();
    const fresh = await saveTimes(count, 50);
    closing.saveWith(-1);
    await closing.freezeAfter(0);

    expect(await fresh.saves.list()).toMatchObject(count > 0 ? [{ error: undefined }] : []);
    expect((await openTab()).gold).toBe(count > 0 ? 50 : undefined);
    for (const gold of [51, 52, 53, 54]) await fresh.saveWith(gold);
    expect((await openTab()).gold).toBe(54);
  });
});

test.each([0, 1, 2, 3])(
  'an import that is frozen after %i steps leaves alone the same import, made after a wipe',
  async (steps) => {
    const text = await (await saveTimes(1, 7)).saves.export('one');
    wipe();
    const frozen = await openTab();
    const importing = frozen.saves.import('one', text).catch(({ code }) => code);
    await frozen.freezeAfter(0);
    await saveAndDelete();
    await frozen.freezeAfter(steps);
    wipe();
    const closing = await openTab();
    closing.saves.import('one', text);
    await closing.freezeAfter(1);
    frozen.resume();
    await importing;
    expect((await openTab()).gold).toBe(7);
  },
);

test('a save that resolves was the slot’s, though a wipe and deletions repeat its history', async () => {
  await saveAndDelete();
  const frozen = await openTab();
  const saving = frozen.saveWith(7);
  await frozen.freezeAfter(0);
  await saveAndDelete();
  await frozen.freezeAfter(0);
  const before = (await openTab()).gold;
  wipe();
  await saveAndDelete();
  frozen.resume();
  await saving;
  expect([before, (await openTab()).gold]).toContain(7);
});

function openStore() {
  openDB.mockResolvedValueOnce(fakeDatabase(table, (run) => idle().then(run)));
  return new IndexedDbStore('game');
}

test('a write that fails, first or later, adds no row and removes none', async () => {
  const store = openStore();
  const add = (text, after, keepFrom) => store.add({ slot: 'one', text, after, keepFrom });
  const first = await add('a', undefined, 0);
  await add('b', first, 0);
  const { rows } = table;
  expect([await add('x', undefined, 0), table.rows]).toEqual([undefined, rows]);
  expect([await add('y', first, 2), table.rows]).toEqual([undefined, rows]);
});

test('a first write that is tried again does not fill the slot that was deleted since', async () => {
  const store = openStore();
  const write = { slot: 'one', text: 'first', after: undefined, keepFrom: 0 };
  await store.add(write);
  await store.removeSlot('one');
  expect(await store.add(write)).toBeUndefined();
  expect((await store.readAll('one')).texts.size).toBe(0);
});

test('a write whose number was tidied away is a conflict, and its row goes at the next save', async () => {
  const behind = await saveTimes(1, 1);
  const ahead = await saveTimes(40, 50);
  await expect(behind.saveWith(-1)).rejects.toMatchObject({ code: 'save-conflict' });
  expect((await openTab()).gold).toBe(50);
  await ahead.saveWith(51);
  expect(JSON.stringify(table.rows)).not.toContain('gold\\":-1');
});
