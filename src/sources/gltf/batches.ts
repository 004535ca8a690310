import { runsOf } from '../../base/runs.ts';
import type { Piece } from '../../content/model.ts';
import { type Batchable, hasProperties } from './batchable.ts';
import type { Bundled, Bundles } from './bundles.ts';
import type { GltfDocument } from './document.ts';
import type { GltfNode } from './gltf-schema.ts';
import { type Meshes, matrixOfNode, type Positioned } from './meshes.ts';

/** Fewer meshes of a kind gain too little. */
const FEWEST_PIECES = 8;
/** The main thread reads and makes a batch in one go. */
const MOST_PIECES = 64;

interface Needs {
  readonly document: GltfDocument;
  readonly meshes: Meshes;
  readonly batchable: Batchable;
  readonly bundles: Bundles;
}

interface Leaf {
  readonly index: number;
  readonly primitive: Positioned;
}

/**
 * Replaces the plain meshes under `root` with batches. Only children of one parent share a batch, so
 * every parent still moves and hides what it did.
 */
export function batchScenery(root: GltfNode, needs: Needs): void {
  const leavesByParent = new Map<GltfNode, Leaf[]>();
  const parents = [root];
  for (const parent of parents) {
    leavesByParent.set(parent, leavesOf(parent, needs));
    for (const index of parent.children) {
      const child = needs.document.item('nodes', index);
      if (child.children.length > 0 && !hasProperties(child)) parents.push(child);
    }
  }
  const all = [...leavesByParent.values()].flat();
  needs.bundles.add(new Set(all.map(({ primitive }) => primitive)));
  for (const [parent, leaves] of leavesByParent) replace(parent, leaves, needs);
}

/** The children that can be batched, and have enough others of their kind. */
function leavesOf({ children }: GltfNode, { batchable, bundles }: Needs): Leaf[] {
  const byKind = new Map<string, Leaf[]>();
  for (const index of children) {
    const primitive = batchable.primitiveOf(index);
    if (!primitive || bundles.shareOf(primitive) > 1) continue;
    const kind = bundles.kindOf(primitive);
    const leaves = byKind.get(kind) ?? [];
    byKind.set(kind, leaves);
    leaves.push({ index, primitive });
  }
  return [...byKind.values()].filter(({ length }) => length >= FEWEST_PIECES).flat();
}

function replace(parent: GltfNode, leaves: readonly Leaf[], needs: Needs): void {
  const { document, meshes, bundles } = needs;
  const { nodes } = document.json;
  const piecesByMesh = new Map<number, Piece[]>();
  for (const { index, primitive } of leaves) {
    const node = document.item('nodes', index);
    const { name = '' } = node;
    const { mesh, start, count } = bundles.of(primitive) as Bundled;
    const pieces = piecesByMesh.get(mesh) ?? [];
    piecesByMesh.set(mesh, pieces);
    pieces.push({ name, matrix: matrixOfNode(node), start, count, ...meshes.extentOf(primitive) });
    // The other nodes keep their numbers.
    nodes[index] = { children: [] };
  }
  const replaced = new Set(leaves.map(({ index }) => index));
  parent.children = parent.children.filter((index) => !replaced.has(index));
  for (const [mesh, all] of piecesByMesh) {
    for (const pieces of runsOf(all, MOST_PIECES))
      parent.children.push(nodes.push({ mesh, pieces, children: [] }) - 1);
  }
}
