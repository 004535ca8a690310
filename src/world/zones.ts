import { duplicateZone, MAIN_SPACE, type ZoneEntry } from '../content/zone-entry.ts';
import type { OpenSource } from './open-source.ts';
import { WorldZone, type ZoneHost } from './world-zone.ts';

export type Index = ReadonlyMap<OpenSource, readonly ZoneEntry[]>;

/** Every zone of every source. */
export class Zones {
  readonly byId = new Map<string, WorldZone>();
  readonly sources: readonly OpenSource[];
  readonly firstSpace: string;
  /** Only zones whose key is not their id. */
  readonly #byKey = new Map<string, WorldZone>();

  constructor(index: Index, host: ZoneHost) {
    this.sources = [...index.keys()];
    for (const [source, entries] of index) {
      for (const entry of entries) {
        const zone = new WorldZone(entry, source, host);
        if (this.byId.has(zone.id) || this.withKey(zone.key))
          throw duplicateZone(zone.id, entry.file);
        this.byId.set(zone.id, zone);
        if (zone.key !== zone.id) this.#byKey.set(zone.key, zone);
      }
    }
    const [first] = this.byId.values();
    this.firstSpace = first?.space ?? MAIN_SPACE;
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
