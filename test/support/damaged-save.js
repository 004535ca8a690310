import { expect } from 'vitest';

/** Runs in the browser. */
export async function damageLastSave(game) {
  const resultOf = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await resultOf(indexedDB.open(`zonekit:${game}`));
  const revisions = database.transaction('revisions', 'readwrite').objectStore('revisions');
  const keys = await resultOf(revisions.getAllKeys());
  await resultOf(revisions.put('rubbish', keys.at(-1)));
}

/** For an example that has saved before, and has its world in `window.game`. */
export async function expectToSaveAfterDamage(page, name) {
  const address = page.url();
  async function reopen() {
    await page.goto(address);
    await page.waitForFunction(() => window.game);
  }
  // A page of the same origin with no game in it, which would save again.
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${address}blank`);
  // A closing page leaves a copy of its last save there.
  await page.evaluate(() => localStorage.clear());
  await page.evaluate(damageLastSave, name);
  await reopen();
  await page.evaluate(() => {
    game.world.data.isLater = true;
    game.world.update(16);
  });
  await reopen();
  expect(await page.evaluate(() => game.world.data.isLater), 'saved after damage').toBe(true);
}
