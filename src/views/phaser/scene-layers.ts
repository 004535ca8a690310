import { type Cameras, GameObjects, type Scene } from 'phaser';
import type { Layers, LayersHost } from '../shared/layers.ts';
import type { PlacedObject } from './phaser-view.ts';

/** One of the world's layers. It answers to the root even when a depth has taken it out of there. */
class WorldLayer extends GameObjects.Layer {
  readonly #root: GameObjects.Layer;

  constructor(root: GameObjects.Layer, name: string) {
    super(root.scene);
    this.name = name;
    this.#root = root;
    root.add(this);
  }

  // Phaser would skip an empty layer, and asks before the view has filled it for this camera.
  override willRender(camera: Cameras.Scene2D.Camera): boolean {
    return this.visible && (this.cameraFilter & camera.id) === 0 && this.#root.willRender(camera);
  }
}

/** The layers under a view's root: backgrounds, then one for each name of layer. */
export class SceneLayers implements LayersHost<GameObjects.Layer> {
  readonly root: GameObjects.Layer;
  readonly backgrounds: GameObjects.Layer;
  readonly front: GameObjects.Layer;
  readonly #named = new Set<GameObjects.Layer>();
  readonly #scene: Scene;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.root = scene.add.layer().setName('zonekit');
    this.backgrounds = new WorldLayer(this.root, 'backgrounds');
    this.front = new WorldLayer(this.root, 'front');
  }

  create(name: string): GameObjects.Layer {
    const layer = new WorldLayer(this.root, name);
    this.#named.add(layer);
    return layer;
  }

  arrange(layers: readonly GameObjects.Layer[]): void {
    const inOrder = [...layers, this.front].filter((layer) => layer.displayList === this.root);
    for (const layer of inOrder) this.root.bringToTop(layer);
  }

  /** What is still in it stands for an entity, and is given another layer when it is next drawn. */
  destroy(layer: GameObjects.Layer): void {
    this.#named.delete(layer);
    if (layer.isDestroyed) return;
    for (const object of [...layer.list]) object.removeFromDisplayList();
    layer.destroy();
  }

  honourDepths(layers: Layers<GameObjects.Layer>): void {
    for (const layer of this.#named) {
      // Phaser sorts by depth only among siblings, so a layer with a depth joins the scene's objects.
      if (layer.depth !== 0 && layer.displayList === this.root) {
        layer.addToDisplayList(this.#scene.sys.displayList);
        this.#scene.sys.depthSort();
      }
      if (!layers.isSorted(layer) || layer.isDestroyed) continue;
      for (const object of layer.list as PlacedObject[]) {
        if (object instanceof GameObjects.Layer) continue;
        const depth = layers.depthOfTheGames(object, object.depth);
        if (depth !== object.depth) object.depth = depth;
      }
    }
  }

  /** What is still in a layer is the game's, and goes back to the scene. */
  destroyAll(): void {
    for (const layer of [...this.#named, this.backgrounds, this.front, this.root]) {
      if (layer.isDestroyed) continue;
      for (const object of [...layer.list]) object.addToDisplayList(this.#scene.sys.displayList);
      this.destroy(layer);
    }
  }
}
