import type { CreateDecoder } from '../../content/decoder.ts';
import { createBitmap } from '../../platform/web/bitmap.ts';
import { serveDecoder } from '../../platform/web/serve-decoder.ts';
import { readZone } from './baked-zone.ts';

const zonesOnly: CreateDecoder = (context) => ({
  index: () => Promise.reject(new Error('a baked index is read by the page')),
  zone: ({ file }, signal) => readZone(file, context, signal),
});

serveDecoder(zonesOnly, createBitmap);
