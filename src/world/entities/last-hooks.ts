import type { Parts } from '../parts.ts';
import type { Roster } from './roster.ts';
import type { WorldEntity } from './world-entity.ts';

export type LastHooksNeeds = Pick<Parts, 'lifecycle' | 'ledger' | 'restorer' | 'events'>;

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

  /** Whether a hook or a listener has yet to hear that it is destroyed, and its id is still its own. */
  areOwedBy(entity: WorldEntity): boolean {
    const { id, fate, isAnnounced, isBuried, components } = entity;
    if (fate !== 'destroyed' || !isAnnounced || isBuried || this.#roster.byId.has(id)) return false;
    const hasListener = entity.isAwaited('destroyed') || this.#parts.events.isAwaited('destroyed');
    return hasListener || components?.owesDespawnHook === true;
  }

  /** For one that was saved as dying. It joins no group, so nothing finds it. */
  takeIn(entity: WorldEntity): void {
    entity.fate = 'destroyed';
    entity.isFiledAsDying = true;
    // Its room is not cleared yet, since its hooks may spawn a wave.
    this.#roster.inTransit.reviewEnmity(entity);
    this.#parts.lifecycle.holdLook(entity);
  }

  /**
   * Returns false while they have to wait. They run once the zone is as it was, since they may look
   * for the player and what is around.
   */
  finish(entity: WorldEntity): boolean {
    const { lifecycle, ledger, restorer } = this.#parts;
    const { id, zone } = entity;
    const zoneWas = ledger.find(id)?.record.dying;
    const needsZone = zoneWas !== 'unloaded';
    if (!zoneWas || this.#roster.byId.has(id) || (needsZone && !zone.resident)) {
      this.drop(entity);
      return true;
    }
    const isZoneReady = !needsZone || zone.state === zoneWas || zone.state === 'attached';
    if (!isZoneReady || restorer.revival || !this.#hasOpened) return false;
    this.#roster.inTransit.enemies.delete(entity);
    lifecycle.catchUp(entity);
    lifecycle.bury(entity);
    return true;
  }

  /** Takes it out of memory with its hooks not run. */
  drop(entity: WorldEntity): void {
    this.#roster.inTransit.enemies.delete(entity);
    this.#parts.lifecycle.release(entity);
  }
}
