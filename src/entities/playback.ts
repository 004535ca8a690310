import { usageError } from '../base/errors.ts';
import {
  type Atlas,
  type AtlasAnimation,
  type AtlasFrame,
  frameOfAnimation,
} from '../content/atlas.ts';
import type { Animation, PlayOptions } from './entity.ts';

/** An animation on game time. It runs in the core, so that it ends on a server too. */
export class Playback implements Animation {
  readonly name: string;
  readonly flipX: boolean;
  readonly #animation: AtlasAnimation;
  readonly #loop: boolean;
  #elapsedMs = 0;

  /** Carries on from `previous` where that is the same animation, still running. */
  constructor(atlas: Atlas, name: string, options: PlayOptions, previous: Playback | undefined) {
    const animation = atlas.animations.get(name);
    if (!animation) {
      const names = [...atlas.animations.keys()].join(', ');
      throw usageError(`the atlas has no animation "${name}"; it has ${names || 'none'}`);
    }
    this.name = name;
    this.flipX = options.flipX ?? false;
    this.#animation = animation;
    this.#loop = options.loop ?? animation.loops;
    const goesOn = previous && previous.#animation === animation && previous.#loop === this.#loop;
    if (goesOn && !previous.hasEnded) this.#elapsedMs = previous.#elapsedMs;
  }

  get frame(): AtlasFrame {
    return frameOfAnimation(this.#animation, this.#elapsedMs, { loop: this.#loop });
  }

  get hasEnded(): boolean {
    return !this.#loop && this.#elapsedMs > 0 && this.#elapsedMs >= this.#animation.durationMs;
  }

  /** Returns whether it has just ended. */
  advance(ms: number): boolean {
    if (this.hasEnded) return false;
    this.#elapsedMs += ms;
    return this.hasEnded;
  }
}
