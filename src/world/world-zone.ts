import type { Assets } from '../assets/asset-cache.ts';
import type { Area } from '../base/area.ts';
import { usageError, type ZonekitError } from '../base/errors.ts';
import { type Box, type Point, translate } from '../base/geometry.ts';
import type { Loader } from '../base/loader.ts';
import type { Scope } from '../base/scope.ts';
import type { Props } from '../content/props.ts';
import { findTile, findValue, type Tile } from '../content/tile-lookup.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import type { ZoneEntry } from '../content/zone-entry.ts';
import type { Entity } from '../entities/entity.ts';
import type { ReconciledZone, ZoneStatus } from '../streaming/reconciler.ts';
import type { ZoneState } from '../streaming/zone-node.ts';
import type { OpenSource } from './open-source.ts';
import type { Zone } from './zone.ts';

/** What a zone asks of its world. */
export interface ZoneHost {
  readonly assets: Assets;
  pin(zone: WorldZone, state: ZoneState): () => void;
  reload(zone: WorldZone): void;
}

/** All that a zone has only while it is in memory. */
export interface Resident {
  readonly scope: Scope;
  readonly content: ZoneContent;
  readonly props: Props;
  readonly entities: Set<Entity>;
}

const NO_LINKS: readonly string[] = [];

export class WorldZone implements Zone, ReconciledZone {
  readonly id: string;
  readonly space: string;
  readonly source: OpenSource;
  readonly entry: ZoneEntry;
  bounds: Box;
  triggers: readonly Area[];
  links: readonly string[];
  state: ZoneState = 'unloaded';
  status: ZoneStatus = 'idle';
  error: ZonekitError | undefined;
  /** Set part-way through loading, so that plugins can prepare the zone. */
  resident: Resident | undefined;
  readonly #host: ZoneHost;

  constructor(entry: ZoneEntry, source: OpenSource, host: ZoneHost) {
    this.id = source.idOf(entry.id);
    this.space = source.spaceOf(entry);
    this.source = source;
    this.entry = entry;
    this.bounds = entry.bounds;
    this.triggers = entry.triggers?.length ? entry.triggers : [entry.bounds];
    this.links = entry.links?.map((id) => source.idOf(id)) ?? NO_LINKS;
    this.#host = host;
  }

  get file(): string {
    return this.entry.file;
  }

  get origin(): Point {
    return this.entry.origin;
  }

  get content(): ZoneContent | undefined {
    return this.#shown?.content;
  }

  get props(): Props {
    return this.#shown?.props ?? {};
  }

  get entities(): Iterable<Entity> {
    return this.#shown?.entities ?? [];
  }

  get scope(): Scope {
    if (this.#shown) return this.#shown.scope;
    throw usageError(`zone "${this.id}" is not loaded; wait for its "loaded" event`);
  }

  /** Teardown takes several frames. To the game the zone is gone from the first. */
  get #shown(): Resident | undefined {
    return this.status === 'unloading' ? undefined : this.resident;
  }

  tileAt(x: number, y: number, layer?: string): Tile | undefined {
    const tile = this.content && findTile(this.content, this.#toLocal(x, y), layer);
    if (!tile) return undefined;
    const props = this.source.propsOf(tile.props);
    return { ...tile, props, bounds: translate(tile.bounds, this.origin) };
  }

  valueAt(x: number, y: number, layer?: string): number {
    return this.content ? findValue(this.content, this.#toLocal(x, y), layer) : 0;
  }

  load<Value>(url: string | URL, loader?: Loader<Value> | string): Promise<Value> {
    return this.#host.assets.hold(this.scope, url, loader);
  }

  pin(state: 'loaded' | 'attached' = 'loaded'): () => void {
    return this.#host.pin(this, state);
  }

  reload(): void {
    this.#host.reload(this);
  }

  #toLocal(x: number, y: number): Point {
    return { x: x - this.origin.x, y: y - this.origin.y };
  }
}
