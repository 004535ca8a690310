import type { Job } from '../../base/job.ts';
import type { ImageLayer } from '../../content/layer.ts';
import type { ImageSizes } from '../../content/tileset.ts';
import type { Background } from '../../content/zone-content.ts';
import type { Zone } from '../../core.ts';
import type { Frame } from './frame.ts';
import type { Claim } from './layers.ts';
import { type ReadyLayer, writerOf } from './ready-layer.ts';

/** One zone's part of one layer, or its background. */
export interface Part<Container> {
  addTo(parent: Container): void;
  setDepth(depth: number): void;
  remove(): void;
  destroy(): void;
  /** Called before each render while the zone is on show. */
  arrange?(frame: Frame): void;
  /** Gives back GPU buffers: those out of sight, or all. */
  release?(which: 'unseen' | 'all'): void;
}

/** How an engine makes parts. */
export interface PartMaker<Container> {
  background(zone: Zone, background: Background): Part<Container>;
  image(zone: Zone, layer: ImageLayer): Part<Container>;
  tiles(zone: Zone, layer: ReadyLayer): Part<Container>;
}

/** Far enough back that a game's own objects in the same layer are in front by default. */
const BEHIND_OBJECTS = -1e10;

/** A zone's tiles, images and background: made while it loads, and shown by adding them. */
export class ZoneScene<Container> implements Claim<Container> {
  readonly zone: Zone;
  readonly containers: readonly Container[];
  readonly #parts: { readonly part: Part<Container>; readonly parent: Container }[] = [];

  constructor(zone: Zone, containers: readonly Container[]) {
    this.zone = zone;
    this.containers = containers;
    zone.scope.defer(() => {
      this.release('all');
      for (const { part } of this.#parts) part.destroy();
    });
  }

  add(part: Part<Container>, parent: Container): void {
    this.#parts.push({ part, parent });
  }

  *addLayers(make: PartMaker<Container>, sizes: ImageSizes, timeMs: number): Job {
    const { zone } = this;
    const { layers = [], tilesets = [] } = zone.content ?? {};
    const art = { tilesets, sizes };
    for (const [index, layer] of layers.entries()) {
      const parent = this.containers[index];
      if (!parent || !layer.visible) continue;
      if (layer.kind === 'image') this.add(make.image(zone, layer), parent);
      if (layer.kind !== 'tiles') continue;
      const writer = yield* writerOf(layer, art, timeMs);
      this.add(make.tiles(zone, { layer, art, writer }), parent);
      yield;
    }
  }

  show(): void {
    for (const { part, parent } of this.#parts) part.addTo(parent);
  }

  /** Among the zones on show, from the back. */
  setRank(rank: number): void {
    for (const { part } of this.#parts) part.setDepth(BEHIND_OBJECTS + rank);
  }

  hide(): void {
    for (const { part } of this.#parts) part.remove();
  }

  arrange(frame: Frame): void {
    for (const { part } of this.#parts) part.arrange?.(frame);
  }

  release(which: 'unseen' | 'all'): void {
    for (const { part } of this.#parts) part.release?.(which);
  }
}
