import RBush, { type BBox } from 'rbush';
import { type Box, inflate, TOUCH_DISTANCE, touches } from '../base/geometry.ts';
import { toBBox } from '../base/to-bbox.ts';
import type { Catalogue } from '../content/catalogue.ts';
import type { Borrowed, Ordered } from '../streaming/zone-graph.ts';
import type { OpenSource } from './open-source.ts';
import { WeakValues } from './weak-values.ts';
import { WorldZone, type ZoneHost } from './world-zone.ts';

/**
 * The zones of a catalogue. Each is an object only while the world or the game holds it, and is made
 * again, as it was, when it is next come near or asked for.
 */
export class CataloguedZones implements Borrowed<WorldZone> {
  readonly #source: OpenSource;
  readonly #catalogue: Catalogue;
  readonly #host: ZoneHost;
  readonly #listedBefore: number;
  readonly #blocks = new RBush<BBox & { readonly positions: readonly number[] }>();
  readonly #made = new WeakValues<number, WorldZone>();
  /** By id, for the zones that have been attached. */
  readonly #times = new Map<string, Pick<WorldZone, 'leftAtMs' | 'awayMs'>>();
  /** Held so that they keep their errors. */
  readonly #failed = new Set<WorldZone>();

  constructor(source: OpenSource, catalogue: Catalogue, host: ZoneHost, listedBefore: number) {
    this.#source = source;
    this.#catalogue = catalogue;
    this.#host = host;
    this.#listedBefore = listedBefore;
    this.#blocks.load(
      catalogue.blocks.map(({ reach, positions }) => Object.assign(toBBox(reach), { positions })),
    );
  }

  get size(): number {
    return this.#catalogue.ids.length;
  }

  get made(): WorldZone[] {
    return this.#made.values();
  }

  at(position: number): Ordered<WorldZone> {
    const zone = this.#made.get(position) ?? this.#make(position);
    // It falls between the orders of the listed zones on either side.
    return { zone, order: this.#listedBefore - 1 + (position + 1) / (this.size + 1) };
  }

  withId(id: string): Ordered<WorldZone> | undefined {
    const prefix = this.#source.idOf('');
    if (!id.startsWith(prefix)) return undefined;
    const position = this.#catalogue.positionOf(id.slice(prefix.length));
    return position === undefined ? undefined : this.at(position);
  }

  near(space: string, box: Box): Ordered<WorldZone>[] {
    if (space !== this.#source.mainSpace) return [];
    const found: Ordered<WorldZone>[] = [];
    for (const { positions } of this.#blocks.search(toBBox(inflate(box, TOUCH_DISTANCE)))) {
      for (const position of positions) {
        if (touches(this.#catalogue.reachAt(position), box)) found.push(this.at(position));
      }
    }
    return found;
  }

  remember(zone: WorldZone): void {
    const { id, source, error, leftAtMs, awayMs } = zone;
    if (source !== this.#source) return;
    if (leftAtMs) this.#times.set(id, { leftAtMs, awayMs });
    if (error) this.#failed.add(zone);
    else this.#failed.delete(zone);
  }

  clearTimes(): void {
    this.#times.clear();
  }

  *ids(): Iterable<string> {
    for (const id of this.#catalogue.ids) yield this.#source.idOf(id);
  }

  *[Symbol.iterator](): Iterator<WorldZone> {
    for (let position = 0; position < this.size; position++) yield this.at(position).zone;
  }

  #make(position: number): WorldZone {
    const zone = new WorldZone(this.#catalogue.entryAt(position), this.#source, this.#host);
    this.#made.set(position, zone);
    return Object.assign(zone, this.#times.get(zone.id));
  }
}
