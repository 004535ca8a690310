import { type Box, overlaps } from '../../base/geometry.ts';
import { SetsByKey } from '../../base/sets-by-key.ts';
import type { Lattice } from '../paths/lattice.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { Place, ThingSpec } from './records.ts';
import type { SimulatedGatherer } from './simulated-gatherer.ts';
import { Site, type SiteSpec } from './site.ts';
import { spotOf, Thing } from './thing.ts';

/** All that the simulation asks of the world. */
export interface Surroundings {
  /** The ids of the zones under a box, the one on top last. */
  zonesAt(space: string, box: Box): string[];
  /** Whether a thing is needed for more than a site's sake. */
  isInUse(id: string): boolean;
}

/** What is known of the world's ground and things, and what has yet to be read. */
export class Land {
  readonly things = new Map<string, Thing>();
  readonly bases = new Set<Thing>();
  readonly basesByZone = new SetsByKey<Thing>();
  /** By the zone of its last place, so those that are off the ground too. */
  readonly thingsByZone = new SetsByKey<Thing>();
  readonly sitesByZone = new SetsByKey<Site>();
  /** Of each zone whose bases are known. */
  readonly lattices = new Map<string, Lattice>();
  /** Zones whose bases have to be known before the simulation can go on. */
  readonly unscouted = new Set<string>();
  /** For each zone, the sites that still lack its ground and things. */
  readonly unread = new SetsByKey<Site>();
  /** The true bounds that a save had of zones which the index understates, until each has been read. */
  readonly outgrown = new Map<string, { readonly space: string; readonly bounds: Box }>();
  readonly surroundings: Surroundings;
  readonly #sites = new Map<string, Site>();

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
  }

  /** The one on top is last. */
  zonesAt(space: string, box: Box): string[] {
    const ids = this.surroundings.zonesAt(space, box);
    for (const [id, zone] of this.outgrown) {
      if (zone.space === space && overlaps(zone.bounds, box) && !ids.includes(id)) ids.unshift(id);
    }
    return ids;
  }

  thingsWithIds(ids: readonly string[]): Thing[] {
    return ids.flatMap((id) => this.things.get(id) ?? []);
  }

  add(spec: ThingSpec, zone?: string): Thing {
    const thing = new Thing(spec);
    this.things.set(thing.id, thing);
    this.#file(thing, zone);
    if (thing.role === 'base') this.bases.add(thing);
    return thing;
  }

  delete(thing: Thing): void {
    this.put(thing, undefined);
    this.#file(thing, undefined);
    this.things.delete(thing.id);
    this.bases.delete(thing);
  }

  /** Drops a thing that its zone would give again as it is, unless somebody needs it. */
  forget(thing: Thing): void {
    if (thing.isChanged || thing.role === 'base' || this.surroundings.isInUse(thing.id)) return;
    if (thing.sites.length === 0) this.delete(thing);
  }

  /** Moves a thing, or with no place takes it off the ground. Gives the sites that this concerns. */
  put(thing: Thing, place: Place | undefined): Set<Site> {
    const old = thing.place;
    const left = thing.sites;
    const joined = place ? this.#sitesUnder(place) : [];
    const sites = new Set([...left, ...joined]);
    for (const site of sites) {
      const from = left.includes(site) ? old : undefined;
      site.move(thing, from, joined.includes(site) ? place : undefined);
    }
    if (thing.role === 'base') {
      if (old) this.basesByZone.delete(old.zone, thing);
      if (place) this.basesByZone.add(place.zone, thing);
    }
    thing.place = place;
    if (place) {
      this.#file(thing, place.zone);
      thing.spot = spotOf(place);
    }
    return sites;
  }

  /** A site is shared by all who need the same, and lasts as long as one does. */
  assign(gatherer: SimulatedGatherer, spec: SiteSpec | undefined): void {
    const old = gatherer.site;
    gatherer.site = spec && (this.#sites.get(keyOf(spec)) ?? this.#open(spec));
    if (gatherer.site === old) return;
    gatherer.site?.crew.add(gatherer);
    old?.crew.delete(gatherer);
    old?.idle.delete(gatherer);
    if (old?.crew.size === 0) this.#close(old);
  }

  isRead(site: Site): boolean {
    return site.zones.every((zone) => !this.unread.get(zone).has(site));
  }

  /** Of the ground that a site's crew have decided by. */
  lastFingerprintOf(site: Site): number | undefined {
    return this.isRead(site) ? fingerprintOf(site) : site.formerFingerprint;
  }

  sitesOver(space: string, box: Box): Site[] {
    const sites = [...this.#sites.values()];
    return sites.filter(({ spec, ground }) => spec.space === space && overlaps(ground.box, box));
  }

  /** Those that were opened while the index gave a zone less than its true bounds. */
  sitesLacking(zone: string, space: string, bounds: Box): Site[] {
    return this.sitesOver(space, bounds).filter((site) => !site.zones.includes(zone));
  }

  /** Makes a zone part of a site, which has then to be read. */
  include(site: Site, zone: string): void {
    site.zones.push(zone);
    this.sitesByZone.add(zone, site);
    this.unread.add(zone, site);
    for (const thing of this.thingsByZone.get(zone)) {
      if (thing.place && site.liesUnder(thing.place)) site.move(thing, undefined, thing.place);
    }
  }

  /** Replaces a site with one that has to be read anew. */
  renew(site: Site): Site {
    const fresh = this.#open(site.spec);
    fresh.formerFingerprint = this.lastFingerprintOf(site);
    for (const gatherer of site.idle.all) fresh.idle.add(gatherer);
    for (const gatherer of [...site.crew]) this.assign(gatherer, site.spec);
    return fresh;
  }

  #file(thing: Thing, zone: string | undefined): void {
    if (thing.zone !== undefined) this.thingsByZone.delete(thing.zone, thing);
    if (zone !== undefined) this.thingsByZone.add(zone, thing);
    thing.zone = zone;
  }

  #sitesUnder(place: Place): Site[] {
    return [...this.sitesByZone.get(place.zone)].filter((site) => site.liesUnder(place));
  }

  #open(spec: SiteSpec): Site {
    const site = new Site(spec);
    this.#sites.set(keyOf(spec), site);
    for (const zone of this.zonesAt(spec.space, site.ground.box)) this.include(site, zone);
    return site;
  }

  #close(site: Site): void {
    if (this.#sites.get(keyOf(site.spec)) === site) this.#sites.delete(keyOf(site.spec));
    for (const zone of site.zones) {
      this.sitesByZone.delete(zone, site);
      this.unread.delete(zone, site);
    }
    for (const thing of site.things.keys()) {
      thing.sites = thing.sites.filter((other) => other !== site);
      this.forget(thing);
    }
  }
}

function keyOf({ space, x, y, range, lattice: { a, b, c, d, tx, ty } }: SiteSpec): string {
  return [x, y, range, a, b, c, d, tx, ty, space].join();
}
