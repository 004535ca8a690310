import type { Box } from '../../base/geometry.ts';
import { finish } from '../../base/job.ts';
import { CHUNK_SIZE } from '../../content/cells.ts';
import { type CellRange, cellsStartingIn } from '../../content/grid.ts';
import type { TileLayer } from '../../content/layer.ts';
import type { Art } from '../../content/quad.ts';
import type { BatchPool } from './batch-pool.ts';
import { chunksOf, type LayerWriter, type Written } from './layer-writer.ts';
import { type ReadyLayer, writerOf } from './ready-layer.ts';

/** The batches of a rectangle of chunks. */
interface Patch<Buffers> extends Written<Buffers> {
  readonly key: string;
  /** The last sweep before which it was in sight. */
  seenAt: number;
}

const NOWHERE: CellRange = { left: 0, top: 0, right: -1, bottom: -1 };

/** Keeps batches for the part of a tile layer that is in sight. */
export class LayerPatches<Buffers> {
  readonly layer: TileLayer;
  readonly #art: Art;
  readonly #pool: BatchPool<Buffers>;
  readonly #onChange: (() => void) | undefined;
  readonly #patches = new Map<string, Patch<Buffers>>();
  #writer: LayerWriter;
  #revision = 0;
  #sweeps = 0;
  /** The last answer, which holds for as long as the same chunks are in sight. */
  #shown: readonly Patch<Buffers>[] = [];
  #shownChunks: CellRange | undefined;
  #isShownSeen = false;

  /** `onChange` is called when tiles or their pictures are found to have changed. */
  constructor({ layer, art, writer }: ReadyLayer, pool: BatchPool<Buffers>, onChange?: () => void) {
    this.layer = layer;
    this.#art = art;
    this.#pool = pool;
    this.#writer = writer;
    this.#onChange = onChange;
  }

  get reach(): Box {
    return this.#writer.reach;
  }

  /** The patches to draw, in order, for a box in the zone's coordinates. */
  inSight(sight: Box, timeMs: number): readonly Written<Buffers>[] {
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
    let revision = 0;
    for (const plane of this.layer.planes) revision += plane.revision;
    if (this.#writer.isBehind)
      this.#writer = finish(writerOf(this.layer, this.#art, timeMs, this.#writer));
    if (this.#writer.takeArrivals?.(timeMs) || revision !== this.#revision) {
      this.clear();
      this.#onChange?.();
    }
    this.#revision = revision;
    if (this.#writer.animate(timeMs)) this.#release((patch) => patch.isAnimated);
  }

  #chunksIn(sight: Box): CellRange {
    const { grid, planes } = this.layer;
    const { reach } = this.#writer;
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

  /** Few chunks are one patch. Many are cut into squares, so that a pan leaves the inner ones alone. */
  #patchesOf(chunks: CellRange): Patch<Buffers>[] {
    const side = this.#writer.chunksAPatchSide;
    const count = (chunks.right - chunks.left + 1) * (chunks.bottom - chunks.top + 1);
    const ranges = count <= side * side ? [chunks] : squaresOver(chunks, side);
    const patches: Patch<Buffers>[] = [];
    for (const range of ranges) {
      if (chunksOf(this.layer.planes, range).length > 0) patches.push(this.#patchOf(range));
    }
    return patches;
  }

  #patchOf(chunks: CellRange): Patch<Buffers> {
    const key = `${chunks.left} ${chunks.top} ${chunks.right} ${chunks.bottom}`;
    const known = this.#patches.get(key);
    if (known) return known;
    const { batches, isAnimated } = this.#writer.write(chunks, this.#pool);
    const patch = { key, batches, isAnimated, seenAt: this.#sweeps };
    this.#patches.set(key, patch);
    return patch;
  }

  #release(matches: (patch: Patch<Buffers>) => boolean): void {
    for (const patch of this.#patches.values()) {
      if (!matches(patch)) continue;
      for (const batch of patch.batches) this.#pool.release(batch);
      this.#patches.delete(patch.key);
      this.#shownChunks = undefined;
    }
  }
}

/** Those at the edges are cut short, or every frame would draw chunks that are out of sight. */
function* squaresOver(chunks: CellRange, side: number): Iterable<CellRange> {
  const first = (at: number) => Math.floor(at / side) * side;
  for (let top = first(chunks.top); top <= chunks.bottom; top += side) {
    for (let left = first(chunks.left); left <= chunks.right; left += side) {
      yield {
        left: Math.max(left, chunks.left),
        top: Math.max(top, chunks.top),
        right: Math.min(left + side - 1, chunks.right),
        bottom: Math.min(top + side - 1, chunks.bottom),
      };
    }
  }
}

function isSameRange(a: CellRange, b: CellRange | undefined): boolean {
  return a.left === b?.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;
}
