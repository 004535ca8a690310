import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { component, openWorld } from '../../../src/node.ts';
import { dungeon, roomsFile } from '../../../src/rooms/node.ts';
import { ldtk } from '../../../src/sources/ldtk/node.ts';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { folderWith } from '../../support/folder.js';
import { entity, field, layer, level, project } from '../../support/ldtk.js';
import { corridor, pathOf, playRooms, rat } from '../../support/rooms.js';
import { objectLayer, tmx } from '../../support/tiled.js';

const LONG = corridor({ hall: [], den: [rat()], a: [], b: [], lair: [rat()] });
const middleOf = ({ origin }) => ({ x: origin.x + 56, y: origin.y + 40 });

test('it gives the start, rooms by id and by exit, and where an exit comes out', async () => {
  const { world, crypt, camera } = await playRooms(LONG);
  expect(crypt.startRoom.id).toBe('hall');
  expect(await crypt.startPoint()).toEqual({ x: camera.player.x, y: camera.player.y });
  const onwards = world.entity('den#exit:east');
  const a = crypt.roomBehind(onwards);
  expect([a, a.state]).toEqual([crypt.rooms.get('a'), 'unloaded']);
  expect(await crypt.arrivalPointOf(onwards)).toEqual({ x: a.origin.x + 24, y: a.origin.y + 40 });
  expect(() => crypt.isCleared('attic')).toThrow('the dungeon has no room "attic"');
});

test('a room that was never loaded is unknown until it is checked', async () => {
  const { crypt, pass } = await playRooms(LONG);
  const answers = () => ['hall', 'den', 'b', 'lair'].map((id) => crypt.isCleared(id));
  expect(answers()).toEqual([true, false, undefined, undefined]);
  expect([await crypt.checkCleared('b'), await crypt.checkCleared('lair')]).toEqual([true, false]);
  await pass();
  expect(crypt.rooms.get('lair').state).toBe('unloaded');
  expect(answers()).toEqual([true, false, true, false]);
});

test('a cleared room is known while unloaded and across saves, and a new game forgets it', async () => {
  const { world, crypt, events, go, killAll } = await playRooms(LONG);
  const fresh = world.snapshot();
  await go('den');
  killAll();
  await go('lair');
  expect([crypt.rooms.get('den').state, crypt.isCleared('den')]).toEqual(['unloaded', true]);
  expect(events).toEqual(['cleared den']);

  const later = await playRooms(LONG, { restore: world.snapshot() });
  expect(later.crypt.isCleared('den')).toBe(true);
  await later.go('den');
  expect(later.world.query([], { type: 'Enemy' })).toEqual([]);
  expect(later.events).toEqual([]);

  await world.restore(fresh);
  expect([crypt.isCleared('den'), crypt.isCleared('lair')]).toEqual([false, undefined]);
});

test('a wave that is spawned as the last enemy dies keeps the room from being cleared', async () => {
  const { world, crypt, events, pass, killAll } = await playRooms(corridor({ hall: [rat()] }));
  const stop = world.on('destroyed', () => world.spawn('Enemy', middleOf(crypt.startRoom)));
  killAll();
  await pass();
  expect(events).toEqual([]);

  stop();
  const stopWaves = crypt.on('cleared', (room) => world.spawn('Enemy', middleOf(room)));
  killAll();
  await pass();
  expect(events).toEqual(['cleared hall']);

  stopWaves();
  killAll();
  await pass();
  expect(events).toEqual(['cleared hall', 'cleared hall', 'completed']);
});

test('so does one whose last enemy dies in a hook, before the plugin has its turn', async () => {
  const update = vi.fn();
  const prefabs = { Enemy: [component('Health', {}, { update })] };
  const game = await playRooms(corridor({ hall: [rat()] }), { prefabs });
  const { world, crypt, events, pass, killAll } = game;
  world.on('destroyed', () => world.spawn('Enemy', middleOf(crypt.startRoom)));
  update.mockImplementationOnce(killAll);
  await pass();
  expect([world.entity('hall#spawn:rat'), events]).toEqual([undefined, []]);
});

test.each(['before', 'after'])(
  'a locked door stays shut for the next wave when a plugin %s the dungeon kills the last enemy',
  async (order) => {
    const json = corridor({ hall: [rat()], den: [] });
    json.rooms[0].exits[0].lockedUntilCleared = true;
    const crypt = dungeon();
    const sword = { update: vi.fn() };
    const plugins = order === 'before' ? [sword, crypt] : [crypt, sword];
    const { world, camera, events, pass, killAll } = await playRooms(json, { crypt, plugins });
    crypt.on('cleared', (room) => world.spawn('Enemy', middleOf(room)));
    const door = world.entity('hall#exit:east');
    camera.player.moveTo(door.x, door.y);
    await pass();
    sword.update.mockImplementationOnce(killAll);
    await pass();
    expect([camera.player.zone.id, events]).toEqual(['hall', ['cleared hall']]);
  },
);

test('empty rooms that nobody visited do not block completion, which happens once', async () => {
  const json = corridor({ hall: [rat()], a: [], b: [], c: [] });
  const { world, crypt, events, pass, killAll } = await playRooms(json);
  expect(crypt.isCleared('c')).toBeUndefined();
  killAll();
  await pass();
  expect(events).toEqual(['cleared hall', 'completed']);
  expect(crypt.rooms.get('c').state).toBe('unloaded');

  const later = await playRooms(json, { restore: world.snapshot() });
  expect([later.crypt.isCompleted, later.events]).toEqual([true, []]);
});

test('an enemy in a room that nobody visited does block it', async () => {
  const { crypt, events, go, killAll, pass } = await playRooms(LONG);
  await go('den');
  killAll();
  await pass();
  expect([crypt.isCompleted, crypt.isCleared('lair')]).toEqual([false, false]);
  await go('lair');
  killAll();
  await pass();
  expect(events).toEqual(['cleared den', 'cleared lair', 'completed']);
});

test('a save made between the last blow and the next update still announces', async () => {
  const json = corridor({ hall: [rat()] });
  const { world, killAll } = await playRooms(json);
  killAll();
  const later = await playRooms(json, { restore: world.snapshot() });
  expect(later.events).toEqual(['cleared hall', 'completed']);
});

test('an enemy that flees to an unloaded room counts there', async () => {
  const { world, crypt, events, pass } = await playRooms(corridor({ hall: [rat()], a: [], b: [] }));
  expect(await crypt.checkCleared('b')).toBe(true);
  await pass();
  const { x, y } = middleOf(crypt.rooms.get('b'));
  world.entity('hall#spawn:rat').moveTo(x, y);
  await pass();
  expect([crypt.isCleared('b'), events]).toEqual([false, ['cleared hall']]);
});

test('a room that cannot load is not taken for cleared', async () => {
  const json = corridor({ hall: [], a: [], b: [rat(), rat()] });
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { crypt, events } = await playRooms(json);
  await expect(crypt.checkCleared('b')).rejects.toMatchObject({ code: 'duplicate-id' });
  expect([crypt.isCleared('b'), events]).toEqual([undefined, []]);
});

test('behind a door in a Tiled overworld, it waits until somebody goes in', async () => {
  const to =
    '<properties><property name="to" value="crypt/hall"/><property name="entry" value="gate"/></properties>';
  const door = `<object id="1" type="Exit" width="4" height="4">${to}</object>`;
  const land = tiled(join(folderWith({ 'land.tmx': tmx(objectLayer(door)) }), 'land.tmx'));
  const source = [land, roomsFile(pathOf(corridor({ hall: [], den: [] })), { name: 'crypt' })];
  const crypt = dungeon({ space: 'crypt' });
  const { world, camera, events, pass } = await playRooms(undefined, { source, crypt });
  expect([[...crypt.rooms.keys()], events]).toEqual([['crypt/hall', 'crypt/den'], []]);
  camera.take(world.entity('land#1'));
  await pass();
  expect([camera.space, events]).toEqual(['crypt', ['completed']]);
});

test('LDtk levels are rooms too, and any can be the start', async () => {
  const holding = (...entityInstances) => ({
    layerInstances: [layer('Entities', { entityInstances })],
  });
  const door = entity('Exit', { fieldInstances: [field('to', 'String', 'Den')] });
  const levels = [
    level('Hall', holding(door, entity('Enemy', { px: [32, 0] }))),
    level('Den', { uid: 8, worldX: 200, ...holding(entity('PlayerSpawn')) }),
  ];
  const source = ldtk(join(folderWith({ 'a.ldtk': project({ levels }) }), 'a.ldtk'));
  const { world, crypt, events, killAll, pass } = await playRooms(undefined, {
    source,
    crypt: dungeon({ start: 'Den' }),
  });
  expect(crypt.roomBehind(world.entity('iid-Exit'))).toBe(crypt.startRoom);
  expect(await crypt.startPoint()).toEqual({ x: 208, y: 8 });
  killAll();
  await pass();
  expect(events).toEqual(['cleared Hall', 'completed']);
});

test('a wrong space, a missing world and a second world are errors that say so', async () => {
  await expect(playRooms(LONG, { crypt: dungeon({ space: 'cave' }) })).rejects.toThrow(
    'the spaces are: main',
  );
  expect(() => dungeon().startRoom).toThrow('give it to openWorld()');
  const { crypt } = await playRooms(LONG);
  await expect(playRooms(LONG, { crypt })).rejects.toThrow('serves one world');
  expect(crypt.startRoom.id).toBe('hall');
});

test('given to a new world after its own has ended, it starts afresh', async () => {
  const json = corridor({ hall: [rat()] });
  const { world, crypt, killAll, pass } = await playRooms(json);
  killAll();
  await pass();
  world.dispose();
  await playRooms(json, { crypt });
  expect([crypt.isCompleted, crypt.isCleared('hall')]).toEqual([false, false]);
});

test('an enemy that is spawned into an unloaded room counts at once', async () => {
  const { world, crypt, pass } = await playRooms(LONG);
  expect(await crypt.checkCleared('b')).toBe(true);
  await pass();
  const b = crypt.rooms.get('b');
  world.spawn('Enemy', middleOf(b));
  world.update(16);
  expect([b.state, crypt.isCleared('b')]).toEqual(['unloaded', false]);
});

test('a wave that a restored death has yet to spawn keeps the room from being cleared', async () => {
  const { world, crypt, events, pass, killAll } = await playRooms(corridor({ hall: [rat()] }));
  world.on('destroyed', () => world.spawn('Enemy', middleOf(crypt.startRoom)));
  killAll();
  world.checkpoint();
  let isRestored = false;
  const restoring = world.respawn().finally(() => (isRestored = true));
  while (!isRestored) {
    world.update(16);
    await new Promise(setImmediate);
  }
  await restoring;
  await pass();
  expect([events, crypt.isCleared('hall')]).toEqual([[], false]);
});

test('a room that is loaded, and waits to attach for an enemy’s last hooks, is not cleared', async () => {
  const json = corridor({ hall: [rat()] });
  const first = await playRooms(json);
  first.world.on('destroyed', () => {});
  first.killAll();
  const crypt = dungeon();
  const restore = first.world.snapshot();
  const world = await openWorld({ source: roomsFile(pathOf(json)), plugins: [crypt], restore });
  onTestFinished(() => world.dispose());
  const events = [];
  for (const name of ['cleared', 'completed']) crypt.on(name, () => events.push(name));
  world.on('destroyed', () => events.push('destroyed'));
  for (let frame = 0; frame < 3; frame++) {
    world.update(16);
    await world.settled();
  }
  expect(events).toEqual([]);
  world.observe({ x: 0, y: 0, width: 64, height: 64, id: 'one' });
  await world.settled();
  world.update(16);
  expect(events).toEqual(['destroyed', 'cleared', 'completed']);
});
