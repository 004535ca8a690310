import { spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { writeFiles } from '../support/folder.js';
import { PAGES, snippetsIn } from '../support/snippets.js';

/** Inside the package, so that `zonekit` resolves to its build. */
const FOLDER = '.cache/snippets';

/** On the Phaser page these names are Phaser's, where in context.ts they are Pixi's. */
const IN_PHASER = `
  declare const view: import('zonekit/phaser').PhaserView;
  declare const scene: import('phaser').Scene;
  declare const hero: import('phaser').Physics.Arcade.Sprite;
  declare const footprints: import('phaser').GameObjects.Image;
  declare const arrows: import('phaser').Physics.Arcade.Group;
`;

function moduleOf(page, { code, line }) {
  const context = page === 'docs/phaser.md' && !code.includes('phaserView(') ? IN_PHASER : '';
  // Padded, so that an error gives the page's own line.
  return `${'\n'.repeat(line - 1)}${code}${context}export {};`;
}

test('every TypeScript snippet of the manual type-checks', () => {
  const files = PAGES.flatMap((page) =>
    snippetsIn(page)
      .filter(({ language }) => language === 'ts')
      .map((snippet) => [`${basename(page)}.${snippet.line}.ts`, moduleOf(page, snippet)]),
  );
  const config = {
    extends: '../../examples/tsconfig.json',
    include: ['*.ts', '../../test/docs/context.ts'],
  };
  rmSync(FOLDER, { recursive: true, force: true });
  writeFiles(FOLDER, Object.fromEntries(files));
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
