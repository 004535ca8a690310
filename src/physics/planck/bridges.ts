import type { Body } from 'planck';
import { inflate, touches, union } from '../../base/geometry.ts';
import type { Zone } from '../../core.ts';
import { colliders, isPlayer } from './collider.ts';
import type { EntityPhysics } from './entity-physics.ts';
import { joinedSets } from './joined.ts';
import type { Space } from './space.ts';

/** In pixels: about as far as the fastest body goes in a step. */
const NEAR = 64;

/**
 * A bridge is a set of joined bodies whose entities lie in several zones. It blocks nothing while any of
 * those is paused, and the player does not wait for it. So they are pinned while a player is near.
 */
export class Bridges {
  readonly #pins = new Map<Zone, () => void>();

  /** Call it before each step. */
  review(spaces: Iterable<Space>, inPlay: Iterable<EntityPhysics>): void {
    const needed = new Set<Zone>();
    for (const space of spaces) {
      for (const bodies of joinedSets(space.world, isPlank)) {
        for (const zone of zonesNeededBy(bodies, space, inPlay)) needed.add(zone);
      }
    }
    for (const zone of this.#pins.keys()) if (!needed.has(zone)) this.#unpin(zone);
    for (const zone of needed)
      if (!this.#pins.has(zone)) this.#pins.set(zone, zone.pin('attached'));
  }

  unpinAll(): void {
    for (const zone of this.#pins.keys()) this.#unpin(zone);
  }

  #unpin(zone: Zone): void {
    this.#pins.get(zone)?.();
    this.#pins.delete(zone);
  }
}

function isPlank(body: Body): boolean {
  return !body.isStatic() && !isPlayer(body);
}

function zonesNeededBy(
  bodies: readonly Body[],
  space: Space,
  inPlay: Iterable<EntityPhysics>,
): Iterable<Zone> {
  const entities = bodies.flatMap((body) => colliders.get(body)?.entity ?? []);
  const zones = new Set(entities.map(({ zone }) => zone));
  if (zones.size < 2) return [];
  const around = inflate(union(entities.map(({ bounds }) => bounds)), NEAR);
  for (const { entity, moving } of inPlay) {
    const isPlayerHere = entity.outlivesZones && moving?.body.getWorld() === space.world;
    if (isPlayerHere && touches(around, entity.bounds)) return zones;
  }
  return [];
}
