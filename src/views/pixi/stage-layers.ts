import { Container, Sprite } from 'pixi.js';
import type { Point } from '../../base/geometry.ts';
import type { LayersHost } from '../shared/layers.ts';

/** Within this of an anchor, a 32-bit float is exact to a small part of a pixel. */
const ANCHOR_SPACING = 1024;

/** The containers under a view's root: backgrounds, then one for each name of layer. */
export class StageLayers implements LayersHost<Container> {
  readonly backgrounds = new Container({ label: 'backgrounds' });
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
    const x = Math.round(camera.x / ANCHOR_SPACING) * ANCHOR_SPACING;
    const y = Math.round(camera.y / ANCHOR_SPACING) * ANCHOR_SPACING;
    this.#anchor.position.set(x, y);
    this.#world.position.set(-x, -y);
  }

  /**
   * A blend mode, a masking shape and a RenderLayer do not reach into a render group, so there is none
   * while the game uses those. A shape made a group itself keeps its place, but hides what is drawn later.
   */
  groupIfPossible(): void {
    const isPossible =
      !this.named.children.some(isMaskedByShape) && !reachesIn(this.#anchor.parent);
    if (isPossible === this.#anchor.isRenderGroup) return;
    // Pixi works out what a container inherits only as it is added.
    this.#world.removeFromParent();
    this.#anchor.isRenderGroup = isPossible;
    this.#anchor.addChild(this.#world);
  }

  create(label: string): Container {
    return new Container({ label, sortableChildren: true });
  }

  arrange(layers: readonly Container[]): void {
    this.named.addChild(...layers);
  }

  /** The game's own objects are only taken out: they are the game's to destroy. */
  destroy(layer: Container): void {
    layer.destroy();
  }

  destroyAll(): void {
    for (const layer of [...this.named.children, ...this.#world.children]) layer.destroy();
    this.#anchor.destroy({ children: true });
  }
}

/** Whether a container, or one above it, has something that must reach what is deep within it. */
function reachesIn(node: Container | null): boolean {
  if (!node) return false;
  if (isMaskedByShape(node) || node.blendMode !== 'inherit') return true;
  return node.children.some((child) => 'renderLayerChildren' in child) || reachesIn(node.parent);
}

function isMaskedByShape({ mask }: Container): boolean {
  return mask instanceof Container && !(mask instanceof Sprite);
}
