import { readdirSync, readFileSync } from 'node:fs';

const inDocs = readdirSync('docs').filter((name) => name.endsWith('.md'));
export const PAGES = ['README.md', ...inDocs.map((name) => `docs/${name}`)];

/** The fenced blocks of a Markdown file. One whose first line is a comment with a file's name has `file`. */
export function snippetsIn(path) {
  const text = readFileSync(path, 'utf8');
  return [...text.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(({ 1: language, 2: code, index }) => ({
    language,
    code,
    line: text.slice(0, index).split('\n').length + 1,
    file: /^(?:\/\/|<!--) (\S+\.\w+)(?: -->)?\n/.exec(code)?.[1],
  }));
}
