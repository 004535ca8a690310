// Standing, walking and being seen.
import type { Entity, PlayOptions, Point, World } from 'zonekit';

const HALF_WIDTH = 4;
const DEPTH = 4;

export function heroOf(world: World): Entity | undefined {
  const [camera] = world.observers;
  return camera?.player;
}

/** Plays an animation of the current level's atlas. */
export function show(entity: Entity, animation: string, options?: PlayOptions): void {
  entity.play(entity.world.levels.asset('sprites'), animation, options);
}

/** Each editor anchors its objects in its own way, but all stand on the bottom of their box. */
export function feetOf({ x, bounds }: Entity): Point {
  return { x, y: bounds.y + bounds.height };
}

/** The direction from one point to another, of length 1, and the distance. */
export function towards(from: Point, to: Point): Point & { distance: number } {
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  return { x: (to.x - from.x) / (distance || 1), y: (to.y - from.y) / (distance || 1), distance };
}

export const between = (from: Entity, to: Entity) => towards(feetOf(from), feetOf(to));

/** An entity of this class within `reach` of the hero. */
export function nearby(world: World, type: string, reach: number): Entity | undefined {
  const hero = heroOf(world);
  return hero && world.query([], { type }).find((thing) => between(hero, thing).distance < reach);
}

/** Moves one axis at a time, and so slides along what is in the way. */
export function walk(entity: Entity, direction: Point, pixels: number): void {
  for (let left = pixels; left > 0; left -= DEPTH) {
    const stride = Math.min(left, DEPTH);
    nudge(entity, direction.x * stride, 0);
    nudge(entity, 0, direction.y * stride);
  }
}

function nudge(entity: Entity, across: number, down: number): void {
  const { world, zone } = entity;
  const { x, y } = feetOf(entity);
  const isBlocked = [-HALF_WIDTH, HALF_WIDTH].some((side) =>
    [-DEPTH, -0.01].some((back) =>
      world.isSolidAt({ x: x + across + side, y: y + down + back, space: zone.space }),
    ),
  );
  if (!isBlocked) entity.moveTo(entity.x + across, entity.y + down);
}
