import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { link, mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { FileStore } from '../../../src/platform/node/file-store.ts';
import { folderWith } from '../../support/folder.js';

vi.mock('node:fs/promises', { spy: true });
const real = process.getBuiltinModule('node:fs/promises');

afterEach(() => vi.resetAllMocks());

/** Writes a text for each letter, and keeps the last two. */
async function append(store, letters) {
  for (const text of letters) {
    const { cursor: after } = await store.readAll('one');
    const cursor = await store.add({ slot: 'one', text, after, keepFrom: after?.number ?? 0 });
    if (!cursor) return false;
  }
  return true;
}

async function storeWith(letters) {
  const folder = folderWith();
  const store = new FileStore(folder);
  await append(store, letters);
  return { store, folder, names: () => readdirSync(join(folder, 'slot-one')).sort() };
}

const lettersIn = async (store) => [...(await store.readAll('one')).texts.values()].join('');

const startAnew = (letters) => async (store) => {
  await store.removeSlot('one');
  await append(store, letters);
};

test.each([
  ['takes its number', (store) => append(store, 'x'), 'bx'],
  ['saves past its number and frees it', (store) => append(store, 'xyz'), 'yz'],
  ['empties the slot', startAnew(''), ''],
  ['starts the slot anew', startAnew('xy'), 'xy'],
])('a write is refused if, at the last moment, another process %s', async (_, act, left) => {
  const { store } = await storeWith('ab');
  link.mockImplementationOnce(async (...paths) => {
    await act(store);
    return real.link(...paths);
  });
  expect(await append(store, 'c')).toBe(false);
  expect(await lettersIn(store)).toBe(left);
});

test('a write is refused though its number is freed by a tidying that was under way', async () => {
  const { store } = await storeWith('ab');
  const { cursor: after } = await store.readAll('one');
  const third = await store.add({ slot: 'one', text: 'x', after, keepFrom: 0 });
  let late;
  rename.mockImplementationOnce(async (...paths) => {
    await new Promise((goOn) => {
      link.mockImplementationOnce(async (...names) => {
        goOn();
        await tidying;
        return real.link(...names);
      });
      late = store.add({ slot: 'one', text: 'c', after, keepFrom: 0 }).finally(goOn);
    });
    return real.rename(...paths);
  });
  const tidying = store.add({ slot: 'one', text: 'y', after: third, keepFrom: 4 });
  await tidying;
  expect([await late, await lettersIn(store)]).toEqual([undefined, 'y']);
});

test('a write that tidies up late removes nothing of a slot that was started anew', async () => {
  const { store } = await storeWith('ab');
  rename.mockImplementationOnce(async (...paths) => {
    await startAnew('xy')(store);
    return real.rename(...paths);
  });
  await append(store, 'c');
  expect(await lettersIn(store)).toBe('xy');
});

test('the draft of a process that died goes with the revisions that are spent', async () => {
  const { store, names } = await storeWith('ab');
  await new Promise((died) => {
    link.mockImplementationOnce(() => new Promise(() => died()));
    append(store, 'c');
  });
  await append(store, 'xy');
  expect(names()).toEqual(['3.json', '4.json']);
});

test('a write is refused, and does not fail, if the slot is deleted as it starts', async () => {
  const { store } = await storeWith('ab');
  mkdir.mockImplementationOnce(async (path, options) => {
    const wasThere = existsSync(path);
    await store.removeSlot('one');
    // Node finds the name taken, and then looks whether it is a folder.
    return wasThere ? real.stat(path) : real.mkdir(path, options);
  });
  expect([await append(store, 'c'), await lettersIn(store)]).toEqual([false, '']);
});

test('a deletion whose files stay still counts, and the next one frees them', async () => {
  const { store, folder } = await storeWith('ab');
  writeFileSync(join(folder, 'notes.deleted'), 'not ours');
  rm.mockRejectedValueOnce(new Error('in use'));
  await store.removeSlot('one');
  expect([await store.slots(), readdirSync(folder).length]).toEqual([[], 2]);
  await store.removeSlot('two');
  expect(readdirSync(folder)).toEqual(['notes.deleted']);
});
