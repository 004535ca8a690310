import { usageError } from '../../base/errors.ts';
import { type Box, centreOf } from '../../base/geometry.ts';
import type { Entity, Job, Scope, View, World, Zone } from '../../core.ts';
import { DrawClock } from './draw-clock.ts';
import type { Figure, Figures } from './figures.ts';
import { checkViewOptions, type FlatViewOptions } from './flat-view-options.ts';
import type { Frame } from './frame.ts';
import type { Layers } from './layers.ts';
import { isInShownSpace } from './shown-space.ts';
import type { Textures } from './textures.ts';
import { backToFront } from './zone-order.ts';
import { type PartMaker, ZoneScene } from './zone-scene.ts';

/** What every 2D view does, whatever its engine: it knows which zones and entities are on show. */
export abstract class FlatView<Container extends object> implements View {
  space: string | undefined;
  protected readonly clock = new DrawClock();
  protected world: World | undefined;
  protected readonly options: FlatViewOptions;
  protected abstract readonly textures: Pick<
    Textures<unknown, unknown>,
    'add' | 'upload' | 'sizes'
  >;
  protected abstract readonly layers: Layers<Container>;
  protected abstract readonly figures: Figures<Container, Figure<Container>>;
  protected abstract readonly parts: PartMaker<Container>;
  protected abstract readonly painter: { readonly batches: { trim(): void } };
  /** Entities that outlive zones, which no zone lists. */
  readonly #worldsOwn = new Set<Entity>();
  readonly #scenes = new Map<Zone, ZoneScene<Container>>();
  readonly #attached = new Set<ZoneScene<Container>>();
  /** From back to front, so that ranking them again has little to sort. */
  #shown = new Set<ZoneScene<Container>>();

  constructor(options: FlatViewOptions) {
    checkViewOptions(options);
    this.options = options;
  }

  /** Gets the shaders ready that a zone needs. */
  protected abstract warmUp(zone: Zone): void;

  get drawMs(): number {
    return this.clock.read();
  }

  layer(name: string): Container {
    return this.layers.named(name);
  }

  start(world: World): void {
    if (this.world) throw usageError('a view shows one world; make another view for another');
    this.world = world;
  }

  addImage(url: string, image: ImageBitmap, scope: Scope): void {
    this.textures.add(url, image, scope);
    this.figures.forgetSurveys();
    scope.defer(() => this.figures.forgetSurveys());
  }

  upload(url: string): boolean {
    return this.textures.upload(url);
  }

  *prepare(zone: Zone): Job {
    const { images = [], layers = [], background } = zone.content ?? {};
    for (const image of images) if (this.upload(image)) yield;
    this.warmUp(zone);
    yield;

    const scene = new ZoneScene(zone, this.layers.claim(layers, zone.scope));
    this.#scenes.set(zone, scene);
    zone.scope.defer(() => this.#scenes.delete(zone));
    if (background && (this.options.background ?? background.drawn)) {
      scene.add(this.parts.background(zone, background), this.layers.host.backgrounds);
    }
    yield* scene.addLayers(this.parts, this.textures.sizes, this.world?.timeMs ?? 0);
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
    scene.release('all');
  }

  spawn(entity: Entity): void {
    if (entity.outlivesZones) this.#worldsOwn.add(entity);
  }

  despawn(entity: Entity): void {
    this.#worldsOwn.delete(entity);
    this.figures.remove(entity);
  }

  protected get shownSpace(): string | undefined {
    const [observer] = this.world?.observers ?? [];
    return this.space ?? observer?.space;
  }

  protected frameOf(sight: Box): Frame {
    const camera = this.options.parallax === false ? undefined : centreOf(sight);
    return { sight, camera, timeMs: this.world?.timeMs ?? 0 };
  }

  /** Readies all that is in a box of the world, between `figures.begin()` and `figures.end()`. */
  protected arrange(sight: Box): void {
    const frame = this.frameOf(sight);
    const space = this.shownSpace;
    this.#showSpace(space);
    for (const scene of this.#shown) {
      scene.arrange(frame);
      this.figures.showZone(scene, frame);
    }
    // Any entity can be made the player, and outlives zones for as long as it is.
    for (const { player } of this.world?.observers ?? []) if (player) this.#worldsOwn.add(player);
    for (const entity of this.#worldsOwn) {
      if (!entity.outlivesZones || entity.state !== 'attached') this.#worldsOwn.delete(entity);
      else if (isInShownSpace(entity.zone, space)) {
        // A zone has its scene while it is still loading, but no layers to choose from.
        const claim = entity.zone.content && this.#scenes.get(entity.zone);
        this.figures.show(entity, claim, frame);
      }
    }
  }

  /** Gives back the buffers of what nothing in this frame saw, in whichever space. */
  protected endFrame(): void {
    for (const scene of this.#attached) scene.release('unseen');
    this.painter.batches.trim();
    this.clock.endFrame();
  }

  /** Buffers are filled from a staging array, so what a lost context took is written anew. */
  protected dropBuffers(): void {
    for (const scene of this.#attached) scene.release('all');
  }

  #showSpace(space: string | undefined): void {
    let hasGained = false;
    for (const scene of this.#attached) {
      const belongs = isInShownSpace(scene.zone, space);
      if (belongs && !this.#shown.has(scene)) {
        this.#shown.add(scene);
        scene.show();
        hasGained = true;
      } else if (!belongs && this.#shown.delete(scene)) {
        scene.hide();
      }
    }
    if (hasGained) this.#rank();
  }

  #rank(): void {
    this.#shown = new Set(backToFront(this.#shown));
    let rank = 0;
    for (const scene of this.#shown) scene.setRank(rank++);
  }
}
