import { serveDecoder } from '../../platform/web/serve-decoder.ts';
import { tiledDecoder } from './decoder.ts';

serveDecoder(tiledDecoder);
