import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { STALL_MS } from '../../../src/platform/stall-watch.ts';

const { signal } = new AbortController();
const SLOW_MS = 3 * STALL_MS;
let fetchFile;
let StallWatch;
let WorkerClient;

// Each test is a new page, which has heard nothing yet.
beforeEach(async () => {
  vi.resetModules();
  ({ fetchFile } = await import('../../../src/platform/fetch-file.ts'));
  ({ StallWatch } = await import('../../../src/platform/stall-watch.ts'));
  ({ WorkerClient } = await import('../../../src/platform/web/worker-client.ts'));
  vi.useFakeTimers();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** `slow` brings a byte a second, `queued` comes once that has ended, and any other never comes. */
function fetchOverSlowLine(url, { signal }) {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    if (url.endsWith('queued')) setTimeout(() => resolve(new Response('x')), SLOW_MS);
    if (url.endsWith('slow')) resolve(new Response(new ReadableStream({ start: trickle })));
  });
}

function trickle(stream) {
  for (let ms = 0; ms < SLOW_MS; ms += 1000) setTimeout(() => stream.enqueue(Uint8Array.of(1)), ms);
  setTimeout(() => stream.close(), SLOW_MS);
}

/** Gives what downloads in a worker. That has modules of its own, as a thread does. */
async function startWorker() {
  const [inside, outside] = [new EventTarget(), new EventTarget()];
  const postTo = (target) => (data) => target.dispatchEvent(new MessageEvent('message', { data }));
  vi.stubGlobal('self', Object.assign(inside, { postMessage: postTo(outside) }));
  vi.stubGlobal('navigator', { userAgent: '' });
  vi.resetModules();
  const { serveDecoder } = await import('../../../src/platform/web/serve-decoder.ts');
  serveDecoder(
    () => ({}),
    (bytes) => bytes,
  );
  const spawn = () => Object.assign(outside, { postMessage: postTo(inside) });
  const client = new WorkerClient('https://game.test/land.world', spawn, '');
  return (url) => client.call('image', url, signal);
}

const startPage = () => (url) => fetchFile(url, signal);

test.each([
  ['a worker’s download', 'the page’s', startWorker, startPage],
  ['the page’s download', 'a worker’s', startPage, startWorker],
])('%s has not stalled while it waits behind %s', async (_, __, startWaiting, startBusy) => {
  vi.stubGlobal('fetch', fetchOverSlowLine);
  const [waiting, busy] = [await startWaiting(), await startBusy()];
  const outcomes = [];
  async function download(thread, name) {
    thread(`https://game.test/${name}`).then(
      () => outcomes.push(`${name} came`),
      ({ reason }) => outcomes.push(`${name}: ${reason}`),
    );
    await vi.advanceTimersByTimeAsync(100);
  }
  await download(waiting, 'earlier');
  await download(busy, 'slow');
  await download(waiting, 'queued');
  await download(waiting, 'lost');
  await vi.advanceTimersByTimeAsync(SLOW_MS + 2 * STALL_MS);
  expect(outcomes).toEqual([
    'earlier: the download stalled for 10 s',
    'slow came',
    'queued came',
    'lost: the download stalled for 10 s',
  ]);
});

test('the page passes on to each worker what it has heard of another', () => {
  StallWatch.hearOf({ heardAgoMs: 100, beganAgoMs: 700 });
  StallWatch.hearOf({ heardAgoMs: 500, beganAgoMs: 600 });
  expect(StallWatch.traffic).toEqual({ heardAgoMs: 100, beganAgoMs: 700 });
});

test('hundreds of files are downloaded 64 at a time, and none stalls in that line', async () => {
  let open = 0;
  let most = 0;
  vi.stubGlobal('fetch', async (_, { signal }) => {
    signal.throwIfAborted();
    most = Math.max(most, ++open);
    await new Promise((resolve) => setTimeout(resolve, STALL_MS / 2));
    open--;
    return new Response('x');
  });
  const urls = Array.from({ length: 600 }, (_, index) => `https://game.test/${index}.png`);
  const files = Promise.all(urls.map((url) => fetchFile(url, signal)));
  await vi.runAllTimersAsync();
  expect(await files).toHaveLength(urls.length);
  expect(most).toBe(64);
});
