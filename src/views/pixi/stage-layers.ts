import { Container, RenderLayer, Sprite } from 'pixi.js';
import type { Point } from '../../base/geometry.ts';
import type { LayersHost } from '../shared/layers.ts';
import { checkNotDestroyed, WorldLayer } from './world-layer.ts';

/** Within this of an anchor, a 32-bit float is exact to a small part of a pixel. */
const ANCHOR_SPACING = 1024;

/** The containers under a view's root: backgrounds, then one for each name of layer. */
export class StageLayers implements LayersHost<Container> {
  readonly backgrounds = new Container({ label: 'backgrounds', sortableChildren: true });
  readonly named = new Container({ label: 'layers' });
  readonly front = new Container({ label: 'front', sortableChildren: true });
  /** For the game's hidden objects. A RenderLayer would go on drawing one that had no parent. */
  readonly offstage = new Container({ label: 'offstage', visible: false });
  /**
   * As a render group, it lets the GPU pan what is in it. Its pivot would not do: the GPU gets
   * positions from the group's origin, which must be near the camera for them to be exact.
   */
  readonly #anchor = new Container({ label: 'anchor', isRenderGroup: true });
  readonly #world = this.#anchor.addChild(new Container({ label: 'world' }));

  constructor(root: Container) {
    root.addChild(this.#anchor);
    this.#world.addChild(this.backgrounds, this.named, this.front, this.offstage);
  }

  anchorNear(camera: Point): void {
    checkNotDestroyed(this.#anchor);
    const x = Math.round(camera.x / ANCHOR_SPACING) * ANCHOR_SPACING;
    const y = Math.round(camera.y / ANCHOR_SPACING) * ANCHOR_SPACING;
    this.#anchor.position.set(x, y);
    this.#world.position.set(-x, -y);
  }

  /**
   * A blend mode, a masking shape and a RenderLayer do not work across the edge of a render group.
   * A shape made a group itself keeps its place, but hides what is drawn later.
   */
  groupIfPossible(): void {
    const isPossible = !this.#isCrossed();
    if (isPossible === this.#anchor.isRenderGroup) return;
    // Pixi works out what a container inherits only as it is added.
    this.#world.removeFromParent();
    this.#anchor.isRenderGroup = isPossible;
    this.#anchor.addChild(this.#world);
  }

  create(label: string): Container {
    // A teardown from the leaves up meets one of these before any named layer.
    return new WorldLayer(label, () => this.backgrounds.destroyed || this.front.destroyed);
  }

  arrange(layers: readonly Container[]): void {
    this.named.addChild(...layers);
  }

  /** The game's own objects are only taken out: they are the game's to destroy. */
  destroy(layer: Container): void {
    layer.removeFromParent();
    layer.destroy();
  }

  destroyAll(): void {
    for (const layer of [...this.named.children, ...this.#world.children]) this.destroy(layer);
    this.#anchor.destroy({ children: true });
  }

  #isCrossed(): boolean {
    for (const layer of this.named.children) {
      // Pixi's only sign that a container is a mask, which does not say of what.
      if (!layer.includeInBuild) return true;
      const shape = shapeMasking(layer);
      if (shape && !this.#isInside(shape)) return true;
    }
    for (let above = this.#anchor.parent; above; above = above.parent) {
      if (this.#reachesIn(above)) return true;
    }
    return false;
  }

  #reachesIn(above: Container): boolean {
    if (above.blendMode !== 'inherit' && above.blendMode !== 'normal') return true;
    if (this.#isInside(shapeMasking(above))) return true;
    return above.children.some(
      (child) => child instanceof RenderLayer && child.renderLayerChildren.some(this.#isInside),
    );
  }

  readonly #isInside = (node: Container | null): boolean =>
    node !== null && (node === this.#anchor || this.#isInside(node.parent));
}

function shapeMasking({ mask }: Container): Container | null {
  return mask instanceof Container && !(mask instanceof Sprite) ? mask : null;
}
