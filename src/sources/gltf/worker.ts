import { createBitmap } from '../../platform/web/bitmap.ts';
import { serveDecoder } from '../../platform/web/serve-decoder.ts';
import { gltfDecoder } from './decoder.ts';

serveDecoder(gltfDecoder, createBitmap);
