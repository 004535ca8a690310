import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The names of the types that a built declaration file exports. */
export function typesOf(path) {
  const text = readFileSync(path, 'utf8');
  const declared = [...text.matchAll(/^export (?:interface|type) (\w+)/gm)].map(([, name]) => name);
  const listed = [...text.matchAll(/^export (type )?\{([^}]*)\}/gm)].flatMap(([, isType, list]) =>
    [...list.matchAll(isType ? /(\w+)/g : /type (\w+)/g)].map(([, name]) => name),
  );
  const passedOn = [...text.matchAll(/^export (?:type )?\* from '(.+)\.[jt]s'/gm)].flatMap(
    ([, file]) => typesOf(join(dirname(path), `${file}.d.ts`)),
  );
  return [...declared, ...listed, ...passedOn];
}
