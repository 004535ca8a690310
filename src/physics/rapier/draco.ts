import type { Bytes } from '../../base/files.ts';
import { ARRAY_TYPES, type ElementReader, meaningOf } from '../../content/accessor.ts';
import type { Accessor } from '../../content/model.ts';
import type { DracoDecoder } from './rapier-physics.ts';

export interface Shape {
  readonly corners: number;
  /** The position of a corner, by its number in the order of drawing. */
  readonly at: ElementReader;
}

type Attribute = { readonly count: number } & Record<
  'getX' | 'getY' | 'getZ',
  (index: number) => number
>;

/** The call by which a `DRACOLoader` decodes a glTF's mesh, which its published types leave out. */
interface DecodesGeometry {
  decodeGeometry(
    buffer: ArrayBuffer,
    task: object,
  ): Promise<{ index: Attribute; attributes: { position: Attribute } }>;
}

export async function dracoShape(
  loader: DracoDecoder,
  bytes: Bytes,
  attribute: number,
  positions: Accessor,
): Promise<Shape> {
  const task = {
    attributeIDs: { position: attribute },
    attributeTypes: { position: ARRAY_TYPES[positions.componentType].name },
    useUniqueIDs: true,
  };
  // A copy, since the decoder's worker takes the buffer.
  const geometry = await (loader as unknown as DecodesGeometry).decodeGeometry(
    bytes.slice().buffer,
    task,
  );
  const { position } = geometry.attributes;
  const at = (corner: number) => {
    const vertex = geometry.index.getX(corner);
    const stored = [position.getX(vertex), position.getY(vertex), position.getZ(vertex)];
    return stored.map((number) => meaningOf(number, positions));
  };
  return { corners: geometry.index.count, at };
}
