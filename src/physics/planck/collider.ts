import type { Fixture } from 'planck';
import { type LayerFilter, meetEachOther } from '../../base/layer-filter.ts';
import type { Entity, Zone } from '../../core.ts';

/** What a fixture stands for. */
export interface Collider extends LayerFilter {
  /** Undefined for tiles. */
  readonly entity?: Entity;
  /** Only for tiles. */
  readonly zone?: Zone;
  /** Whether it is a piece of the solid ground, which seams join to others. */
  readonly isSolid: boolean;
  isOn(): boolean;
}

/** Kept beside the fixtures, which leaves their user data to the game. */
export const colliders = new WeakMap<Fixture, Collider>();

/** A fixture that the game made itself. */
const FOREIGN: Collider = { isSolid: false, layers: ['default'], meets: null, isOn: () => true };

export function colliderOf(fixture: Fixture): Collider {
  return colliders.get(fixture) ?? FOREIGN;
}

export function solidCollider(
  isOn: () => boolean,
  { entity, zone }: Pick<Collider, 'entity' | 'zone'>,
): Collider {
  return { entity, zone, isSolid: true, layers: ['solid'], meets: null, isOn };
}

export function canCollide(a: Collider, b: Collider): boolean {
  return a.isOn() && b.isOn() && meetEachOther(a, b);
}
