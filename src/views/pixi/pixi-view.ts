import { Container, type RenderOptions, type SCALE_MODE, type WebGLRenderer } from 'pixi.js';
import { usageError } from '../../base/errors.ts';
import { centreOf } from '../../base/geometry.ts';
import type { Job, Scope, View, World, Zone } from '../../core.ts';
import { LayerStack } from '../shared/layer-stack.ts';
import { BatchPool } from './batch-pool.ts';
import { Figures } from './figures.ts';
import { enableBlend } from './layer-node.ts';
import { sightOf } from './sight.ts';
import { Textures } from './textures.ts';
import { TilePainter } from './tile-painter.ts';
import type { ViewContext } from './view-context.ts';
import { ZoneScene } from './zone-scene.ts';

export interface PixiViewOptions {
  /** Default `nearest`, which keeps pixel art sharp. */
  readonly scaleMode?: SCALE_MODE;
  /** Whether zones' background colours are drawn. Default: LDtk's are, Tiled's are not. */
  readonly background?: boolean;
  /** Default true. */
  readonly parallax?: boolean;
  /** Whether text objects are drawn. Default false, since most are notes for the author. */
  readonly text?: boolean;
}

export interface PixiView extends View {
  /** In world coordinates. The game pans and zooms it, and may add its own objects on top. */
  readonly root: Container;
  /** The space on show. While undefined, it is the first observer's. */
  space: string | undefined;
  /** The container that all zones' layers of this name share. A game's objects can go in it. */
  layer(name: string): Container;
}

export class WebGlView implements PixiView {
  readonly root = new Container({ label: 'zonekit' });
  space: string | undefined;
  drawMs = 0;
  readonly #renderer: WebGLRenderer;
  readonly #options: PixiViewOptions;
  readonly #context: ViewContext;
  readonly #figures: Figures;
  readonly #backgrounds = this.root.addChild(new Container({ label: 'backgrounds' }));
  readonly #layers = this.root.addChild(new Container({ label: 'layers' }));
  readonly #stack = new LayerStack<Container>({
    create: (label) => new Container({ label, sortableChildren: true }),
    arrange: (nodes) => this.#layers.addChild(...nodes),
    destroy: (node) => node.destroy(),
  });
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
    this.#figures = new Figures(textures, options.text ?? false);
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
    return this.#stack.named(name);
  }

  start(world: World): void {
    if (this.#world) throw usageError('a view shows one world; call pixiView() again for another');
    this.#world = world;
    for (const runner of this.#runners) runner.add(this.#hooks);
  }

  addImage(url: string, image: ImageBitmap, scope: Scope): void {
    this.#context.textures.add(url, image, scope);
  }

  *prepare(zone: Zone): Job {
    const { images = [], layers = [], background } = zone.content ?? {};
    for (const image of images) if (this.#context.textures.upload(image)) yield;
    for (const { blend } of layers) enableBlend(this.#renderer, blend);
    this.#context.painter.warmUp();
    yield;

    const names = layers.map((layer) => layer.name);
    const scene = new ZoneScene(zone, this.#stack.claim(names, zone.scope));
    this.#scenes.set(zone, scene);
    zone.scope.defer(() => this.#scenes.delete(zone));
    if (background && (this.#options.background ?? background.drawn)) {
      scene.addBackground(background, this.#backgrounds);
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

  dispose(): void {
    if (!this.#isRendererGone) for (const runner of this.#runners) runner.remove(this.#hooks);
    this.#figures.clear();
    this.#context.batches.destroy();
    this.#context.painter.destroy();
    // The game's own objects are only taken out: they are the game's to destroy.
    for (const layer of [...this.#layers.children]) layer.destroy();
    this.#layers.destroy();
    this.#backgrounds.destroy();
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
    this.#showSpace(this.space ?? observer?.space);
    for (const scene of this.#shown) scene.arrange(frame);
    this.#figures.arrange(this.#shown, frame);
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

  #release(which: 'unseen' | 'all'): void {
    for (const scene of this.#shown) scene.release(which);
  }
}
