import { extensionOf } from '../base/files.ts';
import type { CreateDecoder } from '../content/decoder.ts';
import { ldtkDecoder } from '../sources/ldtk/decoder.ts';
import { tiledDecoder } from '../sources/tiled/decoder.ts';

const DECODERS = new Map<string, CreateDecoder>([['ldtk', ldtkDecoder]]);

/** Tiled's files may have any ending, so whatever no other format claims is taken to be one. */
export function decoderFor(url: string): CreateDecoder {
  return DECODERS.get(extensionOf(url)) ?? tiledDecoder;
}
