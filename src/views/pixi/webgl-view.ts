import { Container, type RenderOptions, type Texture, type WebGLRenderer } from 'pixi.js';
import { usageError } from '../../base/errors.ts';
import { centreOf } from '../../base/geometry.ts';
import type { Entity, World, Zone } from '../../core.ts';
import { Figures } from '../shared/figures.ts';
import { FlatView } from '../shared/flat-view.ts';
import { Layers } from '../shared/layers.ts';
import { objectIsDestroyed } from '../shared/views-own.ts';
import { PixiFigure } from './figure.ts';
import { enableBlend } from './layer-node.ts';
import { partMaker } from './parts.ts';
import type { PixiView, PixiViewOptions } from './pixi-view.ts';
import { sightOf } from './sight.ts';
import { StageLayers } from './stage-layers.ts';
import { textNode } from './text-node.ts';
import { worldTextures } from './textures.ts';
import { TilePainter } from './tile-painter.ts';

/** After more renders to the screen than this with no update, the game is taken to be paused. */
const MOST_RENDERS_A_FRAME = 16;

export class WebGlView extends FlatView<Container> implements PixiView {
  readonly root = new Container({ label: 'zonekit' });
  protected readonly textures;
  protected readonly layers;
  protected readonly figures;
  protected readonly parts;
  protected readonly painter;
  readonly #renderer: WebGLRenderer;
  readonly #stageLayers = new StageLayers(this.root);
  readonly #hooks = {
    prerender: (options: RenderOptions) => this.#beforeRender(options),
    postrender: (options: RenderOptions) => this.#afterRender(options),
    contextChange: () => this.dropBuffers(),
  };
  /** Noted beforehand, since Pixi's back buffer puts itself in the place of a render's target. */
  #renderToScreen: RenderOptions | undefined;
  #rendersSinceUpdate = Infinity;

  constructor(renderer: WebGLRenderer, options: PixiViewOptions) {
    super(options);
    this.#renderer = renderer;
    this.textures = worldTextures(renderer, options.scaleMode ?? 'nearest');
    this.painter = new TilePainter(renderer, this.textures);
    this.layers = new Layers(this.#stageLayers, options.sortByDepth);
    this.figures = new Figures(this.layers, (entity) => this.#figureOf(entity), options.text);
    this.parts = partMaker({ textures: this.textures, painter: this.painter, clock: this.clock });
  }

  show(entity: Entity, content: Container | undefined): void {
    if (content?.destroyed) throw objectIsDestroyed(entity.id);
    content?.removeFromParent();
    this.figures.remove(entity);
    if (!content) return;
    const contents = { own: content, offstage: this.#stageLayers.offstage };
    this.figures.assign(entity, new PixiFigure(entity, this.textures, contents));
  }

  texture(image: ImageBitmap): Texture {
    return this.textures.of(image);
  }

  override start(world: World): void {
    super.start(world);
    for (const runner of this.#runners) runner.add(this.#hooks);
  }

  update(): void {
    this.#rendersSinceUpdate = 0;
  }

  dispose(): void {
    if (!this.#isRendererGone) for (const runner of this.#runners) runner.remove(this.#hooks);
    this.figures.clear();
    this.painter.destroy();
    this.#stageLayers.destroyAll();
    this.root.destroy();
  }

  override upload(url: string): boolean {
    this.#checkRenderer();
    return super.upload(url);
  }

  protected warmUp({ content }: Zone): void {
    this.#checkRenderer();
    for (const { blend } of content?.layers ?? []) enableBlend(this.#renderer, blend);
    this.painter.warmUp();
  }

  #checkRenderer(): void {
    if (this.#isRendererGone)
      throw usageError('the application was destroyed: dispose of its world too');
  }

  /** The runners of a renderer that has been destroyed have no list. */
  get #isRendererGone(): boolean {
    return !this.#renderer.runners.prerender.items;
  }

  get #runners() {
    const { prerender, postrender, contextChange } = this.#renderer.runners;
    return [prerender, postrender, contextChange];
  }

  #figureOf(entity: Entity): PixiFigure {
    const { text, box } = entity.look.object;
    const contents = text && this.options.text ? { text: textNode(text, box) } : {};
    return new PixiFigure(entity, this.textures, contents);
  }

  #beforeRender(options: RenderOptions): void {
    // The game may render again before it disposes of the world, as while it saves.
    if (this.root.destroyed) return;
    const start = this.clock.start();
    const { container, target } = options;
    if (target === this.#renderer.view.renderTarget) this.#renderToScreen = options;
    const { named } = this.#stageLayers;
    // A layer is in world coordinates too, and may be rendered by itself.
    const world = container.parent === named ? container : this.root;
    const sight = sightOf(world, named.children, options, this.#renderer);
    if (!sight) return;
    this.#stageLayers.anchorNear(centreOf(sight));
    this.figures.begin();
    this.arrange(sight);
    this.figures.end();
    this.#sortTheGamesOwn();
    // Only now is all that the game has shown in the tree.
    this.#stageLayers.groupIfPossible();
    this.clock.stop(start);
  }

  /** A frame ends once for each update or, in a pause, each clearing, so its renders share buffers. */
  #afterRender(options: RenderOptions): void {
    if (options !== this.#renderToScreen) return;
    this.#renderToScreen = undefined;
    const renders = ++this.#rendersSinceUpdate;
    // A game that never clears gives no sign of where its frames begin.
    const mayBeFirst = options.clear || !this.#renderer.background.clearBeforeRender;
    if (renders === 1 || (renders > MOST_RENDERS_A_FRAME && mayBeFirst)) this.endFrame();
  }

  #sortTheGamesOwn(): void {
    for (const layer of this.#stageLayers.named.children) {
      if (!this.layers.isSorted(layer)) continue;
      for (const child of layer.children) {
        child.zIndex = this.layers.depthOfTheGames(child, child.zIndex);
      }
    }
  }
}
