/** Pushes within this share of each other are the same one again, as a held key's are. */
const ALIKE = 0.1;
/** Uneven frames or a stick that turns make a held key's pushes differ, so only so many may. */
const MOST_DIFFERENT = 3;
/** After those, a push must be this many times as hard as any that counted, as a throw is. */
const HARDER = 1.5;

/**
 * With no friction, a push in each frame would add up in a body that waits, and launch it. So along each
 * axis only a few pushes count, and the rest can only slow the body. A spin is an axis too.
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

  /** Notes a push that counts, and returns whether it does. */
  #admit(axis: Axis, push: number): boolean {
    const earlier = this.#counted.filter((counted) => counted.axis === axis);
    const ratios = earlier.map((counted) => push / counted.push);
    const isDifferent = ratios.every((ratio) => Math.abs(ratio - 1) > ALIKE);
    const isHarder = ratios.every((ratio) => Math.abs(ratio) > HARDER);
    const counts = earlier.length < MOST_DIFFERENT ? isDifferent : isHarder;
    if (counts) this.#counted.push({ axis, push });
    return counts;
  }
}

/** Keeps a speed between 0 and the limit. */
function atMost(limit: number, speed: number): number {
  const least = Math.min(0, limit);
  const most = Math.max(0, limit);
  return Math.min(most, Math.max(least, speed));
}
