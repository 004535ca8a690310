import { type Collider, ColliderDesc, type World as RapierWorld } from '@dimforge/rapier3d-compat';
import { centreOf } from '../../base/geometry.ts';
import type { Zone } from '../../core.ts';

/** Solid boxes in place of zones that have failed. A body that waited for one might wait for ever. */
export class Walls {
  readonly #physics: RapierWorld;
  readonly #colliders = new Map<Zone, Collider>();
  /** Those that have been there for a step. Until then no query of Rapier's finds them. */
  #standing = new Set<Zone>();

  constructor(physics: RapierWorld) {
    this.#physics = physics;
  }

  has(zone: Zone): boolean {
    return this.#standing.has(zone);
  }

  /** Called for the zones that bodies are near. */
  raiseIfFailed(zone: Zone): void {
    if (zone.status !== 'failed' || this.#colliders.has(zone)) return;
    const { width, height, depth = 0 } = zone.bounds;
    const { x, y, z = 0 } = centreOf(zone.bounds);
    const box = ColliderDesc.cuboid(width / 2, height / 2, depth / 2).setTranslation(x, y, z);
    this.#colliders.set(zone, this.#physics.createCollider(box));
  }

  beforeUpdate(space: string | undefined): void {
    this.#keep((zone) => zone.status === 'failed' && zone.space === space && !zone.isRemoved);
  }

  dispose(): void {
    this.#keep(() => false);
  }

  #keep(isNeeded: (zone: Zone) => boolean): void {
    for (const [zone, collider] of this.#colliders) {
      if (isNeeded(zone)) continue;
      this.#physics.removeCollider(collider, true);
      this.#colliders.delete(zone);
    }
    this.#standing = new Set(this.#colliders.keys());
  }
}
