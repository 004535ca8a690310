import { join } from 'node:path';
import { homes, plans } from '../../src/homes/node.ts';
import { component } from '../../src/node.ts';
import { openTestWorld } from './fake-source.js';

export const Lid = component('Lid', { open: false });

/** A hall under one kitchen. The letters of `hall` are its exits: Up, down (V) and Door. */
export function plan(hall = '#UV..D#', more = {}) {
  return {
    tiles: { '#': { solid: true }, '.': {}, '+': {} },
    entities: {
      U: { type: 'Exit', name: 'up' },
      V: { type: 'Exit', name: 'down' },
      D: { type: 'Exit', name: 'door' },
      C: { type: 'Chest', name: 'chest' },
      E: { type: 'Entry', name: 'mat' },
    },
    grid: ['#######', '#     #', '#     #', '###+###', '#....C#', '#.....#', hall, '#######'],
    rooms: [{ type: 'kitchen', x: 0, y: 0, width: 7, height: 4 }],
    ...more,
  };
}

export function kitchen(top = '#P....#', bottom = '#.....#') {
  const legends = { tiles: { x: { solid: true } }, entities: { P: { type: 'Pot' } } };
  return { type: 'kitchen', ...legends, grid: ['#######', top, bottom, '#######'] };
}

export const HOUSE_FILES = {
  'yard.json': plan('#..H..#', {
    entities: { H: { type: 'Exit', props: { home: 'house' } }, C: { type: 'PlayerSpawn' } },
    rooms: [],
    doorways: '',
  }),
  'plans/ground.json': plan('#U...D#'),
  'plans/a.json': plan('#U...V#'),
  'plans/b.json': plan('#V...U#'),
  'plans/c.json': plan('#V.U..#'),
  'plans/templates/left.json': kitchen(),
  'plans/templates/right.json': kitchen('#....P#'),
};

/** A game that has started in the yard of a folder of `HOUSE_FILES`. */
export async function openGame(folder, { plans: from = join(folder, 'plans'), ...options } = {}) {
  const warnings = [];
  const houses = homes({ plans: from, onWarning: (message) => warnings.push(message) });
  const source = plans(join(folder, 'yard.json'));
  const setup = { source, plugins: [houses], prefabs: { Chest: [Lid] }, seed: 1 };
  const { world, errors } = await openTestWorld({ ...setup, ...options });
  const size = { width: 64, height: 64 };
  const camera = world.observe({ x: 0, y: 0, ...size, id: 'camera', player: 'Player' });

  async function arrive(trip) {
    await Promise.all([world.settled(), trip?.done]);
  }

  /** Steps onto the exit with this name. Returns the space that the player ends in. */
  async function walkOnto(name) {
    const exit = world.query([], { type: 'Exit' }).find((entity) => entity.name === name);
    camera.player.moveTo(exit.x, exit.y);
    world.update(16);
    await arrive();
    return camera.space;
  }

  await arrive(camera.travel());
  return { world, errors, houses, camera, warnings, arrive, walkOnto };
}
