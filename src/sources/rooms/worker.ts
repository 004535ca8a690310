import { decodeEditorImage } from '../../platform/web/editor-image.ts';
import { serveDecoder } from '../../platform/web/serve-decoder.ts';
import { roomsDecoder } from './decoder.ts';

serveDecoder(roomsDecoder, decodeEditorImage);
