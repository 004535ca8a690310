import { decodeEditorImage } from '../../platform/web/editor-image.ts';
import { serveDecoder } from '../../platform/web/serve-decoder.ts';
import { plansDecoder } from './decoder.ts';

serveDecoder(plansDecoder, decodeEditorImage);
