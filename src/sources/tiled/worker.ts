import { decodeEditorImage } from '../../platform/web/editor-image.ts';
import { serveDecoder } from '../../platform/web/serve-decoder.ts';
import { tiledDecoder } from './decoder.ts';

serveDecoder(tiledDecoder, decodeEditorImage);
