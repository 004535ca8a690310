import { type Box, union } from '../../base/geometry.ts';
import { CHUNK_SHIFT, CHUNK_SIZE, type Chunk, rangeOfChunk } from '../../content/cells.ts';
import { type CellRange, rangeBox } from '../../content/grid.ts';
import type { TileLayer } from '../../content/layer.ts';

/**
 * The box around a layer's pictures, in its zone's coordinates, or undefined if it has none.
 * `reach` is around every picture, from the bottom left corner of a cell.
 */
export function boxOfTiles({ grid, planes }: TileLayer, reach: Box): Box | undefined {
  let cells: Box | undefined;
  for (const { chunks, extent } of planes) {
    for (const chunk of chunks) {
      const range = isInside(chunk, extent) ? rangeOfChunk(chunk) : filledRange(chunk);
      if (!range) continue;
      const box = rangeBox(grid, range);
      cells = cells ? union([cells, box]) : box;
    }
  }
  if (!cells) return undefined;
  return {
    x: cells.x + reach.x,
    y: cells.y + grid.cellHeight + reach.y,
    width: cells.width - grid.cellWidth + reach.width,
    height: cells.height - grid.cellHeight + reach.height,
  };
}

/** Only the chunks along the edges are worth reading cell by cell. */
function isInside({ column, row }: Chunk, { left, top, right, bottom }: CellRange): boolean {
  return column > left && column < right && row > top && row < bottom;
}

function filledRange(chunk: Chunk): CellRange | undefined {
  const { values } = chunk;
  const { left, top } = rangeOfChunk(chunk);
  const range = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let at = 0; at < values.length; at++) {
    if (values[at] === 0) continue;
    const column = left + (at % CHUNK_SIZE);
    const row = top + (at >> CHUNK_SHIFT);
    range.left = Math.min(range.left, column);
    range.top = Math.min(range.top, row);
    range.right = Math.max(range.right, column);
    range.bottom = row;
  }
  return range.left <= range.right ? range : undefined;
}
