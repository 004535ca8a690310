import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { Player, serveGame } from '../support/game.js';
import { runExample } from '../support/run-example.js';

const { visit } = useBrowser();

const WHOLE_GAME_MS = 900_000;

async function atTheTitle(address, options) {
  const player = new Player(await visit('about:blank', options));
  await player.page.goto(address);
  return player;
}

const crewOf = (page) => page.evaluate(() => [...game.work.gatherers()]);
const floorsOf = (page) => page.evaluate(() => game.world.snapshot().world.plugins.homes[0].floors);
const assetsOf = (page) => page.evaluate(() => game.world.assets.list().map(({ url }) => url));
const countOf = (page, type) =>
  page.evaluate((type) => game.world.query([], { type }).length, type);
const heartsOf = (page) => page.locator('#hearts').getAttribute('aria-label');
const chestOf = (page) =>
  page.evaluate(() => game.world.query([], { type: 'Chest' })[0].animation.name);

async function runTheCamp(player) {
  const { page } = player;
  await player.press('1');
  await player.wait(3000);
  expect((await crewOf(page)).map(({ type }) => type).sort()).toEqual([
    'Forager',
    'Forager',
    'Miner',
  ]);

  const [miner, stone] = [await player.find('Miner'), await player.find('Stone')];
  const statusOf = async () => (await crewOf(page)).find(({ id }) => id === miner.id);
  await page.mouse.click(miner.x, miner.y);
  await player.wait(1);
  await page.getByRole('button', { name: 'Stop' }).click();
  await player.wait(100);
  expect(await statusOf()).toMatchObject({ state: 'idle', reason: 'stopped' });
  const stopped = await player.find('Miner');
  await page.mouse.click(stopped.x, stopped.y);
  await page.mouse.click(stone.x, stone.y);
  await player.wait(100);
  expect(await statusOf()).toMatchObject({ target: stone.id });

  await player.wait(30_000);
  for (const key of ['1', '2']) await player.press(key);
  await player.wait(100);
  expect(await crewOf(page)).toHaveLength(5);

  await player.goTo('summer/maps/camp', 'Boat', 52);
  await player.press('f');
  expect(await page.getByRole('status').textContent()).toBe(
    'It takes 200 wood, 100 stone, 30 metal.',
  );
}

async function searchTheManor(player) {
  const { page } = player;
  await player.goTo('manor/2', 'Chest');
  await player.wait(100);
  expect(await player.goal()).toContain('ember');
  const before = { place: await player.place(), floors: await floorsOf(page) };

  await page.reload();
  await player.begin('Continue');
  expect({ place: await player.place(), floors: await floorsOf(page) }).toEqual(before);
  expect(await chestOf(page)).toBe('chest_open');
}

async function clearTheCrypt(player) {
  const { page } = player;
  await player.goTo('crypt/stairs');
  const checkpoint = await player.place();
  await player.goTo('crypt/hall');
  await player.tryDoor('south');
  await player.die();
  expect(await player.place()).toEqual(checkpoint);
  expect(await heartsOf(page)).toBe('5 of 5 hearts');

  const { wood } = await player.stock();
  await player.goTo('crypt/vault', 'Chest');
  await player.wait(100);
  expect(await player.goal()).toContain('boat');
  expect(await page.evaluate(() => game.world.zones.get('summer/maps/camp').state)).toBe(
    'unloaded',
  );
  expect((await player.stock()).wood).toBeGreaterThan(wood);
}

async function sailNorth(player) {
  const { page } = player;
  await player.goTo('summer/maps/camp', 'Boat', 52);
  expect(await countOf(page, 'Stump')).toBeGreaterThan(5);
  await player.wait(180_000);
  await player.press('f');
  expect(await player.goal()).toContain('Set sail');
  // The bar stays for as long as the next level's music is held back.
  const music = new Promise((resolve) => void page.route('**/winter.mp3', resolve));
  await page.keyboard.press('f');
  await page.getByRole('progressbar').waitFor();
  for (const key of ['f', 'p']) await page.keyboard.press(key);
  expect(await page.locator('[role=progressbar], dialog[open]').count(), 'after keys').toBe(1);
  await Promise.all([music.then((route) => route.continue()), player.sitOutLoading()]);
  await player.wait(1000);
  const assets = await assetsOf(page);
  expect(assets.filter((url) => /winter\.(mp3|png)$/.test(url))).toHaveLength(2);
  expect(assets.filter((url) => /summer|crypt|manor|\/(terrain|trees)\./.test(url))).toEqual([]);
}

test('built, the game plays from its title to its ending, with a reload and a death', {
  timeout: WHOLE_GAME_MS,
}, async () => {
  const viewport = { width: 560, height: 360 };
  const player = await atTheTitle(await serveGame(), { viewport, reducedMotion: 'reduce' });
  const { page } = player;
  expect(await page.getByRole('button', { name: 'Continue' }).isDisabled()).toBe(true);
  await player.begin('New game');
  expect(await player.stock()).toEqual({ wood: 10, stone: 0, metal: 0 });

  for (const act of [runTheCamp, searchTheManor, clearTheCrypt, sailNorth]) await act(player);
  for (const side of ['West', 'East']) await player.goTo(`winter/${side}`, 'Beacon');
  await player.goTo('winter/Cape', 'Lighthouse');
  await player.wait(2000);
  await page.getByRole('heading', { name: 'The end' }).waitFor();
  expect(player.errors).toEqual([]);
});

test('npm start opens the game, which plays by touch and leads to the other examples', async () => {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const player = await atTheTitle(await runExample('start'), phone);
  const { page } = player;
  const tap = (name) => page.getByRole('button', { name }).tap();

  // The bar is there before any of the game has been downloaded.
  const download = new Promise((resolve) => void page.route('**/game.ts', resolve));
  await tap('New game');
  await page.getByRole('progressbar').waitFor();
  await (await download).continue();
  await player.takeOver();

  const start = await player.place();
  const touch = await page.context().newCDPSession(page);
  const touchPoints = [{ x: 340, y: 320 }];
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await expect
    .poll(() =>
      player
        .wait(100)
        .then(() => player.place())
        .then(({ x }) => x),
    )
    .toBeGreaterThan(start.x + 16);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  const actionAfter = async (ms) => {
    await player.wait(ms);
    return page.evaluate(() => game.camera.player.animation.name);
  };
  await tap('Strike');
  expect([await actionAfter(1), await actionAfter(400)]).toEqual(['strike_right', 'idle_right']);
  await page.getByRole('button', { name: 'Strike' }).press('Enter');
  expect([await actionAfter(1), await actionAfter(400)]).toEqual(['strike_right', 'idle_right']);

  await tap('Mute');
  expect(await page.evaluate(() => game.world.levels.asset('music').muted)).toBe(true);
  await page.keyboard.press('i');
  await page.getByText(/^\d+ of \d+ in memory$/).waitFor();
  const paddingOf = (panel) => getComputedStyle(panel).paddingLeft;
  expect(await page.locator('#inspector').evaluate(paddingOf), 'despite a CSS reset').toBe('12px');
  await page.keyboard.press('i');
  await tap('Pause');
  const passedMs = await page.evaluate(() => {
    const { timeMs } = game.world;
    game.step(100);
    return game.world.timeMs - timeMs;
  });
  expect(passedMs).toBe(0);

  await page.getByRole('dialog').getByRole('link', { name: 'Other examples' }).tap();
  await page.getByRole('link', { name: 'Dungeon' }).tap();
  await page.waitForFunction(() => window.game?.crypt);
  expect(player.errors).toEqual([]);
});
