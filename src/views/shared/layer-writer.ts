import type { Box } from '../../base/geometry.ts';
import type { Cells, Chunk } from '../../content/cells.ts';
import type { CellRange } from '../../content/grid.ts';
import type { Batch, BatchPool } from './batch-pool.ts';

export interface Written<Buffers> {
  readonly batches: readonly Batch<Buffers>[];
  readonly isAnimated: boolean;
}

/** Fills batches from the packed cells of one tile layer. */
export interface LayerWriter {
  /** Around every picture, from the bottom left corner of a cell. */
  readonly reach: Box;
  /** The side of the largest square of chunks that is written as one. */
  readonly chunksAPatchSide: number;
  /** Whether the palette has gained tiles that it does not know. */
  readonly isBehind: boolean;
  /** Takes in the images that it waited for. Returns whether there were any. */
  takeArrivals?(timeMs: number): boolean;
  /** Moves animated tiles to their frame. Returns whether any changed. */
  animate(timeMs: number): boolean;
  write<Buffers>(chunks: CellRange, pool: BatchPool<Buffers>): Written<Buffers>;
}

/** The chunks that planes have in a range, a plane at a time. */
export function chunksOf(
  planes: readonly Cells[],
  { left, top, right, bottom }: CellRange,
): Chunk[] {
  const chunks: Chunk[] = [];
  for (const plane of planes) {
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const chunk = plane.chunkAt(column, row);
        if (chunk) chunks.push(chunk);
      }
    }
  }
  return chunks;
}
