import { type Area, polygonArea } from '../base/area.ts';
import { boxAround, type Point } from '../base/geometry.ts';

/** Box2D's limit. */
const MOST_CORNERS = 8;
/** Lengths, and sines of angles, below this are the noise of arithmetic. */
const NOISE = 1e-6;
const LINE_THICKNESS = 1;

interface Edge {
  readonly top: Point;
  readonly bottom: Point;
}

/** A convex piece as its two sides, each from the top down. */
interface Piece {
  readonly left: Point[];
  readonly right: Point[];
}

/** Cuts any polygon into upright boxes and convex polygons, clockwise on the screen. */
export function convexPieces(points: readonly Point[]): Area[] {
  const edges = points.map((point, index): Edge => {
    const other = points.at(index - 1) ?? point;
    return point.y < other.y ? { top: point, bottom: other } : { top: other, bottom: point };
  });
  const stops = new Set([...points.map(({ y }) => y), ...crossingHeights(edges)]);
  const heights = [...stops].sort((a, b) => a - b);
  const pieces: Piece[] = [];
  let above: Piece[] = [];
  for (const [index, top] of heights.entries()) {
    const bottom = heights[index + 1] ?? top;
    if (bottom - top < NOISE) continue;
    above = trapezoidsBetween(edges, top, bottom).map((trapezoid) => {
      const grown = above.find((piece) => grow(piece, trapezoid));
      if (!grown) pieces.push(trapezoid);
      return grown ?? trapezoid;
    });
  }
  return pieces
    .map(cornersOfPiece)
    .filter((corners) => corners.length >= 3)
    .map(toArea);
}

/** A line as thin walls, one for each of its segments. */
export function linePieces(points: readonly Point[]): Area[] {
  return points.flatMap((from, index) => {
    const to = points[index + 1];
    if (!to || isSame(from, to)) return [];
    const scale = LINE_THICKNESS / 2 / Math.hypot(to.x - from.x, to.y - from.y);
    const [dx, dy] = [(to.y - from.y) * scale, (from.x - to.x) * scale];
    const beside = ({ x, y }: Point, side: number) => ({ x: x + side * dx, y: y + side * dy });
    return toArea([beside(from, 1), beside(to, 1), beside(to, -1), beside(from, -1)]);
  });
}

/** An outline drawn by hand may cross itself. */
function* crossingHeights(edges: readonly Edge[]): Generator<number> {
  for (const [index, a] of edges.entries()) {
    for (const b of edges.slice(0, index)) {
      const top = Math.max(a.top.y, b.top.y);
      const bottom = Math.min(a.bottom.y, b.bottom.y);
      if (top >= bottom) continue;
      const above = pointAt(a, top).x - pointAt(b, top).x;
      const below = pointAt(a, bottom).x - pointAt(b, bottom).x;
      if (above * below < 0) yield top + ((bottom - top) * above) / (above - below);
    }
  }
}

function trapezoidsBetween(edges: readonly Edge[], top: number, bottom: number): Piece[] {
  const sides = edges
    .filter((edge) => edge.top.y <= top && edge.bottom.y >= bottom)
    .map((edge) => [pointAt(edge, top), pointAt(edge, bottom)] as const)
    .sort((a, b) => a[0].x + a[1].x - b[0].x - b[1].x);
  return sides.flatMap((left, index) => {
    const right = sides[index + 1];
    return right && index % 2 === 0 ? { left: [...left], right: [...right] } : [];
  });
}

function pointAt({ top, bottom }: Edge, y: number): Point {
  if (y === bottom.y) return bottom;
  return { x: top.x + ((y - top.y) * (bottom.x - top.x)) / (bottom.y - top.y), y };
}

/** Adds a trapezoid to the piece above it, if the two make one convex piece. */
function grow(piece: Piece, below: Piece): boolean {
  const meets = (side: keyof Piece) => isSame(piece[side].at(-1), below[side][0]);
  if (!meets('left') || !meets('right')) return false;
  const left = [...piece.left, ...below.left.slice(1)];
  const right = [...piece.right, ...below.right.slice(1)];
  const corners = cornersOfPiece({ left, right });
  if (corners.length > MOST_CORNERS || corners.some((_, at) => turnAt(corners, at) < 0))
    return false;
  Object.assign(piece, { left, right });
  return true;
}

function cornersOfPiece({ left, right }: Piece): Point[] {
  const around = [...right, ...left.toReversed()];
  const distinct = around.filter((point, index) => !isSame(point, around.at(index - 1)));
  return distinct.filter((_, index) => Math.abs(turnAt(distinct, index)) > NOISE);
}

/** The sine of the turn at a corner: above 0 where it is clockwise. */
function turnAt(points: readonly Point[], index: number): number {
  const [from, at, to] = [-1, 0, 1].map((step) => points.at((index + step) % points.length));
  if (!from || !at || !to) return 0;
  const cross = (at.x - from.x) * (to.y - at.y) - (at.y - from.y) * (to.x - at.x);
  return cross / Math.hypot(at.x - from.x, at.y - from.y) / Math.hypot(to.x - at.x, to.y - at.y);
}

function isSame(a: Point | undefined, b: Point | undefined): boolean {
  return a !== undefined && b !== undefined && Math.hypot(a.x - b.x, a.y - b.y) < NOISE;
}

/** For corners that are convex and clockwise already. */
export function toArea(corners: readonly Point[]): Area {
  const isUpright = corners.every(({ x, y }, index) => {
    const before = corners.at(index - 1) ?? { x, y };
    return Math.min(Math.abs(x - before.x), Math.abs(y - before.y)) < NOISE;
  });
  return isUpright ? boxAround(corners) : polygonArea(corners);
}
