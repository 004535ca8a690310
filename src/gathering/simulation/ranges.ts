// Which ground a gatherer needs. Each answer waits for the zones that could change it.
import { boxAt, type Point } from '../../base/geometry.ts';
import { boxWithin, type Lattice, PLAIN_LATTICE, tilesBetween } from '../paths/lattice.ts';
import type { Land } from './land.ts';
import type { SimulatedGatherer } from './simulated-gatherer.ts';
import type { Spot, Thing } from './thing.ts';

/** In tiles: the longest walk that an order may ask for, and the room for detours beside it. */
const LONGEST_WALK = 256;
const DETOUR = 16;

/** `waiting` is for zones to be read; ask again then. */
type Answer = 'yes' | 'no' | 'waiting';

/** Gives a gatherer the range of its base, or failing that of the nearest one. */
export function joinBase(gatherer: SimulatedGatherer, land: Land): Answer {
  if (!isAtItsBase(gatherer, land)) {
    const base = nearestBase(gatherer, land);
    if (base === 'waiting') return base;
    if (!base?.spot || !base.place) return 'no';
    const lattice = scoutedLattice(base.place.zone, land);
    if (!lattice) return 'waiting';
    gatherer.baseId = base.id;
    land.assign(gatherer, { ...base.spot, range: gatherer.settings.range, lattice });
  }
  return land.unread.size > 0 ? 'waiting' : 'yes';
}

/** Gives a gatherer ground that holds both itself and a spot. */
export function groundTo(gatherer: SimulatedGatherer, spot: Spot, land: Land): Answer {
  const { site, space, at } = gatherer;
  if (spot.space !== space) return 'no';
  if (site?.reaches(spot) && site.ground.cellAt(at) !== undefined) return 'yes';
  const lattice = latticeUnder(gatherer, land);
  if (!lattice) return 'waiting';
  const tiles = tilesBetween(lattice, at, spot);
  if (tiles > LONGEST_WALK) return 'no';
  const middle = { x: (at.x + spot.x) / 2, y: (at.y + spot.y) / 2 };
  land.assign(gatherer, { space, ...middle, range: Math.ceil(tiles / 2) + DETOUR, lattice });
  return land.unread.size > 0 ? 'waiting' : 'yes';
}

function isAtItsBase(gatherer: SimulatedGatherer, land: Land): boolean {
  const { baseId, site, space, at, settings } = gatherer;
  const base = baseId === undefined ? undefined : land.things.get(baseId);
  if (!site || !base?.place || !base.spot) return false;
  const { spec, ground } = site;
  const isAroundBase = spec.x === base.spot.x && spec.y === base.spot.y;
  const isInSpace = spec.space === space && base.spot.space === space;
  const isOnGround = ground.cellAt(at) !== undefined;
  return isAroundBase && isInSpace && isOnGround && spec.range === settings.range;
}

function nearestBase(gatherer: SimulatedGatherer, land: Land): Thing | undefined | 'waiting' {
  const { space, at, settings } = gatherer;
  const lattice = latticeUnder(gatherer, land);
  if (!lattice) return 'waiting';
  const zonesWithin = (tiles: number) => land.zonesAt(space, boxWithin(lattice, at, tiles));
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
  const unscouted = zonesWithin(least).filter((zone) => !scoutedLattice(zone, land));
  return unscouted.length > 0 ? 'waiting' : nearest;
}

function latticeUnder({ space, at }: SimulatedGatherer, land: Land): Lattice | undefined {
  const zone = land.zonesAt(space, boxAt(at)).at(-1);
  return zone === undefined ? PLAIN_LATTICE : scoutedLattice(zone, land);
}

/** Undefined, having asked for the zone, unless that has been scouted. */
function scoutedLattice(zone: string, land: Land): Lattice | undefined {
  if (!land.lattices.has(zone)) land.unscouted.add(zone);
  return land.lattices.get(zone);
}
