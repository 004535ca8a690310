import { badFile } from '../../base/errors.ts';
import { type Bytes, type OnDownload, withoutFragment } from '../../base/files.ts';
import type { Loader } from '../../base/loader.ts';
import { withRetries } from '../../base/retry.ts';
import { decodedBytesOf, IMAGE_EXTENSIONS, STRAIGHT_ALPHA } from '../../content/images.ts';
import { isCutShort } from '../cut-short.ts';

/** The browser decodes off the main thread. Editors ignore colour profiles, so this does too. */
export async function createBitmap(image: Bytes | ImageData, url: string): Promise<ImageBitmap> {
  const reason = 'is cut short, or is not an image that browsers can decode';
  const refusal = () => badFile(withoutFragment(url), reason);
  const isFile = image instanceof Uint8Array;
  // Firefox decodes as much as there is, with no error.
  if (isFile && isCutShort(image)) throw refusal();
  try {
    return await createImageBitmap(isFile ? new Blob([image]) : image, {
      premultiplyAlpha: url.endsWith(STRAIGHT_ALPHA) ? 'none' : 'premultiply',
      colorSpaceConversion: 'none',
    });
  } catch {
    throw refusal();
  }
}

type ReadBitmap = (
  url: string,
  signal: AbortSignal,
  onDownload: OnDownload,
) => Promise<ImageBitmap>;

export function bitmapLoader(read: ReadBitmap): Loader<ImageBitmap> {
  return {
    name: 'image',
    extensions: IMAGE_EXTENSIONS,
    async load({ url, scope, onDownload }) {
      const bitmap = await withRetries(() => read(url, scope.signal, onDownload), scope.signal);
      scope.defer(() => bitmap.close());
      return { value: bitmap, bytes: decodedBytesOf(bitmap) };
    },
  };
}
