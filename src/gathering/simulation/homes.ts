// Which ground a gatherer needs. Each answer waits for the zones that could change it.
import { boxAt, type Point } from '../../base/geometry.ts';
import { boxWithin, type Lattice, latticeOf, tilesBetween } from '../paths/lattice.ts';
import type { Land } from './land.ts';
import type { Spot, Thing } from './thing.ts';
import type { Walker } from './walker.ts';

/** In tiles: the longest walk that an order may ask for, and the room for detours beside it. */
const LONGEST_WALK = 256;
const DETOUR = 16;

/** `waiting` is for zones to be read; ask again then. */
export type Answer = 'yes' | 'no' | 'waiting';

/** Gives a gatherer the range of its base, or failing that of the nearest one. */
export function goHome(walker: Walker, land: Land): Answer {
  if (!isAtHome(walker, land)) {
    const base = nearestBase(walker, land);
    if (base === 'waiting') return base;
    if (!base?.spot || !base.place) return 'no';
    const [lattice] = latticesOf([base.place.zone], land) ?? [];
    if (!lattice) return 'waiting';
    walker.home = base.id;
    land.assign(walker, { ...base.spot, range: walker.settings.range, lattice });
  }
  return land.unread.size > 0 ? 'waiting' : 'yes';
}

/** Gives a gatherer ground that holds both itself and a spot. */
export function groundTo(walker: Walker, spot: Spot, land: Land): Answer {
  const { site, space, at } = walker;
  if (spot.space !== space) return 'no';
  if (site?.reaches(spot) && site.ground.cellAt(at) !== undefined) return 'yes';
  const lattice = latticeUnder(walker, land);
  if (!lattice) return 'waiting';
  const tiles = tilesBetween(lattice, at, spot);
  if (tiles > LONGEST_WALK) return 'no';
  const middle = { x: (at.x + spot.x) / 2, y: (at.y + spot.y) / 2 };
  land.assign(walker, { space, ...middle, range: Math.ceil(tiles / 2) + DETOUR, lattice });
  return land.unread.size > 0 ? 'waiting' : 'yes';
}

function isAtHome({ home, site, space, at, settings }: Walker, land: Land): boolean {
  const base = home === undefined ? undefined : land.things.get(home);
  if (!site || !base?.place || !base.spot) return false;
  const { spec, ground } = site;
  const isAroundBase = spec.x === base.spot.x && spec.y === base.spot.y;
  const isInSpace = spec.space === space && base.spot.space === space;
  const isOnGround = ground.cellAt(at) !== undefined;
  return isAroundBase && isInSpace && isOnGround && spec.range === settings.range;
}

function nearestBase(walker: Walker, land: Land): Thing | undefined | 'waiting' {
  const { space, at, settings } = walker;
  const lattice = latticeUnder(walker, land);
  if (!lattice) return 'waiting';
  const zonesWithin = (tiles: number) =>
    land.surroundings.zonesAt(space, boxWithin(lattice, at, tiles));
  let nearest: Thing | undefined;
  let least = settings.range;
  for (const zone of zonesWithin(least)) {
    for (const base of land.basesByZone.get(zone)) {
      const tiles = tilesBetween(lattice, at, base.spot as Point);
      const winsTie = tiles === least && (!nearest || base.id < nearest.id);
      if (tiles < least || winsTie) [nearest, least] = [base, tiles];
    }
  }
  // Only a zone nearer than the nearest known base can hold a nearer one.
  return latticesOf(zonesWithin(least), land) ? nearest : 'waiting';
}

function latticeUnder({ space, at }: Walker, land: Land): Lattice | undefined {
  const lattices = latticesOf(land.surroundings.zonesAt(space, boxAt(at)).slice(-1), land);
  return lattices && (lattices[0] ?? latticeOf(undefined, { x: 0, y: 0 }));
}

/** Undefined, having asked for them, unless all the zones have been scouted. */
function latticesOf(zones: readonly string[], land: Land): Lattice[] | undefined {
  const missing = zones.filter((zone) => !land.lattices.has(zone));
  for (const zone of missing) land.unscouted.add(zone);
  return missing.length > 0 ? undefined : zones.flatMap((zone) => land.lattices.get(zone) ?? []);
}
