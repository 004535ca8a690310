import { ZonekitError } from '../../base/errors.ts';
import type { Bytes } from '../../base/files.ts';
import { apply, type Matrix4, multiply } from '../../base/matrix4.ts';
import {
  ARRAY_TYPES,
  bytesIn,
  type ElementReader,
  elementsOf,
  placesOf,
  unitOf,
} from '../../content/accessor.ts';
import type { Accessor, BufferView, Solid } from '../../content/model.ts';
import { type Job, waitFor } from '../../core.ts';
import type { RapierOptions } from './rapier-physics.ts';

const STRIP = 5;
const FAN = 6;

/** Takes three corners, each as x, y and z. Returns whether it is time for a pause. */
export type OnTriangle = (corners: readonly number[]) => boolean;

interface Shape {
  readonly corners: number;
  /** The position of a corner, by its number in the order of drawing. */
  readonly at: ElementReader;
}

/** What three's `DRACOLoader` has beyond its published types, and its own glTF loader calls. */
interface DracoInside {
  decodeGeometry(
    buffer: ArrayBuffer,
    task: object,
  ): Promise<{
    index: { count: number; getX(index: number): number };
    attributes: { position: Record<'getX' | 'getY' | 'getZ', (index: number) => number> };
  }>;
}

/** Reads a model's solid meshes as triangles in its zone's own coordinates. */
export class Triangles {
  readonly #data: Bytes;
  readonly #file: string;
  readonly #options: RapierOptions;
  /** By where each is in the data, since many meshes share one view. */
  readonly #decoded = new Map<number, Uint8Array>();

  constructor(data: Bytes, file: string, options: RapierOptions) {
    this.#data = data;
    this.#file = file;
    this.#options = options;
  }

  *read(solid: Solid, onTriangle: OnTriangle): Job {
    const { matrix, mode, positions, indices, draco, instances } = solid;
    for (const accessor of [positions, indices, ...Object.values(instances ?? {})]) {
      if (accessor?.view) yield* this.#decode(accessor.view);
    }
    const shape = draco ? yield* this.#dracoShape(draco, positions) : this.#shapeOf(solid);
    const places = instances && placesOf(instances, (accessor) => this.#readerOf(accessor));
    for (const place of places ?? [undefined]) {
      yield* trianglesOf(shape, mode, place ? multiply(matrix, place) : matrix, onTriangle);
    }
  }

  #shapeOf({ positions, indices }: Solid): Shape {
    const positionAt = this.#readerOf(positions);
    if (!indices) return { corners: positions.count, at: positionAt };
    const indexAt = this.#readerOf(indices);
    return { corners: indices.count, at: (corner) => positionAt(indexAt(corner)[0] ?? 0) };
  }

  #readerOf(accessor: Accessor): ElementReader {
    const { view } = accessor;
    if (!view) return () => [0, 0, 0];
    return elementsOf(accessor, this.#decoded.get(view.byteOffset) ?? bytesIn(this.#data, view));
  }

  *#decode(view: BufferView): Job {
    if (!view.meshopt || this.#decoded.has(view.byteOffset)) return;
    const { count, byteStride, mode, filter } = view.meshopt;
    const decoder = this.#options.meshoptDecoder ?? this.#lacks('Meshopt', 'meshoptDecoder');
    const bytes = bytesIn(this.#data, view);
    const decoding = decoder.decodeGltfBufferAsync(count, byteStride, bytes, mode, filter);
    this.#decoded.set(view.byteOffset, yield* waitFor(decoding));
  }

  *#dracoShape({ view, attribute }: NonNullable<Solid['draco']>, positions: Accessor): Job<Shape> {
    const loader = this.#options.dracoLoader ?? this.#lacks('Draco', 'dracoLoader');
    const decoding = (loader as unknown as DracoInside).decodeGeometry(
      bytesIn(this.#data, view).slice().buffer,
      {
        attributeIDs: { position: attribute },
        attributeTypes: { position: ARRAY_TYPES[positions.componentType].name },
        useUniqueIDs: true,
      },
    );
    const { index, attributes } = yield* waitFor(decoding);
    const { position } = attributes;
    const unit = unitOf(positions);
    const at = (corner: number) => {
      const vertex = index.getX(corner);
      return [
        position.getX(vertex) / unit,
        position.getY(vertex) / unit,
        position.getZ(vertex) / unit,
      ];
    };
    return { corners: index.count, at };
  }

  #lacks(compression: string, option: string): never {
    const reason = `its solid meshes are compressed with ${compression}; pass three’s decoder to rapier() as ${option}`;
    throw new ZonekitError({ code: 'usage', file: this.#file, reason });
  }
}

function* trianglesOf(
  { corners, at }: Shape,
  mode: number,
  matrix: Matrix4,
  onTriangle: OnTriangle,
): Job {
  const step = mode === STRIP || mode === FAN ? 1 : 3;
  for (let first = 0; first + 2 < corners; first += step) {
    const triangle: number[] = [];
    for (const corner of [mode === FAN ? 0 : first, first + 1, first + 2]) {
      const [x = 0, y = 0, z = 0] = at(corner);
      triangle.push(...apply(matrix, x, y, z));
    }
    if (onTriangle(triangle)) yield;
  }
}
