import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { folderWith } from '../support/folder.js';
import { paintedWorld } from '../support/painted-world.js';
import { serve } from '../support/server.js';

const { open } = useBrowser();

/** Starts a game at (0, 0), and gives each zone that is in memory or has failed. */
const start = (page, options) =>
  page.evaluate(async (options) => {
    window.game = await startGame('land.world', options);
    game.world.on('failed', () => {});
    await game.look(0, 0);
    const zones = [...game.world.zones.values()].filter((zone) => zone.content || zone.error);
    return Object.fromEntries(zones.map((zone) => [zone.id, zone.error?.message ?? zone.state]));
  }, options);

test('a world of 100 zones fetches only nearby files, each once, and none on the main thread', async () => {
  const { page, requests } = await open(folderWith(paintedWorld({ columns: 10, rows: 10 })));
  await page.evaluate(() => {
    window.fetch = () => Promise.reject(new Error('fetched on the main thread'));
  });
  await start(page);
  const maps = ['0_0', '0_1', '1_0', '1_1'].map((name) => `maps/${name}.tmj`);
  expect(requests.sort()).toEqual(['art/land.png', 'art/land.tsj', 'land.world', ...maps]);
  expect(await page.evaluate(() => game.world.zones.get('maps/1_0').tileAt(700, 20))).toMatchObject(
    {
      layer: 'Ground',
      column: 3,
      row: 1,
      tileset: 'land',
      id: 0,
      bounds: { x: 688, y: 16, width: 16, height: 16 },
    },
  );
});

test('leaving a zone while it downloads closes the request', async () => {
  let isClosed = false;
  const intercept = (path, response) => {
    if (path !== 'maps/8_0.tmj') return false;
    response.on('close', () => {
      isClosed = true;
    });
    return true;
  };
  const { page, requests } = await open(folderWith(paintedWorld({ columns: 9 })), { intercept });
  await start(page);
  await page.evaluate(() => void game.look(8 * 640, 0));
  await expect.poll(() => requests).toContain('maps/8_0.tmj');
  await page.evaluate(() => game.look(0, 0));
  await expect.poll(() => isClosed).toBe(true);
});

test('a map that the server answers with its HTML page fails by URL, and the rest plays', async () => {
  const intercept = (path, response) =>
    path === 'maps/1_0.tmj' && response.end('<!doctype html><h1>Welcome</h1>');
  const { page, base } = await open(folderWith(paintedWorld({ columns: 2 })), { intercept });
  expect(await start(page)).toEqual({
    'maps/0_0': 'attached',
    'maps/1_0': expect.stringContaining(`${base}maps/1_0.tmj: the file is missing`),
  });
});

test('an image in the wrong letter case fails its zone with the URL', async () => {
  const { 'art/land.png': sheet, ...files } = paintedWorld({});
  const intercept = (path, response) => path === 'art/land.png' && response.writeHead(404).end();
  const { page, base } = await open(folderWith({ ...files, 'art/Land.png': sheet }), { intercept });
  expect((await start(page))['maps/0_0']).toContain(`${base}art/land.png: the file is missing`);
});

test.each([
  ['a 404', 404, ''],
  ['a fallback page', 200, '<!doctype html><h1>Welcome</h1>'],
])(
  '%s in the browser’s cache does not hide a file that has since come',
  async (_, status, body) => {
    let isUploaded = false;
    const intercept = (path, response) =>
      path === 'maps/0_0.tmj' &&
      !isUploaded &&
      response.writeHead(status, { 'cache-control': 'max-age=3600' }).end(body);
    const { page } = await open(folderWith(paintedWorld({})), { intercept });
    expect((await start(page))['maps/0_0']).toContain('the file is missing');
    isUploaded = true;
    await page.reload();
    expect(await start(page)).toEqual({ 'maps/0_0': 'attached' });
  },
);

/** Serves the start of one file, to be cached for good, until `finish()`. */
function halfUploaded(files, name) {
  let isWhole = false;
  const headers = { 'cache-control': 'max-age=31536000, immutable' };
  const half = readFileSync(join(files, name)).subarray(0, 12);
  return {
    intercept: (path, response) =>
      path === name && !isWhole && response.writeHead(200, headers).end(half),
    finish: () => {
      isWhole = true;
    },
  };
}

test.each(['maps/0_0.tmj', 'art/land.tsj', 'art/land.png'])(
  'half of %s in the browser’s cache does not fail the next try',
  async (name) => {
    const files = folderWith(paintedWorld({}));
    const { intercept, finish } = halfUploaded(files, name);
    const { page } = await open(files, { intercept });
    expect((await start(page))['maps/0_0']).toContain(name);
    finish();
    const state = await page.evaluate(async () => {
      const zone = game.world.zones.get('maps/0_0');
      zone.reload();
      await game.world.settled();
      return zone.state;
    });
    expect(state).toBe('attached');
  },
);

test('half of an asset in the browser’s cache does not fail the next lease', async () => {
  const files = folderWith({ ...paintedWorld({}), 'inn.json': { greeting: 'Welcome' } });
  const { intercept, finish } = halfUploaded(files, 'inn.json');
  const { page } = await open(files, { intercept });
  await start(page);
  const lease = () => page.evaluate(() => game.world.assets.lease('inn.json').ready);
  await expect(lease()).rejects.toThrow('is not valid JSON');
  finish();
  expect(await lease()).toEqual({ greeting: 'Welcome' });
});

test('music is given its type, without which Safari does not play it', async () => {
  // Chromium goes by a file's content, so one sound serves under both names.
  const tune = readFileSync('examples/game/public/audio/chime.mp3');
  const { page } = await open(folderWith({ ...paintedWorld({}), 'a.mp3': tune, 'a.ogg': tune }));
  await start(page);
  const typeOf = (file) =>
    page.evaluate(async (file) => {
      const { src } = await game.world.assets.lease(file, 'music').ready;
      return (await fetch(src)).headers.get('content-type');
    }, file);
  expect([await typeOf('a.mp3'), await typeOf('a.ogg')]).toEqual(['audio/mpeg', 'audio/ogg']);
});

test('every kind of file is fetched again after a server error', async () => {
  const failedOnce = new Set();
  const intercept = (path, response) =>
    !failedOnce.has(path) && failedOnce.add(path) && response.writeHead(503).end();
  const { page } = await open(folderWith(paintedWorld({})), { intercept });
  expect(await start(page)).toEqual({ 'maps/0_0': 'attached' });
  expect(failedOnce.size).toBe(4);
});

test.each([403, 429, 503])('an HTTP %i that the browser may cache is not final', async (status) => {
  const failedOnce = new Set();
  const headers = { 'cache-control': 'max-age=31536000, immutable' };
  const intercept = (path, response) =>
    !failedOnce.has(path) && failedOnce.add(path) && response.writeHead(status, headers).end();
  const { page } = await open(folderWith(paintedWorld({})), { intercept });
  expect(await start(page)).toEqual({ 'maps/0_0': 'attached' });
});

test('a download from another origin that fails names CORS, and one from the page’s own does not', async () => {
  const { page } = await open(folderWith({}), { intercept: (_, response) => response.destroy() });
  const elsewhere = await serve((_, response) => response.end('{}'));
  const messages = await page.evaluate(
    (urls) => {
      const failureOf = (url) => zonekit.openWorld({ source: zonekit.tiled(url) }).catch(String);
      return Promise.all(urls.map(failureOf));
    },
    [`${elsewhere}/land.world`, 'land.world'],
  );
  expect(messages).toEqual([expect.stringContaining('CORS'), expect.stringMatching(/fetch\)$/)]);
});

test('under Trusted Types, a `workerUrl` that the game’s policy has made is used as it is', async () => {
  const files = { ...paintedWorld({}), 'worker.js': readFileSync('dist/workers/tiled.js') };
  const intercept = (path, response) => {
    if (path === 'worker.js') response.setHeader('content-type', 'text/javascript');
  };
  const headers = { 'content-security-policy': "require-trusted-types-for 'script'" };
  const { page } = await open(folderWith(files), { headers, intercept });
  const count = await page.evaluate(async () => {
    const policy = trustedTypes.createPolicy('game', { createScriptURL: (url) => url });
    const source = zonekit.tiled('land.world', { workerUrl: policy.createScriptURL('worker.js') });
    return (await zonekit.openWorld({ source })).zones.size;
  });
  expect(count).toBe(1);
});

test('where blob workers are forbidden, the error says what to do, and doing it works', async () => {
  const files = { ...paintedWorld({}), 'worker.js': readFileSync('dist/workers/tiled.js') };
  const intercept = (path, response) => {
    if (path === 'worker.js') response.setHeader('content-type', 'text/javascript');
  };
  const headers = { 'content-security-policy': "worker-src 'self'" };
  const { page } = await open(folderWith(files), { headers, intercept });
  await expect(start(page)).rejects.toThrow('workerUrl');
  const zones = await start(page, { source: { workerUrl: 'worker.js' } });
  expect(zones).toEqual({ 'maps/0_0': 'attached' });
});

test.each([
  ['missing', () => 'gone.js'],
  ['on another origin', async () => `${await serve((_, response) => response.end())}/worker.js`],
])('a worker file that is %s is named, with what it needs', async (_, locate) => {
  const { page } = await open(folderWith(paintedWorld({ columns: 1 })));
  const workerUrl = await locate();
  await expect(start(page, { source: { workerUrl } })).rejects.toThrow(
    `Check that ${workerUrl} is served as JavaScript, from the page’s own origin`,
  );
});

test('a browser that throws for a forbidden worker, as WebKit does, gives its reason and the same advice', async () => {
  const { page } = await open(folderWith(paintedWorld({ columns: 1 })));
  await page.evaluate(() => {
    window.Worker = class {
      constructor() {
        throw new DOMException('The operation is insecure.', 'SecurityError');
      }
    };
  });
  await expect(start(page)).rejects.toThrow(/The operation is insecure.*workerUrl/);
});

test('a worker that is killed is replaced, and the zone that waited for it loads', async () => {
  const { page } = await open(folderWith(paintedWorld({ columns: 9 })));
  await page.clock.install();
  await page.evaluate(() => {
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        workers.push(this);
      }
    };
  });
  await start(page);
  await page.evaluate(() => {
    workers[0].terminate();
    window.looking = game.look(8 * 640, 0);
  });
  await page.clock.runFor(7000);
  const outcome = await page.evaluate(async () => {
    await looking;
    return [workers.length, game.world.zones.get('maps/8_0').state];
  });
  expect(outcome).toEqual([2, 'attached']);
});

test('refresh() takes a URL as the page would, and fetches that file again', async () => {
  const { page, requests } = await open(folderWith(paintedWorld({})));
  await start(page);
  await page.evaluate(() => {
    game.world.refresh(['art/land.png']);
    return game.world.settled();
  });
  expect(requests.filter((path) => path === 'art/land.png')).toHaveLength(2);
});
