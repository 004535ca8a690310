import { type Box, boxAround, type Matrix, type Point, transform } from '../../../base/geometry.ts';
import { type Outline, pointsOf, type Shape } from '../../../content/outline.ts';
import type { TiledObject } from '../format/object.ts';

const ANCHOR = { x: 0, y: 0 };

/**
 * An object's outline on the screen. Tiled projects a shape first and turns it afterwards.
 * Text and tiles stay upright; a tile's box is given as `tileBox`.
 */
export function outlineOf(
  object: TiledObject,
  projection: Matrix | undefined,
  tileBox?: Box,
): Outline {
  const { x, y } = projection ? transform(projection, object) : object;
  const placed = { x, y, rotation: object.rotation ?? 0 };
  if (tileBox) return { ...placed, box: tileBox, shape: { kind: 'rectangle' } };

  const shape = shapeOf(object);
  const box = boxOf(object, shape);
  const isPoint = box.width === 0 && box.height === 0;
  if (!projection || object.text || isPoint) return { ...placed, box, shape };

  const linear = { ...projection, tx: 0, ty: 0 };
  const points = pointsOf({ ...ANCHOR, rotation: 0, box, shape }).map((point) =>
    transform(linear, point),
  );
  const kind = shape.kind === 'polyline' ? 'polyline' : 'polygon';
  return { ...placed, box: boxAround(points), shape: { kind, points } };
}

export function hasOwnShape(object: TiledObject): boolean {
  return shapeOf(object).kind !== 'rectangle';
}

function shapeOf({ polygon, polyline, ellipse, capsule, point }: TiledObject): Shape {
  if (polygon) return pathOf('polygon', polygon);
  if (polyline) return pathOf('polyline', polyline);
  if (ellipse) return { kind: 'ellipse' };
  if (capsule) return { kind: 'capsule' };
  return { kind: point ? 'point' : 'rectangle' };
}

function pathOf(kind: 'polygon' | 'polyline', points: readonly Point[]): Shape {
  return points.length > 0 ? { kind, points } : { kind: 'point' };
}

function boxOf({ width, height }: TiledObject, shape: Shape): Box {
  if ('points' in shape) return boxAround(shape.points);
  return boxAround(shape.kind === 'point' ? [ANCHOR] : [ANCHOR, { x: width, y: height }]);
}
