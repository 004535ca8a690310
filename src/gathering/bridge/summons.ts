import { boxAt, overlaps, type Point } from '../../base/geometry.ts';
import type { Entity, Zone } from '../../core.ts';
import type { Walker } from '../simulation/walker.ts';
import type { Context } from './context.ts';

/**
 * An unloaded gatherer's entity stays filed where it left memory. This fetches it from there once the
 * gatherer is in a loaded zone, so that those who work far away cost the world nothing.
 */
export class Summons {
  readonly loaded = new Set<Zone>();
  readonly #context: Context;
  readonly #filed = new WeakMap<Walker, Point & { readonly zone: Zone }>();

  constructor(context: Context) {
    this.#context = context;
  }

  noteStored({ id, x, y }: Entity, zone: Zone): void {
    const walker = this.#context.state.walkers.get(id);
    if (walker) this.#filed.set(walker, { x, y, zone });
  }

  update(isInMemory: (id: string) => boolean): void {
    const { land } = this.#context.state;
    const sites = new Set([...this.loaded].flatMap(({ id }) => [...land.sitesByZone.get(id)]));
    for (const site of sites) {
      const zones = [...this.loaded].filter(({ id }) => site.zones.includes(id));
      for (const walker of site.crew) if (!isInMemory(walker.id)) this.#fetch(walker, zones);
    }
  }

  #fetch(walker: Walker, zones: readonly Zone[]): void {
    const { world, state } = this.#context;
    const at = walker.anchorAt(state.nowMs);
    // An anchor at the bottom of its box is just outside the world on the last row of tiles.
    const feet = walker.feetAt(state.nowMs);
    const isNear = ({ bounds }: Zone) =>
      overlaps(bounds, boxAt(at)) || overlaps(bounds, boxAt(feet));
    if (!zones.some(isNear)) return;
    const filed = this.#filed.get(walker);
    if ((filed?.x === at.x && filed.y === at.y) || state.inbox.concerns(walker.id)) return;
    const zoneAt = ({ x, y }: Point) => world.zonesAt({ x, y, space: walker.space }).at(-1);
    const zone = zoneAt(at) ?? zoneAt(feet);
    if (!zone || zone === filed?.zone || !this.loaded.has(zone)) return;
    this.#filed.set(walker, { ...at, zone });
    world.relocate(walker.id, at, walker.recruit.drawnIn);
  }
}
