import type { Fade } from './trip.ts';

/** The fades that have darkened one observer's screen. Each comes in once, and only after it is out. */
export class Fades {
  readonly #dark = new Set<Fade>();
  readonly #onDark: () => void;
  readonly #report: (error: unknown) => void;
  #moving = 0;
  #isToFadeIn = false;

  constructor(onDark: () => void, report: (error: unknown) => void) {
    this.#onDark = onDark;
    this.#report = report;
  }

  get areMoving(): boolean {
    return this.#moving > 0;
  }

  fadeOut(fade: Fade): void {
    this.#isToFadeIn = false;
    this.#dark.add(fade);
    this.#moving++;
    void this.#run(fade, 'out').then(() => {
      this.#moving--;
      if (this.#isToFadeIn) this.fadeIn();
      this.#onDark();
    });
  }

  fadeIn(): void {
    this.#isToFadeIn = true;
    if (this.areMoving) return;
    const dark = [...this.#dark];
    this.#dark.clear();
    for (const fade of dark) void this.#run(fade, 'in');
  }

  /** A fade that throws is no reason to keep the player from going. */
  async #run(fade: Fade, direction: 'out' | 'in'): Promise<void> {
    try {
      await fade(direction);
    } catch (error) {
      this.#report(error);
    }
  }
}
