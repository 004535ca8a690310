import { type Box, overlaps } from '../base/geometry.ts';
import { Enemy } from './enemy.ts';
import type { LiveEntity } from './live-entity.ts';

/** Entities that attach, pause and unload together: a zone's, or the world's own. */
export class EntityGroup<Member extends LiveEntity> {
  readonly members = new Set<Member>();
  /** Those with hooks or an animation. The others cost an update nothing. */
  readonly active = new Set<Member>();
  /** Kept apart, since a dungeon asks in each update whether each of its rooms has any. */
  readonly enemies = new Set<Member>();
  /** The entity that carries a zone's own components, once it is needed. It is no member. */
  self: Member | undefined;
  isAttached = false;
  /** Grows when a member comes, goes, moves or changes. */
  revision = 0;
  /** Only for the types that have been searched for. */
  #byType: Map<string, Set<Member>> | undefined;

  add(entity: Member): void {
    this.revision++;
    this.members.add(entity);
    this.reviewEnmity(entity);
    this.#byType?.get(entity.type)?.add(entity);
  }

  delete(entity: Member): void {
    this.revision++;
    this.members.delete(entity);
    this.active.delete(entity);
    this.enemies.delete(entity);
    this.#byType?.get(entity.type)?.delete(entity);
  }

  reviewEnmity(entity: Member): void {
    if (entity.has(Enemy) && entity !== this.self) this.enemies.add(entity);
    else this.enemies.delete(entity);
  }

  overlapping(area: Box, type?: string): Member[] {
    return overlapping(this.ofType(type), area);
  }

  /** With no type, all. */
  ofType(type: string | undefined): ReadonlySet<Member> {
    if (type === undefined) return this.members;
    this.#byType ??= new Map();
    const known = this.#byType.get(type);
    if (known) return known;
    const ofType = new Set([...this.members].filter((entity) => entity.type === type));
    this.#byType.set(type, ofType);
    return ofType;
  }
}

/** It takes only sets, since a loop that has also seen arrays is half as fast. */
export function overlapping<Member extends LiveEntity>(
  entities: ReadonlySet<Member>,
  area: Box,
): Member[] {
  const found: Member[] = [];
  // One box, moved to each entity's own coordinates in turn, so that the search allocates nothing.
  const moved = {
    x: 0,
    y: 0,
    z: area.z,
    width: area.width,
    height: area.height,
    depth: area.depth,
  };
  for (const entity of entities) {
    moved.x = area.x - entity.x;
    moved.y = area.y - entity.y;
    if (area.z !== undefined) moved.z = area.z - entity.z;
    if (overlaps(entity.localBounds, moved)) found.push(entity);
  }
  return found;
}
