import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { component } from '../../../src/node.ts';
import { gltf } from '../../../src/sources/gltf/node.ts';
import { ldtk } from '../../../src/sources/ldtk/node.ts';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { fakeSource, openTestWorld } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { rooms3d } from '../../support/gltf.js';
import { entity, layer, level, project } from '../../support/ldtk.js';
import { map, paintedWorld, tileLayer } from '../../support/painted-world.js';
import { Health, idsOf, Lid, openVillage, PREFABS, villageZones } from '../../support/village.js';

describe('a save after the author has edited the map', () => {
  test('takes the new authored values for whatever the game had not touched', async () => {
    const { world, reopen } = await openVillage();
    world.entity('0,0#2').get(Health).hp = 3;
    world.entity('1,0#2').moveTo(50, 50);
    const zones = villageZones();
    for (const { objects } of zones)
      Object.assign(objects[1], { x: 77, props: { hp: 50, max: 50 } });
    const { world: later } = await reopen({ zones });
    expect(later.entity('0,0#2')).toMatchObject({ x: 77 });
    expect(later.entity('0,0#2').get(Health)).toEqual({ hp: 3, max: 50 });
    expect(later.entity('1,0#2')).toMatchObject({ x: 50 });
    expect(later.entity('1,0#2').get(Health)).toEqual({ hp: 50, max: 50 });
  });

  test('keeps records that match nothing, for when they match again', async () => {
    const ecs = { name: 'ecs', capture: (entity) => entity.props.mood, save: () => 7 };
    const { world, goTo, reopen } = await openVillage({ plugins: [ecs] });
    world.entity('0,0#1').get(Lid).open = true;
    world.entity('0,0#2').get(Health).hp = 3;
    world.entity('0,0#2').props.mood = 'sad';
    world.entity('1,0#2').destroy();
    world.zones.get('0,0').setTile(5, 5, 'ground', null);
    await goTo(8);
    const saved = world.snapshot();

    const zones = villageZones().filter(({ id }) => id !== '1,0');
    zones[0].objects.shift();
    const between = await reopen({ zones, prefabs: {}, plugins: [] });
    await between.goTo(8);
    expect(between.world.snapshot()).toEqual(saved);
  });

  test('keeps the tile edits of a layer that is gone, for when it comes back', async () => {
    async function play(name, restore) {
      const folder = folderWith(
        paintedWorld({ mapAt: () => map(4, [{ ...tileLayer(4, () => 1), name }]) }),
      );
      const { world } = await openTestWorld({ source: tiled(join(folder, 'land.world')), restore });
      world.observe({ x: 1, y: 1, width: 2, height: 2 });
      await world.settled();
      return { world, zone: world.zones.get('maps/0_0') };
    }

    const first = await play('ground');
    first.zone.setTile(5, 5, 'ground', { id: 2 });
    const renamed = await play('soil', first.world.snapshot());
    expect(renamed.zone.tileAt(5, 5).id).toBe(0);
    renamed.zone.setTile(20, 5, 'soil', null);
    const { zone } = await play('ground', renamed.world.snapshot());
    expect([zone.tileAt(5, 5).id, zone.tileAt(20, 5).id]).toEqual([2, 0]);
  });

  test('passes what had come to a zone that is gone to the zone in its place', async () => {
    const { world, reopen } = await openVillage();
    world.spawn('Orc', { x: 150, y: 5, id: 'guard' });
    world.entity('0,0#2').moveTo(160, 5);
    const zones = villageZones();
    zones[1] = { id: 'renamed', x: 100, y: 0 };
    const { world: later } = await reopen({ zones });
    expect(idsOf(later.zones.get('renamed').entities)).toEqual(['0,0#2', 'guard']);
  });

  test('passes what is in a part that was split off to the zone there', async () => {
    const west = { ...villageZones()[0], x: -800 };
    const { world, reopen } = await openVillage({ zones: [{ ...west, width: 900 }] });
    world.spawn('Orc', { x: 50, y: 5, id: 'guard' });
    world.entity('0,0#2').moveTo(60, 5);
    world.checkpoint();
    const { world: later } = await reopen({ zones: [west, { id: 'east', x: 0, y: 0 }] });
    expect(later.zones.get('0,0').state).toBe('unloaded');
    expect(idsOf(later.zones.get('east').entities)).toEqual(['0,0#2', 'guard']);
    await later.respawn();
    expect(later.locate('guard').zone.id).toBe('east');
  });

  test.each([
    ['replaced', []],
    ['split', [{ ...villageZones()[0], x: -800 }]],
  ])('passes on what stood on the bottom edge of a map that is %s', async (_, rest) => {
    const zones = [{ ...villageZones()[0], x: -800, width: 900 }];
    const { world, reopen } = await openVillage({ zones });
    const { height } = world.zones.get('0,0').bounds;
    world.spawn('Orc', { x: 50, y: 5, id: 'guard' }).moveTo(50, height);
    const { world: later } = await reopen({ zones: [...rest, { id: 'east', x: 0, y: 0 }] });
    expect(idsOf(later.zones.get('east').entities)).toEqual(['guard']);
  });

  test.each([
    ['replaced', []],
    ['split', [{ id: '0,0', x: -800, y: 0 }]],
  ])('keeps feet out of the map below one that is %s', async (_, rest) => {
    const box = { x: 0, y: -4, width: 4, height: 4 };
    const home = { id: 'home', x: 100, y: 0, objects: [{ id: 'home#1', type: 'Orc', box }] };
    const others = [home, { id: 'south', x: 0, y: 100 }];
    const zones = [{ id: '0,0', x: -800, y: 0, width: 900 }, ...others];
    const { world } = await openVillage({ zones });
    world.entity('home#1').moveTo(50, 100);
    const restore = world.snapshot();
    const source = fakeSource([...rest, { id: 'east', x: 0, y: 0 }, ...others]);
    const { world: later } = await openTestWorld({ source, prefabs: PREFABS, restore });
    expect(later.locate('home#1').zone.id).toBe('east');
  });

  test('does not pass what stood on the left edge of a missing map to its neighbour', async () => {
    const { world, reopen } = await openVillage();
    world.spawn('Orc', { x: 100, y: 50, id: 'guard' });
    const { world: later } = await reopen({ zones: [villageZones()[0]] });
    expect(later.entity('guard')).toBeUndefined();
  });

  test('does not pass what stood near the wall of a missing 3D room to the next', async () => {
    async function open(rooms, restore) {
      const folder = folderWith(rooms3d([rooms, 1, 1], () => ({ nodes: [] })));
      const { world } = await openTestWorld({ source: gltf(join(folder, 'world.json')), restore });
      return world;
    }

    const world = await open(2);
    world.spawn('Crate', { x: 10.7, y: 1, z: 5, id: 'crate' });
    const later = await open(1, world.snapshot());
    expect(later.locate('crate').zone).toBeUndefined();
  });

  test('follows a map that is moved, though its stated size is wrong', async () => {
    const stale = { ...villageZones()[0], stated: { width: 200 } };
    const { world, reopen } = await openVillage({ zones: [stale] });
    world.entity('0,0#2').moveTo(60, 5);
    const { world: later } = await reopen({ zones: [{ ...stale, x: -20 }] });
    expect(later.entity('0,0#2').x).toBe(40);
  });

  test('is as it was if nothing is edited, though stated sizes are wrong', async () => {
    const zones = [
      { id: 'west', x: 0, y: 0, stated: { width: 50 } },
      { id: 'ground', x: 60, y: 0 },
    ];
    const { world, source } = await openVillage({ zones });
    world.spawn('Orc', { x: 5, y: 5 }).moveTo(70, 5);
    const restore = world.snapshot();
    const { world: later } = await openTestWorld({ source, restore });
    expect(later.snapshot().zones).toEqual({ west: { ...restore.zones.west, leftAtMs: 0 } });
  });

  test('keeps a change that one version of the game had as its default', async () => {
    const { world, reopen } = await openVillage();
    world.entity('0,0#1').get(Lid).open = true;
    world.entity('0,0#2').add(Lid);
    const prefabs = { Chest: [Lid.with({ open: true })], Orc: [Health, Lid] };
    const { world: later } = await (await reopen({ prefabs })).reopen({ prefabs: PREFABS });
    expect(later.entity('0,0#1').get(Lid).open).toBe(true);
    expect(later.entity('0,0#2').has(Lid)).toBe(true);

    later.entity('0,0#1').get(Lid).open = false;
    later.entity('0,0#2').remove(Lid);
    expect(later.snapshot().zones).toEqual({});
  });

  test('follows an entity that the author moved to another zone', async () => {
    const zonesWithOrcIn = (home) =>
      villageZones((id) => (id === home ? [{ id: 'iid', type: 'Orc', x: 9 }] : []));
    const { world, reopen } = await openVillage({ zones: zonesWithOrcIn('0,0') });
    world.entity('iid').get(Health).hp = 1;
    world.entity('iid').moveTo(30, 30);
    const later = await reopen({ zones: zonesWithOrcIn('5,0') });
    expect(later.world.entity('iid')).toBeUndefined();
    await later.goTo(5);
    expect(later.world.entity('iid').x).toBe(509);
    expect(later.world.entity('iid').get(Health).hp).toBe(1);
  });

  test('keeps the state of an LDtk level that is renamed and reordered', async () => {
    const chests = layer('Entities', { entityInstances: [entity('Chest', { iid: 'chest' })] });
    const cave = (name) => level(name, { iid: 'cave', uid: 1, layerInstances: [chests] });
    const field = level('Field', { iid: 'field', uid: 2 });
    async function play(levels, restore) {
      const folder = folderWith({
        'game.ldtk': project({ worldLayout: 'LinearHorizontal', levels }),
      });
      const source = ldtk(join(folder, 'game.ldtk'));
      const { world } = await openTestWorld({ source, prefabs: PREFABS, restore });
      const camera = world.observe({ x: 1, y: 1, width: 2, height: 2, id: 'camera' });
      await world.settled();
      return { world, camera };
    }

    const first = await play([cave('Cave'), field]);
    first.world.entity('chest').get(Lid).open = true;
    first.world.entity('chest').moveTo(5, 6);
    first.world.zones.get('Cave').data.lit = true;
    const { world, camera } = await play([field, cave('Grotto')], first.world.snapshot());
    const grotto = world.zones.get('Grotto');
    expect(grotto.bounds.x).toBeGreaterThan(0);
    expect(grotto).toMatchObject({ state: 'attached', data: { lit: true } });
    expect(camera.x).toBe(grotto.bounds.x + 1);
    expect(world.entity('chest')).toMatchObject({ x: grotto.bounds.x + 5, y: 6 });
    expect(world.entity('chest').get(Lid).open).toBe(true);
  });
});

describe('component versions', () => {
  const migrate = ({ hp, ...rest }, from) => ({ ...rest, hearts: hp / 2, from });
  const Hearts = component('Health', { hearts: 5, from: 0 }, { version: 2, migrate });
  const newer = { prefabs: { Orc: [Hearts] } };

  async function woundedVillage() {
    const village = await openVillage();
    village.world.entity('0,0#2').get(Health).hp = 4;
    village.world.checkpoint();
    village.world.entity('0,0#2').get(Health).hp = 2;
    return village;
  }

  test('an older save is migrated once, its checkpoint too', async () => {
    const migrated = await (await woundedVillage()).reopen(newer);
    const { world } = await migrated.reopen();
    expect(world.entity('0,0#2').get(Hearts)).toEqual({ hearts: 1, from: 1 });
    await world.respawn();
    expect(world.entity('0,0#2').get(Hearts)).toEqual({ hearts: 2, from: 1 });
  });

  test('a newer save is refused at opening', async () => {
    const migrated = await (await woundedVillage()).reopen(newer);
    await expect(migrated.reopen({ prefabs: PREFABS })).rejects.toMatchObject({
      code: 'newer-save',
    });
  });

  test('a migration that throws is named at opening', async () => {
    const Broken = component('Health', {}, { version: 2, migrate: () => JSON.parse('{') });
    const opening = (await woundedVillage()).reopen({ prefabs: { Orc: [Broken] } });
    await expect(opening).rejects.toThrow('Health cannot be migrated from version 1');
  });
});
