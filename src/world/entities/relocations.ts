import { anchorJustInside } from '../../base/anchor.ts';
import { toZonekitError, usageError, type ZonekitError } from '../../base/errors.ts';
import { checkPosition, type Point } from '../../base/geometry.ts';
import type { Job } from '../../base/job.ts';
import { ATTEMPTS, backOffMs } from '../../base/retry.ts';
import { Scope } from '../../base/scope.ts';
import { SetsByKey } from '../../base/sets-by-key.ts';
import type { EntityRecord } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { zoneToWaitIn } from './locate.ts';
import { reviveAll } from './revive.ts';

const UP_AND_LEFT = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

/** Moves entities that are not in memory, and brings in those that come to a zone that is. */
export class Relocations {
  readonly #parts: Parts;
  /** The record keys of those that are filed under a zone in memory, and have yet to be brought in. */
  readonly #onTheirWay = new Set<string>();
  /** Those of them that no job has taken. */
  readonly #arrivals = new Set<string>();
  /** Those that could not be brought back, by the key of the missing zone that they were drawn in. */
  readonly #homeless = new SetsByKey<string>();
  #retryInMs = Infinity;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  move(id: string, { x, y, z }: Point, drawnIn: string | undefined): void {
    const { ledger, zones, graph, population, recorder } = this.#parts;
    checkPosition(x, y, z);
    const inMemory = population.roster.byId.get(id);
    const saved = ledger.find(id);
    const home = zones.get(drawnIn ?? '') ?? zones.homeOf(id);
    const from = inMemory?.zone ?? (saved ? zoneToWaitIn(saved, zones) : home);
    // Only its zone's file has the z of one that has never moved.
    if (z === undefined && from?.bounds.z !== undefined)
      throw usageError('in 3D, relocate() needs a z');
    inMemory?.moveTo(x, y, z);
    if (inMemory || !from || recorder.isDestroyed(id)) return;

    const to = graph.nearest(from.space, { x, y, z }) ?? from;
    const { home: homeKey = from.key, onBorder, ...kept } = saved?.record ?? {};
    const record: EntityRecord = { ...kept, at: [x + 0, y + 0, (z ?? kept.at?.[2] ?? 0) + 0] };
    if (!record.birth && homeKey !== to.key) record.home = homeKey;
    // Only the box in its file says whether these are feet that stand in the map before.
    if (!record.birth && this.#isOnBorder(to, { x, y })) record.onBorder = true;
    ledger.file(to, id, record);
    this.#parts.events.emit('relocated', id, to, from);

    // A load that has come so far may have read the ledger already.
    if (to.resident || record.onBorder) this.sendFor(id);
  }

  get isAnyOnItsWay(): boolean {
    return this.#onTheirWay.size > 0;
  }

  isOnItsWay(id: string): boolean {
    return this.#onTheirWay.has(id);
  }

  /** Takes over entities that are due in memory, after a download of their own zone's file has failed. */
  retryLater(ids: readonly string[], error: ZonekitError): void {
    for (const id of ids) this.#onTheirWay.add(id);
    this.#retryInMs = backOffMs(ATTEMPTS, error);
  }

  noteHomeless(id: string, homeKey: string): void {
    this.#homeless.add(homeKey, id);
  }

  /** Brings in those that are due in memory, and had to wait for the zone that they were drawn in. */
  onHomeAdded(homeKey: string): void {
    const { ledger, zones } = this.#parts;
    for (const id of this.#homeless.get(homeKey)) {
      this.#homeless.delete(homeKey, id);
      const saved = ledger.find(id);
      if (!saved) continue;
      const { outlivesZones, onBorder } = saved.record;
      const zone = zones.withKey(saved.zone.key);
      if (outlivesZones || zone?.resident || (zone && onBorder)) this.sendFor(id);
    }
  }

  /** Tries again for those whose own zone's file could not be downloaded. */
  update(ms: number): void {
    this.#retryInMs -= ms;
    if (this.#retryInMs > 0) return;
    this.#retryInMs = Infinity;
    for (const id of this.#onTheirWay) this.sendFor(id);
  }

  /** Brings an entity into memory from the ledger, without a load of its zone. */
  sendFor(id: string): void {
    if (this.#arrivals.size === 0) this.#parts.backgroundJobs.run(this.#bringIn());
    this.#arrivals.add(id);
    this.#onTheirWay.add(id);
  }

  /** Whether another flat zone ends at a point, above it or to its left. */
  #isOnBorder(zone: WorldZone, point: Point): boolean {
    if (zone.bounds.z !== undefined) return false;
    return UP_AND_LEFT.some((toMiddle) => {
      const owner = this.#parts.graph.ownerAt(zone.space, anchorJustInside(point, toMiddle));
      return owner !== undefined && owner !== zone;
    });
  }

  *#bringIn(): Job {
    const ids = [...this.#arrivals];
    const scope = new Scope('relocation', this.#parts.report);
    this.#arrivals.clear();
    try {
      yield* reviveAll(ids, scope, this.#parts);
      for (const id of ids) this.#onTheirWay.delete(id);
    } catch (error) {
      this.retryLater(ids, toZonekitError(error));
      throw error;
    } finally {
      scope.dispose();
    }
  }
}
