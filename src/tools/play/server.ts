import { once, setMaxListeners } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, usageError, ZonekitError } from '../../base/errors.ts';
import { fileNameOf } from '../../base/files.ts';
import { nodeFiles } from '../../platform/node/node-files.ts';
import { type Format, formatOf, locateWorld } from '../formats.ts';
import { contentSecurityPolicy, DECODER_FILES, PAGE_CSS, PAGE_HTML } from './page.ts';
import type { PlayChange, PlayConfig } from './protocol.ts';
import { ServedFiles } from './served-files.ts';
import { Watcher } from './watcher.ts';

const HOST = '127.0.0.1';

/** Files keep their whole path under this, since a map may refer to any folder with `..`. */
const FILES = '/files';

const HEADERS = {
  'cache-control': 'no-store',
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

export interface PlayServer {
  readonly address: string;
  close(): void;
}

/** Serves the viewer for one world on the loopback address, and tells it when files are saved. */
export async function play(location: string, port: number): Promise<PlayServer> {
  const url = locateWorld(location);
  if (!url.startsWith('file:')) throw usageError('play takes the path of a world on this computer');
  const running = new AbortController();
  // Each watched folder listens to it.
  setMaxListeners(0, running.signal);
  try {
    const site = new Site(url, running.signal);
    await site.start();
    const server = createServer((request, response) => void site.answer(request, response));
    running.signal.addEventListener('abort', () => server.closeAllConnections());
    await once(server.listen({ port, host: HOST, signal: running.signal }), 'listening');
    const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
    return { address, close: () => running.abort() };
  } catch (error) {
    running.abort();
    if ((error as NodeJS.ErrnoException).syscall !== 'listen') throw error;
    throw usageError(`cannot listen on port ${port} (${messageOf(error)}); try another --port`);
  }
}

class Site {
  readonly #url: string;
  readonly #signal: AbortSignal;
  readonly #format: Format;
  readonly #files: ServedFiles;
  readonly #viewers = new Set<ServerResponse>();
  #scanned: Promise<unknown> = Promise.resolve();

  constructor(url: string, signal: AbortSignal) {
    this.#url = url;
    this.#signal = signal;
    this.#format = formatOf(url);
    const watcher = new Watcher(signal, (urls) => {
      this.#scanned = this.#scanned.then(() => this.#onChange(urls));
    });
    this.#files = new ServedFiles(this.#format.createDecoder, url, signal, (file) =>
      watcher.add(file),
    );
  }

  async start(): Promise<void> {
    await this.#files.scan();
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const policy = { 'content-security-policy': contentSecurityPolicy(this.#files.is3d) };
    const send = (status: number, type: string, body: string | Uint8Array) =>
      void response.writeHead(status, { ...HEADERS, ...policy, 'content-type': type }).end(body);
    // Another site can point its own name at this address; its requests carry that name.
    const isLocal = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '');
    if (!isLocal) return send(403, 'text/plain', 'Open this server as 127.0.0.1 or localhost.');
    if (request.method !== 'GET') return send(405, 'text/plain', 'Only GET is allowed.');
    const [path = ''] = (request.url ?? '').split('?');
    if (path === '/changes') return this.#addViewer(response);
    try {
      const found = await this.#find(path);
      return found ? send(200, ...found) : send(404, 'text/plain', 'Not a file of this world.');
    } catch (error) {
      const isMissing = error instanceof ZonekitError && error.code === 'missing-file';
      return send(isMissing ? 404 : 500, 'text/plain', messageOf(error));
    }
  }

  async #find(path: string): Promise<[type: string, body: string | Uint8Array] | undefined> {
    switch (path) {
      case '/':
        return ['text/html', PAGE_HTML];
      case '/viewer.css':
        return ['text/css', PAGE_CSS];
      case '/viewer.js':
        return ['text/javascript', await readBuilt(this.#files.is3d ? '/deep.js' : '/flat.js')];
      case '/config.json':
        return ['application/json', JSON.stringify(this.#config)];
    }
    if (DECODER_FILES.includes(path)) return ['application/octet-stream', await readBuilt(path)];
    const url = `file://${path.slice(FILES.length)}`;
    if (!path.startsWith(`${FILES}/`)) return undefined;
    const context = { url: this.#url, files: nodeFiles, signal: this.#signal };
    const listing = await this.#format.listing?.(url, context);
    if (listing !== undefined) return ['application/json', listing];
    if (!(await this.#files.admit(url))) return undefined;
    const forBrowser = url === this.#url ? await this.#format.forBrowser?.(context) : undefined;
    return ['application/octet-stream', forBrowser ?? (await nodeFiles.read(url, this.#signal))];
  }

  get #config(): PlayConfig {
    return { name: fileNameOf(this.#url), format: this.#format.name, path: pathOf(this.#url) };
  }

  #addViewer(response: ServerResponse): void {
    response.writeHead(200, { ...HEADERS, 'content-type': 'text/event-stream' }).flushHeaders();
    this.#viewers.add(response);
    response.on('close', () => this.#viewers.delete(response));
  }

  async #onChange(urls: readonly string[]): Promise<void> {
    // A world file that no longer opens is opened again all the same, for the viewer to say why.
    const reopen = await this.#files.scan().catch(() => urls.length > 0);
    if (!reopen && urls.length === 0) return;
    const change: PlayChange = { paths: urls.map(pathOf), reopen };
    for (const viewer of this.#viewers) viewer.write(`data: ${JSON.stringify(change)}\n\n`);
  }
}

function readBuilt(path: string): Promise<Uint8Array> {
  return readFile(new URL(`../../viewer${path}`, import.meta.url));
}

function pathOf(fileUrl: string): string {
  return FILES + fileUrl.slice('file://'.length);
}
