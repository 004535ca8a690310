// The game on a bad day: a faulty server, a dead worker, a lost context, a forgotten tab, a bad save.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { damageLastSave } from '../support/damaged-save.js';
import { Player, serveGame } from '../support/game.js';

const { visit } = useBrowser();
const SLOW_MACHINE_MS = 600_000;

const status = (code) => (response) => response.writeHead(code).end();
const halfOf = (file, response) => {
  const bytes = readFileSync(`examples/game/public/${file}`);
  response.writeHead(200, { 'content-length': bytes.length });
  return new Promise((resolve) => response.write(bytes.subarray(0, bytes.length >> 1), resolve));
};
const PASSING_FAULTS = [
  (_response, _file, next) => setTimeout(next, 200),
  (response, file) => halfOf(file, response).then(() => response.destroy()),
  (response) => response.socket.resetAndDestroy(),
  status(429),
  status(500),
];
const stall = (response, file) => halfOf(file, response);
const html = (response) => response.end('<!doctype html><title>Sign in to use the wifi</title>');

/** `faultOf(file)` gives what the server does in place of sending one of the world's files. */
async function playAgainst(faultOf) {
  const address = await serveGame((request, response, next) => {
    const file = request.url.replace('/games/north/', '');
    const fault = /^(assets\/|page\/|$)/.test(file) ? undefined : faultOf(file);
    if (fault) fault(response, file, next);
    else next();
  });
  const viewport = { width: 560, height: 360 };
  const player = new Player(await visit('about:blank', { viewport, reducedMotion: 'reduce' }));
  await player.page.goto(address);
  return player;
}

const census = (page) =>
  page.evaluate(() => {
    const entities = game.world.query([], { paused: true });
    const names = entities.map(({ id, type }) => (type === 'Hero' ? type : id));
    return { twins: names.length - new Set(names).size, crew: [...game.work.gatherers()].length };
  });

async function expectToGoOnAfterAReload(player) {
  const before = { place: await player.place(), stock: await player.stock() };
  await player.page.reload();
  await player.begin('Continue');
  expect(await player.place()).toEqual(before.place);
  expect((await player.stock()).wood).toBeGreaterThanOrEqual(before.stock.wood);
  expect(await census(player.page)).toEqual({ twins: 0, crew: 2 });
}

async function retryAfter(page, text, mend) {
  await page.getByRole('alert').filter({ hasText: text }).waitFor();
  mend();
  await page.getByRole('button', { name: 'Retry' }).click();
}

test('it plays on when every file is at first late, cut short, reset, refused or stalled', {
  timeout: SLOW_MACHINE_MS,
}, async () => {
  const asked = new Set();
  const player = await playAgainst((file) => {
    if (asked.has(file)) return undefined;
    asked.add(file);
    return file === 'art/terrain.png' ? stall : PASSING_FAULTS[asked.size % PASSING_FAULTS.length];
  });
  await player.begin('New game');
  await player.goTo('manor/0');
  expect(asked.size).toBeGreaterThan(50);
  expect(await player.page.getByRole('alert').count()).toBe(0);
  await expectToGoOnAfterAReload(player);
});

test('a file that stays away is named, and Retry brings it: at opening, in sight and behind a door', {
  timeout: SLOW_MACHINE_MS,
}, async () => {
  const faults = new Map([
    ['summer.world', status(500)],
    ['art/hero.json', html],
    ['maps/manor.tmx', status(404)],
    ['art/manor.png', status(404)],
  ]);
  const player = await playAgainst((file) => faults.get(file));
  const { page } = player;
  await page.getByRole('button', { name: 'New game' }).click();
  await retryAfter(page, /summer\.world.*500/, () => faults.delete('summer.world'));
  await retryAfter(page, /hero\.json.*missing/, () => faults.delete('art/hero.json'));
  await player.takeOver();

  expect(await page.getByRole('alert').count()).toBe(0);
  await page.evaluate(() => {
    const { x, y, width, height } = game.world.zones.get('summer/maps/manor').bounds;
    game.camera.player.moveTo(x + width / 2, y + height + 24);
  });
  await player.wait(100);
  await retryAfter(page, /manor\.tmx.*404/, () => faults.delete('maps/manor.tmx'));
  await player.goTo('summer/maps/manor', 'Exit', 40);
  expect(await page.getByRole('alert').count()).toBe(0);

  await page.evaluate(() => {
    const [door] = game.world.entitiesAt(game.camera, { type: 'Exit' });
    game.camera.take(door);
    return game.world.settled();
  });
  expect((await player.place()).zone).toBe('summer/maps/manor');
  await retryAfter(page, /manor\.png.*404/, () => faults.clear());
  await player.goTo('manor/0');
  expect(await page.getByRole('alert').count()).toBe(0);
  await expectToGoOnAfterAReload(player);
});

test('it offers Retry for a script that fails or stalls, and says when it cannot save or draw', {
  timeout: SLOW_MACHINE_MS,
}, async () => {
  const player = await playAgainst(() => undefined);
  const { page } = player;
  const trouble = (text) => page.getByRole('alertdialog').filter({ hasText: text });
  const retry = () =>
    Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Retry' }).click()]);

  await page.route('**/WebGLRenderer-*.js', (route) => route.abort(), { times: 1 });
  await page.getByRole('button', { name: 'New game' }).click();
  await trouble(/could not start.*WebGLRenderer/).waitFor();
  await retry();

  await page.clock.install();
  const script = new Promise((resolve) => void page.route('**/game-*.js', resolve, { times: 1 }));
  await page.getByRole('button', { name: 'New game' }).click();
  const stalled = await script;
  await page.clock.fastForward(10_000);
  await trouble('slow to download').waitFor();
  await stalled.continue();
  await player.takeOver();

  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { add });
    game.step(100);
    dispatchEvent(new Event('pagehide'));
  });
  await page.getByRole('status').filter({ hasText: 'Not saved: storage is full' }).waitFor();

  // Only the page's closing saves this.
  await page.evaluate(async () => {
    makeRoom();
    game.world.data.chart = 1;
    // Lost twice over, the context has no shaders for the next frame.
    const { canvas, renderer, ticker } = game.app;
    const until = (name) => new Promise((resolve) => canvas.addEventListener(name, resolve));
    const extension = renderer.gl.getExtension('WEBGL_lose_context');
    extension.loseContext();
    await until('webglcontextlost');
    setTimeout(() => extension.restoreContext());
    await until('webglcontextrestored');
    extension.loseContext();
    await until('webglcontextlost');
    ticker.update();
  });
  await trouble('stopped drawing').waitFor();
  await retry();
  await player.begin('Continue');
  expect(await player.goal()).toContain('ember');
});

test('it outlives a worker, its WebGL context, hours in a hidden tab and a damaged save', {
  timeout: SLOW_MACHINE_MS,
}, async () => {
  const player = await playAgainst(() => undefined);
  const { page } = player;
  await player.begin('New game');
  const picture = async () => {
    const url = await page.evaluate(() => {
      game.app.render();
      return game.app.canvas.toDataURL();
    });
    return PNG.sync.read(Buffer.from(url.split(',')[1], 'base64')).data;
  };

  const before = await picture();
  await page.evaluate(async () => {
    const { canvas, renderer } = game.app;
    const until = (name) => new Promise((resolve) => canvas.addEventListener(name, resolve));
    const extension = renderer.gl.getExtension('WEBGL_lose_context');
    extension.loseContext();
    await until('webglcontextlost');
    game.app.render();
    setTimeout(() => extension.restoreContext());
    await until('webglcontextrestored');
  });
  expect(new Set(before).size).toBeGreaterThan(50);
  expect((await picture()).equals(before)).toBe(true);

  const session = await page.context().newCDPSession(page);
  await session.send('Page.setWebLifecycleState', { state: 'frozen' });
  await session.send('Page.setWebLifecycleState', { state: 'active' });
  await page.evaluate(() => {
    game.step(3 * 3_600_000);
    return game.world.settled();
  });
  await player.wait(100);
  expect((await player.stock()).wood).toBeGreaterThan(100);

  // A worker that closes says nothing, as when the system kills it.
  const [ofTheOverworld] = page.workers();
  await ofTheOverworld.evaluate(() => setTimeout(close));
  const replaced = page.waitForEvent('worker');
  await player.goTo('summer/maps/manor', 'Exit', 40);
  await replaced;
  await expectToGoOnAfterAReload(player);

  await player.wait(1);
  await page.reload();
  await page.locator('#continue:enabled').waitFor();
  await page.evaluate(damageLastSave, 'northlight');
  const fellBack = page.waitForEvent('console', (message) => /before it/.test(message.text()));
  await player.begin('Continue');
  await fellBack;
  // Only a game that saves again comes back to the new place.
  await page.evaluate(() => {
    const { player } = game.camera;
    player.moveTo(player.x + 1, player.y);
  });
  await expectToGoOnAfterAReload(player);
  expect(player.errors).toEqual([]);
});
