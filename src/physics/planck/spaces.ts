import { usageError } from '../../base/errors.ts';
import type { PhysicsOptions } from './physics.ts';
import { Space, type SpaceSettings } from './space.ts';

/** The spaces that are in use. One goes with its last user, since a game can add any number. */
export class Spaces {
  readonly byName = new Map<string, Space>();
  readonly #gravity: PhysicsOptions['gravity'];
  readonly #settings: SpaceSettings;

  constructor(gravity: PhysicsOptions['gravity'], settings: SpaceSettings) {
    this.#gravity = gravity;
    this.#settings = settings;
    // Only to refuse a bad value now, and not when the first zone loads.
    if (typeof gravity !== 'function') this.#gravityIn('');
  }

  take(name: string): Space {
    const space = this.byName.get(name) ?? new Space(name, this.#gravityIn(name), this.#settings);
    this.byName.set(name, space);
    space.users++;
    return space;
  }

  release(space: Space): void {
    if (--space.users === 0) this.byName.delete(space.name);
  }

  #gravityIn(name: string) {
    const given = typeof this.#gravity === 'function' ? this.#gravity(name) : this.#gravity;
    const gravity = given ?? { x: 0, y: 0 };
    if (Number.isFinite(gravity.x) && Number.isFinite(gravity.y)) return gravity;
    throw usageError(`gravity must be like { x: 0, y: 900 }, not ${JSON.stringify(gravity)}`);
  }
}
