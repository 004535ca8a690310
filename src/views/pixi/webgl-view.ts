import { Container, type RenderOptions, type Texture, type WebGLRenderer } from 'pixi.js';
import { usageError } from '../../base/errors.ts';
import { centreOf } from '../../base/geometry.ts';
import type { Entity, Job, Scope, World, Zone } from '../../core.ts';
import { BatchPool } from './batch-pool.ts';
import { Figures } from './figures.ts';
import { enableBlend } from './layer-node.ts';
import { Layers } from './layers.ts';
import type { PixiView, PixiViewOptions } from './pixi-view.ts';
import { sightOf } from './sight.ts';
import { Textures } from './textures.ts';
import { TilePainter } from './tile-painter.ts';
import type { Frame, ViewContext } from './view-context.ts';
import { ZoneScene } from './zone-scene.ts';

export class WebGlView implements PixiView {
  readonly root = new Container({ label: 'zonekit' });
  space: string | undefined;
  drawMs = 0;
  readonly #renderer: WebGLRenderer;
  readonly #options: PixiViewOptions;
  readonly #context: ViewContext;
  readonly #figures: Figures;
  readonly #layers: Layers;
  /** Entities that outlive zones, which no zone lists. */
  readonly #worldsOwn = new Set<Entity>();
  readonly #scenes = new Map<Zone, ZoneScene>();
  readonly #attached = new Set<ZoneScene>();
  readonly #shown = new Set<ZoneScene>();
  readonly #hooks = {
    prerender: (options: RenderOptions) => this.#beforeRender(options),
    postrender: (options: RenderOptions) => this.#afterRender(options),
    // Buffers are filled from a staging array, so what a lost context took is written anew.
    contextChange: () => this.#release('all'),
    destroy: () => {
      this.#isRendererGone = true;
    },
  };
  #isRendererGone = false;
  #world: World | undefined;
  #spentMs = 0;

  constructor(renderer: WebGLRenderer, options: PixiViewOptions) {
    const textures = new Textures(renderer, options.scaleMode ?? 'nearest');
    this.#renderer = renderer;
    this.#options = options;
    this.#layers = new Layers(this.root, options.sortByDepth ?? []);
    this.#figures = new Figures(textures, this.#layers, options.text ?? false);
    this.#context = {
      textures,
      batches: new BatchPool(renderer),
      painter: new TilePainter(renderer, textures),
      spend: (ms) => {
        this.#spentMs += ms;
      },
    };
  }

  layer(name: string): Container {
    return this.#layers.named(name);
  }

  show(entity: Entity, content: Container | undefined): void {
    this.#figures.assign(entity, content);
  }

  start(world: World): void {
    if (this.#world) throw usageError('a view shows one world; call pixiView() again for another');
    this.#world = world;
    for (const runner of this.#runners) runner.add(this.#hooks);
  }

  addImage(url: string, image: ImageBitmap, scope: Scope): void {
    this.#context.textures.add(url, image, scope);
  }

  upload(url: string): void {
    this.#context.textures.upload(url);
  }

  texture(image: ImageBitmap): Texture {
    return this.#context.textures.of(image);
  }

  *prepare(zone: Zone): Job {
    const { images = [], layers = [], background } = zone.content ?? {};
    for (const image of images) if (this.#context.textures.upload(image)) yield;
    for (const { blend } of layers) enableBlend(this.#renderer, blend);
    this.#context.painter.warmUp();
    yield;

    const scene = new ZoneScene(zone, this.#layers.claim(layers, zone.scope));
    this.#scenes.set(zone, scene);
    zone.scope.defer(() => this.#scenes.delete(zone));
    if (background && (this.#options.background ?? background.drawn)) {
      scene.addBackground(background, this.#layers.backgrounds);
    }
    yield* scene.addLayers(this.#context, this.#world?.timeMs ?? 0);
  }

  attach(zone: Zone): void {
    const scene = this.#scenes.get(zone);
    if (scene) this.#attached.add(scene);
  }

  detach(zone: Zone): void {
    const scene = this.#scenes.get(zone);
    if (!scene) return;
    this.#attached.delete(scene);
    if (this.#shown.delete(scene)) scene.hide();
  }

  spawn(entity: Entity): void {
    if (entity.outlivesZones) this.#worldsOwn.add(entity);
  }

  despawn(entity: Entity): void {
    this.#worldsOwn.delete(entity);
    this.#figures.remove(entity);
  }

  dispose(): void {
    if (!this.#isRendererGone) for (const runner of this.#runners) runner.remove(this.#hooks);
    this.#figures.clear();
    this.#context.batches.destroy();
    this.#context.painter.destroy();
    this.#layers.destroy();
    this.root.destroy();
  }

  get #runners() {
    const { prerender, postrender, contextChange, destroy } = this.#renderer.runners;
    return [prerender, postrender, contextChange, destroy];
  }

  #beforeRender(options: RenderOptions): void {
    const start = performance.now();
    const sight = sightOf(this.root, options, this.#renderer);
    if (!sight || !this.#world) return;
    const camera = this.#options.parallax === false ? undefined : centreOf(sight);
    const frame = { sight, camera, timeMs: this.#world.timeMs };
    const [observer] = this.#world.observers;
    const space = this.space ?? observer?.space;
    this.#layers.anchorNear(centreOf(sight));
    this.#showSpace(space);
    for (const scene of this.#shown) scene.arrange(frame);
    this.#showEntities(space, frame);
    this.#layers.sortTheGamesOwn();
    this.#spentMs += performance.now() - start;
  }

  /** Only a render to the screen ends a frame, so a minimap and the main view share their buffers. */
  #afterRender({ target }: RenderOptions): void {
    if (target !== this.#renderer.view.renderTarget) return;
    this.#release('unseen');
    this.#context.batches.trim();
    this.drawMs = this.#spentMs;
    this.#spentMs = 0;
  }

  #showSpace(space: string | undefined): void {
    for (const scene of this.#attached) {
      const belongs = space === undefined || scene.zone.space === space;
      if (belongs && !this.#shown.has(scene)) {
        this.#shown.add(scene);
        scene.show();
      } else if (!belongs && this.#shown.delete(scene)) {
        scene.hide();
      }
    }
  }

  #showEntities(space: string | undefined, frame: Frame): void {
    this.#figures.begin();
    for (const scene of this.#shown) this.#figures.show(scene.zone.entities, scene, frame);
    for (const entity of this.#worldsOwn) {
      if (space !== undefined && entity.zone.space !== space) continue;
      this.#figures.show([entity], this.#scenes.get(entity.zone), frame);
    }
    this.#figures.end();
  }

  #release(which: 'unseen' | 'all'): void {
    for (const scene of this.#shown) scene.release(which);
  }
}
