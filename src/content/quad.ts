import { type Box, compose, type Matrix, placement, type Size } from '../base/geometry.ts';
import { Flip, type PlacedTile } from './palette.ts';
import {
  frameAt,
  type ImageSizes,
  pictureOfTile,
  type TilePicture,
  type Tileset,
} from './tileset.ts';
import type { ZoneObject } from './zone-object.ts';

/** A part of an image and where it goes. Every view, and `render`, draws the same quads. */
export interface Quad extends TilePicture {
  /** Maps the unit square, which stands for `crop`, to its place. */
  readonly matrix: Matrix;
}

/** Tiled rounds the corners of a slanted picture down to 1/64 pixel, which moves its edges this far. */
export const SLANTED_EDGE_SHIFT = 1 / 128;

/** What is needed to turn a tile's id into a quad. */
export interface Art {
  readonly tilesets: readonly Tileset[];
  readonly sizes: ImageSizes;
}

/** A tile's quad from the bottom left corner of its cell, or undefined if it has no picture. */
export function quadOfTile(tile: PlacedTile, art: Art, timeMs: number): Quad | undefined {
  const tileset = art.tilesets[tile.tileset];
  if (!tileset) return undefined;
  const frame = frameAt(tileset, tile.id, timeMs);
  const picture = pictureOfTile(tileset, frame, art.sizes);
  if (!picture) return undefined;
  // As in Tiled, each frame of an animation is stretched to the size of the tile that was placed.
  const placed = frame === tile.id ? picture : pictureOfTile(tileset, tile.id, art.sizes);
  const { crop } = placed ?? picture;
  return fitTile(picture, tileset, tile.flips, boxInCell(tile, tileset, crop));
}

/** The box that a tile of some size is fitted to, from the bottom left corner of its cell. */
export function boxInCell(tile: PlacedTile, tileset: Tileset, size: Size): Box {
  const { width, height } = tileset.drawSize ?? size;
  return { x: tile.offsetX, y: tile.offsetY - height, width, height };
}

/** An object's quads from its anchor, before its rotation. */
export function quadsOfObject(object: ZoneObject, art: Art, timeMs: number): readonly Quad[] {
  const { tile, quads = [], box } = object;
  const tileset = tile && art.tilesets[tile.tileset];
  if (!tile || !tileset) return quads;
  const picture = pictureOfTile(tileset, frameAt(tileset, tile.id, timeMs), art.sizes);
  return picture ? [fitTile(picture, tileset, tile.flips, box)] : [];
}

/** A quad that stretches a picture over a box. */
export function quadOver({ image, crop }: TilePicture, { x, y, width, height }: Box): Quad {
  return { image, crop, matrix: { a: width, b: 0, c: 0, d: height, tx: x, ty: y } };
}

function fitTile(picture: TilePicture, tileset: Tileset, flips: number, box: Box): Quad {
  const { image, crop } = picture;
  return { image, crop, matrix: tileMatrix(crop, tileset, flips, box) };
}

/** Maps the unit square, which stands for a tile's picture of size `crop`, to its place in a box. */
export function tileMatrix(crop: Size, tileset: Tileset, flips: number, box: Box): Matrix {
  let scaleX = box.width / crop.width;
  let scaleY = box.height / crop.height;
  if (tileset.keepAspect) scaleX = scaleY = Math.min(scaleX, scaleY);

  // A tile whose sides are swapped still stands on the bottom left corner of its box.
  const swapShift = flips & Flip.diagonal ? (box.height - box.width) / 2 : 0;
  const centre = {
    x: box.x + box.width / 2 + tileset.offset.x * scaleX + swapShift,
    y: box.y + box.height / 2 + tileset.offset.y * scaleY + swapShift,
  };
  const degrees = (flips & Flip.turn60 ? 60 : 0) + (flips & Flip.turn120 ? 120 : 0);
  const flipped = centredMatrix(crop.width * scaleX, crop.height * scaleY, flips);
  return compose(flipped, placement(centre, degrees));
}

/** Maps the unit square to a flipped rectangle about (0, 0). */
function centredMatrix(width: number, height: number, flips: number): Matrix {
  const signX = flips & Flip.horizontal ? -1 : 1;
  const signY = flips & Flip.vertical ? -1 : 1;
  const swapped = flips & Flip.diagonal;
  const a = swapped ? 0 : signX * width;
  const b = swapped ? signY * width : 0;
  const c = swapped ? signX * height : 0;
  const d = swapped ? 0 : signY * height;
  return { a, b, c, d, tx: -(a + c) / 2, ty: -(b + d) / 2 };
}
