import { readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { baked } from '../../../src/sources/baked/node.ts';
import { gltf } from '../../../src/sources/gltf/node.ts';
import { bake } from '../../../src/tools/bake/bake.ts';
import { check } from '../../../src/tools/check/check.ts';
import { indexModels } from '../../../src/tools/index-models.ts';
import { render } from '../../../src/tools/render/render.ts';
import { openTestWorld } from '../../support/fake-source.js';
import { folderWith, writeFiles } from '../../support/folder.js';
import { FLOOR, glb, rooms3d } from '../../support/gltf.js';
import { png } from '../../support/png.js';
import { serve } from '../../support/server.js';

const RED = png(4, 4, () => [255, 0, 0]);
const TRIGGER = { name: 'ZoneTrigger', translation: [5, 2, 5], scale: [5, 2, 5] };
const ROOM = { min: [0, 0, 0], max: [10, 4, 10] };

describe('index', () => {
  async function indexed(folder) {
    const path = join(folder, 'world.json');
    return { ...(await indexModels(folder, path)), ...JSON.parse(readFileSync(path)) };
  }

  test('takes triggers from ZoneTrigger nodes, else from the bounds, and finds stand-ins', async () => {
    const folder = folderWith({
      'room 10.glb': glb([FLOOR]),
      'room 10.standin.glb': glb([FLOOR]),
      'room 2.GLB': glb([FLOOR, TRIGGER]),
      'up/stairs.glb': glb([{ ...FLOOR, translation: [0.1, 4, -20] }]),
      '._room 2.glb': 'a Mac’s notes',
    });
    const position = [0, 0, 0];
    expect((await indexed(folder)).zones).toEqual([
      { id: 'room 2', file: 'room 2.GLB', position, triggers: [ROOM] },
      {
        id: 'room 10',
        file: 'room 10.glb',
        position,
        triggers: [{ ...ROOM, max: [10, 0.2, 10] }],
        standIn: 'room 10.standin.glb',
      },
      {
        id: 'up/stairs',
        file: 'up/stairs.glb',
        position,
        triggers: [{ min: [0.1, 4, -20], max: [10.1, 4.2, -10] }],
      },
    ]);
    expect((await check(join(folder, 'world.json'))).problems).toEqual([]);
  });

  test('makes the folder of its output, and passes over a folder that is named as a model', async () => {
    const folder = folderWith({ 'models/hall.gltf/hall.glb': glb([FLOOR]) });
    const path = join(folder, 'new/world.json');
    await indexModels(join(folder, 'models'), path);
    expect(JSON.parse(readFileSync(path)).zones).toMatchObject([
      { file: '../models/hall.gltf/hall.glb' },
    ]);
  });

  test('follows links to other folders, and none that leads back', async () => {
    const model = glb([FLOOR]);
    const root = folderWith({ 'models/up/a.glb': model, 'kit/b.glb': model, 'c.glb': model });
    const links = { shared: 'kit', self: 'models', 'up/again': 'models/up', outer: '.' };
    for (const [name, target] of Object.entries(links))
      symlinkSync(join(root, target), join(root, 'models', name), 'junction');
    const { zones } = await indexed(join(root, 'models'));
    expect(zones.map(({ id }) => id)).toEqual(['shared/b', 'up/a']);
  });

  test('run again, keeps what was written by hand and drops only what is gone', async () => {
    const mine = {
      id: 'Hall [\n1]',
      file: 'a.glb',
      position: [1, 2, 3],
      rotation: 90,
      links: ['b'],
    };
    const zones = [mine, { id: 'old', file: 'old.glb' }];
    const folder = folderWith({
      'a.glb': glb([TRIGGER]),
      'b.glb': glb([TRIGGER]),
      'world.json': { $schema: 'x', zones },
    });
    expect(await indexed(folder)).toMatchObject({
      $schema: 'x',
      removed: ['old'],
      zones: [{ ...mine, triggers: [ROOM] }, { id: 'b' }],
    });
  });

  test('knows a model again, however its path is escaped or cased', async () => {
    const root = folderWith({
      'R&D, new/hall.glb': glb([FLOOR]),
      'R&D, new/hall.standin.glb': glb([FLOOR]),
      'R&D, new/yard.glb': glb([FLOOR]),
      'world.json': { zones: [{ id: 'mine', file: 'R&D, new/Hall.glb' }] },
    });
    const path = join(root, 'world.json');
    await indexModels(join(root, 'R&D, new'), path);
    await indexModels(join(root, 'R&D, new'), path);
    expect(JSON.parse(readFileSync(path)).zones).toMatchObject([
      { id: 'mine', standIn: 'R&D, new/hall.standin.glb' },
      { id: 'yard' },
    ]);
  });

  test('follows a model that is exported in another format, and a stand-in that is deleted', async () => {
    const zones = [
      { id: 'a', file: 'a.gltf' },
      { id: 'b', file: 'b.glb', standIn: 'b.standin.glb' },
    ];
    const folder = folderWith({
      'a.glb': glb([FLOOR]),
      'b.glb': glb([FLOOR]),
      'world.json': { zones },
    });
    expect((await indexed(folder)).zones.map(({ file }) => file)).toEqual(['b.glb', 'a.glb']);
    expect((await check(join(folder, 'world.json'))).problems).toEqual([]);
  });

  test('changes nothing where a model is broken, or the output is something else', async () => {
    const folder = folderWith({ 'a.glb': glb([FLOOR]), 'world.json': '{"mine":1}' });
    await expect(indexed(folder)).rejects.toThrow(/world\.json, zones: is missing/);
    expect(readFileSync(join(folder, 'world.json'), 'utf8')).toBe('{"mine":1}');
    rmSync(join(folder, 'world.json'));
    writeFiles(folder, { 'b.glb': glb([FLOOR]).subarray(0, 99) });
    await expect(indexed(folder)).rejects.toThrow(/b\.glb: is cut short/);
    expect(readdirSync(folder)).toEqual(['a.glb', 'b.glb']);
    await expect(indexed(folderWith())).rejects.toThrow(/holds no .glb or .gltf file/);
  });

  test.each(['a.glb', 'gone'])('asks for a folder in place of %s', async (name) => {
    const path = join(folderWith({ 'a.glb': glb([FLOOR]) }), name);
    await expect(indexed(path)).rejects.toThrow(`${name} is not a folder; give the folder`);
  });
});

test('check names each node whose `solid` is text, once', async () => {
  const grass = { ...FLOOR, name: 'Grass', extras: { solid: 'false' } };
  const crate = { name: 'Crate', extras: { class: 'Crate', solid: 'true' } };
  const folder = folderWith({ 'a.glb': glb([FLOOR, FLOOR, grass, crate]) });
  const { problems } = await check(join(folder, 'a.glb'));
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('object a#Crate: solid is the text "true"'),
    expect.stringContaining('node "Grass": solid is the text "false"'),
  ]);
});

test('check reports every problem of a 3D world', async () => {
  const nameless = { extras: { class: 'Chest' } };
  const door = { name: 'Door', extras: { class: 'Exit', to: 'nowhere' } };
  const entry = (name, translation) => ({ name, extras: { class: 'Entry' }, translation });
  const twin = (name) => ({ name, extras: { class: 'Chest', id: 'gold' } });
  const rooms = {
    '0,0,0': {
      nodes: [nameless, door, entry('High', [5, 9, 5]), entry('Out', [5, 1, 25])],
      links: ['x'],
    },
    '0,0,1': { floor: { ...FLOOR, image: 'gone.png' }, standIn: 'far.glb' },
    '0,0,2': { floor: { ...FLOOR, image: RED.subarray(0, 40) } },
    '0,0,3': {
      floor: { ...FLOOR, image: RED },
      nodes: [{ ...TRIGGER, scale: [1, 1, 1] }, twin('A'), twin('A.001')],
    },
  };
  const report = await check(join(folderWith(rooms3d([1, 1, 4], (id) => rooms[id])), 'world.json'));
  expect(
    report.problems.map(
      ({ severity, code, message }) => `${severity} ${code} ${message.split(':')[0]}`,
    ),
  ).toEqual([
    'error broken-link 0,0,0.glb, zone "0,0,0"',
    'error missing-file gone.png',
    'error missing-file far.glb',
    'error bad-file 0,0,2.glb, an embedded image',
    'error duplicate-id 0,0,3.glb, node 3',
    'error unknown-target 0,0,0.glb, zone "0,0,0", exit "Door"',
    'error entry-in-wall 0,0,0.glb, zone "0,0,0", entry "Out"',
    'warning missing-id 0,0,0.glb, node 1',
    'warning stale-triggers world.json, zone "0,0,3"',
  ]);
  expect(report.zones[3]).toMatchObject({ bounds: { z: 30, depth: 10 }, tiles: 0, imageBytes: 64 });
});

test('a baked 3D world has the same zones and entities, and stores a shared image once', async () => {
  const chest = { name: 'Chest', extras: { class: 'Chest' }, translation: [2, 1, 3] };
  const roomOf = (id) => ({
    floor: { ...FLOOR, image: id === '0,0,0' ? 'red.png' : RED },
    nodes: [chest],
    rotation: id === '0,1,1' ? 90 : 0,
    standIn: 'far.glb',
  });
  const folder = folderWith({
    ...rooms3d([1, 2, 2], roomOf),
    'red.png': RED,
    'far.glb': glb([FLOOR]),
  });
  await bake(join(folder, 'world.json'), join(folder, 'out'));

  async function summaryOf(source) {
    const { world } = await openTestWorld({ source });
    const zones = [...world.zones.values()];
    for (const zone of zones) zone.pin();
    await world.settled();
    return zones.map(({ id, origin, bounds, triggers, entities, entry }) => {
      const places = [...entities].map(({ id, x, y, z }) => [id, x, y, z]);
      return { id, origin, bounds, triggers, places, hasStandIn: entry.standIn !== undefined };
    });
  }
  expect(await summaryOf(baked(join(folder, 'out')))).toEqual(
    await summaryOf(gltf(join(folder, 'world.json'))),
  );
  expect(readdirSync(join(folder, 'out')).filter((name) => name.endsWith('.png'))).toHaveLength(1);
  expect((await check(join(folder, 'out'))).problems).toEqual([]);
});

test('check and bake read a 3D world file from a server', async () => {
  const files = rooms3d([2, 1, 1], () => ({ floor: { ...FLOOR, image: 'red.png' } }));
  const folder = folderWith({ ...files, 'red.png': RED });
  const origin = await serve(({ url }, response) =>
    response.end(readFileSync(join(folder, decodeURIComponent(url)))),
  );
  const zones = ['0,0,0', '1,0,0'].map((id) => ({ id, imageBytes: 64 }));
  expect(await check(`${origin}/world.json`)).toMatchObject({ zones, problems: [] });

  await bake(`${origin}/world.json`, join(folder, 'fetched'));
  await bake(join(folder, 'world.json'), join(folder, 'read'));
  // Files are named by their content, which must not tell where the world was read from.
  expect(readdirSync(join(folder, 'fetched'))).toEqual(readdirSync(join(folder, 'read')));
});

test('render refuses a 3D world, and says what to use', () =>
  expect(render(join(folderWith(rooms3d([1, 1, 1])), 'world.json'))).rejects.toThrow(
    /is a 3D world.*zonekit play/,
  ));
