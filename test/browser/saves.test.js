import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { folderWith } from '../support/folder.js';
import { map, objectLayer, paintedWorld } from '../support/painted-world.js';

const { open } = useBrowser();
const ORC = 'maps/0_0#1';

const openVillage = (options) => {
  const mapAt = () => map(40, [objectLayer([{ id: 1, type: 'Orc', x: 20, y: 20 }])]);
  return open(folderWith(paintedWorld({ columns: 6, mapAt })), options);
};

/** Continues from the slot, as a game does when its page opens. */
const play = (page) =>
  page.evaluate(async () => {
    window.saves = await zonekit.openSaves('village');
    const restore = (await saves.load('one'))?.snapshot;
    window.world = await zonekit.openWorld({ source: zonekit.tiled('land.world'), restore });
    window.camera = world.observe({ x: 0, y: 0, width: 9, height: 9, id: 'camera' });
    window.saveWith = (gold) => {
      world.data.gold = gold;
      return saves.save('one', world).then(
        () => 'saved',
        (error) => error.code,
      );
    };
    await world.settled();
    return world.data.gold;
  });

const saveWith = (page, gold) => page.evaluate((gold) => saveWith(gold), gold);

async function reloaded(page) {
  await page.reload();
  return play(page);
}

async function anotherTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await play(tab);
  return tab;
}

const storedKeys = (page) =>
  page.evaluate(async () => {
    const answerTo = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await answerTo(indexedDB.open('zonekit:village'));
    return answerTo(database.transaction('revisions').objectStore('revisions').getAllKeys());
  });

/** Saves as the page closes, and the browser drops the transaction. */
async function closeOnSave(page, gold) {
  await page.evaluate((gold) => {
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
    dispatchEvent(new PageTransitionEvent('pagehide'));
    return saveWith(gold);
  }, gold);
  await page.close();
}

async function wipe(page) {
  await (await storageOf(page))('clearDataForOrigin', { storageTypes: 'all' });
  await expect.poll(() => page.evaluate(() => saves.list().catch(() => 'closing'))).toEqual([]);
}

async function storageOf(page) {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  return (command, options) => session.send(`Storage.${command}`, { origin, ...options });
}

test('kill a monster, leave, save, reload the page, return: it is still dead', async () => {
  const { page } = await openVillage();
  await play(page);
  await page.evaluate(async (id) => {
    world.entity(id).destroy();
    camera.moveTo(5 * 640, 0);
    world.update(5000);
    await world.settled();
  }, ORC);
  await saveWith(page, 1);
  await reloaded(page);
  const found = await page.evaluate(async (id) => {
    const startedAt = camera.x;
    camera.moveTo(0, 0);
    await world.settled();
    return [
      startedAt,
      world.zones.get('maps/0_0').state,
      world.locate(id).state,
      world.locate('maps/1_0#1').state,
    ];
  }, ORC);
  expect(found).toEqual([5 * 640, 'attached', 'destroyed', 'loaded']);
});

const changeUnderAutosave = (page, gold) =>
  page.evaluate(async (gold) => {
    saves.autosave('one', world);
    await saves.load('one');
    world.data.gold = gold;
  }, gold);

test('autosave catches the last change as the page goes away', async () => {
  const { page } = await openVillage();
  await play(page);
  for (const gold of [1, 2, 3]) {
    await changeUnderAutosave(page, gold);
    expect(await reloaded(page)).toBe(gold);
  }
});

// The event is staged, since a busy browser may drop even a committed transaction as it unloads.
test('with localStorage full, autosave commits within the page’s last event', async () => {
  const { page } = await openVillage();
  await play(page);
  for (const gold of [1, 2, 3]) {
    await changeUnderAutosave(page, gold);
    const commits = await page.evaluate(async () => {
      delete Storage.prototype.setItem;
      const { commit } = IDBTransaction.prototype;
      const completions = [];
      IDBTransaction.prototype.commit = function () {
        completions.push(new Promise((resolve) => this.addEventListener('complete', resolve)));
        commit.call(this);
      };
      dispatchEvent(new PageTransitionEvent('pagehide'));
      // Nothing that the page tries after the event counts.
      IDBDatabase.prototype.transaction = undefined;
      return (await Promise.all(completions)).length;
    });
    expect([commits, await reloaded(page)]).toEqual([1, gold]);
  }
});

test('autosave saves when the page is hidden', async () => {
  const { page } = await openVillage();
  await play(page);
  const meta = await page.evaluate(async () => {
    saves.autosave('one', world, { meta: () => 'hidden' });
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    return (await saves.load('one')).meta;
  });
  expect(meta).toBe('hidden');
});

test('when the disk is full, saving rejects and the earlier save is whole', async () => {
  const { page } = await openVillage();
  const storage = await storageOf(page);
  await storage('overrideQuotaForOrigin', { quotaSize: 500_000 });
  await play(page);
  expect(await saveWith(page, 1)).toBe('saved');
  const outcome = await page.evaluate(() => {
    world.data.bulk = Array.from({ length: 300_000 }, Math.random);
    return saves.save('one', world).catch((error) => error.message);
  });
  expect(outcome).toContain('QuotaExceededError');
  const stored = await page.evaluate(async () => (await saves.load('one')).snapshot.world.data);
  expect(stored).toEqual({ gold: 1 });

  await page.evaluate(() => delete world.data.bulk);
  expect(await saveWith(page, 2)).toBe('saved');
  expect(await reloaded(page)).toBe(2);
});

test('a slot is deleted though the disk is too full for any write', async () => {
  const { page } = await openVillage();
  await play(page);
  await saveWith(page, 1);
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = async function () {
      this.transaction.abort();
      throw new DOMException('full', 'QuotaExceededError');
    };
    IDBTransaction.prototype.commit = () => {};
    return saves.delete('one');
  });
  expect(await page.evaluate(() => saves.list())).toEqual([]);
});

test('a connection that is lost with no event is opened again, and the save is made', async () => {
  const { page } = await openVillage();
  await play(page);
  expect(await saveWith(page, 1)).toBe('saved');
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...options) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return this.transaction(...options);
    };
  });
  expect(await saveWith(page, 2)).toBe('saved');
  expect(await reloaded(page)).toBe(2);
});

test('a save that the closing of its connection aborts is made on a new one', async () => {
  const { page } = await openVillage();
  await play(page);
  await page.evaluate(() => {
    const { commit } = IDBTransaction.prototype;
    IDBTransaction.prototype.commit = function () {
      IDBTransaction.prototype.commit = commit;
      this.abort();
      this.db.close();
    };
  });
  expect(await saveWith(page, 1)).toBe('saved');
  expect(await reloaded(page)).toBe(1);
});

test('a listing that the closing of its connection aborts is made again, with no uncaught error', async () => {
  const { page } = await openVillage();
  await play(page);
  await saveWith(page, 1);
  const slots = await page.evaluate(() => {
    const { getAllKeys } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAllKeys = function () {
      IDBObjectStore.prototype.getAllKeys = getAllKeys;
      queueMicrotask(() => this.transaction.abort());
      return this.getAllKeys();
    };
    return saves.list();
  });
  expect(slots).toMatchObject([{ name: 'one' }]);
});

test('saving goes on after the back/forward cache, where Firefox answers no write that was under way', async () => {
  const { page } = await openVillage();
  await play(page);
  expect(await saveWith(page, 1)).toBe('saved');
  const outcome = await page.evaluate(() => {
    IDBTransaction.prototype.addEventListener = () => {};
    const saving = saveWith(2);
    delete IDBTransaction.prototype.addEventListener;
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    return saving;
  });
  expect(outcome).toBe('saved');
  expect(await saveWith(page, 3)).toBe('saved');
  expect(await reloaded(page)).toBe(3);
});

test('an import that the back/forward cache interrupts is no conflict with itself', async () => {
  const { page } = await openVillage();
  await play(page);
  await saveWith(page, 1);
  const gold = await page.evaluate(async () => {
    const { commit } = IDBTransaction.prototype;
    IDBTransaction.prototype.commit = function () {
      IDBTransaction.prototype.commit = commit;
      this.commit();
      queueMicrotask(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
    };
    await saves.import('two', await saves.export('one'));
    return (await saves.load('two')).snapshot.world.data.gold;
  });
  expect(gold).toBe(1);
});

test.each([
  ['a change', 1],
  ['a whole revision', 31],
])('a page that closes as it writes %s to wiped storage leaves it empty', async (_, count) => {
  const { page } = await openVillage();
  await play(page);
  for (let gold = 0; gold < count; gold++) await saveWith(page, gold);
  await wipe(page);
  await page.evaluate(() => {
    saves.autosave('one', world);
    world.data.gold = 99;
  });
  expect(await reloaded(page)).toBeUndefined();
  expect(await page.evaluate(() => saves.list())).toEqual([]);
});

test('a page that closes as it writes to rows that were cleared leaves them so', async () => {
  const { page } = await openVillage();
  await play(page);
  await saveWith(page, 1);
  await page.evaluate(async () => {
    // As a browser's tools for developers do, which close no connection.
    const request = indexedDB.open('zonekit:village');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const transaction = request.result.transaction('revisions', 'readwrite');
    transaction.objectStore('revisions').clear();
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    saves.autosave('one', world);
    world.data.gold = 99;
  });
  expect(await reloaded(page)).toBeUndefined();
});

test('a deletion that is finished as its page closes leaves no revision', async () => {
  const { page } = await openVillage();
  await play(page);
  await saveWith(page, 1);
  await page.evaluate(() => {
    dispatchEvent(new PageTransitionEvent('pagehide'));
    return saves.delete('one');
  });
  expect(await reloaded(page)).toBeUndefined();
  expect(await storedKeys(page)).toEqual([['one']]);
});

test('a deletion that the back/forward cache interrupts twice leaves no revision', async () => {
  const { page } = await openVillage();
  await play(page);
  await saveWith(page, 1);
  await page.evaluate(() => {
    const { commit } = IDBTransaction.prototype;
    let trips = 0;
    IDBTransaction.prototype.commit = function () {
      if (++trips === 2) IDBTransaction.prototype.commit = commit;
      commit.call(this);
      queueMicrotask(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
    };
    return saves.delete('one');
  });
  expect(await storedKeys(page)).toEqual([['one']]);
});

test('a tab from before a wipe adds nothing to the game that has its numbers now', async () => {
  const { page: stale } = await openVillage();
  await play(stale);
  await saveWith(stale, 1);
  await wipe(stale);
  const fresh = await anotherTab(stale);
  await saveWith(fresh, 50);
  const keys = await storedKeys(fresh);
  await stale.evaluate(() => saves.list());
  expect(await saveWith(stale, 2)).toBe('save-conflict');
  expect(await storedKeys(fresh)).toEqual(keys);
  expect(await saveWith(fresh, 51)).toBe('saved');
});

test('a tab that is behind leaves alone the last save of one that has closed', async () => {
  const { page: behind } = await openVillage();
  await play(behind);
  await saveWith(behind, 1);
  const closing = await anotherTab(behind);
  await saveWith(closing, 2);
  await closeOnSave(closing, 3);
  await behind.waitForFunction(() => localStorage.length > 0);
  expect(await saveWith(behind, -1)).toBe('save-conflict');
  expect(await reloaded(behind)).toBe(3);
});

test.each([
  ['first', []],
  ['next', [1]],
])('a tab that is already open finds the %s save of one that closed on it', async (_, earlier) => {
  const { page } = await openVillage();
  await play(page);
  const closing = await anotherTab(page);
  for (const gold of earlier) await saveWith(closing, gold);
  await closeOnSave(closing, 2);
  await page.waitForFunction(() => localStorage.length > 0);
  expect(await page.evaluate(() => saves.list())).toMatchObject([{ name: 'one' }]);
  expect(await play(page)).toBe(2);
});

test('a slot that is deleted is not filled by the first save of a tab that had closed on it', async () => {
  const { page } = await openVillage();
  await play(page);
  await closeOnSave(await anotherTab(page), 2);
  await page.waitForFunction(() => localStorage.length > 0);
  await page.evaluate(() => saves.delete('one'));
  expect(await reloaded(page)).toBeUndefined();
});

test('a game that is closed and started again in one page goes on from its last save', async () => {
  const { page } = await openVillage();
  await play(page);
  await page.evaluate(() => {
    world.data.gold = 1;
    void saves.save('one', world);
    world.data.gold = 2;
    saves.autosave('one', world);
    world.dispose();
    window.restarted = zonekit.openSaves('village').then((again) => again.load('one'));
  });
  expect(await page.evaluate(async () => (await restarted)?.snapshot.world.data.gold)).toBe(2);
  expect(await play(page)).toBe(2);
  expect(await saveWith(page, 3)).toBe('saved');
});

test('where IndexedDB is refused the game plays, and is told that saves will not last', async () => {
  // A sandbox without its own origin is what some portals put a game's iframe in.
  const headers = { 'content-security-policy': 'sandbox allow-scripts' };
  const intercept = (_, response) => void response.setHeader('access-control-allow-origin', '*');
  const { page } = await openVillage({ headers, intercept });
  const warnings = [];
  page.on('console', (message) => warnings.push(message.text()));
  await play(page);
  expect(await saveWith(page, 1)).toBe('saved');
  const told = await page.evaluate(async () => [saves.isDurable, (await saves.list()).length]);
  expect(told).toEqual([false, 1]);
  expect(warnings).toEqual([expect.stringContaining('saves will not last')]);
});

test('two tabs read one save and both save: the second gets a conflict, and nothing is overwritten', async () => {
  const { page: first } = await openVillage();
  await play(first);
  await saveWith(first, 1);
  const second = await first.context().newPage();
  await second.goto(first.url());
  expect(await play(second)).toBe(1);
  expect(await saveWith(first, 2)).toBe('saved');
  expect(await saveWith(second, 3)).toBe('save-conflict');
  expect(await reloaded(second)).toBe(2);
});

test('export, wipe the browser’s storage, import: everything is back', async () => {
  const { page } = await openVillage();
  await play(page);
  await page.evaluate((id) => world.entity(id).moveTo(700, 5), ORC);
  await saveWith(page, 7);
  const [text, snapshot] = await page.evaluate(async () => [
    await saves.export('one'),
    world.snapshot(),
  ]);
  await wipe(page);
  await page.evaluate((text) => saves.import('one', text), text);
  expect(await reloaded(page)).toBe(7);
  expect(await page.evaluate(() => world.snapshot())).toEqual(snapshot);
});

// The names, keys and fields here are version 1's. Every later release must open them as they are.
test('rows and unfinished writes of version 1 open whole, beside values that are no write', async () => {
  const read = (name) => readFileSync(`test/fixtures/version-1/${name}`, 'utf8');
  const [first, second, third] = [1, 2, 3].map((number) => read(`saves/slot-one/${number}.json`));
  const rows = [
    [['stored'], '1-2'],
    [['stored', '1-2', 1], first],
    [['stored', '1-2', 2], second],
    [['stored', '1-2', 3], third],
    [['stored', '9-9', 4], 'a late write to an earlier life'],
    [['later'], '3-4'],
    [['later', '3-4', 1], first],
    [['later', '3-4', 2], second],
    [['deleted'], '5-6'],
  ];
  const after = { number: 2, tag: '3-4' };
  const unfinished = {
    '["later",{"number":2,"tag":"3-4"}]': { slot: 'later', text: third, after, keepFrom: 1 },
    '["first",null]': { slot: 'first', text: first, keepFrom: 0 },
    '["stored",null]': null,
    other: {},
  };
  const { page } = await open(folderWith());
  const found = await page.evaluate(
    async ([rows, unfinished]) => {
      const request = indexedDB.open('zonekit:village', 1);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore('revisions');
        for (const [key, value] of rows) store.add(value, key);
      };
      await new Promise((resolve) => request.addEventListener('success', resolve));
      request.result.close();
      for (const [key, write] of Object.entries(unfinished)) {
        localStorage.setItem(`zonekit:village:unfinished:${key}`, JSON.stringify(write));
      }
      const saves = await zonekit.openSaves('village');
      const loading = (await saves.list()).map(({ name }) => saves.load(name));
      return Object.fromEntries((await Promise.all(loading)).map((save) => [save.name, save]));
    },
    [rows, unfinished],
  );
  const snapshot = JSON.parse(read('snapshot.json'));
  const whole = { meta: { place: 'Meadow' }, error: undefined, snapshot };
  expect(Object.keys(found).sort()).toEqual(['first', 'later', 'stored']);
  expect(found).toMatchObject({
    stored: whole,
    later: whole,
    first: { error: undefined, snapshot: { world: { timeMs: 1000 } } },
  });
});

test('autosave catches the last change after a later world has ended', async () => {
  const { page } = await openVillage();
  await play(page);
  await changeUnderAutosave(page, 1);
  await page.evaluate(async () => {
    await saves.save('one', world);
    const restore = (await saves.load('one')).snapshot;
    const unmounted = await zonekit.openWorld({ source: zonekit.tiled('land.world'), restore });
    saves.autosave('one', unmounted);
    unmounted.dispose();
    await saves.load('one');
    world.data.gold = 2;
  });
  expect(await reloaded(page)).toBe(2);
});
