export interface LayerFilter {
  /** The layers that it is on. */
  readonly layers: readonly string[];
  /** The layers that it meets. Null is all. */
  readonly meets: readonly string[] | null;
}

/** Whether each is on a layer that the other meets. */
export function meetEachOther(a: LayerFilter, b: LayerFilter): boolean {
  return meets(a, b) && meets(b, a);
}

function meets({ meets }: LayerFilter, { layers }: LayerFilter): boolean {
  return meets?.some((layer) => layers.includes(layer)) ?? true;
}
