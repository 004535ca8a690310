import type { Bytes } from '../base/files.ts';

/**
 * Inflates gzip or zlib (`deflate`) data, and gives up as soon as it passes `maxBytes`.
 * Throws a plain Error, for the caller to add the file and place.
 */
export async function inflate(
  bytes: Bytes,
  format: 'gzip' | 'deflate',
  maxBytes: number,
): Promise<Bytes> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream(format))
    .getReader();
  const pieces: Bytes[] = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    length += next.value.length;
    if (length > maxBytes) {
      await reader.cancel();
      throw new Error(`it inflates to more than the ${maxBytes} bytes expected`);
    }
    pieces.push(next.value);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
