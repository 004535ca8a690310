import type { Source } from '../content/source.ts';
import { duplicateZone, MAIN_SPACE, type ZoneEntry } from '../content/zone-entry.ts';
import { OpenSource } from './open-source.ts';
import { WorldZone, type ZoneHost } from './world-zone.ts';

export type Index = ReadonlyMap<OpenSource, readonly ZoneEntry[]>;

/** Every zone of every source. */
export class Zones {
  readonly byId = new Map<string, WorldZone>();
  readonly sources: OpenSource[];
  readonly firstSpace: string;
  /** Only zones whose key is not their id. */
  readonly #byKey = new Map<string, WorldZone>();
  readonly #opened = new Map<Source, OpenSource>();
  readonly #host: ZoneHost;

  constructor(index: Index, host: ZoneHost) {
    this.#host = host;
    this.sources = [...index.keys()];
    for (const [source, entries] of index) this.add(source, entries);
    const [first] = this.byId.values();
    this.firstSpace = first?.space ?? MAIN_SPACE;
  }

  /** Opens a source for zones that are added later, once however often it is given. */
  open(source: Source): OpenSource {
    const known = this.#opened.get(source);
    if (known) return known;
    const opened = new OpenSource(source);
    this.#opened.set(source, opened);
    this.sources.push(opened);
    return opened;
  }

  /** Adds all, or where an id is taken none. */
  add(source: OpenSource, entries: readonly ZoneEntry[]): WorldZone[] {
    const zones = entries.map((entry) => new WorldZone(entry, source, this.#host));
    for (const [index, zone] of zones.entries()) {
      if (this.byId.has(zone.id) || this.withKey(zone.key)) {
        for (const added of zones.slice(0, index)) this.delete(added);
        throw duplicateZone(zone.id, zone.file);
      }
      this.byId.set(zone.id, zone);
      if (zone.key !== zone.id) this.#byKey.set(zone.key, zone);
    }
    return zones;
  }

  delete({ id, key }: WorldZone): void {
    this.byId.delete(id);
    this.#byKey.delete(key);
  }

  /** The zone that saves know by a key. */
  withKey(key: string): WorldZone | undefined {
    const zone = this.#byKey.get(key) ?? this.byId.get(key);
    return zone?.key === key ? zone : undefined;
  }

  /** A zone's id as one of another zone's files gives it: within the same source if it is there. */
  idSeenFrom(zone: WorldZone, id: string): string {
    const own = zone.source.idOf(id);
    return this.byId.has(own) ? own : id;
  }

  /** The zone that an entity was drawn in, where its id or a reference to it has told. */
  homeOf(entityId: string): WorldZone | undefined {
    const told = this.sources.flatMap((source) => source.referencedZones.get(entityId) ?? []);
    return this.byId.get(told[0] ?? entityId.replace(/#[^#]*$/, ''));
  }

  /** Forgets files that have changed, and reloads the zones that may use them. */
  refresh(files: readonly string[]): void {
    for (const source of this.sources) source.reader.forget?.();
    const zones = [...this.byId.values()];
    const own = zones.filter((zone) => files.includes(zone.file));
    // Which zones use a tileset or a template is not recorded, so a change to one reloads all.
    const isShared = (file: string) => !own.some((zone) => zone.file === file);
    for (const zone of files.some(isShared) ? zones : own) zone.reload();
  }
}
