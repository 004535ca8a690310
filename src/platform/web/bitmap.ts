import { badFile } from '../../base/errors.ts';
import { type Bytes, type OnDownload, withoutFragment } from '../../base/files.ts';
import type { Loader } from '../../base/loader.ts';
import { withRetries } from '../../base/retry.ts';
import { IMAGE_EXTENSIONS, STRAIGHT_ALPHA } from '../../content/images.ts';

/** The browser decodes off the main thread. Editors ignore colour profiles, so this does too. */
export async function createBitmap(image: Bytes | ImageData, url: string): Promise<ImageBitmap> {
  const source = image instanceof Uint8Array ? new Blob([image]) : image;
  try {
    return await createImageBitmap(source, {
      premultiplyAlpha: url.endsWith(STRAIGHT_ALPHA) ? 'none' : 'premultiply',
      colorSpaceConversion: 'none',
    });
  } catch {
    throw badFile(
      withoutFragment(url),
      'is cut short, or is not an image that browsers can decode',
    );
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
      return { value: bitmap, bytes: bitmap.width * bitmap.height * 4 };
    },
  };
}
