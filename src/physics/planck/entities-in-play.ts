import type { Entity, Zone } from '../../core.ts';
import type { EntityPhysics } from './entity-physics.ts';

interface Pause {
  /** The zone's `entitiesRevision` when its entities were set aside. Undefined while none is. */
  readonly revision: number | undefined;
  readonly entities: readonly Entity[];
}

const NO_PAUSE: Pause = { revision: undefined, entities: [] };

/** The entities that a step has to visit. Those of a paused zone are set aside until one of them changes. */
export class EntitiesInPlay {
  readonly #byEntity = new Map<Entity, EntityPhysics>();
  readonly #inPlay = new Set<EntityPhysics>();
  readonly #pauses = new Map<Zone, Pause>();

  [Symbol.iterator](): Iterator<EntityPhysics> {
    return this.#inPlay.values();
  }

  /** Whether or not it is set aside. */
  get(entity: Entity): EntityPhysics | undefined {
    return this.#byEntity.get(entity);
  }

  add(physics: EntityPhysics): void {
    this.#byEntity.set(physics.entity, physics);
    this.#inPlay.add(physics);
  }

  delete(physics: EntityPhysics): void {
    this.#byEntity.delete(physics.entity);
    this.#inPlay.delete(physics);
  }

  /** Follows a zone's pauses until it unloads. */
  watch(zone: Zone): void {
    this.#pauses.set(zone, NO_PAUSE);
    zone.scope.defer(() => {
      this.#resume(zone);
      this.#pauses.delete(zone);
    });
  }

  /** Call it before each step. */
  review(): void {
    const paused: Zone[] = [];
    for (const [zone, pause] of this.#pauses) {
      const revision = zone.state === 'loaded' ? zone.entitiesRevision : undefined;
      if (revision === pause.revision) continue;
      this.#resume(zone);
      if (revision !== undefined) paused.push(zone);
    }
    // Only now, since an entity may have gone from one of them to another.
    for (const zone of paused) this.#setAside(zone);
  }

  #resume(zone: Zone): void {
    for (const entity of this.#pauses.get(zone)?.entities ?? []) {
      const physics = this.get(entity);
      if (physics) this.#inPlay.add(physics);
    }
    this.#pauses.set(zone, NO_PAUSE);
  }

  #setAside(zone: Zone): void {
    const entities = [...zone.entities];
    this.#pauses.set(zone, { revision: zone.entitiesRevision, entities });
    for (const entity of entities) {
      const physics = this.get(entity);
      if (!physics) continue;
      // It stops the body.
      physics.follow();
      this.#inPlay.delete(physics);
    }
  }
}
