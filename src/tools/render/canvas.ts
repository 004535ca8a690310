import { type Box, type Matrix, transformBox } from '../../base/geometry.ts';
import { BLENDS, type Rgb } from '../../content/blend.ts';
import type { RgbaImage } from '../../content/images.ts';
import type { BlendMode } from '../../content/layer.ts';
import { SLANTED_EDGE_SHIFT } from '../../content/quad.ts';

export interface Paint {
  readonly opacity: number;
  /** 0xRRGGBB. */
  readonly tint: number;
  readonly blend: BlendMode;
}

/** A part of an image, and the matrix that takes the unit square to its place in pixels. */
interface Sprite {
  readonly image: RgbaImage;
  readonly crop: Box;
  readonly matrix: Matrix;
}

const CHANNELS = [0, 1, 2] as const;
const UNIT_SQUARE = { x: 0, y: 0, width: 1, height: 1 };

/** A hair short of a pixel's centre, so that half a pixel rounds up, as it does in Tiled. */
const CENTRE = 0.5 - 1e-6;

/** Draws as a GPU does without smoothing: each pixel takes the texel under its centre. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly #pixels: Uint8ClampedArray<ArrayBuffer>;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.#pixels = new Uint8ClampedArray(width * height * 4);
  }

  /** With `repeatOver`, copies of the sprite fill that box. */
  draw({ image, crop, matrix }: Sprite, paint: Paint, repeatOver?: Box): void {
    const { a, b, c, d, tx, ty } = matrix;
    const determinant = a * d - b * c;
    if (determinant === 0) return;
    const box = repeatOver ?? transformBox(matrix, UNIT_SQUARE);
    const left = Math.max(0, Math.ceil(box.x - CENTRE));
    const top = Math.max(0, Math.ceil(box.y - CENTRE));
    const right = Math.min(this.width, box.x + box.width - CENTRE);
    const bottom = Math.min(this.height, box.y + box.height - CENTRE);
    const shift = a * b === 0 ? 0 : SLANTED_EDGE_SHIFT / determinant;
    const [leastU, leastV] = [shift * (c - d), shift * (b - a)];

    for (let y = top; y < bottom; y++) {
      const dy = y + CENTRE - ty;
      for (let x = left; x < right; x++) {
        const dx = x + CENTRE - tx;
        let u = (dx * d - dy * c) / determinant;
        let v = (dy * a - dx * b) / determinant;
        if (repeatOver) {
          u -= Math.floor(u);
          v -= Math.floor(v);
        }
        if (u < leastU || u >= leastU + 1 || v < leastV || v >= leastV + 1) continue;
        const column = Math.floor(crop.x + withinUnit(u) * crop.width);
        const row = Math.floor(crop.y + withinUnit(v) * crop.height);
        if (column < 0 || column >= image.width || row < 0 || row >= image.height) continue;
        this.#blend((y * this.width + x) * 4, image.data, (row * image.width + column) * 4, paint);
      }
    }
  }

  get image(): RgbaImage {
    return { width: this.width, height: this.height, data: new Uint8Array(this.#pixels.buffer) };
  }

  #blend(at: number, texels: Uint8Array, from: number, { opacity, tint, blend }: Paint): void {
    const pixels = this.#pixels;
    const alpha = ((texels[from + 3] ?? 0) / 255) * opacity;
    if (alpha === 0) return;
    if (alpha === 1 && tint === 0xffffff && blend === 'normal') {
      for (let channel = 0; channel < 4; channel++)
        pixels[at + channel] = texels[from + channel] ?? 0;
      return;
    }

    const above = tintedTexel(texels, from, tint);
    const below = rgbOf((channel) => (pixels[at + channel] ?? 0) / 255);
    const alphaBelow = (pixels[at + 3] ?? 0) / 255;
    // Adding keeps all that is below, and sums alpha as it does colour.
    const mixed = blend === 'add' ? above : BLENDS[blend](below, above);
    const kept = blend === 'add' ? alphaBelow : alphaBelow * (1 - alpha);
    const total = Math.min(1, alpha + kept);
    for (const channel of CHANNELS) {
      const color = above[channel] + alphaBelow * (mixed[channel] - above[channel]);
      pixels[at + channel] = ((color * alpha + below[channel] * kept) / total) * 255;
    }
    pixels[at + 3] = total * 255;
  }
}

/** Editors and GPUs hold images premultiplied in eight bits, which coarsens faint colours. */
function tintedTexel(texels: Uint8Array, at: number, tint: number): Rgb {
  const alpha = texels[at + 3] ?? 0;
  return rgbOf((channel) => {
    const value = Math.round(((texels[at + channel] ?? 0) * alpha) / 255) / alpha;
    return (value * ((tint >> (16 - 8 * channel)) & 0xff)) / 255;
  });
}

function rgbOf(valueAt: (channel: number) => number): Rgb {
  return [valueAt(0), valueAt(1), valueAt(2)];
}

function withinUnit(value: number): number {
  return Math.min(Math.max(value, 0), 1 - 1e-9);
}
