import { isJsonObject } from '../../base/json.ts';

/** A tile is this many numbers: x, y, id, flips and alpha. */
export const TILE_FIELDS = 5;

/** Positions, ids and values stay below this, where 32-bit floats are still exact. */
export const REACH = 2 ** 23;

/**
 * Turns a level's long lists into typed arrays, in place. A project is kept for as long as its
 * world, and a parsed tile takes ten times the memory. A list with a fault is left as it is, for
 * the schema to report when the level is asked for.
 */
export function compactLevel(level: unknown): unknown {
  if (!isJsonObject(level) || !Array.isArray(level.layerInstances)) return level;
  for (const layer of level.layerInstances.filter(isJsonObject)) {
    Object.assign(layer, {
      gridTiles: compactTiles(layer.gridTiles ?? []),
      autoLayerTiles: compactTiles(layer.autoLayerTiles ?? []),
      intGridCsv: compactValues(layer.intGridCsv ?? []),
    });
  }
  return level;
}

interface Tile {
  readonly px: readonly [number, number];
  /** Null from a rule that has lost its tile, for which the editor draws the first. */
  readonly t: number | null;
  readonly f: number;
  readonly a?: number;
}

export function isTile(tile: unknown): tile is Tile {
  if (!isJsonObject(tile) || !Array.isArray(tile.px)) return false;
  const { px, t, f, a = 1 } = tile;
  const isPlaced = isWhole(px[0], -REACH, REACH) && isWhole(px[1], -REACH, REACH);
  const hasAlpha = typeof a === 'number' && a >= 0 && a <= 1;
  return isPlaced && hasAlpha && (t === null || isWhole(t, 0, REACH)) && isWhole(f, 0, 4);
}

export function isGridValue(value: unknown): value is number {
  return isWhole(value, 0, REACH);
}

function isWhole(value: unknown, least: number, beyond: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value < beyond;
}

function compactTiles(tiles: unknown): unknown {
  if (!Array.isArray(tiles) || !tiles.every(isTile)) return tiles;
  const fields = new Float32Array(tiles.length * TILE_FIELDS);
  let at = 0;
  for (const { px, t, f, a = 1 } of tiles) {
    fields[at++] = px[0];
    fields[at++] = px[1];
    fields[at++] = t ?? 0;
    fields[at++] = f;
    fields[at++] = a;
  }
  return fields;
}

function compactValues(values: unknown): unknown {
  if (!Array.isArray(values) || !values.every(isGridValue)) return values;
  return values.every((value) => value <= 0xff) ? new Uint8Array(values) : new Uint32Array(values);
}
