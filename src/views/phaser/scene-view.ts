import {
  Cameras,
  type Events,
  type GameObjects,
  type Physics,
  Renderer,
  type Scene,
  Scenes,
  type Textures,
} from 'phaser';
import { usageError } from '../../base/errors.ts';
import type { Box } from '../../base/geometry.ts';
import { Scope } from '../../base/scope.ts';
import type { Entity, Job, Observer, ObserverOptions, World, Zone } from '../../core.ts';
import { Figures } from '../shared/figures.ts';
import { FlatView } from '../shared/flat-view.ts';
import { Layers } from '../shared/layers.ts';
import { Blender } from './blender.ts';
import { cameraOf, nextSightOf, sightOf } from './camera-matrix.ts';
import { CameraTie } from './camera-tie.ts';
import { EntityPicture } from './entity-picture.ts';
import { EntityTie } from './entity-tie.ts';
import { PhaserFigure } from './figure.ts';
import type { WebGlRenderer } from './gpu.ts';
import { partMaker } from './parts.ts';
import type { Colliding, PhaserView, PhaserViewOptions, PlacedObject } from './phaser-view.ts';
import { SceneLayers } from './scene-layers.ts';
import { solidCollider } from './solid-collider.ts';
import { entityShapesIn, SolidIndex } from './solid-index.ts';
import { ordinaryTexture, worldTextures } from './textures.ts';
import { TilePainter } from './tile-painter.ts';
import type { ViewContext } from './view-context.ts';

type Camera = Cameras.Scene2D.Camera;

export class SceneView extends FlatView<GameObjects.Layer> implements PhaserView {
  readonly root: GameObjects.Layer;
  protected readonly textures;
  protected readonly layers;
  protected readonly figures;
  protected readonly parts;
  readonly #context: ViewContext;
  readonly #sceneLayers: SceneLayers;
  readonly #solids = new SolidIndex();
  readonly #entityTies = new Map<Entity, EntityTie>();
  readonly #cameraTies = new Set<CameraTie>();
  /** Listeners and colliders. */
  readonly #scope = new Scope('phaserView', reportError);
  #spentMs = 0;
  #isFirstCamera = true;

  constructor(scene: Scene, renderer: WebGlRenderer, options: PhaserViewOptions) {
    super(options);
    const textures = worldTextures(scene.sys.textures, renderer, options.scaleMode === 'linear');
    const context: ViewContext = {
      scene,
      textures,
      painter: new TilePainter(renderer, textures),
      blender: new Blender(renderer),
      frameIn: (drawing) => this.frameOf(sightOf(cameraOf(drawing))),
      spend: (ms) => {
        this.#spentMs += ms;
      },
    };
    const figureOf = (entity: Entity) =>
      new PhaserFigure(entity, new EntityPicture(entity, context, options.text ?? false), context);
    this.#context = context;
    this.#sceneLayers = new SceneLayers(scene);
    this.root = this.#sceneLayers.root;
    this.textures = textures;
    this.layers = new Layers(this.#sceneLayers, options.sortByDepth);
    this.figures = new Figures(this.layers, figureOf, options.text);
    this.parts = partMaker(context);

    const { events } = scene.sys;
    const end = () => (this.world ?? this).dispose();
    this.#listen(events, Scenes.Events.PRE_UPDATE, () => this.#updateTies());
    this.#listen(events, Scenes.Events.PRE_RENDER, () => this.#beforeCameras());
    this.#listen(events, Scenes.Events.RENDER, () => this.#afterCameras());
    this.#listen(events, Scenes.Events.SHUTDOWN, end);
    this.#listen(events, Scenes.Events.DESTROY, end);
    this.#listen(renderer, Renderer.Events.RENDER, (drawn: Scene, camera: Camera) => {
      if (drawn === scene) this.#beforeCamera(camera);
    });
    // Buffers are filled from a staging array, so what a lost context took is written anew.
    this.#listen(renderer, Renderer.Events.LOSE_WEBGL, () => this.release('all'));
  }

  observe(
    camera = this.#context.scene.cameras.main,
    options: Omit<ObserverOptions, keyof Box> = {},
  ): Observer {
    if (!this.world) throw usageError('observe() needs the world: await openWorld() first');
    const tie = new CameraTie(camera, this.world.observe({ ...options, ...nextSightOf(camera) }));
    this.#cameraTies.add(tie);
    this.#listen(camera, Cameras.Scene2D.Events.DESTROY, () => {
      this.#cameraTies.delete(tie);
      // At a shutdown cameras go first, and the last save must still have the observer.
      if (this.#context.scene.sys.settings.active) tie.observer.dispose();
    });
    return tie.observer;
  }

  texture(image: ImageBitmap): Textures.Texture {
    const texture = this.textures.of(image);
    texture.ordinary ??= ordinaryTexture(this.#context.scene, image);
    return texture.ordinary;
  }

  objectOf(entity: Entity): PlacedObject {
    const figure = this.figures.of(entity);
    if (!figure.isTheGames) {
      figure.isTheGames = true;
      Object.assign(figure.object, { x: entity.x, y: entity.y });
      this.#entityTies.set(entity, new EntityTie(entity, figure.object));
    }
    return figure.object;
  }

  show(entity: Entity, object: PlacedObject | undefined): void {
    if (object && object === this.#entityTies.get(entity)?.object) return;
    this.#entityTies.delete(entity);
    this.figures.remove(entity);
    if (!object) return;
    this.figures.assign(entity, new PhaserFigure(entity, object, this.#context)).hide();
    this.objectOf(entity);
  }

  addCollider(
    objects: Colliding,
    onCollide?: (object: GameObjects.GameObject) => void,
  ): Physics.Arcade.Collider {
    const physics = this.#context.scene.physics?.world;
    if (!physics)
      throw usageError("addCollider() needs physics: { default: 'arcade' } in the config");
    const shapesIn = (box: Box, object: GameObjects.GameObject) => {
      const { world, shownSpace: space } = this;
      const isItself = (entity: Entity) => this.#entityTies.get(entity)?.object === object;
      const ofEntities = world ? entityShapesIn(world, { ...box, space }, isItself) : [];
      return [...this.#solids.cellsIn(box, space), ...ofEntities];
    };
    const collider = solidCollider(physics, objects, shapesIn, onCollide);
    this.#solids.isWanted = true;
    this.#scope.defer(() => collider.world && collider.destroy());
    return collider;
  }

  override start(world: World): void {
    if (this.root.isDestroyed)
      throw usageError("the view's scene shut down before the world opened");
    super.start(world);
  }

  override *prepare(zone: Zone): Job {
    yield* super.prepare(zone);
    yield* this.#solids.prepare(zone);
  }

  override attach(zone: Zone): void {
    super.attach(zone);
    this.#solids.attached.add(zone);
  }

  override detach(zone: Zone): void {
    super.detach(zone);
    this.#solids.attached.delete(zone);
  }

  override despawn(entity: Entity): void {
    this.#entityTies.delete(entity);
    super.despawn(entity);
  }

  dispose(): void {
    if (this.#scope.signal.aborted) return;
    this.#scope.dispose();
    this.figures.clear();
    this.#sceneLayers.destroyAll();
    this.#context.painter.destroy();
    this.#context.blender.destroy();
  }

  protected warmUp({ content }: Zone): void {
    for (const { blend } of content?.layers ?? []) this.#context.blender.warmUp(blend);
  }

  #listen<Args extends unknown[]>(
    emitter: Events.EventEmitter,
    name: string,
    listener: (...args: Args) => void,
  ): void {
    emitter.on(name, listener);
    this.#scope.defer(() => emitter.off(name, listener));
  }

  #updateTies(): void {
    const space = this.shownSpace;
    for (const tie of this.#entityTies.values()) tie.update(space);
    for (const tie of this.#cameraTies) tie.update();
  }

  #beforeCameras(): void {
    this.#updateTies();
    this.#sceneLayers.honourDepths();
    this.#isFirstCamera = true;
    for (const layer of this.#sceneLayers.named) {
      if (!this.layers.isSorted(layer) || layer.isDestroyed) continue;
      for (const object of layer.list as PlacedObject[]) {
        const depth = this.layers.depthOfTheGames(object, object.depth) ?? 0;
        if (depth !== object.depth) object.depth = depth;
      }
    }
  }

  #beforeCamera(camera: Camera): void {
    if (!this.root.willRender(camera)) return;
    const start = performance.now();
    if (this.#isFirstCamera) this.figures.begin();
    this.arrange(this.frameOf(sightOf(camera)));
    if (this.#isFirstCamera) {
      // Stale figures must go before anything is drawn, but not those that only a later camera sees.
      for (const other of this.#context.scene.cameras.cameras) {
        const draws = other !== camera && other.visible && this.root.willRender(other);
        if (draws) this.arrange(this.frameOf(nextSightOf(other)));
      }
      this.figures.end();
    }
    this.#isFirstCamera = false;
    this.#spentMs += performance.now() - start;
  }

  #afterCameras(): void {
    this.release('unseen');
    this.#context.painter.batches.trim();
    this.drawMs = this.#spentMs;
    this.#spentMs = 0;
  }
}
