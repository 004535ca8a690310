import type { Source, SourceOptions, SourceReader } from '../../content/source.ts';
import { bitmapLoader } from './bitmap.ts';
import { resolveOnWeb } from './web-files.ts';
import { WorkerClient } from './worker-client.ts';

export interface WorkerSourceOptions extends SourceOptions {
  /** Where the source's worker file is served, for pages that forbid `blob:` workers. */
  readonly workerUrl?: string | URL;
}

/** A source whose decoder runs in a Web Worker. `code` is that worker's bundle. */
export function workerSource(
  code: string,
  location: string | URL,
  { name, workerUrl }: WorkerSourceOptions = {},
): Source {
  const spawn = () => (workerUrl ? new Worker(workerUrl) : spawnInline(code));
  const advice = startAdviceFor(workerUrl);
  return { name, open: () => readerOver(new WorkerClient(resolveOnWeb(location), spawn, advice)) };
}

/** A browser does not say why a worker did not start. */
function startAdviceFor(workerUrl: string | URL | undefined): string {
  return workerUrl
    ? `Check that ${workerUrl} is served as JavaScript, from the page’s own origin, ` +
        'and that the Content Security Policy allows it'
    : 'If the page’s Content Security Policy forbids blob: workers, ' +
        'serve the source’s worker file yourself and pass its address as `workerUrl`';
}

function readerOver(client: WorkerClient): SourceReader {
  return {
    index: (signal) => client.call('index', null, signal),
    zone: (entry, signal, onDownload) => client.call('zone', entry, signal, onDownload),
    imageLoader: bitmapLoader((url, signal, onDownload) =>
      client.call('image', url, signal, onDownload),
    ),
    forget: () => client.send({ kind: 'forget' }),
    dispose: () => client.stop('the world was disposed'),
  };
}

/** A worker file inside a package is lost by bundlers and dev servers; a blob needs no set-up. */
function spawnInline(code: string): Worker {
  const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const worker = new Worker(url);
  const revoke = () => URL.revokeObjectURL(url);
  worker.addEventListener('message', revoke, { once: true });
  worker.addEventListener('error', revoke, { once: true });
  return worker;
}
