import type { Body } from 'planck';
import { inflate, touches, union } from '../../base/geometry.ts';
import type { Entity, Zone } from '../../core.ts';
import { colliders } from './collider.ts';
import type { EntityPhysics } from './entity-physics.ts';
import { joinedSets } from './joined.ts';
import type { Space } from './space.ts';
import { LONGEST_STEP } from './waiting.ts';

/**
 * A bridge is a set of joined bodies whose entities lie in several zones. It blocks nothing while any of
 * those is paused, and the player does not wait for it. So they are pinned while a player is near.
 * So are the zones of whatever a player is joined to, such as a hook that it swings from.
 */
export class Bridges {
  readonly #pins = new Map<Zone, () => void>();

  /** Call it before each step. */
  review(spaces: Iterable<Space>, inPlay: Iterable<EntityPhysics>): void {
    const needed = new Set<Zone>();
    for (const space of spaces) {
      if (!space.world.getJointList()) continue;
      const players = playersIn(space, inPlay);
      for (const bodies of joinedSets(space.world, (body) => !body.isStatic())) {
        for (const zone of zonesNeededBy(bodies, players)) needed.add(zone);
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

function zonesNeededBy(bodies: readonly Body[], players: readonly Entity[]): Iterable<Zone> {
  const entities = bodies.flatMap((body) => colliders.get(body)?.entity ?? []);
  const planks = entities.filter(({ outlivesZones }) => !outlivesZones);
  const zones = new Set(planks.map(({ zone }) => zone));
  const holdsPlayer = planks.length < entities.length;
  if (holdsPlayer) return zones;
  if (zones.size < 2) return [];
  const around = inflate(union(planks.map(({ bounds }) => bounds)), LONGEST_STEP);
  return players.some(({ bounds }) => touches(around, bounds)) ? zones : [];
}

function playersIn({ world }: Space, inPlay: Iterable<EntityPhysics>): Entity[] {
  const players: Entity[] = [];
  for (const { entity, moving } of inPlay) {
    if (entity.outlivesZones && moving?.body.getWorld() === world) players.push(entity);
  }
  return players;
}
