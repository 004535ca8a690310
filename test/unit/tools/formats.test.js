import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { formatOf } from '../../../src/tools/formats.ts';
import { folderWith } from '../../support/folder.js';

function formatNameOf(json) {
  return formatOf(pathToFileURL(join(folderWith({ 'a.json': json }), 'a.json')).href).name;
}

test.each([
  ['a plan with a stray start', { start: [1, 1], tiles: {}, grid: [] }, 'plans'],
  ['a 3D world with a stray start', { start: 'hall', zones: [] }, 'gltf'],
  ['rooms with no legend', { start: {}, rooms: [{ props: { grid: [] } }] }, 'roomsFile'],
  ['rooms with no legend and no start', { rooms: [{ terrain: [] }] }, 'roomsFile'],
  ['a plan in a list', '[{ "grid": [] }]', 'plans'],
  ['a 3D world in an object', { world: { zones: [] } }, 'gltf'],
  ['a cut plan with a legend', '{ "props": { "legend": 1 }, "grid": ["..', 'plans'],
  ['a plan that lacks a brace', '{ "tiles": { ".": {}, "grid": [] }', 'plans'],
  ['a plan that lacks a quote', '{ "type: "attic",\n"grid": [] }', 'plans'],
])('a broken file goes to the decoder that can say why: %s', (_, json, name) => {
  expect(formatNameOf(json)).toBe(name);
});

test.each([
  ['braces', { tiles: { '}': {} }, props: { legend: '{' }, grid: [] }],
  ['escapes', { doorways: '\\', type: '"legend": "', grid: [] }],
  ['slashes', { doorways: '/*', tileset: '//', grid: [] }],
  ['comments', '{ /* } "legend": */ "props": { "maps": 1 }, // "\n "grid" /**/ : [] }'],
  ['an inner jsonVersion', { props: { jsonVersion: 1 }, grid: [] }],
])('%s do not hide which fields are outermost', (_, json) => {
  expect(formatNameOf(json)).toBe('plans');
});

test('a string may hold any number of escapes', () => {
  expect(formatNameOf(`{ "data": "${'\\/'.repeat(10_000_000)}", "zones": [] }`)).toBe('gltf');
});

test('a map, which may be huge, is not parsed to tell its format', () => {
  const parse = vi.spyOn(JSON, 'parse');
  onTestFinished(() => parse.mockRestore());
  expect(formatNameOf('{ "layers": [], "tilewidth": 16 }')).toBe('tiled');
  expect(parse).not.toHaveBeenCalled();
});
