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
  // No Blob on either side: in Chromium one costs far more than inflating a small chunk does.
  const { readable, writable } = new DecompressionStream(format);
  // The reader meets the same error.
  feed(writable, bytes).catch(() => {});
  const reader = readable.getReader();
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
  return join(pieces, length);
}

/** A browser inflates all of a write at once, and a byte can give a thousand. */
const BYTES_A_WRITE = 2 ** 16;

async function feed(writable: WritableStream<Bytes>, bytes: Bytes): Promise<void> {
  const writer = writable.getWriter();
  for (let at = 0; at < bytes.length; at += BYTES_A_WRITE) {
    await writer.write(bytes.subarray(at, at + BYTES_A_WRITE));
  }
  await writer.close();
}

function join(pieces: readonly Bytes[], length: number): Bytes {
  const whole = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
