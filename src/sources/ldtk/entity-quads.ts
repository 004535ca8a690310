import { type Quad, quadOver } from '../../content/quad.ts';
import type { TilePicture } from '../../content/tileset.ts';
import type { Entity } from './level-schema.ts';
import type { EntityDef } from './project-schema.ts';

/** An entity and its tile along x or y. Every render mode treats the two alike. */
interface Axis {
  readonly tile: number;
  readonly entity: number;
  readonly pivot: number;
  readonly borders: readonly [start: number, end: number];
}

/** A stretch of the tile, repeated or scaled over a stretch measured from the pivot. */
interface Run {
  readonly from: number;
  readonly length: number;
  readonly to: number;
  readonly span: number;
  readonly repeats?: boolean;
}

/** `spend` hears how many quads there will be before they are made. */
export function entityQuads(
  { image, crop }: TilePicture,
  { width, height, __pivot: [pivotX, pivotY] }: Entity,
  { tileRenderMode: mode, nineSliceBorders }: EntityDef,
  spend: (count: number) => void,
): Quad[] {
  const [top = 0, right = 0, bottom = 0, left = 0] = nineSliceBorders;
  const scales = [width / crop.width, height / crop.height];
  const runsAlong = (tile: number, entity: number, pivot: number, borders: Axis['borders']) =>
    runsOf(mode, { tile, entity, pivot, borders }, scales).filter(isSeen);
  const across = runsAlong(crop.width, width, pivotX, [left, right]);
  const down = runsAlong(crop.height, height, pivotY, [top, bottom]);
  const count = countPieces(across) * countPieces(down);
  if (count === 0) return [];
  spend(count);

  const columns = across.flatMap(piecesOf);
  return down.flatMap(piecesOf).flatMap((y) =>
    columns.map((x) => {
      const part = { x: crop.x + x.from, y: crop.y + y.from, width: x.length, height: y.length };
      return quadOver({ image, crop: part }, { x: x.to, y: y.to, width: x.span, height: y.span });
    }),
  );
}

function runsOf(mode: string, axis: Axis, scales: readonly number[]): Run[] {
  const { tile, entity, pivot } = axis;
  const aboutPivot = (length: number, span: number): Run => ({
    from: (tile - length) * pivot,
    length,
    to: 0 - span * pivot,
    span,
  });
  switch (mode) {
    case 'Stretch':
      return [aboutPivot(tile, entity)];
    case 'Crop': // Its name in early versions.
    case 'Cover':
      return [aboutPivot(entity / Math.max(...scales), entity)];
    case 'FullSizeCropped':
      return [aboutPivot(Math.min(tile, entity), Math.min(tile, entity))];
    case 'FullSizeUncropped':
      return [aboutPivot(tile, tile)];
    case 'Repeat':
      return [{ ...aboutPivot(tile, entity), repeats: true }];
    case 'NineSlice':
      return slicesOf(axis);
    default:
      return [aboutPivot(tile, tile * Math.min(...scales))];
  }
}

function slicesOf({ tile, entity, pivot, borders }: Axis): Run[] {
  const start = Math.min(borders[0], tile);
  const end = Math.min(borders[1], tile);
  const edge = 0 - entity * pivot;
  const middle = { length: tile - start - end, span: entity - start - end };
  return [
    { from: 0, length: start, to: edge, span: start },
    { from: start, to: edge + start, ...middle, repeats: true },
    { from: tile - end, length: end, to: edge + entity - end, span: end },
  ];
}

function isSeen({ length, span }: Run): boolean {
  return length > 0 && span > 0;
}

function countPieces(runs: readonly Run[]): number {
  return runs.reduce((sum, run) => sum + (run.repeats ? Math.ceil(run.span / run.length) : 1), 0);
}

function piecesOf(run: Run): Run[] {
  if (!run.repeats) return [run];
  return Array.from({ length: countPieces([run]) }, (_, index) => {
    const length = Math.min(run.length, run.span - index * run.length);
    return { from: run.from, length, to: run.to + index * run.length, span: length };
  });
}
