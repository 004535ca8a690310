import type { ArchiveReader, ArchiveWriter, Span } from './archive.ts';
import { Cells, CHUNK_CELLS, type Chunk, type ChunkStore, NO_EXTENT } from './cells.ts';

/** For each chunk, row by row: its column, its row, the bytes of one value, and the offset of its values. */
const DIRECTORY_FIELDS = 4;

export function packCells(archive: ArchiveWriter, { chunks }: Cells): Span {
  const directory: number[] = [];
  const inOrder = [...chunks].sort((a, b) => a.row - b.row || a.column - b.column);
  for (const { column, row, values } of inOrder) {
    const [offset] = archive.add(values);
    directory.push(column, row, values.BYTES_PER_ELEMENT, offset);
  }
  return archive.add(Int32Array.from(directory));
}

export function unpackCells(archive: ArchiveReader<unknown>, span: Span): Cells {
  return new Cells(new PackedChunks(archive, archive.array(Int32Array, span)));
}

/** Makes a chunk only when it is asked for, since most of a large map is never in sight. */
class PackedChunks implements ChunkStore {
  readonly extent = NO_EXTENT;
  readonly #archive: ArchiveReader<unknown>;
  readonly #directory: Int32Array;

  constructor(archive: ArchiveReader<unknown>, directory: Int32Array) {
    this.#archive = archive;
    this.#directory = directory;
    if (directory.length === 0) return;
    let left = directory[0] ?? 0;
    let right = left;
    for (let start = 0; start < directory.length; start += DIRECTORY_FIELDS) {
      const column = directory[start] ?? 0;
      if (column < left) left = column;
      if (column > right) right = column;
    }
    const bottom = directory[directory.length - DIRECTORY_FIELDS + 1] ?? 0;
    this.extent = { left, top: directory[1] ?? 0, right, bottom };
  }

  find(column: number, row: number): Chunk | undefined {
    const directory = this.#directory;
    let low = 0;
    let high = directory.length / DIRECTORY_FIELDS;
    while (low < high) {
      const middle = (low + high) >> 1;
      const start = middle * DIRECTORY_FIELDS;
      const order = (directory[start + 1] ?? 0) - row || (directory[start] ?? 0) - column;
      if (order === 0) return this.#chunkFrom(start);
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return undefined;
  }

  *all(): Iterable<Chunk> {
    for (let start = 0; start < this.#directory.length; start += DIRECTORY_FIELDS) {
      yield this.#chunkFrom(start);
    }
  }

  #chunkFrom(start: number): Chunk {
    const directory = this.#directory;
    const values = valuesAt(this.#archive, directory[start + 2], directory[start + 3] ?? 0);
    return { column: directory[start] ?? 0, row: directory[start + 1] ?? 0, values };
  }
}

function valuesAt(archive: ArchiveReader<unknown>, bytes: number | undefined, offset: number) {
  const span = [offset, CHUNK_CELLS] as const;
  if (bytes === 1) return archive.array(Uint8Array, span);
  return bytes === 2 ? archive.array(Uint16Array, span) : archive.array(Uint32Array, span);
}
