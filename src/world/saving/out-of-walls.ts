import { boxAt, centreOf, distanceTo, overlaps } from '../../base/geometry.ts';
import { type Job, waitFor } from '../../base/job.ts';
import { inSlices } from '../entities/in-slices.ts';
import type { WorldEntity } from '../entities/world-entity.ts';
import type { Parts } from '../parts.ts';
import { arrivalIn } from '../travel/arrival.ts';
import type { Resident, WorldZone } from '../world-zone.ts';

const WAYS_IN = ['PlayerSpawn', 'Entry', 'Exit'];

/**
 * Frees what the game had placed in a loading zone from walls that the author has built since. Only
 * after such an edit, since a torch or a ghost may be in a wall on purpose.
 */
export function* moveOutOfWalls(
  zone: WorldZone,
  { content, group }: Resident,
  { ledger, population, restorer }: Pick<Parts, 'ledger' | 'population' | 'restorer'>,
): Job {
  if (zone.wallsHash === content.wallsHash) return;
  if (zone.wallsHash !== undefined) {
    // The player may still be waiting for the file that it was drawn in.
    if (restorer.revival) yield* waitFor(restorer.revival);
    const ways = [...group.members].filter(({ type }) => WAYS_IN.includes(type));
    yield* inSlices([...group.members, ...population.roster.own.members], (entity) => {
      if (entity.zone !== zone || entity.fate || isWhereDrawn(entity)) return;
      const from = centreOf(entity.bounds);
      if (overlaps(zone.bounds, boxAt(from)) && !zone.isSolidAt(from.x, from.y)) return;
      const [way] = ways.sort((a, b) => distanceTo(a.bounds, from) - distanceTo(b.bounds, from));
      const to = arrivalIn(zone, way?.name, entity.localBounds);
      entity.moveTo(entity.x + to.x - from.x, entity.y + to.y - from.y);
    });
  }
  ledger.touch(zone);
  zone.wallsHash = content.wallsHash;
}

function isWhereDrawn({ provenance, original, x, y }: WorldEntity): boolean {
  return provenance.kind === 'drawn' && x === original.x && y === original.y;
}
