import type { Area } from '../base/area.ts';
import { usageError, type ZonekitError } from '../base/errors.ts';
import { type Box, boxAt, checkPosition, type Point, translate } from '../base/geometry.ts';
import { type Job, wrapSlices } from '../base/job.ts';
import type { JsonObject } from '../base/json.ts';
import type { Loader } from '../base/loader.ts';
import type { Scope } from '../base/scope.ts';
import type { Props } from '../content/props.ts';
import { isSolidAt } from '../content/solid.ts';
import { findTile, findValue, type Tile } from '../content/tile-lookup.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import type { ZoneEntry } from '../content/zone-entry.ts';
import { type Component, component, type Overrides } from '../entities/component.ts';
import type { Entity } from '../entities/entity.ts';
import { applyEdit } from '../saves/cell-edits.ts';
import type { CellEdit } from '../saves/snapshot.ts';
import type { ReconciledZone, ZoneStatus } from '../streaming/reconciler.ts';
import type { ZoneState } from '../streaming/zone-node.ts';
import type { Group, WorldEntity } from './entities/world-entity.ts';
import { entityOfZone, type ZoneEntityNeeds } from './entities/zone-entity.ts';
import type { OpenSource } from './open-source.ts';
import type { Parts } from './parts.ts';
import { cellSizeOf, hasCellAt, tileEdit, valueEdit } from './tile-editing.ts';
import type { TileChoice, Zone } from './zone.ts';

export type ZoneHost = ZoneEntityNeeds &
  Pick<Parts, 'assets' | 'events' | 'graph' | 'images' | 'streamer' | 'wake'>;

/** All that a zone has only while it is in memory. */
export interface Resident {
  readonly scope: Scope;
  readonly content: ZoneContent;
  readonly group: Group;
  /** The images that edited tiles have added to the content's own. */
  readonly editImages: Set<string>;
}

/** What `zone.data` is. Every zone has it, and as it starts empty it costs nothing until it is used. */
export const ZoneData = component<JsonObject>('zone.data', {});

const NO_LINKS: readonly string[] = [];

export class WorldZone implements Zone, ReconciledZone {
  readonly id: string;
  readonly key: string;
  readonly space: string;
  readonly source: OpenSource;
  readonly entry: ZoneEntry;
  bounds: Box;
  triggers: readonly Area[];
  links: readonly string[];
  state: ZoneState = 'unloaded';
  status: ZoneStatus = 'idle';
  error: ZonekitError | undefined;
  /** Undefined while attached. */
  leftAtMs: number | undefined = 0;
  awayMs = 0;
  /** Of the content in which its saved entities were placed. */
  wallsHash: number | undefined;
  isRemoved = false;
  resident: Resident | undefined;
  readonly #host: ZoneHost;
  #isExposed = false;

  constructor(entry: ZoneEntry, source: OpenSource, host: ZoneHost) {
    this.id = source.idOf(entry.id);
    this.key = entry.key === undefined ? this.id : source.idOf(entry.key);
    this.space = source.spaceOf(entry);
    this.source = source;
    this.entry = entry;
    this.bounds = entry.bounds;
    this.triggers = entry.triggers?.length ? entry.triggers : [entry.bounds];
    this.links = entry.links?.map((id) => source.idOf(id)) ?? NO_LINKS;
    this.wallsHash = entry.wallsHash;
    this.#host = host;
  }

  get file(): string {
    return this.entry.file;
  }

  get origin(): Point {
    return this.entry.origin;
  }

  /** Whether its content can be seen: once loaded, and by the hooks that load and unload it. */
  get isOpen(): boolean {
    return this.state !== 'unloaded' || this.#isExposed;
  }

  get content(): ZoneContent | undefined {
    return this.#open?.content;
  }

  get props(): Props {
    return this.#open ? this.#self.props : {};
  }

  get entities(): Iterable<Entity> {
    return this.#open?.group.members ?? [];
  }

  get entitiesRevision(): number {
    return this.resident?.group.revision ?? 0;
  }

  get scope(): Scope {
    return this.#loaded.scope;
  }

  get isCleared(): boolean | undefined {
    if (!this.#open) return undefined;
    const { own, inTransit, dyingEnemies } = this.#host.population.roster;
    for (const enemies of [
      this.#open.group.enemies,
      own.enemies,
      inTransit.enemies,
      dyingEnemies,
    ]) {
      for (const entity of enemies) if (entity.zone === this) return false;
    }
    return true;
  }

  get data(): JsonObject {
    return this.get(ZoneData);
  }

  get<Data extends object>(component: Component<Data>): Data {
    return this.#self.get(component);
  }

  has(component: Component): boolean {
    return this.#open?.group.self?.has(component) ?? false;
  }

  add<Data extends object>(component: Component<Data>, overrides?: Overrides<Data>): Data {
    return this.#self.add(component, overrides);
  }

  remove(component: Component): void {
    this.#self.remove(component);
  }

  on<Args extends unknown[]>(name: string, listener: (...args: Args) => void): () => void {
    return this.#self.on(name, listener);
  }

  emit(name: string, ...args: unknown[]): void {
    // The world itself listens for `exit`.
    const self = this.#open && name === 'exit' ? this.#self : this.#open?.group.self;
    self?.emit(name, ...args);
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

  isSolidAt(x: number, y: number): boolean {
    return this.content ? isSolidAt(this.content, this.#toLocal(x, y)) : false;
  }

  setTile(x: number, y: number, layer: string, tile: TileChoice | null | undefined): void {
    this.#edit(tileEdit(this.#loaded.content, this.#toEdit(x, y, layer), layer, tile));
  }

  setValue(x: number, y: number, layer: string, value: number): void {
    this.#edit(valueEdit(this.#loaded.content, this.#toEdit(x, y, layer), layer, value));
  }

  load<Value>(url: string | URL, loader?: Loader<Value> | string): Promise<Value> {
    return this.#host.assets.hold(this.scope, url, loader);
  }

  pin(state: 'loaded' | 'attached' = 'loaded'): () => void {
    return this.#host.streamer.demand.pin(this, state, 'game');
  }

  reload(): void {
    this.#host.streamer.reconciler.reload(this);
    this.#host.wake();
  }

  /** Runs a job of loading or unloading, with the zone open during its slices and shut between. */
  exposing(job: Job): Job {
    return wrapSlices(job, (slice) => {
      this.#isExposed = true;
      try {
        return slice();
      } finally {
        this.#isExposed = false;
      }
    });
  }

  get #open(): Resident | undefined {
    return this.isOpen ? this.resident : undefined;
  }

  get #loaded(): Resident {
    if (this.#open) return this.#open;
    throw usageError(`zone "${this.id}" is not loaded; wait for its "loaded" event, or pin it`);
  }

  get #self(): WorldEntity {
    return entityOfZone(this, this.#loaded, this.#host);
  }

  #edit(edit: CellEdit): void {
    const { content, scope, editImages } = this.#loaded;
    const cell = { layer: edit.layer, column: edit.column, row: edit.row };
    this.#host.events.emit('editing', this, cell);
    const fresh = applyEdit(content, edit).filter((image) => !editImages.has(image));
    for (const image of fresh) editImages.add(image);
    this.#host.images.holdInBackground(fresh, this.source, scope);
    this.#host.ledger.editCell(this, edit, cellSizeOf(content, edit.layer));
    this.#host.events.emit('edited', this, cell);
    this.emit('edited', cell);
  }

  /** At a border the player's zone is often not the one with the cell, which would stay as it is. */
  #toEdit(x: number, y: number, layer: string): Point {
    checkPosition(x, y);
    const point = this.#toLocal(x, y);
    const isOwn = hasCellAt(this, { x, y }, layer);
    if (isOwn) return point;
    const under = this.#host.graph.under(this.space, boxAt({ x, y }));
    // An unloaded map is no reason to refuse an infinite one a cell in its own bounds.
    const mayBeOwn = isOwn === undefined && under.includes(this);
    const rivals = mayBeOwn ? under.filter(({ content }) => content) : under;
    const owner = rivals.findLast((zone) => hasCellAt(zone, { x, y }, layer));
    if (!owner) return point;
    throw usageError(`(${x}, ${y}) is in the zone "${owner.id}", not "${this.id}"; edit that one`);
  }

  #toLocal(x: number, y: number): Point {
    return { x: x - this.origin.x, y: y - this.origin.y };
  }
}
