/** A repeatable 32-bit number for some values: FNV-1a, mixed so that like values come out unlike. */
export function hashOf(...values: readonly (string | number)[]): number {
  const text = JSON.stringify(values);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** A random order that depends only on the seed and the names, not on the order that they came in. */
export function shuffled<Item>(
  items: readonly Item[],
  seed: number,
  nameOf: (item: Item) => string,
): Item[] {
  return items.toSorted((a, b) => hashOf(seed, nameOf(a)) - hashOf(seed, nameOf(b)));
}
