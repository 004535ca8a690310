import type { Box, Point } from '../base/geometry.ts';
import { cellAt, cellBox } from './grid.ts';
import { distinctNameOf, type TileLayer, tileLayerNamed } from './layer.ts';
import type { Props } from './props.ts';
import type { CollisionShape } from './tileset.ts';
import type { ZoneContent } from './zone-content.ts';

/** A placed tile. It is made when asked for: a zone keeps no object per tile. */
export interface Tile {
  readonly layer: string;
  readonly column: number;
  readonly row: number;
  /** The box around the tile's cell. */
  readonly bounds: Box;
  /** The tileset's name, and the tile's id within it. */
  readonly tileset: string;
  readonly id: number;
  /** Bits of `Flip`. */
  readonly flips: number;
  /** The editor's class name, or empty. */
  readonly type: string;
  readonly props: Props;
  readonly collision: readonly CollisionShape[];
}

export function findTile(content: ZoneContent, point: Point, name?: string): Tile | undefined {
  for (const layer of frontToBack(content, name)) {
    const { column, row } = cellAt(layer.grid, point);
    const index = layer.planes.findLast((plane) => plane.get(column, row))?.get(column, row);
    if (!index) continue;
    const { tileset: tilesetIndex, id, flips } = layer.palette.at(index);
    const tileset = content.tilesets[tilesetIndex];
    const { type = '', props = {}, collision = [] } = tileset?.details.get(id) ?? {};
    const bounds = cellBox(layer.grid, column, row);
    const cell = { layer: distinctNameOf(layer, content.layers), column, row, bounds };
    return { ...cell, tileset: tileset?.name ?? '', id, flips, type, props, collision };
  }
  return undefined;
}

export function findValue(content: ZoneContent, point: Point, name?: string): number {
  for (const layer of frontToBack(content, name)) {
    const { column, row } = cellAt(layer.grid, point);
    const value = layer.values?.get(column, row);
    if (value) return value;
  }
  return 0;
}

function frontToBack(content: ZoneContent, name: string | undefined): TileLayer[] {
  const named = name && tileLayerNamed(content.layers, name);
  return content.layers
    .filter((layer) => layer.kind === 'tiles')
    .filter((layer) => name === undefined || layer.name === name || layer === named)
    .reverse();
}
