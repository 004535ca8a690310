import { Container, type Effect, StencilMask } from 'pixi.js';
import type { Point } from '../../base/geometry.ts';
import type { LayersHost } from '../shared/layers.ts';

/** Within this of an anchor, a 32-bit float is exact to a small part of a pixel. */
const ANCHOR_SPACING = 1024;

/**
 * Pixi draws a shape that masks as if it were in the render group of what it masks, which would
 * move it by the camera once too often. A shape that is a group of its own keeps its place.
 */
class LayerContainer extends Container {
  override addEffect(effect: Effect): void {
    if (effect instanceof StencilMask) effect.mask.isRenderGroup = true;
    super.addEffect(effect);
  }
}

/** The containers under a view's root: backgrounds, then one for each name of layer. */
export class StageLayers implements LayersHost<Container> {
  readonly backgrounds = new Container({ label: 'backgrounds' });
  readonly named = new Container({ label: 'layers' });
  readonly front = new Container({ label: 'front', sortableChildren: true });
  /**
   * As a render group, it lets the GPU pan what is in it. Its pivot would not do: the GPU gets
   * positions from the group's origin, which must be near the camera for them to be exact.
   */
  readonly #anchor = new Container({ label: 'anchor', isRenderGroup: true });
  readonly #world = this.#anchor.addChild(new Container({ label: 'world' }));

  constructor(root: Container) {
    root.addChild(this.#anchor);
    this.#world.addChild(this.backgrounds, this.named, this.front);
  }

  anchorNear(camera: Point): void {
    const x = Math.round(camera.x / ANCHOR_SPACING) * ANCHOR_SPACING;
    const y = Math.round(camera.y / ANCHOR_SPACING) * ANCHOR_SPACING;
    this.#anchor.position.set(x, y);
    this.#world.position.set(-x, -y);
  }

  create(label: string): Container {
    return new LayerContainer({ label, sortableChildren: true });
  }

  arrange(layers: readonly Container[]): void {
    this.named.addChild(...layers);
  }

  /** The game's own objects are only taken out: they are the game's to destroy. */
  destroy(layer: Container): void {
    layer.destroy();
  }

  destroyAll(): void {
    for (const layer of [...this.named.children, this.backgrounds, this.named, this.front])
      layer.destroy();
    this.#anchor.destroy({ children: true });
  }
}
