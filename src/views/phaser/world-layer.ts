import { type Cameras, GameObjects, type Scene } from 'phaser';
import { layerIsTheViews, viewsOwn } from '../shared/views-own.ts';

type Camera = Cameras.Scene2D.Camera;

/** One of the world's layers. It answers to the root even when a depth has taken it out of there. */
export class WorldLayer extends GameObjects.Layer {
  readonly #root: GameObjects.Layer;
  readonly #rootAllows: (camera: Camera) => boolean;

  constructor(scene: Scene, root: GameObjects.Layer, rootAllows: (camera: Camera) => boolean) {
    super(scene);
    this.#root = root;
    this.#rootAllows = rootAllows;
  }

  // Phaser would skip an empty layer, and asks before the view has filled it for this camera.
  override willRender(camera: Camera): boolean {
    return this.visible && (this.cameraFilter & camera.id) === 0 && this.#rootAllows(camera);
  }

  override removeAll(skipCallback?: boolean): this {
    const theGames = this.list.filter((object) => !viewsOwn.has(object));
    this.remove(theGames, skipCallback);
    return this;
  }

  /** A teardown from the top has destroyed the root by now, and one from the leaves has emptied this. */
  override destroy(fromScene?: boolean): void {
    const isInRoot = this.displayList === this.#root && !this.#root.isDestroyed;
    if (isInRoot && this.list.some((object) => viewsOwn.has(object)))
      throw layerIsTheViews(this.name);
    super.destroy(fromScene);
  }
}
