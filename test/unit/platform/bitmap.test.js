import sharp from 'sharp';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createBitmap } from '../../../src/platform/web/bitmap.ts';

// Firefox gives as much of an image as there is.
beforeEach(() => vi.stubGlobal('createImageBitmap', async () => 'decoded'));
afterEach(() => vi.unstubAllGlobals());

test.each(['png', 'jpeg'])(
  'a %s that is cut short is refused, and a padded one is not',
  async (format) => {
    const create = { width: 64, height: 64, channels: 3, background: 'green' };
    const file = await sharp({ create }).toFormat(format).toBuffer();
    expect(await createBitmap(file, 'land')).toBe('decoded');
    expect(await createBitmap(Buffer.concat([file, Buffer.alloc(100)]), 'land')).toBe('decoded');
    await expect(createBitmap(file.subarray(0, -20), 'land')).rejects.toThrow('land: is cut short');
  },
);

test('a JPEG that is cut short is refused though its thumbnail is whole', async () => {
  const create = { width: 64, height: 64, channels: 3, background: 'green' };
  const plain = await sharp({ create }).jpeg().toBuffer();
  const header = Buffer.from([0xff, 0xd8, 0xff, 0xe1, 0, 0]);
  header.writeUInt16BE(plain.length + 2, 4);
  const file = Buffer.concat([header, plain, plain.subarray(2)]);
  expect(await createBitmap(file, 'land')).toBe('decoded');
  await expect(createBitmap(file.subarray(0, -20), 'land')).rejects.toThrow('land: is cut short');
});
