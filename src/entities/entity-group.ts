import { type Box, overlaps } from '../base/geometry.ts';
import type { LiveEntity } from './live-entity.ts';

/** Entities that attach, pause and unload together: a zone's, or the world's own. */
export class EntityGroup<Member extends LiveEntity> {
  readonly members = new Set<Member>();
  /** Those with hooks or an animation. The others cost an update nothing. */
  readonly active = new Set<Member>();
  /** The entity that carries a zone's own components, once it is needed. It is no member. */
  self: Member | undefined;
  isAttached = false;
  /** Grows when a member comes, goes, moves or changes. */
  revision = 0;
  // Around every member. It only grows, which is cheap and errs on the safe side.
  #left = Infinity;
  #top = Infinity;
  #right = -Infinity;
  #bottom = -Infinity;

  add(entity: Member): void {
    this.members.add(entity);
    this.reach(entity);
  }

  delete(entity: Member): void {
    this.revision++;
    this.members.delete(entity);
    this.active.delete(entity);
  }

  reach({ x, y, localBounds: box }: Member): void {
    this.revision++;
    this.#left = Math.min(this.#left, x + box.x);
    this.#top = Math.min(this.#top, y + box.y);
    this.#right = Math.max(this.#right, x + box.x + box.width);
    this.#bottom = Math.max(this.#bottom, y + box.y + box.height);
  }

  overlapping(area: Box): Member[] {
    const found: Member[] = [];
    if (area.x > this.#right || area.x + area.width < this.#left) return found;
    if (area.y > this.#bottom || area.y + area.height < this.#top) return found;
    // One box, moved to each entity's own coordinates in turn, so that the search allocates nothing.
    const moved = {
      x: 0,
      y: 0,
      z: area.z,
      width: area.width,
      height: area.height,
      depth: area.depth,
    };
    for (const entity of this.members) {
      moved.x = area.x - entity.x;
      moved.y = area.y - entity.y;
      if (area.z !== undefined) moved.z = area.z - entity.z;
      if (overlaps(entity.localBounds, moved)) found.push(entity);
    }
    return found;
  }
}
