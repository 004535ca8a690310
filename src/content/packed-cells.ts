import type { Job } from '../base/job.ts';
import type { ArchiveReader, ArchiveWriter, Span } from './archive.ts';
import { CHUNK_CELLS, type Chunk } from './cells.ts';

/** For each chunk: its column, its row, the bytes of one value, and the offset of its values. */
const DIRECTORY_FIELDS = 4;
const CHUNKS_A_SLICE = 512;

export function packChunks(archive: ArchiveWriter, chunks: Iterable<Chunk>): Span {
  const directory: number[] = [];
  for (const { column, row, values } of chunks) {
    const [offset] = archive.add(values);
    directory.push(column, row, values.BYTES_PER_ELEMENT, offset);
  }
  return archive.add(Int32Array.from(directory));
}

export function* unpackChunks(
  archive: ArchiveReader<unknown>,
  span: Span,
  add: (chunk: Chunk) => void,
): Job {
  const directory = archive.array(Int32Array, span);
  for (let start = 0, count = 1; start < directory.length; start += DIRECTORY_FIELDS, count++) {
    const values = valuesAt(archive, directory[start + 2], directory[start + 3] ?? 0);
    add({ column: directory[start] ?? 0, row: directory[start + 1] ?? 0, values });
    if (count % CHUNKS_A_SLICE === 0) yield;
  }
}

function valuesAt(archive: ArchiveReader<unknown>, bytes: number | undefined, offset: number) {
  const span = [offset, CHUNK_CELLS] as const;
  if (bytes === 1) return archive.array(Uint8Array, span);
  return bytes === 2 ? archive.array(Uint16Array, span) : archive.array(Uint32Array, span);
}
