import RBush, { type BBox } from 'rbush';
import type { Box } from '../base/geometry.ts';
import type { Catalogue } from '../content/catalogue.ts';
import { toBBox } from '../streaming/zone-graph.ts';
import type { OpenSource } from './open-source.ts';
import type { WorldZone } from './world-zone.ts';

/** The zones of a catalogue, each made when it is first come near or asked for. */
export class CataloguedZones {
  readonly #source: OpenSource;
  readonly #catalogue: Catalogue;
  readonly #make: (position: number) => WorldZone;
  readonly #made = new Map<number, WorldZone>();
  readonly #unvisited = new RBush<BBox & { readonly positions: readonly number[] }>();

  constructor(source: OpenSource, catalogue: Catalogue, make: (position: number) => WorldZone) {
    this.#source = source;
    this.#catalogue = catalogue;
    this.#make = make;
    this.#unvisited.load(
      catalogue.blocks.map(({ reach, positions }) => Object.assign(toBBox(reach), { positions })),
    );
  }

  get size(): number {
    return this.#catalogue.size;
  }

  get made(): Iterable<WorldZone> {
    return this.#made.values();
  }

  at(position: number): WorldZone {
    const zone = this.#made.get(position) ?? this.#make(position);
    this.#made.set(position, zone);
    return zone;
  }

  withId(id: string): WorldZone | undefined {
    const prefix = this.#source.idOf('');
    if (!id.startsWith(prefix)) return undefined;
    const position = this.#catalogue.positionOf(id.slice(prefix.length));
    return position === undefined ? undefined : this.at(position);
  }

  makeNear(space: string, box: Box): void {
    if (space !== this.#source.mainSpace) return;
    for (const block of this.#unvisited.search(toBBox(box))) {
      this.#unvisited.remove(block);
      for (const position of block.positions) this.at(position);
    }
  }

  *[Symbol.iterator](): Iterator<WorldZone> {
    for (let position = 0; position < this.#catalogue.size; position++) yield this.at(position);
  }
}
