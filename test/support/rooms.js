import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Enemy, openWorld, rooms } from '../../src/node.ts';
import { dungeon, roomsFile } from '../../src/rooms/node.ts';
import { folderWith } from './folder.js';

export const CELL = 16;

/** Seven cells by five, with a gap in the west wall and one in the east wall. */
export function room(id, more) {
  return { id, terrain: ['#######', '#.....#', '.......', '#.....#', '#######'], ...more };
}

export const west = (to, more) => ({ name: 'west', at: [0, 2], to, ...more });
export const east = (to, more) => ({ name: 'east', at: [6, 2], to, ...more });
export const rat = (name = 'rat', at = [3, 1]) => ({ name, type: 'Enemy', at });
export const GATE = { name: 'gate', at: [3, 2] };

/** A rooms file that starts at the gate of `hall`. */
export function fileOf(...list) {
  const legend = { '#': { solid: true }, '.': {} };
  return { legend, start: { room: 'hall', entry: 'gate' }, rooms: list };
}

/** Rooms in a row from `hall`, each given as its id and its spawns. */
export function corridor(spawnsById) {
  const ids = Object.keys(spawnsById);
  const list = ids.map((id, at) => {
    const exits = [west(ids[at - 1]), east(ids[at + 1])].filter(({ to }) => to);
    return room(id, { exits, entries: [GATE], spawns: spawnsById[id] });
  });
  return fileOf(...list);
}

export const pathOf = (json, others) =>
  join(folderWith({ 'rooms.json': json, ...others }), 'rooms.json');

/** A game that has started. `events` lists what its dungeon has announced. */
export async function playRooms(json, { crypt = dungeon(), ...options } = {}) {
  const source = options.source ?? roomsFile(pathOf(json));
  const world = await openWorld({ policy: rooms(), plugins: [crypt], ...options, source });
  onTestFinished(() => world.dispose());
  const events = [];
  crypt.on('cleared', ({ id }) => events.push(`cleared ${id}`));
  crypt.on('completed', () => events.push('completed'));
  const camera = world.observe({ x: 0, y: 0, width: 64, height: 64, id: 'one', player: 'Hero' });

  /** Long enough for whatever is no longer wanted to unload. */
  async function pass() {
    for (let step = 0; step < 3; step++) {
      await world.settled();
      world.update(60_000);
    }
  }
  async function go(id) {
    camera.travel(id);
    await pass();
  }
  function killAll() {
    for (const enemy of world.query(Enemy)) enemy.destroy();
  }

  await go();
  return { world, crypt, camera, events, pass, go, killAll };
}
