// What both isles are laid out with. Places are in cells.
import { hasRoom, maskAt, terrainRows } from '../../island/make/cells.js';

/** How far inside an ellipse a point is: about the cells to its edge, and negative outside. */
export function inside(x, y, [centreX, centreY, radiusX, radiusY = radiusX]) {
  const out = Math.hypot((x - centreX) / radiusX, (y - centreY) / radiusY);
  return (1 - out) * Math.min(radiusX, radiusY);
}

/** Gives the distance from a point to the nearest of some lines, with their corners rounded. */
export function distanceTo(...lines) {
  const segments = lines
    .map((line) => rounded(rounded(line)))
    .flatMap((line) => line.slice(1).map((end, at) => [line[at], end]));
  const known = new Map();
  return (x, y) => {
    const key = `${x} ${y}`;
    if (!known.has(key)) known.set(key, Math.min(...segments.map((ends) => toSegment(x, y, ends))));
    return known.get(key);
  };
}

function rounded(line) {
  const between = (from, to, share) =>
    from.map((value, axis) => value + (to[axis] - value) * share);
  const cuts = line
    .slice(1)
    .flatMap((end, at) => [0.25, 0.75].map((share) => between(line[at], end, share)));
  return [line[0], ...cuts, line.at(-1)];
}

function toSegment(x, y, [[fromX, fromY], [toX, toY]]) {
  const [across, down] = [toX - fromX, toY - fromY];
  const along = ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2);
  const share = Math.max(0, Math.min(1, along));
  return Math.hypot(x - fromX - across * share, y - fromY - down * share);
}

export class Landscape {
  #tilesets;

  /** `covers` says by terrain, and for `cliffs`, whether it covers a point. */
  constructor(side, tilesets, covers, random) {
    this.#tilesets = tilesets;
    this.rows = terrainRows(side, tilesets, covers, random);
    for (const cell of this.rows.flat()) {
      const { x, y } = cell;
      const own = maskAt(x, y, covers.cliffs);
      const mask = own | ((maskAt(x, y - 1, covers.cliffs) & 0b11) << 4);
      if (mask === 0) continue;
      this.lay(x, y, 'cliffs', `cliff${mask}`);
      cell.ground = mask === 63 ? 'cliffs' : undefined;
      cell.isSolid = own !== 0;
    }
  }

  lay(x, y, layer, tile) {
    this.rows[y][x].tiles[layer] = this.#tilesets.tileNamed(tile).gid;
  }

  /** Puts down a thing that can be walked through. */
  mark(x, y, thing) {
    Object.assign(this.rows[y][x], { thing, isSolid: false });
  }

  /** Stands a thing on a cell, and makes solid as many cells as it is wide and deep. */
  stand(x, y, thing, width = 1, depth = 1) {
    this.rows[y][x].thing = thing;
    for (const cell of this.cellsIn(x - (width - 1) / 2, y - depth + 1, width, depth))
      Object.assign(cell, { isSolid: true, ground: undefined });
  }

  cellsIn(left, top, width, height) {
    return this.rows.slice(top, top + height).flatMap((row) => row.slice(left, left + width));
  }

  /** Lets `thingOn(cell)` and then `detailOn(cell)` fill the open ground. */
  scatter(thingOn, detailOn) {
    for (const cell of this.rows.flat().filter(({ ground, thing }) => ground && !thing)) {
      const thing = thingOn(cell);
      if (thing && hasRoom(cell, this.rows)) this.stand(cell.x, cell.y, thing);
      const detail = !cell.thing && !cell.tiles.details && detailOn(cell);
      if (detail) this.lay(cell.x, cell.y, 'details', detail);
    }
  }
}
