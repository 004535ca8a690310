import type { World as RapierWorld } from '@dimforge/rapier3d-compat';

/** After a stall, the bodies lose the rest of the time, or catching up would stall the next frame. */
const MOST_STEPS = 8;

/**
 * Rapier's controllers run once an update, and take its length from `timestep`, as when a platform
 * carries a character. So between updates that is the time of all the last one's steps.
 */
export class Timestep {
  readonly #physics: RapierWorld;
  /** In seconds: the `timestep` that the game gave. */
  #wanted = 0;
  /** What the last update left there. Any other value is the game's. */
  #left: number | undefined;

  constructor(physics: RapierWorld) {
    this.#physics = physics;
  }

  /** Sets the length of an update's steps, and returns how many to take. */
  divide(ms: number): number {
    if (this.#physics.timestep !== this.#left) this.#wanted = this.#physics.timestep;
    // A frame that is a little long is still one step.
    const steps = Math.max(1, Math.round(ms / 1000 / this.#wanted));
    this.#physics.timestep = ms / 1000 / steps;
    return Math.min(steps, MOST_STEPS);
  }

  afterSteps(taken: number): void {
    this.#physics.timestep *= taken;
    // Read back, since Rapier rounds it to 32 bits.
    this.#left = this.#physics.timestep;
  }

  /** The next world may step the same Rapier world. */
  dispose(): void {
    if (this.#physics.timestep === this.#left) this.#physics.timestep = this.#wanted;
  }
}
