import { type Body, Vec2 } from 'planck';
import { contains, inflate, overlaps } from '../../base/geometry.ts';
import { lacksSolidAhead, type Motion } from '../../content/solid-ahead.ts';
import type { Box, Entity, Zone } from '../../core.ts';

/** How metres and steps become pixels. */
export interface Scale {
  readonly pixelsPerMetre: number;
  readonly stepSeconds: number;
}

/** In pixels: about as far as the fastest body goes in a step. */
export const LONGEST_STEP = 64;

/**
 * A body keeps still where the colliders that would hold it are missing, or it would fall through the
 * world. That goes by its place, since it changes zone only after all the steps of an update.
 * The motion's box takes in the body, which may be larger than the entity.
 */
export function mustWait(entity: Entity, motion: Motion): boolean {
  return groundFor(entity, motion) !== 'ready';
}

/** For the parts of a player's rig. One that trails in the last room must not keep the rest from going on. */
export function mustAllWait(player: Entity, parts: readonly Motion[]): boolean {
  const grounds = parts.map((motion) => groundFor(player, motion));
  return grounds.includes('missing') || (grounds.length > 0 && !grounds.includes('ready'));
}

/** `box` is where the body is, in pixels. */
export function motionOf(body: Body, box: Box, { pixelsPerMetre, stepSeconds }: Scale): Motion {
  return {
    box,
    gravity: Vec2.mul(body.getWorld().getGravity(), body.isDynamic() ? body.getGravityScale() : 0),
    move: Vec2.mul(body.getLinearVelocity(), pixelsPerMetre * stepSeconds),
  };
}

function groundFor(entity: Entity, motion: Motion): 'ready' | 'missing' | 'unattached' {
  if (lacksSolidAhead(entity, motion)) return 'missing';
  const bounds = motion.box;
  const { world, zone } = entity;
  const isWellInside = zone.state === 'attached' && contains(zone.bounds, inflate(bounds, 1));
  if (isWellInside) return lacksPage(entity, bounds, zone) ? 'missing' : 'ready';
  const near = world.zonesAt({ ...inflate(bounds, LONGEST_STEP), space: zone.space });
  if (near.some((other) => lacksPage(entity, bounds, other))) return 'missing';
  return isBeyondAttached(bounds, near) ? 'unattached' : 'ready';
}

/** Part of it is enough, since the next room attaches only once the observer is in it. */
function isBeyondAttached(bounds: Box, near: readonly Zone[]): boolean {
  const under = near.filter((zone) => overlaps(zone.bounds, bounds));
  const isSettled = ({ state, status }: Zone) => state === 'attached' || status === 'failed';
  return under.length > 0 && !under.some(isSettled);
}

function lacksPage({ world, outlivesZones }: Entity, bounds: Box, zone: Zone): boolean {
  if (zone.state !== 'attached' || !zone.content?.pages) return false;
  const near = { ...intersection(inflate(bounds, LONGEST_STEP), zone.bounds), space: zone.space };
  if (near.width <= 0 || near.height <= 0 || world.isReady(near)) return false;
  // What is not ready may be a zone that overlaps this one, and attaches only if the player walks on.
  return !outlivesZones || world.zonesAt(near).every(({ state }) => state === 'attached');
}

function intersection(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.min(a.y + a.height, b.y + b.height) - y };
}
