/** Cuts a list into runs of `length`, of which the last may be shorter. */
export function runsOf<Item>(items: readonly Item[], length: number): Item[][] {
  const runs: Item[][] = [];
  for (let start = 0; start < items.length; start += length) {
    runs.push(items.slice(start, start + length));
  }
  return runs;
}
