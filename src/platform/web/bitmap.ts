import { badFile } from '../../base/errors.ts';
import { type Bytes, type OnDownload, withoutFragment } from '../../base/files.ts';
import type { Loader } from '../../base/loader.ts';
import { withRetries } from '../../base/retry.ts';
import { IMAGE_EXTENSIONS, STRAIGHT_ALPHA } from '../../content/images.ts';

/** By first byte, what ends a PNG and a JPEG. */
const END_MARKS = new Map([
  [0x89, [0x49, 0x45, 0x4e, 0x44]],
  [0xff, [0xff, 0xd9]],
]);

/** Firefox decodes as much as there is, with no error. Some tools pad a file past its end. */
function isCutShort(file: Bytes): boolean {
  const mark = END_MARKS.get(file[0] ?? 0) ?? [];
  return file.findLastIndex((_, at) => mark.every((byte, index) => file[at + index] === byte)) < 0;
}

/** The browser decodes off the main thread. Editors ignore colour profiles, so this does too. */
export async function createBitmap(image: Bytes | ImageData, url: string): Promise<ImageBitmap> {
  const refuse = () => {
    throw badFile(
      withoutFragment(url),
      'is cut short, or is not an image that browsers can decode',
    );
  };
  const isFile = image instanceof Uint8Array;
  if (isFile && isCutShort(image)) refuse();
  return createImageBitmap(isFile ? new Blob([image]) : image, {
    premultiplyAlpha: url.endsWith(STRAIGHT_ALPHA) ? 'none' : 'premultiply',
    colorSpaceConversion: 'none',
  }).catch(refuse);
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
