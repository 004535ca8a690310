import type { Files } from '../../base/files.ts';
import { entriesOf } from '../../content/catalogue.ts';
import type { Source } from '../../content/source.ts';
import { readIndex } from './baked-index.ts';

/** The index is read where it is used: cloning it from a worker would cost more than parsing it. */
export function withCatalogue(source: Source, url: string, files: Files): Source {
  const catalogue = (signal: AbortSignal) => readIndex(url, files, signal);
  const index = async (signal: AbortSignal) => entriesOf(await catalogue(signal));
  return { name: source.name, open: () => ({ ...source.open(), catalogue, index }) };
}
