import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { zonekit } from '../../../src/vite/index.ts';
import { folderWith } from '../../support/folder.js';
import { paintedWorld } from '../../support/painted-world.js';

test.each([
  ['a relative path', '../land.world'],
  ['a path from the root', '/land.world'],
  ['an alias', '@art/land.world'],
])('a world that is imported by %s is baked into the build', async (_, path) => {
  const main = `import land from '${path}?zonekit'; window.land = land;`;
  const root = folderWith({ ...paintedWorld({}), 'src/main.js': main });
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [zonekit()],
    resolve: { alias: { '@art': root } },
    build: {
      write: false,
      rollupOptions: { input: join(root, 'src/main.js'), external: 'zonekit/baked' },
    },
  });
  const endings = output.flatMap(({ fileName }) => /worlds\/\w+\.(\w+)/.exec(fileName)?.[1] ?? []);
  expect(endings.sort()).toEqual(['bin', 'json', 'png']);
});
