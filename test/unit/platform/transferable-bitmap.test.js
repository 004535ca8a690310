import { afterEach, expect, test, vi } from 'vitest';
import { transferableBitmap } from '../../../src/platform/web/transferable-bitmap.ts';

afterEach(() => vi.unstubAllGlobals());

function inBrowser(system, engine) {
  vi.stubGlobal('navigator', { userAgent: `Mozilla/5.0 (${system}) ${engine}` });
  vi.stubGlobal('structuredClone', (bitmap) => ({ cloneOf: bitmap }));
  return { close: vi.fn() };
}

test('WebKit on Linux gets a clone, and the first bitmap is closed', () => {
  const bitmap = inBrowser('X11; Linux x86_64', 'AppleWebKit/605.1.15 Safari/605.1.15');
  expect(transferableBitmap(bitmap).cloneOf).toBe(bitmap);
  expect(bitmap.close).toHaveBeenCalledOnce();
});

test.each([
  ['X11; Linux x86_64', 'AppleWebKit/537.36 Chrome/156.0.0.0 Safari/537.36'],
  ['Linux; Android 10; K', 'AppleWebKit/537.36 Chrome/156.0.0.0 Mobile Safari/537.36'],
  ['X11; Linux x86_64; rv:153.0', 'Gecko/20100101 Firefox/153.0'],
  ['Macintosh; Intel Mac OS X 10_15_7', 'AppleWebKit/605.1.15 Safari/605.1.15'],
])('no copy is made on %s with %s', (system, engine) => {
  const bitmap = inBrowser(system, engine);
  expect(transferableBitmap(bitmap)).toBe(bitmap);
  expect(bitmap.close).not.toHaveBeenCalled();
});
