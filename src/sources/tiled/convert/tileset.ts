import { badFile } from '../../../base/errors.ts';
import type { Matrix, Size } from '../../../base/geometry.ts';
import type { Props } from '../../../content/props.ts';
import type { CollisionShape, Sheet, TileDetail, Tileset } from '../../../content/tileset.ts';
import type { TiledTile, TiledTileset } from '../format/tileset.ts';
import { type Holder, imageUrl } from './holder.ts';
import { outlineOf } from './outline.ts';
import { isometricProjection } from './projection.ts';
import { defaultsOf, propsOf, toProps } from './props.ts';
import { classOf, propsOfObject, type Templates, withTemplate } from './template.ts';

/** A tileset as zones hold it, with what only the maps that use it need to know. */
export interface LoadedTileset {
  readonly content: Tileset;
  readonly alignment: TiledTileset['objectalignment'];
  readonly drawnAtGridSize: boolean;
  /** What objects take from their tile: its properties, without the defaults of its class. */
  readonly ownProps: ReadonlyMap<number, Props>;
  /** As the file states it. A tile object without a size of its own takes this. */
  sizeOfTile(id: number): Size;
}

export function convertTileset(
  tileset: TiledTileset,
  holder: Holder,
  templates: Templates,
): LoadedTileset {
  const place = `tileset "${tileset.name}"`;
  const sheet = sheetOf(tileset, holder, place);
  const usualSize = { width: tileset.tilewidth, height: tileset.tileheight };
  const sizes = new Map<number, Size>();
  const details = new Map<number, TileDetail>();
  const ownProps = new Map<number, Props>();

  for (const tile of tileset.tiles) {
    const size = (sheet ? undefined : ownSizeOf(tile)) ?? usualSize;
    if (size !== usualSize) sizes.set(tile.id, size);
    const shapes = collisionOf(tile, collisionProjection(tileset, size), holder, templates);
    const tilePlace = `${place}, tile ${tile.id}`;
    // Before 1.1 the layer of a tile's shapes could have properties, which Tiled now gives the tile.
    const properties = [...tile.objectgroup.properties, ...tile.properties];
    if (properties.length > 0) ownProps.set(tile.id, toProps(properties, holder, tilePlace));
    const props = { ...defaultsOf('tile', classOf(tile), holder), ...ownProps.get(tile.id) };
    const detail = detailOf(tile, props, shapes, imageUrl(holder, tile, tilePlace));
    // Sheets list many tiles only for their terrain or probability, which games have no use for.
    const isBare = Object.values(detail).every((field) => field === undefined);
    if (!sheet) details.set(tile.id, detail.crop ? detail : { ...detail, size });
    else if (!isBare) details.set(tile.id, detail);
  }
  return {
    content: {
      name: tileset.name,
      props: propsOf('tileset', tileset, holder, place),
      sheet,
      offset: tileset.tileoffset,
      keepAspect: tileset.fillmode === 'preserve-aspect-fit',
      details,
    },
    alignment: tileset.objectalignment,
    drawnAtGridSize: tileset.tilerendersize === 'grid',
    ownProps,
    sizeOfTile: (id) => sizes.get(id) ?? usualSize,
  };
}

function sheetOf(tileset: TiledTileset, holder: Holder, place: string): Sheet | undefined {
  const { tilewidth: tileWidth, tileheight: tileHeight, margin, spacing } = tileset;
  const image = imageUrl(holder, tileset, place);
  if (image === undefined) return undefined;
  if (tileWidth === 0 || tileHeight === 0) {
    throw badFile(holder.url, 'it needs a tilewidth and a tileheight to cut its image by', place);
  }
  return { image, tileWidth, tileHeight, margin, spacing };
}

function ownSizeOf({ width, height, imagewidth, imageheight }: TiledTile): Size | undefined {
  if (width > 0 && height > 0) return { width, height };
  return imagewidth > 0 && imageheight > 0 ? { width: imagewidth, height: imageheight } : undefined;
}

function detailOf(
  tile: TiledTile,
  props: Props,
  shapes: readonly CollisionShape[],
  image: string | undefined,
): TileDetail {
  const { x, y, width, height } = tile;
  const frames = tile.animation.map(({ tileid: id, duration: durationMs }) => ({ id, durationMs }));
  return {
    type: classOf(tile) || undefined,
    props: Object.keys(props).length > 0 ? props : undefined,
    image,
    crop: width > 0 && height > 0 ? { x, y, width, height } : undefined,
    animation: frames.length > 0 ? frames : undefined,
    collision: shapes.length > 0 ? shapes : undefined,
  };
}

function collisionOf(
  tile: TiledTile,
  projection: Matrix | undefined,
  holder: Holder,
  templates: Templates,
): CollisionShape[] {
  return tile.objectgroup.objects.map((instance) => {
    const template = templates.get(instance.template);
    const object = withTemplate(instance, template);
    const type = classOf(object);
    const props = propsOfObject(object, template, holder, type);
    return { ...outlineOf(object, projection), name: object.name, type, props };
  });
}

/** In an isometric tileset, shapes are drawn on one cell that lies at the foot of the picture. */
function collisionProjection({ grid }: TiledTileset, picture: Size): Matrix | undefined {
  if (grid?.orientation !== 'isometric' || grid.height === 0) return undefined;
  return { ...isometricProjection(grid, 1), ty: picture.height - grid.height };
}
