import type { Box } from '../../base/geometry.ts';
import { SetsByKey } from '../../base/sets-by-key.ts';
import type { Component } from '../../entities/component.ts';
import { Enemy } from '../../entities/enemy.ts';
import { EntityGroup, overlapping } from '../../entities/entity-group.ts';
import type { Parts } from '../parts.ts';
import { OwnPlaces } from './own-places.ts';
import type { Group, WorldEntity } from './world-entity.ts';
import { ZoneGroups } from './zone-groups.ts';

type Needs = Pick<Parts, 'exitFinder'>;

/** Up to this many that outlive zones are searched one by one, which spares most games an index. */
const FEW = 32;

/** The entities in memory, by id, by component and by group. */
export class Roster {
  /** Entities that outlive every zone. */
  readonly own: Group = new EntityGroup();
  /** Entities that are new, or whose new zone is still loading. */
  readonly inTransit: Group = new EntityGroup();
  readonly ofZones = new ZoneGroups();
  /** The groups that an update has anything to do for. A server may have thousands of others. */
  readonly busy = new Set([this.own]);
  readonly byId = new Map<string, WorldEntity>();
  /** Destroyed, but their rooms are not cleared yet, since their last hooks may spawn a wave. */
  readonly dyingEnemies = new Set<WorldEntity>();
  readonly #parts: Needs;
  readonly #ownPlaces = new OwnPlaces();
  readonly #byComponent = new SetsByKey<WorldEntity, Component>();

  constructor(parts: Needs) {
    this.#parts = parts;
    this.own.isAttached = true;
  }

  get groups(): Group[] {
    return [this.own, this.inTransit, ...this.ofZones.all];
  }

  add(entity: WorldEntity, group: Group): void {
    if (entity.provenance.kind === 'zone') {
      entity.group = group;
      group.self = entity;
      this.reviewActivity(entity);
      return;
    }
    this.move(entity, group);
    this.byId.set(entity.id, entity);
    if (entity.components) this.#reindexAll(entity);
  }

  move(entity: WorldEntity, group: Group): void {
    this.#leaveGroup(entity);
    entity.group = group;
    entity.joinedAt = group.revision;
    group.add(entity);
    this.follow(entity);
    this.reviewActivity(entity);
  }

  /** Call it when an entity has moved. */
  follow(entity: WorldEntity): void {
    if (entity.group === this.own) this.#ownPlaces.follow(entity);
    else this.ofZones.follow(entity);
    if (entity.type === 'Exit') this.#parts.exitFinder.notice(entity);
  }

  reviewActivity(entity: WorldEntity): void {
    const { group } = entity;
    if (!group || !(entity.animation || entity.components?.hasHooks)) return;
    group.active.add(entity);
    if (group.isAttached) this.busy.add(group);
  }

  setAttached(group: Group, isAttached: boolean): void {
    group.isAttached = isAttached;
    if (isAttached && group.active.size > 0) this.busy.add(group);
    else this.busy.delete(group);
  }

  remove(entity: WorldEntity): void {
    this.#leaveGroup(entity);
    entity.group = undefined;
    this.byId.delete(entity.id);
    if (entity.components) this.#reindexAll(entity);
  }

  noteDying(entity: WorldEntity): void {
    if (entity.has(Enemy)) this.dyingEnemies.add(entity);
  }

  reindex(entity: WorldEntity, component: Component): void {
    const isHolder = this.byId.get(entity.id) === entity && entity.has(component);
    if (isHolder) this.#byComponent.add(component, entity);
    else this.#byComponent.delete(component, entity);
  }

  withAll(components: readonly Component[]): WorldEntity[] {
    const holders = components.map((component) => this.#byComponent.get(component));
    const [fewest = this.byId, ...others] = holders.sort((a, b) => a.size - b.size);
    return [...fewest.values()].filter((entity) => others.every((set) => set.has(entity)));
  }

  overlapping(space: string, box: Box, type?: string): WorldEntity[] {
    const found = this.#ownOverlapping(space, box, type);
    for (const entity of this.inTransit.overlapping(box, type)) found.push(entity);
    for (const entity of this.ofZones.overlapping(space, box, type)) found.push(entity);
    return found.filter(({ zone }) => zone.space === space);
  }

  #ownOverlapping(space: string, box: Box, type: string | undefined): WorldEntity[] {
    const own = this.own.ofType(type);
    if (own.size <= FEW) return overlapping(own, box);
    const near = new Set(this.#ownPlaces.near(space, box));
    return overlapping(near, box).filter((entity) => own.has(entity));
  }

  #leaveGroup(entity: WorldEntity): void {
    if (entity.group === this.own) this.#ownPlaces.delete(entity);
    else this.ofZones.forget(entity);
    entity.group?.delete(entity);
  }

  #reindexAll(entity: WorldEntity): void {
    for (const { component } of entity.components?.all ?? []) this.reindex(entity, component);
  }
}
