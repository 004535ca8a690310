import { inflate } from '../../base/geometry.ts';
import { type Entity, hitboxesTouch, hitboxOf } from '../../core.ts';
import { Base, Gatherer, ResourceNode } from '../components.ts';
import type { Context, Link } from './context.ts';
import { roleOf, soundHitboxOf } from './describe.ts';
import { GathererLink } from './gatherer-link.ts';
import { ThingLink } from './thing-link.ts';

/** The entities in memory that the simulation has a part in. */
export class Links {
  readonly #context: Context;
  readonly #byId = new Map<string, Link>();
  readonly #gatherers = new Set<GathererLink>();
  /** Entities that have loaded before the simulation has come to the removal of their namesakes. */
  readonly #early = new Set<Entity>();
  /** How far any thing's hitbox reaches beyond its bounds, by which the world finds it. */
  #overhang = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  entity(id: string | undefined): Entity | undefined {
    return id === undefined ? undefined : this.#byId.get(id)?.entity;
  }

  /** `isNew` is for one that the game has just spawned. */
  add(entity: Entity, isNew: boolean): void {
    const old = this.#byId.get(entity.id);
    if (old?.entity === entity) return;
    if (old) this.#read(old);
    if (!isNew && this.#isEarly(entity)) {
      this.#early.add(entity);
      return;
    }
    const role = roleOf(entity);
    if (role) {
      this.#byId.set(entity.id, new ThingLink(entity, role, isNew, this.#context));
      this.#overhang = Math.max(this.#overhang, overhangOf(entity));
    } else if (entity.has(Gatherer)) {
      const link = new GathererLink(entity, isNew, this.#context);
      this.#byId.set(entity.id, link);
      this.#gatherers.add(link);
    }
    // The author has given it another class since a save.
    if (!isNew && this.#context.state.gatherers.has(entity.id) && !entity.has(Gatherer))
      this.#context.send({ kind: 'remove', id: entity.id });
  }

  /** Passes on all that the game has done since the last call. */
  readAll(): void {
    for (const entity of this.#early) {
      if (this.#isEarly(entity)) continue;
      this.#early.delete(entity);
      if (entity.state !== 'attached' && entity.state !== 'loaded') continue;
      this.add(entity, false);
      this.sync(entity.id);
    }
    for (const link of this.#byId.values()) this.#read(link);
    for (const link of this.#gatherers) {
      if (link.isSteered && link.entity.state === 'attached') link.touch(this.#touchedBy(link));
    }
  }

  /** Brings an entity up to date, if it is in memory. */
  sync(id: string): void {
    const link = this.#byId.get(id);
    if (link && this.#read(link)) link.write();
  }

  readMovedGatherers(): void {
    for (const link of this.#gatherers) if (link.hasMoved) this.#read(link);
  }

  syncGatherers(): void {
    for (const link of this.#gatherers) if (this.#read(link)) link.write();
  }

  /** A zone may be added again under its id while the simulation is still in the time of the old one. */
  #isEarly(entity: Entity): boolean {
    const { inbox } = this.#context.state;
    if (inbox.clearings.has(entity.zone.id)) return true;
    return entity.has(Gatherer) && inbox.last('remove', entity.id) !== undefined;
  }

  /** Returns whether its entity is still in memory. If not, the link goes. */
  #read(link: Link): boolean {
    const { id, state } = link.entity;
    if (state === 'destroyed') this.#context.send({ kind: 'remove', id });
    else link.read();
    if (state === 'attached' || state === 'loaded') return true;
    const { land } = this.#context.state;
    const thing = land.things.get(id);
    this.#byId.delete(id);
    this.#gatherers.delete(link as GathererLink);
    if (thing) land.forget(thing);
    return false;
  }

  #touchedBy({ entity }: GathererLink): Entity[] {
    const around = { ...inflate(hitboxOf(entity), this.#overhang + 1), space: entity.zone.space };
    return this.#context.world
      .entitiesAt(around, { paused: true })
      .filter((other) => other.has(ResourceNode) || other.has(Base))
      .filter((other) => hitboxesTouch(entity, other));
  }
}

function overhangOf(entity: Entity): number {
  const [inner, outer] = [entity.bounds, soundHitboxOf(entity)];
  const right = outer.x + outer.width - inner.x - inner.width;
  const bottom = outer.y + outer.height - inner.y - inner.height;
  return Math.max(inner.x - outer.x, inner.y - outer.y, right, bottom);
}
