import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PNG } from 'pngjs';
import type { RgbaImage } from '../../content/images.ts';
import { fromSystemError } from '../system-error.ts';

/** Tiles repeat, which deflate finds best in unfiltered rows. It is also the fastest. */
const ENCODING = { filterType: 0, deflateStrategy: 0, deflateLevel: 6 };

export function encodePng({ width, height, data }: RgbaImage): Uint8Array {
  const pixels = Buffer.from(data.buffer, data.byteOffset, data.length);
  return PNG.sync.write(Object.assign(new PNG(), { width, height, data: pixels }), ENCODING);
}

export async function writePng(path: string, image: RgbaImage): Promise<void> {
  const bytes = encodePng(image);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, bytes);
  } catch (error) {
    throw fromSystemError(error, `${path} cannot be written`);
  }
}
