// The places on the first isle that are laid out one thing at a time.
import { range } from './art/kit.js';
import { SITES } from './summer-land.js';

export const tree = (tile) => ({ type: 'Tree', tile, props: { look: tile } });

export function stone(tile) {
  const amounts = tile === 'ore' ? { stone: 8, metal: 16 } : { stone: 30 };
  return { type: 'Stone', tile, props: { look: tile, ...amounts } };
}

const sign = (text) => ({ type: 'Sign', tile: 'sign', props: { text } });
const chest = () => ({ type: 'Chest', tile: 'closedChest', props: { gift: 'heart' } });
const fire = () => ({ type: 'Fire', tile: 'hearth' });

/** Stands things, or plain tiles, at [across, down] from a site. */
function furnish(land, [x, y], things) {
  for (const [across, down, thing, ...footprint] of things)
    land.stand(
      x + across,
      y + down,
      typeof thing === 'string' ? { tile: thing } : thing,
      ...footprint,
    );
}

/** Planks make water walkable. */
function plank(land, x, y, tile) {
  const cell = land.rows[y][x];
  land.lay(x, y, 'details', tile);
  cell.tiles.sea = 0;
  cell.ground = undefined;
}

function fence(land, left, y, length) {
  for (const step of range(length)) {
    land.stand(left + step, y, undefined);
    land.lay(left + step, y, 'details', 'fence');
  }
}

export function buildCamp(land) {
  const [x, y] = SITES.camp;
  furnish(land, SITES.camp, [
    [-3, -3, { type: 'Base', tile: 'storehouse' }, 3, 2],
    [4, -3, 'redTent', 3, 2],
    [-7, 1, 'blueTent', 3, 2],
    [0, -1, fire()],
    [-5, -3, 'logs'],
    [-6, -4, 'logs'],
    [6, -2, 'crate'],
    [1, 4, 'crate'],
    [2, 4, 'barrel'],
    [-2, 2, sign('North: the manor. East, over the bridge: the crypt.')],
    [7, 2, 'berryBush'],
    [-4, 4, 'palm'],
    [-9, -3, tree('oak')],
    [-12, 0, tree('beech')],
    [-12, -4, tree('pine')],
    [-14, -2, tree('oak')],
    [-6, -7, tree('beech')],
    [3, -7, 'maple'],
    [-14, 2, 'maple'],
    [-8, -6, tree('pine')],
    [-10, 2, tree('oak')],
    [7, -5, stone('stone')],
    [9, -4, stone('ore')],
    [11, -6, stone('stone')],
    [9, -2, stone('stone')],
    [5, -6, stone('ore')],
    [9, -6, stone('ore')],
    [7, -7, stone('stone')],
    [8, 7, { type: 'Boat', tile: 'wreck' }],
  ]);
  land.mark(x + 1, y + 1, { type: 'PlayerSpawn' });
  land.mark(x - 4, y - 1, { type: 'Forager' });
  land.mark(x + 3, y - 1, { type: 'Miner' });

  for (const [across, tile] of ['jettyWest', 'jettyEast'].entries()) {
    for (const down of range(4)) plank(land, x + 4 + across, y + 4 + down, tile);
    land.lay(x + 4 + across, y + 8, 'details', 'piles');
  }
  for (const across of range(8)) {
    for (const [down, tile] of ['bridgeNorth', 'bridge', 'bridgeSouth'].entries())
      plank(land, x + 10 + across, y - 1 + down, tile);
    if (land.rows[y + 2][x + 10 + across].ground === 'sea')
      land.lay(x + 10 + across, y + 2, 'details', 'piles');
  }
}

export function buildManor(land) {
  const [x, y] = SITES.manor;
  furnish(land, SITES.manor, [
    [0, -1, 'manor', 7, 4],
    [-4, -1, 'berryBush'],
    [4, -1, 'barrel'],
    [-6, -3, 'rowan'],
    [6, -3, 'maple'],
    [-3, 2, 'bush'],
    [3, 2, sign('The old captain kept his charts in the attic.')],
  ]);
  land.mark(x, y, { type: 'Exit', area: true, props: { home: 'manor' } });
  land.mark(x, y + 1, { type: 'Entry', name: 'porch' });
  for (const left of [x - 6, x + 2]) fence(land, left, y + 4, 5);
}

export function buildCrypt(land) {
  const [x, y] = SITES.crypt;
  const graves = [-6, -4, 4, 6].flatMap((across, at) =>
    [0, 3].map((down) => [across, down + (at % 2), (at + down) % 3 ? 'grave' : 'cross']),
  );
  furnish(land, SITES.crypt, [
    [0, -1, 'crypt', 5, 3],
    ...graves,
    [-2, 2, { ...fire(), props: { look: 'brazier' } }],
    [2, 2, { ...fire(), props: { look: 'brazier' } }],
    [-5, -3, 'snag'],
    [5, -3, 'gnarl'],
    [2, 6, sign('Here the Slime King hoards the last ember.')],
  ]);
  land.mark(x, y, { type: 'Exit', area: true, props: { to: 'crypt/stairs' } });
  land.mark(x, y + 1, { type: 'Entry', name: 'steps' });
}

export function buildFarm(land) {
  for (const { x, y, ground } of land.cellsIn(58, 120, 18, 10))
    if (ground === 'field') land.lay(x, y, 'details', x < 66 ? 'wheat' : 'cabbage');
  for (const left of [59, 68]) fence(land, left, 129, 6);
}

export function buildWayside(land) {
  furnish(
    land,
    [0, 0],
    [
      [90, 33, chest()],
      [40, 117, chest()],
      [86, 70, sign('North: the highlands. They say that a chest lies there.')],
      [123, 121, fire()],
    ],
  );
  for (const [x, y] of [
    [131, 96],
    [130, 88],
    [112, 72],
    [85, 50],
    [90, 40],
  ])
    land.mark(x, y, { type: 'Slime' });
}
