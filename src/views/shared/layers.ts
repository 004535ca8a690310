import type { Scope } from '../../base/scope.ts';
import type { Layer } from '../../content/layer.ts';
import type { Entity, Zone } from '../../core.ts';
import { LayerStack, type StackHost } from './layer-stack.ts';

export interface LayersHost<Container> extends StackHost<Container> {
  readonly backgrounds: Container;
  /** For spawned entities whose zone has no layer of objects. */
  readonly front: Container;
}

/** A zone, and the shared container of each of its layers. */
export interface Claim<Container> {
  readonly zone: Zone;
  readonly containers: readonly Container[];
}

/** Says which of a view's containers each layer and entity belongs in. */
export class Layers<Container extends object> {
  readonly host: LayersHost<Container>;
  readonly #stack: LayerStack<Container>;
  readonly #alsoSorted: readonly string[];
  readonly #sorted = new WeakSet<Container>();
  /** The depth that each of the game's objects was last given here, to tell it from the game's own. */
  readonly #depths = new WeakMap<object, number>();

  constructor(host: LayersHost<Container>, alsoSorted: readonly string[] = []) {
    this.host = host;
    this.#stack = new LayerStack(host);
    this.#alsoSorted = alsoSorted;
  }

  named(name: string): Container {
    return this.#stack.named(name);
  }

  claim(layers: readonly Layer[], scope: Scope): Container[] {
    const names = layers.map((layer) => layer.name);
    const containers = this.#stack.claim(names, scope);
    for (const [index, container] of containers.entries()) {
      const layer = layers[index];
      if (layer && this.sortsByDepth(layer)) this.#sorted.add(container);
    }
    return containers;
  }

  sortsByDepth(layer: Layer): boolean {
    if (layer.kind !== 'objects') return false;
    return layer.order === 'depth' || this.#alsoSorted.includes(layer.name);
  }

  isSorted(container: Container): boolean {
    return this.#sorted.has(container);
  }

  /** An entity from another zone, or a spawned one, finds its layer by name. */
  containerOf({ object, layer, layerName }: Entity['look'], claim?: Claim<Container>): Container {
    const layers = claim?.zone.content?.layers ?? [];
    const own = layer && layers[object.layer] === layer && claim?.containers[object.layer];
    if (own) return own;
    if (layerName !== undefined) return this.named(layerName);
    const frontmost = layers.findLastIndex(({ kind, visible }) => kind === 'objects' && visible);
    return claim?.containers[frontmost] ?? this.host.front;
  }

  /** The game's own objects sort among the entities by their y, unless it sets their depth itself. */
  depthOfTheGames(object: { readonly y: number }, depth: number): number {
    if (depth !== (this.#depths.get(object) ?? 0)) return depth;
    this.#depths.set(object, object.y);
    return object.y;
  }
}
