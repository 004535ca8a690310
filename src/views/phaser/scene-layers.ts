import { type Cameras, GameObjects, type Scene } from 'phaser';
import type { Layers, LayersHost } from '../shared/layers.ts';
import { layerIsTheViews } from '../shared/views-own.ts';
import { cameraOf } from './camera-matrix.ts';
import type { PlacedObject } from './phaser-view.ts';
import { WorldLayer } from './world-layer.ts';

type Camera = Cameras.Scene2D.Camera;

/** The layers under a view's root: backgrounds, then one for each name of layer. */
export class SceneLayers implements LayersHost<GameObjects.Layer> {
  readonly root: GameObjects.Layer;
  readonly backgrounds: GameObjects.Layer;
  readonly front: GameObjects.Layer;
  readonly #layers = new Set<GameObjects.Layer>();
  readonly #scene: Scene;
  readonly #beforeDrawing: (camera: Camera) => void;
  #isDrawing = false;

  /** `beforeDrawing` is called as the root is drawn, or a layer without it. */
  constructor(scene: Scene, beforeDrawing: (camera: Camera) => void) {
    this.#scene = scene;
    this.#beforeDrawing = beforeDrawing;
    this.root = scene.add.layer().setName('zonekit');
    this.#watchDrawing(this.root);
    this.backgrounds = this.create('backgrounds');
    this.front = this.create('front');
  }

  create(name: string): GameObjects.Layer {
    const layer = new WorldLayer(this.#scene, {
      // A texture draws what it is given, hidden or not.
      allowsRender: (camera) => this.#isDrawing || this.root.willRender(camera),
      allowsDestroy: (layer) => this.#allowsDestroy(layer),
    }).setName(name);
    this.#watchDrawing(layer);
    this.root.add(layer);
    this.#layers.add(layer);
    return layer;
  }

  arrange(layers: readonly GameObjects.Layer[]): void {
    const inOrder = [...layers, this.front].filter((layer) => layer.displayList === this.root);
    for (const layer of inOrder) this.root.bringToTop(layer);
  }

  /** What is still in it stands for an entity, and is given another layer when it is next drawn. */
  destroy(layer: GameObjects.Layer): void {
    this.#layers.delete(layer);
    if (layer.isDestroyed) return;
    for (const object of [...layer.list]) object.removeFromDisplayList();
    layer.removeFromDisplayList().destroy();
  }

  honourDepths(layers: Layers<GameObjects.Layer>): void {
    if (this.root.isDestroyed) return;
    for (const layer of this.#layers) {
      if (layer.isDestroyed) throw layerIsTheViews(layer.name);
      // Phaser sorts by depth only among siblings, so a layer with a depth joins the scene's objects.
      if (layer.depth !== 0 && layer.displayList === this.root) {
        layer.addToDisplayList(this.#scene.sys.displayList);
        this.#scene.sys.depthSort();
      }
      if (!layers.isSorted(layer)) continue;
      for (const object of layer.list as PlacedObject[]) {
        if (object instanceof GameObjects.Layer) continue;
        const depth = layers.depthOfTheGames(object, object.depth);
        if (depth !== object.depth) object.depth = depth;
      }
    }
  }

  /** What is still in a layer is the game's, and goes back to the scene. */
  destroyAll(): void {
    for (const layer of [...this.#layers, this.root]) {
      if (layer.isDestroyed) continue;
      for (const object of [...layer.list]) object.addToDisplayList(this.#scene.sys.displayList);
      this.destroy(layer);
    }
  }

  #allowsDestroy(layer: GameObjects.Layer): boolean {
    // It has left the root if the view destroys it, or if it may go with all of the scene's objects.
    if (layer.displayList !== this.root || this.root.isDestroyed) return true;
    // A teardown from the leaves up meets one of these before any named layer.
    return [this.backgrounds, this.front].some((end) => end === layer || end.isDestroyed);
  }

  #watchDrawing(layer: GameObjects.Layer): void {
    layer.addRenderStep((renderer, _layer, context, parent, step = 0, list, index) => {
      const wasDrawing = this.#isDrawing;
      if (!wasDrawing) this.#beforeDrawing(cameraOf(context));
      this.#isDrawing = true;
      try {
        layer.renderWebGLStep(renderer, layer, context, parent, step + 1, list, index);
      } finally {
        this.#isDrawing = wasDrawing;
      }
    }, 0);
  }
}
