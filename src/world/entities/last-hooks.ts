import { DYING } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';
import type { Roster } from './roster.ts';
import type { WorldEntity } from './world-entity.ts';

export type LastHooksNeeds = Pick<
  Parts,
  'lifecycle' | 'ledger' | 'recorder' | 'restorer' | 'events' | 'factory' | 'zones'
>;

/** A save can fall between `destroy()` and the hooks that follow it. This runs them after a restore. */
export class LastHooks {
  readonly #roster: Roster;
  readonly #parts: LastHooksNeeds;
  /** Until then the game has had no chance to add its listeners. */
  #hasOpened = false;

  constructor(roster: Roster, parts: LastHooksNeeds) {
    this.#roster = roster;
    this.#parts = parts;
    parts.events.on('opened', () => {
      this.#hasOpened = true;
    });
  }

  /** Files a destroyed entity's last state, if a hook or a listener has yet to hear of it. */
  record(entity: WorldEntity): void {
    const { recorder, events } = this.#parts;
    if (entity.fate !== 'destroyed' || !entity.isAnnounced || entity.isBuried) return;
    const hasListener = entity.isAwaited('destroyed') || events.isAwaited('destroyed');
    const isOwed = hasListener || entity.components?.owesDespawnHook;
    if (isOwed && this.#isStillDead(entity)) recorder.recordDying(entity);
    else recorder.forgetDying(entity);
  }

  /** For one that was saved as dying. It joins no group, so nothing finds it. */
  takeIn(entity: WorldEntity): void {
    entity.fate = 'destroyed';
    entity.isBackToDie = true;
    this.#roster.noteDying(entity);
    this.#parts.lifecycle.holdLook(entity);
  }

  /**
   * Returns false while they have to wait. They run once the zone is as it was, since they may look
   * for the player and what is around.
   */
  finish(entity: WorldEntity): boolean {
    const { ledger, recorder } = this.#parts;
    const { id, zone } = entity;
    if (!this.#isStillDead(entity)) recorder.forgetDying(entity);
    const zoneWas = ledger.find(DYING + id)?.record.dying;
    const needsZone = zoneWas !== 'unloaded';
    if (!zoneWas || (needsZone && !zone.resident)) {
      this.drop(entity);
      return true;
    }
    const isZoneReady = !needsZone || zone.state === zoneWas || zone.state === 'attached';
    if (!isZoneReady || !this.#mayRun) return false;
    this.#run(entity);
    return true;
  }

  /** Whether an entity has taken the id of one whose hooks are still to run. */
  comeBefore({ id, provenance, isAnnounced }: WorldEntity): boolean {
    if (isAnnounced || provenance.kind !== 'spawned') return false;
    return this.#parts.ledger.find(DYING + id) !== undefined;
  }

  /**
   * Runs those hooks without waiting for their zone, since a game that keeps its objects by id must
   * hear the last of one entity before the first of the next. Returns false while they have to wait.
   */
  finishBefore(successor: WorldEntity): boolean {
    const { ledger, zones, factory, recorder } = this.#parts;
    if (!this.#mayRun) return false;
    const saved = ledger.find(DYING + successor.id);
    const zone = saved && zones.withKey(saved.zone.key);
    if (zone && saved.record.birth && saved.record.at) {
      // A copy that already waits for the zone is dropped, as it then finds no record.
      const entity = factory.fromBirth(successor.id, saved.record.birth, saved.record.at, zone);
      this.takeIn(factory.revive(entity, saved.record));
      this.#run(entity);
    }
    recorder.forgetDying(successor);
    return true;
  }

  /** Takes it out of memory with its hooks not run. */
  drop(entity: WorldEntity): void {
    this.#roster.dyingEnemies.delete(entity);
    this.#parts.lifecycle.release(entity);
  }

  get #mayRun(): boolean {
    return this.#hasOpened && !this.#parts.restorer.revival;
  }

  #run(entity: WorldEntity): void {
    const { lifecycle } = this.#parts;
    lifecycle.catchUp(entity);
    entity.isBackToDie = false;
    lifecycle.bury(entity);
  }

  /** A drawn entity's death may have gone with the zone that it was drawn in. */
  #isStillDead({ id, provenance }: WorldEntity): boolean {
    return provenance.kind === 'spawned' || this.#parts.recorder.isDestroyed(id);
  }
}
