import { type Box, translate, union } from '../../base/geometry.ts';
import { apply, matrixOf, multiply, tidy } from '../../base/matrix4.ts';
import type { Notes } from '../../content/decoder.ts';
import type { ZoneObject } from '../../content/zone-object.ts';
import { cubeOf, type EntityNode } from './survey.ts';

export const NO_SIZE: Box = { x: 0, y: 0, z: 0, width: 0, height: 0, depth: 0 };

/** An entity's id is its `id` property or else its name, which Blender keeps unique in a file. */
export function objectsOf(
  entities: readonly EntityNode[],
  zoneId: string,
  file: string,
  notes: Notes | undefined,
): ZoneObject[] {
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  return entities.map((entity) => {
    const { node, type, index } = entity;
    const own = node.extras?.id;
    const given = (typeof own === 'number' || typeof own === 'string' ? `${own}` : '') || node.name;
    const wanted = (given || type).replaceAll('#', '%23');
    let id = wanted;
    while (taken.has(id)) {
      const count = (counts.get(wanted) ?? 1) + 1;
      counts.set(wanted, count);
      id = `${wanted}~${count}`;
    }
    taken.add(id);
    if (!given || id !== wanted) {
      const reason =
        `this ${type} has no name of its own, so saves know it by its order in the file; ` +
        'give it a unique name or an "id" property';
      const place = `node ${index}`;
      notes?.problem({ severity: 'warning', code: 'missing-id', file, place, reason });
    }
    return objectOf(entity, `${zoneId}#${id}`);
  });
}

function objectOf(entity: EntityNode, id: string): ZoneObject {
  const { index, node, type, matrix, parentMatrix } = entity;
  const [x = 0, y = 0, z = 0] = apply(matrix, 0, 0, 0).map(tidy);
  const { class: _, ...props } = node.extras ?? {};
  // An exit has to be walked into, so one with no mesh takes the size of its empty.
  const boxes = entity.boxes.length === 0 && type === 'Exit' ? [cubeOf(matrix)] : entity.boxes;
  return {
    id,
    name: node.name ?? '',
    type,
    props,
    x,
    y,
    z,
    box: boxes.length > 0 ? translate(union(boxes), { x: -x, y: -y, z: -z }) : NO_SIZE,
    rotation: 0,
    shape: { kind: boxes.length > 0 ? 'rectangle' : 'point' },
    layer: -1,
    visible: true,
    opacity: 1,
    node: { index, matrix: multiply(matrixOf([-x, -y, -z]), parentMatrix) },
  };
}
