import { offset, type Point } from '../base/geometry.ts';
import { CHUNK_SHIFT, type Chunk } from '../content/cells.ts';
import type { CellEdit, CellSize } from './snapshot.ts';

type ChunkPlace = Pick<Chunk, 'column' | 'row'>;

/** The last edit of each of a zone's cells, by chunk, so that a page finds its own among many. */
export class EditedCells {
  /** By layer. */
  readonly sizes = new Map<string, CellSize>();
  readonly #byChunk = new Map<string, Map<string, CellEdit>>();

  get isEmpty(): boolean {
    return this.#byChunk.size === 0;
  }

  add(edit: CellEdit, size: CellSize | undefined): void {
    const { column, row, layer } = edit;
    this.align(layer, size?.remainder);
    if (size) this.sizes.set(layer, size);
    const chunk = keyOf({ column: column >> CHUNK_SHIFT, row: row >> CHUNK_SHIFT });
    const edits = this.#byChunk.get(chunk) ?? new Map<string, CellEdit>();
    const cell = `${column} ${row} ${layer}`;
    // A cell's tile and its value are edited apart.
    edits.set(cell, { ...edits.get(cell), ...edit });
    this.#byChunk.set(chunk, edits);
  }

  /** Numbers a layer's edits by the remainder that it turns out to have, which the index does not tell. */
  align(layer: string, remainder: Point | undefined): void {
    const size = this.sizes.get(layer);
    if (!size || !remainder) return;
    this.sizes.set(layer, { ...size, remainder });
    const way = offset(remainder, size.remainder ?? remainder);
    const by = { x: exactCells(way.x / size.width), y: exactCells(way.y / size.height) };
    if (by.x === 0 && by.y === 0) return;
    const edits = [...this.within()];
    this.#byChunk.clear();
    for (const edit of edits)
      this.add(edit.layer === layer ? renumbered(edit, by) : edit, undefined);
  }

  /** The edits in some chunks, or in all. */
  *within(chunks?: readonly ChunkPlace[]): Iterable<CellEdit> {
    for (const key of chunks ? new Set(chunks.map(keyOf)) : this.#byChunk.keys()) {
      yield* this.#byChunk.get(key)?.values() ?? [];
    }
  }
}

export function renumbered(edit: CellEdit, by: Point): CellEdit {
  return { ...edit, column: edit.column + by.x, row: edit.row + by.y };
}

/** Part of a cell is left where the zone has moved as well, and the drag is then unknown. */
function exactCells(cells: number): number {
  return Number.isInteger(cells) ? cells : 0;
}

function keyOf({ column, row }: ChunkPlace): string {
  return `${column} ${row}`;
}
