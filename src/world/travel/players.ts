import { playerIdOf } from '../../base/player-id.ts';
import { SetsByKey } from '../../base/sets-by-key.ts';
import type { WorldObserver } from './world-observer.ts';

/** Which entity is whose player. */
export class Players {
  readonly #observersOf = new SetsByKey<WorldObserver>();
  /** No lower number is free, so a crowd that joins is not counted through for each newcomer. */
  #firstToTry = 1;

  /** Observers with no id are numbered, so that each has a player of its own. */
  idFor(observerId: string | undefined): string {
    if (observerId !== undefined) return playerIdOf(observerId);
    while (this.has(numberedId(this.#firstToTry))) this.#firstToTry++;
    return numberedId(this.#firstToTry);
  }

  has(entityId: string): boolean {
    return this.#observersOf.has(entityId);
  }

  add(observer: WorldObserver): void {
    if (observer.playerId !== '') this.#observersOf.add(observer.playerId, observer);
  }

  delete(observer: WorldObserver): void {
    this.#observersOf.delete(observer.playerId, observer);
    this.#firstToTry = 1;
  }
}

function numberedId(number: number): string {
  return playerIdOf(number === 1 ? 'observer' : `observer ${number}`);
}
