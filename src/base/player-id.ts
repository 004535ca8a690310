const SUFFIX = '.player';

/** The id of the player that an observer's first trip spawns. */
export function playerIdOf(observerId: string): string {
  return observerId + SUFFIX;
}

export function isPlayerId(entityId: string): boolean {
  return entityId.endsWith(SUFFIX);
}

/** The id of the observer that a spawned player is for. */
export function observerIdOf(playerId: string): string {
  return playerId.slice(0, -SUFFIX.length);
}
