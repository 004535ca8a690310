import { createBitmap } from '../../platform/web/bitmap.ts';
import { serveDecoder } from '../../platform/web/serve-decoder.ts';
import { bakedDecoder } from './decoder.ts';

serveDecoder(bakedDecoder, createBitmap);
