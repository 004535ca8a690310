import { badFile } from '../../../base/errors.ts';
import { resolvePath } from '../../../base/files.ts';
import type { Notes } from '../../../content/decoder.ts';
import { withTransparentColor } from '../../../content/images.ts';
import type { ImageFields } from '../format/values.ts';
import type { Classes } from './classes.ts';
import { parseColor } from './color.ts';

/** The file that is being converted. Its paths are relative to itself. */
export interface Holder {
  readonly url: string;
  readonly worldUrl: string;
  readonly notes: Notes | undefined;
  /** Undefined where the world has no project. */
  readonly classes?: Classes;
  /** How many classes' defaults are being read, one within another. */
  readonly classDepth?: number;
  /** The zone whose objects its properties refer to. A tileset, which zones share, has none. */
  readonly zoneId?: string;
}

/** Whether a path names a file inside Tiled itself, such as the automapping tiles. */
export function isBuiltIn(path: string): boolean {
  return /^(qrc)?:\//.test(path);
}

export function dataFileUrl(holder: Holder, path: string, place: string): string {
  const url = resolvePath(holder.url, path);
  holder.notes?.reference({ url, holder: holder.url, place, kind: 'data' });
  return url;
}

/** The URL that views load, or undefined where there is no picture. */
export function imageUrl(holder: Holder, fields: ImageFields, place: string): string | undefined {
  const { image, imagewidth: width, imageheight: height, transparentcolor } = fields;
  if (image === '' || isBuiltIn(image)) return undefined;
  const isEmbedded = image.startsWith('data:');
  if (isEmbedded && !/^data:[\w/+.%-]*;base64,[\w+/=]*$/.test(image)) {
    throw badFile(holder.url, 'the embedded image is not base64', place);
  }
  const url = isEmbedded ? image : resolvePath(holder.url, image);
  const declaredSize = width > 0 && height > 0 ? { width, height } : undefined;
  holder.notes?.reference({ url, holder: holder.url, place, kind: 'image', declaredSize });
  const transparent = parseColor(transparentcolor);
  return transparent ? withTransparentColor(url, transparent.color) : url;
}
