import {
  ColliderDesc,
  type World as RapierWorld,
  type RigidBody,
  TriMeshFlags,
} from '@dimforge/rapier3d-compat';
import { decodeText } from '../../base/files.ts';
import { partOf } from '../../content/accessor.ts';
import type { Model, Solid } from '../../content/model.ts';
import type { Job } from '../../core.ts';
import type { Triangles } from './triangles.ts';

/** Rapier builds a mesh's tree in one call, which is a slice. */
const TRIANGLES_A_COLLIDER = 256;
const NUMBERS_A_TRIANGLE = 9;
/** In metres: how far the corners of a level triangle may differ in height. */
const LEVEL = 1e-4;
/** In metres: how far they are moved outwards. */
const OVERLAP = 0.002;

/** Triangles that wait to become a collider. */
interface Pile {
  readonly flags: TriMeshFlags;
  numbers: number[];
}

/**
 * Gives a body the model's solid triangles, a few hundred to a collider. Level ones are smoothed, or
 * what slides would trip on their edges. Others are not: a ball would then fall through a ridge
 * where two colliders meet.
 */
export function* addColliders(
  model: Model,
  triangles: Triangles,
  body: RigidBody,
  physics: RapierWorld,
): Job {
  const level: Pile = { flags: TriMeshFlags.FIX_INTERNAL_EDGES_TWO_SIDED, numbers: [] };
  const others: Pile = { flags: TriMeshFlags.MERGE_DUPLICATE_VERTICES, numbers: [] };

  function flush(pile: Pile): void {
    const { numbers, flags } = pile;
    if (numbers.length === 0) return;
    const indices = Uint32Array.from({ length: numbers.length / 3 }, (_, index) => index);
    const mesh = ColliderDesc.trimesh(new Float32Array(numbers), indices, flags);
    // Or Rapier would weigh every triangle again for each collider, and when the zone attaches.
    physics.createCollider(mesh.setDensity(0), body);
    pile.numbers = [];
  }

  function add(corners: readonly number[]): boolean {
    if (!corners.every(Number.isFinite)) return false;
    const pile = isLevel(corners) ? level : others;
    pile.numbers.push(...(pile === level ? grown(corners) : corners));
    const isFull = pile.numbers.length >= TRIANGLES_A_COLLIDER * NUMBERS_A_TRIANGLE;
    if (isFull) flush(pile);
    return isFull;
  }

  for (const part of model.solids) {
    const solids: Solid[] = JSON.parse(decodeText(partOf(model, part)));
    yield;
    yield* triangles.decode(solids);
    for (const solid of solids) yield* triangles.read(solid, add);
  }
  flush(level);
  yield;
  flush(others);
}

function isLevel([, a = 0, , , b = 0, , , c = 0]: readonly number[]): boolean {
  return Math.max(a, b, c) - Math.min(a, b, c) <= LEVEL;
}

/** A smoothed triangle bears only what is right above it, so a ball would fall through any crack. */
function grown(corners: readonly number[]): readonly number[] {
  const [ax = 0, ay = 0, az = 0, bx = 0, by = 0, bz = 0, cx = 0, cy = 0, cz = 0] = corners;
  const hasArea = (bx - ax) * (cz - az) !== (bz - az) * (cx - ax);
  if (!hasArea) return [];
  const [middleX, middleZ] = [(ax + bx + cx) / 3, (az + bz + cz) / 3];
  const movedOut = (x: number, y: number, z: number) => {
    const share = OVERLAP / Math.hypot(x - middleX, z - middleZ);
    return [x + share * (x - middleX), y, z + share * (z - middleZ)];
  };
  return [...movedOut(ax, ay, az), ...movedOut(bx, by, bz), ...movedOut(cx, cy, cz)];
}
