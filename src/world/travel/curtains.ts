import type { Fade } from './trip.ts';

/** The fades that have darkened one observer's screen. Each comes in once, and only after it is out. */
export class Curtains {
  readonly #drawn = new Set<Fade>();
  readonly #onDark: () => void;
  readonly #report: (error: unknown) => void;
  #moving = 0;
  #isToOpen = false;

  constructor(onDark: () => void, report: (error: unknown) => void) {
    this.#onDark = onDark;
    this.#report = report;
  }

  get areMoving(): boolean {
    return this.#moving > 0;
  }

  draw(fade: Fade): void {
    this.#isToOpen = false;
    this.#drawn.add(fade);
    this.#moving++;
    void this.#run(fade, 'out').then(() => {
      this.#moving--;
      if (this.#isToOpen) this.open();
      this.#onDark();
    });
  }

  open(): void {
    this.#isToOpen = true;
    if (this.areMoving) return;
    const drawn = [...this.#drawn];
    this.#drawn.clear();
    for (const fade of drawn) void this.#run(fade, 'in');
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
