import type { World as RapierWorld, RigidBody, Vector } from '@dimforge/rapier3d-compat';
import type { Box } from '../../base/geometry.ts';
import type { World, Zone } from '../../core.ts';
import type { Hulls } from './collider-spans.ts';
import { isSame, sweepOf } from './sweep.ts';

export interface Reach {
  readonly at: Vector;
  readonly sweep: Box;
  readonly zones: readonly Zone[];
}

/**
 * Finds what each body may touch in the next step. Most bodies sleep, and are measured once. That
 * may go stale, but a sleeper does not move, and is measured again when it wakes.
 */
export class Reaches {
  readonly #physics: RapierWorld;
  readonly #world: World;
  readonly #hulls: Hulls = new WeakMap();
  readonly #ofSleepers = new WeakMap<RigidBody, Reach>();

  constructor(physics: RapierWorld, world: World) {
    this.#physics = physics;
    this.#world = world;
  }

  of(body: RigidBody, space: string | undefined, solid: ReadonlySet<Zone>): Reach {
    const at = body.translation();
    const isAsleep = body.isDynamic() && body.isSleeping();
    const known = isAsleep && this.#ofSleepers.get(body);
    if (known && isSame(known.at, at) && known.zones.every((zone) => solid.has(zone))) return known;
    const sweep = sweepOf(body, this.#physics.timestep, this.#hulls);
    const reach = { at, sweep, zones: this.#world.zonesAt({ ...sweep, space }) };
    if (isAsleep) this.#ofSleepers.set(body, reach);
    else this.#ofSleepers.delete(body);
    return reach;
  }
}
