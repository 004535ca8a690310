import { toZonekitError } from '../../base/errors.ts';
import { type Bytes, type OnDownload, withoutFragment } from '../../base/files.ts';
import type { CreateDecoder } from '../../content/decoder.ts';
import { decoderReader } from '../decoder-reader.ts';
import { StallWatch } from '../stall-watch.ts';
import { type Call, type FromWorker, HEARTBEAT_MS, type ToWorker } from './messages.ts';
import { transferableBitmap } from './transferable-bitmap.ts';
import { webFiles } from './web-files.ts';

type Reader = ReturnType<typeof decoderReader>;
type DecodeImage = (bytes: Bytes, url: string) => Promise<ImageBitmap>;

/** Most files come sooner, and so cost the main thread no message but their answer. */
const REPORT_EVERY_MS = 100;

/** The worker's side of a source: the whole of a worker's entry file is a call to this. */
export function serveDecoder(createDecoder: CreateDecoder, decodeImage: DecodeImage): void {
  const running = new Map<number, AbortController>();
  let reader: Reader;

  const beat = () => send({ kind: 'alive', traffic: StallWatch.traffic });
  setInterval(() => running.size > 0 && beat(), HEARTBEAT_MS);

  async function perform(call: Call, signal: AbortSignal) {
    const onDownload = reporterFor(call.id);
    switch (call.kind) {
      case 'index':
        return reader.index(signal);
      case 'zone':
        return reader.zone(call.input, signal, onDownload);
      case 'image': {
        const bytes = await webFiles.read(withoutFragment(call.input), signal, onDownload);
        return transferableBitmap(await decodeImage(bytes, call.input));
      }
    }
  }

  async function answer(call: Call): Promise<void> {
    const { id } = call;
    const abort = new AbortController();
    running.set(id, abort);
    try {
      const output = await perform(call, abort.signal);
      send({ kind: 'done', id, output }, Array.isArray(output) ? [] : [output]);
    } catch (error) {
      webFiles.noteFailure?.(error);
      send({ kind: 'failed', id, error: toZonekitError(error).toJSON() });
    } finally {
      running.delete(id);
    }
  }

  self.addEventListener('message', ({ data: message }: MessageEvent<ToWorker>) => {
    switch (message.kind) {
      case 'open':
        reader = decoderReader(createDecoder, { url: message.url, files: webFiles });
        return beat();
      case 'alive':
        return StallWatch.hearOf(message.traffic);
      case 'abort':
        return running.get(message.id)?.abort();
      case 'forget':
        return reader.forget();
      default:
        return answer(message);
    }
  });
}

function send(message: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

function reporterFor(id: number): OnDownload {
  let reportedAt = performance.now();
  return (download) => {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    send({ kind: 'download', id, download });
  };
}
