import { boxAt, centreOf, overlaps } from '../base/geometry.ts';
import type { World, Zone } from '../core.ts';

/** Moves the player, and what the game has spawned, out of the walls of a floor that has changed. */
export function moveOutOfWalls(zone: Zone, world: World): void {
  const spawn = [...zone.entities].find(({ type }) => type === 'PlayerSpawn');
  const to = centreOf((spawn ?? zone).bounds);
  for (const entity of world.query([], { paused: true })) {
    if (entity.zone !== zone || (entity.look.layer && !entity.outlivesZones)) continue;
    const from = centreOf(entity.bounds);
    if (overlaps(zone.bounds, boxAt(from)) && !zone.isSolidAt(from.x, from.y)) continue;
    entity.moveTo(entity.x + to.x - from.x, entity.y + to.y - from.y);
  }
}
