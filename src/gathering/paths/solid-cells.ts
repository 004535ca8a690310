import { type Area, polygonArea, translateArea } from '../../base/area.ts';
import { type Box, type Point, touches, translate } from '../../base/geometry.ts';
import { CHUNK_SIZE, rangeOfChunk } from '../../content/cells.ts';
import { cellBox, rangeBox } from '../../content/grid.ts';
import type { TileLayer } from '../../content/layer.ts';
import { chunksOfLayer } from '../../content/pages.ts';
import { isSolidCell, isSolidTile, isSolidValue } from '../../content/solid.ts';
import { outlineOfCell, piecesOfTile } from '../../content/solid-pieces.ts';
import type { ZoneContent } from '../../core.ts';

/**
 * What one cell blocks, in world coordinates. These are the shapes that colliders are made of, but
 * not merged, so that an edit can take away exactly what its cell had put there.
 */
export function shapesOfCell(
  content: ZoneContent,
  origin: Point,
  { layer, column, row }: { layer: TileLayer; column: number; row: number },
): Area[] {
  if (!isSolidCell(content, layer, column, row)) return [];
  const { grid, palette, planes, values } = layer;
  const box = translate(cellBox(grid, column, row), origin);
  const whole =
    grid.orientation === 'orthogonal' ? box : translateArea(polygonArea(outlineOfCell(grid)), box);
  if (isSolidValue(layer, values?.get(column, row) ?? 0)) return [whole];
  const foot = { x: box.x, y: box.y + box.height };
  return planes
    .map((plane) => plane.get(column, row))
    .filter((index) => isSolidTile(content.tilesets, layer, index))
    .flatMap((index) => {
      const pieces = piecesOfTile(palette.at(index), content.tilesets);
      return pieces?.map((piece) => translateArea(piece, foot)) ?? [whole];
    });
}

/** The shapes of the solid cells near some areas, a chunk at a time. */
export function* shapesByChunk(
  content: ZoneContent,
  origin: Point,
  areas: readonly Box[],
): Generator<Area[]> {
  for (const layer of content.layers.filter((other) => other.kind === 'tiles')) {
    for (const chunk of chunksOfLayer(layer)) {
      const range = rangeOfChunk(chunk);
      const box = translate(rangeBox(layer.grid, range), origin);
      if (!areas.some((area) => touches(area, box))) continue;
      const shapes: Area[] = [];
      for (let row = range.top; row < range.top + CHUNK_SIZE; row++) {
        for (let column = range.left; column < range.left + CHUNK_SIZE; column++) {
          if (!isSolidCell(content, layer, column, row)) continue;
          shapes.push(...shapesOfCell(content, origin, { layer, column, row }));
        }
      }
      yield shapes;
    }
  }
}
