import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, usageError } from '../../base/errors.ts';
import { locateWorld } from '../formats.ts';
import { ChangeLog } from './change-log.ts';
import { type Answer, HEADERS, LiveWorld } from './live-world.ts';
import { contentSecurityPolicy, DECODER_FILES, PAGE_CSS, PAGE_HTML } from './page.ts';

const HOST = '127.0.0.1';

interface PlayServer {
  readonly address: string;
  close(): void;
}

/** Serves the viewer for one world on the loopback address, and tells it when files are saved. */
export async function play(location: string, port: number): Promise<PlayServer> {
  const url = locateWorld(location);
  if (!url.startsWith('file:')) throw usageError('play takes the path of a world on this computer');
  const running = new AbortController();
  try {
    const routes = new Routes(url, running.signal);
    await routes.world.start();
    const server = createServer((request, response) => void routes.answer(request, response));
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

class Routes {
  readonly world: LiveWorld;
  readonly #changes = new ChangeLog();

  constructor(url: string, signal: AbortSignal) {
    this.world = new LiveWorld(url, { prefix: '/files', signal, onChange: this.#changes.add });
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const policy = { 'content-security-policy': contentSecurityPolicy(this.world.is3d) };
    const send = (...[status, type, body]: Answer) =>
      void response.writeHead(status, { ...HEADERS, ...policy, 'content-type': type }).end(body);
    // Another site can point its own name at this address; its requests carry that name.
    const isLocal = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '');
    if (!isLocal) return send(403, 'text/plain', 'Open this server as 127.0.0.1 or localhost.');
    if (request.method !== 'GET') return send(405, 'text/plain', 'Only GET is allowed.');
    const [path = '', query = ''] = (request.url ?? '').split('?');
    try {
      send(...(await this.#find(path, query)));
    } catch (error) {
      send(500, 'text/plain', messageOf(error));
    }
  }

  async #find(path: string, query: string): Promise<Answer> {
    switch (path) {
      case '/':
        return [200, 'text/html', PAGE_HTML];
      case '/viewer.css':
        return [200, 'text/css', PAGE_CSS];
      case '/viewer.js':
        return [200, 'text/javascript', await readBuilt(this.world.is3d ? '/deep.js' : '/flat.js')];
      case '/config.json':
        return [200, 'application/json', JSON.stringify(this.world.config)];
      case '/changes':
        return [200, 'application/json', JSON.stringify(this.#changes.since(query))];
    }
    if (!DECODER_FILES.includes(path)) return this.world.answer(path);
    return [200, 'application/octet-stream', await readBuilt(path)];
  }
}

function readBuilt(path: string): Promise<Uint8Array> {
  return readFile(new URL(`../../viewer${path}`, import.meta.url));
}
