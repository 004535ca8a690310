// A landscape is rows of cells. Each has `tiles` by layer, and may have a `thing` that stands on it.
import { ALL_CORNERS, CORNERS, VARIANTS } from './art/terrain.js';

/** Which of a cell's corners are covered. */
export function maskAt(x, y, covers) {
  return CORNERS.reduce((bits, [dx, dy], bit) => bits | (covers(x + dx, y + dy) << bit), 0);
}

/**
 * A square of cells with their terrain. `covers` says by name whether a terrain covers a point.
 * A cell's `ground` is the terrain that fills it, and undefined at a transition.
 */
export function terrainRows(side, tilesets, covers, random) {
  function cellAt(x, y) {
    const cell = { x, y, tiles: {}, ground: undefined };
    for (const terrain of tilesets.terrains) {
      const mask = maskAt(x, y, covers[terrain.name]);
      if (mask === 0 && terrain.name !== 'sea') continue;
      // Nothing is kept under a full tile, so the sea layer has tiles just where there is water.
      if (mask === ALL_CORNERS) cell.tiles = {};
      cell.tiles[terrain.name] = tilesets.terrainGid(terrain, mask, random.below(VARIANTS));
      cell.ground = mask === ALL_CORNERS ? terrain.name : undefined;
    }
    return cell;
  }
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => cellAt(x, y)),
  );
}

/** Things leave a gap to walk through, and a tree does not hide the one straight behind it. */
export function hasRoom({ x, y }, rows) {
  const around = rows.slice(y - 1, y + 2).flatMap((row) => row.slice(x - 1, x + 2));
  return [...around, rows[y - 2][x]].every((cell) => !cell.thing);
}

/** Cuts the rows into squares of `side` cells. */
export function* blocksOf(rows, side) {
  const slice = (line, block) => line.slice(block * side, (block + 1) * side);
  const count = rows.length / side;
  for (let down = 0; down < count; down++) {
    for (let across = 0; across < count; across++)
      yield { across, down, cells: slice(rows, down).flatMap((row) => slice(row, across)) };
  }
}
