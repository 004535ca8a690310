import type { Point } from '../../base/geometry.ts';
import { Phase } from '../../entities/component-set.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { LastHooks, type LastHooksNeeds } from './last-hooks.ts';
import { ownerOf } from './owner.ts';
import { Roster } from './roster.ts';
import type { Group, WorldEntity } from './world-entity.ts';

type Needs = LastHooksNeeds &
  Pick<Parts, 'graph' | 'exitFinder' | 'streamer' | 'relocations' | 'report' | 'wake'>;

/** Keeps each entity in the group that it belongs to, or takes it out of memory. */
export class Population {
  readonly roster: Roster;
  /** Counts the times that all state was thrown away. Entities from before then stand for nothing. */
  era = 0;
  readonly #parts: Needs;
  readonly #lastHooks: LastHooks;
  readonly #pending = new Set<WorldEntity>();
  /** Entities to look at again in the next flush, such as those that a zone's load keeps waiting. */
  readonly #waiting = new Set<WorldEntity>();
  #isDiscarding = false;
  readonly #changedSpaces = new Set<string>();

  constructor(parts: Needs) {
    this.#parts = parts;
    this.roster = new Roster(parts);
    this.#lastHooks = new LastHooks(this.roster, parts);
  }

  get hasChanges(): boolean {
    return this.#pending.size > 0 || this.#changedSpaces.size > 0;
  }

  /** Records the destroyed entities whose last hooks wait for the next flush. */
  recordDying(): void {
    for (const entity of this.#pending) this.#lastHooks.record(entity);
  }

  /** Takes in an entity: into the group of a zone that is loading, or else wherever it turns out to be. */
  add(entity: WorldEntity, group: Group = this.roster.inTransit): void {
    const { own, inTransit } = this.roster;
    // In a zone's group, it would be announced with the others.
    const inZone = this.#lastHooks.comeBefore(entity) ? inTransit : group;
    this.roster.add(entity, entity.outlivesZones ? own : inZone);
    this.#parts.lifecycle.holdLook(entity);
    this.reviewPlace(entity);
  }

  addDying(entity: WorldEntity): void {
    this.#lastHooks.takeIn(entity);
    this.review(entity);
  }

  /** Moves an entity into a zone, which may be in another space. */
  carry(entity: WorldEntity, zone: WorldZone, { x, y, z }: Point): void {
    this.#transfer(entity, zone, entity.outlivesZones ? this.roster.own : this.roster.inTransit);
    entity.moveTo(x, y, z);
  }

  /** Has the next flush look at an entity. */
  review(entity: WorldEntity): void {
    this.#pending.add(entity);
    this.#parts.wake();
  }

  /** As `review`, unless the entity is plainly where it belongs. */
  reviewPlace(entity: WorldEntity): void {
    const isTakenIn = entity.isResident || (entity.group === this.roster.own && entity.isAnnounced);
    if (!isTakenIn || ownerOf(entity, this.#parts.graph) !== entity.zone) this.review(entity);
  }

  /** Call it when a zone has come or gone: what outlives zones may be in another without a move. */
  reviewOwners(space: string): void {
    this.#changedSpaces.add(space);
  }

  flush(): void {
    if (this.#changedSpaces.size > 0) {
      for (const entity of this.roster.own.members) {
        if (this.#changedSpaces.has(entity.zone.space)) this.reviewPlace(entity);
      }
      this.#changedSpaces.clear();
    }
    if (this.#pending.size + this.#waiting.size === 0) return;
    for (const entity of this.#waiting) this.#pending.add(entity);
    this.#waiting.clear();
    for (const entity of this.#pending) {
      this.#pending.delete(entity);
      if (entity.isBackToDie) this.#finishDying(entity);
      else if (entity.fate === 'destroyed') this.#parts.lifecycle.bury(entity);
      else if (!entity.fate) this.#settle(entity);
    }
  }

  update(ms: number): void {
    this.#parts.relocations.update(ms);
    for (const { active } of this.roster.busy) {
      for (const entity of active) entity.update(ms);
    }
  }

  /** Takes an entity out of memory, unless it has just walked into a zone that wants it. */
  retire(entity: WorldEntity): void {
    const { recorder, lifecycle, relocations, graph, events, report } = this.#parts;
    const plugins = this.#isDiscarding ? undefined : recorder.capturePlugins(entity, report);
    entity.components?.lowerTo(Phase.spawned);
    if (this.#passesOn(entity)) return;
    entity.components?.lowerTo(Phase.absent);
    // Its hooks may have destroyed it.
    if (entity.fate) return;
    const zone = ownerOf(entity, graph);
    if (!this.#isDiscarding) recorder.record(entity, zone, plugins, report);
    this.roster.remove(entity);
    entity.fate = 'unloaded';
    entity.unloadedInEra = this.era;
    lifecycle.release(entity);
    if (this.#isDiscarding || entity.provenance.kind === 'zone') return;
    // A despawn hook, or a refresh while it was between zones, may leave it in a zone that stays.
    const zoneStays = zone.resident && zone.status !== 'unloading';
    // Hooks that sent it away as it came would do so again, without end.
    if (zoneStays && !entity.isPassingThrough) relocations.sendFor(entity.id);
    events.emit('stored', entity, zone);
  }

  /** Takes every zone and entity out of memory now, and records none of them. */
  discardAll(): void {
    const { own, inTransit } = this.roster;
    this.#isDiscarding = true;
    this.#parts.streamer.reconciler.unloadAll();
    for (const entity of [...own.members, ...inTransit.members]) this.review(entity);
    this.flush();
    this.#isDiscarding = false;
    this.era++;
  }

  #finishDying(entity: WorldEntity): void {
    if (this.#isDiscarding) this.#lastHooks.drop(entity);
    else if (!this.#lastHooks.finish(entity)) this.#waiting.add(entity);
  }

  #settle(entity: WorldEntity): void {
    const { graph, lifecycle } = this.#parts;
    if (entity.isResident && entity.zone.state === 'unloaded') {
      // One that has left a zone as it begins to go must not vanish with it for some frames.
      const hasLeft = entity.zone.status === 'unloading' && this.#passesOn(entity);
      if (!hasLeft) this.#waiting.add(entity);
      return;
    }
    const zone = ownerOf(entity, graph);
    const group = this.#groupFor(entity, zone);
    if (!group) {
      this.retire(entity);
      return;
    }
    if (this.#lastHooks.comeBefore(entity)) {
      // Those hooks may move or destroy it, so it is looked at again after them.
      const haveRun = group !== this.roster.inTransit && this.#lastHooks.finishBefore(entity);
      (haveRun ? this.#pending : this.#waiting).add(entity);
      return;
    }
    const isNew = !entity.isAnnounced;
    this.#transfer(entity, zone, group);
    lifecycle.catchUp(entity);
    entity.isPassingThrough = isNew && this.#pending.has(entity);
  }

  /** Sends an entity on its way, if it is now in a zone that is wanted. */
  #passesOn(entity: WorldEntity): boolean {
    if (entity.fate || entity.isStale || this.#isDiscarding) return false;
    const zone = ownerOf(entity, this.#parts.graph);
    const goesWithItsZone = zone === entity.zone && zone.status === 'unloading';
    if (goesWithItsZone || !this.#isWanted(zone)) return false;
    this.#transfer(entity, zone, this.roster.inTransit);
    // Not in this flush, or hooks that move it to and fro would never let that end.
    this.#pending.delete(entity);
    return true;
  }

  #groupFor(entity: WorldEntity, zone: WorldZone): Group | undefined {
    if (this.#isDiscarding) return undefined;
    if (entity.outlivesZones) return this.roster.own;
    if (entity.isStale) return undefined;
    if (zone.state !== 'unloaded') return zone.resident?.group;
    return this.#isWanted(zone) ? this.roster.inTransit : undefined;
  }

  #transfer(entity: WorldEntity, zone: WorldZone, group: Group): void {
    entity.zone = zone;
    if (group !== entity.group) this.roster.move(entity, group);
    if (group === this.roster.inTransit) this.#waiting.add(entity);
    this.#parts.lifecycle.holdLook(entity);
  }

  #isWanted(zone: WorldZone): boolean {
    const { demand, observers } = this.#parts.streamer;
    // A load under way has perhaps read the ledger already, and would miss an entity filed now.
    if (zone.state !== 'unloaded' || zone.status === 'loading') return true;
    // An observer that has just moved may be about to want it: the player and the camera jump together.
    return demand.stateOf(zone) !== 'unloaded' || observers.hasChanges;
  }
}
