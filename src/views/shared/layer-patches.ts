import type { Box } from '../../base/geometry.ts';
import { finish } from '../../base/job.ts';
import { CHUNK_SIZE } from '../../content/cells.ts';
import { type CellRange, cellsStartingIn } from '../../content/grid.ts';
import type { TileLayer } from '../../content/layer.ts';
import type { BatchWriter, Written } from './batch-writer.ts';
import type { Stamps } from './stamps.ts';

/** The batches of a rectangle of chunks. */
interface Patch<Batch> extends Written<Batch> {
  wasSeen: boolean;
}

/**
 * Keeps batches for the part of a tile layer that is in sight. A patch is one chunk, or where tiles
 * overlap it is all the chunks in sight, since the editor's order of drawing runs across chunks.
 */
export class LayerPatches<Batch> {
  readonly #layer: TileLayer;
  readonly #stamps: Stamps;
  readonly #writer: BatchWriter<Batch>;
  readonly #patches = new Map<string, Patch<Batch>>();
  #revision = 0;
  /** The last answer, which holds for as long as the same chunks are in sight. */
  #last: { readonly key: string; readonly patches: readonly Patch<Batch>[] } | undefined;

  constructor(layer: TileLayer, stamps: Stamps, writer: BatchWriter<Batch>) {
    this.#layer = layer;
    this.#stamps = stamps;
    this.#writer = writer;
  }

  /** The patches to draw, in order, for a box in the zone's coordinates. */
  inSight(sight: Box, timeMs: number): readonly Written<Batch>[] {
    this.#dropStale(timeMs);
    const chunks = this.#chunksIn(sight);
    const key = keyOf(chunks);
    if (this.#last?.key !== key) {
      const patches = this.#split(chunks).map((range) => this.#patchOf(range));
      this.#last = { key, patches };
    }
    for (const patch of this.#last.patches) patch.wasSeen = true;
    return this.#last.patches;
  }

  /** Releases what has not been in sight since the last sweep. */
  sweep(): void {
    this.#release((patch) => !patch.wasSeen);
    for (const patch of this.#patches.values()) patch.wasSeen = false;
  }

  clear(): void {
    this.#release(() => true);
    this.#last = undefined;
  }

  #dropStale(timeMs: number): void {
    if (this.#stamps.isBehind) finish(this.#stamps.catchUp(timeMs));
    const revision = this.#layer.planes.reduce((sum, plane) => sum + plane.revision, 0);
    if (this.#stamps.takeArrivals(timeMs) || revision !== this.#revision) this.clear();
    this.#revision = revision;
    if (this.#stamps.animate(timeMs)) this.#release((patch) => patch.isAnimated);
  }

  #chunksIn(sight: Box): CellRange {
    const { grid, planes } = this.#layer;
    const { reach } = this.#stamps;
    const cells = cellsStartingIn(grid, {
      x: sight.x - reach.x - reach.width,
      y: sight.y - reach.y - reach.height - grid.cellHeight,
      width: sight.width + reach.width,
      height: sight.height + reach.height,
    });
    const extents = planes.map((plane) => plane.extent);
    const chunkOf = (cell: number) => Math.floor(cell / CHUNK_SIZE);
    return {
      left: Math.max(chunkOf(cells.left), Math.min(...extents.map(({ left }) => left))),
      top: Math.max(chunkOf(cells.top), Math.min(...extents.map(({ top }) => top))),
      right: Math.min(chunkOf(cells.right), Math.max(...extents.map(({ right }) => right))),
      bottom: Math.min(chunkOf(cells.bottom), Math.max(...extents.map(({ bottom }) => bottom))),
    };
  }

  #split(chunks: CellRange): CellRange[] {
    if (!(chunks.left <= chunks.right && chunks.top <= chunks.bottom)) return [];
    if (this.#stamps.overlap) return [chunks];
    const ranges: CellRange[] = [];
    for (let row = chunks.top; row <= chunks.bottom; row++) {
      for (let column = chunks.left; column <= chunks.right; column++) {
        if (!this.#layer.planes.some((plane) => plane.chunkAt(column, row))) continue;
        ranges.push({ left: column, top: row, right: column, bottom: row });
      }
    }
    return ranges;
  }

  #patchOf(chunks: CellRange): Patch<Batch> {
    const key = keyOf(chunks);
    const known = this.#patches.get(key);
    if (known) return known;
    const written = this.#writer.write(this.#layer, this.#stamps, chunks);
    const patch = { ...written, wasSeen: true };
    this.#patches.set(key, patch);
    return patch;
  }

  #release(matches: (patch: Patch<Batch>) => boolean): void {
    for (const [key, patch] of this.#patches) {
      if (!matches(patch)) continue;
      for (const batch of patch.batches) this.#writer.store.release(batch);
      this.#patches.delete(key);
      this.#last = undefined;
    }
  }
}

function keyOf({ left, top, right, bottom }: CellRange): string {
  return `${left} ${top} ${right} ${bottom}`;
}
