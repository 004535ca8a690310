import * as v from 'valibot';
import { badFile } from '../../base/errors.ts';
import { extensionOf, fileNameOf, jsonOfFile } from '../../base/files.ts';
import { type Matrix4, matrixOf } from '../../base/matrix4.ts';
import { validate } from '../../platform/validate.ts';
import { described } from '../described.ts';

/** Beyond this, 64-bit numbers no longer tell millimetres apart with room to spare. */
const FARTHEST = 1e10;

const Text = v.pipe(v.string(), v.nonEmpty('is empty'));
const Real = v.pipe(v.number(), v.minValue(-FARTHEST), v.maxValue(FARTHEST));
const Vector = v.strictTuple([Real, Real, Real], 'must be three numbers: x, y and z');

const Rotation = v.union(
  [Real, v.strictTuple([Real, Real, Real, Real])],
  'must be degrees about the y axis, or the four numbers of a quaternion',
);

const ZoneSchema = v.strictObject({
  id: described(
    v.pipe(Text, v.regex(/^[^#]*$/, 'must not hold a "#"')),
    'Unique in the world. Saves know the zone by it.',
  ),
  file: described(Text, 'The path from this file to a .glb or .gltf file.'),
  position: v.optional(described(Vector, 'Where the origin of the model lies.'), [0, 0, 0]),
  rotation: v.optional(
    described(Rotation, 'Degrees anticlockwise as seen from above, or a quaternion: x, y, z, w.'),
  ),
  triggers: v.optional(
    described(
      v.array(v.strictObject({ min: Vector, max: Vector })),
      'Boxes from the position, which turn with the zone. With none, the model is read at opening.',
    ),
  ),
  links: v.optional(described(v.array(Text), 'Ids of neighbours that the zone does not touch.')),
  space: v.optional(described(Text, 'Zones in different spaces never neighbour or overlap.')),
  standIn: v.optional(
    described(Text, 'The path to a low-detail model, shown while the zone is not attached.'),
  ),
  batch: v.optional(
    described(v.boolean(), 'False keeps every mesh an object of its own, with its name.'),
  ),
});

export const WorldFileSchema = v.strictObject({
  $schema: v.optional(v.string()),
  zones: v.array(ZoneSchema),
});

export type ListedZone = v.InferOutput<typeof ZoneSchema>;

export function isModel(url: string): boolean {
  return ['glb', 'gltf'].includes(extensionOf(url));
}

/** A model that stands alone is a world of one zone. */
export function zoneAlone(url: string): ListedZone {
  const file = fileNameOf(url);
  return { id: idOfModel(file), file, position: [0, 0, 0] };
}

export function idOfModel(path: string): string {
  return path.replace(/\.[^./]*$/, '').replaceAll('#', '_');
}

export function readWorldFile(bytes: Uint8Array, url: string): ListedZone[] {
  const { zones } = validate(WorldFileSchema, jsonOfFile(bytes, url), url);
  for (const { id, rotation, triggers = [] } of zones) {
    const isInsideOut = triggers.some(({ min, max }) =>
      min.some((least, axis) => least > (max[axis] ?? 0)),
    );
    if (isInsideOut) throw badFile(url, 'a trigger’s min is above its max', `zone "${id}"`);
    if (Array.isArray(rotation) && Math.hypot(...rotation) === 0)
      throw badFile(url, 'its quaternion is all zeros; no turn is [0, 0, 0, 1]', `zone "${id}"`);
  }
  return zones;
}

export function turnOf({ rotation = 0 }: Pick<ListedZone, 'rotation'>): Matrix4 {
  if (typeof rotation === 'number') {
    const half = (rotation * Math.PI) / 360;
    return matrixOf([], [0, Math.sin(half), 0, Math.cos(half)]);
  }
  const length = Math.hypot(...rotation);
  return matrixOf(
    [],
    rotation.map((part) => part / length),
  );
}
