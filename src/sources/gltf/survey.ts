import { badFile } from '../../base/errors.ts';
import type { Box } from '../../base/geometry.ts';
import { boxBetween, type Matrix4, matrixOf, multiply } from '../../base/matrix4.ts';
import { LIMITS, tooLarge } from '../../content/limits.ts';
import type { Solid } from '../../content/model.ts';
import type { GltfDocument } from './document.ts';
import type { GltfNode } from './gltf-schema.ts';
import type { Meshes } from './meshes.ts';

/** Skeletons nest far deeper than layers do. */
const DEEPEST = 8 * LIMITS.nesting;

/** Classes that mark a point. What a designer sees them by is not drawn. */
const MARKERS = ['PlayerSpawn', 'Entry'];

/** A node that is an entity. */
export interface EntityNode {
  readonly index: number;
  readonly node: GltfNode;
  readonly type: string;
  readonly matrix: Matrix4;
  readonly parentMatrix: Matrix4;
  readonly boxes: Box[];
}

/** What a node takes over from its parent. */
interface Lineage {
  readonly matrix: Matrix4;
  readonly depth: number;
  readonly isSeen: boolean;
  readonly isSolid: boolean;
  readonly owner?: EntityNode | undefined;
}

/**
 * Sorts a scene's nodes by what they are for, in the zone's own coordinates. It changes the document
 * on its way: entities leave their parents, and what is not to be seen loses its mesh.
 */
export class Survey {
  /** The scene's own nodes that are no entities. */
  readonly roots: number[];
  readonly boxes: Box[] = [];
  readonly triggers: Box[] = [];
  readonly solids: Solid[] = [];
  readonly entities: EntityNode[] = [];
  readonly #document: GltfDocument;
  readonly #meshes: Meshes;
  readonly #visited = new Set<number>();
  readonly #isStandIn: boolean;

  constructor(document: GltfDocument, meshes: Meshes, turn: Matrix4, isStandIn: boolean) {
    this.#document = document;
    this.#meshes = meshes;
    this.#isStandIn = isStandIn;
    const { nodes } = document.item('scenes', document.json.scene);
    const lineage = { matrix: turn, depth: 0, isSeen: true, isSolid: !isStandIn };
    this.roots = nodes.filter((index) => this.#visit(index, lineage));
  }

  /** Returns whether the node stays with its parent. */
  #visit(index: number, parent: Lineage): boolean {
    const node = this.#enter(index, parent.depth);
    const own = node.matrix ?? matrixOf(node.translation, node.rotation, node.scale);
    const matrix = multiply(parent.matrix, own);
    const boxes = this.#meshes.boxesOf(node, matrix);
    const type = classOf(node);
    const isTrigger = type === 'ZoneTrigger';
    const isMarker = MARKERS.includes(type);
    const isEntity = type !== '' && !isTrigger && !this.#isStandIn;
    const parentMatrix = parent.matrix;
    const owner = isEntity ? { index, node, type, matrix, parentMatrix, boxes: [] } : parent.owner;
    const isSeen = parent.isSeen && !isTrigger && !isMarker && !/^Collider/.test(node.name ?? '');
    const isAllowed = node.extras?.solid === undefined ? parent.isSolid : !!node.extras.solid;
    const isSolid = isAllowed && !owner && !isTrigger && node.skin === undefined;

    if (owner && isEntity) this.entities.push(owner);
    if (isTrigger) {
      this.triggers.push(...(boxes.length > 0 ? boxes : [cubeOf(matrix)]));
    } else if (!MARKERS.includes(owner?.type ?? type)) {
      for (const box of boxes) this.boxes.push(box);
      for (const box of boxes) owner?.boxes.push(box);
    }
    if (isSolid) this.solids.push(...this.#meshes.solidsOf(node, matrix));
    if (!isSeen) node.mesh = undefined;

    // A trigger may be the parent of all that is in it.
    const lineage = isTrigger ? parent : { isSeen, isSolid, owner };
    const depth = parent.depth + 1;
    node.children = node.children.filter((child) =>
      this.#visit(child, { ...lineage, matrix, depth }),
    );
    return !isEntity;
  }

  #enter(index: number, depth: number): GltfNode {
    const { url } = this.#document;
    if (this.#visited.has(index)) throw badFile(url, 'has two parents', `node ${index}`);
    if (depth > DEEPEST) throw tooLarge(url, 'the nesting of nodes', `${DEEPEST} levels`);
    this.#visited.add(index);
    return this.#document.item('nodes', index);
  }
}

/** The box that Blender shows for an empty. */
export function cubeOf(matrix: Matrix4): Box {
  return boxBetween([-1, -1, -1], [1, 1, 1], matrix);
}

function classOf({ name = '', extras }: GltfNode): string {
  if (typeof extras?.class === 'string' && extras.class !== '') return extras.class;
  return /^(ZoneTrigger|PlayerSpawn)/.exec(name)?.[0] ?? '';
}
