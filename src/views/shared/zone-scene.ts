import { centreOf } from '../../base/geometry.ts';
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
  image(zone: Zone, layer: ImageLayer, depth: number): Part<Container>;
  tiles(zone: Zone, layer: ReadyLayer, depth: number): Part<Container>;
}

/** Far enough back that a game's own objects in the same layer are in front by default. */
const BEHIND_OBJECTS = -1e10;
/** Orders zones that are side by side, and is too small to count against a difference in height. */
const DEPTH_PER_X = 1e-6;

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
    const depth = depthOf(zone);
    for (const [index, layer] of layers.entries()) {
      const parent = this.containers[index];
      if (!parent || !layer.visible) continue;
      if (layer.kind === 'image') this.add(make.image(zone, layer, depth), parent);
      if (layer.kind !== 'tiles') continue;
      const writer = yield* writerOf(layer, art, timeMs);
      this.add(make.tiles(zone, { layer, art, writer }, depth), parent);
      yield;
    }
  }

  show(): void {
    for (const { part, parent } of this.#parts) part.addTo(parent);
  }

  hide(): void {
    for (const { part } of this.#parts) part.remove();
    this.release('all');
  }

  arrange(frame: Frame): void {
    for (const { part } of this.#parts) part.arrange?.(frame);
  }

  release(which: 'unseen' | 'all'): void {
    for (const { part } of this.#parts) part.release?.(which);
  }
}

/**
 * Tall tiles of a zone further down cover the zone above, as they do within one map. The corner keeps
 * a small map in front of a large one that it lies on. Slanted maps go by the middle, since a large
 * one can begin higher up than a small one behind it.
 */
function depthOf({ bounds, content }: Zone): number {
  const isSlanted = content?.layers.some(
    (layer) => layer.kind === 'tiles' && layer.grid.orientation !== 'orthogonal',
  );
  const { x, y } = isSlanted ? centreOf(bounds) : bounds;
  return BEHIND_OBJECTS + y + x * DEPTH_PER_X;
}
