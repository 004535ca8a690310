import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { homes } from '../../../src/homes/node.ts';
import { Enemy, openWorld, rooms, seamless } from '../../../src/node.ts';
import { dungeon, roomsFile } from '../../../src/rooms/node.ts';
import { openSaves } from '../../../src/slots/node.ts';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { folderWith } from '../../support/folder.js';
import { HOUSE_FILES, Lid } from '../../support/plans.js';
import { east, fileOf, GATE, rat, room, west } from '../../support/rooms.js';
import { tmj } from '../../support/tiled.js';

const SIDE = 160;

function field(...objects) {
  const layers = [{ type: 'objectgroup', id: 1, name: 'objects', objects }];
  return tmj({ width: 10, height: 10, layers });
}

function door(name, [key, value]) {
  const properties = [{ name: key, type: 'string', value }];
  return { id: 1, name, type: 'Exit', x: 64, y: 64, width: 16, height: 16, properties };
}

const placed = (fileName, x) => ({ fileName, x, y: 0, width: SIDE, height: SIDE });

const FILES = {
  ...HOUSE_FILES,
  'land.world': { type: 'world', maps: [placed('west.tmj', 0), placed('east.tmj', SIDE)] },
  'west.tmj': field(door('cave', ['to', 'crypt/hall']), {
    id: 2,
    type: 'PlayerSpawn',
    point: true,
    x: 140,
    y: 20,
  }),
  'east.tmj': field(door('porch', ['home', 'house'])),
  'crypt.json': fileOf(
    room('hall', { entries: [GATE], exits: [west('land/west'), east('den')] }),
    room('den', { exits: [west('hall', { lockedUntilCleared: true })], spawns: [rat()] }),
  ),
};

/** Starts the game as a page would: from its save, if there is one. */
async function play(folder) {
  const saves = await openSaves(join(folder, 'saves'));
  const crypt = dungeon({ space: 'crypt' });
  const houses = homes({ plans: join(folder, 'plans') });
  const world = await openWorld({
    source: [
      tiled(join(folder, 'land.world'), { name: 'land' }),
      roomsFile(join(folder, 'crypt.json'), { name: 'crypt' }),
    ],
    policy: { land: seamless(), crypt: rooms() },
    plugins: [crypt, houses],
    prefabs: { Chest: [Lid] },
    restore: (await saves.load('auto'))?.snapshot,
  });
  onTestFinished(() => world.dispose());
  const house = await houses.create('house', { floors: 3, door: { to: 'land/east' } });
  const camera = world.observe({ x: 0, y: 0, width: 96, height: 96, id: 'one', player: 'Hero' });
  camera.travel();

  /** Lets everything load and unload, and gives the zones that are attached. */
  async function attached() {
    for (let step = 0; step < 3; step++) {
      await world.settled();
      world.update(60_000);
    }
    const zones = [...world.zones.values()].filter(({ state }) => state === 'attached');
    return zones.map(({ id }) => id);
  }

  function walkOnto(name) {
    const exit = world.query([], { type: 'Exit' }).find((entity) => entity.name === name);
    const { x, y, width, height } = exit.bounds;
    camera.player.moveTo(x + width / 2, y + height / 2);
    return attached();
  }

  return { world, crypt, house, camera, attached, walkOnto, save: () => saves.save('auto', world) };
}

test('an overworld, a dungeon and a house are one game, with one save', async () => {
  const folder = folderWith(FILES);
  const first = await play(folder);
  expect(await first.attached()).toEqual(['land/west', 'land/east']);
  expect(await first.walkOnto('cave')).toEqual(['crypt/hall']);
  expect(await first.walkOnto('east')).toEqual(['crypt/den']);
  expect(await first.walkOnto('west')).toEqual(['crypt/den']);
  for (const enemy of first.world.query(Enemy)) enemy.destroy();
  first.camera.player.moveTo(first.camera.player.x + 32, first.camera.player.y);
  await first.attached();
  expect(await first.walkOnto('west')).toEqual(['crypt/hall']);
  expect(await first.walkOnto('west')).toContain('land/west');

  first.camera.travel('land/east', { at: { x: SIDE + 20, y: 20 } });
  await first.attached();
  expect(await first.walkOnto('porch')).toEqual(['house/0']);
  expect(await first.walkOnto('up')).toEqual(['house/1']);
  first.world.entity('house/1#chest').get(Lid).open = true;
  await first.save();
  await first.house.removeFloor(2);
  await first.save();

  const second = await play(folder);
  expect(await second.attached()).toEqual(['house/1']);
  expect(second.house.spaces).toEqual(['house/0', 'house/1']);
  expect(second.world.entity('house/1#chest').get(Lid).open).toBe(true);
  expect([second.crypt.isCleared('crypt/den'), second.crypt.isCompleted]).toEqual([true, true]);
  expect(await second.walkOnto('down')).toEqual(['house/0']);
  expect(await second.walkOnto('door')).toContain('land/east');
  expect(second.world.query([], { type: 'Hero' })).toEqual([second.camera.player]);
});
