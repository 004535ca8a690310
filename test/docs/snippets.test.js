import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { writeFiles } from '../support/folder.js';
import { snippetsIn } from '../support/snippets.js';

/** Inside the package, so that `zonekit` resolves to its build. */
const FOLDER = '.cache/snippets';
const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);

test('every TypeScript snippet of the manual type-checks', () => {
  const files = PAGES.flatMap((page) =>
    snippetsIn(page)
      .filter(({ language }) => language === 'ts')
      // Padded, so that an error gives the page's own line.
      .map(({ code, line }) => [`${basename(page)}.${line}.ts`, '\n'.repeat(line - 1) + code]),
  );
  const config = {
    extends: '../../examples/tsconfig.json',
    include: ['*.ts', '../../test/docs/context.ts'],
  };
  rmSync(FOLDER, { recursive: true, force: true });
  writeFiles(FOLDER, Object.fromEntries(files.map(([name, code]) => [name, `${code}export {};`])));
  writeFiles(FOLDER, { 'tsconfig.json': config });
  // A reference to types is looked for in node_modules alone.
  cpSync('vite-client.d.ts', `${FOLDER}/node_modules/zonekit/vite/client.d.ts`);
  const { stdout, status } = spawnSync(process.execPath, [
    'node_modules/typescript/bin/tsc',
    '-p',
    FOLDER,
  ]);
  expect(`${stdout}`).toBe('');
  expect(status).toBe(0);
  expect(files.length).toBeGreaterThan(30);
});
