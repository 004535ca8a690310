import { badFile, messageOf } from '../../base/errors.ts';
import type { Bytes } from '../../base/files.ts';
import type { RgbaImage } from '../../content/images.ts';
import { LIMITS, tooLarge } from '../../content/limits.ts';
import { inflate } from '../inflate.ts';
import { ByteReader } from './byte-reader.ts';
import { type Cel, celKey, type Sprite, type SpriteLayer } from './sprite.ts';

const CelType = { raw: 0, linked: 1, compressed: 2, tilemap: 3 } as const;

/** Turns a sprite's cels into RGBA, within one limit on pixels for the whole file. */
export class CelImages {
  readonly #sprite: Sprite;
  #pixelsLeft: number = LIMITS.imagePixels;

  constructor(sprite: Sprite) {
    this.#sprite = sprite;
  }

  blank(width: number, height: number): RgbaImage {
    this.#pixelsLeft -= width * height;
    if (this.#pixelsLeft >= 0) return { width, height, data: new Uint8Array(width * height * 4) };
    const limit = LIMITS.imagePixels.toLocaleString('en');
    throw tooLarge(this.#sprite.url, 'the number of pixels in its layers', limit);
  }

  async imageOf(cel: Cel, layer: SpriteLayer): Promise<RgbaImage> {
    const { url, cels, pixelBytes } = this.#sprite;
    const isLink = cel.type === CelType.linked;
    const own = isLink ? cels.get(celKey(new ByteReader(cel.body, url).word(), layer.index)) : cel;
    if (!own || own.type === CelType.linked || own.type > CelType.tilemap) {
      throw badFile(url, 'has a damaged cel, or one of an unknown type', `layer ${layer.index}`);
    }
    const body = new ByteReader(own.body, url);
    const [width, height] = [body.word(), body.word()];
    if (own.type === CelType.tilemap) return this.#tilemap(body, width, height, layer);
    const image = this.blank(width, height);
    const length = width * height * pixelBytes;
    const isRaw = own.type === CelType.raw;
    const pixels = isRaw ? body.take(length) : await this.#inflate(body.take(body.left), length);
    return this.#fill(image, pixels, layer);
  }

  async #tilemap(body: ByteReader, columns: number, rows: number, layer: SpriteLayer) {
    const { url, tilesets, pixelBytes } = this.#sprite;
    const tileset = tilesets.get(layer.tileset ?? -1);
    if (!tileset?.data || tileset.width * tileset.height === 0 || body.word() !== 32) {
      const reason = 'has a tilemap that is damaged, or whose tiles are in another file';
      throw badFile(url, reason, `layer ${layer.index}`);
    }
    const { width, height, count } = tileset;
    const [idMask, flipX, flipY, swap] = [body.dword(), body.dword(), body.dword(), body.dword()];
    body.take(10);
    const image = this.blank(columns * width, rows * height);
    const strip = this.blank(width, height * count);
    const pixels = await this.#inflate(tileset.data, width * height * count * pixelBytes);
    this.#fill(strip, pixels, layer);
    const cells = await this.#inflate(body.take(body.left), columns * rows * 4);
    const tiles = new DataView(cells.buffer);
    const from = new Uint32Array(strip.data.buffer);
    const to = new Uint32Array(image.data.buffer);
    for (let y = 0; y < image.height; y++) {
      for (let x = 0; x < image.width; x++) {
        const cell = Math.floor(y / height) * columns + Math.floor(x / width);
        const tile = tiles.getUint32(cell * 4, true);
        const across = tile & flipX ? width - 1 - (x % width) : x % width;
        const down = tile & flipY ? height - 1 - (y % height) : y % height;
        const column = tile & swap ? down : across;
        const row = tile & swap ? across : down;
        if (column >= width || row >= height) continue;
        to[y * image.width + x] = from[((tile & idMask) * height + row) * width + column] ?? 0;
      }
    }
    return image;
  }

  #fill(image: RgbaImage, pixels: Bytes, { isBackground }: SpriteLayer): RgbaImage {
    const { pixelBytes, palette, transparentIndex } = this.#sprite;
    const { data } = image;
    if (pixelBytes === 4) {
      data.set(pixels);
    } else if (pixelBytes === 2) {
      // Of a grey pixel's two bytes, the first is red, green and blue, and the second is alpha.
      for (let at = 0; at < data.length; at++) {
        data[at] = pixels[(at >> 2) * 2 + (at % 4 === 3 ? 1 : 0)] ?? 0;
      }
    } else {
      const colors = new Uint32Array(palette.slice().buffer);
      if (!isBackground) colors[transparentIndex] = 0;
      const to = new Uint32Array(data.buffer);
      for (let at = 0; at < to.length; at++) to[at] = colors[pixels[at] ?? 0] ?? 0;
    }
    return image;
  }

  async #inflate(compressed: Bytes, length: number): Promise<Bytes> {
    const { url } = this.#sprite;
    const bytes = await inflate(compressed, 'deflate', length).catch((error) => {
      throw badFile(url, `has damaged pixels (${messageOf(error)})`);
    });
    if (bytes.length < length) throw badFile(url, 'has pixels that are cut short');
    return bytes;
  }
}
