import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Real level files from public projects. They have their own licences, so they live outside. */
export const corpus = resolve(process.env.ZONEKIT_CORPUS ?? '../shared/corpus');

/** The rows of one of the corpus's tables, as objects keyed by its header. */
export function corpusTable(name) {
  const lines = readFileSync(join(corpus, name), 'utf8').split('\n').filter(Boolean);
  const [header, ...rows] = lines.map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((key, index) => [key, row[index]])));
}
