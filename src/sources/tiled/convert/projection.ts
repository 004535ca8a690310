import { badFile } from '../../../base/errors.ts';
import type { Matrix, Point, Size } from '../../../base/geometry.ts';
import { type Grid, orthogonalGrid } from '../../../content/grid.ts';
import type { TiledMap } from '../format/map.ts';

/** Maps the positions of objects to the screen, or is undefined where they are the same. */
export function projectionOf(map: TiledMap): Matrix | undefined {
  const { orientation, tilewidth: width, tileheight: height } = map;
  if (orientation === 'isometric') return isometricProjection({ width, height }, map.height);
  if (orientation !== 'oblique') return undefined;
  return { a: 1, b: map.skewy / width, c: map.skewx / height, d: 1, tx: 0, ty: 0 };
}

/** Along both isometric axes, Tiled counts a cell as long as it is high. */
export function isometricProjection(cell: Size, rows: number): Matrix {
  const across = cell.width / cell.height / 2;
  return { a: across, b: 0.5, c: -across, d: 0.5, tx: Math.trunc((rows * cell.width) / 2), ty: 0 };
}

export function gridOf(map: TiledMap, url: string): Grid {
  const grid = { ...cellsOf(map), orientation: map.orientation, order: map.renderorder };
  const { columnStep, rowStep } = grid;
  if (columnStep.x * rowStep.y === columnStep.y * rowStep.x) {
    throw badFile(url, 'its cells have no area; correct the tile size, skew or side length');
  }
  return grid;
}

/** Tiled halves an odd isometric cell's height in whole pixels, which puts its tiles a little low. */
export function tileShiftOf({ orientation, tileheight }: TiledMap): Point {
  return { x: 0, y: orientation === 'isometric' ? (tileheight % 2) / 2 : 0 };
}

function cellsOf(map: TiledMap): Grid {
  const { tilewidth: width, tileheight: height } = map;
  switch (map.orientation) {
    case 'orthogonal':
      return orthogonalGrid(width, height);
    case 'oblique':
      // A tile stands on its cell's bottom left corner, which is one row's skew along.
      return {
        ...orthogonalGrid(width, height, { x: map.skewx, y: 0 }),
        columnStep: { x: width, y: map.skewy },
        rowStep: { x: map.skewx, y: height },
      };
    case 'isometric': {
      const top = isometricProjection({ width, height }, map.height).tx;
      const [x, y] = [width / 2, height / 2];
      const grid = orthogonalGrid(width, height, { x: top - Math.trunc(x), y: 0 });
      return { ...grid, columnStep: { x, y }, rowStep: { x: -x, y } };
    }
    default:
      return staggeredCellsOf(map);
  }
}

/** A staggered map is a hexagonal one whose sides have no length. Tiled rounds both to pixels. */
function staggeredCellsOf(map: TiledMap): Grid {
  const axis = map.staggeraxis;
  const side = map.orientation === 'hexagonal' ? map.hexsidelength : 0;
  const [sideX, sideY] = axis === 'x' ? [side, 0] : [0, side];
  const tipX = Math.trunc((map.tilewidth - sideX) / 2);
  const tipY = Math.trunc((map.tileheight - sideY) / 2);
  const grid = orthogonalGrid(2 * tipX + sideX, 2 * tipY + sideY);
  const parity = map.staggerindex === 'odd' ? 1 : 0;
  return axis === 'x'
    ? { ...grid, columnStep: { x: tipX + sideX, y: 0 }, stagger: { axis, parity, shift: tipY } }
    : { ...grid, rowStep: { x: 0, y: tipY + sideY }, stagger: { axis, parity, shift: tipX } };
}
