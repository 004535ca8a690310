import type { Job } from '../../base/job.ts';
import type { TileLayer } from '../../content/layer.ts';
import type { Art } from '../../content/quad.ts';
import type { LayerWriter } from './layer-writer.ts';
import { mosaicWriterOf } from './mosaic-writer.ts';
import { StampWriter } from './stamp-writer.ts';

/** A tile layer, with all that it takes to fill batches from it. */
export interface ReadyLayer {
  readonly layer: TileLayer;
  readonly art: Art;
  readonly writer: LayerWriter;
}

/** A writer that knows the layer's whole palette. `before` is one that has fallen behind. */
export function* writerOf(
  layer: TileLayer,
  art: Art,
  timeMs: number,
  before?: LayerWriter,
): Job<LayerWriter> {
  const hasStamps = before instanceof StampWriter;
  const mosaicWriter = hasStamps ? undefined : mosaicWriterOf(layer, art);
  if (mosaicWriter) return mosaicWriter;
  const writer = hasStamps ? before : new StampWriter(layer, art);
  yield* writer.catchUp(timeMs);
  return writer;
}
