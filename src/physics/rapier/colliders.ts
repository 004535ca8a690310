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
/** In metres: how far a plain copy lies under level triangles. Much nearer, bodies trip on it. */
const COPY_DEPTH = 0.02;

/**
 * Adds the model's solid triangles to a disabled body, a few hundred to a collider. Level ones are
 * smoothed, or what slides would trip on their edges. A smoothed triangle bears only what is right
 * above it, so a plain copy catches the ball that would fall through a gap between two.
 */
export function* addColliders(
  model: Model,
  triangles: Triangles,
  body: RigidBody,
  physics: RapierWorld,
): Job {
  const level: number[] = [];
  const others: number[] = [];

  function addMesh(numbers: readonly number[], flags: TriMeshFlags, y = 0): void {
    const indices = Uint32Array.from({ length: numbers.length / 3 }, (_, index) => index);
    const mesh = ColliderDesc.trimesh(new Float32Array(numbers), indices, flags);
    // Or Rapier would weigh every triangle again for each collider, and when the zone attaches.
    physics.createCollider(mesh.setDensity(0).setTranslation(0, y, 0), body);
    // A collider that joins a disabled body stays solid until the body is disabled again.
    body.setEnabled(true);
    body.setEnabled(false);
  }

  function flush(pile: number[]): void {
    if (pile.length === 0) return;
    if (pile === level) addMesh(pile, TriMeshFlags.FIX_INTERNAL_EDGES_TWO_SIDED);
    addMesh(pile, TriMeshFlags.MERGE_DUPLICATE_VERTICES, pile === level ? -COPY_DEPTH : 0);
    pile.length = 0;
  }

  function add(corners: readonly number[]): boolean {
    if (!corners.every(Number.isFinite)) return false;
    const pile = isLevel(corners) ? level : others;
    pile.push(...(pile === level ? facingUp(corners) : corners));
    const isFull = pile.length >= TRIANGLES_A_COLLIDER * NUMBERS_A_TRIANGLE;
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

/** Smoothing sums the normals of neighbours, which must not cancel out. With no area, there is none. */
function facingUp(corners: readonly number[]): readonly number[] {
  const [ax = 0, ay = 0, az = 0, bx = 0, by = 0, bz = 0, cx = 0, cy = 0, cz = 0] = corners;
  const upwards = (bz - az) * (cx - ax) - (bx - ax) * (cz - az);
  if (upwards === 0) return [];
  return upwards > 0 ? corners : [ax, ay, az, cx, cy, cz, bx, by, bz];
}
