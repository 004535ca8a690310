import { badFile, messageOf, ZonekitError } from '../../base/errors.ts';
import { type Bytes, withoutFragment } from '../../base/files.ts';
import { IMAGE_EXTENSIONS, type RgbaImage, transparentColorOf } from '../../content/images.ts';
import { LIMITS, tooLarge } from '../../content/limits.ts';
import { decodeAseprite, isAseprite } from '../aseprite/decode-aseprite.ts';
import { isCutShort } from '../cut-short.ts';
import { clearColor } from '../transparent-color.ts';
import { decodeBmp, isBmp } from './decode-bmp.ts';
import { openImage } from './open-image.ts';

/** Like the browser's decoder, it passes over damage that leaves the pixels whole, and over profiles. */
const AS_IN_A_BROWSER = { failOn: 'error', ignoreIcc: true } as const;

/** Decodes by content, as a browser does, and applies the transparent colour that `url` names. */
export async function decodeImage(bytes: Bytes, url: string): Promise<RgbaImage> {
  const file = withoutFragment(url);
  try {
    const image = await decode(bytes, file);
    const color = transparentColorOf(url);
    if (color !== undefined) clearColor(image.data, color);
    return image;
  } catch (error) {
    if (error instanceof ZonekitError) throw error;
    const [cause] = messageOf(error).split('\n');
    throw badFile(file, `is cut short, or is not an image (${cause}); export it again`);
  }
}

/** The usual extension for an image's content. */
export async function extensionOfImage(bytes: Bytes): Promise<string> {
  if (isBmp(bytes)) return 'bmp';
  const { format, compression } = await (await openImage(bytes, AS_IN_A_BROWSER)).metadata();
  return compression === 'av1' ? 'avif' : format;
}

async function decode(bytes: Bytes, file: string): Promise<RgbaImage> {
  if (isAseprite(bytes)) return decodeAseprite(bytes, file);
  if (isBmp(bytes)) return decodeBmp(bytes, file);

  const extension = await extensionOfImage(bytes);
  if (!IMAGE_EXTENSIONS.includes(extension))
    throw badFile(file, `browsers cannot draw ${extension} as a tile image; save it as PNG`);
  // sharp is content with the pixels, but the game would refuse the file.
  if (isCutShort(bytes)) throw new Error('it has no end mark');
  // Chromium turns an image by its Exif orientation, unless it is WebP.
  const image = await openImage(bytes, { ...AS_IN_A_BROWSER, autoOrient: extension !== 'webp' });
  const { width, height } = await image.metadata();
  if (width * height > LIMITS.imagePixels)
    throw tooLarge(file, `the image, ${width}x${height},`, `${LIMITS.imagePixels} pixels`);
  const { info, data } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8Array(data) };
}
