import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test, vi } from 'vitest';
import { bakeCommand } from '../../../src/cli/bake.ts';
import { checkCommand } from '../../../src/cli/check.ts';
import { withProgressBar } from '../../../src/cli/progress-bar.ts';
import { renderCommand } from '../../../src/cli/render.ts';
import { folderWith } from '../../support/folder.js';
import { pixelAt, png } from '../../support/png.js';
import { serve } from '../../support/server.js';
import { csvLayer, sheet, tmx } from '../../support/tiled.js';

async function run(command, ...words) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await command.parseAsync(words, { from: 'user' });
    return { output: log.mock.calls.join('\n'), status: process.exitCode ?? 0 };
  } finally {
    log.mockRestore();
    process.exitCode = undefined;
  }
}

function mapWith(layer) {
  const folder = folderWith({
    'a.tmx': tmx(sheet() + layer),
    'land.png': png(64, 32, () => [9, 8, 7]),
  });
  return join(folder, 'a.tmx');
}

describe('zonekit check', () => {
  test('prints the heaviest zones and the totals', async () => {
    const { output, status } = await run(checkCommand(), mapWith(csvLayer('1,2,3,0')));
    expect(output).toMatch(
      /Heaviest zones.*\n.*\n.* 8\.0 KiB +3 +0 {2}a\n\n1 zone, 0 errors, 0 warnings$/,
    );
    expect(status).toBe(0);
  });

  test('prints exactly the documented JSON', async () => {
    const { output } = await run(checkCommand(), mapWith(csvLayer('1,2,3,0')), '--json');
    const zone = {
      id: 'a',
      space: 'main',
      bounds: { x: 0, y: 0, width: 32, height: 32 },
      tiles: 3,
      entities: 0,
    };
    expect(JSON.parse(output)).toEqual({ zones: [zone], problems: [] });
  });

  test('prints JSON for a world that is not there, and fails', async () => {
    const file = join(folderWith(), 'w.world');
    const { output, status } = await run(checkCommand(), file, '--json');
    const problem = {
      severity: 'error',
      code: 'missing-file',
      file,
      message: expect.stringMatching(/^w\.world: /),
    };
    expect(JSON.parse(output)).toEqual({ zones: [], problems: [problem] });
    expect(status).toBe(1);
  });

  test('lets no control character from a file reach the terminal', async () => {
    const map = mapWith(csvLayer('99,0,0,0', { name: 'a&#x9b;2J&#10;&#x202e;' }));
    expect((await run(checkCommand(), map)).output).toContain('layer "a\\u009b2J\\u000a\\u202e"');
    const { output } = await run(checkCommand(), map, '--json');
    expect(output).toMatch(/^[ -~\n]*$/);
    expect(JSON.parse(output).problems[0].message).toContain('a\x9b2J\n\u202e');
  });
});

test('a world whose path leads through a file is missing, like any other', async () => {
  const world = join(mapWith(''), 'w.world');
  await expect(run(renderCommand(), world, '-o', 'a.png')).rejects.toMatchObject({
    code: 'missing-file',
  });
});

test.each([
  [{ 'a.tmx': '', 'island.world': '' }, 'island.world'],
  [{ 'castle.ldtk': '' }, 'castle.ldtk'],
  [{ 'hall.glb': '', 'world.json': { zones: [] } }, 'world.json'],
  [{ 'a.tmx': '' }, 'a.tmx'],
])('the folder of a world is not taken for floor plans: %j', async (files, meant) => {
  const { output, status } = await run(checkCommand(), folderWith(files), '--json');
  expect(JSON.parse(output).problems[0].message).toContain(
    `give the world’s file, such as ${meant}`,
  );
  expect(status).toBe(1);
});

test.each([
  { 'maps/island.world': '' },
  { 'maps/island.world': '', 'package.json': {}, 'tsconfig.json': {} },
])('a game’s own folder is not taken for floor plans: %j', async (files) => {
  const { output } = await run(checkCommand(), folderWith(files));
  expect(output).toMatch(/give the world’s file$/m);
});

test('a folder whose only plan is broken is still one of floor plans', async () => {
  const { output } = await run(checkCommand(), folderWith({ 'loft.jsonc': '{' }));
  expect(output).toContain('loft.jsonc: is not valid JSON');
});

test('a Tiled project is not a world, and the error says what is', async () => {
  const project = join(folderWith({ 'g.tiled-project': { folders: ['.'] } }), 'g.tiled-project');
  expect((await run(checkCommand(), project)).output).toContain('give a .world file or a map');
});

test('zonekit render writes over nothing but a PNG', async () => {
  const map = mapWith('');
  const command = renderCommand()
    .exitOverride()
    .configureOutput({ writeErr() {} });
  await expect(run(command, map, '-o', map)).rejects.toThrow('must end in .png');
  expect(readFileSync(map, 'utf8')).toContain('<map');
});

test.each([
  ['that it draws from', sheet() + csvLayer('1,0,0,0')],
  ['that it does not draw from', sheet()],
  ['with a transparent colour', sheet().replace('<image ', '<image trans="ff00ff" ')],
  ['in another letter case', sheet().replace('land.png', 'Land.PNG')],
])('zonekit render does not write over an image of the world %s', async (_, content) => {
  const art = png(64, 32, () => [9, 8, 7]);
  const folder = folderWith({ 'land.tmx': tmx(content), 'land.png': art });
  const path = join(folder, 'land.png');
  await expect(run(renderCommand(), join(folder, 'land.tmx'), '-o', path)).rejects.toThrow(
    'land.png: is an image of this world',
  );
  expect(readFileSync(path)).toEqual(art);
});

test('zonekit render --zone guards the images of the other zones, and passes over a broken one', async () => {
  const art = png(64, 32, () => [9, 8, 7]);
  const place = { x: 0, y: 0, width: 32, height: 32 };
  const maps = ['bare', 'broken', 'land'].map((id) => ({ fileName: `${id}.tmx`, ...place }));
  const folder = folderWith({
    'all.world': { maps },
    'bare.tmx': tmx(''),
    'broken.tmx': '<map',
    'land.tmx': tmx(sheet()),
    'land.png': art,
    'old.png': art,
  });
  const drawTo = (name) =>
    run(renderCommand(), join(folder, 'all.world'), '--zone', 'bare', '-o', join(folder, name));
  await expect(drawTo('land.png')).rejects.toThrow('land.png: is an image of this world');
  expect(readFileSync(join(folder, 'land.png'))).toEqual(art);
  await drawTo('old.png');
  expect(PNG.sync.read(readFileSync(join(folder, 'old.png'))).width).toBe(32);
});

test('zonekit render downloads no other zone to guard a file on disk', async () => {
  const place = { x: 0, y: 0, width: 32, height: 32 };
  const maps = ['near', 'far'].map((id) => ({ fileName: `${id}.tmx`, ...place }));
  const asked = [];
  const origin = await serve(({ url }, response) => {
    asked.push(url);
    response.end(url === '/all.world' ? JSON.stringify({ maps }) : tmx(''));
  });
  const output = join(folderWith({ 'old.png': '' }), 'old.png');
  await run(renderCommand(), `${origin}/all.world`, '--zone', 'near', '-o', output);
  expect(asked).toContain('/near.tmx');
  expect(asked).not.toContain('/far.tmx');
});

test('zonekit render names a mistaken option before it reads every zone for its images', async () => {
  const folder = folderWith({ 'land.tmx': tmx(sheet()), 'land.png': '' });
  const words = [join(folder, 'land.tmx'), '--zone', 'lnad', '-o', join(folder, 'land.png')];
  await expect(run(renderCommand(), ...words)).rejects.toThrow('has no zone "lnad"');
});

test('zonekit render writes over a picture that only a property names', async () => {
  const chart = '<properties><property name="chart" type="file" value="chart.png"/></properties>';
  const folder = folderWith({ 'land.tmx': tmx(chart), 'chart.png': png(1, 1, () => [9, 8, 7]) });
  await run(renderCommand(), join(folder, 'land.tmx'), '-o', join(folder, 'chart.png'));
  expect(PNG.sync.read(readFileSync(join(folder, 'chart.png'))).width).toBe(32);
});

test('zonekit bake takes no empty name for the current folder', async () => {
  const command = bakeCommand()
    .exitOverride()
    .configureOutput({ writeErr() {} });
  await expect(run(command, mapWith(''), '-o', '')).rejects.toThrow('It is empty');
});

test('a Git LFS pointer in place of a file is named as such', async () => {
  const folder = folderWith({
    'a.tmx': tmx(sheet() + csvLayer('1,2,3,0')),
    'land.png': 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n',
  });
  const { output, status } = await run(checkCommand(), join(folder, 'a.tmx'));
  expect([output, status]).toEqual([expect.stringMatching(/land\.png.*git lfs pull/), 1]);
});

test('one level of an LDtk project is named as such', async () => {
  const level = join(folderWith({ 'a.ldtkl': { layerInstances: [] } }), 'a.ldtkl');
  expect((await run(checkCommand(), level)).output).toContain('is one level of an LDtk project');
});

test('zonekit render writes a PNG, and makes its folder', async () => {
  const path = join(folderWith(), 'shots', 'a.png');
  await run(renderCommand(), mapWith(csvLayer('0,1,0,0')), '-o', path, '--scale', '0.5');
  const picture = PNG.sync.read(readFileSync(path));
  expect([picture.width, picture.height]).toEqual([16, 16]);
  expect([pixelAt(picture, 7, 0), pixelAt(picture, 8, 0)]).toEqual([
    [0, 0, 0, 0],
    [9, 8, 7, 255],
  ]);
});

test.each([
  [true, [`\r\x1b[KWorking [${'#'.repeat(15)}${'-'.repeat(15)}] 50%`, '\r\x1b[K']],
  [false, []],
])('the progress bar, where stderr is a terminal: %s', async (isTTY, expected) => {
  const written = [];
  const work = async (onProgress) => {
    onProgress(500, 1000);
    onProgress(501, 1000);
    return 'done';
  };
  expect(
    await withProgressBar('Working', work, { isTTY, write: (text) => written.push(text) }),
  ).toBe('done');
  expect(written).toEqual(expected);
});
