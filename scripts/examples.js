// The examples as one site: the game at its root, and the others under examples/.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

export const GAME = 'game';

export const NAMES = readdirSync('examples').filter((name) =>
  existsSync(`examples/${name}/index.html`),
);
export const OTHERS = NAMES.filter((name) => name !== GAME);

/** Each has a cache of its own, since several may be served at once. */
export function viteOptionsOf(name) {
  return { root: `examples/${name}`, cacheDir: `../../node_modules/.vite/${name}` };
}

function itemOf(name) {
  const html = readFileSync(`examples/${name}/index.html`, 'utf8');
  const [, title = name] = html.match(/<title>(.*?)(?: · zonekit)?<\/title>/) ?? [];
  const [, about = ''] = html.match(/name="description"\s+content="(.*?)"/) ?? [];
  return `<li><a href="${name}/">${title}</a> ${about}</li>`;
}

export function listPage() {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Examples · zonekit</title>
<link rel="icon" href="data:,">
<style>
  body { max-width: 40em; margin: 3em auto; padding: 0 1em; background: #14131f; color: #dae5f8; font: 18px/1.5 system-ui, sans-serif; }
  ul { padding: 0; list-style: none; }
  li { margin: 1em 0; }
  a { display: block; width: fit-content; color: #f3b549; font-weight: 600; }
</style>
<h1>zonekit's examples</h1>
<p>Each shows one part of the library, in a page or two of code.</p>
<ul>${OTHERS.map(itemOf).join('\n')}</ul>
<a href="../">Back to the game</a>
`;
}
