import { type Object3D, PropertyBinding } from 'three';
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import type { Pause } from './pacer.ts';
import type { ModelJson } from './parser.ts';

/** Gives a node's object its name. */
export type Namer = (node: number, object: Object3D) => void;

/**
 * The parser numbers a name that it has met before, on a mesh too, so a node's would depend on what
 * else is made, and when. This takes the nodes' names from it, and keeps it from using them.
 */
export async function takeNames(parser: GLTFParser, pause: Pause): Promise<string[]> {
  const { nodes }: ModelJson = parser.json;
  const names: string[] = [];
  for (const node of nodes) {
    names.push(node.name ?? '');
    if (node.name) parser.createUniqueName(node.name);
    node.name = undefined;
    await pause();
  }
  return names;
}

/** Names one group's objects as three would a file's. Clips find them by name, so each differs. */
export function namerOf(names: readonly string[]): Namer {
  const counts = new Map<string, number>();
  return (node, object) => {
    const given = names[node];
    if (!given) return;
    const name = PropertyBinding.sanitizeNodeName(given);
    const earlier = counts.get(name) ?? 0;
    counts.set(name, earlier + 1);
    object.name = earlier === 0 ? name : `${name}_${earlier}`;
    object.userData = { name: given, ...object.userData };
  };
}
