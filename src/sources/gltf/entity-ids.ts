import type { Notes } from '../../content/decoder.ts';
import { escapedForId } from '../escaped-for-id.ts';
import type { EntityNode } from './survey.ts';

/** Gives each entity an id that is unique in its model, and reports those that an edit may change. */
export function idsOf(
  entities: readonly EntityNode[],
  file: string,
  notes: Notes | undefined,
): Map<EntityNode, string> {
  const ids = new Map<EntityNode, string>();
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  for (const [entity, wanted] of wantedIds(entities)) {
    let id = wanted;
    while (taken.has(id)) {
      const count = (counts.get(wanted) ?? 1) + 1;
      counts.set(wanted, count);
      id = `${wanted}~${count}`;
    }
    taken.add(id);
    ids.set(entity, id);
    if (id !== wanted || !givenId(entity))
      notes?.problem({ file, place: `node ${entity.index}`, ...problemOf(entity) });
  }
  return ids;
}

/** Blender keeps names unique, but for the objects of a collection, which every instance repeats. */
function wantedIds(entities: readonly EntityNode[]): [EntityNode, string][] {
  const keyOf = (entity: EntityNode) => JSON.stringify([entity.node.name, givenId(entity)]);
  const copies = new Map<string, number>();
  for (const key of entities.map(keyOf)) copies.set(key, (copies.get(key) ?? 0) + 1);
  return entities.map((entity) => {
    const parents = copies.get(keyOf(entity)) === 1 ? [] : entity.parent.names;
    const path = [...parents, givenId(entity) || entity.type].filter((name) => name !== '');
    return [entity, escapedForId(path.join('/'))];
  });
}

function givenId(entity: EntityNode): string {
  return idPropertyOf(entity) || (entity.node.name ?? '');
}

function idPropertyOf({ node }: EntityNode): string {
  const id = node.extras?.id;
  return typeof id === 'number' || typeof id === 'string' ? `${id}` : '';
}

function problemOf(entity: EntityNode) {
  const id = idPropertyOf(entity);
  if (id !== '') {
    const name = entity.node.name ?? entity.type;
    const reason = `"${name}" has the id "${id}", as another object does; give each its own`;
    return { severity: 'error', code: 'duplicate-id', reason } as const;
  }
  const reason =
    `this ${entity.type} has no name of its own, so saves know it by its order in the file; ` +
    'give it a unique name or an "id" property';
  return { severity: 'warning', code: 'missing-id', reason } as const;
}
