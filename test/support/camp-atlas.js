import { join } from 'node:path';
import { folderWith } from './folder.js';

/** The path of an atlas in which each animation lasts 300 ms. */
export function atlasOf(names) {
  const frames = { one: { frame: { x: 0, y: 0, w: 1, h: 1 } } };
  const animations = Object.fromEntries(names.map((name) => [name, ['one', 'one', 'one']]));
  const files = { 'work.json': { frames, animations, meta: { image: 'work.png' } } };
  return join(folderWith(files), 'work.json');
}
