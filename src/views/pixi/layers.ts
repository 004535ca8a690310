import { Container } from 'pixi.js';
import type { Point } from '../../base/geometry.ts';
import type { Scope } from '../../base/scope.ts';
import type { Layer } from '../../content/layer.ts';
import type { Entity } from '../../core.ts';
import { LayerStack } from '../shared/layer-stack.ts';
import { Figure } from './figure.ts';
import type { ZoneScene } from './zone-scene.ts';

/** Within this of an anchor, a 32-bit float is exact to a small part of a pixel. */
const ANCHOR_SPACING = 1024;

/** The containers under a view's root: backgrounds, then one for each name of layer. */
export class Layers {
  readonly backgrounds = new Container({ label: 'backgrounds' });
  /**
   * As a render group, it lets the GPU pan what is in it. Its pivot would not do: the GPU gets
   * positions from the group's origin, which must be near the camera for them to be exact.
   */
  readonly #anchor = new Container({ label: 'anchor', isRenderGroup: true });
  readonly #world = this.#anchor.addChild(new Container({ label: 'world' }));
  readonly #named = new Container({ label: 'layers' });
  /** For spawned entities whose zone has no layer of objects. */
  readonly #front = new Container({ label: 'front', sortableChildren: true });
  readonly #stack = new LayerStack<Container>({
    create: (label) => new Container({ label, sortableChildren: true }),
    arrange: (nodes) => this.#named.addChild(...nodes),
    destroy: (node) => node.destroy(),
  });
  readonly #alsoSorted: readonly string[];
  readonly #sorted = new WeakSet<Container>();
  /** The depth that each of the game's objects was last given here, to tell it from the game's own. */
  readonly #depths = new WeakMap<Container, number>();

  constructor(root: Container, alsoSorted: readonly string[]) {
    this.#alsoSorted = alsoSorted;
    root.addChild(this.#anchor);
    this.#world.addChild(this.backgrounds, this.#named, this.#front);
  }

  anchorNear(camera: Point): void {
    const x = Math.round(camera.x / ANCHOR_SPACING) * ANCHOR_SPACING;
    const y = Math.round(camera.y / ANCHOR_SPACING) * ANCHOR_SPACING;
    this.#anchor.position.set(x, y);
    this.#world.position.set(-x, -y);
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

  /** An entity from another zone, or a spawned one, finds its layer by name. */
  containerOf(
    { object, layer, layerName }: Entity['look'],
    scene: ZoneScene | undefined,
  ): Container {
    const layers = scene?.zone.content?.layers ?? [];
    const own = layer && layers[object.layer] === layer && scene?.containers[object.layer];
    if (own) return own;
    if (layerName !== undefined) return this.named(layerName);
    const frontmost = layers.findLastIndex(({ kind, visible }) => kind === 'objects' && visible);
    return scene?.containers[frontmost] ?? this.#front;
  }

  /** Sorts the game's own objects among the entities by their y, unless it sets their zIndex itself. */
  sortTheGamesOwn(): void {
    for (const container of this.#named.children) {
      if (!this.#sorted.has(container)) continue;
      for (const child of container.children) {
        if (child instanceof Figure || child.zIndex !== (this.#depths.get(child) ?? 0)) continue;
        child.zIndex = child.y;
        this.#depths.set(child, child.y);
      }
    }
  }

  /** The game's own objects are only taken out: they are the game's to destroy. */
  destroy(): void {
    for (const layer of [...this.#named.children]) layer.destroy();
    for (const container of [this.backgrounds, this.#named, this.#front]) container.destroy();
    this.#anchor.destroy({ children: true });
  }
}
