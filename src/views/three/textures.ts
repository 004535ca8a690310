import { type CompressedTexture, Texture } from 'three';
import { badFile, messageOf } from '../../base/errors.ts';
import { partOf } from '../../content/accessor.ts';
import { decodedBytesOf, STRAIGHT_ALPHA } from '../../content/images.ts';
import type { ModelImage } from '../../content/model.ts';
import type { LoadContext, Loaded, Loader } from '../../core.ts';
import type { Decoders } from './decoders.ts';
import type { ModelFile } from './model-file.ts';

/** A setter made in the loader would keep its world in memory for as long as three keeps a texture. */
const IGNORED: PropertyDescriptor = { set() {} };

/**
 * Loads an image as the texture that models clone. Clones share its source, so the GPU holds the
 * image once, however many zones use it.
 */
export function textureLoader(
  { isKtx2, part }: ModelImage,
  { zone, file, model }: ModelFile,
  decoders: Decoders,
): Loader<Texture> {
  const embedded = part === undefined ? undefined : partOf(model, part);

  async function bitmapOf(context: LoadContext): Promise<ImageBitmap> {
    const { imageLoader } = zone.source;
    if (!embedded && imageLoader) {
      const inWorker = await imageLoader.load({ ...context, url: context.url + STRAIGHT_ALPHA });
      return inWorker.value as ImageBitmap;
    }
    const blob = new Blob([embedded ?? (await context.read())]);
    const options = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' } as const;
    const bitmap = await createImageBitmap(blob, options).catch(refuse(context));
    context.scope.defer(() => bitmap.close());
    return bitmap;
  }

  async function plain(context: LoadContext): Promise<Loaded<Texture>> {
    const bitmap = await bitmapOf(context);
    return { value: new Texture(bitmap), bytes: decodedBytesOf(bitmap) };
  }

  async function compressed(context: LoadContext): Promise<Loaded<Texture>> {
    // A copy, since the transcoder's worker takes the buffer.
    const { buffer } = (embedded ?? (await context.read())).slice();
    const loader = await decoders.ktx2();
    const value = await new Promise<CompressedTexture>((resolve, reject) =>
      loader.parse(buffer, resolve, reject),
    ).catch(refuse(context));
    return { value, bytes: value.mipmaps.reduce((sum, { data }) => sum + data.byteLength, 0) };
  }

  const refuse =
    ({ url }: LoadContext) =>
    (error: unknown) => {
      const reason = `cannot be decoded (${messageOf(error)})`;
      throw embedded ? badFile(file, `an image in it ${reason}`) : badFile(url, reason);
    };

  return {
    // Loaders of one name share their assets, and a game may well call its own "texture".
    name: 'zonekit texture',
    // An embedded image is in its zone's file, which is kept.
    keep: !embedded,
    async load(context) {
      const loaded = await (isKtx2 ? compressed(context) : plain(context));
      loaded.value.needsUpdate = true;
      // Each clone would mark the source as changed, and three would upload it once more.
      Object.defineProperty(loaded.value.source, 'needsUpdate', IGNORED);
      return loaded;
    },
  };
}
