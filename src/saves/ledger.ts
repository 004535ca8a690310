import { boxAt } from '../base/geometry.ts';
import type { Json } from '../base/json.ts';
import type { Placing } from '../base/moved-by.ts';
import { sameInOrder } from '../base/plain-data.ts';
import type { Chunk } from '../content/cells.ts';
import { tileLayerNamed } from '../content/layer.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import { EditedCells } from './edited-cells.ts';
import { CHECKPOINT_PART, CHECKPOINT_PREFIX, type SnapshotParts, ZONE_PREFIX } from './parts.ts';
import { toSavedValue } from './saved-value.ts';
import type {
  CellEdit,
  CellSize,
  EntityRecord,
  Layout,
  Snapshot,
  WorldRecord,
  ZoneRecord,
} from './snapshot.ts';

/** A zone as saves know it. The world may have no such zone any more. */
export interface SavedZone {
  readonly key: string;
  readonly space: string;
  readonly entry: Placing;
  readonly leftAtMs?: number | undefined;
  readonly wallsHash?: number | undefined;
  /** Nothing is filed under a zone that the game has removed. */
  readonly isRemoved?: boolean;
}

export interface Filed {
  readonly zone: SavedZone;
  readonly record: EntityRecord;
}

interface Folder {
  readonly zone: SavedZone;
  readonly entities: Map<string, EntityRecord>;
  readonly cells: EditedCells;
}

interface Checkpoint {
  readonly world: WorldRecord;
  /** Filled just before each zone first changes, so that taking a checkpoint copies nothing. */
  readonly zones: Map<string, ZoneRecord | null>;
}

export function savedLayout({ key, entry, wallsHash }: SavedZone): Layout {
  const { x, y, z } = entry.origin;
  const layout = { origin: { x, y, z }, bounds: entry.bounds && boxAt(entry.bounds), wallsHash };
  return toSavedValue(layout, `zone "${key}"`, 'layout') as Layout;
}

/** How the world differs from what its author drew, zone by zone. Records are replaced, never changed. */
export class Ledger {
  readonly #folders = new Map<string, Folder>();
  readonly #filedIn = new Map<string, Folder>();
  /** Weakly, so that a journal which is dropped costs nothing more. */
  readonly #watchers = new Set<WeakRef<Set<string>>>();
  #checkpoint: Checkpoint | undefined;

  get checkpoint(): Checkpoint | undefined {
    return this.#checkpoint;
  }

  get partNames(): string[] {
    const zones = [...this.#folders.keys()].map((key) => ZONE_PREFIX + key);
    const before = [...(this.#checkpoint?.zones.keys() ?? [])].map(
      (key) => CHECKPOINT_PREFIX + key,
    );
    return [CHECKPOINT_PART, ...zones, ...before];
  }

  parts(names: Iterable<string> = this.partNames): SnapshotParts {
    return new Map([...names].map((name) => [name, this.#part(name)]));
  }

  #part(name: string): Json | undefined {
    if (name.startsWith(ZONE_PREFIX)) return this.recordOf(name.slice(ZONE_PREFIX.length));
    if (name === CHECKPOINT_PART) return this.#checkpoint?.world;
    if (!name.startsWith(CHECKPOINT_PREFIX)) return undefined;
    return this.#checkpoint?.zones.get(name.slice(CHECKPOINT_PREFIX.length));
  }

  /** A set that gains the name of each part as it changes. It starts with them all. */
  watch(): Set<string> {
    const changed = new Set(this.partNames);
    this.#watchers.add(new WeakRef(changed));
    return changed;
  }

  find(id: string): Filed | undefined {
    const folder = this.#filedIn.get(id);
    const record = folder?.entities.get(id);
    return folder && record && { zone: folder.zone, record };
  }

  recordOf(key: string): ZoneRecord | undefined {
    const folder = this.#folders.get(key);
    if (!folder) return undefined;
    const { zone, entities, cells } = folder;
    return {
      space: zone.space,
      ...savedLayout(zone),
      ...(zone.leftAtMs !== undefined && { leftAtMs: zone.leftAtMs }),
      ...(entities.size > 0 && { entities: Object.fromEntries(entities) }),
      ...(!cells.isEmpty && { cells: [...cells.within()] }),
      ...(cells.sizes.size > 0 && { cellSizes: Object.fromEntries(cells.sizes) }),
    };
  }

  entitiesIn(key: string): Iterable<[id: string, record: EntityRecord]> {
    return this.#folders.get(key)?.entities ?? [];
  }

  /** A zone's edits, all or those in some of its chunks, by the columns and rows that it has now. */
  cellsIn(key: string, { layers }: ZoneContent, chunks?: readonly Chunk[]): Iterable<CellEdit> {
    const cells = this.#folders.get(key)?.cells;
    if (!cells) return [];
    for (const name of cells.sizes.keys()) {
      cells.align(name, tileLayerNamed(layers, name)?.remainder);
    }
    return cells.within(chunks);
  }

  /** Files an entity under a zone, or with no record forgets it. */
  file(zone: SavedZone, id: string, record: EntityRecord | undefined): void {
    const old = this.#filedIn.get(id);
    if (old?.zone.key === zone.key && sameRecord(old.entities.get(id), record)) return;
    if (old) {
      this.#beforeChange(old.zone.key);
      old.entities.delete(id);
      this.#filedIn.delete(id);
      if (old.entities.size === 0 && old.cells.isEmpty) this.#folders.delete(old.zone.key);
    }
    if (!record || zone.isRemoved) return;
    const folder = this.#open(zone);
    folder.entities.set(id, record);
    this.#filedIn.set(id, folder);
  }

  editCell(zone: SavedZone, edit: CellEdit, cellSize: CellSize | undefined): void {
    if (!zone.isRemoved) this.#open(zone).cells.add(edit, cellSize);
  }

  /** Drops all that is filed under a zone. */
  forget(key: string): void {
    const folder = this.#folders.get(key);
    if (!folder) return;
    this.#beforeChange(key);
    for (const id of folder.entities.keys()) this.#filedIn.delete(id);
    this.#folders.delete(key);
  }

  /** Call it before a zone's `leftAtMs` or `wallsHash` changes. That alone is never worth a record. */
  touch({ key }: SavedZone): void {
    if (this.#folders.has(key)) this.#beforeChange(key);
  }

  setCheckpoint(saved: Snapshot['checkpoint']): void {
    const before = [...(this.#checkpoint?.zones.keys() ?? []), ...Object.keys(saved?.zones ?? {})];
    this.#checkpoint = saved && { world: saved.world, zones: new Map(Object.entries(saved.zones)) };
    this.#note(CHECKPOINT_PART);
    for (const key of before) this.#note(CHECKPOINT_PREFIX + key);
  }

  clear(): void {
    this.setCheckpoint(undefined);
    for (const key of this.#folders.keys()) this.#note(ZONE_PREFIX + key);
    this.#folders.clear();
    this.#filedIn.clear();
  }

  #open(zone: SavedZone): Folder {
    this.#beforeChange(zone.key);
    const folder = this.#folders.get(zone.key) ?? {
      zone,
      entities: new Map(),
      cells: new EditedCells(),
    };
    this.#folders.set(zone.key, folder);
    return folder;
  }

  #beforeChange(key: string): void {
    if (this.#checkpoint && !this.#checkpoint.zones.has(key)) {
      this.#checkpoint.zones.set(key, this.recordOf(key) ?? null);
      this.#note(CHECKPOINT_PREFIX + key);
    }
    this.#note(ZONE_PREFIX + key);
  }

  #note(part: string): void {
    for (const watcher of this.#watchers) {
      const changed = watcher.deref();
      if (changed) changed.add(part);
      else this.#watchers.delete(watcher);
    }
  }
}

/** A restore may reorder a record's fields and its components. Only below those is the order the game's. */
function sameRecord(a: EntityRecord | undefined, b: EntityRecord | undefined): boolean {
  return sameInOrder(a, b, 2);
}
