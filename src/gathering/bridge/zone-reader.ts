import { toZonekitError } from '../../base/errors.ts';
import { contains } from '../../base/geometry.ts';
import { inSlices } from '../../base/in-slices.ts';
import type { Entity, Job, Peek, Zone } from '../../core.ts';
import { coverageOf, latticeOf, PLAIN_LATTICE } from '../paths/lattice.ts';
import { shapesByChunk } from '../paths/solid-cells.ts';
import { put, remove } from '../simulation/inputs.ts';
import { stirIfRedrawn } from '../simulation/redrawn.ts';
import type { Site } from '../simulation/site.ts';
import type { Context } from './context.ts';
import { placeOf, roleOf, thingSpecOf, zoneFieldsOf } from './describe.ts';
import { meet } from './meet.ts';
import { RETRY_MS } from './retry.ts';

const ZONES_AT_ONCE = 6;
/** How long a try waits for zones to stop loading. It outlasts a stalled load, and a server may never stop. */
const PATIENCE_MS = 60_000;

/** Reads the zones that the simulation waits for, and keeps their ground and things in range. */
export class ZoneReader {
  readonly #context: Context;
  /** What stops each read, by zone. */
  readonly #reads = new Map<string, () => void>();
  /** When to try each zone that has failed again. */
  readonly #failed = new Map<string, number>();
  /** The ids that `findAgain` has yet to look for, by the zone that they were moved to. */
  readonly #sought = new Map<Zone, Set<string>>();
  #stopFinding: (() => void) | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  get isReading(): boolean {
    return this.#reads.size > 0;
  }

  readWhatIsWanted(): void {
    const { world, state } = this.#context;
    for (const wanted of [state.land.unscouted, state.land.unread.keys()]) {
      for (const id of wanted) {
        if (this.#reads.size >= ZONES_AT_ONCE) return;
        if (!this.#reads.has(id)) this.#reads.set(id, world.run(this.#read(id)));
      }
    }
  }

  /** A zone has loaded, and all its entities have been met. */
  noteLoad(zone: Zone): void {
    if (this.#failed.has(zone.id) || this.#wasOverlooked(zone)) this.#retry(zone.id);
    else this.#context.state.land.lattices.set(zone.id, latticeOf(zone.content, zone.origin));
  }

  /** A zone's files have changed. Its things keep only what has happened to them in the game. */
  readAgain(zone: Zone): void {
    const { world, state } = this.#context;
    this.#reads.get(zone.id)?.();
    this.#reads.delete(zone.id);
    for (const thing of [...state.land.thingsByZone.get(zone.id)]) {
      if (state.inbox.concerns(thing.id) || world.entity(thing.id)?.outlivesZones) continue;
      if (thing.isChanged || thing.holds !== thing.whole) put(thing, undefined, state);
      else remove(thing, state);
    }
    this.#retry(zone.id);
  }

  /** An entity that is not in memory has been moved to a zone. */
  findAgain(id: string, zone: Zone): void {
    const { world, state } = this.#context;
    const mayMatter = state.land.things.has(id) || state.land.lattices.has(zone.id);
    if (!mayMatter || state.gatherers.has(id)) return;
    this.#sought.set(zone, (this.#sought.get(zone) ?? new Set<string>()).add(id));
    this.#stopFinding ??= world.run(this.#findSought());
  }

  /** For an entity that has no link to tell of its new place. */
  noteMoved(entity: Entity): void {
    const role = roleOf(entity);
    if (!role) return;
    const spec = thingSpecOf(entity, role, this.#context.kinds);
    const { zone } = this.#context.world.locate(entity.id);
    this.#context.send({ kind: 'put', ...spec, place: placeOf(entity, zone) });
  }

  /** While no zone loads, or in an outage some try would always keep `settled()` from ending. */
  retryWhatIsDue(): void {
    const { world } = this.#context;
    let waitMs: number | undefined;
    for (const [id, dueMs] of this.#failed) {
      if (world.timeMs < dueMs) continue;
      // At most once, since listing the queue sorts it, and a server's may hold thousands.
      waitMs ??= world.stats.queue.length > 0 ? PATIENCE_MS : 0;
      if (world.timeMs >= dueMs + waitMs) this.#retry(id);
    }
  }

  stop(): void {
    for (const stop of this.#reads.values()) stop();
    this.#stopFinding?.();
  }

  /** Whether it has turned out to reach into a range that its stated size did not. */
  #wasOverlooked({ id, space, bounds, entry }: Zone): boolean {
    if (contains(entry.bounds, bounds)) return false;
    return this.#context.state.land.sitesLacking(id, space, bounds).length > 0;
  }

  #retry(id: string): void {
    const zone = this.#context.world.zones.get(id);
    this.#failed.delete(id);
    const asSaved = this.#context.state.land.outgrown.get(id);
    if (zone) this.#context.send({ kind: 'reread', ...zoneFieldsOf(zone), ...asSaved });
  }

  *#read(id: string): Job {
    const { world, state } = this.#context;
    const { land } = state;
    const zone = world.zones.get(id);
    const sites = [...land.unread.get(id)];
    const peek = zone && (yield* this.#peek(zone, sites));
    if (zone && peek) {
      land.outgrown.delete(id);
      yield* this.#takeGround(zone, peek, sites);
      yield* this.#takeThings(peek, sites);
    }
    land.lattices.set(id, zone ? latticeOf(peek?.content, zone.origin) : PLAIN_LATTICE);
    land.unscouted.delete(id);
    for (const site of sites) {
      site.ground.takeChanges();
      land.unread.delete(id, site);
      stirIfRedrawn(site, state);
    }
    this.#reads.delete(id);
    this.#context.runSoon();
  }

  /** One zone after another, so that of two moves of an entity the later counts. */
  *#findSought(): Job {
    for (const [zone, ids] of this.#sought) {
      this.#sought.delete(zone);
      const peek = yield* this.#peek(zone, []);
      for (const entity of peek?.entities ?? []) if (ids.has(entity.id)) this.noteMoved(entity);
    }
    this.#stopFinding = undefined;
  }

  /** A zone that fails counts as solid and empty, so that work goes on in the others. */
  *#peek(zone: Zone, sites: readonly Site[]): Job<Peek | undefined> {
    const { world } = this.#context;
    try {
      const areas = sites.map(({ ground }) => ground.box);
      return yield* world.peek(zone, areas);
    } catch (error) {
      if (!this.#failed.has(zone.id) && zone.status !== 'failed') world.report(error);
      // A file may be missing only during a deploy, and no player comes to ask for this one again.
      const { transient, code } = toZonekitError(error);
      const mayPass = transient || code === 'missing-file';
      this.#failed.set(zone.id, mayPass ? world.timeMs + RETRY_MS : Infinity);
      return undefined;
    }
  }

  *#takeGround(zone: Zone, { content }: Peek, sites: readonly Site[]): Job {
    const grounds = sites.map(({ ground }) => ground);
    const edits = this.#context.state.inbox.all
      .flatMap(({ input }) => (input.kind === 'edit' && input.zone === zone.id ? input : []))
      .reverse();
    const areas = grounds.map(({ box }) => box);
    for (const shapes of shapesByChunk(content, zone.origin, areas)) {
      for (const ground of grounds) {
        ground.replace([], shapes);
        yield;
      }
    }
    for (const ground of grounds) {
      // The tiles are those of now, and the simulation has yet to come to these edits.
      for (const { before, after } of edits) ground.replace(after, before);
      ground.addZone(zone.bounds, coverageOf(content, zone.origin));
      yield;
    }
  }

  #takeThings({ entities }: Peek, sites: readonly Site[]): Job {
    return inSlices(entities, (entity) => {
      // One in memory has been met, and may have been moved by the game since.
      const isMet = this.#context.state.land.things.get(entity.id)?.place !== undefined;
      const role = isMet || entity.state === 'destroyed' ? undefined : roleOf(entity);
      const place = role && placeOf(entity);
      if (place && (role === 'base' || sites.some((site) => site.liesUnder(place)))) {
        meet(entity, role, this.#context, place);
      }
    });
  }
}
