import type { Entity } from '../../core.ts';
import type { Collision, PhysicsEvents } from './physics.ts';

const OPPOSITE = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' } as const;

type Announce = (name: keyof PhysicsEvents, collision: Collision) => void;

/** The collisions under way. Events come from how each step differs, so every start has one end. */
export class Collisions {
  /** A key has a collision for each side, as one object can be both the floor and a wall. */
  readonly #byEntity = new Map<Entity, Map<string, Collision[]>>();
  readonly #announce: Announce;

  constructor(announce: Announce) {
    this.#announce = announce;
  }

  of(entity: Entity): Collision[] {
    return [...(this.#byEntity.get(entity)?.values() ?? [])].flat();
  }

  /** Takes all that touches now. Listeners run only once that has been read to its end. */
  replace(found: Iterable<Collision>): void {
    const lasting = new Set<Collision>();
    const fresh: Collision[] = [];
    for (const collision of found) {
      const known = this.#find(collision);
      if (known) lasting.add(known);
      else fresh.push(collision);
    }
    for (const collision of fresh) {
      if (this.#find(collision)) continue;
      // A body that goes round an object's corner has not hit it again.
      const turned = this.#sidesOf(collision).find((known) => !lasting.has(known));
      if (turned) lasting.add(Object.assign(turned, { side: collision.side }));
    }
    for (const collisions of this.#byEntity.values()) {
      for (const sides of collisions.values()) {
        for (const collision of sides) if (!lasting.has(collision)) this.#end(collision);
      }
    }
    for (const collision of fresh) if (this.#canStart(collision)) this.#start(collision);
  }

  /** Ends an entity's collisions, for it and for the others. */
  endAllOf(entity: Entity): void {
    for (const collision of this.of(entity)) {
      const mirror = this.#mirrorOf(collision);
      this.#end(collision);
      if (mirror) this.#end(mirror);
    }
  }

  /** A bullet that its first hit destroys hits nothing else, yet both sides hear of that one. */
  #canStart(collision: Collision): boolean {
    if (this.#find(collision)) return false;
    const { entity, other = entity } = collision;
    const areThere = entity.state === 'attached' && other.state === 'attached';
    return areThere || this.#mirrorOf(collision) !== undefined;
  }

  #start(collision: Collision): void {
    const { entity } = collision;
    const collisions = this.#byEntity.get(entity) ?? new Map<string, Collision[]>();
    collisions.set(keyOf(collision), [...this.#sidesOf(collision), collision]);
    this.#byEntity.set(entity, collisions);
    this.#announce('collisionStart', collision);
  }

  #end(collision: Collision): void {
    const collisions = this.#byEntity.get(collision.entity);
    const rest = this.#sidesOf(collision).filter((known) => known !== collision);
    if (rest.length > 0) collisions?.set(keyOf(collision), rest);
    else collisions?.delete(keyOf(collision));
    if (collisions?.size === 0) this.#byEntity.delete(collision.entity);
    this.#announce('collisionEnd', collision);
  }

  #mirrorOf(collision: Collision): Collision | undefined {
    const { kind, entity, other, side } = collision;
    if (!other) return undefined;
    return this.#find({ kind, entity: other, other: entity, side: side && OPPOSITE[side] });
  }

  #find(collision: Collision): Collision | undefined {
    return this.#sidesOf(collision).find(({ side }) => side === collision.side);
  }

  #sidesOf(collision: Collision): readonly Collision[] {
    return this.#byEntity.get(collision.entity)?.get(keyOf(collision)) ?? [];
  }
}

/** All the tiles on one side of an entity are one collision, however many pieces it passes. */
function keyOf({ kind, other, side }: Collision): string {
  return other ? `${kind} ${other.id}` : `tiles ${side}`;
}
