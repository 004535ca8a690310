import { CHUNK_SHIFT, CHUNK_SIZE, rangeOfChunk } from '../../content/cells.ts';
import type { TileLayer } from '../../content/layer.ts';
import type { TileRef } from '../../content/palette.ts';
import {
  type ImageSizes,
  imageOfTile,
  pictureOfTile,
  type Tileset,
} from '../../content/tileset.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import { firstOf } from '../wording.ts';
import type { Finding } from './findings.ts';

const IDS_SHOWN = 5;

/** The tiles that have no picture: one finding for each layer and tileset, and for each object. */
export function* tilesOutside(
  { tilesets, layers, objects }: ZoneContent,
  sizes: ImageSizes,
): Generator<Finding> {
  const illustrated = tilesets.map(hasImages);
  const idsOutside = ({ tileset: index, id }: TileRef): number[] => {
    const tileset = tilesets[index];
    if (!tileset) return [id];
    if (!illustrated[index]) return [];
    const frames = tileset.details.get(id)?.animation ?? [{ id }];
    return frames.map((frame) => frame.id).filter((shown) => isOutside(tileset, shown, sizes));
  };

  for (const layer of layers.filter((each) => each.kind === 'tiles')) {
    const byTileset = new Map<number, { paletteIndex: number; ids: Set<number> }>();
    for (const [at, tile] of [...layer.palette].entries()) {
      for (const id of idsOutside(tile)) {
        const group = byTileset.get(tile.tileset) ?? { paletteIndex: at + 1, ids: new Set() };
        byTileset.set(tile.tileset, group);
        group.ids.add(id);
      }
    }
    for (const [index, { paletteIndex, ids }] of byTileset) {
      yield { place: placeOf(layer, paletteIndex), reason: reasonFor(tilesets[index], [...ids]) };
    }
  }
  for (const { id, tile } of objects) {
    const ids = tile ? idsOutside(tile) : [];
    if (tile && ids.length > 0)
      yield { place: `object ${id}`, reason: reasonFor(tilesets[tile.tileset], ids) };
  }
}

/** An editor's built-in tileset has none, and that is no fault. */
function hasImages({ sheet, details }: Tileset): boolean {
  return sheet !== undefined || [...details.keys()].some((id) => details.get(id)?.image);
}

function isOutside(tileset: Tileset, id: number, sizes: ImageSizes): boolean {
  const image = imageOfTile(tileset, id);
  if (image === undefined) return tileset.details.get(id) === undefined;
  // An image without a size is reported by itself.
  return sizes(image) !== undefined && !pictureOfTile(tileset, id, sizes);
}

function placeOf({ name, planes }: TileLayer, paletteIndex: number): string {
  for (const chunk of planes.flatMap((plane) => [...plane.chunks])) {
    const at = chunk.values.indexOf(paletteIndex);
    if (at < 0) continue;
    const { left, top } = rangeOfChunk(chunk);
    return `layer "${name}", cell ${left + (at % CHUNK_SIZE)}, ${top + (at >> CHUNK_SHIFT)}`;
  }
  return `layer "${name}"`;
}

function reasonFor(tileset: Tileset | undefined, ids: readonly number[]): string {
  const owner = tileset ? `tileset "${tileset.name}" has no` : 'no tileset has';
  return `${owner} tile ${firstOf(ids, IDS_SHOWN)}; erase it, or restore the tile`;
}
