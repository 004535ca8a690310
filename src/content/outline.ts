import { type Area, polygonArea } from '../base/area.ts';
import {
  type Box,
  centreOf,
  cornersOf,
  type Point,
  placement,
  transform,
  transformBox,
} from '../base/geometry.ts';

/** A shape, placed by its anchor point. */
export interface Outline extends Point {
  /** From the anchor, before rotation. */
  readonly box: Box;
  /** Degrees clockwise about the anchor. */
  readonly rotation: number;
  readonly shape: Shape;
}

/** The first four fill the outline's box. Points are from the anchor, before rotation. */
export type Shape =
  | { readonly kind: 'rectangle' | 'ellipse' | 'capsule' | 'point' }
  | { readonly kind: 'polygon' | 'polyline'; readonly points: readonly Point[] };

const CURVE_POINTS = 32;

/** The outline as points, rotated and placed. Curves become short straight lines. */
export function pointsOf(outline: Outline): Point[] {
  const matrix = placement(outline, outline.rotation);
  return unplacedPointsOf(outline).map((point) => transform(matrix, point));
}

/** The upright box around the outline's rotated box. */
export function boundsOf(outline: Outline): Box {
  return transformBox(placement(outline, outline.rotation), outline.box);
}

export function areaOf(outline: Outline): Area {
  const { kind } = outline.shape;
  const isBox = kind === 'point' || (kind === 'rectangle' && outline.rotation % 90 === 0);
  return isBox ? boundsOf(outline) : polygonArea(pointsOf(outline));
}

function unplacedPointsOf({ shape, box }: Outline): readonly Point[] {
  switch (shape.kind) {
    case 'point':
      return [{ x: 0, y: 0 }];
    case 'rectangle':
      return cornersOf(box);
    case 'ellipse':
      return roundedBox(box, box.width / 2, box.height / 2);
    case 'capsule': {
      const radius = Math.min(box.width, box.height) / 2;
      return roundedBox(box, radius, radius);
    }
    default:
      return shape.points;
  }
}

function roundedBox(box: Box, radiusX: number, radiusY: number): Point[] {
  const centre = centreOf(box);
  return Array.from({ length: CURVE_POINTS }, (_, index) => {
    const { a: cos, b: sin } = placement(centre, (360 * index) / CURVE_POINTS);
    return {
      x: centre.x + Math.sign(cos) * (box.width / 2 - radiusX) + cos * radiusX,
      y: centre.y + Math.sign(sin) * (box.height / 2 - radiusY) + sin * radiusY,
    };
  });
}
