import { badFile, messageOf } from '../../base/errors.ts';
import { resolvePath } from '../../base/files.ts';
import { finish } from '../../base/job.ts';
import type { DecoderContext, FileReference } from '../../content/decoder.ts';
import { LIMITS } from '../../content/limits.ts';
import { mapImages } from '../../content/map-images.ts';
import { unpackZone } from '../../content/packed-zone.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import { inflate } from '../../platform/inflate.ts';

/** Four bytes a cell at most, and a file's worth of everything else. */
const MOST_ZONE_BYTES = 4 * LIMITS.mapCells + LIMITS.fileBytes;

/** A baked zone is its packed form, gzipped, with the names of its files relative to itself. */
export async function readZone(
  file: string,
  { files, notes }: DecoderContext,
  signal: AbortSignal,
): Promise<ZoneContent> {
  const stored = await files.read(file, signal);
  const packed = await inflate(stored, 'gzip', MOST_ZONE_BYTES).catch((error) => {
    throw badFile(file, `is damaged or cut short (${messageOf(error)}); upload it again`);
  });
  const locate = (name: string, kind: FileReference['kind']) => {
    const found = resolvePath(file, name);
    notes?.reference({ url: found, holder: file, kind });
    return found;
  };
  const content = finish(unpackZone(packed.buffer, file));
  const pages = content.pages?.map((page) => ({ ...page, file: locate(page.file, 'data') }));
  const model = content.model && {
    ...content.model,
    images: content.model.images.map((image) => ({
      ...image,
      url: locate(image.url, image.isKtx2 ? 'data' : 'image'),
    })),
  };
  return { ...mapImages(content, (image) => locate(image, 'image')), pages, model };
}
