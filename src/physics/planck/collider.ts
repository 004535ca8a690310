import type { Body, Fixture } from 'planck';
import { type LayerFilter, meetEachOther } from '../../base/layer-filter.ts';
import { tilesBlock } from '../../content/solid-ahead.ts';
import type { Entity, Zone } from '../../core.ts';

/** What a fixture stands for. */
export interface Collider extends LayerFilter {
  /** Undefined for tiles. */
  readonly entity?: Entity;
  /** Only for a body of the game's own: the player that joints tie it to. */
  readonly partOf?: Entity;
  /** Only for tiles. */
  readonly zone?: Zone;
  /** Whether it is a piece of the solid ground, which seams join to others. */
  readonly isSolid: boolean;
  isOnFor(other: Collider): boolean;
}

/** Kept beside planck's objects, which leaves their user data to the game. A body's is for all its fixtures. */
export const colliders = new WeakMap<Fixture | Body, Collider>();

/** A fixture of a body that the game made itself. */
export const FOREIGN: Collider = {
  isSolid: false,
  layers: ['default'],
  meets: null,
  isOnFor: () => true,
};

const SOLID = { isSolid: true, layers: ['solid'], meets: null };

export function colliderOf(fixture: Fixture): Collider {
  return colliders.get(fixture) ?? colliders.get(fixture.getBody()) ?? FOREIGN;
}

/** Whether a fixture belongs to a body that the game made itself. */
export function isForeign(fixture: Fixture): boolean {
  const { entity, isSolid } = colliderOf(fixture);
  return !entity && !isSolid;
}

export function isPlayer(body: Body): boolean {
  return colliders.get(body)?.entity?.outlivesZones ?? false;
}

export function objectCollider(entity: Entity): Collider {
  return { ...SOLID, entity, isOnFor: () => entity.state === 'attached' };
}

export function tilesCollider(zone: Zone): Collider {
  return { ...SOLID, zone, isOnFor: ({ entity, partOf }) => tilesBlock(zone, entity ?? partOf) };
}

export function canCollide(a: Collider, b: Collider): boolean {
  return a.isOnFor(b) && b.isOnFor(a) && meetEachOther(a, b);
}
