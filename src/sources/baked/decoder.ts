import { entriesOf } from '../../content/catalogue.ts';
import type { CreateDecoder } from '../../content/decoder.ts';
import { readIndex } from './baked-index.ts';
import { readZone } from './baked-zone.ts';

export const bakedDecoder: CreateDecoder = (context) => ({
  async index(signal) {
    const { url, files, notes } = context;
    const entries = entriesOf(await readIndex(url, files, signal));
    for (const { file, standIn } of entries) {
      notes?.reference({ url: file, holder: url, kind: 'data' });
      if (standIn) notes?.reference({ url: standIn, holder: url, kind: 'data' });
    }
    return entries;
  },
  zone: ({ file }, signal) => readZone(file, context, signal),
});
