import { PNG } from 'pngjs';
import { transform } from '../../src/base/geometry.ts';
import { nodeFiles, resolveInNode } from '../../src/platform/node/node-files.ts';
import { atlasLoader } from '../../src/sources/atlas/index.ts';
import { pixelAt } from './png.js';

const readFromDisk = (url) => nodeFiles.read(url, new AbortController().signal);

/** Loads an atlas with no world. Its images are decoded PNGs unless `loadImage` says otherwise. */
export async function loadAtlas(path, { read = readFromDisk, loadImage } = {}) {
  async function load(url, loader) {
    if (loader === 'image') return loadImage ? loadImage(url) : PNG.sync.read(await read(url));
    return (await loader.load({ url, read: () => read(url), load })).value;
  }
  return load(resolveInNode(path), atlasLoader);
}

/** Loads `hero.atlas` from text, bytes or JSON in memory, with no images, as when headless. */
export function atlasFrom(content) {
  const isRaw = typeof content === 'string' || content instanceof Uint8Array;
  const read = async () => Buffer.from(isRaw ? content : JSON.stringify(content));
  return loadAtlas('file:///hero.atlas', { read, loadImage: () => undefined });
}

/** A frame's RGBA pixels, put where its matrix says. Clear pixels are all zero. */
export function pixelsOfFrame({ frames, images }, name) {
  const { image, crop, matrix, width, height } = frames.get(name);
  const data = Buffer.alloc(width * height * 4);
  for (let y = 0; y < crop.height; y++) {
    for (let x = 0; x < crop.width; x++) {
      const pixel = pixelAt(images.get(image), crop.x + x, crop.y + y);
      const to = transform(matrix, { x: (x + 0.5) / crop.width, y: (y + 0.5) / crop.height });
      if (pixel[3] > 0) data.set(pixel, (Math.floor(to.y) * width + Math.floor(to.x)) * 4);
    }
  }
  return { width, height, data };
}
