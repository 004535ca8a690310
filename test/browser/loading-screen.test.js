import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { wav } from '../../examples/levels/make.js';
import { useBrowser } from '../support/browser.js';
import { folderWith } from '../support/folder.js';
import { paintedWorld } from '../support/painted-world.js';
import { png } from '../support/png.js';

const { open, visit } = useBrowser();

/** Sends a body in ten pieces, with a pause after each. */
async function trickle(response, body, headers) {
  response.writeHead(200, { 'content-length': body.length, ...headers });
  const size = Math.ceil(body.length / 10);
  for (let at = 0; at < body.length && !response.destroyed; at += size) {
    response.write(body.subarray(at, at + size));
    await setTimeout(120);
  }
  response.end();
}

/** Presses Start, and records in `bar` what the screen shows at each frame. */
const start = (page, assets, options) =>
  page.evaluate(
    ([assets, options]) => {
      window.bar = [];
      window.findBar = () =>
        [...document.body.children]
          .map((host) => host.shadowRoot?.querySelector('[role=progressbar]'))
          .find(Boolean);
      window.finished = zonekit.loadingScreen(async () => {
        const levels = { list: [{ name: 'One', zones: ['main'], assets }] };
        window.game = await startGame('land.world', { levels });
        window.camera = game.world.observe({ x: 0, y: 0, width: 320, height: 180 });
        return game.world.levels.enter(camera);
      }, options);
      requestAnimationFrame(function onFrame() {
        window.game?.world.update(16);
        const percent = findBar()?.ariaValueNow;
        if (percent)
          bar.push({ percent: Number(percent), isPlayable: !!window.game?.world.levels.current });
        requestAnimationFrame(onFrame);
      });
    },
    [assets, options],
  );

test('on a slow server the bar goes from 0 to 100, through a failure and Retry', async () => {
  const story = gzipSync(JSON.stringify(randomBytes(150_000).toString('hex')));
  const sky = png(256, 256, () => [...randomBytes(3)]);
  let isMended = false;
  function intercept(path, response) {
    if (path === 'story.json') return trickle(response, story, { 'content-encoding': 'gzip' });
    if (path === 'sky.png') return trickle(response, sky);
    if (path === 'art/land.png' && !isMended)
      return setTimeout(600).then(() => response.writeHead(404).end());
  }
  const files = { ...paintedWorld({}), 'beep.wav': wav(new Int16Array(4800), 48_000) };
  const { page } = await open(folderWith(files), { intercept });
  await start(page, { story: 'story.json', sky: 'sky.png', beep: 'beep.wav' });

  await page.getByRole('alert').getByText('land.png', { exact: true }).waitFor();
  isMended = true;
  await page.getByRole('button', { name: 'Retry' }).click();
  const bar = await page.evaluate(() => finished.then(() => bar));
  const percents = bar.map(({ percent }) => percent);
  expect([percents[0], percents.at(-1)]).toEqual([0, 100]);
  expect(percents).toEqual(percents.toSorted((a, b) => a - b));
  expect(new Set(percents).size).toBeGreaterThan(5);
  expect(bar.filter(({ percent, isPlayable }) => (percent === 100) !== isPlayable)).toEqual([]);

  const loaded = await page.evaluate(() => {
    const { levels } = game.world;
    const texture = game.view.texture(levels.asset('sky'));
    return [
      !!findBar(),
      levels.asset('story').length,
      texture.width,
      levels.asset('beep').duration,
    ];
  });
  expect(loaded).toEqual([false, 300_000, 256, 0.1]);
});

test.each([
  ['a load that is instant', false],
  ['a trip that waits only for its fade', true],
])('it does not flash for %s', async (_, hasFade) => {
  const { page } = await open(folderWith(paintedWorld({ columns: 2 })));
  await start(page, {});
  const wasShown = await page.evaluate(async (hasFade) => {
    await finished;
    await game.world.settled();
    let wasShown = false;
    new MutationObserver(() => {
      wasShown ||= !!findBar();
    }).observe(document.body, { childList: true });
    const fade = hasFade ? zonekit.fade() : undefined;
    const screen = zonekit.loadingScreen(camera.travel('maps/1_0', { fade }));
    game.world.update(16);
    await screen;
    return wasShown;
  }, hasFade);
  expect(wasShown).toBe(false);
});

test('it shows when a trip that seemed loaded turns out to need more', async () => {
  const { page } = await open(folderWith(paintedWorld({ columns: 2 })));
  await start(page, {});
  await page.evaluate(async () => {
    await finished;
    await game.world.settled();
    const trip = camera.travel('maps/1_0', { fade: () => new Promise(() => {}) });
    const answers = [true];
    Object.defineProperty(trip, 'isLoaded', { get: () => answers.pop() ?? false, set() {} });
    void zonekit.loadingScreen(trip);
  });
  await page.getByRole('progressbar').waitFor();
});

test('it shows over a fade when the zone is in memory and its level’s assets are late', async () => {
  const intercept = (path) => path === 'never.json';
  const { page } = await open(folderWith(paintedWorld({ columns: 2 })), { intercept });
  await page.evaluate(async () => {
    const list = [{ name: 'Two', zones: ['maps/1_0'], assets: { never: 'never.json' } }];
    const { world } = await startGame('land.world', { levels: { list } });
    const camera = world.observe({ x: 0, y: 0, width: 8, height: 8, fade: zonekit.fade() });
    await world.settled();
    void zonekit.loadingScreen(world.levels.enter(camera));
    world.update(16);
  });
  await page.getByRole('progressbar').waitFor();
});

test('it can show the game’s own images by step, themed, and still under reduced motion', async () => {
  const steps = ['0.png', '1.png', '2.png'];
  const images = Object.fromEntries(steps.map((name) => [name, png(8, 8, () => [0, 0, 0])]));
  const intercept = (path) => path === 'never.json';
  const { page } = await open(folderWith({ ...paintedWorld({}), ...images }), { intercept });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addStyleTag({
    content: ':root { --zonekit-background: rgb(1, 2, 3) } div { background: transparent }',
  });
  await start(page, { never: 'never.json' }, { steps, label: '<b>Cave</b>' });
  await page.waitForFunction(() => bar.at(-1)?.percent >= 50);
  const shown = await page
    .getByRole('progressbar', { name: '<b>Cave</b>' })
    .evaluate((meter) => [
      [...meter.querySelectorAll('img')].map((image) => image.hidden),
      getComputedStyle(meter.getRootNode().host).backgroundColor,
      getComputedStyle(meter.querySelector('.bar')).transitionDuration,
    ]);
  expect(shown).toEqual([[true, false, true], 'rgb(1, 2, 3)', '0s']);

  await page.addStyleTag({ content: ':not(:defined) { visibility: hidden }' });
  expect(await page.locator('[role=progressbar]').isVisible(), 'among web components').toBe(true);

  await page.emulateMedia({ forcedColors: 'active' });
  const colorOf = (part) =>
    page.locator(part).evaluate((it) => getComputedStyle(it).backgroundColor);
  expect(await colorOf('.bar')).not.toBe(await colorOf('.track'));
});

test('a font that is no font fails its level by name', async () => {
  const { page } = await open(
    folderWith({ ...paintedWorld({}), 'Title.woff2': readFileSync('LICENSE') }),
  );
  await start(page, { title: 'Title.woff2' });
  expect(await page.getByRole('alert').innerText()).toMatch(/Title\.woff2.*not a font/s);
});

test.each([
  ['empty', ''],
  ['no music', readFileSync('LICENSE')],
  ['cut short in its header', wav(new Int16Array(4800), 48_000).subarray(0, 20)],
])('music that is %s fails to load, by name', async (_, file) => {
  const { page } = await open(folderWith({ ...paintedWorld({}), 'theme.wav': file }));
  const message = await page.evaluate(async () => {
    const { world } = await startGame('land.world');
    // However slow the machine, the check is not given up.
    window.setTimeout = () => {};
    return world.assets.lease('theme.wav', 'music').ready.catch(String);
  });
  expect(message).toMatch(/theme\.wav: is cut short, or is not music/);
});

test('music loads in a browser that reads none of it before it plays', async () => {
  const tune = wav(new Int16Array(4800), 48_000);
  const { page } = await open(folderWith({ ...paintedWorld({}), 'theme.wav': tune }));
  const isLooping = await page.evaluate(async () => {
    window.Audio = function silentAudio() {
      return document.createElement('audio');
    };
    const { world } = await startGame('land.world');
    return (await world.assets.lease('theme.wav', 'music').ready).loop;
  });
  expect(isLooping).toBe(true);
});

test('a fade is dark when the switch is made, and then goes', async () => {
  const { page } = await open(folderWith(paintedWorld({ columns: 2 })));
  await start(page, {});
  const opacity = await page.evaluate(async () => {
    await finished;
    camera.travel('maps/1_0', { fade: zonekit.fade({ durationMs: 50 }) });
    const curtain = () => document.querySelector('body > div');
    return new Promise((resolve) =>
      game.world.on('travelled', () => resolve(getComputedStyle(curtain()).opacity)),
    );
  });
  expect(opacity).toBe('1');
  await page.locator('body > div').waitFor({ state: 'detached' });

  await page.evaluate(() => {
    document.body.style.height = '300vh';
    scrollTo(0, 500);
    return zonekit.fade({ parent: document.body, durationMs: 0 })('out');
  });
  expect((await page.locator('body > div').boundingBox()).y, 'on a scrolled page').toBe(0);
});

test('the levels example starts, changes level, frees the first, and respawns in it', async () => {
  const config = { root: 'examples/levels', logLevel: 'error', build: { outDir: folderWith() } };
  await build(config);
  const server = await preview({ ...config, preview: { port: 0 } });
  onTestFinished(() => server.close());
  const page = await visit(server.resolvedUrls.local[0], { viewport: { width: 800, height: 400 } });
  page.setDefaultTimeout(0);
  const seasonsInMemory = () =>
    page.evaluate(() => [
      ...new Set(game.world.assets.list().map(({ url }) => new URL(url).pathname.split('/')[1])),
    ]);

  await page.route('**/hero.json', (route) => route.abort());
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByRole('alert').waitFor();
  await page.unrouteAll();

  for (const [button, season] of [
    ['Retry', 'summer'],
    ['Other level', 'winter'],
    ['Respawn', 'summer'],
  ]) {
    await page.getByRole('button', { name: button }).click();
    await page.waitForFunction(
      (season) => window.game?.world.levels.current?.name === season,
      season,
    );
    await expect.poll(seasonsInMemory).toEqual([season]);
  }
  expect(await page.locator('body > canvas').count(), 'after a Retry').toBe(1);

  await page.setViewportSize({ width: 600, height: 300 });
  await expect.poll(() => page.evaluate(() => game.camera.width)).toBe(300);
});

test('a failure notice shows a zone that had failed before it was made', async () => {
  const intercept = (path, response) => path.startsWith('maps/') && response.writeHead(404).end();
  const { page } = await open(folderWith(paintedWorld({})), { intercept });
  await page.evaluate(async () => {
    const { world } = await startGame('land.world');
    world.on('failed', () => {});
    world.observe({ x: 0, y: 0, width: 320, height: 180 });
    await world.settled();
    zonekit.failureNotice(world);
  });
  expect(await page.getByRole('alert').innerText()).toMatch(/0_0.*the file is missing/s);

  await page.addStyleTag({ content: 'body { direction: rtl; pointer-events: none }' });
  const style = await page.getByText('0_0.tmj').evaluate((name) => {
    const { direction, pointerEvents } = getComputedStyle(name);
    return [direction, pointerEvents];
  });
  expect(style, 'whatever the page hands down').toEqual(['ltr', 'auto']);
});

test('the Retry of a failure notice keeps the keyboard while zones load and fail', async () => {
  const intercept = (path, response) => path.includes('0_0') && response.writeHead(404).end();
  const { page } = await open(folderWith(paintedWorld({ columns: 6 })), { intercept });
  await page.evaluate(async () => {
    window.game = await startGame('land.world');
    game.world.on('failed', () => {});
    zonekit.failureNotice(game.world);
    await game.look(0, 0);
  });
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.evaluate(() => {
    game.world.zones.get('maps/5_0').pin();
    return game.world.settled();
  });
  const retry = page.getByRole('button', { name: 'Retry' });
  expect(await retry.evaluate((button) => button.matches(':focus'))).toBe(true);
});

test.each([
  ['takes a player who is still on the door through it', 100, 'maps/5_0'],
  ['leaves one who has walked on', 200, 'maps/0_0'],
])('the Retry of a failure notice %s', async (_, x, endsIn) => {
  let isDown = true;
  const intercept = (path, response) =>
    isDown && path.includes('5_0') && response.writeHead(404).end();
  const { page } = await open(folderWith(paintedWorld({ columns: 6 })), { intercept });
  await page.evaluate(async (x) => {
    window.game = await startGame('land.world');
    const { world } = game;
    world.on('failed', () => {});
    zonekit.failureNotice(world);
    window.camera = world.observe({ x: 0, y: 0, width: 8, height: 8, player: 'Hero' });
    camera.travel('maps/0_0', { at: { x: 50, y: 50 } });
    world.spawn('Exit', { x: 100, y: 50, width: 16, height: 16, props: { to: 'maps/5_0' } });
    await world.settled();
    for (const step of [100, x]) {
      camera.player.moveTo(step, 50);
      world.update(16);
      await world.settled();
    }
  }, x);
  isDown = false;
  await page.getByRole('button', { name: 'Retry' }).click();
  await page.evaluate(() => game.world.settled());
  expect(await page.evaluate(() => camera.player.zone.id)).toBe(endsIn);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a failure notice tells of a door that fails after a Retry for another zone', async () => {
  const held = [];
  let isHolding = true;
  const intercept = (path, response) => {
    if (isHolding && path.includes('5_0')) return held.push(response);
    return /[15]_0/.test(path) && response.writeHead(404).end();
  };
  const { page } = await open(folderWith(paintedWorld({ columns: 6 })), { intercept });
  await page.evaluate(async () => {
    window.game = await startGame('land.world');
    const { world } = game;
    world.on('failed', () => {});
    zonekit.failureNotice(world);
    const camera = world.observe({ x: 0, y: 0, width: 8, height: 8, player: 'Hero' });
    window.other = world.observe({ x: 700, y: 50, width: 8, height: 8 });
    camera.travel('maps/0_0', { at: { x: 50, y: 50 } });
    const exit = world.spawn('Exit', { x: 100, y: 50, props: { to: 'maps/5_0' } });
    await world.settled();
    camera.take(exit);
    world.update(16);
  });
  await page.getByRole('button', { name: 'Retry' }).click();
  isHolding = false;
  for (const response of held) response.writeHead(404).end();
  await page.evaluate(() => {
    other.dispose();
    return game.world.settled();
  });
  expect(await page.getByRole('alert').allInnerTexts()).toEqual([expect.stringMatching(/5_0/)]);
});

test('on a phone, the start of a long error and its Retry are both on the screen', async () => {
  const { page } = await open(folderWith(paintedWorld({})));
  await page.setViewportSize({ width: 320, height: 240 });
  await page.evaluate(() => {
    void zonekit.loadingScreen(() => Promise.reject(new Error('It failed. '.repeat(200))));
  });
  const { y, height } = await page.getByRole('alert').boundingBox();
  expect(y).toBeGreaterThan(0);
  expect(y + height).toBeLessThan(240);
});

test('the loading screen follows the game into fullscreen, and leaves that of a canvas for Retry', async () => {
  const { page } = await open(folderWith({}));
  await page.evaluate(() => {
    document.body.innerHTML = '<main></main><canvas></canvas>';
    void zonekit.loadingScreen(() => new Promise((_, reject) => (window.fail = reject)));
  });
  const enter = (selector) => page.locator(selector).evaluate((it) => it.requestFullscreen());
  await enter('main');
  await page.locator('main').getByRole('progressbar').waitFor();

  await page.evaluate(() => document.exitFullscreen());
  await enter('canvas');
  await page.evaluate(() => fail(new Error('offline')));
  await page.locator('button:focus').waitFor();
  expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
});

test('a failure notice goes by each observer, and drops a zone that is removed', async () => {
  const intercept = (path, response) => path.includes('5_0') && response.writeHead(404).end();
  const { page } = await open(folderWith(paintedWorld({ columns: 6 })), { intercept });
  const shown = await page.evaluate(async () => {
    const { world } = await startGame('land.world');
    const [first, second] = world.zones.values();
    const broken = [...world.zones.values()].at(-1);
    const boxIn = ({ bounds: { x, y } }) => ({ x: x + 8, y: y + 8, width: 8, height: 8 });
    const shown = {};
    async function note(name) {
      await world.settled();
      shown[name] = [...document.body.children].some((it) =>
        it.shadowRoot?.querySelector('[role=alert]'),
      );
    }
    world.on('failed', () => {});
    zonekit.failureNotice(world);

    const nowhere = world.observe({ ...boxIn(broken), player: 'Hero' });
    nowhere.travel(broken.id);
    await note('withdrawn');
    nowhere.dispose();

    const [player, other] = [world.observe(boxIn(first)), world.observe(boxIn(first))];
    await world.settled();
    const offline = { zone: () => Promise.reject(new Error('offline')), dispose() {} };
    const cellar = world.addZones({ open: () => offline }, [
      { ...first.entry, id: 'cellar', space: 'cellar' },
    ]);
    player.take(world.spawn('Exit', { ...boxIn(first), x: 100, props: { to: 'cellar' } }));
    await note('tried');
    other.moveTo(boxIn(second).x, boxIn(second).y);
    await note('anotherLeft');
    cellar.remove();
    await note('removed');
    return shown;
  });
  expect(shown).toEqual({ withdrawn: false, tried: true, anotherLeft: true, removed: false });
});

test('the inspector counts the zones in memory, from before it was made too, and goes with the world', async () => {
  const { page } = await open(folderWith(paintedWorld({ columns: 6 })));
  await page.evaluate(async () => {
    window.game = await startGame('land.world');
    await game.look(0, 0);
    zonekit.inspector(game.world);
  });
  const panel = page.getByRole('region', { name: 'zonekit inspector' });
  await panel.getByText('2 of 6 in memory').waitFor();
  await page.evaluate(async () => {
    await game.look(2000, 0);
    game.world.update(5000);
    await game.world.settled();
  });
  await panel.getByText('3 of 6 in memory').waitFor();

  await page.setViewportSize({ width: 360, height: 640 });
  await page.evaluate(() => {
    const stock = () => ({ wood: 1, stone: 2, ['metal'.repeat(20)]: 3 });
    zonekit.stockPanel({ world: game.world, stock, gatherers: () => [], progress: 1 });
  });
  const stock = await page.getByRole('region', { name: 'stock' }).boundingBox();
  expect(stock.x + stock.width).toBeLessThan(360);
  expect((await panel.boundingBox()).y, 'on a phone').toBeGreaterThan(stock.y + stock.height);

  await page.evaluate(() => {
    const stage = document.body.appendChild(document.createElement('main'));
    const sidebar = document.body.appendChild(document.createElement('aside'));
    const parents = [undefined, undefined, document.body];
    window.panels = parents.map((parent) => zonekit.inspector(game.world, { parent }).element);
    panels[0].remove();
    sidebar.append(panels[1]);
    window.untilChanged = () =>
      new Promise((resolve) => addEventListener('fullscreenchange', resolve));
    return Promise.all([stage.requestFullscreen(), untilChanged()]);
  });
  const homes = () => page.evaluate(() => panels.map((it) => it.parentNode?.localName));
  expect(await homes(), 'removed, moved and left alone').toEqual([undefined, 'aside', 'main']);
  await page.evaluate(() => {
    document.fullscreenElement.remove();
    return untilChanged();
  });
  expect(await homes(), 'once the stage has gone').toEqual([undefined, 'aside', 'body']);

  await page.evaluate(() => game.world.dispose());
  expect(await panel.count()).toBe(0);
});

test('a hidden inspector holds no zone that has been removed', async () => {
  const { page } = await open(folderWith(paintedWorld({})));
  await page.evaluate(async () => {
    window.game = await startGame('land.world');
    const { world } = game;
    const [{ entry }] = world.zones.values();
    zonekit.inspector(world).element.hidden = true;
    world.on('failed', () => {});
    const offline = { zone: () => Promise.reject(new Error('offline')), dispose() {} };
    const source = { open: () => offline };
    const cellar = world.addZones(source, [{ ...entry, id: 'cellar', space: 'cellar' }]);
    const unpin = cellar.zones[0].pin();
    await world.settled();
    unpin();
    cellar.remove();
    await world.settled();
    world.addZones(source, []);
    window.cellar = new WeakRef(cellar.zones[0]);
  });
  await page.requestGC();
  expect(await page.evaluate(() => cellar.deref()?.id)).toBeUndefined();
});

test('the loading screen offers no Retry for a zone that is removed, before or on the way', async () => {
  const { page } = await open(folderWith(paintedWorld({})));
  const outcome = await page.evaluate(async () => {
    const { world } = await startGame('land.world');
    const [{ entry }] = world.zones.values();
    const camera = world.observe({ x: 0, y: 0, width: 8, height: 8 });
    const slow = { zone: () => new Promise(() => {}), dispose() {} };
    const cellar = world.addZones({ open: () => slow }, [
      { ...entry, id: 'cellar', space: 'cellar' },
    ]);
    const trip = camera.travel('cellar');
    const screen = zonekit.loadingScreen(trip);
    cellar.remove();
    await Promise.all([world.settled(), screen]);
    const errors = [];
    world.on('error', ({ message }) => errors.push(message));
    await zonekit.loadingScreen(camera.travel('cellar'));
    return [trip.state, ...errors];
  });
  expect(outcome).toEqual([
    'failed',
    `cannot travel to "cellar": there is no such zone; the first one's id is "maps/0_0"`,
  ]);
  expect(await page.getByRole('progressbar').count()).toBe(0);
});

test('the loading screen goes with its world, while it offers Retry too', async () => {
  const { 'maps/1_0.tmj': _, ...files } = paintedWorld({ columns: 2 });
  const { page } = await open(folderWith(files));
  await page.evaluate(async () => {
    window.world = (await startGame('land.world')).world;
    world.on('failed', () => {});
    const camera = world.observe({ x: 0, y: 0, width: 8, height: 8 });
    window.screenGone = zonekit.loadingScreen(camera.travel('maps/1_0'));
    await world.settled();
  });
  await page.getByRole('button', { name: 'Retry' }).waitFor();
  await page.evaluate(() => {
    world.dispose();
    return screenGone;
  });
  expect(await page.getByRole('progressbar').count()).toBe(0);
});

test('the loading screen goes when a door that was loading turns out to refuse', async () => {
  const { page } = await open(folderWith(paintedWorld({ columns: 6 })));
  const outcome = await page.evaluate(async () => {
    const { world } = await startGame('land.world');
    const [first, , , , , last] = world.zones.values();
    const box = { x: 8, y: 8, width: 8, height: 8 };
    const camera = world.observe(box);
    world.spawn('Exit', {
      ...box,
      x: last.bounds.x + 8,
      name: 'door',
      props: { oneWay: true, to: first.id },
    });
    const exit = world.spawn('Exit', { ...box, x: 100, props: { to: last.id, entry: 'door' } });
    await world.settled();
    const { trip } = camera.take(exit);
    await Promise.all([world.settled(), zonekit.loadingScreen(trip)]);
    return trip.error.code;
  });
  expect([outcome, await page.getByRole('progressbar').count()]).toEqual(['refused', 0]);
});

test('a screen that offers Retry goes once another trip has arrived, and makes no trip', async () => {
  const { 'maps/1_0.tmj': _, ...files } = paintedWorld({ columns: 2 });
  const { page } = await open(folderWith(files));
  await page.evaluate(async () => {
    window.world = (await startGame('land.world')).world;
    world.on('failed', () => {});
    window.camera = world.observe({ x: 0, y: 0, width: 8, height: 8 });
    const trip = camera.travel('maps/1_0');
    window.retries = 0;
    trip.retry = () => retries++;
    window.screenGone = zonekit.loadingScreen(trip);
    await world.settled();
  });
  await page.getByRole('button', { name: 'Retry' }).waitFor();
  const count = await page.evaluate(async () => {
    camera.travel('maps/0_0');
    await Promise.all([world.settled(), screenGone]);
    return retries;
  });
  expect([count, await page.getByRole('progressbar').count()]).toEqual([0, 0]);
});

test('one player’s arrival leaves the Retry of another, who has yet to start', async () => {
  const { 'maps/1_0.tmj': _, ...files } = paintedWorld({ columns: 2 });
  const { page } = await open(folderWith(files));
  await page.evaluate(async () => {
    window.world = (await startGame('land.world')).world;
    world.on('failed', () => {});
    window.join = () => world.observe({ x: 0, y: 0, width: 8, height: 8, player: 'Hero' });
    zonekit.loadingScreen(join().travel('maps/1_0'));
    await world.settled();
  });
  await page.getByRole('button', { name: 'Retry' }).waitFor();
  await page.evaluate(() => {
    join().travel('maps/0_0');
    return world.settled();
  });
  expect(await page.getByRole('button', { name: 'Retry' }).count()).toBe(1);
});

/** Two players are in the game, and the screen of the first offers Retry. */
async function oneOfTwoHasFailed() {
  const { 'maps/1_0.tmj': _, ...files } = paintedWorld({ columns: 2 });
  const { page } = await open(folderWith(files));
  await page.evaluate(async () => {
    window.world = (await startGame('land.world')).world;
    world.on('failed', () => {});
    window.join = () => world.observe({ x: 0, y: 0, width: 8, height: 8 });
    window.first = join();
    window.second = join();
    await world.settled();
    zonekit.loadingScreen(first.travel('maps/1_0'));
    await world.settled();
  });
  const retry = page.getByRole('button', { name: 'Retry' });
  await retry.waitFor();
  return { page, retry };
}

test('one player’s arrival leaves the Retry of another, who is in the game', async () => {
  const { page, retry } = await oneOfTwoHasFailed();
  await page.evaluate(() => {
    second.travel('maps/0_0');
    return world.settled();
  });
  expect(await retry.count()).toBe(1);
});

test('a player’s Retry goes with their arrival, though another has yet to start', async () => {
  const { page, retry } = await oneOfTwoHasFailed();
  await page.evaluate(() => {
    world.observe({ x: 0, y: 0, width: 8, height: 8, player: 'Hero' }).travel('maps/1_0');
    first.travel('maps/0_0');
    return world.settled();
  });
  expect(await retry.count()).toBe(0);
});

test('the Retry of an observer that is gone goes with any arrival', async () => {
  const { page, retry } = await oneOfTwoHasFailed();
  await page.evaluate(() => {
    first.dispose();
    join().travel('maps/0_0');
    return world.settled();
  });
  expect(await retry.count()).toBe(0);
});

test('given no trip, the loading screen says so and does not stay', async () => {
  const { page } = await open(folderWith(paintedWorld({})));
  const messages = await page.evaluate(() => {
    const slips = [Promise.resolve(), undefined, async () => {}];
    return Promise.all(slips.map((slip) => zonekit.loadingScreen(slip).catch(String)));
  });
  expect(messages).toEqual(Array(3).fill(expect.stringContaining('loadingScreen() needs a trip')));
  expect(await page.getByRole('progressbar').count()).toBe(0);
});

test('a start that the game aborts takes the loading screen away, and rejects', async () => {
  const { page } = await open(folderWith({}));
  const name = await page.evaluate(() =>
    zonekit.loadingScreen(() => AbortSignal.abort().throwIfAborted()).catch(({ name }) => name),
  );
  expect([name, await page.getByRole('progressbar').count()]).toEqual(['AbortError', 0]);
});

test.each([
  ['loadingScreen', 'Enter'],
  ['failureNotice', 'Space'],
])(
  'the Retry of a %s takes %s from a game that captures keys, and gives the keyboard back',
  async (widget, key) => {
    let isDown = true;
    const intercept = (path, response) =>
      isDown && path.includes('0_0') && response.writeHead(404).end();
    const { page } = await open(folderWith(paintedWorld({})), { intercept });
    await page.evaluate(async (widget) => {
      window.game = await startGame('land.world');
      const { app, world } = game;
      world.on('failed', () => {});
      app.canvas.tabIndex = 0;
      app.canvas.focus();
      for (const type of ['keydown', 'keyup'])
        addEventListener(type, (event) => event.preventDefault());
      const camera = world.observe({ x: 0, y: 0, width: 8, height: 8 });
      zonekit[widget](widget === 'failureNotice' ? world : camera.travel('maps/0_0'));
      setInterval(() => world.update(16), 16);
    }, widget);
    await page.getByRole('alert').waitFor();
    isDown = false;
    await page.getByRole('button', { name: 'Retry' }).press(key);
    await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).toBe('CANVAS');
  },
);

test('the failure notice, the inspector and the loading screen keep within a parent', async () => {
  const intercept = (path, response) => path.includes('0_0') && response.writeHead(404).end();
  const { page } = await open(folderWith(paintedWorld({})), { intercept });
  await page.evaluate(async () => {
    const { world } = await startGame('land.world');
    const parent = document.body.appendChild(document.createElement('div'));
    parent.style.cssText = 'position: absolute; left: 0; top: 0; width: 200px; height: 200px';
    world.observe({ x: 0, y: 0, width: 8, height: 8 });
    zonekit.failureNotice(world, { parent });
    zonekit.inspector(world, { parent });
    void zonekit.loadingScreen(() => new Promise(() => {}), { parent });
    setInterval(() => world.update(16), 16);
  });
  for (const role of ['alert', 'region', 'progressbar']) {
    const { x, y, width, height } = await page.getByRole(role).boundingBox();
    expect(Math.min(x, y), role).toBeGreaterThan(0);
    expect(Math.max(x + width, y + height), role).toBeLessThan(200);
  }
});

/** The page's `heard` gets each zone that is picked, and each key that reaches the game. */
async function openZoneList() {
  const { page } = await open(folderWith(paintedWorld({ columns: 2 })));
  await page.evaluate(async () => {
    const { world } = await startGame('land.world');
    window.heard = [];
    zonekit.inspector(world, { onPick: ({ id }) => heard.push(id) });
    addEventListener('keydown', ({ key }) => heard.push(key));
  });
  return { page, list: page.getByRole('combobox', { name: 'Pick a zone' }) };
}

test('the game has its keys again once a zone is picked in the inspector’s list by mouse', async () => {
  const { page, list } = await openZoneList();
  // The menu that a real click opens is the browser's own, and out of a test's reach.
  await list.dispatchEvent('pointerdown');
  await list.focus();
  await list.selectOption('maps/0_0');
  await page.keyboard.press('ArrowDown');
  expect(await page.evaluate(() => heard)).toEqual(['maps/0_0', 'ArrowDown']);
});

test('a zone is picked in the inspector by keys, which the game does not hear', async () => {
  const { page, list } = await openZoneList();
  await list.press('End');
  expect(await page.evaluate(() => heard)).toEqual(['maps/1_0']);
});
