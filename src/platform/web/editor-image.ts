import { type Bytes, withoutFragment } from '../../base/files.ts';
import { transparentColorOf } from '../../content/images.ts';
import { decodeAseprite, isAseprite } from '../aseprite/decode-aseprite.ts';
import { clearColor } from '../transparent-color.ts';
import { createBitmap } from './bitmap.ts';

/** Decodes an image as an editor does, with its transparent colour. Runs in the worker. */
export async function decodeEditorImage(bytes: Bytes, url: string): Promise<ImageBitmap> {
  const bitmap = await createBitmap(isAseprite(bytes) ? await firstFrame(bytes, url) : bytes, url);
  const color = transparentColorOf(url);
  if (color === undefined) return bitmap;
  const pixels = takePixels(bitmap);
  clearColor(pixels.data, color);
  return createBitmap(pixels, url);
}

async function firstFrame(bytes: Bytes, url: string): Promise<ImageData> {
  const { data, width, height } = await decodeAseprite(bytes, withoutFragment(url));
  return new ImageData(new Uint8ClampedArray(data.buffer), width, height);
}

function takePixels(bitmap: ImageBitmap): ImageData {
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('the browser gave no 2D canvas');
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}
