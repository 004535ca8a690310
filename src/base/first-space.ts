interface InSpace {
  readonly space: string;
}

/** The space that a view shows unless it is told: the first observer's, or else the first zone's. */
export function firstSpaceOf(world: {
  readonly observers: Iterable<InSpace>;
  readonly zones: ReadonlyMap<string, InSpace>;
}): string | undefined {
  const [observer] = world.observers;
  if (observer) return observer.space;
  const [zone] = world.zones.values();
  return zone?.space;
}
