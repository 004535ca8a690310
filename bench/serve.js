import { once } from 'node:events';
import { createServer } from 'node:http';

/** Serves an empty page at `url`, and beside it whatever `fileNamed` gives. */
export async function serve(fileNamed) {
  const server = createServer(({ url }, response) => {
    if (url === '/') {
      response.setHeader('content-type', 'text/html').end('<!doctype html><body>');
    } else {
      const body = fileNamed(url.slice(1));
      response.writeHead(body ? 200 : 404).end(body);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
