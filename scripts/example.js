// Serves one of the examples: npm run example -- NAME
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'vite';

const names = readdirSync('examples').filter((name) => existsSync(`examples/${name}/index.html`));
const [name] = process.argv.slice(2);
if (!names.includes(name)) {
  console.error(`Usage: npm run example -- ${names.join('|')}`);
  process.exit(1);
}

const server = await createServer({ root: `examples/${name}` });
await server.listen();
server.printUrls();
