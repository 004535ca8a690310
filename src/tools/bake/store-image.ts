import { hasCode } from '../../base/errors.ts';
import type { Bytes } from '../../base/files.ts';
import { transparentColorOf } from '../../content/images.ts';
import { isAseprite } from '../../platform/aseprite/decode-aseprite.ts';
import { decodeImage, extensionOfImage } from '../../platform/node/decode-image.ts';
import { encodePng } from '../render/write-png.ts';
import type { Output } from './output.ts';

/**
 * Stores an image in a form that a browser draws with no help, and returns its name. Like the
 * decoders, it goes by the content, whatever the file is called.
 */
export async function storeImage(
  bytes: Bytes,
  url: string,
  output: Pick<Output, 'add'>,
): Promise<string> {
  if (isAseprite(bytes) || transparentColorOf(url) !== undefined)
    return output.add(await encodePng(await decodeImage(bytes, url)), 'png');
  await decodeImage(bytes, url).catch((error) => {
    // Only browsers can tell about such an image.
    if (!hasCode(error, 'unsupported')) throw error;
  });
  return output.add(bytes, await extensionOfImage(bytes));
}
