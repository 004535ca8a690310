import type { Box } from '../base/geometry.ts';
import type { Atlas, AtlasFrame } from '../content/atlas.ts';
import type { Layer } from '../content/layer.ts';
import type { Props } from '../content/props.ts';
import type { Tileset } from '../content/tileset.ts';
import type { ZoneObject } from '../content/zone-object.ts';
import type { World } from '../world/world.ts';
import type { Zone } from '../world/zone.ts';
import type { Component, Overrides } from './component.ts';

/** Named events with any arguments. Listeners go when their owner leaves memory. */
export interface EventSource {
  /** Returns the function that unsubscribes. */
  on<Args extends unknown[]>(name: string, listener: (...args: Args) => void): () => void;
  emit(name: string, ...args: unknown[]): void;
}

export interface ComponentHolder {
  /** The component's data, to read and to change. Throws if there is no such component. */
  get<Data extends object>(component: Component<Data>): Data;
  has(component: Component): boolean;
  add<Data extends object>(component: Component<Data>, overrides?: Overrides<Data>): Data;
  remove(component: Component): void;
}

/**
 * An object of the editor's, or one that the game spawned. Each load of its zone makes a new
 * Entity, so what must outlast that keeps the `id`.
 */
export interface Entity extends ComponentHolder, EventSource {
  readonly id: string;
  /** The editor's class name, which chooses the prefab. */
  readonly type: string;
  readonly name: string;
  /** The editor's own anchor point, in world coordinates. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** The box around it, whatever the anchor. */
  readonly bounds: Box;
  /** The author's custom properties. Changes to them are remembered too. */
  readonly props: Props;
  readonly world: World;
  /** The zone that its anchor is in or, outside every zone, the one that it was last in. */
  readonly zone: Zone;
  /** `loaded` is paused and unseen. The last two are final for this object. */
  readonly state: 'attached' | 'loaded' | 'unloaded' | 'destroyed';
  /** Whether it belongs to the world, as a player does, and so never unloads or pauses. */
  readonly outlivesZones: boolean;
  /** Set by what moves it along a course of its own, so that planck's physics does not. Not saved. */
  isDriven: boolean;
  readonly look: Look;
  /** What `play` started, until `stop`. */
  readonly animation: Animation | undefined;

  moveTo(x: number, y: number, z?: number): void;
  /** For good: it is not born again. Its hooks and its `destroyed` event run at the next update. */
  destroy(): void;
  /** Shows another tile of a Tiled tile object's tileset, which a spawned entity lacks. It is not saved. */
  showTile(id: number): void;
  /**
   * Shows an atlas animation in place of the editor's tile. One that is already playing goes on.
   * One that does not loop emits `animationEnd` with its name, and stays on its last frame.
   */
  play(atlas: Atlas, name: string, options?: PlayOptions): void;
  stop(): void;
}

/** What a view needs to draw an entity as its editor does. */
export interface Look {
  readonly object: ZoneObject;
  readonly tilesets: readonly Tileset[];
  /** The layer that it was drawn in. A spawned entity has none, and may name one. */
  readonly layer: Layer | undefined;
  readonly layerName: string | undefined;
}

export interface PlayOptions {
  /** Default: true, unless the atlas says how often to play. */
  readonly loop?: boolean;
  readonly flipX?: boolean;
}

export interface Animation {
  readonly name: string;
  readonly frame: AtlasFrame;
  readonly flipX: boolean;
  readonly hasEnded: boolean;
}
