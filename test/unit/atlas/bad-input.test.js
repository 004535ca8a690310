import { expect, test } from 'vitest';
import { atlasFrom } from '../../support/atlas.js';
import { expectReadOrRefused, mutatedBytes, mutatedJson } from '../../support/mutations.js';
import { png } from '../../support/png.js';

const frame = { x: 0, y: 0, w: 2, h: 2 };
const sheet = (meta, more) => ({
  frames: { a: { frame } },
  meta: { image: 'a.png', ...meta },
  ...more,
});
const tagged = (tag) => sheet({ frameTags: [{ name: 'run', from: 0, to: 0, ...tag }] });
const manyFiles = Array.from({ length: 2000 }, (_, index) => `${index}.json`);

test.each([
  ['an empty file', '', 'bad-file', /has no frames/],
  ['an image', png(1, 1, () => [0, 0, 0]), 'bad-file', /is not an atlas/],
  ['a region cut short', 'a.png\nhero\n  xy: 1, 1\n', 'bad-file', /line 2: .*cut short/],
  ['a line cut short', 'a.png\nhero\nbounds:1,1,', 'bad-file', /"bounds" is not 4 whole numbers/],
  ['an odd turn', 'a.png\nhero\nbounds:1,1,1,1\nrotate:45', 'bad-file', /quarter turn/],
  ['JSON cut short', '{ "frames": {', 'bad-file', /cut short/],
  ['other JSON', { levels: [] }, 'bad-file', /not a sprite atlas/],
  ['a sheet with no image', sheet({ image: undefined }), 'bad-file', /meta\.image: is missing/],
  ['a scale of zero', sheet({ scale: '0' }), 'bad-file', /meta\.scale/],
  ['a frame with no place', sheet({}, { frames: { a: {} } }), 'bad-file', /frames\.a\.frame: is/],
  ['a lost frame', sheet({}, { animations: { run: ['b'] } }), 'bad-file', /"run": .*no frame "b"/],
  ['a tag past the end', tagged({ to: 1 }), 'bad-file', /tag "run": runs from frame 0 to 1/],
  ['endless repeats', tagged({ repeat: '1e9' }), 'too-large', /frames played/],
  ['endless files', sheet({ related_multi_packs: manyFiles }), 'too-large', /number of files/],
])('%s is refused by name', async (_, content, code, message) => {
  const refusal = { code, file: 'file:///hero.atlas', message: expect.stringMatching(message) };
  await expect(atlasFrom(content)).rejects.toMatchObject(refusal);
});

test('fuzzing libGDX', () => {
  const old =
    'a\n  rotate: true\n  xy: 1, 1\n  size: 3, 2\n  orig: 5, 5\n  offset: 1, 1\n  index: 0';
  const text = `a.png\nsize: 8, 8\n${old}\n\nb.png\nb\nbounds:0,0,4,4\nsplit:1,1,1,1\n`;
  return expectReadOrRefused(mutatedBytes(Buffer.from(text)), atlasFrom, 2000);
});

test('fuzzing JSON', () => {
  const rich = { frame, rotated: true, duration: 5, pivot: { x: 0, y: 1 }, scale9Borders: frame };
  const frameTags = [{ name: 'run', from: 0, to: 1, direction: 'pingpong', repeat: '2' }];
  const json = sheet(
    { scale: '2', frameTags, related_multi_packs: ['b.json'] },
    { frames: { a1: rich, a2: { frame, sourceSize: { w: 4, h: 4 } } }, animations: { b: ['a1'] } },
  );
  return expectReadOrRefused(mutatedJson(json), atlasFrom, 2000);
});
