import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { zonekit } from '../../../src/vite/index.ts';
import { idsIn, openTestWorld } from '../../support/fake-source.js';
import { folderWith, writeFiles } from '../../support/folder.js';
import { rooms3d } from '../../support/gltf.js';
import { map, paintedWorld } from '../../support/painted-world.js';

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

/** With a stub of zonekit, so that the plugin's modules resolve. */
function configFor(files, more) {
  const root = folderWith({ ...files, 'stub.js': '' });
  const alias = [{ find: /^zonekit\/\w+$/, replacement: join(root, 'stub.js') }];
  const quiet = { configFile: false, logLevel: 'silent', server: { host: '127.0.0.1', port: 0 } };
  return { root, ...quiet, plugins: [zonekit()], resolve: { alias }, ...more };
}

async function serverFor(config) {
  const server = await (await createServer(config)).listen();
  onTestFinished(() => server.close());
  const codeOf = async (path) =>
    (await server.environments.client.transformRequest(`${path}?zonekit`)).code;
  return { server, codeOf };
}

test.each([
  ['a package', 'levels/land.world'],
  ['a subpath import', '#art/land.world'],
  ['a path of tsconfig.json', '~art/land.world'],
  ['a link', './linked/land.world'],
  ['a subpath import of another name', '#island'],
])('a world that is imported through %s is read where Vite finds it', async (_, path) => {
  const config = configFor({
    'main.ts': `export { default } from '${path}?zonekit';`,
    'package.json': { imports: { '#art/*': './art/*', '#island': './art/land.world' } },
    'tsconfig.json': { compilerOptions: { paths: { '~art/*': ['./art/*'] } } },
    'art/package.json': { name: 'levels' },
    'node_modules/.keep': '',
  });
  const art = join(config.root, 'art');
  writeFiles(art, paintedWorld({}));
  for (const link of ['linked', 'node_modules/levels'])
    symlinkSync(art, join(config.root, link), 'junction');
  config.resolve.tsconfigPaths = true;
  const { client } = (await serverFor(config)).server.environments;
  const { id } = await client.pluginContainer.resolveId(
    `${path}?zonekit`,
    join(config.root, 'main.ts'),
  );
  expect(await client.pluginContainer.load(id)).toContain(`${config.root}/art/land.world`);
});

test('a baked folder is not taken for the module of its name', async () => {
  const { codeOf } = await serverFor(configFor({ 'land/baked.json': '', 'land.js': '' }));
  expect(await codeOf('/land')).toContain('/land/baked.json');
});

test('a world is still served after a restart', async () => {
  const { server, codeOf } = await serverFor(configFor(paintedWorld({})));
  await server.restart();
  const [path] = /\/@zonekit\/[^"]+/.exec(await codeOf('/land.world'));
  const response = await fetch(new URL(path, server.resolvedUrls.local[0]));
  expect(await response.text()).toContain('0_0.tmj');
});

test('a map that is imported beside its world is told its project', async () => {
  const files = { ...paintedWorld({}), 'game.tiled-project': { folders: ['.'] } };
  const { server, codeOf } = await serverFor(configFor(files));
  await codeOf('/land.world');
  const [path] = /\/@zonekit\/[^"]+/.exec(await codeOf('/maps/0_0.tmj'));
  const response = await fetch(new URL(path, server.resolvedUrls.local[0]));
  expect(await response.text()).toContain('../game.tiled-project');
});

test('a world file that was empty at first gets the source of its format', async () => {
  const config = configFor({ 'world.json': '' });
  const { codeOf } = await serverFor(config);
  expect(await codeOf('/world.json')).toContain('tiled(');
  const mend = async () => {
    writeFiles(config.root, rooms3d([1, 1, 1]));
    expect(await codeOf('/world.json')).toContain('gltf(');
  };
  await vi.waitFor(mend, { interval: 300, timeout: 20_000 });
});

test.each(['land.world', 'land.tmx'])('an import of %s without ?zonekit says so', async (name) => {
  const files = { ...paintedWorld({}), 'land.tmx': '<map/>', 'main.js': `import './${name}';` };
  const remedy = `${name}: is a world, not code; end the path of its import with ?zonekit`;
  const { server } = await serverFor(configFor(files));
  await expect(server.environments.client.transformRequest(`/${name}`)).rejects.toThrow(remedy);
  const config = configFor(files, { build: { ssr: 'main.js', write: false } });
  await expect(build(config)).rejects.toThrow(remedy);
});

test('a world that is imported as text, or through another plugin, is left alone', async () => {
  const asJson = {
    name: 'as-json',
    transform: (code, id) => (id.endsWith('.world') ? `export default ${code}` : undefined),
  };
  const { server } = await serverFor(configFor(paintedWorld({}), { plugins: [zonekit(), asJson] }));
  for (const path of ['/land.world', '/land.world?raw']) {
    const { code } = await server.environments.client.transformRequest(path);
    expect(code).toContain('0_0.tmj');
  }
});

test('a test runner’s imitation of a browser, and a server’s build, read from disk', async () => {
  const files = {
    ...paintedWorld({}),
    'main.js': "export { default } from './land.world?zonekit';",
  };
  const environments = { client: { dev: { moduleRunnerTransform: true } } };
  const { codeOf } = await serverFor(configFor(files, { environments }));
  expect(await codeOf('/land.world')).toMatch(/"file:.*land\.world"/);

  const config = configFor(files, { build: { ssr: 'main.js', write: false } });
  writeFiles(config.root, { 'stub.js': 'export const tiled = open, baked = open;' });
  const { output } = await build(config);
  expect(output[0].code).toMatch(/"file:.*land\.world"/);
});

test('files in public/ are found, and refreshed, with punctuation in their names', async () => {
  const names = ['land@2x', 'R&D', '0,1', 'x=1', '$5', 'two words', '50%', 'forêt'];
  const maps = names.map((name) => ({
    fileName: `${name}.tmj`,
    x: 0,
    y: 0,
    width: 16,
    height: 16,
  }));
  const files = maps.map(({ fileName }) => [`public/${fileName}`, map(1, [], { tilesets: [] })]);
  const { server } = await serverFor(
    configFor({ ...Object.fromEntries(files), 'public/land.world': { type: 'world', maps } }),
  );
  const [base] = server.resolvedUrls.local;
  const { world } = await openTestWorld({ source: tiled(`${base}land.world`) });
  world.observe({ x: 0, y: 0, width: 16, height: 16 });
  await world.settled();
  expect(idsIn(world, 'attached')).toEqual(names);

  const refreshed = [];
  world.on('refreshed', ({ id }) => refreshed.push(id));
  for (const { fileName } of maps) world.refresh([base + fileName]);
  expect(refreshed).toEqual(names);
});
