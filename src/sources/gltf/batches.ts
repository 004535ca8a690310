import { runsOf } from '../../base/runs.ts';
import type { Piece } from '../../content/model.ts';
import { type Batchable, hasProperties } from './batchable.ts';
import type { Bundled, Bundles } from './bundles.ts';
import type { GltfDocument } from './document.ts';
import type { GltfNode } from './gltf-schema.ts';
import { type Meshes, matrixOfNode, type Positioned } from './meshes.ts';

/** Fewer meshes of a kind gain too little for what they lose: their names. */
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
  readonly primitives: readonly Positioned[];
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
  needs.bundles.add(new Set(all.flatMap(({ primitives }) => primitives)));
  for (const [parent, leaves] of leavesByParent) replace(parent, leaves, needs);
}

/** The children that can be batched, and have enough others of their kind. */
function leavesOf({ children }: GltfNode, { batchable, bundles }: Needs): Leaf[] {
  const kindsOf = ({ primitives }: Leaf) => primitives.map((each) => bundles.kindOf(each));
  const leaves = children
    .map((index) => ({ index, primitives: batchable.primitivesOf(index) }))
    .filter(({ primitives }) => primitives.every((each) => bundles.shareOf(each) <= 1));
  const counts = new Map<string, number>();
  for (const kind of leaves.flatMap(kindsOf)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const isCommon = (kind: string) => (counts.get(kind) ?? 0) >= FEWEST_PIECES;
  return leaves.filter((leaf) => kindsOf(leaf).some(isCommon));
}

function replace(parent: GltfNode, leaves: readonly Leaf[], needs: Needs): void {
  const { document, meshes, bundles } = needs;
  const { nodes } = document.json;
  const piecesByMesh = new Map<number, Piece[]>();
  for (const { index, primitives } of leaves) {
    const matrix = matrixOfNode(document.item('nodes', index));
    for (const primitive of primitives) {
      const { mesh, start, count } = bundles.of(primitive) as Bundled;
      const pieces = piecesByMesh.get(mesh) ?? [];
      piecesByMesh.set(mesh, pieces);
      pieces.push({ matrix, start, count, ...meshes.extentOf(primitive) });
    }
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
