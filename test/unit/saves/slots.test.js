import { appendFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { component } from '../../../src/node.ts';
import { openSaves } from '../../../src/slots/node.ts';
import { folderWith, writeFiles } from '../../support/folder.js';
import { Health, Lid, openVillage, Poison } from '../../support/village.js';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function savingVillage(options) {
  const folder = folderWith();
  const village = await openVillage(options);
  const saves = await openSaves(folder);
  const slot = join(folder, 'slot-one');
  const names = () =>
    readdirSync(slot).sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
  const files = () =>
    Object.fromEntries(names().map((name) => [name, readFileSync(join(slot, name), 'utf8')]));
  function saveWith(gold, options) {
    village.world.data.gold = gold;
    return saves.save('one', village.world, options);
  }
  /** As another run of the game would find it. */
  const loadAfresh = async () => (await openSaves(folder)).load('one');
  return { ...village, folder, saves, slot, names, files, saveWith, loadAfresh };
}

const goldIn = (save) => save.snapshot.world.data.gold;

describe('slots', () => {
  test('are listed while their first save is under way, as after quitting to the title', async () => {
    const { world, saves } = await savingVillage();
    await saves.load('never used');
    saves.autosave('auto', world);
    world.dispose();
    expect((await saves.list()).map(({ name }) => name)).toEqual(['auto']);
  });

  test('are saved, listed, loaded and deleted, under any name', async () => {
    const { world, saves, folder } = await savingVillage();
    const names = ['one', 'One', '../été: 1/2', 'CON'];
    expect(await saves.load('one')).toBeUndefined();
    for (const name of names) {
      world.data.gold = name;
      await saves.save(name, world, { meta: { place: name } });
    }
    const again = await openSaves(folder);
    const listed = await again.list();
    expect(listed.map(({ name }) => name).sort()).toEqual(names.toSorted());
    for (const { name, meta, savedAt } of listed) {
      expect([meta, savedAt]).toEqual([{ place: name }, expect.any(Date)]);
      expect(goldIn(await again.load(name))).toBe(name);
    }
    await again.delete('One');
    expect(await again.list()).toHaveLength(3);
    expect(await again.load('One')).toBeUndefined();
  });

  test('that are deleted keep nothing of the game', async () => {
    const { saves, saveWith, folder } = await savingVillage();
    for (const gold of [1, 2]) await saveWith(gold);
    await saves.delete('one');
    expect(readdirSync(folder)).toEqual([]);
  });

  test('hold the state at the moment of the call, whatever happens next', async () => {
    const { world, saveWith, loadAfresh } = await savingVillage();
    world.entity('0,0#2').destroy();
    world.checkpoint();
    world.entity('0,0#1').get(Lid).open = true;
    const saving = saveWith(1);
    const snapshot = world.snapshot();
    world.data.gold = 2;
    world.dispose();
    await saving;
    expect((await loadAfresh()).snapshot).toEqual(snapshot);
  });

  test('take only what changed, in a later run too', async () => {
    const { world, goTo, saveWith, files, folder } = await savingVillage();
    for (let column = 0; column < 9; column++) {
      await goTo(column);
      world.entity(`${column},0#1`).get(Lid).open = true;
    }
    await goTo(0);
    await saveWith(1);
    const zonesInLast = () =>
      Object.values(files())
        .at(-1)
        .match(/zone:[^"]+/g);
    world.entity('1,0#2').get(Health).hp = 1;
    await saveWith(2);
    expect(zonesInLast()).toEqual(['zone:1,0']);
    await saveWith(3);

    const later = await openSaves(folder);
    const next = await openVillage({ restore: (await later.load('one')).snapshot });
    next.world.entity('0,0#2').destroy();
    await later.save('one', next.world);
    expect(zonesInLast()).toEqual(['zone:0,0']);
  });

  test('stay small and right over many saves, some at once', async () => {
    const { world, saveWith, names, loadAfresh } = await savingVillage();
    for (let gold = 0; gold < 150; gold += 3) {
      world.entity('0,0#2').get(Health).hp = gold % 2 ? 10 : gold;
      await Promise.all([saveWith(gold), saveWith(gold + 1), saveWith(gold + 2)]);
      expect((await loadAfresh()).snapshot).toEqual(world.snapshot());
    }
    expect(names().length).toBeLessThan(40);
  });

  test('go by export and import, which refuses what is damaged', async () => {
    const { world, saves, saveWith } = await savingVillage();
    await saveWith(1);
    await saveWith(2, { meta: 'é' });
    const text = await saves.export('one');
    const other = await openSaves(folderWith());
    await other.import('two', `\ufeff${text}\r\n`);
    expect(await other.load('two')).toMatchObject({ meta: 'é', snapshot: world.snapshot() });
    for (const bad of [text.slice(0, -9), text.replace('"gold":2', '"gold":9'), '{}']) {
      await expect(other.import('two', bad)).rejects.toMatchObject({ code: 'bad-save' });
    }
    expect(goldIn(await other.load('two'))).toBe(2);
  });

  test('that cannot be written reject with the cause', async () => {
    const { world } = await openVillage();
    const saves = await openSaves(join(folderWith({ taken: 'a file' }), 'taken'));
    await expect(saves.save('one', world)).rejects.toMatchObject({ code: 'storage' });
  });
});

describe('damage', () => {
  test.each([
    ['cut short', (text) => text.slice(0, text.length / 2)],
    ['altered', (text) => text.replace('"timeMs":0', '"timeMs":1')],
    ['emptied', () => ''],
  ])('any one file %s loses at most the last save, and says so', async (_, spoil) => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { saveWith, files, slot, loadAfresh } = await savingVillage();
    for (const gold of [1, 2, 3, 4, 5]) await saveWith(gold);
    const outcomes = new Set();
    for (const [name, text] of Object.entries(files())) {
      writeFiles(slot, { [name]: spoil(text) });
      const save = await loadAfresh();
      outcomes.add(`${goldIn(save)} ${save.error?.code}`);
      writeFiles(slot, { [name]: text });
    }
    expect([...outcomes].sort()).toEqual(['4 bad-save', '5 undefined']);
  });

  test.each([
    ['given a final newline', (path) => appendFileSync(path, '\n')],
    ['deleted', (path) => rmSync(path)],
    ['deleted with the next', (...paths) => paths.map((path) => rmSync(path))],
  ])('an earlier file that is %s is damage, and nothing is removed for it', async (_, spoil) => {
    const { saves, saveWith, names, slot, files } = await savingVillage();
    for (const gold of [1, 2, 3, 4]) await saveWith(gold);
    spoil(join(slot, names().at(-3)), join(slot, names().at(-2)));
    const before = files();
    expect(await saves.list()).toMatchObject([{ error: { code: 'bad-save' } }]);
    expect(files()).toEqual(before);
  });

  test('a slot’s very first save has one to fall back on', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { saveWith, names, slot, loadAfresh } = await savingVillage();
    await saveWith(1);
    writeFiles(slot, { [names().at(-1)]: '' });
    expect(goldIn(await loadAfresh())).toBe(1);
  });

  test('a game that goes on from the save before a damaged one saves only once it replaces that', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { saveWith, names, slot, folder, loadAfresh } = await savingVillage();
    for (const gold of [1, 2]) await saveWith(gold);
    writeFiles(slot, { [names().at(-1)]: '' });

    const saves = await openSaves(folder);
    const { world } = await openVillage({ restore: (await saves.load('one')).snapshot });
    world.data.gold += 10;
    await expect(saves.save('one', world)).rejects.toMatchObject({ code: 'bad-save' });
    await saves.save('one', world, { replace: true });
    saves.autosave('one', world);
    world.data.gold += 10;
    world.dispose();
    await saves.list();
    const save = await loadAfresh();
    expect([goldIn(save), save.error]).toEqual([21, undefined]);
  });

  test.each([
    ['bad-save', () => 'rubbish'],
    ['newer-save', (text) => text.replace('"version":1', '"version":2')],
  ])(
    'a %s is left alone by load and autosave, until it is replaced on purpose',
    async (code, spoil) => {
      const { world, errors, folder, saveWith, files, slot } = await savingVillage();
      await saveWith(1);
      writeFiles(
        slot,
        Object.fromEntries(Object.entries(files()).map(([name, text]) => [name, spoil(text)])),
      );
      const before = files();

      vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
      const saves = await openSaves(folder);
      await expect(saves.load('one')).rejects.toMatchObject({ code });
      const stop = saves.autosave('one', world);
      vi.advanceTimersByTime(90_000);
      expect(await saves.list()).toMatchObject([{ name: 'one', error: { code } }]);
      await expect(saves.save('one', world)).rejects.toThrow('{ replace: true }');
      expect(errors.splice(0)).toMatchObject([{ code }]);
      expect(files()).toEqual(before);

      await saves.save('one', world, { replace: true });
      world.data.gold = 2;
      vi.advanceTimersByTime(30_000);
      expect(goldIn(await saves.load('one'))).toBe(2);
      stop();
    },
  );

  test('a save with a newer component is not written over by an older game', async () => {
    const Hearts = component('Health', { hearts: 5 }, { version: 2 });
    const { world, saveWith, folder } = await savingVillage({ prefabs: { Orc: [Hearts] } });
    world.entity('0,0#2').get(Hearts).hearts = 1;
    await saveWith(1);
    const older = await openVillage();
    await expect((await openSaves(folder)).save('one', older.world)).rejects.toMatchObject({
      code: 'newer-save',
    });
  });
});

describe('two players of one slot', () => {
  test.each([1, 100])(
    'the second to save gets a conflict, after %i saves by the first',
    async (count) => {
      const { folder, saveWith, loadAfresh } = await savingVillage();
      await saveWith(0);
      const rival = await openSaves(folder);
      const { world } = await openVillage({ restore: (await rival.load('one')).snapshot });
      await rival.save('one', world);
      await expect(saveWith(-1)).rejects.toMatchObject({ code: 'save-conflict' });

      const late = await openSaves(folder);
      await late.load('one');
      await late.save('one', world);
      await world.restore((await rival.load('one')).snapshot);
      for (world.data.gold = 1; world.data.gold <= count; world.data.gold++)
        await rival.save('one', world);
      await expect(late.save('one', world)).rejects.toMatchObject({ code: 'save-conflict' });
      expect(await loadAfresh()).toMatchObject({
        error: undefined,
        snapshot: { world: { data: { gold: count } } },
      });
    },
  );

  test('a slot that was wiped meanwhile is simply saved whole again', async () => {
    const { world, saveWith, slot, loadAfresh } = await savingVillage();
    world.entity('0,0#2').destroy();
    await saveWith(1);
    rmSync(slot, { recursive: true });
    await saveWith(2);
    expect((await loadAfresh()).snapshot).toEqual(world.snapshot());
  });
});

describe('autosave', () => {
  test('saves once more as the world is disposed', async () => {
    const { world, saves } = await savingVillage();
    saves.autosave('one', world, { meta: () => world.data.gold });
    world.data.gold = 5;
    world.dispose();
    expect(await saves.load('one')).toMatchObject({ meta: 5 });
  });

  test('whose meta throws is saved all the same, with the last good meta', async () => {
    const { world, saves, errors, loadAfresh } = await savingVillage();
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    let hero = { level: 3 };
    saves.autosave('one', world, { meta: () => hero.level });
    vi.advanceTimersByTime(30_000);
    hero = undefined;
    vi.advanceTimersByTime(30_000);
    world.data.gold = 5;
    world.dispose();
    await saves.list();
    const save = await loadAfresh();
    expect([goldIn(save), save.meta]).toEqual([5, 3]);
    expect(errors.splice(0)).toEqual([expect.any(TypeError)]);
  });

  test('of a game that stands still does not take the slot from the one that is played', async () => {
    const { world, saves, folder, errors, loadAfresh } = await savingVillage();
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    saves.autosave('one', world, { meta: () => ({ place: 'inn' }) });
    vi.advanceTimersByTime(30_000);
    await saves.export('one');

    const rival = await openSaves(folder);
    const played = await openVillage({ restore: (await rival.load('one')).snapshot });
    for (const idle of [() => vi.advanceTimersByTime(30_000), () => world.dispose()]) {
      idle();
      await saves.list();
      played.world.data.gold = (played.world.data.gold ?? 0) + 1;
      await rival.save('one', played.world);
    }
    expect([goldIn(await loadAfresh()), errors]).toEqual([2, []]);
  });

  test('of a game that was only opened writes nothing, though its components come in another order', async () => {
    const { world, saves, folder, files } = await savingVillage();
    const orc = world.entity('0,0#2');
    orc.remove(Health);
    orc.add(Poison);
    orc.add(Health, { hp: 3 });
    await saves.save('one', world);
    const before = files();

    const rival = await openSaves(folder);
    const opened = await openVillage({ restore: (await rival.load('one')).snapshot });
    rival.autosave('one', opened.world);
    opened.world.dispose();
    await rival.list();
    expect(files()).toEqual(before);
  });

  /** A game that autosaves, and has loaded but not restored what a rival has saved since. */
  async function overtaken() {
    const village = await savingVillage();
    village.saves.autosave('one', village.world);
    await village.saveWith(1);
    const { world } = await openVillage();
    world.data.gold = 100;
    await (await openSaves(village.folder)).save('one', world);
    return { ...village, newer: await village.saves.load('one') };
  }

  test('does not write over a rival’s save that the game has only loaded', async () => {
    const { world, saves, errors } = await overtaken();
    world.dispose();
    expect(goldIn(await saves.load('one'))).toBe(100);
    expect(errors.splice(0)).toMatchObject([{ code: 'save-conflict' }]);
  });

  test.each([
    ['restored that save', ({ world, newer }) => world.restore(newer.snapshot)],
    ['saved over it', ({ saveWith }) => saveWith(2, { replace: true })],
  ])('goes on once the game has %s', async (_, settle) => {
    const game = await overtaken();
    await settle(game);
    game.world.data.gold = 101;
    game.world.dispose();
    expect(goldIn(await game.saves.load('one'))).toBe(101);
  });

  test('says how to end the conflict, which loading again does not', async () => {
    const { world, saves, errors } = await overtaken();
    world.dispose();
    await saves.export('one');
    expect(errors.splice(0)[0].message).toContain('load and restore it');
  });

  test('finds no conflict while the restore of that save is under way', async () => {
    const { world, saves, newer, errors } = await overtaken();
    const restoring = world.restore(newer.snapshot);
    world.dispose();
    await restoring;
    expect([goldIn(await saves.load('one')), errors.splice(0)]).toEqual([100, []]);
  });

  test('does not write the state from just before that restore', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const { world, saves, newer, errors } = await overtaken();
    vi.advanceTimersByTime(30_000);
    await world.restore(newer.snapshot);
    expect(goldIn(await saves.load('one'))).toBe(100);
    expect(errors.splice(0)).toMatchObject([{ code: 'save-conflict' }]);
  });

  test('goes on once that save is gone', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const { world, saves, slot, errors } = await overtaken();
    vi.advanceTimersByTime(30_000);
    await saves.export('one');
    rmSync(slot, { recursive: true });
    world.dispose();
    expect((await saves.load('one'))?.snapshot.world.data).toEqual({ gold: 1 });
    expect(errors.splice(0)).toMatchObject([{ code: 'save-conflict' }]);
  });

  test('does not blame another tab for damage that a load has found', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { world, saves, saveWith, slot, names, errors } = await savingVillage();
    saves.autosave('one', world);
    await saveWith(1);
    writeFiles(slot, { [names().at(-1)]: '' });
    await saves.load('one');
    world.dispose();
    await saves.export('one');
    expect(errors.splice(0)).toMatchObject([{ code: 'bad-save' }]);
  });

  test.each([() => 'new', 'new'])('writes a change of the meta alone: %s', async (meta) => {
    const { world, saves } = await savingVillage();
    await saves.save('one', world, { meta: 'old' });
    saves.autosave('one', world, { meta });
    world.dispose();
    expect(await saves.load('one')).toMatchObject({ meta: 'new' });
  });

  test('keeps the place of an observer that is disposed of along with the world', async () => {
    const { world, saves } = await savingVillage();
    const [guest, hero] = ['guest', 'hero'].map((id) =>
      world.observe({ id, x: 120, y: 30, width: 10, height: 10 }),
    );
    saves.autosave('one', world);
    guest.dispose();
    world.update(16);
    hero.dispose();
    world.dispose();
    const { observers } = (await saves.load('one')).snapshot.world;
    expect(observers.hero).toMatchObject({ x: 120, y: 30 });
    expect(observers).not.toHaveProperty('guest');
  });

  test.each([Number.MAX_SAFE_INTEGER, Infinity])(
    'waits, with an everyMs of %d',
    async (everyMs) => {
      const { world, saves } = await savingVillage();
      vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
      const stop = saves.autosave('one', world, { everyMs });
      vi.advanceTimersByTime(100);
      stop();
      expect(await saves.load('one')).toBeUndefined();
    },
  );

  test('of a game that stands still leaves a slot empty that another has deleted', async () => {
    const { world, saves, saveWith, folder } = await savingVillage();
    saves.autosave('one', world);
    await saveWith(1);
    await (await openSaves(folder)).delete('one');
    world.dispose();
    expect(await saves.load('one')).toBeUndefined();
  });

  test('does not bring back a slot that the game has deleted', async () => {
    const { world, saves, saveWith } = await savingVillage();
    saves.autosave('one', world);
    await saveWith(1);
    await saves.delete('one');
    world.dispose();
    expect(await saves.list()).toEqual([]);
  });
});
