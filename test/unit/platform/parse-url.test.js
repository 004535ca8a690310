import { expect, test } from 'vitest';
import { fileNameOf } from '../../../src/base/files.ts';
import { parseUrl } from '../../../src/platform/parse-url.ts';

test.each([
  ['50% done.tmx', '50% done.tmx'],
  ['50%25%20done.tmx', '50% done.tmx'],
])('the URL %s names the file %s', (location, name) => {
  expect(fileNameOf(parseUrl(location, 'https://game.test/maps/'))).toBe(name);
});

test('what is no URL is a usage error', () => {
  expect(() => parseUrl('http://game.test:port/')).toThrow(
    expect.objectContaining({ code: 'usage', message: expect.stringContaining('not a valid URL') }),
  );
});

test.each(['C:\\maps\\a.world', 'd:/maps/a.world'])('%s is no URL for a browser', (location) => {
  expect(() => parseUrl(location, 'https://game.test/')).toThrow(
    `"${location}" is a path on a disk; serve the file, and give its URL`,
  );
});
