import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { check } from '../../../src/tools/check/check.ts';
import { LiveWorld } from '../../../src/tools/play/live-world.ts';
import { openTestWorld } from '../../support/fake-source.js';
import { folderWith, writeFiles } from '../../support/folder.js';
import { serve } from '../../support/server.js';
import {
  csvLayer,
  objectLayer,
  openTiled,
  readZone,
  sheet,
  tmj,
  tmx,
} from '../../support/tiled.js';

const member = (name, type, value, propertyType) => ({ name, type, value, propertyType });
const classOf = (name, useAs, ...members) => ({ name, type: 'class', useAs, members });

const PROJECT = {
  folders: ['.'],
  propertyTypes: [
    { name: 'Metal', type: 'enum', storageType: 'string', values: ['Iron', 'Gold'] },
    classOf('Chest', ['object'], member('coins', 'int', 5), member('open', 'bool', false)),
    classOf('Chest', ['tile'], member('coins', 'int', 1), member('solid', 'bool', true)),
    classOf('Cave', ['map', 'layer', 'tileset'], member('echo', 'file', 'sounds/drip.ogg')),
    classOf(
      'Lock',
      ['property'],
      member('glow', 'color', '#ff102030'),
      member('key', 'object', 0),
      member('metal', 'string', 'Iron', 'Metal'),
    ),
    classOf('Door', ['object'], member('lock', 'class', { metal: 'Gold' }, 'Lock')),
  ],
};

const NAMING = { name: 'project', type: 'file', value: 'game.tiled-project' };
const CHEST = tmx(objectLayer('<object id="1" type="Chest"/>'));

const inProject = (map, project = PROJECT) => ({
  'w.world': { maps: [{ fileName: 'maps/a.map' }], properties: [NAMING] },
  'maps/a.map': map,
  'game.tiled-project': project,
});

const propsOfObjects = async (files) => (await readZone(files)).objects.map(({ props }) => props);

describe('the defaults of a class', () => {
  test('lie under the properties of the tile, the template and the object', async () => {
    const tiles = `<tile id="0" type="Chest"/>
      <tile id="1" type="Chest"><properties><property name="coins" type="int" value="7"/></properties></tile>`;
    const objects = `<object id="1" type="Chest"/><object id="2" gid="1"/><object id="3" gid="2"/>
      <object id="4" template="rich.tx"/><object id="5" gid="1" type="Crate"/>
      <object id="6" class="Chest"><properties><property name="open" type="bool" value="true"/></properties></object>`;
    const rich = { type: 'Chest', properties: [{ name: 'coins', type: 'int', value: 99 }] };
    const files = {
      ...inProject(tmx(sheet(tiles) + objectLayer(objects))),
      'maps/rich.tx': { object: rich },
    };
    expect(await propsOfObjects(files)).toEqual([
      { coins: 5, open: false },
      { coins: 5, open: false },
      { coins: 7, open: false },
      { coins: 99, open: false },
      {},
      { coins: 5, open: true },
    ]);
  });

  test.each([
    [member('links', 'string', 'maps/b'), [], ['maps/b']],
    [member('links', 'file', 'maps/b.tmx'), [], ['maps/b']],
    [member('links', 'string', 'maps/b'), [member('links', 'string', 'maps/c')], ['maps/c']],
  ])('give a map its links: %j under %j', async (usual, properties, links) => {
    const project = { ...PROJECT, propertyTypes: [classOf('Hub', ['map'], usual)] };
    const zone = await readZone(inProject(tmj({ class: 'Hub', properties }), project));
    expect(zone.links).toEqual(links);
  });

  test('reach maps, layers, tilesets, tiles and collision shapes, with paths from the project', async () => {
    const tile =
      '<tile id="0" type="Chest"><objectgroup><object type="Chest" width="4"/></objectgroup></tile>';
    const cave = { class: 'Cave' };
    const zone = await readZone(
      inProject(tmx(sheet(tile, cave) + csvLayer('1,0,0,0', cave), cave)),
    );
    for (const { props } of [zone, zone.layers[0], zone.tilesets[0]]) {
      expect(props).toEqual({ echo: 'sounds/drip.ogg' });
    }
    const { props, collision } = zone.tilesets[0].details.get(0);
    expect(props).toEqual({ coins: 1, solid: true });
    expect(collision[0].props).toEqual({ coins: 5, open: false });
  });

  test('fill a property of a class, and give its members in JSON their types', async () => {
    const xml = `<object id="1" type="Door"/><object id="2"><properties>
      <property name="lock" type="class" propertytype="Lock"><properties>
        <property name="glow" type="color" value="#80ff0000"/><property name="key" type="object" value="1"/>
      </properties></property></properties></object>`;
    const value = { glow: '#80ff0000', key: 1 };
    const properties = [{ name: 'lock', type: 'class', propertytype: 'Lock', value }];
    const objects = [
      { id: 1, type: 'Door' },
      { id: 2, properties },
    ];
    for (const map of [
      tmx(objectLayer(xml)),
      tmj({ layers: [{ type: 'objectgroup', objects }] }),
    ]) {
      expect(await propsOfObjects(inProject(map))).toEqual([
        { lock: { glow: '#102030', key: null, metal: 'Gold' } },
        { lock: { glow: '#ff000080', key: { $ref: 'maps/a#1', zone: 'maps/a' }, metal: 'Iron' } },
      ]);
    }
  });

  test('leave a member in JSON as it was saved, where its type has changed since', async () => {
    const members = [
      member('metal', 'int', 0, 'Metal'),
      member('wood', 'string', 'Oak', 'Wood'),
      member('key', 'object', 0),
      member('sound', 'file', ''),
      member('trap', 'class', {}, 'Trap'),
      member('pins', 'list', []),
    ];
    const project = { propertyTypes: [classOf('Lock', ['property'], ...members)] };
    const value = { metal: 'Gold', wood: 1, key: 'brass', sound: 7, trap: true, pins: 3 };
    const properties = [{ name: 'lock', type: 'class', propertytype: 'Lock', value }];
    const { props } = await readZone(inProject(tmj({ properties }), project));
    expect(props).toEqual({ lock: value });
  });

  test.each([-1, 0.5])('leave %d as it is, in a member that has become an object', async (key) => {
    const project = { propertyTypes: [classOf('Lock', ['property'], member('key', 'object', 0))] };
    const properties = [{ name: 'lock', type: 'class', propertytype: 'Lock', value: { key } }];
    const { props } = await readZone(inProject(tmj({ properties }), project));
    expect(props).toEqual({ lock: { key } });
  });

  test.each([
    ['{"folders": [', /game\.tiled-project: is not valid JSON/],
    [
      {
        propertyTypes: [
          classOf('Chest', ['object', 'property'], member('in', 'class', {}, 'Chest')),
        ],
      },
      /game\.tiled-project, class "Chest": the nesting/,
    ],
    [
      { propertyTypes: [classOf('Chest', ['object'], member('coins', 'int', 'many'))] },
      /game\.tiled-project, class "Chest", property "coins": its value does not fit/,
    ],
  ])('fail the zone where the project is broken (%#)', (project, message) =>
    expect(readZone(inProject(CHEST, project))).rejects.toThrow(message),
  );
});

describe('the project', () => {
  async function zoneAt(location) {
    const { world } = await openTestWorld({ source: tiled(location) });
    const [zone] = world.zones.values();
    zone.pin();
    await world.settled();
    if (zone.error) throw zone.error;
    return zone;
  }

  const chestAt = async (location) => [...(await zoneAt(location)).entities][0].props;

  const unnamed = (more) =>
    folderWith({
      'game.tiled-project': PROJECT,
      'art/maps/w.world': { maps: [{ fileName: 'a.tmx' }] },
      'art/maps/a.tmx': CHEST,
      ...more,
    });

  test('is read once, also by a worker that has not read the index', async () => {
    const [entry] = await openTiled(inProject(CHEST)).index();
    const world = openTiled(inProject(CHEST));
    await world.zone(entry);
    expect((await world.zone(entry)).objects[0].props.coins).toBe(5);
    expect(world.reads).toEqual(['maps/a.map', 'w.world', 'game.tiled-project', 'maps/a.map']);
    expect(world.problems).toEqual([]);
  });

  test('is found on disk, past one whose folders do not hold the world', async () => {
    const other = { folders: ['sprites', 'map'], propertyTypes: [] };
    const world = join(unnamed({ 'art/other.tiled-project': other }), 'art/maps/w.world');
    expect(await chestAt(world)).toEqual({ coins: 5, open: false });
    expect((await check(world)).problems).toMatchObject([
      { code: 'unnamed-project', message: expect.stringContaining('"../../game.tiled-project"') },
    ]);
  });

  /** Serves a world as the Vite plugin and `play` do. */
  async function servedLive(path, onChange = () => {}) {
    const running = new AbortController();
    onTestFinished(() => running.abort());
    const options = { prefix: '/files', signal: running.signal, onChange };
    const live = new LiveWorld(pathToFileURL(path).href, options);
    await live.start();
    const origin = await serve(async (request, response) => {
      const [status, , body] = await live.answer(request.url);
      response.writeHead(status).end(body);
    });
    return origin + live.config.path;
  }

  test.each(['w.world', 'a.tmx'])('of %s is served to a browser with it', async (name) => {
    const location = await servedLive(join(unnamed(), 'art/maps', name));
    expect(await chestAt(location)).toEqual({ coins: 5, open: false });
  });

  test('leaves the content of a served map as it is on disk', async () => {
    const path = join(unnamed(), 'art/maps/a.tmx');
    const [served, onDisk] = [await zoneAt(await servedLive(path)), await zoneAt(path)];
    expect(served.content).toEqual(onDisk.content);
  });

  test('is noticed when it is made in a folder above, and when it no longer holds the world', async () => {
    const folder = folderWith({ 'art/maps/a.tmx': CHEST });
    const refresh = ({ paths }) => world.refresh(paths.map((path) => new URL(path, location)));
    const location = await servedLive(join(folder, 'art/maps/a.tmx'), refresh);
    const { world } = await openTestWorld({ source: tiled(location) });
    const [zone] = world.zones.values();
    zone.pin();
    await world.settled();
    async function expectChestAfter(project, props) {
      writeFiles(folder, { 'game.tiled-project': project });
      const look = async () => {
        await world.settled();
        expect(world.entity('a#1').props).toEqual(props);
      };
      await vi.waitFor(look, { timeout: 10_000 });
    }

    await expectChestAfter(PROJECT, { coins: 5, open: false });
    await expectChestAfter({ ...PROJECT, folders: ['sounds'] }, {});
  }, 30_000);
});
