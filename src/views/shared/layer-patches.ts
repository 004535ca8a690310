import type { Box } from '../../base/geometry.ts';
import { finish } from '../../base/job.ts';
import { CHUNK_SIZE } from '../../content/cells.ts';
import { type CellRange, cellsStartingIn } from '../../content/grid.ts';
import type { TileLayer } from '../../content/layer.ts';
import type { BatchWriter, Written } from './batch-writer.ts';
import type { Stamps } from './stamps.ts';

/** The batches of a rectangle of chunks. */
interface Patch<Batch> extends Written<Batch> {
  readonly key: string;
  /** The last sweep before which it was in sight. */
  seenAt: number;
}

const NOWHERE: CellRange = { left: 0, top: 0, right: -1, bottom: -1 };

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
  #sweeps = 0;
  /** The last answer, which holds for as long as the same chunks are in sight. */
  #shown: readonly Patch<Batch>[] = [];
  #shownChunks: CellRange | undefined;
  #isShownSeen = false;

  constructor(layer: TileLayer, stamps: Stamps, writer: BatchWriter<Batch>) {
    this.#layer = layer;
    this.#stamps = stamps;
    this.#writer = writer;
  }

  /** The patches to draw, in order, for a box in the zone's coordinates. */
  inSight(sight: Box, timeMs: number): readonly Written<Batch>[] {
    this.#dropStale(timeMs);
    const chunks = this.#chunksIn(sight);
    if (!isSameRange(chunks, this.#shownChunks)) {
      this.#shown = this.#patchesOf(chunks);
      this.#shownChunks = chunks;
    }
    for (const patch of this.#shown) patch.seenAt = this.#sweeps;
    this.#isShownSeen = true;
    return this.#shown;
  }

  /** Releases what has not been in sight since the last sweep. */
  sweep(): void {
    const isSteady = this.#isShownSeen && this.#patches.size === this.#shown.length;
    if (!isSteady) this.#release((patch) => patch.seenAt !== this.#sweeps);
    this.#isShownSeen = false;
    this.#sweeps++;
  }

  clear(): void {
    this.#release(() => true);
    this.#shownChunks = undefined;
  }

  #dropStale(timeMs: number): void {
    const stamps = this.#stamps;
    let revision = 0;
    for (const plane of this.#layer.planes) revision += plane.revision;
    if (stamps.isBehind) finish(stamps.catchUp(timeMs));
    if (stamps.takeArrivals(timeMs) || revision !== this.#revision) this.clear();
    this.#revision = revision;
    if (stamps.animate(timeMs)) this.#release((patch) => patch.isAnimated);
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
    const filled = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (const { extent } of planes) {
      filled.left = Math.min(filled.left, extent.left);
      filled.top = Math.min(filled.top, extent.top);
      filled.right = Math.max(filled.right, extent.right);
      filled.bottom = Math.max(filled.bottom, extent.bottom);
    }
    const left = Math.max(filled.left, Math.floor(cells.left / CHUNK_SIZE));
    const top = Math.max(filled.top, Math.floor(cells.top / CHUNK_SIZE));
    const right = Math.min(filled.right, Math.floor(cells.right / CHUNK_SIZE));
    const bottom = Math.min(filled.bottom, Math.floor(cells.bottom / CHUNK_SIZE));
    return left <= right && top <= bottom ? { left, top, right, bottom } : NOWHERE;
  }

  #patchesOf(chunks: CellRange): Patch<Batch>[] {
    if (chunks !== NOWHERE && this.#stamps.overlap) return [this.#patchOf(chunks)];
    const patches: Patch<Batch>[] = [];
    for (let row = chunks.top; row <= chunks.bottom; row++) {
      for (let column = chunks.left; column <= chunks.right; column++) {
        if (!this.#layer.planes.some((plane) => plane.chunkAt(column, row))) continue;
        patches.push(this.#patchOf({ left: column, top: row, right: column, bottom: row }));
      }
    }
    return patches;
  }

  #patchOf(chunks: CellRange): Patch<Batch> {
    const key = `${chunks.left} ${chunks.top} ${chunks.right} ${chunks.bottom}`;
    const known = this.#patches.get(key);
    if (known) return known;
    const { batches, isAnimated } = this.#writer.write(this.#layer, this.#stamps, chunks);
    const patch = { key, batches, isAnimated, seenAt: this.#sweeps };
    this.#patches.set(key, patch);
    return patch;
  }

  #release(matches: (patch: Patch<Batch>) => boolean): void {
    for (const patch of this.#patches.values()) {
      if (!matches(patch)) continue;
      for (const batch of patch.batches) this.#writer.store.release(batch);
      this.#patches.delete(patch.key);
      this.#shownChunks = undefined;
    }
  }
}

function isSameRange(a: CellRange, b: CellRange | undefined): boolean {
  return a.left === b?.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;
}
