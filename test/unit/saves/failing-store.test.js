import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { memoryStore } from '../../../src/platform/web/memory-store.ts';
import { Saves } from '../../../src/slots/saves.ts';
import { Health, openVillage } from '../../support/village.js';

const savesOn = (store) => new Saves(store, () => () => {});

/** A store whose next calls go as `faults` says: well, or failing before or after the work. */
function faultyStore(store, faults) {
  const faulty = { ...store };
  for (const name of ['readAll', 'add']) {
    faulty[name] = async (...args) => {
      const fault = faults.shift();
      if (fault === 'before') throw new Error('no space left');
      const result = await store[name](...args);
      if (fault === 'after') throw new Error('could not sync');
      return result;
    };
  }
  return faulty;
}

const fault = fc.constantFrom('none', 'none', 'none', 'before', 'after');
const round = fc.record({
  kind: fc.constantFrom(...Array(8).fill('save'), 'replace', 'delete', 'import', 'respawn'),
  changes: fc.array(fc.tuple(fc.nat(1), fc.integer({ min: 9, max: 11 })), { maxLength: 3 }),
  faults: fc.array(fault, { maxLength: 4 }),
});

async function play(rounds) {
  const { world } = await openVillage();
  const [store, faults] = [memoryStore(), []];
  const saves = savesOn(faultyStore(store, faults));
  /** What the slot may hold: the last save that resolved, or one that failed since. */
  let allowed = [undefined];
  world.checkpoint();

  for (const { kind, changes, faults: planned } of rounds) {
    if (kind === 'respawn') await world.respawn();
    if (kind === 'delete') allowed = [await saves.delete('one')];
    if (kind === 'import' && (await saves.load('one'))) {
      await saves.import('one', await saves.export('one'));
      await world.restore((await saves.load('one')).snapshot);
    }
    faults.push(...planned);
    const atOnce = changes.map(([column, hp]) => {
      world.entity(`${column},0#2`).get(Health).hp = hp;
      const snapshot = world.snapshot();
      return saves.save('one', world, { replace: kind === 'replace' }).then(
        () => allowed.splice(0, Infinity, snapshot),
        (error) => {
          expect(error.code).toBe('storage');
          allowed.push(snapshot);
        },
      );
    });
    await Promise.all(atOnce);
    faults.length = 0;
    const loaded = await savesOn(store).load('one');
    expect(loaded?.error).toBeUndefined();
    expect(allowed).toContainEqual(loaded?.snapshot);
  }
}

test('whatever storage fails at, a slot holds one whole save, and saving goes on', async () => {
  const rounds = fc.array(round, { minLength: 10, maxLength: 60, size: 'max' });
  await fc.assert(fc.asyncProperty(rounds, play), { seed: 4, numRuns: 100 });
});

test('a save that waits its turn holds the state at its own call', async () => {
  const { world } = await openVillage();
  const saves = savesOn(memoryStore());
  world.data.gold = 1;
  const work = [saves.save('one', world), saves.load('one')];
  world.data.gold = 2;
  const [, loaded] = await Promise.all([...work, saves.save('one', world)]);
  expect(loaded.snapshot.world.data.gold).toBe(1);
});

test('a later run’s first autosave writes only what changed', async () => {
  const store = memoryStore();
  const village = await openVillage();
  village.world.entity('1,0#2').destroy();
  await savesOn(store).save('one', village.world);

  const { world } = await village.reopen();
  const saves = savesOn(store);
  saves.autosave('one', world);
  await saves.list();
  world.entity('0,0#2').destroy();
  await saves.save('one', world);
  const { revision } = JSON.parse((await store.readAll('one')).texts.get(3));
  expect(Object.keys(revision.set)).toEqual(['zone:0,0']);
});

test('a write that failed late is not taken for another tab’s, though other slots are saved', async () => {
  const { world } = await openVillage();
  const store = memoryStore();
  let isFailing = false;
  async function add(write) {
    const cursor = await store.add(write);
    if (isFailing && write.text.includes('"gold":2')) throw new Error('could not sync');
    return cursor;
  }
  const saves = savesOn({ ...store, add });
  isFailing = true;
  const writes = ['one', 'two', 'one'].map((name, gold) => {
    world.data.gold = gold;
    return saves.save(name, world).catch(({ code }) => code);
  });
  expect(await Promise.all(writes)).toEqual([undefined, undefined, 'storage']);
  isFailing = false;
  await saves.save('one', world);
});

test('an autosave that starts while its slot is being deleted can save as the page closes', async () => {
  const { world } = await openVillage();
  const store = memoryStore();
  const saves = savesOn(store);
  const deleted = saves.delete('one');
  saves.autosave('one', world);
  await deleted;
  await new Promise(setImmediate);
  const add = vi.spyOn(store, 'add');
  const saved = saves.save('one', world);
  expect(add).toHaveBeenCalledTimes(1);
  await saved;
});

test.each(['readAll', 'add'])('a slot is deleted though %s fails', async (name) => {
  const { world } = await openVillage();
  const store = memoryStore();
  await savesOn(store).save('one', world);
  await savesOn({ ...store, [name]: () => Promise.reject(new Error('disk full')) }).delete('one');
  expect(await store.slots()).toEqual([]);
});

test('a read that meets files of two games, as the slot is started anew, removes none', async () => {
  const store = memoryStore();
  const saves = savesOn(store);
  async function newGame(gold) {
    const { world } = await openVillage();
    for (world.data.gold of [-gold, gold]) await saves.save('one', world);
    return (await store.readAll('one')).texts;
  }
  const [first] = await newGame(1);
  await store.removeSlot('one');
  const torn = new Map([...(await newGame(2)), first]);
  await savesOn({ ...store, readAll: async () => ({ texts: torn }) }).list();
  expect((await saves.load('one')).snapshot.world.data.gold).toBe(2);
});
