import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeAseprite } from '../../src/platform/aseprite/decode-aseprite.ts';
import { loadAtlas, pixelsOfFrame } from '../support/atlas.js';
import { corpus, corpusTable } from '../support/corpus.js';

const rows = corpusTable('MANIFEST.tsv').filter(({ format }) => format.endsWith('-atlas'));
const open = (entry) => loadAtlas(join(corpus, entry));
const listedFrames = ({ features }) => Number(/(\d+) (regions|frames)/.exec(features)[1]);

/** How many bytes differ between two images of one size. */
function differences(a, b) {
  expect([a.width, a.height]).toEqual([b.width, b.height]);
  return a.data.filter((value, at) => value !== b.data[at]).length;
}

test.each(rows)('$entry gives its frames, each inside its page', async (row) => {
  const { frames, images } = await open(row.entry);
  // The manifest counts each file of a multipack apart.
  const multipack = rows.filter(({ entry }) => /building1-\d/.test(entry));
  const files = multipack.includes(row) ? multipack : [row];
  expect(frames.size).toBe(files.map(listedFrames).reduce((sum, count) => sum + count));
  for (const { image, crop } of frames.values()) {
    expect(crop.x + crop.width).toBeLessThanOrEqual(images.get(image).width);
    expect(crop.y + crop.height).toBeLessThanOrEqual(images.get(image).height);
  }
});

const robots = rows.filter(({ entry }) => entry.includes('PageAtlasMap'));

test.each(robots)('$entry has the pixels of the plain packing', async ({ entry }) => {
  const plain = await open(robots.find(({ features }) => !/rotated|trimmed/.test(features)).entry);
  const packed = await open(entry);
  for (const name of plain.frames.keys()) {
    expect(differences(pixelsOfFrame(packed, name), pixelsOfFrame(plain, name)), name).toBe(0);
  }
  expect(packed.animations.get('robot_walk').frames).toHaveLength(8);
});

test('TexturePacker’s rotated and trimmed frames have the pixels of its plain ones', async () => {
  const folder = 'pixijs/tests/utils/assets/spritesheet';
  const plain = await open(`${folder}/building1-0.json`);
  // The same sprites, which this file declares to be at twice their size.
  const file = join(corpus, folder, 'building1@2x.json');
  const read = async (url) => {
    const bytes = readFileSync(new URL(url));
    return url.endsWith('.json') ? Buffer.from(`${bytes}`.replace('"2"', '"1"')) : bytes;
  };
  const packed = await loadAtlas(file, { read });
  expect(plain.frames.size).toBe(5);
  for (const name of plain.frames.keys()) {
    expect(differences(pixelsOfFrame(packed, name), pixelsOfFrame(plain, name)), name).toBe(0);
  }
});

test('an .aseprite file has the pixels of the first frame that Aseprite exported', async () => {
  const sheet = await open('excalibur-aseprite/example/beetle.json');
  const bytes = readFileSync(join(corpus, 'excalibur-aseprite/example/beetle.aseprite'));
  const [first] = sheet.frames.keys();
  expect(differences(await decodeAseprite(bytes, ''), pixelsOfFrame(sheet, first))).toBe(0);
});
