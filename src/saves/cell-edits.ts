import type { Job } from '../base/job.ts';
import { Cells } from '../content/cells.ts';
import { imagesOfTile } from '../content/images.ts';
import { tileLayerNamed } from '../content/layer.ts';
import { offsetsByPivot } from '../content/tile-pivot.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import type { CellEdit } from './snapshot.ts';

const EDITS_A_SLICE = 64;

/** Returns the images that the edited tiles need. */
export function* applyEdits(content: ZoneContent, edits: Iterable<CellEdit>): Job<Set<string>> {
  const images = new Set<string>();
  let count = 0;
  for (const edit of edits) {
    for (const image of applyEdit(content, edit)) images.add(image);
    if (++count % EDITS_A_SLICE === 0) yield;
  }
  return images;
}

/**
 * Changes a cell of loaded content, and returns the images that its tile needs. An edit whose layer
 * or tileset the author has removed does nothing.
 */
export function applyEdit(content: ZoneContent, edit: CellEdit): string[] {
  const { column, row, tile, value } = edit;
  const layer = tileLayerNamed(content.layers, edit.layer);
  if (value !== undefined) layer?.values?.set(column, row, value);
  if (!layer || tile === undefined) return [];
  const tileset = content.tilesets.findIndex(({ name }) => name === tile?.tileset);
  if (tile && tileset < 0) return [];

  for (const plane of layer.planes) plane.set(column, row, 0);
  if (!tile) return [];
  const { pivot, grid } = layer;
  const side = content.tilesets[tileset]?.sheet?.tileWidth ?? grid.cellWidth;
  const offsets = pivot && offsetsByPivot(pivot, grid.cellWidth, side, tile.flips);
  const placed = { ...tile, ...offsets, tileset };
  if (layer.planes.length === 0) layer.planes.push(new Cells());
  layer.planes[0]?.set(column, row, layer.palette.indexOf(placed));
  return imagesOfTile(content.tilesets, placed);
}
