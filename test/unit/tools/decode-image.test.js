import { encode as encodeBmp } from 'bmp-ts';
import { encode as encodeJpeg } from 'jpeg-js';
import { GifWriter } from 'omggif';
import { expect, test } from 'vitest';
import { decodeImage } from '../../../src/platform/node/decode-image.ts';
import { aseprite, imageCel, layerChunk } from '../../support/aseprite.js';
import { expectReadOrRefused, mutatedBytes } from '../../support/mutations.js';
import { pixelAt, png } from '../../support/png.js';

const URL = 'file:///game/art.png';
const TEAL = [0, 128, 128, 255];

const filled = (pixel) => ({ width: 2, height: 2, data: Buffer.from(Array(4).fill(pixel).flat()) });

function gif(left = 0) {
  const bytes = [];
  const writer = new GifWriter(bytes, 2, 2, { palette: [0x008080, 0] });
  writer.addFrame(left, 0, 2, 2, [0, 0, 0, 0]);
  return Buffer.from(bytes.slice(0, writer.end()));
}

const SAMPLES = {
  png: png(2, 2, () => TEAL),
  jpeg: encodeJpeg(filled(TEAL), 100).data,
  gif: gif(),
  bmp: encodeBmp({ ...filled(TEAL.toReversed()), bitPP: 24 }).data,
};

test.each(Object.keys(SAMPLES))('%s is told by its content', async (format) => {
  const image = await decodeImage(SAMPLES[format], URL);
  expect([image.width, image.height]).toEqual([2, 2]);
  const errors = pixelAt(image, 1, 1).map((value, channel) => Math.abs(value - TEAL[channel]));
  expect(Math.max(...errors)).toBeLessThanOrEqual(format === 'jpeg' ? 2 : 0);
});

test('so is an Aseprite file', async () => {
  const file = aseprite({}, [layerChunk(), imageCel(0, TEAL)]);
  expect(pixelAt(await decodeImage(file, URL), 0, 0)).toEqual(TEAL);
});

test('the transparent colour in the URL is cleared', async () => {
  const file = png(2, 1, (x) => (x === 0 ? [255, 0, 255] : TEAL));
  expect([...(await decodeImage(file, `${URL}#transparent=ff00ff`)).data]).toEqual([
    0,
    0,
    0,
    0,
    ...TEAL,
  ]);
});

test('a GIF grows to hold its first frame, as in a browser', async () => {
  const image = await decodeImage(gif(1), URL);
  expect([image.width, pixelAt(image, 0, 1), pixelAt(image, 2, 1)]).toEqual([
    3,
    [0, 0, 0, 0],
    TEAL,
  ]);
});

const AFTER_HEADER = 33;

test.each([
  ['text after its end', [SAMPLES.png, Buffer.from('left by an editor')]],
  ['the end of a longer one that it overwrote', [SAMPLES.png, SAMPLES.png.subarray(40)]],
  [
    'a wrong checksum on its gamma',
    [
      SAMPLES.png.subarray(0, AFTER_HEADER),
      Buffer.from('\0\0\0\x04gAMA\0\0\0\x01sum?'),
      SAMPLES.png.subarray(AFTER_HEADER),
    ],
  ],
])('a PNG with %s is read, as in a browser', async (_, parts) => {
  const file = Buffer.concat(parts);
  expect(pixelAt(await decodeImage(file, URL), 0, 0)).toEqual(TEAL);
});

test.each([
  ['too-large', Buffer.from(SAMPLES.png).fill(1, 17, 18).fill(1, 21, 22)],
  ['unsupported', Buffer.from('RIFF\x16\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\0\0\0\0\0\0', 'latin1')],
  ['bad-file', SAMPLES.png.subarray(0, 50)],
  ['bad-file', Buffer.from('version https://git-lfs.github.com/spec/v1')],
  ['bad-file', Buffer.alloc(0)],
  ['bad-file', Buffer.from(SAMPLES.gif).fill(0xff, SAMPLES.gif.length - 4, SAMPLES.gif.length - 2)],
])('%#: an image that cannot be drawn is refused as %s', async (code, file) => {
  await expect(decodeImage(file, `${URL}#transparent=000000`)).rejects.toMatchObject({
    code,
    file: URL,
  });
});

test.each(['png', 'gif'])('a damaged %s is read or refused', (format) =>
  expectReadOrRefused(mutatedBytes(SAMPLES[format]), (bytes) => decodeImage(bytes, URL), 300),
);
