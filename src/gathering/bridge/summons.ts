import { anchorJustInside } from '../../base/anchor.ts';
import { boxAt, offset, overlaps, type Point } from '../../base/geometry.ts';
import type { Zone } from '../../core.ts';
import type { SimulatedGatherer } from '../simulation/simulated-gatherer.ts';
import type { Site } from '../simulation/site.ts';
import type { Context } from './context.ts';
import { topZoneAt } from './describe.ts';

/**
 * An unloaded gatherer's entity stays filed where it left memory. This fetches it from there once the
 * gatherer is in a loaded zone, so that those who work far away cost the world nothing.
 */
export class Summons {
  /** By id. */
  readonly loaded = new Map<string, Zone>();
  readonly #context: Context;
  readonly #filed = new WeakMap<SimulatedGatherer, Point & { readonly zone: Zone }>();

  constructor(context: Context) {
    this.#context = context;
  }

  noteFiled(gatherer: SimulatedGatherer, { x, y }: Point, zone: Zone): void {
    this.#filed.set(gatherer, { x, y, zone });
  }

  update(): void {
    const { sitesByZone } = this.#context.state.land;
    const sites = new Set<Site>();
    for (const id of this.loaded.keys()) for (const site of sitesByZone.get(id)) sites.add(site);
    for (const site of sites) {
      const absent = [...site.crew].filter(({ id }) => !this.#context.isInMemory(id));
      if (absent.length === 0) continue;
      const zones = site.zones.flatMap((id) => this.loaded.get(id) ?? []);
      for (const gatherer of absent) this.#fetch(gatherer, zones);
    }
  }

  #fetch(gatherer: SimulatedGatherer, zones: readonly Zone[]): void {
    const { world, state } = this.#context;
    const at = gatherer.anchorAt(state.nowMs);
    const feet = gatherer.feetAt(state.nowMs);
    const inside = anchorJustInside(at, offset(at, feet));
    // The anchor of a large gatherer may be outside the world.
    const isNear = ({ bounds }: Zone) =>
      overlaps(bounds, boxAt(inside)) || overlaps(bounds, boxAt(feet));
    if (!zones.some(isNear)) return;
    const filed = this.#filed.get(gatherer);
    if ((filed?.x === at.x && filed.y === at.y) || state.inbox.concerns(gatherer.id)) return;
    const zone = topZoneAt(world, gatherer.space, inside) ?? topZoneAt(world, gatherer.space, feet);
    if (!zone || zone === filed?.zone || this.loaded.get(zone.id) !== zone) return;
    // While the world lacks the zone that it was saved in, it waits at home, maybe in another space.
    const waitsIn = world.locate(gatherer.id).zone;
    if (waitsIn && waitsIn.space !== gatherer.space) return;
    this.noteFiled(gatherer, at, zone);
    // The world looks just inside from the place that it is given, and a second such step may leave the zone.
    const place = topZoneAt(world, gatherer.space, at) === zone ? at : inside;
    world.relocate(gatherer.id, place, gatherer.spec.drawnIn);
  }
}
