import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { RgbaImage } from '../../content/images.ts';
import { openImage } from '../../platform/node/open-image.ts';
import { fromSystemError } from '../system-error.ts';

export async function encodePng({ width, height, data }: RgbaImage): Promise<Uint8Array> {
  const image = await openImage(data, { raw: { width, height, channels: 4 } });
  return image.png().toBuffer();
}

export async function writePng(path: string, image: RgbaImage): Promise<void> {
  const bytes = await encodePng(image);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, bytes);
  } catch (error) {
    throw fromSystemError(error, `${path} cannot be written`);
  }
}
