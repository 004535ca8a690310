import type { Point } from '../base/geometry.ts';
import { cellAt } from './grid.ts';
import type { TileLayer } from './layer.ts';
import type { ZoneContent } from './zone-content.ts';

const SOLID_VALUE = /wall|solid/i;

/**
 * Whether the cell at a point blocks walking: by a tile or a layer with the prop `solid`, a tile
 * with collision shapes, or an IntGrid value whose name says wall or solid.
 */
export function isSolidAt(content: ZoneContent, point: Point): boolean {
  return content.layers.some((layer) => layer.kind === 'tiles' && blocks(layer, point, content));
}

function blocks(layer: TileLayer, point: Point, { tilesets }: ZoneContent): boolean {
  const { column, row } = cellAt(layer.grid, point);
  const value = layer.values?.get(column, row);
  const name = layer.valueKinds?.find((kind) => kind.value === value)?.name ?? '';
  if (value && (layer.props.solid === true || SOLID_VALUE.test(name))) return true;
  return layer.planes.some((plane) => {
    const index = plane.get(column, row);
    if (index === 0) return false;
    const { tileset, id } = layer.palette.at(index);
    const { props, collision = [] } = tilesets[tileset]?.details.get(id) ?? {};
    return (props?.solid ?? (layer.props.solid === true || collision.length > 0)) === true;
  });
}
