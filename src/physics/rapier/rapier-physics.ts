import type { EventQueue, RigidBody } from '@dimforge/rapier3d-compat';
import type { MeshoptDecoder } from '../../content/accessor.ts';
import type { Plugin, Zone } from '../../core.ts';

/** three.js's `DRACOLoader`, named so that a server need not install three's types. */
export interface DracoDecoder {
  preload(): unknown;
}

export interface RapierOptions {
  /** Collects the collision events of every step. */
  readonly events?: EventQueue;
  /** three's own, for models whose solid meshes are compressed. */
  readonly meshoptDecoder?: MeshoptDecoder;
  readonly dracoLoader?: DracoDecoder;
}

/** A plugin, for one world. */
export interface RapierPhysics extends Plugin {
  /** The space that the Rapier world stands for. While undefined, it is the first observer's. */
  space: string | undefined;
  /** The fixed body that has a loaded zone's colliders. */
  bodyOf(zone: Zone): RigidBody | undefined;
  /** Whether a body was kept still in the last step, because a zone in its way is not there. */
  isHeld(body: RigidBody): boolean;
}
