import { expect, test } from 'vitest';
import { decoderReader } from '../../../src/platform/decoder-reader.ts';
import { gltfDecoder } from '../../../src/sources/gltf/decoder.ts';
import { tiledDecoder } from '../../../src/sources/tiled/decoder.ts';
import { FLOOR, glb, modelOf } from '../../support/gltf.js';
import { memoryFiles, ROOT, tmj } from '../../support/tiled.js';

const { signal } = new AbortController();

/** Opens the first file and reads its first zone. Gives the files that each round trip asked for. */
async function roundTrips(createDecoder, contents) {
  const files = memoryFiles(contents);
  const waiting = [];
  const read = (url) => new Promise((resolve) => waiting.push(() => resolve(files.read(url))));
  const url = ROOT + Object.keys(contents)[0];
  const reader = decoderReader(createDecoder, { url, files: { ...files, read } });
  const zone = reader.index(signal).then(([entry]) => reader.zone(entry, signal));
  const trips = [];
  await new Promise(setImmediate);
  while (waiting.length > 0) {
    for (const answer of waiting.splice(0)) answer();
    trips.push(files.reads.splice(0).sort());
    await new Promise(setImmediate);
  }
  await zone;
  return trips;
}

test('Tiled’s project is read beside the map, and its links beside the tilesets', async () => {
  const fileProperty = (name, value) => [{ name, type: 'file', value }];
  const trips = await roundTrips(tiledDecoder, {
    'w.world': {
      maps: [{ fileName: 'a.tmj', x: 0, y: 0, width: 32, height: 32 }],
      properties: fileProperty('project', 'game.tiled-project'),
    },
    'game.tiled-project': { folders: ['.'] },
    'a.tmj': tmj({
      tilesets: [{ firstgid: 1, source: 'land.tsj' }],
      properties: fileProperty('links', 'b.tmj'),
    }),
    'land.tsj': { name: 'land', tilewidth: 16, tileheight: 16 },
  });
  expect(trips).toEqual([['w.world'], ['a.tmj', 'game.tiled-project'], ['land.tsj', 'w.world']]);
});

test('a model that stands alone is downloaded once', async () => {
  expect(await roundTrips(gltfDecoder, { 'hall.glb': glb([FLOOR]) })).toEqual([['hall.glb']]);
});

test('a model’s buffers are downloaded together', async () => {
  const { json, binary } = modelOf([FLOOR]);
  json.buffers = ['a.bin', 'b.bin'].map((uri) => ({ uri, byteLength: binary.length }));
  json.bufferViews.at(-1).buffer = 1;
  const trips = await roundTrips(gltfDecoder, {
    'hall.gltf': json,
    'a.bin': binary,
    'b.bin': binary,
  });
  expect(trips).toEqual([['hall.gltf'], ['a.bin', 'b.bin']]);
});
