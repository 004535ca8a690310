import { compose, type Matrix, placement } from '../../base/geometry.ts';

/** A quad's place as a sprite takes it: a rectangle that is turned about the entity's anchor. */
export interface Fit {
  readonly degrees: number;
  /** Negative where the picture is flipped. */
  readonly width: number;
  readonly height: number;
  /** Where the picture's first pixel is from the anchor, before the turn. */
  readonly x: number;
  readonly y: number;
}

const ANCHOR = { x: 0, y: 0 };

export function fitOf(matrix: Matrix): Fit {
  const degrees = matrix.b === 0 ? 0 : (Math.atan2(matrix.b, matrix.a) * 180) / Math.PI;
  const upright = degrees === 0 ? matrix : compose(matrix, placement(ANCHOR, -degrees));
  return { degrees, width: upright.a, height: upright.d, x: upright.tx, y: upright.ty };
}
