import { usageError } from '../../base/errors.ts';
import { boxAt, overlaps } from '../../base/geometry.ts';
import { Scope } from '../../base/scope.ts';
import { imagesOfObject } from '../../content/images.ts';
import type { Component } from '../../entities/component.ts';
import { Phase } from '../../entities/component-set.ts';
import type { EntityHost } from '../../entities/live-entity.ts';
import type { Parts } from '../parts.ts';
import type { World } from '../world.ts';
import type { WorldZone } from '../world-zone.ts';
import { Roster } from './roster.ts';
import type { Group, WorldEntity } from './world-entity.ts';

type Needs = Omit<Parts, 'zones' | 'jobs' | 'assets' | 'pagers' | 'factory' | 'population'>;

/**
 * The life of entities: which group each is in, and when its hooks run. What the game asks for takes
 * effect on the entity at once; all that follows from it waits for `flush`.
 */
export class Population implements EntityHost<WorldEntity> {
  readonly roster = new Roster();
  /** While set, entities that leave memory are not recorded: their state is being thrown away. */
  isDiscarding = false;
  readonly #parts: Needs;
  readonly #pending = new Set<WorldEntity>();
  /** Entities that a zone's load keeps waiting. */
  readonly #waiting = new Set<WorldEntity>();

  constructor(parts: Needs) {
    this.#parts = parts;
  }

  get world(): World {
    return this.#parts.world;
  }

  get hasChanges(): boolean {
    return this.#pending.size > 0;
  }

  readonly report = (error: unknown): void => this.#parts.report(error);

  isTaken(id: string): boolean {
    const saved = this.#parts.ledger.find(id);
    return this.roster.byId.has(id) || (saved !== undefined && !saved.record.destroyed);
  }

  /** Takes in an entity: into the group of a zone that is loading, or else wherever it turns out to be. */
  add(entity: WorldEntity, group: Group = this.roster.inTransit): void {
    this.roster.add(entity, entity.outlivesZones ? this.roster.own : group);
    this.#holdLook(entity);
    if (!entity.isResident || this.#ownerOf(entity) !== entity.zone) this.#review(entity);
  }

  checkKnown(component: Component): void {
    if (
      component.saved === false ||
      this.#parts.prefabs.components.get(component.name) === component
    )
      return;
    throw usageError(
      `${component.name} is in no prefab, so a save could not bring it back; ` +
        'list it in openWorld({ components })',
    );
  }

  onMove(entity: WorldEntity): void {
    entity.group?.reach(entity);
    if (!entity.isResident || !overlaps(entity.zone.bounds, boxAt(entity))) this.#review(entity);
  }

  onChange(entity: WorldEntity, component?: Component): void {
    if (component) this.roster.reindex(entity, component);
    entity.group?.reviewActivity(entity);
    this.#review(entity);
  }

  onDestroy(asked: WorldEntity): void {
    if (asked.origin.kind === 'zone') throw usageError('a zone’s own entity cannot be destroyed');
    // A timer may outlast the entity's zone, and even its next load.
    const entity = asked.fate === 'unloaded' ? (this.roster.byId.get(asked.id) ?? asked) : asked;
    if (entity.fate === 'destroyed') return;
    entity.fate = 'destroyed';
    this.roster.remove(entity);
    this.#parts.recorder.recordDestroyed(entity);
    this.#review(entity);
  }

  flush(): void {
    if (this.#pending.size + this.#waiting.size === 0) return;
    for (const entity of this.#waiting) this.#pending.add(entity);
    this.#waiting.clear();
    for (const entity of this.#pending) {
      this.#pending.delete(entity);
      if (entity.fate === 'destroyed') this.#bury(entity);
      else if (!entity.fate) this.#settle(entity);
    }
  }

  update(ms: number): void {
    for (const { isAttached, active } of this.roster.groups) {
      if (isAttached) for (const entity of active) entity.update(ms);
    }
  }

  setAttached(group: Group, isAttached: boolean): void {
    group.isAttached = isAttached;
    for (const entity of group.active) this.runHooks(entity);
  }

  /** Runs whichever hooks an entity is behind on. */
  runHooks(entity: WorldEntity): void {
    if (!entity.isAnnounced) {
      entity.components.driveTo(Phase.spawned);
      entity.isAnnounced = true;
      if (entity.origin.kind !== 'zone') {
        this.#parts.plugins.tell((plugin) => this.#parts.recorder.introduce(entity, plugin));
        this.#parts.events.emit('spawned', entity);
      }
    }
    entity.components.driveTo(entity.state === 'attached' ? Phase.attached : Phase.spawned);
  }

  /** Brings the ledger up to date with an entity that stays in memory. */
  record(entity: WorldEntity, onError: (error: unknown) => void): void {
    const { recorder } = this.#parts;
    const plugins =
      entity.origin.kind === 'zone' ? undefined : recorder.capturePlugins(entity, onError);
    if (!entity.fate) recorder.record(entity, this.#ownerOf(entity), plugins, onError);
  }

  /** Takes an entity out of memory, unless it has just walked into a zone that wants it. */
  retire(entity: WorldEntity): void {
    const { recorder, report } = this.#parts;
    const isCaptured = !this.isDiscarding && entity.origin.kind !== 'zone';
    const plugins = isCaptured ? recorder.capturePlugins(entity, report) : undefined;
    const zone = this.#ownerOf(entity);
    if (!entity.fate && zone !== entity.zone && this.#isWanted(zone)) {
      this.#transfer(entity, zone, this.roster.inTransit);
      this.#review(entity);
      return;
    }
    entity.components.driveTo(Phase.absent);
    if (entity.fate) return;
    if (!this.isDiscarding) recorder.record(entity, zone, plugins, report);
    this.roster.remove(entity);
    entity.fate = 'unloaded';
    this.#release(entity);
  }

  /** Takes out of memory whatever no zone holds. */
  retireTheRest(): void {
    const { own, inTransit } = this.roster;
    do {
      for (const entity of [...own.members, ...inTransit.members]) this.retire(entity);
      this.flush();
    } while (own.members.size + inTransit.members.size > 0);
  }

  #review(entity: WorldEntity): void {
    this.#pending.add(entity);
    this.#parts.wake();
  }

  #settle(entity: WorldEntity): void {
    if (entity.isResident && entity.zone.state === 'unloaded') {
      this.#waiting.add(entity);
      return;
    }
    const zone = this.#ownerOf(entity);
    const group = this.#groupFor(entity, zone);
    if (!group) {
      this.retire(entity);
      return;
    }
    this.#transfer(entity, zone, group);
    if (group === this.roster.inTransit) this.#waiting.add(entity);
    this.runHooks(entity);
  }

  #groupFor(entity: WorldEntity, zone: WorldZone): Group | undefined {
    if (entity.outlivesZones) return this.roster.own;
    if (zone.state !== 'unloaded') return zone.resident?.group;
    return this.#isWanted(zone) ? this.roster.inTransit : undefined;
  }

  #transfer(entity: WorldEntity, zone: WorldZone, group: Group): void {
    entity.zone = zone;
    if (group !== entity.group) this.roster.move(entity, group);
    this.#holdLook(entity);
  }

  /** The zone that an entity's anchor is in. One that never moved stays with the zone it was drawn in. */
  #ownerOf(entity: WorldEntity): WorldZone {
    const { zone, origin, original, x, y } = entity;
    if (origin.kind === 'zone') return zone;
    if (origin.kind === 'drawn' && x === original.x && y === original.y) return origin.home;
    const point = boxAt(entity);
    if (overlaps(zone.bounds, point)) return zone;
    return this.#parts.graph.under(zone.space, point).at(-1) ?? zone;
  }

  /** An observer that has just moved may be about to want it: the player and the camera jump together. */
  #isWanted(zone: WorldZone): boolean {
    const { demand, observers } = this.#parts.streamer;
    if (this.isDiscarding) return false;
    return zone.state !== 'unloaded' || demand.stateOf(zone) !== 'unloaded' || observers.hasChanges;
  }

  /** Its home zone holds the images of an entity as drawn. Away from there, or changed, it holds its own. */
  #holdLook(entity: WorldEntity): void {
    const { origin, look, id, heldLook } = entity;
    if (origin.kind !== 'drawn' || heldLook?.look === look) return;
    const isAtHome = entity.isResident && entity.zone === origin.home;
    if (isAtHome && !heldLook && look === entity.original.look) return;
    const scope = new Scope(id, this.report);
    const images = imagesOfObject(look.object, look.tilesets);
    this.#parts.images.holdInBackground(images, origin.home.source, scope);
    entity.heldLook = { look, scope };
    heldLook?.scope.dispose();
  }

  #bury(entity: WorldEntity): void {
    if (entity.isBuried) return;
    entity.isBuried = true;
    entity.components.driveTo(Phase.absent);
    entity.emit('destroyed');
    this.#parts.events.emit('destroyed', entity);
    this.#release(entity);
  }

  #release(entity: WorldEntity): void {
    if (entity.isAnnounced && entity.origin.kind !== 'zone') {
      this.#parts.plugins.tell((plugin) => plugin.despawn?.(entity));
    }
    entity.isAnnounced = false;
    entity.heldLook?.scope.dispose();
  }
}
