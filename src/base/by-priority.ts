/** The lowest priority first. Each is asked for once, and not at all where there is no choice. */
export function byPriority<Item>(items: Item[], priorityOf: (item: Item) => number): Item[] {
  if (items.length < 2) return items;
  return items
    .map((item) => ({ item, priority: priorityOf(item) }))
    .sort((a, b) => a.priority - b.priority)
    .map(({ item }) => item);
}
