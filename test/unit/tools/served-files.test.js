import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { formatOf } from '../../../src/tools/formats.ts';
import { ServedFiles } from '../../../src/tools/play/served-files.ts';
import { folderWith, writeFiles } from '../../support/folder.js';
import { cube, FLOOR, glb } from '../../support/gltf.js';
import { field, level, project } from '../../support/ldtk.js';
import { map } from '../../support/painted-world.js';

const worldOf = (fields) => ({ zones: [{ id: 'hall', file: 'hall.glb', ...fields }] });

const MODELS = { 'hall.glb': glb([FLOOR]), 'other.glb': glb([FLOOR]) };

/** Returns what saves files, and says whether the world has to be opened again. */
async function served(world = worldOf()) {
  const folder = folderWith({ 'world.json': world, ...MODELS });
  const urlOf = (name) => pathToFileURL(join(folder, name)).href;
  const url = urlOf('world.json');
  const running = new AbortController();
  onTestFinished(() => running.abort());
  const files = new ServedFiles(formatOf(url).createDecoder, url, running.signal, () => {});
  await files.scan(new Set());
  return (saved) => {
    writeFiles(folder, saved);
    return files.scan(new Set(Object.keys(saved).map(urlOf)));
  };
}

test.each([
  ['file', 'other.glb'],
  ['links', ['attic']],
  ['triggers', [{ min: [50, 0, 0], max: [60, 4, 10] }]],
  ['rotation', 90],
])('a change to a zone’s %s in the world file opens the world again', async (field, value) => {
  const save = await served();
  expect(await save({ 'world.json': worldOf({ [field]: value }) })).toBe(true);
});

test('a model that has grown, or a world file that is the same, only needs a refresh', async () => {
  const save = await served();
  expect(await save({ 'hall.glb': glb([{ box: cube(20) }]) })).toBe(false);
  expect(await save({ 'world.json': worldOf() })).toBe(false);
});

test('a world that was broken is opened again, though it is mended to what it was', async () => {
  const save = await served();
  await expect(save({ 'world.json': '{' })).rejects.toThrow('not valid JSON');
  expect(await save({ 'world.json': worldOf() })).toBe(true);
});

describe.each([
  ['one file', {}],
  ['separate files', { externalRelPath: 'B.ldtkl' }],
])('in an LDtk project of %s', (_, storage) => {
  const projectOf = (fields) =>
    project({ levels: [level('A'), level('B', { worldX: 640, ...storage, ...fields })] });
  const filesOf = (fields) => ({ 'world.json': projectOf(fields), 'B.ldtkl': level('B', fields) });

  test.each([
    ['size', { pxWid: 640 }],
    ['links', { fieldInstances: [field('links', 'String', 'A')] }],
  ])('a change to a level’s %s opens the world again', async (_, fields) => {
    const save = await served(projectOf());
    expect(await save(filesOf(fields))).toBe(true);
  });

  test('a change to what is drawn in a level only needs a refresh', async () => {
    const save = await served(projectOf());
    expect(await save(filesOf({ __bgColor: '#ffffff' }))).toBe(false);
  });
});

test('a map that is the whole world, and has grown, only needs a refresh', async () => {
  const save = await served(map(4, []));
  expect(await save({ 'world.json': map(8, []) })).toBe(false);
});
