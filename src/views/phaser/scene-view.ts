import {
  type Cameras,
  Core,
  type GameObjects,
  Physics,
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
import { objectIsDestroyed } from '../shared/views-own.ts';
import { Blender } from './blender.ts';
import { cameraOf, nextSightOf, sightOf } from './camera-matrix.ts';
import { EntityPicture } from './entity-picture.ts';
import { PhaserFigure } from './figure.ts';
import type { WebGlRenderer } from './gpu.ts';
import { listen } from './lifecycle.ts';
import { partMaker } from './parts.ts';
import type {
  Colliding,
  OnCollide,
  PhaserView,
  PhaserViewOptions,
  PlacedObject,
} from './phaser-view.ts';
import { SceneLayers } from './scene-layers.ts';
import { Sights } from './sights.ts';
import { solidCollider } from './solid-collider.ts';
import { SolidIndex } from './solid-index.ts';
import { SpriteShaders } from './sprite-shaders.ts';
import { ordinaryTexture, worldTextures } from './textures.ts';
import { Ties } from './ties.ts';
import { TilePainter } from './tile-painter.ts';
import type { ViewContext } from './view-context.ts';

type Camera = Cameras.Scene2D.Camera;

export class SceneView extends FlatView<GameObjects.Layer> implements PhaserView {
  readonly root: GameObjects.Layer;
  protected readonly textures;
  protected readonly layers;
  protected readonly figures;
  protected readonly parts;
  protected readonly painter;
  readonly #context: ViewContext;
  readonly #sceneLayers: SceneLayers;
  readonly #spriteShaders: SpriteShaders;
  readonly #solids = new SolidIndex();
  readonly #ties = new Ties();
  readonly #listeners = new Scope('phaserView', reportError);
  readonly #sights = new Sights({
    camerasThatDraw: () => this.#camerasThatDraw(),
    shownSpace: () => this.shownSpace,
    arrange: (sight) => this.arrange(sight),
    arrangeOnly: (sights) => this.#arrangeOnly(sights),
  });

  constructor(scene: Scene, renderer: WebGlRenderer, options: PhaserViewOptions) {
    super(options);
    this.textures = worldTextures(scene.sys.textures, renderer, options.scaleMode === 'linear');
    this.painter = new TilePainter(renderer, this.textures);
    this.#spriteShaders = new SpriteShaders(scene, renderer, this.textures);
    this.#context = {
      scene,
      textures: this.textures,
      painter: this.painter,
      blender: new Blender(renderer),
      frameIn: (drawing) => this.frameOf(sightOf(cameraOf(drawing))),
      clock: this.clock,
    };
    this.#sceneLayers = new SceneLayers(scene, (camera) => {
      // A texture draws with a camera of its own, of which the renderer says nothing.
      // A mask borrows the scene's, which may be one that does not draw the world.
      const isArranged = camera === renderer.currentViewCamera && this.root.willRender(camera);
      if (!isArranged) this.#sights.beforeTexture(camera);
    });
    this.root = this.#sceneLayers.root;
    this.layers = new Layers(this.#sceneLayers, options.sortByDepth);
    this.figures = new Figures(this.layers, (entity) => this.#figureOf(entity), options.text);
    this.parts = partMaker(this.#context);
    this.#follow(scene, renderer);
  }

  observe(
    camera = this.#context.scene.cameras.main,
    options: Omit<ObserverOptions, keyof Box> = {},
  ): Observer {
    if (!this.world) throw usageError('observe() needs the world: await openWorld() first');
    const observer = this.world.observe({ ...options, ...nextSightOf(camera) });
    this.#ties.tieCamera(camera, observer, this.#listeners);
    return observer;
  }

  texture(image: ImageBitmap): Textures.Texture {
    const texture = this.textures.of(image);
    texture.ordinary ??= ordinaryTexture(this.#context.scene, image);
    return texture.ordinary;
  }

  objectOf(entity: Entity): PlacedObject {
    const figure = this.figures.of(entity);
    if (!figure.isTheGames) this.#ties.tie(entity, figure.object);
    figure.isTheGames = true;
    return figure.object;
  }

  show(entity: Entity, object: PlacedObject | undefined): void {
    if (object && object === this.#ties.objectOf(entity)) return;
    if (object?.isDestroyed) throw objectIsDestroyed(entity.id);
    this.#ties.untie(entity);
    this.figures.remove(entity);
    if (!object) return;
    const figure = new PhaserFigure(entity, object, this.#context);
    // Left among the scene's own objects, it would be drawn there too in the next frame.
    figure.hide();
    this.figures.assign(entity, figure);
    this.objectOf(entity);
  }

  addCollider(objects: Colliding, onCollide?: OnCollide): Physics.Arcade.Collider {
    const physics = this.#context.scene.physics?.world;
    if (!physics)
      throw usageError("addCollider() needs physics: { default: 'arcade' } in the config");
    this.#solids.isWanted = true;
    const shapesIn = ({ x, y, width, height }: Box, object: GameObjects.GameObject) => {
      // Spelt out, since a spread is slow and this runs for each body in each step.
      const place = { x, y, width, height, space: this.shownSpace };
      return this.#solids.shapesIn(place, this.#ties.entityOf(object));
    };
    return solidCollider(physics, objects, shapesIn, this.#listeners.signal, onCollide);
  }

  override start(world: World): void {
    if (this.root.isDestroyed)
      throw usageError("the view's scene shut down before the world opened");
    super.start(world);
    this.#solids.world = world;
    world.on('travelled', (_to, _from, observer) => this.#ties.noteTripOf(observer));
  }

  beforeUpdate(): void {
    this.#ties.beforeWorld();
  }

  override *prepare(zone: Zone): Job {
    yield* super.prepare(zone);
    if (zone.content) yield* this.#spriteShaders.prepare(zone.content);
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
    this.#ties.untie(entity);
    super.despawn(entity);
  }

  dispose(): void {
    if (this.#listeners.signal.aborted) return;
    this.#listeners.dispose();
    this.#solids.world = undefined;
    this.figures.clear();
    this.#sceneLayers.destroyAll();
    this.painter.destroy();
    this.#context.blender.destroy();
  }

  protected warmUp({ content }: Zone): void {
    for (const { blend } of content?.layers ?? []) this.#context.blender.warmUp(blend);
  }

  #follow(scene: Scene, renderer: WebGlRenderer): void {
    const scope = this.#listeners;
    const { events } = scene.sys;
    const end = () => (this.world ?? this).dispose();
    listen(scope, events, Scenes.Events.PRE_UPDATE, (_time: number, delta: number) => {
      this.#ties.frameMs = delta;
      if (this.root.isDestroyed) end();
      else this.#ties.update(this.shownSpace);
    });
    const arcade = scene.physics?.world;
    if (arcade) {
      listen(scope, arcade, Physics.Arcade.Events.WORLD_STEP, () => this.#ties.afterArcadeStep());
    }
    listen(scope, events, Scenes.Events.PRE_RENDER, () => this.#beforeCameras());
    listen(scope, events, Scenes.Events.RENDER, () => this.endFrame());
    listen(scope, scene.game.events, Core.Events.POST_RENDER, () => this.#sights.endFrame());
    listen(scope, events, Scenes.Events.SHUTDOWN, end);
    listen(scope, events, Scenes.Events.DESTROY, end);
    listen(scope, renderer, Renderer.Events.LOSE_WEBGL, () => this.dropBuffers());
    listen(scope, renderer, Renderer.Events.RENDER, (drawn: Scene, camera: Camera) => {
      if (drawn === scene && this.root.willRender(camera)) this.#beforeCamera(camera);
    });
  }

  #figureOf(entity: Entity): PhaserFigure {
    const picture = new EntityPicture(entity, this.#context, this.options.text ?? false);
    return new PhaserFigure(entity, picture, this.#context);
  }

  #beforeCameras(): void {
    this.#ties.update(this.shownSpace);
    this.#sceneLayers.honourDepths(this.layers);
    this.#sights.beforeCameras();
  }

  #beforeCamera(camera: Camera): void {
    const start = this.clock.start();
    this.#sights.beforeCamera(camera);
    this.clock.stop(start);
  }

  #arrangeOnly(sights: readonly Box[]): void {
    this.figures.begin();
    for (const sight of sights) this.arrange(sight);
    this.figures.end();
  }

  #camerasThatDraw(): Camera[] {
    const { cameras } = this.#context.scene.cameras;
    return cameras.filter((camera) => camera.visible && this.root.willRender(camera));
  }
}
