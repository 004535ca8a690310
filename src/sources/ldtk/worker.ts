import { serveDecoder } from '../../platform/web/serve-decoder.ts';
import { ldtkDecoder } from './decoder.ts';

serveDecoder(ldtkDecoder);
