import { fileKeyOf } from '../base/files.ts';
import { contains } from '../base/geometry.ts';
import { type Catalogue, entriesOf } from '../content/catalogue.ts';
import type { Source } from '../content/source.ts';
import { duplicateZone, MAIN_SPACE, type ZoneEntry } from '../content/zone-entry.ts';
import { ZoneGraph } from '../streaming/zone-graph.ts';
import { CataloguedZones } from './catalogued-zones.ts';
import { OpenSource } from './open-source.ts';
import { WorldZone, type ZoneHost } from './world-zone.ts';
import { ZoneMap } from './zone-map.ts';

export type Index = ReadonlyMap<OpenSource, readonly ZoneEntry[] | Catalogue>;

/** Every zone of every source. */
export class Zones {
  readonly byId: ReadonlyMap<string, WorldZone>;
  readonly graph: ZoneGraph<WorldZone>;
  readonly sources: Set<OpenSource>;
  readonly firstSpace: string;
  /** Whether any zone has ever reached beyond its stated bounds. */
  isAnyOutgrown = false;
  /** In the files' order. They are all the zones but the catalogued. */
  readonly #listed = new Map<string, WorldZone>();
  /** Only zones whose key is not their id. */
  readonly #byKey = new Map<string, WorldZone>();
  readonly #host: ZoneHost;
  #catalogued: CataloguedZones | undefined;
  #listedBeforeCatalogued = 0;

  constructor(index: Index, host: ZoneHost) {
    this.#host = host;
    this.sources = new Set(index.keys());
    this.graph = new ZoneGraph({
      near: (space, box) => this.#catalogued?.near(space, box) ?? [],
      withId: (id) => this.#catalogued?.withId(id),
    });
    // Ids must be checked against each other at opening, so only one source can wait.
    const largest = largestCatalogue(index);
    for (const [source, zones] of index) {
      if (zones === largest) this.#openCatalogue(source, zones);
      else this.add(source, 'blocks' in zones ? entriesOf(zones) : zones);
    }
    this.graph.load(this.#listed.values());
    this.byId = largest ? new ZoneMap(this) : this.#listed;
    const [first] = this;
    this.firstSpace = first?.space ?? MAIN_SPACE;
  }

  get size(): number {
    return this.#listed.size + (this.#catalogued?.size ?? 0);
  }

  /** The zones that exist as objects. Any other is unloaded. The first of each space and source is among them. */
  get made(): WorldZone[] {
    return [...this.#inOrder(this.#listed.values(), this.#catalogued?.made)];
  }

  get(id: string): WorldZone | undefined {
    return this.#listed.get(id) ?? this.#catalogued?.withId(id)?.zone;
  }

  ids(): Iterable<string> {
    return this.#inOrder(this.#listed.keys(), this.#catalogued?.ids());
  }

  [Symbol.iterator](): Iterator<WorldZone> {
    return this.#inOrder(this.#listed.values(), this.#catalogued);
  }

  /** Opens a source for zones that are added later, once however often it is given, and for as long as it is in use. */
  open(source: Source): OpenSource {
    const known = [...this.sources].find(({ given }) => given === source);
    if (known) return known;
    const opened: OpenSource = new OpenSource(source, () => this.close(opened));
    this.sources.add(opened);
    return opened;
  }

  close(source: OpenSource): void {
    this.sources.delete(source);
    source.close();
  }

  /** Adds all, or where an id is taken none. */
  add(source: OpenSource, entries: readonly ZoneEntry[]): WorldZone[] {
    const zones = entries.map((entry) => new WorldZone(entry, source, this.#host));
    for (const [index, zone] of zones.entries()) {
      if (this.get(zone.id) || this.withKey(zone.key)) {
        for (const added of zones.slice(0, index)) this.delete(added);
        throw duplicateZone(zone.id, zone.file);
      }
      this.#listed.set(zone.id, zone);
      if (zone.key !== zone.id) this.#byKey.set(zone.key, zone);
    }
    return zones;
  }

  delete({ id, key }: WorldZone): void {
    this.#listed.delete(id);
    this.#byKey.delete(key);
  }

  /** Replaces what the index has said of a zone. */
  revise(zone: WorldZone, truth: Partial<Pick<WorldZone, 'bounds' | 'triggers' | 'links'>>): void {
    this.graph.revise(zone, () => Object.assign(zone, truth));
    this.isAnyOutgrown ||= !contains(zone.entry.bounds, zone.bounds);
  }

  /** Call it when a zone's times or its error have changed, so that they outlast the object. */
  remember(zone: WorldZone): void {
    this.#catalogued?.remember(zone);
  }

  /** Makes every zone one that has never been attached. */
  clearTimes(): void {
    for (const zone of this.made) Object.assign(zone, { leftAtMs: 0, awayMs: 0 });
    this.#catalogued?.clearTimes();
  }

  /** The zone that saves know by a key. */
  withKey(key: string): WorldZone | undefined {
    const zone = this.#byKey.get(key) ?? this.get(key);
    return zone?.key === key ? zone : undefined;
  }

  /** A zone's id as one of another zone's files gives it: within the same source if it is there. */
  idSeenFrom(zone: WorldZone, id: string): string {
    const own = zone.source.idOf(id);
    return this.get(own) ? own : id;
  }

  /** The zone that an entity was drawn in, where its id or a reference to it has told. */
  homeOf(entityId: string): WorldZone | undefined {
    const told = [...this.sources].flatMap((source) => source.referencedZones.get(entityId) ?? []);
    // An id with no `#` is a spawned entity's, even where a map has the same name.
    const id = told[0] ?? /^(.*)#/s.exec(entityId)?.[1];
    return id === undefined ? undefined : this.get(id);
  }

  /** Forgets files that have changed, and gives the zones that may use them. */
  forget(files: readonly string[]): WorldZone[] {
    for (const source of this.sources) source.reader.forget?.();
    const zones = this.made;
    const changed = new Set(files.map(fileKeyOf));
    const own = zones.filter(({ file }) => changed.has(fileKeyOf(file)));
    // Which zones use a tileset or a template is not recorded, so a change to one reloads all.
    const isAnyShared = new Set(own.map(({ file }) => file)).size < changed.size;
    return isAnyShared ? zones : own;
  }

  *#inOrder<Item>(listed: MapIterator<Item>, catalogued: Iterable<Item> = []): Generator<Item> {
    for (let count = 0; count < this.#listedBeforeCatalogued; count++) {
      yield listed.next().value as Item;
    }
    yield* catalogued;
    yield* listed;
  }

  #openCatalogue(source: OpenSource, catalogue: Catalogue): void {
    const before = this.#listed.size;
    const catalogued = new CataloguedZones(source, catalogue, this.#host, before);
    for (const position of catalogue.unblocked) {
      const { zone, order } = catalogued.at(position);
      const rival = this.#listed.get(zone.key) ?? this.#byKey.get(zone.key);
      if (rival?.key === zone.key) throw duplicateZone(zone.id, zone.file);
      if (zone.key !== zone.id) this.#byKey.set(zone.key, zone);
      this.graph.insert(zone, order);
    }
    for (const { id, key, file } of this.#listed.values()) {
      if (catalogued.withId(id) ?? catalogued.withId(key)) throw duplicateZone(id, file);
    }
    this.#catalogued = catalogued;
    this.#listedBeforeCatalogued = before;
  }
}

function largestCatalogue(index: Index): Catalogue | undefined {
  const catalogues = [...index.values()].filter((zones) => 'blocks' in zones);
  return catalogues
    .filter(({ blocks }) => blocks.length > 0)
    .sort((a, b) => b.ids.length - a.ids.length)[0];
}
