import { type Cameras, GameObjects, type Scene } from 'phaser';
import { layerIsTheViews, viewsOwn } from '../shared/views-own.ts';

type Camera = Cameras.Scene2D.Camera;

/** What a layer asks of the root that it belongs to. */
interface Owner {
  allowsRender(camera: Camera): boolean;
  allowsDestroy(layer: GameObjects.Layer): boolean;
}

/** One of the world's layers. It answers to the root even when a depth has taken it out of there. */
export class WorldLayer extends GameObjects.Layer {
  readonly #owner: Owner;

  constructor(scene: Scene, owner: Owner) {
    super(scene);
    this.#owner = owner;
  }

  // Phaser would skip an empty layer, and asks before the view has filled it for this camera.
  override willRender(camera: Camera): boolean {
    const isIgnored = (this.cameraFilter & camera.id) !== 0;
    return this.visible && !isIgnored && this.#owner.allowsRender(camera);
  }

  override removeAll(skipCallback?: boolean): this {
    const theGames = this.list.filter((object) => !viewsOwn.has(object));
    this.remove(theGames, skipCallback);
    return this;
  }

  override destroy(fromScene?: boolean): void {
    if (!this.#owner.allowsDestroy(this)) throw layerIsTheViews(this.name);
    super.destroy(fromScene);
  }
}
