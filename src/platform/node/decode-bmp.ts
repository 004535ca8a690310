import { decode } from 'bmp-ts';
import { ZonekitError } from '../../base/errors.ts';
import { type Bytes, decodeText } from '../../base/files.ts';
import type { RgbaImage } from '../../content/images.ts';
import { LIMITS } from '../../content/limits.ts';

const HEADER_SIZE_AT = 14;
const OS2_HEADER_SIZES = [12, 16, 64];
const OPTIONS = { toRGBA: true, maxResolutionInMP: LIMITS.imagePixels / 1e6 };

export function isBmp(bytes: Bytes): boolean {
  return decodeText(bytes.subarray(0, 2)) === 'BM';
}

export function decodeBmp(content: Bytes, file: string): RgbaImage {
  const bytes = Buffer.from(content);
  if (OS2_HEADER_SIZES.includes(bytes.readUInt32LE(HEADER_SIZE_AT))) {
    const reason =
      'browsers can draw an OS/2 bitmap, but zonekit’s commands cannot; save it as PNG';
    throw new ZonekitError({ code: 'unsupported', file, reason });
  }
  const { width, height, bitPP, offset, data: decoded } = decode(bytes, OPTIONS);
  let data = new Uint8Array(decoded);
  if (bitPP === 16) {
    // bmp-ts pads a narrow channel with zeros. The same file in white shows how far short that falls.
    const white = decode(bytes.fill(0xff, offset), OPTIONS).data;
    data = data.map((value, at) => Math.round((value * 0xff) / (white[at] ?? 0xff)));
  }
  // A file without an alpha channel comes back with 0 in its place.
  if (data.every((value, at) => at % 4 !== 3 || value === 0)) {
    for (let at = 3; at < data.length; at += 4) data[at] = 0xff;
  }
  return { width, height, data };
}
