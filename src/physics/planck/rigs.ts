import type { Body, World } from 'planck';
import { transformBox } from '../../base/geometry.ts';
import type { Motion } from '../../content/solid-ahead.ts';
import { colliders, FOREIGN } from './collider.ts';
import { boxOf } from './faces.ts';
import { joinedSets } from './joined.ts';
import { motionOf, mustAllWait, type Scale } from './waiting.ts';

/**
 * A rig is a player with all that joints make one thing with it, as a car's frame and wheels are. Its
 * parts are other entities that outlive zones, and the game's own bodies. They stand on the same tiles
 * and wait as one, since planck ignores a joint while either of its bodies is off.
 */
export class Rigs {
  readonly #world: World;
  readonly #scale: Scale;
  /** The parts that are the game's own bodies. */
  readonly #adopted: Body[] = [];

  constructor(world: World, scale: Scale) {
    this.#world = world;
    this.#scale = scale;
  }

  /** Call it before each step. Returns the parts of the rigs that must wait. */
  review(): Body[] {
    for (const part of this.#adopted.splice(0)) colliders.delete(part);
    const waiting: Body[] = [];
    for (const parts of joinedSets(this.#world, isPart)) {
      const [player] = parts.flatMap((part) => colliders.get(part)?.entity ?? []);
      if (!player) continue;
      const adopted = { ...FOREIGN, partOf: player };
      for (const part of parts.filter((part) => !colliders.has(part))) {
        colliders.set(part, adopted);
        this.#adopted.push(part);
      }
      const motions = parts.flatMap((part) => this.#motionOf(part) ?? []);
      if (mustAllWait(player, motions)) waiting.push(...parts);
    }
    return waiting;
  }

  /** Undefined for a part that nothing can block. */
  #motionOf(part: Body): Motion | undefined {
    const { pixelsPerMetre } = this.#scale;
    const box = boxOf(part);
    if (!box) return undefined;
    const toPixels = { a: pixelsPerMetre, b: 0, c: 0, d: pixelsPerMetre, tx: 0, ty: 0 };
    return motionOf(part, transformBox(toPixels, box), this.#scale);
  }
}

/** Whether an entity's body is in a rig, and so does not wait by itself. */
export function isRigged(body: Body): boolean {
  return body.getJointList() !== null && isPart(body);
}

/** An entity that belongs to a zone is none, since it pauses with that. */
function isPart(body: Body): boolean {
  return body.isDynamic() && (colliders.get(body)?.entity?.outlivesZones ?? true);
}
