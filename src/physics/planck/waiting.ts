import { centreOf, contains, inflate } from '../../base/geometry.ts';
import type { Box, Entity, Point, Zone } from '../../core.ts';

/** In pixels: about as far as the fastest body goes in a step. */
const PAGE_MARGIN = 64;

/** A body keeps still where the colliders that would hold it are missing, or it would fall through the world. */
export function mustWait(entity: Entity, gravity: Point): boolean {
  if (entity.zone.state !== 'attached') return isBeyondAttached(entity);
  return lacksPage(entity) || standsOnDetached(entity, gravity);
}

/** A player. Part of it is enough, since the next room attaches only once the observer is in it. */
function isBeyondAttached({ world, zone, bounds }: Entity): boolean {
  const under = world.zonesAt({ ...bounds, space: zone.space });
  const isSettled = ({ state, status }: Zone) => state === 'attached' || status === 'failed';
  return under.length > 0 && !under.some(isSettled);
}

function lacksPage(entity: Entity): boolean {
  const { world, zone } = entity;
  if (!zone.content?.pages) return false;
  const near = intersection(inflate(entity.bounds, PAGE_MARGIN), zone.bounds);
  return near.width > 0 && near.height > 0 && !world.isReady({ ...near, space: zone.space });
}

/** The player is left out: it has to be able to walk away. */
function standsOnDetached(entity: Entity, gravity: Point): boolean {
  if (entity.outlivesZones || (gravity.x === 0 && gravity.y === 0)) return false;
  const { world, zone } = entity;
  const around = inflate(entity.bounds, 1);
  if (contains(zone.bounds, around)) return false;
  const centre = centreOf(around);
  const x = centre.x + (Math.sign(gravity.x) * around.width) / 2;
  const y = centre.y + (Math.sign(gravity.y) * around.height) / 2;
  const below = world.zonesAt({ x, y, space: zone.space });
  return below.some((other) => other.state === 'loaded' && other.isSolidAt(x, y));
}

function intersection(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.min(a.y + a.height, b.y + b.height) - y };
}
