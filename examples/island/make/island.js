// Decides what is in each cell of the island: its tiles, and what stands on it.
import { hasRoom, terrainRows } from './cells.js';
import { CELLS, COVERS, inland, ROAD_ROW, toPath } from './land.js';
import { randomFrom } from './random.js';
import { TILESETS } from './tilesets.js';

const CELLS_BETWEEN_CHESTS = 36;

/** The first thing that a player sees, in cells from the spawn. */
const LANDING = [
  [-3, -4, 'palm'],
  [-5, -2, 'palm'],
  [-4, 3, 'palm'],
  [-2, 4, 'rocks'],
  [3, -4, 'berryBush'],
  [1, 5, 'maple'],
  [4, 4, 'oak'],
];

const random = randomFrom(11);
const conifers = random.noise(40);
const blooms = random.noise(11);

export function makeIsland() {
  const rows = terrainRows(CELLS, TILESETS, COVERS, random);
  const cells = rows.flat();
  const spawn = rows[ROAD_ROW].find((cell) => cell.ground === 'paths');
  spawn.thing = { type: 'PlayerSpawn' };
  for (const [dx, dy, tile] of LANDING) stand(rows[spawn.y + dy][spawn.x + dx], { tile });
  placeChests(cells, rows[spawn.y - 3][spawn.x]);
  const chests = cells.filter((cell) => cell.thing?.type === 'Chest');
  for (const cell of cells) {
    // The road's own row stays clear, so that the island can be crossed by holding one key.
    const isClear = cell.y === ROAD_ROW || chests.some((chest) => distance(chest, cell) < 4);
    const tile = isClear || toPath(cell.x + 0.5, cell.y) < 2.4 ? undefined : thingOn(cell);
    if (tile && hasRoom(cell, rows)) stand(cell, { tile });
    const detail = !cell.thing && detailOn(cell);
    if (detail) cell.tiles.details = TILESETS.tileNamed(detail).gid;
  }
  return rows;
}

function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function stand(cell, thing) {
  cell.thing = thing;
  cell.tiles.obstacles = TILESETS.tileNamed('obstacle').gid;
}

/** One is in sight of the start. The others are by the wayside, far apart. */
function placeChests(cells, first) {
  const chosen = [first];
  for (const cell of cells) {
    const isByPath = Math.abs(toPath(cell.x + 0.5, cell.y + 0.5) - 2.5) < 0.3;
    if (!isByPath || cell.y === ROAD_ROW || inland(cell.x, cell.y) < 10) continue;
    if (chosen.every((other) => distance(other, cell) > CELLS_BETWEEN_CHESTS)) chosen.push(cell);
  }
  for (const cell of chosen) stand(cell, { type: 'Chest', tile: 'closedChest' });
}

function thingOn({ x, y, ground }) {
  const sometimes = (probability, tiles) => random.chance(probability) && random.pick(tiles);
  if (ground === 'sand') return sometimes(0.13, ['palm', 'palm', 'palm', 'boulder', 'rocks']);
  if (ground === 'grass') {
    return sometimes(0.05, ['bush', 'bush', 'berryBush', 'rocks', 'boulder', 'oak', 'maple']);
  }
  if (ground !== 'woods') return undefined;
  const isConiferous = conifers(x, y) + random.between(-0.4, 0.4) > 0.1;
  const trees = isConiferous
    ? ['pine', 'pine', 'youngPine']
    : ['oak', 'beech', 'oak', 'beech', 'maple'];
  return sometimes(0.33, [...trees, ...trees, 'bush']);
}

function detailOn({ x, y, ground }) {
  if (ground === 'sand')
    return random.chance(0.07) && random.pick(['starfish', 'shell', 'pebbles']);
  if (ground === 'woods') return random.chance(0.1) && random.pick(['tuft', 'tuft', 'toadstool']);
  if (ground !== 'grass') return undefined;
  const bloom = blooms(x, y);
  if (!random.chance(Math.abs(bloom) * 0.7 - 0.2)) return random.chance(0.07) && 'tuft';
  return bloom > 0 ? 'daisies' : random.pick(['poppies', 'clover']);
}
