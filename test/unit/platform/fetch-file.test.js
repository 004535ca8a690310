import { afterEach, expect, test, vi } from 'vitest';
import { fetchFile, STALL_MS } from '../../../src/platform/fetch-file.ts';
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

test('a map that a server mislabels as HTML is still read', async () => {
  const { bytes } = await fetchFrom((_, response) => {
    response.setHeader('content-type', 'text/html').end('<map/>');
  });
  expect(new TextDecoder().decode(await bytes)).toBe('<map/>');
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

test('a download that stalls is a transient fault', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { bytes } = await fetchFrom(() => vi.advanceTimersByTime(STALL_MS));
  await expect(bytes).rejects.toMatchObject({
    transient: true,
    reason: 'the download stalled for 10 s',
  });
});

test('a file over the limit is refused on its stated length alone', async () => {
  const { bytes } = await fetchFrom((_, response) => {
    response.writeHead(200, { 'content-length': 2 ** 30 }).write('<map');
  });
  await expect(bytes).rejects.toMatchObject({ code: 'too-large', transient: false });
});
