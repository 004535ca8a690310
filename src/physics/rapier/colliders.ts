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

/** Gives a body the model's solid triangles, a few hundred to a collider. */
export function* addColliders(
  model: Model,
  triangles: Triangles,
  body: RigidBody,
  physics: RapierWorld,
): Job {
  let numbers: number[] = [];

  function flush(): void {
    if (numbers.length === 0) return;
    const indices = Uint32Array.from({ length: numbers.length / 3 }, (_, index) => index);
    const flags = TriMeshFlags.MERGE_DUPLICATE_VERTICES;
    const mesh = ColliderDesc.trimesh(new Float32Array(numbers), indices, flags);
    // Or Rapier would weigh every triangle again for each collider, and when the zone attaches.
    physics.createCollider(mesh.setDensity(0), body);
    numbers = [];
  }

  function add(corners: readonly number[]): boolean {
    if (corners.every(Number.isFinite)) numbers.push(...corners);
    const isFull = numbers.length >= TRIANGLES_A_COLLIDER * NUMBERS_A_TRIANGLE;
    if (isFull) flush();
    return isFull;
  }

  for (const part of model.solids) {
    const solids: Solid[] = JSON.parse(decodeText(partOf(model, part)));
    yield;
    yield* triangles.decode(solids);
    for (const solid of solids) yield* triangles.read(solid, add);
  }
  flush();
}
