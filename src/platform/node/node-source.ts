import type { CreateDecoder } from '../../content/decoder.ts';
import type { Source, SourceOptions } from '../../content/source.ts';
import { decoderReader } from '../decoder-reader.ts';
import { nodeFiles, resolveInNode } from './node-files.ts';

export function nodeSource(
  createDecoder: CreateDecoder,
  location: string | URL,
  { name }: SourceOptions = {},
): Source {
  const url = resolveInNode(location);
  return { name, open: () => decoderReader(createDecoder, { url, files: nodeFiles }) };
}
