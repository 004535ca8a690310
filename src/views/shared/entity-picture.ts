import { compose, type Point } from '../../base/geometry.ts';
import type { AtlasFrame } from '../../content/atlas.ts';
import { type Quad, quadsOfObject } from '../../content/quad.ts';
import { frameAt, type ImageSizes, type Tileset } from '../../content/tileset.ts';
import type { Entity } from '../../core.ts';
import type { Textures } from './textures.ts';

type TextureState = Pick<Textures<unknown, unknown>, 'sizes' | 'revision'>;

/** Follows an entity's picture. */
export class Pose {
  readonly #entity: Entity;
  readonly #textures: TextureState;
  #pose: unknown;
  #flipX: boolean | undefined;
  #texturesRevision = -1;

  constructor(entity: Entity, textures: TextureState) {
    this.#entity = entity;
    this.#textures = textures;
  }

  /** The quads to show, if the picture or the textures have changed since the last call. */
  change(timeMs: number): readonly Quad[] | undefined {
    const { sizes, revision } = this.#textures;
    const pose = poseOf(this.#entity, timeMs);
    const flipX = this.#entity.animation?.flipX;
    const isSame = pose === this.#pose && flipX === this.#flipX;
    if (isSame && revision === this.#texturesRevision) return undefined;
    this.#pose = pose;
    this.#flipX = flipX;
    this.#texturesRevision = revision;
    return quadsOfEntity(this.#entity, sizes, timeMs);
  }
}

/** Whether the entity's picture changes with time alone. */
export function isAnimated({ animation, look }: Entity): boolean {
  const { tile } = look.object;
  return Boolean(
    animation ?? (tile && look.tilesets[tile.tileset]?.details.get(tile.id)?.animation),
  );
}

/** A value that changes whenever the entity's picture does, but for a flip. */
function poseOf({ animation, look }: Entity, timeMs: number): unknown {
  if (animation) return animation.frame;
  const { tile } = look.object;
  const tileset = tile && look.tilesets[tile.tileset];
  return tile && tileset ? frameAt(tileset, tile.id, timeMs) : look;
}

/** From the anchor, before rotation. An animation's frame stands on the middle of the box's bottom. */
function quadsOfEntity(
  { animation, look }: Entity,
  sizes: ImageSizes,
  timeMs: number,
): readonly Quad[] {
  if (!animation) return quadsOfObject(look.object, { tilesets: look.tilesets, sizes }, timeMs);
  const { box } = look.object;
  const { image, crop, matrix } = animation.frame;
  const foot = footOf(animation.frame);
  const a = animation.flipX ? -1 : 1;
  const tx = box.x + box.width / 2 - a * foot.x;
  const ty = box.y + box.height - foot.y;
  return [{ image, crop, matrix: compose(matrix, { a, b: 0, c: 0, d: 1, tx, ty }) }];
}

/** A frame's pivot, unless that is the top left corner, which is what an atlas with none gives. */
function footOf({ pivot, width, height }: AtlasFrame): Point {
  return pivot.x === 0 && pivot.y === 0 ? { x: width / 2, y: height } : pivot;
}

/**
 * How far from its anchor an entity's picture can lie, at any rotation; 0 if it has none.
 * It is asked for every attached entity in every frame, so it errs on the far side and is cheap.
 */
export function pictureReach({ animation, look }: Entity, drawsText: boolean): number {
  const { box, tile, quads, text } = look.object;
  const size = box.width + box.height;
  if (text && drawsText) return size;
  const ofBox = Math.abs(box.x) + Math.abs(box.y) + size;
  if (animation) return ofBox + animation.frame.width + animation.frame.height;
  if (tile) return ofBox + size * offsetInTiles(look.tilesets[tile.tileset]);
  return quads ? quads.reduce(fartherOf, 0) : 0;
}

/** A tileset's offset grows as a tile is stretched. A tile of its own image is at least a pixel. */
function offsetInTiles(tileset: Tileset | undefined): number {
  if (!tileset) return 0;
  const { offset, sheet } = tileset;
  const side = sheet ? Math.min(sheet.tileWidth, sheet.tileHeight) : 1;
  return (Math.abs(offset.x) + Math.abs(offset.y)) / side;
}

function fartherOf(reach: number, { matrix: { a, b, c, d, tx, ty } }: Quad): number {
  const across = Math.abs(tx) + Math.abs(a) + Math.abs(c);
  const down = Math.abs(ty) + Math.abs(b) + Math.abs(d);
  return Math.max(reach, across + down);
}
