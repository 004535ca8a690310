import { createHash } from 'node:crypto';
import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { inflate } from '../../../src/platform/inflate.ts';

/** It does not compress, so it takes several writes and comes back in several pieces. */
const noise = createHash('shake256', { outputLength: 300_000 }).update('seed').digest();

describe.each([
  ['gzip', gzipSync(noise)],
  ['deflate', deflateSync(noise)],
])('%s', (format, bytes) => {
  test('gives the bytes in a buffer of exactly their size', async () => {
    const inflated = await inflate(bytes, format, noise.length);
    expect(noise.equals(Buffer.from(inflated.buffer))).toBe(true);
  });

  test('stops one byte past the limit', async () => {
    await expect(inflate(bytes, format, noise.length - 1)).rejects.toThrow('inflates to more than');
  });

  test('refuses data that is cut short', async () => {
    await expect(inflate(bytes.subarray(0, -9), format, noise.length)).rejects.toThrow();
  });
});
