import type { Bytes } from '../../base/files.ts';
import type { Point } from '../../base/geometry.ts';
import { BLENDS, blendPixel } from '../../content/blend.ts';
import type { RgbaImage } from '../../content/images.ts';
import { LIMITS, tooDeep } from '../../content/limits.ts';
import { BLEND_BY_NUMBER } from './blend-modes.ts';
import { CelImages } from './cel-images.ts';
import { celKey, readSprite, type Sprite, type SpriteLayer } from './sprite.ts';

/** A layer that is drawn, or a group that is drawn as one picture. */
interface Part {
  readonly layer: SpriteLayer;
  readonly children: Part[];
}

/** By the first frame's mark too, since the file's own is where a WebP has its length. */
export function isAseprite(bytes: Uint8Array): boolean {
  return bytes[4] === 0xe0 && bytes[5] === 0xa5 && bytes[132] === 0xfa && bytes[133] === 0xf1;
}

/** The first frame of an `.aseprite` or `.ase` file, as Aseprite would export it. */
export async function decodeAseprite(bytes: Bytes, url: string): Promise<RgbaImage> {
  const sprite = readSprite(bytes, url);
  return flatten(shownParts(sprite), sprite, new CelImages(sprite));
}

function shownParts({ layers, composesGroups, url }: Sprite): Part[] {
  const top: Part[] = [];
  // Where the layers of each level go, or undefined inside a hidden group.
  const holders: (Part[] | undefined)[] = [top];
  for (const layer of layers) {
    if (layer.level > LIMITS.nesting) throw tooDeep(url);
    const holder = layer.isShown ? holders[layer.level] : undefined;
    const isPart = !layer.isGroup || composesGroups;
    const children: Part[] = [];
    if (isPart) holder?.push({ layer, children });
    holders[layer.level + 1] = holder && isPart ? children : holder;
  }
  return top;
}

async function flatten(parts: Part[], sprite: Sprite, images: CelImages): Promise<RgbaImage> {
  const canvas = images.blank(sprite.width, sprite.height);
  const celOf = ({ index }: SpriteLayer) => sprite.cels.get(celKey(0, index));
  const ordered = parts
    .map((part) => ({ ...part, z: celOf(part.layer)?.zIndex ?? 0 }))
    .sort((a, b) => a.layer.index + a.z - (b.layer.index + b.z) || a.z - b.z);
  for (const { layer, children } of ordered) {
    const cel = celOf(layer);
    if (layer.isGroup) {
      paint(canvas, await flatten(children, sprite, images), { x: 0, y: 0, opacity: 1 }, layer);
    } else if (cel) {
      paint(canvas, await images.imageOf(cel, layer), cel, layer);
    }
  }
  return canvas;
}

function paint(
  canvas: RgbaImage,
  image: RgbaImage,
  cel: Point & { readonly opacity: number },
  layer: SpriteLayer,
): void {
  const blend = BLEND_BY_NUMBER[layer.blendMode] ?? BLENDS.normal;
  const opacity = cel.opacity * layer.opacity;
  const right = Math.min(canvas.width, cel.x + image.width);
  const bottom = Math.min(canvas.height, cel.y + image.height);
  for (let y = Math.max(0, cel.y); y < bottom; y++) {
    for (let x = Math.max(0, cel.x); x < right; x++) {
      const from = ((y - cel.y) * image.width + x - cel.x) * 4;
      blendPixel(canvas.data, (y * canvas.width + x) * 4, image.data, from, opacity, blend);
    }
  }
}
