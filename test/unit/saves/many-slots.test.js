import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openWorld } from '../../../src/node.ts';
import { Ledger } from '../../../src/saves/ledger.ts';
import { openSaves } from '../../../src/slots/node.ts';
import { SlotWriter } from '../../../src/slots/slot-writer.ts';
import { fakeSource, gridOfZones } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { openVillage } from '../../support/village.js';

setFlagsFromString('--expose-gc');
const gc = runInNewContext('gc');

/** Counts the objects that a method has met and that are still in memory. A spy would keep them. */
function survivorsOf(prototype, method, pick) {
  const original = prototype[method];
  const seen = [];
  prototype[method] = function (...args) {
    const result = original.apply(this, args);
    seen.push(new WeakRef(pick(this, result)));
    return result;
  };
  onTestFinished(() => {
    prototype[method] = original;
  });
  return async () => {
    await new Promise(setImmediate);
    gc();
    return new Set(seen.flatMap((each) => each.deref() ?? [])).size;
  };
}

test('a world that is saved under ever new names stays in memory for the last alone', async () => {
  const writers = survivorsOf(SlotWriter.prototype, 'update', (writer) => writer);
  const watchers = survivorsOf(Ledger.prototype, 'watch', (_, changed) => changed);
  const { world } = await openVillage();
  const saves = await openSaves(folderWith());
  for (let hour = 0; hour < 6; hour++) await saves.save(`backup ${hour}`, world);
  expect([await writers(), await watchers()]).toEqual([1, 1]);
  await saves.delete('backup 5');
  expect([await writers(), await watchers()]).toEqual([0, 0]);
});

test.each(['stopped', 'disposed of'])('an autosave that is %s keeps no copy', async (ending) => {
  const writers = survivorsOf(SlotWriter.prototype, 'prime', (writer) => writer);
  const { world } = await openVillage();
  const saves = await openSaves(folderWith());
  const stop = saves.autosave('auto', world);
  await saves.save('auto', world);
  expect(await writers()).toBe(1);
  if (ending === 'stopped') stop();
  else world.dispose();
  await saves.load('auto');
  expect(await writers()).toBe(0);
});

test('a slot keeps no copy of a world that is gone', async () => {
  const writers = survivorsOf(SlotWriter.prototype, 'prime', (writer) => writer);
  const saves = await openSaves(folderWith());
  async function playAndSave() {
    const world = await openWorld({ source: fakeSource(gridOfZones(1)) });
    await saves.save('one', world);
    world.dispose();
  }
  await playAndSave();
  expect(await writers()).toBe(0);
  expect(await saves.list()).toHaveLength(1);
});

test('slots that are saved in turn, with no wait, each get the whole state', async () => {
  const { world } = await openVillage();
  const saves = await openSaves(folderWith());
  const expected = {};
  const writes = ['a', 'b', 'a', 'a', 'b', 'c', 'a'].map((name, turn) => {
    world.spawn('Coin', { x: 10 + turn * 100, y: 10 });
    expected[name] = world.snapshot();
    return saves.save(name, world);
  });
  await Promise.all(writes);
  for (const name of ['a', 'b', 'c'])
    expect((await saves.load(name)).snapshot).toEqual(expected[name]);
});

test('an autosave stays ready while other slots are saved', async () => {
  const { world } = await openVillage();
  const saves = await openSaves(folderWith());
  const journal = vi.spyOn(world, 'journal');
  await saves.save('auto', world);
  const stop = saves.autosave('auto', world);
  for (const name of ['manual', 'auto', 'manual', 'auto']) await saves.save(name, world);
  stop();
  expect(journal).toHaveBeenCalledTimes(2);
});
