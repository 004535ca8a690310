import { join } from 'node:path';
import { Hitbox } from '../../src/node.ts';
import { Body, planck } from '../../src/physics/planck/index.ts';
import { tiled } from '../../src/sources/tiled/node.ts';
import { openTestWorld } from './fake-source.js';
import { folderWith } from './folder.js';
import { map, objectLayer, SHEET, TILE, TILESET } from './painted-world.js';

export const STEP = 1000 / 60;
export const GRAVITY = { x: 0, y: 900 };

export const solid = (value = true) => [{ name: 'solid', type: 'bool', value }];
export const polygon = (...pairs) => ({ polygon: pairs.map(([x, y]) => ({ x, y })) });

const shaped = (shape) => ({ objectgroup: { objects: [{ x: 0, y: 0, ...shape }] } });

/** The tiles that maps are drawn with. `~` is a block drawn by hand, a little short and low. */
const TILES = {
  '#': { properties: solid() },
  '/': shaped(polygon([0, 16], [16, 0], [16, 16])),
  '~': shaped({ x: 0.2, y: 0.3, width: 15.5, height: 15.7 }),
  _: shaped({ polyline: polygon([0, 0], [16, 0]).polygon }),
};

export const PREFABS = {
  Crate: [Body],
  Ball: [Body.with({ round: true })],
  Player: { components: [Body], outlivesZones: true },
  Coin: [Hitbox],
};

/** A Tiled map from rows of the characters of `TILES`. */
export function drawnMap(rows, objects = [], fields = {}) {
  const size = { width: rows[0].length, height: rows.length };
  const data = [...rows.join('')].map((character) => Object.keys(TILES).indexOf(character) + 1);
  const numbered = objects.map((object, index) => ({ id: index + 1, ...object }));
  const layers = [{ type: 'tilelayer', name: 'Ground', ...size, data }, objectLayer(numbered)];
  return map(0, layers, { ...size, ...fields });
}

/** The path of a world of maps `maps/0`, `maps/1`…, in a row or, with `down`, in a column. */
export function worldFile(maps, { down = false, origin = 0 } = {}) {
  const tiles = Object.values(TILES).map((tile, id) => ({ id, ...tile }));
  const files = { 'art/land.png': SHEET, 'art/land.tsj': { ...TILESET, tiles } };
  const places = maps.map((drawn, index) => {
    const fileName = `maps/${index}.tmj`;
    files[fileName] = drawn;
    const [width, height] = [drawn.width * TILE, drawn.height * TILE];
    const [x, y] = down ? [0, index * height] : [index * width, 0];
    return { fileName, x: origin + x, y, width, height };
  });
  return join(
    folderWith({ ...files, 'land.world': { type: 'world', maps: places } }),
    'land.world',
  );
}

/** A world with physics. Without `camera: false`, an observer attaches all of its first space. */
export async function openPhysics(maps, { physics: settings, camera, layout, ...options } = {}) {
  const physics = planck(settings);
  const { world, errors } = await openTestWorld({
    source: options.source ?? tiled(worldFile(maps, layout)),
    prefabs: PREFABS,
    plugins: [physics],
    ...options,
  });
  const box = camera ?? { x: layout?.origin ?? 0, y: 0, width: 5000, height: 5000 };
  const observer = box && world.observe(box);
  await world.settled();
  const log = [];
  for (const [name, sign] of [
    ['collisionStart', '+'],
    ['collisionEnd', '-'],
  ]) {
    physics.on(name, ({ kind, entity, other, side }) =>
      log.push(`${sign}${kind} ${entity.id} ${other?.id ?? side}`),
    );
  }
  return {
    world,
    physics,
    observer,
    errors,
    log,
    /** An entity of 12 × 12 about a point, with these values in its `Body`. */
    put(type, x, y, { id = type.toLowerCase(), size = 12, space, ...body } = {}) {
      const entity = world.spawn(type, { id, x, y, space, width: size, height: size });
      if (entity.has(Body)) Object.assign(entity.get(Body), body);
      return entity;
    },
    run(steps, beforeEach) {
      for (let step = 0; step < steps; step++) {
        beforeEach?.();
        world.update(STEP);
      }
    },
  };
}

export function fixturesIn(planckWorld) {
  const fixtures = [];
  for (let body = planckWorld?.getBodyList(); body; body = body.getNext()) {
    for (let next = body.getFixtureList(); next; next = next.getNext()) fixtures.push(next);
  }
  return fixtures;
}

/** A source whose zones wait while `gate.promise` is pending. */
export function gated(source, gate) {
  const open = (...args) => {
    const reader = source.open(...args);
    const zone = async (...request) => (await gate.promise) ?? reader.zone(...request);
    return { index: (signal) => reader.index(signal), zone, dispose: () => reader.dispose() };
  };
  return { ...source, open };
}

export function shut(gate) {
  let open;
  gate.promise = new Promise((resolve) => {
    open = resolve;
  });
  return () => open();
}
