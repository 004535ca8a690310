// With no friction, pushes would add up in a body that waits, and launch it. So after the first, such as
// a throw, only a much harder one counts, and others can only slow it.

/** How many times as hard as the last push that counted the next must be. A held key never is. */
const HARDER = 1.5;

export function isHarder(push: number, last: number | undefined): boolean {
  return last === undefined || push > HARDER * last;
}

/** Keeps a speed between 0 and the limit. */
export function atMost(limit: number, speed: number): number {
  const least = Math.min(0, limit);
  const most = Math.max(0, limit);
  return Math.min(most, Math.max(least, speed));
}
