// The licences of others' code that the workers and viewers are bundled with.
import { readdirSync, readFileSync } from 'node:fs';

const DECODERS =
  'viewer/libs holds the Draco decoder (Google) and the Basis Universal transcoder (Binomial LLC), as three\n' +
  'distributes them. Both are under the Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0';

/** `inputs` are the paths of the bundled files. */
export function noticesFor(inputs) {
  const folders = inputs.flatMap(
    (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return [...[...new Set(folders)].sort().map(noticeOf), DECODERS].join('\n\n\n');
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(`${folder}/${file}`, 'utf8') : `By ${author.name ?? author}`;
  return `== ${name} ${version} (${license})\n\n${text.trim()}`;
}
