import type { Body, World } from 'planck';
import type { Entity, Plugin, Point } from '../../core.ts';

export interface PhysicsOptions {
  /** In pixels a second squared, with y down; or a function of the space's name. Default: none. */
  readonly gravity?: Point | ((space: string) => Point | undefined);
  /** planck is tuned for bodies of 0.1 to 10 metres. Default 32. */
  readonly pixelsPerMetre?: number;
  /** The game time of one step. Default: a 60th of a second. */
  readonly stepMs?: number;
}

export type Side = 'left' | 'right' | 'top' | 'bottom';

/** A collision as one of its entities sees it. Its start and its end pass the same object. */
export interface Collision {
  /** `body` blocks; `hitbox` only touches. */
  readonly kind: 'body' | 'hitbox';
  readonly entity: Entity;
  /** Undefined for solid tiles. */
  readonly other: Entity | undefined;
  /** The side on which `entity` is blocked. Undefined for hitboxes. */
  readonly side: Side | undefined;
}

/** The entity emits them too. */
export interface PhysicsEvents {
  collisionStart: [collision: Collision];
  collisionEnd: [collision: Collision];
}

/** A plugin, for one world. */
export interface Physics extends Plugin {
  readonly pixelsPerMetre: number;
  /** Those that have started and not ended. */
  collisionsOf(entity: Entity): Collision[];
  /** planck's own body, in metres, for forces and joints. A move to another space replaces it. */
  bodyOf(entity: Entity): Body | undefined;
  /** planck's own world for a space, while a zone or an entity of that space is in memory. */
  worldOf(space: string): World | undefined;
  /** Returns the function that unsubscribes. */
  on<Name extends keyof PhysicsEvents>(
    name: Name,
    listener: (...args: PhysicsEvents[Name]) => void,
  ): () => void;
}
