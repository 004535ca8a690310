import type { ServerResponse } from 'node:http';
import type { ViteDevServer } from 'vite';
import { HEADERS, LiveWorld, NOT_FOUND } from '../tools/play/live-world.ts';
import type { PlayChange } from '../tools/play/protocol.ts';
import { CHANGE_EVENT, liveModule } from './modules.ts';

/** Serves imported worlds ahead of Vite's transforms, which would take a `.tsx` tileset for TypeScript. */
export class LiveWorlds {
  readonly #server: ViteDevServer;
  readonly #prefix: string;
  readonly #worlds = new Map<string, LiveWorld>();
  readonly #running = new AbortController();

  constructor(server: ViteDevServer) {
    this.#server = server;
    this.#prefix = `${server.config.base}@zonekit`;
    server.middlewares.use(({ url = '' }, response, next) => {
      const [path = ''] = url.split('?');
      if (path.startsWith(`${this.#prefix}/`)) this.#answer(path, response).catch(next);
      else next();
    });
  }

  async moduleOf(url: string, moduleId: string): Promise<string> {
    const world = this.#worlds.get(url) ?? this.#add(url, moduleId);
    // A world file that is broken is served as it is, and openWorld() says what is wrong with it.
    await world.start().catch(() => {});
    return liveModule(world.config.format, world.config.path);
  }

  close(): void {
    this.#running.abort();
  }

  #add(url: string, moduleId: string): LiveWorld {
    const world: LiveWorld = new LiveWorld(url, {
      prefix: this.#prefix,
      signal: this.#running.signal,
      onChange: (change) => this.#tell(world, moduleId, change),
    });
    this.#worlds.set(url, world);
    return world;
  }

  #tell({ config }: LiveWorld, moduleId: string, { paths, reopen }: PlayChange): void {
    const { hot, moduleGraph } = this.#server.environments.client;
    const module = moduleGraph.getModuleById(moduleId);
    // The module names the world's format, which may be another now.
    if (reopen && module) moduleGraph.invalidateModule(module);
    if (reopen) hot.send({ type: 'full-reload' });
    else hot.send(CHANGE_EVENT, { world: config.path, paths });
  }

  /** Every world is asked, since each learns from a request for a map what that map refers to. */
  async #answer(path: string, response: ServerResponse): Promise<void> {
    const worlds = [...this.#worlds.values()];
    const answers = await Promise.all(worlds.map((world) => world.answer(path)));
    // A map that is also imported by itself has to name its project, which only its own world adds.
    const own = answers[worlds.findIndex(({ config }) => config.path === path)];
    const [status, type, body] = own ?? answers.find((answer) => answer !== NOT_FOUND) ?? NOT_FOUND;
    response.writeHead(status, { ...HEADERS, 'content-type': type }).end(body);
  }
}
