import type { Cells } from './cells.ts';
import type { Layer } from './layer.ts';
import type { ZoneContent } from './zone-content.ts';

/** Every grid of cells in a layer, in an order that a zone and its pages share. */
export function cellsOf(layer: Layer): Cells[] {
  if (layer.kind !== 'tiles') return [];
  return layer.values ? [...layer.planes, layer.values] : [...layer.planes];
}

/** Puts a page's chunks into its zone. Returns what takes them out again. */
export function addPage(zone: ZoneContent, page: ZoneContent): () => void {
  const grids = zone.layers.flatMap(cellsOf);
  const placed = page.layers
    .flatMap(cellsOf)
    .flatMap(({ chunks }, index) => [...chunks].map((chunk) => ({ chunk, grid: grids[index] })));
  for (const { chunk, grid } of placed) grid?.addChunk(chunk);
  return () => {
    for (const { chunk, grid } of placed) grid?.removeChunk(chunk);
  };
}
