/** Pushes within this share of each other are the same one again, as a held key's are. */
const ALIKE = 0.1;

/**
 * With no friction, a push in each frame would add up in a body that waits, and launch it. So along each
 * axis a push counts once, and the same again can only slow the body. A spin is an axis too.
 */
export class Pushes<Axis extends string> {
  /** As the last pushes have left them. */
  readonly #speeds: Record<Axis, number>;
  readonly #counted: { readonly axis: Axis; readonly push: number }[] = [];

  constructor(speeds: Readonly<Record<Axis, number>>) {
    this.#speeds = { ...speeds };
  }

  /** Takes the speeds that the body has now, and returns those that it may keep. */
  limit(pushed: Readonly<Record<Axis, number>>): Record<Axis, number> {
    for (const axis in pushed) {
      const [before, after] = [this.#speeds[axis], pushed[axis]];
      if (after === before) continue;
      this.#speeds[axis] = this.#admit(axis, after - before) ? after : atMost(before, after);
    }
    return { ...this.#speeds };
  }

  /** For speeds that are no push. */
  allow(speeds: Partial<Record<Axis, number>>): void {
    Object.assign(this.#speeds, speeds);
  }

  /** Notes a push that is new, and returns whether it is. */
  #admit(axis: Axis, push: number): boolean {
    const isRepeat = this.#counted.some(
      (earlier) => earlier.axis === axis && Math.abs(push / earlier.push - 1) <= ALIKE,
    );
    if (!isRepeat) this.#counted.push({ axis, push });
    return !isRepeat;
  }
}

/** Keeps a speed between 0 and the limit. */
function atMost(limit: number, speed: number): number {
  const least = Math.min(0, limit);
  const most = Math.max(0, limit);
  return Math.min(most, Math.max(least, speed));
}
