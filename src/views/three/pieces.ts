import { Box3, Matrix4, PropertyBinding, Sphere } from 'three';
import type { Piece } from '../../content/model.ts';

/** Where each thing is in a piece's row. */
const AT = { start: 0, count: 1, centre: 2, radius: 5, matrix: 6, min: 22, max: 25 };
const ROW = 28;

/**
 * The meshes that a batch stands for. They are rows of one array, since a frame that went from
 * object to object would spend most of its time waiting for memory.
 */
export class Pieces {
  readonly length: number;
  /** As three's own loader gives them. */
  readonly names: readonly string[];
  readonly #rows: Float64Array;

  constructor(pieces: readonly Piece[]) {
    this.length = pieces.length;
    this.names = pieces.map(({ name }) => PropertyBinding.sanitizeNodeName(name));
    this.#rows = new Float64Array(ROW * pieces.length);
    const [box, sphere, place] = [new Box3(), new Sphere(), new Matrix4()];
    for (const [index, { start, count, matrix, min, max }] of pieces.entries()) {
      const row = this.#rows.subarray(ROW * index);
      row[AT.start] = start;
      row[AT.count] = count;
      row.set(matrix, AT.matrix);
      row.set(min, AT.min);
      row.set(max, AT.max);
      this.ownBox(index, box).getBoundingSphere(sphere).applyMatrix4(this.matrix(index, place));
      sphere.center.toArray(row, AT.centre);
      row[AT.radius] = sphere.radius;
    }
  }

  /** With `count`, a piece's stretch of the batch's indices. */
  start(piece: number): number {
    return this.#rows[ROW * piece + AT.start] ?? 0;
  }

  count(piece: number): number {
    return this.#rows[ROW * piece + AT.count] ?? 0;
  }

  /** Places it in the batch. */
  matrix(piece: number, target: Matrix4): Matrix4 {
    return target.fromArray(this.#rows, ROW * piece + AT.matrix);
  }

  /** Around it, where it is in the batch. */
  sphere(piece: number, target: Sphere): Sphere {
    target.center.fromArray(this.#rows, ROW * piece + AT.centre);
    target.radius = this.#rows[ROW * piece + AT.radius] ?? 0;
    return target;
  }

  /** Around it, before it is placed. */
  ownBox(piece: number, target: Box3): Box3 {
    target.min.fromArray(this.#rows, ROW * piece + AT.min);
    target.max.fromArray(this.#rows, ROW * piece + AT.max);
    return target;
  }
}
