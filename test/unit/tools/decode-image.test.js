import { crc32 } from 'node:zlib';
import { encode as encodeBmp } from 'bmp-ts';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { decodeImage, extensionOfImage } from '../../../src/platform/node/decode-image.ts';
import { createBitmap } from '../../../src/platform/web/bitmap.ts';
import { aseprite, imageCel, layerChunk } from '../../support/aseprite.js';
import { expectReadOrRefused, mutatedBytes } from '../../support/mutations.js';
import { pixelAt, png } from '../../support/png.js';

const URL = 'file:///game/art.png';
const TEAL = [0, 128, 128, 255];

const filled = (pixel) => ({ width: 2, height: 2, data: Buffer.from(Array(4).fill(pixel).flat()) });
const teal = png(2, 2, () => TEAL);

const SAMPLES = {
  png: teal,
  jpeg: await sharp(teal).jpeg({ quality: 100 }).toBuffer(),
  gif: await sharp(teal).gif().toBuffer(),
  webp: await sharp(teal).webp({ lossless: true }).toBuffer(),
  avif: await sharp(teal).avif({ lossless: true }).toBuffer(),
  bmp: encodeBmp({ ...filled(TEAL.toReversed()), bitPP: 24 }).data,
};

/** A BMP of 32-bit words from its header's size on, of which the last is the pixels. */
function bmp(...words) {
  const size = 14 + 4 * words.length;
  return Buffer.concat([
    Buffer.from('BM'),
    Buffer.from(Uint32Array.of(size, 0, size - 4, ...words).buffer),
  ]);
}

test.each(Object.keys(SAMPLES))('%s is told by its content', async (format) => {
  const image = await decodeImage(SAMPLES[format], URL);
  expect([image.width, image.height]).toEqual([2, 2]);
  const errors = pixelAt(image, 1, 1).map((value, channel) => Math.abs(value - TEAL[channel]));
  expect(Math.max(...errors)).toBeLessThanOrEqual(['jpeg', 'avif'].includes(format) ? 2 : 0);
  expect(await extensionOfImage(SAMPLES[format])).toBe(format);
});

test('a WebP whose length reads as Aseprite’s mark is still a WebP', async () => {
  const length = 0xa5e0;
  const file = Buffer.concat([SAMPLES.webp, Buffer.from('JUNK')], 8 + length);
  file.writeUInt32LE(length, 4);
  file.writeUInt32LE(length - SAMPLES.webp.length, SAMPLES.webp.length + 4);
  expect(pixelAt(await decodeImage(file, URL), 1, 1)).toEqual(TEAL);
});

test.each([
  ['1555', [0x7c00, 0x3e0, 0x1f, 0x8000], 0x7fff_fc1f, [255, 0, 255, 255, 255, 255, 255, 0]],
  ['4444', [0xf00, 0xf0, 0xf, 0xf000], 0x8123_ff0f, [255, 0, 255, 255, 17, 34, 51, 136]],
  ['565', [0xf800, 0x7e0, 0x1f, 0], 0x07e0_f81f, [255, 0, 255, 255, 0, 255, 0, 255]],
])('the channels of a 16-bit BMP (%s) reach to 255', async (_, masks, pixels, expected) => {
  const file = bmp(56, 2, 1, (16 << 16) | 1, 3, 4, 0, 0, 0, 0, ...masks, pixels);
  expect([...(await decodeImage(file, URL)).data]).toEqual(expected);
});

test('an OS/2 bitmap is named as one', async () => {
  await expect(decodeImage(bmp(12, 0x1_0001, 0x18_0001, 0), URL)).rejects.toMatchObject({
    code: 'unsupported',
    message: expect.stringContaining('OS/2 bitmap'),
  });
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
  const file = Buffer.from(SAMPLES.gif);
  const frameAt = file.indexOf(',\0\0\0\0\x02');
  file.writeUInt16LE(1, frameAt + 1);
  const image = await decodeImage(file, URL);
  expect([image.width, pixelAt(image, 0, 1), pixelAt(image, 2, 1)]).toEqual([
    3,
    [0, 0, 0, 0],
    TEAL,
  ]);
});

const AFTER_HEADER = 33;

test.each([
  ['text after its end', [SAMPLES.png, Buffer.from('left by an editor')]],
  ['no checksum on its end marker', [SAMPLES.png.subarray(0, -4)]],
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

const huge = Buffer.from(SAMPLES.png).fill(1, 17, 18).fill(1, 21, 22);
huge.writeUInt32BE(crc32(huge.subarray(12, AFTER_HEADER - 4)), AFTER_HEADER - 4);

test.each([
  ['too-large', huge],
  ['bad-file', SAMPLES.webp.subarray(0, -4)],
  ['bad-file', SAMPLES.avif.subarray(0, -4)],
  ['bad-file', await sharp(teal).tiff().toBuffer()],
  ['bad-file', SAMPLES.png.subarray(0, 50)],
  ['bad-file', SAMPLES.png.subarray(0, -12)],
  ['bad-file', SAMPLES.png.subarray(0, -5)],
  ['bad-file', Buffer.from('version https://git-lfs.github.com/spec/v1')],
  ['bad-file', Buffer.alloc(0)],
  ['bad-file', Buffer.from(SAMPLES.gif).fill(0xff, SAMPLES.gif.length - 4, SAMPLES.gif.length - 2)],
])('%#: an image that cannot be drawn is refused as %s', async (code, file) => {
  await expect(decodeImage(file, `${URL}#transparent=000000`)).rejects.toMatchObject({
    code,
    file: URL,
  });
});

test.each([
  ['PNG', Buffer.concat([SAMPLES.png.subarray(0, -12), Buffer.from('\0\0\0\x09tEXt')])],
  ['JPEG', Buffer.concat([SAMPLES.jpeg.subarray(0, -2), Buffer.alloc(100)])],
])(
  'a %s with all its pixels and no end mark is refused, as the game refuses it',
  async (_, file) => {
    vi.stubGlobal('createImageBitmap', async () => 'decoded');
    onTestFinished(() => vi.unstubAllGlobals());
    await expect(createBitmap(file, URL)).rejects.toThrow('is cut short');
    await expect(decodeImage(file, URL)).rejects.toThrow('is cut short');
  },
);

test.each(['png', 'gif', 'bmp'])('a damaged %s is read or refused', (format) =>
  expectReadOrRefused(mutatedBytes(SAMPLES[format]), (bytes) => decodeImage(bytes, URL), 300),
);

test('an image is not blamed where sharp cannot be loaded', async () => {
  vi.doMock('sharp', () => Promise.reject(new Error('no binary')));
  onTestFinished(() => vi.doUnmock('sharp'));
  await expect(decodeImage(SAMPLES.png, URL)).rejects.toMatchObject({ code: 'unexpected' });
});
