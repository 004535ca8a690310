import { join } from 'node:path';
import { expect, test } from 'vitest';
import { touches } from '../../../src/base/geometry.ts';
import { decoderReader } from '../../../src/platform/decoder-reader.ts';
import { baked } from '../../../src/sources/baked/node.ts';
import { roomsDecoder } from '../../../src/sources/rooms/decoder.ts';
import { RoomsFileSchema } from '../../../src/sources/rooms/schema.ts';
import { bake } from '../../../src/tools/bake/bake.ts';
import { folderWith } from '../../support/folder.js';
import { expectPublished } from '../../support/json-schema.js';
import { expectReadOrRefused, mutatedBytes, mutatedJson } from '../../support/mutations.js';
import {
  CELL,
  corridor,
  east,
  fileOf,
  GATE,
  pathOf,
  playRooms,
  rat,
  room,
  west,
} from '../../support/rooms.js';
import { memoryFiles, ROOT } from '../../support/tiled.js';

const hall = (more) => room('hall', { entries: [GATE], ...more });
const cellOf = ({ x, y, zone }) =>
  [x - zone.origin.x, y - zone.origin.y].map((at) => Math.floor(at / CELL));

async function readAll(content) {
  const files = memoryFiles({ 'rooms.json': content });
  const reader = decoderReader(roomsDecoder, { url: `${ROOT}rooms.json`, files });
  const { signal } = new AbortController();
  const entries = await reader.index(signal);
  await Promise.all(entries.map((entry) => reader.zone(entry, signal)));
  return { entries, reads: files.reads };
}

test('the published schema is the one that validates', () =>
  expectPublished(RoomsFileSchema, 'rooms.schema.json'));

test('a file in Latin-1 is refused, since two of its symbols would read as one', async () => {
  const file = fileOf(hall());
  Object.assign(file.legend, { '§': { color: '#b9ae96', solid: true }, '¤': { color: '#2040ff' } });
  await expect(readAll(Buffer.from(JSON.stringify(file), 'latin1'))).rejects.toThrow(
    'rooms.json: is not JSON in UTF-8',
  );
});

test('rooms lie apart with the start room first, and the file is read once', async () => {
  const sized = (id, side) => ({ id, terrain: Array(side).fill('.'.repeat(side)) });
  const { entries, reads } = await readAll(
    fileOf(sized('a', 30), sized('b', 2), hall(), sized('c', 9), sized('d', 1)),
  );
  expect(entries.map(({ id }) => id)).toEqual(['hall', 'a', 'b', 'c', 'd']);
  for (const entry of entries) {
    expect(entries.filter(({ bounds }) => touches(bounds, entry.bounds))).toEqual([entry]);
  }
  expect(reads).toEqual(['rooms.json']);
});

test('a cell that was given a plain colour keeps it when the author adds others', async () => {
  const { world } = await playRooms(fileOf(hall()));
  const before = world.zones.get('hall');
  const { id } = before.tileAt(CELL, CELL);
  before.setTile(0, CELL, 'terrain', { id });

  const edited = fileOf(hall({ terrain: ['%~#####', ...hall().terrain.slice(1)] }));
  Object.assign(edited.legend, {
    '%': { color: '#b9ae96', solid: true },
    '~': { color: '#2040ff' },
  });
  const after = (await playRooms(edited, { restore: world.snapshot() })).world.zones.get('hall');
  expect(after.tileAt(0, CELL).id).toBe(after.tileAt(CELL, CELL).id);
  expect([after.isSolidAt(0, CELL), after.isSolidAt(0, 0)]).toEqual([false, true]);
});

test('colours that differ in their last bit are tiles of their own', async () => {
  const file = fileOf(hall({ terrain: ['%~#####', ...hall().terrain.slice(1)] }));
  Object.assign(file.legend, { '%': { color: '#ffffff' }, '~': { color: '#fffffe' } });
  const zone = (await playRooms(file)).world.zones.get('hall');
  expect(zone.tileAt(0, 0).id).not.toBe(zone.tileAt(CELL, 0).id);
});

test('a game starts at the start entry, and a door takes one update', async () => {
  const { world, camera } = await playRooms(corridor({ hall: [], den: [], far: [] }));
  const states = () => [...world.zones.values()].map(({ state }) => state);
  expect(cellOf(camera.player)).toEqual([3, 2]);
  expect(states()).toEqual(['attached', 'loaded', 'unloaded']);

  camera.take(world.entity('hall#exit:east'));
  world.update(16);
  expect(states().slice(0, 2)).toEqual(['loaded', 'attached']);
  expect(cellOf(camera.player)).toEqual([1, 2]);
});

test('walls are solid, and an exit has its own props beside the route', async () => {
  const props = JSON.parse('{ "__proto__": 1, "constructor": 2 }');
  const { world } = await playRooms(
    fileOf(hall({ exits: [east('hall', { props, oneWay: true })] })),
  );
  const zone = world.zones.get('hall');
  expect([zone.isSolidAt(8, 8), zone.isSolidAt(24, 24)]).toEqual([true, false]);
  expect(JSON.stringify(world.entity('hall#exit:east').props)).toBe(
    '{"__proto__":1,"constructor":2,"to":"hall","oneWay":true}',
  );
});

test('a save outlasts moving and reordering rooms and spawns', async () => {
  const before = corridor({ hall: [], den: [rat('a'), rat('b', [4, 1])] });
  const first = await playRooms(before);
  await first.go('den');
  first.world.entity('den#spawn:a').destroy();

  const den = { ...before.rooms[1], spawns: [rat('new'), rat('b', [1, 1]), rat('a', [5, 3])] };
  const after = fileOf(room('annex'), room('cellar'), den, before.rooms[0]);
  const { world, camera } = await playRooms(after, { restore: first.world.snapshot() });
  expect(world.query([], { type: 'Enemy' }).map(({ name }) => name)).toEqual(['new', 'b']);
  expect([camera.player.zone.id, ...cellOf(camera.player)]).toEqual(['den', 3, 2]);
});

test('baked, it plays the same', async () => {
  const folder = join(folderWith(), 'out');
  await bake(pathOf(corridor({ hall: [], den: [rat()] })), folder);
  const { world, crypt } = await playRooms(undefined, { source: baked(folder) });
  expect(await crypt.arrivalPointOf(world.entity('hall#exit:east'))).toEqual({ x: 168, y: 40 });
  expect(crypt.isCleared('den')).toBe(false);
});

test.each([
  ['{ "rooms": [', 'is not valid JSON'],
  [fileOf(), 'rooms: needs a room'],
  [fileOf(room('den')), 'start.room: there is no room "hall"'],
  [fileOf(room('hall')), 'start.entry: room "hall" has no entry "gate"'],
  [fileOf(hall({ exit: [] })), 'rooms.0.exit: is not a field'],
  [fileOf(hall({ spawns: [{ type: 'Rat', at: [1, 1] }] })), 'rooms.0.spawns.0.name: is missing'],
  [fileOf(hall({ spawns: [rat('a#b')] })), 'must not hold a "#"'],
  [fileOf(hall({ spawns: [rat(), rat()] })), 'room "hall", spawn "rat": another spawn'],
  [fileOf(hall({ exits: [east('den', { size: [2, 1] })] })), 'exit "east": it reaches outside'],
  [fileOf(hall({ terrain: ['..', '.?'] })), 'room "hall", row 1, column 1: "?" is not in'],
])('bad file %# is refused with its place and cause', async (content, message) => {
  await expect(readAll(content)).rejects.toThrow(message);
});

test('two rooms with one id keep the world from opening', async () => {
  await expect(playRooms(fileOf(hall(), hall()))).rejects.toMatchObject({ code: 'duplicate-id' });
});

test('a damaged file is read or refused, and nothing else', async () => {
  const exits = [west('hall', { entry: 'gate', size: [1, 1], tile: 2, props: { key: 'red' } })];
  const json = {
    ...fileOf(hall(), room('den', { exits, spawns: [rat()] })),
    tileSize: 8,
    tileset: 'a.png',
  };
  json.legend['#'] = { tile: [0, 1], color: '#101010', solid: true };
  await expectReadOrRefused(mutatedJson(json), readAll, 1500);
  await expectReadOrRefused(mutatedBytes(Buffer.from(JSON.stringify(json))), readAll, 1000);
});

test('a character of `entities` places a spawn on its ground', async () => {
  const entities = {
    r: { type: 'Rat' },
    U: { type: 'Urn', name: 'urn', on: '#', props: { gold: 3 } },
  };
  const drawn = (...terrain) => ({ ...fileOf(hall({ terrain })), entities });
  const { world } = await playRooms(drawn('#r..U', '#.r..', '#....'));
  const rats = world.query([], { type: 'Rat' });
  expect(rats.map(({ id }) => id)).toEqual(['hall#spawn:Rat@1,0', 'hall#spawn:Rat@2,1']);
  const urn = world.entity('hall#spawn:urn');
  expect([cellOf(urn), urn.props]).toEqual([[4, 0], { gold: 3 }]);
  expect([...rats, urn].map(({ x, y, zone }) => zone.isSolidAt(x, y))).toEqual([
    false,
    false,
    true,
  ]);

  await expect(readAll(drawn('U...U', '.....', '.....'))).rejects.toThrow('spawn "urn": another');
  const floating = {
    ...drawn('r....', '.....', '.....'),
    entities: { r: { type: 'Rat', on: '?' } },
  };
  await expect(readAll(floating)).rejects.toThrow('row 0, column 0: "r" stands on "?"');
  const both = { ...floating, legend: { r: {}, '.': {} } };
  await expect(readAll(both)).rejects.toThrow('"r" is both a tile and an entity');
});

test.each([[{ auto: '16' }], [[0, { oneof: [1] }]], [null]])(
  'the tile %j is refused with what a tile may be',
  async (tile) => {
    const json = fileOf(hall());
    json.legend['#'].tile = tile;
    await expect(readAll(json)).rejects.toThrow('legend.#.tile: must be a tile number, { "oneOf"');
  },
);
