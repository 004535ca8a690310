import { type Container, Sprite, Texture } from 'pixi.js';
import type { Job } from '../../base/job.ts';
import type { ImageLayer, TileLayer } from '../../content/layer.ts';
import type { Background } from '../../content/zone-content.ts';
import type { Zone } from '../../core.ts';
import { Stamps } from '../shared/stamps.ts';
import { imageNode } from './image-node.ts';
import { applyStyle, type LayerNode } from './layer-node.ts';
import { tileNode } from './tile-node.ts';
import type { Frame, ViewContext } from './view-context.ts';

/** Far enough back that a game's own objects in the same layer are in front by default. */
const BEHIND_OBJECTS = -1e10;

/** A zone's tiles, images and background: made while it loads, and shown by adding them. */
export class ZoneScene {
  readonly zone: Zone;
  /** The shared container of each of the zone's layers. */
  readonly containers: readonly Container[];
  readonly #parts: (LayerNode & { readonly parent: Container })[] = [];

  constructor(zone: Zone, containers: readonly Container[]) {
    this.zone = zone;
    this.containers = containers;
    zone.scope.defer(() => {
      this.release('all');
      for (const { node } of this.#parts) node.destroy();
    });
  }

  addBackground({ color, alpha }: Background, parent: Container): void {
    const { x, y, width, height } = this.zone.bounds;
    const node = new Sprite({ texture: Texture.WHITE, tint: color, alpha, x, y, width, height });
    this.#parts.push({ node, parent, arrange() {} });
  }

  *addLayers(context: ViewContext, timeMs: number): Job {
    const { layers = [] } = this.zone.content ?? {};
    for (const [index, layer] of layers.entries()) {
      const parent = this.containers[index];
      if (!parent || !layer.visible || layer.kind === 'objects') continue;
      const part = yield* this.#nodeOf(layer, context, timeMs);
      applyStyle(part.node, layer);
      // Tall tiles of a zone further down cover the zone above, as they do within one map.
      part.node.zIndex = BEHIND_OBJECTS + this.zone.origin.y;
      this.#parts.push({ ...part, parent });
    }
  }

  show(): void {
    for (const { node, parent } of this.#parts) parent.addChild(node);
  }

  hide(): void {
    for (const { node } of this.#parts) node.removeFromParent();
    this.release('all');
  }

  arrange(frame: Frame): void {
    for (const part of this.#parts) part.arrange(frame);
  }

  release(which: 'unseen' | 'all'): void {
    for (const part of this.#parts) part.release?.(which);
  }

  *#nodeOf(layer: TileLayer | ImageLayer, context: ViewContext, timeMs: number): Job<LayerNode> {
    const { zone } = this;
    if (layer.kind === 'image') return imageNode(layer, zone, context.textures);
    const tilesets = zone.content?.tilesets ?? [];
    const stamps = new Stamps(layer, { tilesets, sizes: context.textures.sizes });
    yield* stamps.catchUp(timeMs);
    return tileNode(layer, stamps, zone, context);
  }
}
