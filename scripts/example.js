// Serves one of the examples: npm run example -- NAME [--port N]. The game serves the others too.
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { GAME, listPage, NAMES, OTHERS, viteOptionsOf } from './examples.js';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { port: { type: 'string', default: '5173' }, host: { type: 'string' } },
});
const [name] = positionals;
if (!NAMES.includes(name)) {
  console.error(`Usage: npm run example -- ${NAMES.join('|')} [--port N] [--host ADDRESS]`);
  process.exit(1);
}

/** Starts each other example when it is first asked for. */
function serveOthers({ middlewares, httpServer }) {
  const started = new Map();
  middlewares.use(async (request, response, next) => {
    if (request.url === '/examples/')
      return response.setHeader('content-type', 'text/html').end(listPage());
    const other = OTHERS.find((each) => request.url.startsWith(`/examples/${each}/`));
    if (!other) return next();
    if (!started.has(other)) {
      const server = { middlewareMode: true, hmr: { server: httpServer }, host: values.host };
      started.set(
        other,
        createServer({ ...viteOptionsOf(other), base: `/examples/${other}/`, server }),
      );
    }
    await started.get(other).then((server) => server.middlewares(request, response, next), next);
  });
}

const server = await createServer({
  ...viteOptionsOf(name),
  server: { port: Number(values.port), host: values.host },
  plugins: name === GAME ? [{ name: 'other-examples', configureServer: serveOthers }] : [],
});
await server.listen();
server.printUrls();
