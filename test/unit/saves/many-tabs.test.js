import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryStore } from '../../../src/platform/web/memory-store.ts';
import { Saves } from '../../../src/slots/saves.ts';
import { openVillage, villageZones } from '../../support/village.js';

const zones = villageZones().slice(0, 1);
const never = () => new Promise(() => {});
const idle = () => new Promise(setImmediate);

/** A page's view of the store. Once it closes, a write that it starts is made but never answered. */
function storeOf(page, store) {
  const { readAll, add } = store;
  return {
    ...store,
    readAll: (slot) => (page.isClosing ? never() : readAll(slot)),
    add: (...write) => (page.isClosing ? add(...write).then(never) : add(...write)),
  };
}

/** Pages that play one slot, and beside them the record of who has had which save. */
class Browser {
  store = memoryStore();
  pages = [];
  /** Every save that the slot has held, as `{ stamp, page }`. Undefined is an empty slot. An index is a time. */
  log = [undefined];
  stamps = 0;

  async newPage() {
    const page = { games: [], previews: [], timers: new Set(), saved: -1 };
    page.saves = new Saves(storeOf(page, this.store), (save) => {
      page.timers.add(save);
      return () => page.timers.delete(save);
    });
    await this.open(page, await this.load(page));
    return page;
  }

  get now() {
    return this.log.length - 1;
  }

  async load(page) {
    page.firstLook ??= this.now;
    const save = await page.saves.load('one');
    expect(save?.meta).toBe(this.log.at(-1)?.stamp);
    return save && { snapshot: save.snapshot, at: this.now };
  }

  async open(page, loaded) {
    const { world, errors } = await openVillage({ zones, restore: loaded?.snapshot });
    world.checkpoint();
    const game = { world, errors, restored: loaded ? [loaded.at] : [] };
    page.games = [game, ...page.games].slice(0, 2);
  }

  async restore(game, loaded) {
    if (!loaded) return;
    await game.world.restore(loaded.snapshot);
    game.restored.push(loaded.at);
  }

  /** The last save that has come from elsewhere since the page first looked, or else -1. */
  foreignTo(page) {
    return this.log.findLastIndex((save, at) => at > page.firstLook && save && save.page !== page);
  }

  /** Runs one attempt to save, and holds its outcome to the rules. */
  async attempt(page, game, write, { replace = false } = {}) {
    const stamp = ++this.stamps;
    const foreign = this.foreignTo(page);
    // A world that is new to the slot may be a new game, which goes over the page's own saves.
    game.saved ??= page.saved;
    const isDeletedSince = this.log.lastIndexOf(undefined) > foreign;
    const hasHadIt = Math.max(game.saved, ...game.restored) >= foreign;
    const isUpToDate = game.saved >= foreign || game.restored.at(-1) === this.now;
    game.world.data.stamp = stamp;
    await write(stamp);

    const stored = await new Saves(this.store).load('one');
    expect(stored?.error).toBeUndefined();
    if (stored?.meta === stamp) {
      expect(stored.snapshot).toMatchObject(game.world.snapshot());
      expect(replace || isDeletedSince || hasHadIt, 'play was lost').toBe(true);
      this.log.push({ stamp, page });
      game.saved = page.saved = this.now;
      return;
    }
    expect(stored?.meta).toBe(this.log.at(-1)?.stamp);
    if (page.isClosing) return;
    expect(replace || !stored || isUpToDate, 'a false conflict').toBe(false);
  }

  save(page, game, options) {
    const refused = ({ code }) => expect(code).toBe('save-conflict');
    const write = (meta) => page.saves.save('one', game.world, { meta, ...options }).catch(refused);
    return this.attempt(page, game, write, options);
  }

  autosave(page, game) {
    return this.attempt(page, game, async (stamp) => {
      const stop = page.saves.autosave('one', game.world, { meta: () => stamp });
      await idle();
      for (const save of page.timers) save();
      await idle();
      stop();
      for (const { code } of game.errors.splice(0)) expect(code).toBe('save-conflict');
    });
  }

  async close(page, game) {
    page.isClosing = true;
    await this.attempt(page, game, (meta) => {
      void page.saves.save('one', game.world, { meta });
      return idle();
    });
    this.pages[this.pages.indexOf(page)] = await this.newPage();
  }

  async delete(page) {
    await page.saves.delete('one');
    this.log.push(undefined);
  }

  async import(page) {
    if (!this.log.at(-1)) return;
    await page.saves.import('one', await page.saves.export('one'));
    this.log.push({ stamp: this.log.at(-1).stamp });
  }
}

const ACTS = {
  save: (browser, page, game) => browser.save(page, game),
  replace: (browser, page, game) => browser.save(page, game, { replace: true }),
  autosave: (browser, page, game) => browser.autosave(page, game),
  preview: async (browser, page) => page.previews.push(await browser.load(page)),
  restorePreview: (browser, page, game) => browser.restore(game, page.previews.shift()),
  restore: async (browser, page, game) => browser.restore(game, await browser.load(page)),
  reopen: async (browser, page) => browser.open(page, await browser.load(page)),
  newGame: (browser, page) => browser.open(page),
  respawn: (_browser, _page, { world }) => world.respawn(),
  delete: (browser, page) => browser.delete(page),
  import: (browser, page) => browser.import(page),
  close: (browser, page, game) => browser.close(page, game),
};

const step = fc.tuple(
  fc.constantFrom(...Object.keys(ACTS), ...Array(5).fill('save'), 'reopen'),
  fc.nat(2),
  fc.nat(1),
);

async function play(pageCount, steps) {
  const browser = new Browser();
  while (browser.pages.length < pageCount) browser.pages.push(await browser.newPage());
  for (const [act, pageNumber, gameNumber] of steps) {
    const page = browser.pages[pageNumber % pageCount];
    await ACTS[act](browser, page, page.games[gameNumber % page.games.length]);
  }
}

test('no tab’s play is written over by a world that never had it, and no conflict is false', async () => {
  const steps = fc.array(step, { minLength: 1, maxLength: 60, size: 'max' });
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 3 }), steps, play);
  await fc.assert(property, { seed: 1, numRuns: 80 });
});
