import { decodeEditorImage } from '../../platform/web/editor-image.ts';
import { serveDecoder } from '../../platform/web/serve-decoder.ts';
import { ldtkDecoder } from './decoder.ts';

serveDecoder(ldtkDecoder, decodeEditorImage);
