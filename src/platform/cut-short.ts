import type { Bytes } from '../base/files.ts';

const PNG = { start: [0x89, 0x50], end: [0x49, 0x45, 0x4e, 0x44] };
const JPEG = { start: [0xff, 0xd8], end: [0xff, 0xd9] };

/** Whether a PNG or a JPEG lacks its end mark. Some tools pad a file past that. */
export function isCutShort(file: Bytes): boolean {
  if (hasAt(file, 0, PNG.start)) return !includes(file, PNG.end);
  return hasAt(file, 0, JPEG.start) && !includes(afterMetadata(file), JPEG.end);
}

/** A JPEG's first segments, `FF E0` to `FF EF`, may hold a thumbnail with an end mark of its own. */
function afterMetadata(jpeg: Bytes): Bytes {
  let rest = jpeg.subarray(JPEG.start.length);
  for (;;) {
    const [mark, kind = 0, high = 0, low = 0] = rest;
    if (mark !== 0xff || kind >> 4 !== 0xe) return rest;
    rest = rest.subarray(2 + 256 * high + low);
  }
}

function includes(file: Bytes, mark: readonly number[]): boolean {
  return file.findLastIndex((_, at) => hasAt(file, at, mark)) >= 0;
}

function hasAt(file: Bytes, at: number, mark: readonly number[]): boolean {
  return mark.every((byte, index) => file[at + index] === byte);
}
