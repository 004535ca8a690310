const SUFFIX = '.player';

/** The id of the player that an observer's first trip spawns. */
export function playerIdOf(observerId: string): string {
  return observerId + SUFFIX;
}

export function isPlayerId(entityId: string): boolean {
  return entityId.endsWith(SUFFIX);
}
