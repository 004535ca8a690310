import type { IntegrationParameters, World as RapierWorld } from '@dimforge/rapier3d-compat';

/** After a stall, the bodies lose the rest of the time, or catching up would stall the next frame. */
const MOST_STEPS = 8;

/**
 * Rapier's controllers run once an update, and take its length from `timestep`, as when a platform
 * carries a character. So between updates that is the time of all the last one's steps.
 */
export class Timestep {
  /** Its `dt` is the world's `timestep`. */
  readonly #parameters: IntegrationParameters;
  /** In seconds: the `timestep` that the game gave. Undefined until the first update. */
  #wanted: number | undefined;

  constructor(physics: RapierWorld) {
    this.#parameters = physics.integrationParameters;
  }

  /** Sets the length of an update's steps, and returns how many to take. */
  divide(ms: number): number {
    this.#wanted ??= this.#watch();
    // A frame that is a little long is still one step.
    const steps = Math.max(1, Math.round(ms / 1000 / this.#wanted));
    this.#write(ms / 1000 / steps);
    return Math.min(steps, MOST_STEPS);
  }

  afterSteps(taken: number): void {
    this.#write(this.#parameters.dt * taken);
  }

  /** The next world may step the same Rapier world. */
  dispose(): void {
    if (this.#wanted === undefined) return;
    Reflect.deleteProperty(this.#parameters, 'dt');
    this.#parameters.dt = this.#wanted;
  }

  /** Returns the present length. A new one cannot be told by its value, which may be the last update's. */
  #watch(): number {
    const parameters = this.#parameters;
    Object.defineProperty(parameters, 'dt', {
      configurable: true,
      get: () => Reflect.get(Object.getPrototypeOf(parameters), 'dt', parameters),
      set: (seconds: number) => {
        this.#wanted = seconds;
        this.#write(seconds);
      },
    });
    return parameters.dt;
  }

  /** By Rapier's own setter, so that it does not count as the game's. */
  #write(seconds: number): void {
    Reflect.set(Object.getPrototypeOf(this.#parameters), 'dt', seconds, this.#parameters);
  }
}
