import { usageError } from '../base/errors.ts';
import { checkPosition, checkSize } from '../base/geometry.ts';
import type { Source } from '../content/source.ts';
import type { ZoneEntry } from '../content/zone-entry.ts';
import type { Policy } from '../streaming/policy.ts';
import type { Parts } from './parts.ts';
import { takeUpRecords } from './saving/fill-ledger.ts';
import { WeakValues } from './weak-values.ts';
import type { AddedZones } from './world.ts';
import type { WorldZone } from './world-zone.ts';

type Needs = Pick<
  Parts,
  | 'zones'
  | 'graph'
  | 'streamer'
  | 'ledger'
  | 'assets'
  | 'population'
  | 'relocations'
  | 'state'
  | 'events'
  | 'wake'
>;

/** The zones that come and go while playing. */
export class Additions {
  readonly #parts: Needs;
  readonly #present = new Set<AddedZones>();
  readonly #policies = new Map<string, Policy>();
  /** By id. One that is still unloading is held by that job. */
  readonly #removed = new WeakValues<string, WorldZone>();

  constructor(parts: Needs) {
    this.#parts = parts;
  }

  /** The policy of a space that came with added zones. */
  policyOf(space: string): Policy | undefined {
    return this.#policies.get(space);
  }

  add(source: Source, entries: readonly ZoneEntry[], policy: Policy | undefined): AddedZones {
    const { graph, assets, population, relocations, wake } = this.#parts;
    if (typeof source?.open !== 'function' || !Array.isArray(entries))
      throw usageError(
        "addZones() takes a source and a list of entries, as a reader's index() gives",
      );
    entries.forEach(checkEntry);
    const { zones, release } = this.#list(source, entries);
    for (const zone of zones) {
      if (policy && !graph.hasSpace(zone.space)) this.#policies.set(zone.space, policy);
      graph.insert(zone);
      takeUpRecords(zone, this.#parts);
      relocations.onHomeAdded(zone.key);
      population.reviewOwners(zone.space);
    }
    const added: AddedZones = {
      zones,
      remove: () => {
        if (!this.#present.delete(added)) return;
        // A zone that is added later under the same id may have other content.
        assets.forget(zones.map(({ file }) => file));
        for (const zone of zones) this.#remove(zone);
        this.#parts.state.observers.forgetLostSpaces();
        release();
        for (const zone of zones) this.#parts.events.emit('removed', zone);
      },
    };
    this.#present.add(added);
    wake();
    for (const zone of zones) this.#parts.events.emit('added', zone);
    return added;
  }

  removeAll(): void {
    for (const added of this.#present) added.remove();
  }

  #list(source: Source, entries: readonly ZoneEntry[]) {
    const open = this.#parts.zones.open(source);
    const release = open.use();
    try {
      for (const { id } of entries) this.#checkGone(open.idOf(id));
      return { zones: this.#parts.zones.add(open, entries), release };
    } catch (error) {
      release();
      throw error;
    }
  }

  #remove(zone: WorldZone): void {
    const { zones, graph, ledger, population, streamer, wake } = this.#parts;
    zone.isRemoved = true;
    zones.delete(zone);
    graph.remove(zone);
    if (!graph.hasSpace(zone.space)) this.#policies.delete(zone.space);
    ledger.forget(zone.key);
    population.reviewOwners(zone.space);
    this.#removed.set(zone.id, zone);
    streamer.reconciler.review(zone);
    wake();
  }

  /** Two zones of one id in memory would have entities of one id. */
  #checkGone(id: string): void {
    const { state = 'unloaded', status } = this.#removed.get(id) ?? {};
    if (state !== 'unloaded' || status === 'loading' || status === 'unloading')
      throw usageError(`a removed zone "${id}" is still unloading; use another id`);
  }
}

function checkEntry(entry: ZoneEntry, index: number): void {
  const lacking =
    (['id', 'file'] as const).find((field) => typeof entry?.[field] !== 'string') ??
    (['origin', 'bounds'] as const).find((field) => !entry[field]);
  if (lacking) throw usageError(`entry ${index} of addZones() needs a valid "${lacking}"`);
  // No search finds a zone that is nowhere, and the one for the nearest zone would never end.
  const { origin, bounds } = entry;
  checkPosition(origin.x, origin.y, origin.z);
  checkPosition(bounds.x, bounds.y, bounds.z);
  checkSize(bounds.width, bounds.height, bounds.depth);
}
