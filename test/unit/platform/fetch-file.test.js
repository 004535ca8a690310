import { EventEmitter, once } from 'node:events';
import { afterEach, expect, test, vi } from 'vitest';
import { resolvePath } from '../../../src/base/files.ts';
import { fetchFile } from '../../../src/platform/fetch-file.ts';
import { STALL_MS } from '../../../src/platform/stall-watch.ts';
import { serve } from '../../support/server.js';

afterEach(() => vi.useRealTimers());

async function fetchFrom(handler) {
  const url = `${await serve(handler)}/maps/a.tmx`;
  return { url, bytes: fetchFile(url, new AbortController().signal) };
}

test.each(['<!DOCTYPE html><title>Game</title>', '\ufeff\n<!-- app -->\n<html lang="en">'])(
  'a 200 with an HTML page says that the file is missing, and gives its URL: %j',
  async (page) => {
    const { url, bytes } = await fetchFrom((_, response) => response.end(page));
    await expect(bytes).rejects.toThrow(`${url}: the file is missing`);
  },
);

test.each([
  [{ 'content-length': 5 }, 5],
  [{}, undefined],
])('with the headers %j, the size is told as %s before any byte', async (headers, expected) => {
  const origin = await serve((_, response) => response.writeHead(200, headers).end('<a/> '));
  const onDownload = vi.fn();
  await fetchFile(`${origin}/a.tmx`, new AbortController().signal, onDownload);
  expect(onDownload.mock.calls.flat()).toEqual([
    { received: 0, expected },
    { received: 5, expected },
  ]);
});

test('a path on a drive is named as the cause of a 404', async () => {
  const origin = await serve((_, response) => response.writeHead(404).end());
  const url = resolvePath(`${origin}/a.tmx`, 'D:/art/land.png');
  await expect(fetchFile(url, new AbortController().signal)).rejects.toMatchObject({
    code: 'missing-file',
    message: expect.stringContaining('/art/land.png: the path is absolute'),
  });
});

test('a map that a server mislabels as HTML is still read', async () => {
  const { bytes } = await fetchFrom((_, response) => {
    response.setHeader('content-type', 'text/html').end('<map/>');
  });
  expect(new TextDecoder().decode(await bytes)).toBe('<map/>');
});

test('text may begin with a heading, but is missing if it is a whole page', async () => {
  const bodies = { '/credits.txt': '<h1>Credits</h1>', '/gone.txt': '<!doctype html><h1>Game' };
  const origin = await serve(({ url }, response) => response.end(bodies[url] ?? '<h1>Not found'));
  const read = (name) => fetchFile(`${origin}/${name}`, new AbortController().signal);
  expect(new TextDecoder().decode(await read('credits.txt'))).toBe('<h1>Credits</h1>');
  await expect(read('gone.txt')).rejects.toMatchObject({ code: 'missing-file' });
  await expect(read('gone.tmx')).rejects.toMatchObject({ code: 'missing-file' });
});

test('a map that begins with many comments is read', async () => {
  const map = `${'<!-- licence -->\n'.repeat(50)}<map/>`;
  const { bytes } = await fetchFrom((_, response) => response.end(map));
  expect(new TextDecoder().decode(await bytes)).toBe(map);
});

test.each([
  [404, 'missing-file', false],
  [403, 'network', false],
  [429, 'network', true],
  [503, 'network', true],
])('HTTP %i is %s, transient: %s', async (status, code, transient) => {
  const { url, bytes } = await fetchFrom((_, response) => response.writeHead(status).end());
  await expect(bytes).rejects.toMatchObject({ code, transient, file: url });
});

test('a download that is cut off is a transient fault', async () => {
  const { bytes } = await fetchFrom((_, response) => {
    response.writeHead(200, { 'content-length': 100 }).write('<map', () => response.destroy());
  });
  await expect(bytes).rejects.toMatchObject({ code: 'network', transient: true });
});

test('a failure in Node gives the cause that its fetch() hides', async () => {
  const { bytes } = await fetchFrom((request, response) =>
    response.writeHead(302, { location: request.url }).end(),
  );
  await expect(bytes).rejects.toThrow('the download failed (redirect count exceeded)');
});

test('a download that stalls is a transient fault', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const { bytes } = await fetchFrom(() => vi.advanceTimersByTime(STALL_MS));
  await expect(bytes).rejects.toMatchObject({
    transient: true,
    reason: 'the download stalled for 10 s',
  });
});

test('a download has not stalled while an earlier one brings bytes, but has if only a later one does', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const responses = new Map();
  const events = new EventEmitter();
  const origin = await serve(({ url }, response) => {
    if (responses.set(url, response).size === 3) events.emit('asked');
  });
  const read = (path) =>
    fetchFile(origin + path, new AbortController().signal, () => events.emit('piece')).then(
      (bytes) => bytes.length,
      (error) => error.reason,
    );
  const outcomes = Promise.all(['/stalled', '/slow', '/queued'].map(read));
  await once(events, 'asked');
  for (let piece = 0; piece < 3; piece++) {
    responses.get('/slow').write('x');
    await once(events, 'piece');
    vi.advanceTimersByTime(STALL_MS - 1000);
  }
  responses.get('/slow').end();
  responses.get('/queued').end('x');
  expect(await outcomes).toEqual(['the download stalled for 10 s', 3, 1]);
});

test.each([
  ['7', 7000],
  ['Wed, 01 Jan 2020 00:00:09 GMT', 9000],
  ['Tue, 31 Dec 2019 00:00:00 GMT', undefined],
  ['soon', undefined],
])('Retry-After: %s asks for a wait of %s ms', async (header, retryAfterMs) => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2020, 0, 1) });
  const { bytes } = await fetchFrom((_, response) => {
    response.writeHead(429, { 'retry-after': header }).end();
  });
  const asSentByAWorker = await bytes.catch((error) => error.toJSON());
  expect(asSentByAWorker).toMatchObject({ transient: true, retryAfterMs });
});

test('a file over the limit is refused on its stated length alone', async () => {
  const { bytes } = await fetchFrom((_, response) => {
    response.writeHead(200, { 'content-length': 2 ** 30 }).write('<map');
  });
  await expect(bytes).rejects.toMatchObject({ code: 'too-large', transient: false });
});
