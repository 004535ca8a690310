import type { Size } from '../base/geometry.ts';
import type { TileRef } from './palette.ts';
import { imageOfTile, type Tileset } from './tileset.ts';
import type { ZoneContent } from './zone-content.ts';
import type { ZoneObject } from './zone-object.ts';

/** Pixels row by row, four bytes each, with straight alpha. */
export interface RgbaImage {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array<ArrayBuffer>;
}

export const IMAGE_EXTENSIONS = ['png', 'jpg', 'jpeg', 'webp', 'avif', 'gif', 'bmp'];

/** Ends the URL of an image that is wanted as it is stored, not multiplied by its alpha. */
export const STRAIGHT_ALPHA = '#straight';

const TRANSPARENT_COLOR = /#transparent=([\da-f]{6})$/;

export function decodedBytesOf({ width, height }: Size): number {
  return width * height * 4;
}

/** The colour goes in the URL's fragment, so that the keyed image is an asset of its own. */
export function withTransparentColor(url: string, color: number): string {
  return `${url}#transparent=${color.toString(16).padStart(6, '0')}`;
}

export function transparentColorOf(url: string): number | undefined {
  const hex = TRANSPARENT_COLOR.exec(url)?.[1];
  return hex === undefined ? undefined : Number.parseInt(hex, 16);
}

/** The images behind what is placed, so that an unused tileset is never downloaded. */
export function imagesUsedBy(
  content: Pick<ZoneContent, 'tilesets' | 'layers' | 'objects'>,
): string[] {
  const images = new Set<string>();
  const addTile = (tile: TileRef) => {
    for (const image of imagesOfTile(content.tilesets, tile)) images.add(image);
  };
  for (const layer of content.layers) {
    if (layer.kind === 'image') images.add(layer.image);
    if (layer.kind === 'tiles') for (const tile of layer.palette) addTile(tile);
  }
  for (const object of content.objects) {
    for (const image of imagesOfObject(object, content.tilesets)) images.add(image);
  }
  return [...images];
}

export function imagesOfObject(
  { tile, quads = [] }: ZoneObject,
  tilesets: readonly Tileset[],
): string[] {
  return tile ? imagesOfTile(tilesets, tile) : quads.map((quad) => quad.image);
}

/** The images of a tile and of its animation. */
export function imagesOfTile(tilesets: readonly Tileset[], tile: TileRef): string[] {
  const tileset = tilesets[tile.tileset];
  if (!tileset) return [];
  const frames = tileset.details.get(tile.id)?.animation ?? [];
  return [tile, ...frames].flatMap(({ id }) => imageOfTile(tileset, id) ?? []);
}
